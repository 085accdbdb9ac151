"""A lesson's numbers, worked out by the rules so that they cannot be wrong."""

from collections.abc import Callable
from dataclasses import dataclass

from ginrummy.cards import Hand
from ginrummy.coach.facts import draws_reaching, outs, their_melds
from ginrummy.coach.words import listed
from ginrummy.lessons.model import LEARNER, OPPONENT
from ginrummy.melds.layouts import best_layout, deadwood
from ginrummy.rules.options import STANDARD
from ginrummy.rules.round import DEAD_STOCK, Round
from ginrummy.rules.wording import rules_name


@dataclass(frozen=True)
class _OfCards:
    """A fact about the cards in a blank's brackets, as in `{outs[7H 8H]}`."""

    work_out: Callable[[Hand], object]

    def __getitem__(self, cards: str) -> object:
        return self.work_out(Hand.parse(cards))


def fill(words: str, now: Round) -> str:
    """Replace `{deadwood}` and the like with the facts of the position."""
    view = now.view(LEARNER)
    layout = best_layout(view.hand)
    facts: dict[str, object] = {
        "deadwood": layout.deadwood,
        "sum": " + ".join(map(str, sorted((card.value for card in layout.loose), reverse=True))),
        "limit": now.knock_limit,
        "stock": view.stock_count,
        "dead_stock": DEAD_STOCK,
        "rules": now.rules,
        "you_need": now.rules.target - now.scores[LEARNER],
        "they_need": now.rules.target - now.scores[OPPONENT],
        "leaves": {str(card): deadwood(view.hand - card) for card in view.hand},
        "points": _OfCards(lambda cards: cards.points),
        "outs": _OfCards(lambda cards: len(outs(cards) & view.unseen)),
        "out_cards": _OfCards(lambda cards: _listed(outs(cards) & view.unseen, "or")),
        "dead_cards": _OfCards(lambda cards: _listed(outs(cards) & Hand(view.pile), "and")),
        "ways": _OfCards(lambda cards: sum(len(their_melds(view, card)) for card in cards)),
        "shown": now.shown.deadwood if now.shown else None,
        "showdown": now.result.showdown if now.result else None,
    }
    if "{gin_outs}" in words:  # The one fact that is slow to work out.
        facts["gin_outs"] = len(draws_reaching(view.hand, view.unseen, 0))
    return words.format_map(facts)


def situation(now: Round) -> str | None:
    """The score and the rules, where they differ from the start of a standard game."""
    parts = []
    if any(now.scores):
        parts.append(f"You {now.scores[LEARNER]}, opponent {now.scores[OPPONENT]}")
    if now.rules != STANDARD:
        terms = [rules_name(now.rules)]
        if now.rules.oklahoma or now.knock_limit != STANDARD.knock_limit:
            terms.append(f"knock at {now.knock_limit}" if now.knock_limit else "gin only")
        if now.rules.multiplier_for(now.upcard) > 1:
            terms.append("double points")
        parts.append(", ".join(terms))
    return " · ".join(parts) or None


def _listed(cards: Hand, joiner: str) -> str:
    return listed(sorted(cards, key=lambda card: (card.rank, card.suit)), joiner)
