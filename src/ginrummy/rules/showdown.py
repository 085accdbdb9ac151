"""Scoring a knock."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ginrummy.cards import Card, Hand, HandLike, as_card, as_hand
from ginrummy.drawing import as_svg, as_text
from ginrummy.errors import (
    CardCountError,
    IllegalMoveError,
    RepeatedCardError,
    TooMuchDeadwoodError,
)
from ginrummy.melds.lay_offs import LayOff, best_lay_offs
from ginrummy.melds.layouts import Layout, best_layout, stated_layout
from ginrummy.rules.options import Rules, RulesLike
from ginrummy.rules.pictures import showdown_rows

HAND_SIZE = 10
Ending: TypeAlias = Literal["knock", "undercut", "gin", "big_gin"]


@dataclass(frozen=True, slots=True)
class Showdown:
    """Both hands laid out after a knock, and what they score."""

    kind: Ending
    knocker: Layout
    defender: Layout
    """The defender's own melds and deadwood, without the cards laid off."""
    lay_offs: tuple[LayOff, ...]
    bonus: int
    multiplier: int

    @property
    def knocker_deadwood(self) -> int:
        """In the layout shown."""
        return self.knocker.deadwood

    @property
    def defender_deadwood(self) -> int:
        """After the lay-offs."""
        return self.defender.deadwood

    @property
    def points(self) -> int:
        """Scored by the defender after an undercut, and otherwise by the knocker."""
        difference = abs(self.defender_deadwood - self.knocker_deadwood)
        return (difference + self.bonus) * self.multiplier

    def __repr__(self) -> str:
        deadwood = f"{self.knocker_deadwood} against {self.defender_deadwood}"
        return f"<Showdown: {self.kind}, deadwood {deadwood}, {self.points} points>"

    def __str__(self) -> str:
        return as_text(showdown_rows(self, "Knocker", "Defender"))

    def _repr_svg_(self) -> str:
        return as_svg(showdown_rows(self, "Knocker", "Defender"))


def settle(
    knocker: HandLike,
    defender: HandLike,
    melds: Iterable[HandLike] | None = None,
    rules: RulesLike = "standard",
    *,
    upcard: Card | str | None = None,
) -> Showdown:
    """Score a knock against the best defence.

    `knocker` is the ten cards left after the discard, or eleven for big gin. `melds` are those
    shown, by default the best layout. Oklahoma rules need the round's first `upcard`.
    """
    rules, knocking, defending = Rules.of(rules), as_hand(knocker), as_hand(defender)
    _check_hands(knocking, defending)
    limit, multiplier = rules.knock_limit, 1
    if upcard is not None:
        limit, multiplier = rules.limit_for(as_card(upcard)), rules.multiplier_for(as_card(upcard))
    elif rules.oklahoma or rules.spade_doubles:
        raise IllegalMoveError("Under these rules the score depends on the first upcard: name it.")
    shown = knock_layout(knocking, melds, rules, limit)
    lay_offs = best_lay_offs(shown.melds, defending) if shown.deadwood else ()
    return score(shown, defending, lay_offs, rules, multiplier)


def knock_layout(hand: Hand, melds: Iterable[HandLike] | None, rules: Rules, limit: int) -> Layout:
    """The layout that a knock or big gin shows, if the rules allow it."""
    layout = best_layout(hand) if melds is None else stated_layout(hand, melds)
    left = layout.deadwood
    if len(hand) > HAND_SIZE and not rules.big_gin:
        raise IllegalMoveError("These rules have no big gin, so the knocker must discard a card.")
    if len(hand) > HAND_SIZE and left:
        raise TooMuchDeadwoodError(
            f"Big gin needs all eleven cards in melds, but that leaves out {layout.loose.pretty}. "
            "Any other knock discards a card first.",
            deadwood=left,
            limit=0,
        )
    if left > limit:
        need = f"A knock needs {limit} or less" if limit else "Only gin can end this round"
        raise TooMuchDeadwoodError(
            f"That leaves {left} deadwood. {need}.", deadwood=left, limit=limit
        )
    return layout


def score(
    shown: Layout, defender: Hand, lay_offs: tuple[LayOff, ...], rules: Rules, multiplier: int
) -> Showdown:
    """Score a legal knock against the lay-offs that the defender made."""
    kept = best_layout(defender - Hand(lay_off.card for lay_off in lay_offs))
    margin = kept.deadwood - shown.deadwood
    kind: Ending
    if shown.deadwood == 0 and sum(map(len, shown.melds)) > HAND_SIZE:
        kind, bonus = "big_gin", rules.big_gin_bonus
    elif shown.deadwood == 0:
        kind, bonus = "gin", rules.gin_bonus
    elif margin < 0 or (margin == 0 and rules.tie_undercuts):
        kind, bonus = "undercut", rules.undercut_bonus
    else:
        kind, bonus = "knock", 0
    return Showdown(kind, shown, kept, lay_offs, bonus, multiplier)


def _check_hands(knocker: Hand, defender: Hand) -> None:
    for card in knocker & defender:
        raise RepeatedCardError(f"The {card.pretty} is in both hands.", card=card)
    if len(knocker) not in (HAND_SIZE, HAND_SIZE + 1):
        raise CardCountError(
            f"The knocker needs 10 cards (11 for big gin), but has {len(knocker)}.",
            count=len(knocker),
        )
    if len(defender) != HAND_SIZE:
        raise CardCountError(
            f"The defender needs 10 cards, but has {len(defender)}.", count=len(defender)
        )
