"""Finding puzzles in self-play. Run: python -m ginrummy.coach.mining [COUNT]"""

import hashlib
import json
import math
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, islice
from pathlib import Path

from ginrummy.bots import evaluator
from ginrummy.bots.evaluator import MoveValue
from ginrummy.bots.registry import make_bot
from ginrummy.coach.advice import case_for_best
from ginrummy.coach.grades import COSTLY
from ginrummy.coach.positions import Position
from ginrummy.coach.puzzles import PUZZLE_FILE, VERSION, Difficulty, Puzzle, to_json
from ginrummy.coach.self_play import choices, play_rounds
from ginrummy.coach.themes import Theme
from ginrummy.coach.values import ranked
from ginrummy.rules.actions import Action
from ginrummy.rules.round import Round
from ginrummy.rules.view import Phase, View

LEAST_LEAD = 2.0
"""By the evaluator, over every other move; and again by rollouts, over each rival."""
STANDARD_ERRORS = 2.5
"""By which the rollouts must favour the answer."""
SAMPLES = 300
_RIVAL_WINDOW = 2 * COSTLY
_MOST_RIVALS = 2
_SOLVERS = ("simple", "beginner", "casual", "club")
_THEME_SHARE = 0.2
_EASY_SHARE = 0.35


def mine(wanted: int, seed: str = "puzzles") -> Iterator[Puzzle]:
    """At most one puzzle from a round, and not too many of a theme, or easy ones."""
    found: Counter[Theme | Difficulty] = Counter()
    most = {kind: math.ceil(wanted * _THEME_SHARE) for kind in Theme}
    for game in count():
        for played in play_rounds(("expert", "club"), f"{seed}/{game}"):
            for state in reversed(list(choices(played))):
                view = state.view(state.turn)
                difficulty = _difficulty(view)
                is_full = (
                    difficulty is Difficulty.EASY and found[difficulty] >= wanted * _EASY_SHARE
                )
                if difficulty is None or is_full or not (rivals := _rivals(view)):
                    continue
                reason = case_for_best(view)
                if not reason.is_specific or found[reason.theme] >= most[reason.theme]:
                    continue
                answer = ranked(view)[0].action
                if margin := confirmed_margin(view, answer, rivals):
                    found.update((reason.theme, difficulty))
                    yield _puzzle(state, reason.theme, difficulty, answer, margin)
                    break


def confirmed_margin(view: View, answer: Action, rivals: list[Action]) -> float | None:
    """The answer's least lead over the rivals in rollouts to the round's end, if it is clear."""
    best, *others = evaluator.rollouts(view, [answer, *rivals], SAMPLES)
    leads = [(best.equity - other.equity, other.gap_error) for other in others]
    is_clear = all(lead >= max(LEAST_LEAD, STANDARD_ERRORS * error) for lead, error in leads)
    return round(min(leads)[0], 1) if best.action == answer and is_clear else None


def write(puzzles: Iterable[Puzzle], path: Path) -> None:
    rows = [{"version": VERSION}, *map(to_json, sorted(puzzles, key=lambda puzzle: puzzle.id))]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def _difficulty(view: View) -> Difficulty | None:
    """None if there is nothing to learn, because all the weaker players agree with `expert`."""
    if view.phase is Phase.LAY_OFF:
        return None
    strong = make_bot("expert").choose(view)
    solved = sum(make_bot(name).choose(view) == strong for name in _SOLVERS)
    return (Difficulty.HARD, Difficulty.HARD, Difficulty.MEDIUM, Difficulty.EASY, None)[solved]


def _rivals(view: View) -> list[Action]:
    """The moves to roll out against the best. Empty unless it is clearly `expert`'s and best."""
    best, *others = ranked(view)
    if _lead(best, others[0]) < LEAST_LEAD or best.action != make_bot("expert").choose(view):
        return []
    near = [value for value in others if _lead(best, value) < _RIVAL_WINDOW] or others[:1]
    return [value.action for value in near] if len(near) <= _MOST_RIVALS else []


def _lead(best: MoveValue, other: MoveValue) -> float:
    return best.equity - other.equity


def _puzzle(
    state: Round, theme: Theme, difficulty: Difficulty, answer: Action, margin: float
) -> Puzzle:
    at = Position.of(state)
    words = " ".join(map(str, (at.rules, at.dealer, *at.scores, *at.deck, *at.actions)))
    name = hashlib.blake2b(words.encode(), digest_size=4).hexdigest()
    return Puzzle(name, theme, difficulty, at, state.turn, answer, margin)


def main() -> None:
    wanted = int(sys.argv[1]) if len(sys.argv) > 1 else 320
    puzzles = []
    for puzzle in islice(mine(wanted), wanted):
        puzzles.append(puzzle)
        print(len(puzzles), puzzle.id, puzzle.theme, puzzle.difficulty, puzzle.margin, flush=True)
    write(puzzles, PUZZLE_FILE)


if __name__ == "__main__":
    main()
