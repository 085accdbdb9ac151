"""Sending a finished round's cards to a friend, and playing those that a friend sent."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Literal, TypedDict

from ginrummy.app.daily.cards_link import SameCards
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Visitor
from ginrummy.app.refusals import NotFoundError
from ginrummy.app.scenes import CardName
from ginrummy.app.storage import Write
from ginrummy.app.storage.events import Settings, TableKind
from ginrummy.app.tables import decisions
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.live import LiveTable
from ginrummy.app.tables.lobby import NO_NAME, Lobby, TableId
from ginrummy.app.tables.state import HOST
from ginrummy.engine import Engine
from ginrummy.rules.wording import rules_name
from ginrummy.words import Saying, say


class CardsOffered(TypedDict):
    hand: list[CardName]
    opponent: str
    opponentDiffers: Literal["person", "version"] | None
    """If the sender played a person, or another version of this computer."""
    rules: Saying
    scores: tuple[int, int]
    """The sender's, and the opponent's."""
    target: int


@dataclass(frozen=True)
class SentCards:
    _host: Host
    _hub: Hub
    _lobby: Lobby
    _engine: Engine

    @call("daily.link_to_cards", "maybe_guest")
    async def link(self, visitor: Visitor, code: str, number: int) -> str:
        return (await self.own_round(visitor, code, number))[2].text()

    async def own_round(
        self, visitor: Visitor, code: str, number: int
    ) -> tuple[LiveTable, int, SameCards]:
        """A finished round's table, the visitor's seat there, and its cards."""
        live = await self._hub.find(visitor, code)
        seat, board = await self._hub.seat_of(live, visitor), live.state.board_numbered(number)
        if seat is None or board is None or seat not in board.players or not board.round.is_over:
            raise NotFoundError(say("daily-sent-not-over"))
        same = await self._host.work.finish(
            visitor, SameCards.of(self._engine, live.state, board, seat)
        )
        return live, seat, same

    @call("daily.sent_cards")
    async def sent(self, visitor: Visitor, cards: str) -> CardsOffered:
        same = SameCards.read(cards)
        return {
            "hand": same.hand,
            "opponent": same.opponent,
            "opponentDiffers": same.opponent_differs,
            "rules": rules_name(same.rules),
            "scores": (same.scores[same.place], same.scores[1 - same.place]),
            "target": same.rules.target,
        }

    @call("daily.play_sent_cards", "guest")
    async def play_sent(self, visitor: Visitor, cards: str) -> TableId:
        return await self.open(visitor, SameCards.read(cards))

    async def open(
        self,
        visitor: Visitor,
        same: SameCards,
        name: str = NO_NAME,
        alongside: Callable[[str], Sequence[Write]] = lambda _: (),
    ) -> TableId:
        """`alongside` is given the table's code."""
        settings = Settings(
            *(asdict(same.rules), "duel", 2, None, same.dealer),
            kind=TableKind.SENT_CARDS,
            decks=(same.spelled_deck,),
            to_beat=same.points,
            place=1 if same.place else 0,
            scores=same.scores,
        )
        seated = {await self._hub.guest_with_room(visitor): HOST}
        seatings = [
            partial(decisions.seat_person, typed_name=name, wanted=HOST),
            partial(decisions.seat_bot, seat=1, bot=same.opponent),
        ]
        return {"id": await self._lobby.open_with(settings, seatings, seated, None, alongside)}
