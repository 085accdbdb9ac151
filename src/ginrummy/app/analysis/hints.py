"""The coach at a table: a hint, the aids, and the tutor's word on a move before it is made."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypedDict

from ginrummy import coach
from ginrummy.app.analysis.judgements import ActionText, Judged, judged
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Answer, Host, Visitor
from ginrummy.app.refusals import ForbiddenError, StaleMoveError
from ginrummy.app.scenes import CardName, card_names
from ginrummy.app.storage import events
from ginrummy.app.storage.events import Help, TableKind
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.state import Board, Table
from ginrummy.coach import Place
from ginrummy.engine import Style
from ginrummy.errors import OutOfTurnError
from ginrummy.rules.round import Round, View
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.words import Saying, say


class Hint(TypedDict):
    text: tuple[Saying, ...]
    action: str


class Aids(TypedDict):
    outs: list[CardName]
    deadOuts: list[CardName]
    outsAfter: dict[CardName, tuple[list[CardName], list[CardName]]]
    """With eleven cards, the live and the dead outs that each discard would leave."""
    risks: dict[CardName, float]
    cards: dict[CardName, tuple[Place, float]]


@dataclass(frozen=True)
class Hints:
    _host: Host
    _hub: Hub
    _coach: coach.Coach

    @call("analysis.hint", "maybe_guest")
    async def hint(self, visitor: Visitor, code: str, ply: int) -> Hint:
        def best(view: View, opponent: Style, _bot: str | None) -> Hint:
            hint = self._coach.hint(view, opponent)
            return {"text": hint.said, "action": str(hint.action)}

        return await self._help(visitor, code, ply, "hint", best)

    @call("analysis.aids", "maybe_guest")
    async def aids(self, visitor: Visitor, code: str, ply: int) -> Aids:
        return await self._help(
            visitor, code, ply, "aids", lambda *at: _aids(self._coach.aids(*at))
        )

    @call("analysis.tutor", "maybe_guest")
    async def tutor(self, visitor: Visitor, code: str, ply: int, action: ActionText) -> Judged:
        def verdict(view: View, opponent: Style, _bot: str | None) -> Judged:
            return judged(self._coach.judge(view, action, opponent))

        return await self._help(visitor, code, ply, "tutor", verdict)

    async def _help(
        self,
        visitor: Visitor,
        code: str,
        ply: int,
        kind: Help,
        think: Callable[[View, Style, str | None], Answer],
    ) -> Answer:
        """`think` is given the seat's view, and the opponent's style and bot."""
        live = await self._hub.find(visitor, code, ply)
        seat, table = await self._hub.seat_of(live, visitor), live.state
        if table.settings.kind is TableKind.DAILY:
            raise ForbiddenError(say("asking-daily-deal"))
        if seat is None or not table.allows_help:
            raise ForbiddenError(say("asking-not-agreed"))
        board = table.board_of(seat)
        moment = _moment(board, ply) if board else None
        if board is None or moment is None:
            raise StaleMoveError(say("asking-table-changed"))
        if (place := table.place_of(seat, board)) is None:
            raise ForbiddenError(say("asking-resigned"))
        view = moment.view(place)
        if kind != "aids" and not view.legal_actions:
            raise OutOfTurnError(say("asking-not-your-turn"))

        def answer() -> Answer:
            bot = table.seats[board.players[1 - place]].bot
            return think(view, table.styles_at(board)[1 - place], bot)

        def note(state: Table, now: float) -> list[events.Event]:
            own = state.board_of(seat)
            is_news = own and not own.round.is_over and (seat, kind) not in own.help_shown
            return [events.Helped(now, seat, kind)] if is_news and not state.is_log_full else []

        found = await self._host.work.run(visitor, answer)
        # Shielded, or hanging up in mid-commit would leave the table behind its own log.
        await asyncio.shield(live.change(note))
        return found


def _moment(board: Board, ply: int) -> Round | None:
    """The browser shows a bot's moves slowly, so it may ask about a moment that has passed."""
    passed = (step.round_before(board.round) for step in board.steps if step.ply == ply)
    return board.round if ply == board.ply else next(passed, None)


def _aids(found: coach.Aids) -> Aids:
    return {
        "outs": card_names(found.outs),
        "deadOuts": card_names(found.dead_outs),
        "outsAfter": {
            str(risk.card): (card_names(risk.outs), card_names(risk.dead_outs))
            for risk in found.risks
            if len(found.risks) > HAND_SIZE
        },
        "risks": {str(risk.card): round(risk.melds, 3) for risk in found.risks},
        "cards": {str(each.card): (each.place, round(each.chance, 3)) for each in found.cards},
    }
