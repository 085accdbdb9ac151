"""What a player can do, and its written form."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from ginrummy.cards import DECK, Card, Hand, as_card, as_hand, parse_cards
from ginrummy.errors import UnknownMoveError, excerpt
from ginrummy.words import say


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
_SHOWS_MELDS = (Verb.KNOCK, Verb.BIG_GIN)


@dataclass(frozen=True, slots=True)
class Action:
    """One action, written `pass`, `take`, `draw`, `discard KD`, `knock KD`, `biggin`,
    `layoff 9S on 6S` or `done`. Gin is a knock.
    """

    verb: Verb
    card: Card | None = None
    melds: tuple[Hand, ...] | None = None
    """The melds that a knock shows, `knock KD [AS 2S 3S] …`, if not the default layout."""
    onto: Card | None = field(default=None, kw_only=True)
    """Any card of the meld that a lay-off joins. It may be left out if only one fits."""

    def __post_init__(self) -> None:
        # The rules compare verbs and cards by identity, so text must not stand in for them.
        if not isinstance(self.verb, Verb):
            object.__setattr__(self, "verb", _read_verb(str(self.verb))[0])
        for name in ("card", "onto"):
            if (card := getattr(self, name)) is not None:
                object.__setattr__(self, name, as_card(card))
        if self.melds is not None:
            object.__setattr__(self, "melds", tuple(map(as_hand, self.melds)))

        verb = self.verb
        if (self.card is None) == (verb in _NAMES_A_CARD):
            why = say("move-needs-card" if self.card is None else "move-takes-no-card", verb=verb)
            raise UnknownMoveError(why, text=str(verb))
        if self.melds is not None and verb not in _SHOWS_MELDS:
            raise UnknownMoveError(say("move-shows-no-melds", verb=verb), text=str(verb))
        if self.onto is not None and verb is not Verb.LAY_OFF:
            raise UnknownMoveError(say("move-lays-nothing-off", verb=verb), text=str(verb))

    @staticmethod
    def parse(text: str) -> Action:
        """Read an action, in any case and with cards in any spelling."""
        if usual := _BY_USUAL_TEXT.get(text):
            return usual
        verb, rest = _read_verb(text)
        melds = onto = None
        if verb in _SHOWS_MELDS and (shown := _MELDS.fullmatch(rest)):
            rest, groups = shown["card"], re.findall(r"\[([^]]*)]", shown["melds"])
            if verb is Verb.KNOCK and not parse_cards(rest):
                rest = groups.pop(0)  # The discard itself is in brackets.
            melds = tuple(meld for meld in map(Hand.parse, groups) if meld) if groups else None
        elif verb is Verb.LAY_OFF and " on " in rest:
            rest, target = rest.split(" on ", 1)
            onto = Card.parse(target)
        return Action(verb, Card.parse(rest) if parse_cards(rest) else None, melds, onto=onto)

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


def parse_move(text: str) -> tuple[Action, Card | None]:
    """Read an action from a history, where `draw` and `take` may name the card picked up."""
    if usual := _USUAL_MOVES.get(text.rstrip(", ")):
        return usual
    verb, rest = _read_verb(text)
    if verb in (Verb.DRAW, Verb.TAKE):
        return DRAW if verb is Verb.DRAW else TAKE, Card.parse(rest) if parse_cards(rest) else None
    return Action.parse(text), None


def _read_verb(text: str) -> tuple[Verb, str]:
    match = _ACTION.fullmatch(" ".join(text.lower().split()))
    if match is None:
        raise UnknownMoveError(say("move-unknown", text=excerpt(text), verbs=list(Verb)), text=text)
    return Verb(re.sub("[ _-]", "", match["verb"])), match["rest"]


_ACTION = re.compile(
    r"(?P<verb>pass|take|draw|discard|knock|big[ _-]?gin|lay[ _-]?off|done)\b(?P<rest>.*)"
)
_MELDS = re.compile(r"(?P<card>[^\[\]]*)(?P<melds>(?:\[[^\[\]]*][ ,;.]*)+)")

PASS = Action(Verb.PASS)
TAKE = Action(Verb.TAKE)
DRAW = Action(Verb.DRAW)
BIG_GIN = Action(Verb.BIG_GIN)
DONE = Action(Verb.DONE)
DISCARDS = {card: Action(Verb.DISCARD, card) for card in DECK}
KNOCKS = {card: Action(Verb.KNOCK, card) for card in DECK}
_BY_USUAL_TEXT = {
    str(action): action
    for action in (PASS, TAKE, DRAW, BIG_GIN, DONE, *DISCARDS.values(), *KNOCKS.values())
}
_USUAL_MOVES: dict[str, tuple[Action, Card | None]] = {
    **{text: (action, None) for text, action in _BY_USUAL_TEXT.items()},
    **{f"{action} {card}": (action, card) for action in (TAKE, DRAW) for card in DECK},
}


class Move(NamedTuple):
    """Something that happened in a round, up to the knock."""

    seat: int
    verb: Verb
    card: Card | None = None
    """The card passed over, taken, drawn or thrown. None where it is hidden."""

    def __str__(self) -> str:
        named = self.card is not None and self.verb is not Verb.PASS
        return f"{self.verb} {self.card}" if named else str(self.verb)
