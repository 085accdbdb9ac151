"""Sending a finished round's cards to a friend, and playing those that a friend sent."""

from dataclasses import asdict, dataclass
from typing import Literal, TypedDict

from ginrummy.app.daily.cards_link import SameCards
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Visitor
from ginrummy.app.refusals import NotFoundError
from ginrummy.app.scenes import CardName, card_names, laid_out
from ginrummy.app.storage.events import Settings, TableKind
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.lobby import Lobby, TableId
from ginrummy.engine import Engine
from ginrummy.rules.round import Round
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
        live = await self._hub.find(visitor, code)
        seat, board = await self._hub.seat_of(live, visitor), live.state.board_numbered(number)
        if seat is None or board is None or seat not in board.players or not board.round.is_over:
            raise NotFoundError(say("daily-sent-not-over"))
        same = await self._host.work.finish(
            visitor, SameCards.of(self._engine, live.state, board, seat)
        )
        return same.text()

    @call("daily.sent_cards")
    async def sent(self, visitor: Visitor, cards: str) -> CardsOffered:
        same = SameCards.read(cards)
        dealt = Round.deal(same.deck, rules=same.rules, dealer=same.dealer)
        return {
            "hand": laid_out(dealt.hands[same.place]),
            "opponent": same.opponent,
            "opponentDiffers": same.opponent_differs,
            "rules": rules_name(same.rules),
            "scores": (same.scores[same.place], same.scores[1 - same.place]),
            "target": same.rules.target,
        }

    @call("daily.play_sent_cards", "guest")
    async def play_sent(self, visitor: Visitor, cards: str) -> TableId:
        same = SameCards.read(cards)
        settings = Settings(
            *(asdict(same.rules), "duel", 2, None, same.dealer),
            kind=TableKind.SENT_CARDS,
            decks=(" ".join(card_names(same.deck)),),
            to_beat=same.points,
            place=1 if same.place else 0,
            scores=same.scores,
        )
        return await self._lobby.open_against(visitor, settings, [same.opponent])
