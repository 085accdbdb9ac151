"""Scoring a knock."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ginrummy.cards import Card, Hand, HandLike, as_card, as_hand
from ginrummy.cards.rows import Row, as_text
from ginrummy.cards.svg import as_svg
from ginrummy.errors import (
    CardCountError,
    IllegalMoveError,
    RepeatedCardError,
    TooMuchDeadwoodError,
)
from ginrummy.melds.lay_offs import LayOff, best_lay_offs
from ginrummy.melds.layouts import Layout, best_layout, stated_layout
from ginrummy.rules.hand_rows import layout_row
from ginrummy.rules.options import Rules, RulesLike
from ginrummy.words import say

HAND_SIZE = 10
MOST_DEADWOOD = 98
"""Two each of the kings, queens, jacks and tens, and two nines."""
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
        return points_for(
            self.knocker_deadwood, self.defender_deadwood, self.bonus, self.multiplier
        )

    def __repr__(self) -> str:
        deadwood = f"{self.knocker_deadwood} against {self.defender_deadwood}"
        return f"<Showdown: {self.kind}, deadwood {deadwood}, {self.points} points>"

    # Not for players: this is the picture that the library prints.
    def __str__(self) -> str:
        return as_text(showdown_rows(self, "Knocker", "Defender"))

    # Not for players: this is the picture that the library prints.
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
        raise IllegalMoveError(say("cards-score-needs-upcard"))
    shown = knock_layout(knocking, melds, rules, limit)
    lay_offs = best_lay_offs(shown.melds, defending) if shown.deadwood else ()
    return score(shown, defending, lay_offs, rules, multiplier)


def knock_layout(hand: Hand, melds: Iterable[HandLike] | None, rules: Rules, limit: int) -> Layout:
    """The layout that a knock or big gin shows, if the rules allow it."""
    layout = best_layout(hand) if melds is None else stated_layout(hand, melds)
    left = layout.deadwood
    if len(hand) > HAND_SIZE and not rules.big_gin:
        raise IllegalMoveError(say("move-no-big-gin"))
    if len(hand) > HAND_SIZE and left:
        raise TooMuchDeadwoodError(
            say("move-not-big-gin", loose=layout.loose),
            deadwood=left,
            limit=0,
        )
    if left > limit:
        why = say("move-over-limit" if limit else "move-gin-only", deadwood=left, limit=limit)
        raise TooMuchDeadwoodError(why, deadwood=left, limit=limit)
    return layout


def score(
    shown: Layout, defender: Hand, lay_offs: tuple[LayOff, ...], rules: Rules, multiplier: int
) -> Showdown:
    """Score a legal knock against the lay-offs that the defender made."""
    kept = best_layout(defender - Hand(lay_off.card for lay_off in lay_offs))
    is_big = sum(map(len, shown.melds)) > HAND_SIZE
    kind, bonus = ending_of(shown.deadwood, kept.deadwood, is_big, rules)
    return Showdown(kind, shown, kept, lay_offs, bonus, multiplier)


def ending_of(knocker: int, defender: int, is_big: bool, rules: Rules) -> tuple[Ending, int]:
    """How a knock ends and the bonus for that, from both counts of deadwood."""
    if knocker == 0:
        return ("big_gin", rules.big_gin_bonus) if is_big else ("gin", rules.gin_bonus)
    if defender < knocker or (defender == knocker and rules.tie_undercuts):
        return "undercut", rules.undercut_bonus
    return "knock", 0


def points_for(knocker: int, defender: int, bonus: int, multiplier: int) -> int:
    return (abs(defender - knocker) + bonus) * multiplier


def _check_hands(knocker: Hand, defender: Hand) -> None:
    for card in knocker & defender:
        raise RepeatedCardError(say("cards-in-both-hands", card=card), card=card)
    if len(knocker) not in (HAND_SIZE, HAND_SIZE + 1):
        raise CardCountError(
            say("cards-of-knocker", count=len(knocker)),
            count=len(knocker),
        )
    if len(defender) != HAND_SIZE:
        raise CardCountError(say("cards-of-defender", count=len(defender)), count=len(defender))


# Not for players: this is the picture that the library prints.
def showdown_rows(showdown: Showdown, knocker: str, defender: str) -> list[Row]:
    laid = [Row("Laid off", [[card.pretty] for card, _ in showdown.lay_offs])]
    scorer = defender if showdown.kind == "undercut" else knocker
    ending = showdown.kind.replace("_", " ").capitalize()
    return [
        layout_row(knocker, showdown.knocker),
        layout_row(defender, showdown.defender),
        *(laid if showdown.lay_offs else []),
        Row(f"{ending}: {scorer.lower()} scores {showdown.points}."),
    ]
