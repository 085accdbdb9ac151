"""What a player can do, and its written form."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ginrummy.cards import DECK, Card, Hand, parse_cards, quote
from ginrummy.errors import UnknownMoveError


class Verb(StrEnum):
    """The kinds of action."""

    PASS = "pass"
    TAKE = "take"
    DRAW = "draw"
    DISCARD = "discard"
    KNOCK = "knock"
    BIG_GIN = "biggin"
    LAY_OFF = "layoff"
    DONE = "done"


_NAMES_A_CARD = (Verb.DISCARD, Verb.KNOCK, Verb.LAY_OFF)


@dataclass(frozen=True, slots=True)
class Action:
    """One action, written `pass`, `take`, `draw`, `discard KD`, `knock KD`, `biggin`,
    `layoff 9S on 6S` or `done`. Gin is a knock.
    """

    verb: Verb
    card: Card | None = None
    melds: tuple[Hand, ...] | None = None
    """The melds that a knock shows, `knock KD [AS 2S 3S] …`, if not the default layout."""
    onto: Card | None = None
    """Any card of the meld that a lay-off joins. It may be left out if only one fits."""

    def __post_init__(self) -> None:
        if (self.card is None) == (self.verb in _NAMES_A_CARD):
            needs = "one card, as in 'discard KD'" if self.card is None else "no card"
            raise UnknownMoveError(f"'{self.verb}' takes {needs}.", text=str(self.verb))

    @staticmethod
    def parse(text: str) -> Action:
        """Read an action, in any case and with cards in any spelling."""
        match = _ACTION.fullmatch(" ".join(text.lower().split()))
        if match is None:
            raise UnknownMoveError(
                f"{quote(text)} is not a move. Moves are: {', '.join(Verb)}.", text=text
            )
        verb, rest = Verb(re.sub("[ _-]", "", match["verb"])), match["rest"]
        if verb is Verb.KNOCK and (shown := _KNOCK.fullmatch(rest)):
            groups = re.findall(r"\[([^]]*)]", shown["melds"])
            melds = tuple(meld for meld in map(Hand.parse, groups) if meld)
            return Action(verb, Card.parse(shown["card"]), melds)
        if verb is Verb.LAY_OFF and " on " in rest:
            card, onto = rest.split(" on ", 1)
            return Action(verb, Card.parse(card), onto=Card.parse(onto))
        return Action(verb, Card.parse(rest) if parse_cards(rest) else None)

    def __str__(self) -> str:
        words = [str(self.verb)]
        if self.card is not None:
            words.append(str(self.card))
        if self.melds is not None:
            words += [f"[{meld}]" for meld in self.melds] or ["[]"]
        if self.onto is not None:
            words += ["on", str(self.onto)]
        return " ".join(words)

    def __repr__(self) -> str:
        return f"Action.parse('{self}')"


_ACTION = re.compile(
    r"(?P<verb>pass|take|draw|discard|knock|big[ _-]?gin|lay[ _-]?off|done)\b(?P<rest>.*)"
)
_KNOCK = re.compile(r" (?P<card>[^\[\]]+)(?P<melds>(?:\[[^\[\]]*][ ,]*)+)")

PASS = Action(Verb.PASS)
TAKE = Action(Verb.TAKE)
DRAW = Action(Verb.DRAW)
BIG_GIN = Action(Verb.BIG_GIN)
DONE = Action(Verb.DONE)
DISCARDS = {card: Action(Verb.DISCARD, card) for card in DECK}
KNOCKS = {card: Action(Verb.KNOCK, card) for card in DECK}


class Move(NamedTuple):
    """Something that happened in a round, up to the knock."""

    seat: int
    verb: Verb
    card: Card | None = None
    """The card passed over, taken, drawn or thrown. None where it is hidden."""

    def __str__(self) -> str:
        named = self.card is not None and self.verb is not Verb.PASS
        return f"{self.verb} {self.card}" if named else str(self.verb)
