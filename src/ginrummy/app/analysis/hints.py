"""The coach at a table: a hint, the aids, and the tutor's word on a move before it is made."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypedDict

from ginrummy import coach
from ginrummy.app.analysis.judgements import ActionText, Judged, Picture, judged, picture
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Answer, Host, Steps, Visitor
from ginrummy.app.refusals import ForbiddenError, StaleMoveError
from ginrummy.app.scenes import CardName, card_names
from ginrummy.app.storage import events
from ginrummy.app.storage.events import Help, TableKind
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.state import Board, Table
from ginrummy.coach import Depth, Place, advice
from ginrummy.coach.slices import in_slices
from ginrummy.coach.study import Study
from ginrummy.engine import Style
from ginrummy.errors import OutOfTurnError
from ginrummy.rules.round import Round, View
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.words import Saying, say


class Hint(TypedDict):
    text: tuple[Saying, ...]
    action: str


@dataclass(frozen=True)
class _Seat:
    view: View
    table: Table
    board: Board

    @property
    def opponent(self) -> Style:
        """It goes over earlier rounds, so ask only where there is time to think."""
        return self.table.styles_at(self.board)[self._other]

    @property
    def bot(self) -> str | None:
        return self.table.seats[self.board.players[self._other]].bot

    @property
    def _other(self) -> int:
        return 1 - (self.view.seat or 0)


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
        def hurried(seat: _Seat) -> Hint:
            glance = _hint(self._coach.study(seat.view, seat.opponent, depth=Depth.GLANCE))
            return {**glance, "text": (*glance["text"], say("advice-hurried"))}

        def think(seat: _Seat) -> Awaitable[Hint]:
            steps = self._asking(seat, _hint)
            return self._host.work.finish_unless_busy(visitor, steps, lambda: hurried(seat))

        return await self._help(visitor, code, ply, "hint", think)

    @call("analysis.aids", "maybe_guest")
    async def aids(self, visitor: Visitor, code: str, ply: int) -> Aids:
        def think(seat: _Seat) -> Awaitable[Aids]:
            return self._host.work.run(
                visitor, lambda: _aids(self._coach.aids(seat.view, seat.opponent, seat.bot))
            )

        return await self._help(visitor, code, ply, "aids", think)

    @call("analysis.tutor", "maybe_guest")
    async def tutor(self, visitor: Visitor, code: str, ply: int, action: ActionText) -> Judged:
        return await self._ask(visitor, code, ply, lambda study: judged(study, action))

    @call("analysis.table_picture", "maybe_guest")
    async def picture(self, visitor: Visitor, code: str, ply: int, action: ActionText) -> Picture:
        return await self._ask(visitor, code, ply, lambda study: picture(study, action))

    async def _ask(
        self, visitor: Visitor, code: str, ply: int, question: Callable[[Study], Answer]
    ) -> Answer:
        def think(seat: _Seat) -> Awaitable[Answer]:
            return self._host.work.finish(visitor, self._asking(seat, question), can_wait=False)

        return await self._help(visitor, code, ply, "tutor", think)

    def _asking(self, seat: _Seat, question: Callable[[Study], Answer]) -> Steps[Answer]:
        study = self._coach.study(seat.view, seat.opponent)
        return (yield from in_slices(lambda: question(study)))

    async def _help(
        self,
        visitor: Visitor,
        code: str,
        ply: int,
        kind: Help,
        think: Callable[[_Seat], Awaitable[Answer]],
    ) -> Answer:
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

        def note(state: Table, now: float) -> list[events.Event]:
            own = state.board_of(seat)
            is_news = own and not own.round.is_over and (seat, kind) not in own.help_shown
            return [events.Helped(now, seat, kind)] if is_news and not state.is_log_full else []

        found = await think(_Seat(view, table, board))
        # Shielded, or hanging up in mid-commit would leave the table behind its own log.
        await asyncio.shield(live.change(note))
        return found


def _moment(board: Board, ply: int) -> Round | None:
    """The browser shows a bot's moves slowly, so it may ask about a moment that has passed."""
    passed = (step.round_before(board.round) for step in board.steps if step.ply == ply)
    return board.round if ply == board.ply else next(passed, None)


def _hint(study: Study) -> Hint:
    hint = advice.hint(study)
    return {"text": hint.said, "action": str(hint.action)}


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
