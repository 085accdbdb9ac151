"""Finding puzzles in self-play. Run: python -m ginrummy.coach.mining [COUNT]"""

import hashlib
import json
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from typing import TypeAlias

from ginrummy.bots import evaluator
from ginrummy.bots.analysis import Analysis
from ginrummy.bots.evaluator import MoveValue
from ginrummy.bots.registry import make_bot
from ginrummy.bots.styles import Style, against
from ginrummy.bots.veteran import Veteran
from ginrummy.coach.advice import case_for_best
from ginrummy.coach.positions import Position
from ginrummy.coach.puzzles import PUZZLE_FILE, VERSION, Difficulty, Puzzle, to_json
from ginrummy.coach.self_play import choices, play_rounds
from ginrummy.coach.themes import Theme
from ginrummy.coach.values import ranked, value_of
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import Round
from ginrummy.rules.view import Phase, View

Kind: TypeAlias = Theme | Difficulty | tuple[Theme, bool]
"""The pair is a theme, and whether the answer takes or knocks."""

LEAST_LEAD = 2.0
"""The points by which rollouts to the round's end must favour the answer over each rival."""
STANDARD_ERRORS = 3
"""And by how many standard errors."""
_LEAD_TO_TRY = 3.0
"""By the evaluator. Rollouts seldom confirm a smaller one."""
_TRIAL_SAMPLES, _LEAST_SAMPLES, _MOST_SAMPLES = 200, 1000, 3000
_RIVAL_WINDOW = 3.0
"""Moves this far behind the evaluator's second choice are not rolled out."""
_MOST_RIVALS = 2
_SOLVERS = ("simple", "beginner", "casual", "club")
_THEME_SHARE = 0.15
_EITHER_OR = (Theme.PILE, Theme.KNOCKING)
"""In these themes each answer gets half the share, so that the theme does not give it away."""
_DIFFICULTY_SHARE = 0.45


def mine(wanted: int, seed: str = "puzzles") -> Iterator[Puzzle]:
    """At most one puzzle from a round, and not too many of one theme or difficulty."""
    found: Counter[Kind] = Counter()

    def has_room(kind: Kind) -> bool:
        if isinstance(kind, tuple):
            return kind[0] not in _EITHER_OR or found[kind] < wanted * _THEME_SHARE / 2
        share = _THEME_SHARE if isinstance(kind, Theme) else _DIFFICULTY_SHARE
        return found[kind] < wanted * share

    for game in count():
        # Two experts play the longer rounds, in which endgames arise.
        for played in play_rounds(("expert", ("club", "expert")[game % 2]), f"{seed}/{game}"):
            # The rarest theme gets the round's first try.
            tries = sorted(_candidates(played, has_room), key=lambda tried: found[tried[0].theme])
            for puzzle, rivals in tries[:1]:
                view = puzzle.round().view(puzzle.seat)
                if margin := confirmed_margin(view, puzzle.answer, rivals):
                    found.update(_kinds(puzzle))
                    yield replace(puzzle, margin=margin)


def confirmed_margin(view: View, answer: Action, rivals: list[Action]) -> float | None:
    """The answer's least lead over the rivals in rollouts, if it is clear.

    A short trial drops hopeless cases and sets the length of the real test, on fresh deals.
    """
    lead, error = min(_leads(view, answer, rivals, _TRIAL_SAMPLES, seed=1))
    hoped = (lead + _lead(value_of(view, answer), value_of(view, rivals[0]))) / 2
    needed = _TRIAL_SAMPLES * (1.2 * STANDARD_ERRORS * error / max(hoped, 0.1)) ** 2
    if hoped < LEAST_LEAD or needed > _MOST_SAMPLES:
        return None
    leads = _leads(view, answer, rivals, max(round(needed), _LEAST_SAMPLES), seed=2)
    is_clear = all(lead >= max(LEAST_LEAD, STANDARD_ERRORS * error) for lead, error in leads)
    return round(min(leads)[0], 1) if is_clear else None


def puzzle_id(at: Position) -> str:
    words = " ".join(map(str, (at.rules, at.dealer, *at.scores, *at.deck, *at.actions)))
    return hashlib.blake2b(words.encode(), digest_size=4).hexdigest()


def write(puzzles: Iterable[Puzzle], path: Path) -> None:
    rows = [{"version": VERSION}, *map(to_json, sorted(puzzles, key=lambda puzzle: puzzle.id))]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def _candidates(
    played: Round, has_room: Callable[[Kind], bool]
) -> Iterator[tuple[Puzzle, list[Action]]]:
    """Unconfirmed puzzles, with the moves that rival the answer. Later ones roll out sooner."""
    for state in reversed(list(choices(played))):
        view = state.view(state.turn)
        is_wanted = view.phase is Phase.DISCARD or has_room(Theme.PILE)
        if view.phase is Phase.LAY_OFF or not is_wanted or not (answer := _stands_out(view)):
            continue
        difficulty = _difficulty(view, answer)
        if difficulty is None or not has_room(difficulty) or not (rivals := _rivals(view, answer)):
            continue
        reason, at = case_for_best(view), Position.of(state)
        puzzle = Puzzle(puzzle_id(at), reason.theme, difficulty, at, state.turn, answer, 0)
        is_wanted = reason.is_specific and all(map(has_room, _kinds(puzzle)))
        if is_wanted and _needs_no_more_facts(view, answer):
            yield puzzle, rivals


def _kinds(puzzle: Puzzle) -> tuple[Kind, ...]:
    acts = puzzle.answer.verb in (Verb.TAKE, Verb.KNOCK)
    return puzzle.theme, puzzle.difficulty, (puzzle.theme, acts)


def _stands_out(view: View) -> Action | None:
    """The nets' choice, if it leads by enough to be worth the cost of a search."""
    analysis = Analysis(view)
    best = analysis.weigh_moves()
    scores = sorted(analysis.mind["score"][: analysis.mind["options"]], reverse=True)
    return analysis.action(best) if scores[1:] and scores[0] - scores[1] > _LEAD_TO_TRY else None


def _needs_no_more_facts(view: View, answer: Action) -> bool:
    """A puzzle names the opponent's style only if a knock is possible. Otherwise any must do."""
    may_knock = any(action.verb is Verb.KNOCK for action in view.legal_actions)
    return may_knock or all(ranked(against(view, style))[0].action == answer for style in Style)


def _difficulty(view: View, answer: Action) -> Difficulty | None:
    """None if there is nothing to learn, because all the weaker players find the answer."""
    solved = sum(make_bot(name).choose(view) == answer for name in _SOLVERS)
    # They all like to knock, but that is still a real question if a gin hunter would play on.
    if answer.verb is Verb.KNOCK and Veteran().choose(view).verb is Verb.DISCARD:
        solved = min(solved, len(_SOLVERS) - 1)
    return (Difficulty.HARD, Difficulty.HARD, Difficulty.MEDIUM, Difficulty.EASY, None)[solved]


def _rivals(view: View, answer: Action) -> list[Action]:
    """The moves to roll out against the answer. Empty unless the coach finds it clearly best."""
    best, second, *_ = moves = ranked(view)
    near = [value.action for value in moves[1:] if _lead(second, value) < _RIVAL_WINDOW]
    is_clear = best.action == answer and _lead(best, second) >= _LEAD_TO_TRY
    return near if is_clear and len(near) <= _MOST_RIVALS else []


def _leads(
    view: View, answer: Action, rivals: list[Action], samples: int, seed: int
) -> list[tuple[float, float]]:
    """The answer's lead over each rival, and its standard error."""
    rollouts = evaluator.rollouts(view, [answer, *rivals], samples, seed=seed)
    rolled = {rollout.action: rollout for rollout in rollouts}
    own = rolled.pop(answer)
    return [(_lead(own, rival), max(own.gap_error, rival.gap_error)) for rival in rolled.values()]


def _lead(best: MoveValue, other: MoveValue) -> float:
    return best.equity - other.equity


def main() -> None:
    wanted = int(sys.argv[1]) if len(sys.argv) > 1 else 300
    puzzles = []
    for puzzle in islice(mine(wanted), wanted):
        puzzles.append(puzzle)
        print(len(puzzles), puzzle.id, puzzle.theme, puzzle.difficulty, puzzle.margin, flush=True)
    write(puzzles, PUZZLE_FILE)


if __name__ == "__main__":
    main()
