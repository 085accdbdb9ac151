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
from ginrummy.coach.advice import RatedMove, case_for, rated_moves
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
from ginrummy.coach.reasons import theme_of
from ginrummy.coach.search import Depth
from ginrummy.coach.themes import Theme
from ginrummy.engine import Engine, Style
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import Round, View
from ginrummy.rules.view import Phase

Group: TypeAlias = Theme | Difficulty | tuple[Theme, bool]
"""The pair is a theme, and whether the answer takes or knocks."""

LEAST_LEAD = 2.0
"""The least cost of every other move, at the usual depth and in a deep search."""
_LEAD_TO_TRY = 2.5
"""By the nets alone. Search seldom confirms a smaller one."""
_RIVAL_WINDOW = 3.0
"""Moves this far behind the second choice are not searched deeply."""
_SOLVERS = ("simple", "beginner", "casual", "club")
_EITHER_OR = (Theme.PILE, Theme.KNOCKING)
"""In these themes each answer gets half the room, so that the theme does not give it away."""
_DIFFICULTY_SHARE = 0.6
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

    First come the earlier puzzles that pass the same tests as a new one.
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
        if kept := confirmed(coach, old):
            found.update(_groups(kept))
            yield kept
    for states in _played(coach, seed, has_room):
        if not any(map(has_room, Theme)):
            return
        # A round gives one puzzle at most, and its rarest theme gets the first try.
        tries = sorted(_candidates(coach, states, has_room), key=lambda one: found[one.theme])
        sound = (confirmed(coach, puzzle) for puzzle in tries if puzzle.id not in ids)
        if puzzle := next((p for p in sound if p and all(map(has_room, _groups(p)))), None):
            ids.add(puzzle.id)
            found.update(_groups(puzzle))
            yield puzzle


def confirmed(coach: Coach, puzzle: Puzzle) -> Puzzle | None:
    """With today's theme and margin, if its answer is clear and every move can be explained."""
    view = puzzle.round().view(puzzle.seat)
    study = coach.study(view)
    if study.best.action != puzzle.answer or not _needs_no_more_facts(coach, view, puzzle.answer):
        return None
    if any(study.checked(action).cost < LEAST_LEAD for action in study.others):
        return None
    best, *others = rated_moves(study)
    if not best.reasons[0].kind.is_cause or not all(map(_has_a_fault_of_its_own, others)):
        return None
    deep = coach.study(view, depth=Depth.DEEP)
    rivals = (move.action for move in others if move.cost < others[0].cost + _RIVAL_WINDOW)
    margin = min(deep.checked(action).cost for action in rivals)
    is_clear = deep.best.action == puzzle.answer and margin >= LEAST_LEAD
    return replace(puzzle, theme=best.theme, margin=margin) if is_clear else None


def _has_a_fault_of_its_own(move: RatedMove) -> bool:
    return any(why.kind.faults_the_worse and why.theme is not Theme.SCORE for why in move.reasons)


def _played(coach: Coach, seed: str, has_room: Callable[[Group], bool]) -> Iterator[list[Round]]:
    """Each round's choices."""
    luck = random.Random(seed)
    for number in count():
        scores = luck.randrange(100), luck.choice(_LATE_SCORES) if has_room(Theme.SCORE) else 0
        # Two experts play the longer rounds, in which endgames arise.
        bots = [bot_for(coach.engine, name) for name in ("expert", luck.choice(("club", "expert")))]
        dealt = Round.deal(seed=f"{seed}/{number}", scores=luck.choice((scores, scores[::-1])))
        yield list(choices(play_out(dealt, bots)))


def puzzle_id(at: Position) -> str:
    words = " ".join(map(str, (at.rules, at.dealer, *at.scores, *as_cards(at.deck), *at.actions)))
    return hashlib.blake2b(words.encode(), digest_size=4).hexdigest()


def write(puzzles: Iterable[Puzzle], path: Path) -> None:
    rows = [{"version": VERSION}, *map(to_json, sorted(puzzles, key=lambda puzzle: puzzle.id))]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def _candidates(
    coach: Coach, states: list[Round], has_room: Callable[[Group], bool]
) -> Iterator[Puzzle]:
    """Unconfirmed, and with the theme that a glance gives them."""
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
        study, at = coach.study(view, depth=Depth.GLANCE), Position.of(state)
        reasons = case_for(study, study.best)
        puzzle = Puzzle(puzzle_id(at), theme_of(reasons), difficulty, at, state.turn, answer, 0)
        # Only a search tells whether the score turns the answer round.
        if has_room(Theme.SCORE) and _at_no_score(coach.engine, view) != answer:
            puzzle = replace(puzzle, theme=Theme.SCORE)
        if reasons[0].kind.is_cause and all(map(has_room, _groups(puzzle))):
            yield puzzle


def _groups(puzzle: Puzzle) -> tuple[Group, ...]:
    acts = puzzle.answer.verb in (Verb.TAKE, Verb.KNOCK)
    return puzzle.theme, puzzle.difficulty, (puzzle.theme, acts)


def _stands_out(engine: Engine, view: View) -> Action | None:
    """The nets' choice, if it leads by enough to be worth the cost of a search."""
    best, *others = engine.analyse(view, NETS_ALONE).moves
    return best.action if others and best.equity - others[0].equity > _LEAD_TO_TRY else None


def _at_no_score(engine: Engine, view: View) -> Action:
    return engine.analyse(replace(view, scores=(0, 0)), NETS_ALONE).best


def _needs_no_more_facts(coach: Coach, view: View, answer: Action) -> bool:
    """A puzzle names the opponent's style only if a knock is possible. Otherwise any must do."""
    may_knock = any(action.verb is Verb.KNOCK for action in view.legal_actions)
    return may_knock or all(coach.study(view, style).best.action == answer for style in Style)


def _difficulty(engine: Engine, view: View, answer: Action) -> Difficulty | None:
    """None if there is nothing to learn, because all the weaker players find the answer."""
    solved = sum(bot_for(engine, name).choose(view) == answer for name in _SOLVERS)
    # They all like to knock, but that is still a real question if a gin hunter would play on.
    if answer.verb is Verb.KNOCK and Veteran().choose(view).verb is Verb.DISCARD:
        solved = min(solved, len(_SOLVERS) - 1)
    return (Difficulty.HARD, Difficulty.HARD, Difficulty.MEDIUM, Difficulty.EASY, None)[solved]


def main() -> None:
    wanted = int(sys.argv[1]) if len(sys.argv) > 1 else 360
    earlier, puzzles = every_puzzle_ever(), {}
    for puzzle in mine(Coach(Engine()), wanted, earlier=earlier):
        puzzles[puzzle.id] = puzzle
        print(len(puzzles), puzzle.id, puzzle.theme, puzzle.difficulty, puzzle.margin, flush=True)
    write(puzzles.values(), PUZZLE_FILE)
    write((puzzle for puzzle in earlier if puzzle.id not in puzzles), RETIRED_FILE)


if __name__ == "__main__":
    main()
