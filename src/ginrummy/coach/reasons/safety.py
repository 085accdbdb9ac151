"""Why one discard is less use to the opponent than another."""

from collections.abc import Iterator

from ginrummy.bots.evaluator import Danger
from ginrummy.cards import Card, Hand
from ginrummy.coach import facts
from ginrummy.coach.analyser import TypedView
from ginrummy.coach.reasons.reason import Reason
from ginrummy.coach.themes import Theme
from ginrummy.coach.words import counted, listed, percent
from ginrummy.melds.layouts import is_run
from ginrummy.rules.view import View

_NOTICEABLE = 0.02
"""A difference in the chance of being melded that is worth a sentence."""


def compare(view: View, safe: Card, risky: Card, dangers: dict[Card, Danger]) -> Iterator[Reason]:
    """The true things to say, the most telling first."""
    if dangers[risky].melds < dangers[safe].melds + _NOTICEABLE:
        return
    both = Hand([safe, risky])
    few, many = len(facts.their_melds(view, safe)), len(facts.their_melds(view, risky))
    yield from _taken_near(view, risky, safe)
    if not few and many:
        text = f"The {safe.pretty} can't make a meld for them, but the {risky.pretty} could."
        yield Reason(Theme.SAFETY, text, both)
    if not isinstance(view, TypedView):
        yield from _refused_near(view, safe, risky)
    if few < many:
        text = f"The {safe.pretty} is safer: it has {counted(few, 'way')} to meld for them"
        yield Reason(Theme.SAFETY, f"{text}, and the {risky.pretty} has {many}.", both)
    low, high = percent(dangers[safe].melds), percent(dangers[risky].melds)
    text = f"The {safe.pretty} is safer: {low} that they meld it, against {high} for the"
    yield Reason(Theme.SAFETY, f"{text} {risky.pretty}.", both)


def _taken_near(view: View, risky: Card, safe: Card) -> Iterator[Reason]:
    meld, taken = _best_clue(view, risky)
    if len(taken) > len(_best_clue(view, safe)[1]):
        kind = "run" if is_run(meld) else "set"
        fits = f"would give them a {kind}" if len(taken) == 2 else f"may fit a {kind} of theirs"
        text = f"They took the {listed(taken)}, so the {risky.pretty} {fits}."
        yield Reason(Theme.READING, text, taken | risky)


def _best_clue(view: View, card: Card) -> tuple[Hand, Hand]:
    """Of the melds still open to the card, the one with most cards that they took, and those."""
    known = view.opponent_known
    clues = ((meld, meld & known) for meld in facts.their_melds(view, card))
    return max(clues, key=lambda clue: len(clue[1]), default=(Hand(), Hand()))


def _refused_near(view: View, safe: Card, risky: Card) -> Iterator[Reason]:
    thrown, passed = facts.thrown_by_them(view), facts.passed_by_them(view)
    if any(card.rank == risky.rank for card in (*thrown, *passed)):
        return
    for verb, cards in (("threw", thrown), ("passed up", passed)):
        for card in cards:
            if card.rank == safe.rank and card != safe:
                text = f"They {verb} the {card.pretty}, so the {safe.pretty} is safer to throw"
                yield Reason(Theme.READING, f"{text} than the {risky.pretty}.", Hand([card, safe]))
