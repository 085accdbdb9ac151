"""Finding puzzles in self-play. Run: python -m ginrummy.coach.mining [COUNT]"""

import hashlib
import json
import math
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TypeAlias

from ginrummy.bots.base import Bot
from ginrummy.bots.registry import NETS_ALONE, bot_for
from ginrummy.bots.veteran import Veteran
from ginrummy.cards.hands import as_cards
from ginrummy.coach.advice import case_for_best
from ginrummy.coach.coach import Coach
from ginrummy.coach.positions import Position, states_of
from ginrummy.coach.puzzles import (
    PUZZLE_FILE,
    RETIRED_FILE,
    VERSION,
    Difficulty,
    Puzzle,
    every_puzzle_ever,
    to_json,
)
from ginrummy.coach.reasons import Kind, theme_of
from ginrummy.coach.study import Study
from ginrummy.coach.themes import Theme
from ginrummy.engine import Engine, MoveValue, Style
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import Round, View
from ginrummy.rules.view import Phase

Group: TypeAlias = Theme | Difficulty | tuple[Theme, bool]
"""The pair is a theme, and whether the answer takes or knocks."""

LEAST_LEAD = 2.0
"""The points by which rollouts to the round's end must favour the answer over each rival."""
STANDARD_ERRORS = 3
"""And by how many standard errors."""
_LEAD_TO_TRY = 3.0
"""By the engine. Rollouts seldom confirm a smaller one."""
_TRIAL_SAMPLES, _LEAST_SAMPLES, _MOST_SAMPLES = 200, 1000, 3000
_RIVAL_WINDOW = 3.0
"""Moves this far behind the engine's second choice are not rolled out."""
_MOST_RIVALS = 2
_SOLVERS = ("simple", "beginner", "casual", "club")
_EITHER_OR = (Theme.PILE, Theme.KNOCKING)
"""In these themes each answer gets half the room, so that the theme does not give it away."""
_DIFFICULTY_SHARE = 0.6
_VAGUE = (Kind.NO_ONE_THING, Kind.ENDING, Kind.AVERAGES, Kind.SCORE_RAISES, Kind.SCORE_DECIDES)
_LATE_SCORES = range(60, 100)


def play_out(now: Round, bots: Sequence[Bot]) -> Round:
    """The round, finished by the bots in its two seats."""
    while not now.is_over:
        defence = next(iter(now.best_defence()), None)
        now = now.apply(defence or bots[now.turn].choose(now.view(now.turn)))
    return now


def choices(played: Round) -> Iterator[Round]:
    """The round as it stood at each moment when the player on turn had a choice."""
    return (state for state in states_of(played) if len(state.legal_actions) > 1)


def mine(
    coach: Coach, wanted: int, seed: str = "puzzles", earlier: Iterable[Puzzle] = ()
) -> Iterator[Puzzle]:
    """Until each theme has its share of those wanted.

    First come the earlier puzzles that are still sound. They are not rolled out again.
    """
    found: Counter[Group] = Counter()
    room = math.ceil(wanted / len(Theme))

    def has_room(group: Group) -> bool:
        if isinstance(group, tuple):
            return group[0] not in _EITHER_OR or found[group] < room / 2
        return found[group] < (room if isinstance(group, Theme) else wanted * _DIFFICULTY_SHARE)

    ids = set()
    for old in earlier:
        ids.add(old.id)
        if theme := _theme_if_sound(coach, old):
            found.update(_groups(kept := replace(old, theme=theme)))
            yield kept
    for states in _played(coach, seed, has_room):
        if not any(map(has_room, Theme)):
            return
        # A round gives one puzzle at most, and its rarest theme gets the try.
        tries = sorted(_candidates(coach, states, has_room), key=lambda one: found[one[0].theme])
        for puzzle, rivals in tries[:1]:
            view = puzzle.round().view(puzzle.seat)
            if puzzle.id not in ids and (
                margin := confirmed_margin(coach, view, puzzle.answer, rivals)
            ):
                ids.add(puzzle.id)
                found.update(_groups(puzzle))
                yield replace(puzzle, margin=margin)


def _theme_if_sound(coach: Coach, puzzle: Puzzle) -> Theme | None:
    view = puzzle.round().view(puzzle.seat)
    study = coach.study(view)
    (best, second, *_), reasons = study.ranked, case_for_best(study)
    is_clear = best.action == puzzle.answer and _lead(best, second) >= LEAST_LEAD
    if is_clear and reasons[0].kind not in _VAGUE:
        return theme_of(reasons) if _needs_no_more_facts(coach, view, puzzle.answer) else None
    return None


def _played(coach: Coach, seed: str, has_room: Callable[[Group], bool]) -> Iterator[list[Round]]:
    """Each round's choices, the latest first, since those roll out soonest."""
    luck = random.Random(seed)
    for number in count():
        scores = luck.randrange(100), luck.choice(_LATE_SCORES) if has_room(Theme.SCORE) else 0
        # Two experts play the longer rounds, in which endgames arise.
        bots = [bot_for(coach.engine, name) for name in ("expert", luck.choice(("club", "expert")))]
        dealt = Round.deal(seed=f"{seed}/{number}", scores=luck.choice((scores, scores[::-1])))
        yield list(choices(play_out(dealt, bots)))[::-1]


def confirmed_margin(
    coach: Coach, view: View, answer: Action, rivals: list[Action]
) -> float | None:
    """The answer's least lead over the rivals in rollouts, if it is clear.

    A short trial drops hopeless cases and sets the length of the real test, on fresh deals.
    """
    study = coach.study(view)
    lead, error = min(_leads(coach.engine, view, answer, rivals, _TRIAL_SAMPLES, seed=1))
    hoped = (lead + _lead(study.value_of(answer), study.value_of(rivals[0]))) / 2
    needed = _TRIAL_SAMPLES * (1.2 * STANDARD_ERRORS * error / max(hoped, 0.1)) ** 2
    if hoped < LEAST_LEAD or needed > _MOST_SAMPLES:
        return None
    leads = _leads(coach.engine, view, answer, rivals, max(round(needed), _LEAST_SAMPLES), seed=2)
    is_clear = all(lead >= max(LEAST_LEAD, STANDARD_ERRORS * error) for lead, error in leads)
    return round(min(leads)[0], 1) if is_clear else None


def puzzle_id(at: Position) -> str:
    words = " ".join(map(str, (at.rules, at.dealer, *at.scores, *as_cards(at.deck), *at.actions)))
    return hashlib.blake2b(words.encode(), digest_size=4).hexdigest()


def write(puzzles: Iterable[Puzzle], path: Path) -> None:
    rows = [{"version": VERSION}, *map(to_json, sorted(puzzles, key=lambda puzzle: puzzle.id))]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def _candidates(
    coach: Coach, states: list[Round], has_room: Callable[[Group], bool]
) -> Iterator[tuple[Puzzle, list[Action]]]:
    """Unconfirmed puzzles, with the moves that rival the answer."""
    for state in states:
        view = state.view(state.turn)
        is_wanted = view.phase is Phase.DISCARD or has_room(Theme.PILE)
        if (
            view.phase is Phase.LAY_OFF
            or not is_wanted
            or not (answer := _stands_out(coach.engine, view))
        ):
            continue
        difficulty = _difficulty(coach.engine, view, answer)
        if difficulty is None or not has_room(difficulty):
            continue
        study = coach.study(view)
        if not (rivals := _rivals(study, answer)):
            continue
        reasons, at = case_for_best(study), Position.of(state)
        puzzle = Puzzle(puzzle_id(at), theme_of(reasons), difficulty, at, state.turn, answer, 0)
        is_wanted = reasons[0].kind not in _VAGUE and all(map(has_room, _groups(puzzle)))
        if is_wanted and _needs_no_more_facts(coach, view, answer):
            yield puzzle, rivals


def _groups(puzzle: Puzzle) -> tuple[Group, ...]:
    acts = puzzle.answer.verb in (Verb.TAKE, Verb.KNOCK)
    return puzzle.theme, puzzle.difficulty, (puzzle.theme, acts)


def _stands_out(engine: Engine, view: View) -> Action | None:
    """The nets' choice, if it leads by enough to be worth the cost of a search."""
    best, *others = engine.analyse(view, NETS_ALONE).moves
    return best.action if others and _lead(best, others[0]) > _LEAD_TO_TRY else None


def _needs_no_more_facts(coach: Coach, view: View, answer: Action) -> bool:
    """A puzzle names the opponent's style only if a knock is possible. Otherwise any must do."""
    may_knock = any(action.verb is Verb.KNOCK for action in view.legal_actions)
    return may_knock or all(coach.study(view, style).ranked[0].action == answer for style in Style)


def _difficulty(engine: Engine, view: View, answer: Action) -> Difficulty | None:
    """None if there is nothing to learn, because all the weaker players find the answer."""
    solved = sum(bot_for(engine, name).choose(view) == answer for name in _SOLVERS)
    # They all like to knock, but that is still a real question if a gin hunter would play on.
    if answer.verb is Verb.KNOCK and Veteran().choose(view).verb is Verb.DISCARD:
        solved = min(solved, len(_SOLVERS) - 1)
    return (Difficulty.HARD, Difficulty.HARD, Difficulty.MEDIUM, Difficulty.EASY, None)[solved]


def _rivals(study: Study, answer: Action) -> list[Action]:
    """The moves to roll out against the answer. Empty unless the coach finds it clearly best."""
    best, second, *_ = moves = study.ranked
    near = [value.action for value in moves[1:] if _lead(second, value) < _RIVAL_WINDOW]
    is_clear = best.action == answer and _lead(best, second) >= _LEAD_TO_TRY
    return near if is_clear and len(near) <= _MOST_RIVALS else []


def _leads(
    engine: Engine, view: View, answer: Action, rivals: list[Action], samples: int, seed: int
) -> list[tuple[float, float]]:
    """The answer's lead over each rival, and its standard error."""
    rollouts = engine.roll_out(view, [answer, *rivals], samples, seed=seed)
    rolled = {rollout.action: rollout for rollout in rollouts}
    own = rolled.pop(answer)
    return [(_lead(own, rival), max(own.gap_error, rival.gap_error)) for rival in rolled.values()]


def _lead(best: MoveValue, other: MoveValue) -> float:
    return best.equity - other.equity


def main() -> None:
    wanted = int(sys.argv[1]) if len(sys.argv) > 1 else 300
    earlier, puzzles = every_puzzle_ever(), {}
    for puzzle in mine(Coach(Engine()), wanted, earlier=earlier):
        puzzles[puzzle.id] = puzzle
        print(len(puzzles), puzzle.id, puzzle.theme, puzzle.difficulty, puzzle.margin, flush=True)
    write(puzzles.values(), PUZZLE_FILE)
    write((puzzle for puzzle in earlier if puzzle.id not in puzzles), RETIRED_FILE)


if __name__ == "__main__":
    main()
