"""Each strategy lesson's answer against the best moves that it refuses, by rollouts to the end.

Run: uv run --dev python benchmarks/lesson_moves.py [DEALS] [LESSON ...] [--turns N]
"""

import argparse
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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deals", nargs="?", type=int, default=4000)
    parser.add_argument("lessons", nargs="*", help="ids; without any, every strategy lesson")
    parser.add_argument("--turns", type=int, help="let the nets judge after so many turns")
    settings = parser.parse_args()
    lessons = settings.lessons or [each for each in all_lessons() if each != TUTORIAL]
    for name, step in steps_of(lessons).items():
        for progress in walk(step):
            beat, view = progress.beat, progress.round.view(LEARNER)
            if not beat.want or beat.choices or beat.want == ["done"]:
                continue
            wanted = list(map(Action.parse, beat.want))
            refused = [v.action for v in ENGINE.analyse(view).moves if v.action not in wanted]
            moves = [wanted[0], *refused[:RIVALS]]
            rolled = ENGINE.roll_out(view, moves, settings.deals, turns=settings.turns, seed=1)
            own = next(each for each in rolled if each.action == wanted[0])
            rival = next(each for each in rolled if each is not own)
            margin = 1.96 * max(own.gap_error, rival.gap_error)
            lead = f"{own.equity - rival.equity:+.1f} ± {margin:.1f}"
            print(f"{name:24} {own.action} leads {rival.action} by {lead}", flush=True)


if __name__ == "__main__":
    main()
