"""A finished round's cards as a short text, for a link that lets a friend play the same seat."""

import base64
import json
import zlib
from dataclasses import dataclass, replace
from itertools import pairwise
from math import factorial
from typing import Any, Literal

from ginrummy.app.host import Steps
from ginrummy.app.refusals import RefusalError
from ginrummy.app.scenes import CardName, card_names, laid_out
from ginrummy.app.tables.state import STAND_IN, Board, Table
from ginrummy.bots.player import thinking
from ginrummy.bots.registry import BOT_NAMES, bot_for
from ginrummy.cards import DECK, Card
from ginrummy.coach.positions import states_of
from ginrummy.engine import Engine
from ginrummy.rules.options import Rules
from ginrummy.rules.round import Round
from ginrummy.rules.view import Phase, points_to
from ginrummy.validation import read_as
from ginrummy.words import say

COMPUTER_VERSION = 2
"""Raise it whenever any bot's play changes. A test says when."""
_EARLIER_COMPUTER = 0
_VERSION = 2
_FACTS: dict[int, Any] = {
    1: tuple[int, str, str, int],
    2: tuple[int, str, str, int, int, tuple[int, int], int, bool],
}
"""By version: `SameCards`'s fields after the deck."""
_DECK_BYTES, _CHECK_BYTES = 29, 4
_LONGEST = 1500
_MOST_POINTS = 10_000
_DAMAGED = say("daily-sent-damaged")


@dataclass(frozen=True)
class SameCards:
    """All that a bot's moves depend on, so that the same moves get the same replies."""

    deck: tuple[Card, ...]
    dealer: int
    rules: Rules
    opponent: str
    points: int
    """What the sender made of them."""
    place: int = 0
    """The sender's seat in the round."""
    scores: tuple[int, int] = (0, 0)
    computer: int | None = None
    """Its version, which the first links did not give."""
    was_person: bool = False

    @staticmethod
    def of(engine: Engine, table: Table, board: Board, seat: int) -> Steps["SameCards"]:
        played, place = board.round, board.players.index(seat)
        level = table.seats[board.players[1 - place]].bot
        bot, computer, was_person = bot_for(engine, level or STAND_IN), COMPUTER_VERSION, not level
        is_own = []
        for (now, after), origin in zip(pairwise(states_of(played)), board.origins, strict=True):
            if now.turn == place:
                is_own.append(origin.by == "person")
            elif origin.by == "person":
                was_person = True
            elif not was_person and now.phase is not Phase.LAY_OFF:
                # The round may be older than this computer, and no log says which one played.
                today = now.apply((yield from thinking(bot, now.view(now.turn))))
                if today.actions != after.actions:
                    computer = _EARLIER_COMPUTER
            yield
        if is_own.count(False) >= max(is_own.count(True), 1):
            raise RefusalError(say("daily-sent-not-yours"))
        assert played.result is not None
        dealt = played.deck or (), played.dealer, played.rules, level or STAND_IN
        points = points_to(played.result, place)
        return SameCards(*dealt, points, place, played.scores, computer, was_person)

    @property
    def hand(self) -> list[CardName]:
        """As it was dealt to the sender."""
        dealt = Round.deal(self.deck, rules=self.rules, dealer=self.dealer)
        return laid_out(dealt.hands[self.place])

    @property
    def spelled_deck(self) -> str:
        """As a table's settings have it."""
        return " ".join(card_names(self.deck))

    @property
    def opponent_differs(self) -> Literal["person", "version"] | None:
        if self.was_person:
            return "person"
        return None if self.computer in (None, COMPUTER_VERSION) else "version"

    def text(self) -> str:
        """In Base32, which survives a change of case and has nothing for a message to mangle."""
        left, order = list(DECK), 0
        for card in self.deck:
            order = order * len(left) + left.index(card)
            left.remove(card)
        facts = [self.dealer, str(self.rules), self.opponent, self.points, self.place]
        facts += [self.scores, self.computer, self.was_person]
        data = bytes([_VERSION]) + order.to_bytes(_DECK_BYTES)
        data += json.dumps(facts, separators=(",", ":")).encode()
        return base64.b32encode(data + _check(data)).decode().rstrip("=").lower()

    @staticmethod
    def read(text: str) -> "SameCards":
        letters = "".join(filter(str.isalnum, text[:_LONGEST]))
        try:
            signed = base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
        except ValueError:
            raise RefusalError(_DAMAGED) from None
        data = signed[:-_CHECK_BYTES]
        if not data or signed[-_CHECK_BYTES:] != _check(data):
            raise RefusalError(_DAMAGED)
        try:
            return _unpacked(data)
        except (ValueError, LookupError):
            # The check holds, so nothing was lost on the way.
            raise RefusalError(say("daily-sent-newer")) from None


def _unpacked(data: bytes) -> SameCards:
    order, left = int.from_bytes(data[1 : 1 + _DECK_BYTES]), list(DECK)
    dealer, rules, *rest = read_as(_FACTS[data[0]], json.loads(data[1 + _DECK_BYTES :]), "")
    deck = []
    while left:
        place, order = divmod(order, factorial(len(left) - 1))
        deck.append(left.pop(place))
    found = SameCards(tuple(deck), dealer, Rules.of(rules), *rest)
    if not {dealer, found.place} <= {0, 1} or found.opponent not in BOT_NAMES:
        raise ValueError
    if not all(0 <= score < found.rules.target for score in found.scores):
        raise ValueError
    return replace(found, points=max(min(found.points, _MOST_POINTS), -_MOST_POINTS))


def _check(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECK_BYTES)
