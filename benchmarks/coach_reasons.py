"""Whether the coach's reasons are true, whether they are causes, and how their prices fit.

Facts are checked by the tests' own counting. A cause is taken away by searching the position again
without it. Beside that, the same is done where the coach did not name it.
Run: uv run --dev python benchmarks/coach_reasons.py [HINTS]
"""

import random
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count, islice
from pathlib import Path

import numpy as np
from bot_games import play_rounds

from ginrummy import Action, Hand
from ginrummy.bots.registry import BOTS
from ginrummy.coach import Coach, Kind, Reason, Theme, all_puzzles, facts
from ginrummy.coach.advice import hint, real_alternative
from ginrummy.coach.maxims import broken_by
from ginrummy.coach.mining import choices
from ginrummy.coach.reasons import compare, safety
from ginrummy.coach.reasons.discards import PRICES, Merits, merits
from ginrummy.coach.study import Study
from ginrummy.engine import Engine
from ginrummy.rules.actions import Verb
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from coach.checking import checked_hint, checked_replies

COACH = Coach(Engine())
RULES = ("standard", "standard", "oklahoma", "classic")
RIVALS = 4
SCORE, TAKEN, DEAD = "the score", "the card that they took", "the dead out"


def studies() -> Iterator[Study]:
    for game in count():
        names = "club", ("expert", "casual", "club")[game % 3]
        for played in play_rounds(names, f"reasons/{game}", RULES[game % len(RULES)]):
            for now in choices(played):
                yield COACH.study(now.view(now.turn), BOTS[names[1 - now.turn]].style)


def tallied(check: Callable, case: object, false: list[str]) -> list:
    try:
        return check(case)
    except AssertionError as failure:
        false.append(str(failure))
        return []


def named_in(reasons: tuple[Reason, ...]) -> dict[str, Hand]:
    named = {}
    for why in reasons:
        if why.theme is Theme.SCORE:
            named[SCORE] = Hand()
        elif why.kind is Kind.THEY_TOOK:
            named[TAKEN] = why.facts["taken"]
        elif "gone" in why.facts:
            named[DEAD] = why.facts["gone"]
    return named


def present_in(view: View, best: Action, rival: Action) -> dict[str, Hand]:
    """What could have been named, going by the cards alone."""
    present = {SCORE: Hand()} if any(view.scores) else {}
    if best.verb is rival.verb is Verb.DISCARD:
        if taken := facts.neighbours(rival.card) & view.opponent_known:
            present[TAKEN] = taken
        if dead := facts.completing(view.hand, best.card) & facts.dead_cards(view):
            present[DEAD] = dead
    return present


def without(view: View, cards: Hand, moves: list[Action], luck: random.Random) -> View | None:
    """At 0 to 0, or with random cards that bear on neither move in the place of these."""
    if not cards:
        return replace(view, scores=(0, 0))
    idle = list(view.unseen - facts.neighbours(moves[0].card) - facts.neighbours(moves[1].card))
    if len(idle) < len(cards):
        return None
    swaps = dict(zip(cards, luck.sample(idle, len(cards)), strict=True))
    return replace(
        view,
        pile=tuple(swaps.get(card, card) for card in view.pile),
        moves=tuple(move._replace(card=swaps.get(move.card, move.card)) for move in view.moves),
    )


def take_away_causes(study: Study, luck: random.Random, shrank: dict) -> None:
    view, best, rival = study.view, study.best, real_alternative(study, study.best)
    if rival is None or view.phase is Phase.LAY_OFF or not study.checked(rival.action).cost:
        return
    named, moves = named_in(compare(study, best, rival)), [best.action, rival.action]
    unnamed = present_in(view, *moves) if luck.random() < 0.25 else {}
    for cause, cards in (unnamed | named).items():
        if supposed := without(view, cards, moves, luck):
            other = COACH.study(supposed, study.opponent)
            gap = other.checked(rival.action).gap - other.checked(best.action).gap
            shrank[cause, cause in named].append(gap < best.equity - rival.equity)


def priced_pairs(study: Study) -> Iterator[list[float]]:
    """How the best discard differs from each of the next few, and then the nets' gap."""

    def counts(action: Action) -> np.ndarray:
        danger = study.danger(action.card)
        return np.array([*merits(study, action.card), -danger.melds, -danger.gins])

    throws = [value for value in study.glanced if value.action.verb is Verb.DISCARD]
    for rival in [] if facts.is_last_turn(study.view) else throws[1 : RIVALS + 1]:
        yield [*(counts(throws[0].action) - counts(rival.action)), throws[0].equity - rival.equity]


def report_prices(pairs: list[list[float]]) -> None:
    x, y = np.array(pairs)[:, :-1], np.array(pairs)[:, -1]
    names, used = (*Merits._fields, "meld", "gin"), (*PRICES, safety.MELD_PRICE, safety.GIN_PRICE)
    for name, fit, price in zip(names, np.linalg.lstsq(x, y)[0], used, strict=True):
        print(f"  {name:22} fitted {fit:6.2f}   in use {price:6.2f}")
    print(f"{len(y):,} pairs of discards: correlation {np.corrcoef(x @ used, y)[0, 1]:.2f}")


def main() -> None:
    wanted = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    luck, shrank = random.Random(0), defaultdict(list)
    kinds, false, pairs, lengths, ties, exceptions = Counter(), [], [], [], 0, 0
    for number, study in enumerate(islice(studies(), wanted)):
        kinds.update(tallied(checked_hint, study, false))
        lengths.append(len((given := hint(study)).text))
        ties += given.about_equal
        exceptions += broken_by(study.view, given.action) is not None
        take_away_causes(study, luck, shrank)
        pairs += priced_pairs(study) if number % 2 == 0 else ()
    print(f"{wanted:,} hints: {kinds.total():,} reasons of {len(kinds)} kinds are true")
    print(f"  median {np.median(lengths):.0f} characters, most {max(lengths)}")
    uncounted = sum(cases for kind, cases in kinds.items() if not kind.is_cause)
    print(f"  about equal {ties / wanted:.1%}, no cause to count {uncounted / wanted:.1%}")
    print(f"  an exception to a lesson's rule {exceptions / wanted:.1%}")
    tries = 0
    for puzzle in all_puzzles():
        tries += len(tallied(partial(checked_replies, COACH), puzzle, false))
        take_away_causes(COACH.study(puzzle.round().view(puzzle.seat)), luck, shrank)
    print(
        f"{len(all_puzzles())} puzzles: {tries:,} wrong tries are answered truly, about themselves"
    )
    print(f"{len(false)} positions have a false one", *false, sep="\n")
    for (cause, is_named), cases in sorted(shrank.items()):
        name = f"{cause}, {'named' if is_named else 'not named'}"
        print(f"  without {name:35} the gap shrinks in {np.mean(cases):.0%} of {len(cases)}")
    report_prices(pairs)


if __name__ == "__main__":
    main()
