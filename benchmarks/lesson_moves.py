"""Each strategy lesson's answer against the best moves that it refuses, by rollouts to the end.

Run: uv run --dev python benchmarks/lesson_moves.py [DEALS]
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from lessons.walking import steps_of, walk

from ginrummy import Action
from ginrummy.engine import Engine
from ginrummy.lessons.model import LEARNER, TUTORIAL, all_lessons

ENGINE = Engine()
RIVALS = 2


def main() -> None:
    deals = int(sys.argv[1]) if len(sys.argv) > 1 else 4000
    for name, step in steps_of(each for each in all_lessons() if each != TUTORIAL).items():
        for progress in walk(step):
            beat, view = progress.beat, progress.round.view(LEARNER)
            if not beat.want or beat.choices or beat.want == ["done"]:
                continue
            wanted = list(map(Action.parse, beat.want))
            refused = [v.action for v in ENGINE.analyse(view).moves if v.action not in wanted]
            rolled = ENGINE.roll_out(view, [wanted[0], *refused[:RIVALS]], deals, seed=1)
            own = next(each for each in rolled if each.action == wanted[0])
            rival = next(each for each in rolled if each is not own)
            margin = 1.96 * max(own.gap_error, rival.gap_error)
            lead = f"{own.equity - rival.equity:+.1f} ± {margin:.1f}"
            print(f"{name:24} {own.action} leads {rival.action} by {lead}", flush=True)


if __name__ == "__main__":
    main()
