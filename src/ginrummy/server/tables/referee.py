"""Decides what a request does to a table. It knows nothing of sockets or of the database."""

import secrets
import time
from collections.abc import Collection, Sequence
from dataclasses import asdict
from itertools import count

from ginrummy.bots.registry import BOT_NAMES
from ginrummy.cards import quote
from ginrummy.errors import OutOfTurnError, WrongPhaseError
from ginrummy.rules.actions import Action
from ginrummy.rules.options import Rules
from ginrummy.server.refusals import ForbiddenError, RefusalError
from ginrummy.server.scene import Json
from ginrummy.server.tables import messages as said
from ginrummy.server.tables.events import Event, event
from ginrummy.server.tables.state import LOG_VERSION, Board, Seat, Table

HOST = 0
IDLE_SECONDS = 120
"""After keeping the others waiting so long, even a connected person may get a stand-in."""


class StaleMoveError(RefusalError):
    """The move was meant for a position that has since changed."""


def new_settings(rules: Rules, format_name: str, players: int, clock: int | None) -> Json:
    return {
        "version": LOG_VERSION,
        # Every option is spelled out, so that a stored game does not depend on a preset.
        "rules": asdict(rules),
        "format": format_name,
        "players": players,
        "clock": clock,
        "dealer": secrets.randbelow(2),
    }


def decide(
    table: Table, seat: int | None, message: said.Message, present: Collection[int]
) -> list[Event]:
    """The events that a message causes. None, if it repeats something already done."""
    if isinstance(message, said.Sit):
        return [] if seat is not None else [seat_person(table, message.name, message.seat)]
    if seat is None:
        raise ForbiddenError("You are watching this table, so you can't play at it.")
    match message:
        case said.Move() | said.OnBoard():
            return _on_board(table, seat, message)
        case said.Ready():
            wanted = [deal.number for deal in table.sealed if seat in table.awaited(deal)]
            is_current = wanted and max(wanted) == message.deal
            return [event("ready", seat=seat, seed=message.seed)] if is_current else []
        case said.SeatBot():
            return [seat_bot(table, message.seat, message.level)]
        case said.AboutSeat(type="unseat"):
            return [_unseat(table, seat, message.seat)]
        case said.Plain(type="back"):
            return welcome_back(table, seat)
        case said.AboutSeat():
            return _stand_in(table, message.seat, present)
        case said.AllowHelp():
            return [event("seat", seat=seat, now={"allows_help": message.allow})]
        case said.Say():
            return [event("say", seat=seat, phrase=said.PHRASES[message.phrase])]
        case said.Plain(type="resign") if not table.is_over:
            return [event("seat", seat=seat, now={"resigned": True})]
    return []


def seat_person(table: Table, name: str, wanted: int | None) -> Event:
    seat = _free_seat(table, wanted)
    return event("seat", seat=seat, now={"name": _distinct(table, said.clean_name(name))})


def seat_bot(table: Table, seat: int, level: str) -> Event:
    if level not in BOT_NAMES:
        raise RefusalError(f"There is no {quote(level)} level. Try: {', '.join(BOT_NAMES)}.")
    now = {"name": _distinct(table, level.capitalize()), "bot": level}
    return event("seat", seat=_free_seat(table, seat), now=now)


def welcome_back(table: Table, seat: int) -> list[Event]:
    """Somebody who returns takes over from their stand-in."""
    away = table.seats[seat].stood_in
    return [event("seat", seat=seat, now={"stood_in": False})] if away else []


def move_event(seat: int, actions: Sequence[Action | str]) -> Event:
    return event("move", seat=seat, actions=list(map(str, actions)))


def can_undo(table: Table, board: Board, seat: int | None) -> bool:
    """Anyone may pick a lay-off up again. Other moves go back only against the computer."""
    if table.is_over or board.round.is_over or all(step.seat != seat for step in board.steps):
        return False
    return table.is_solo or (bool(board.round.lay_offs) and board.on_turn == seat)


def _on_board(table: Table, seat: int, message: said.Move | said.OnBoard) -> list[Event]:
    board = table.board_of(seat)
    if board is None:
        raise OutOfTurnError("You have no cards just now.")
    action = Action.parse(message.action) if isinstance(message, said.Move) else None
    if message.ply != board.ply:
        if (message.ply, seat, str(action)) in (step[:3] for step in board.steps):
            return []
        if message.type == "defend" and board.round.is_over:
            return []
        raise StaleMoveError("The table had changed, so that move was not played. Look again.")
    if table.is_over or table.seats[seat].resigned:
        raise WrongPhaseError("This game is over.")
    if action:
        return [move_event(seat, [action])]
    if message.type == "undo":
        if not can_undo(table, board, seat):
            raise ForbiddenError("There is no move that you can take back.")
        return [event("undo", seat=seat)]
    defence = board.round.best_defence()
    if not defence:
        raise WrongPhaseError("There is nothing to lay off until your opponent knocks.")
    return [move_event(seat, defence)]


def _stand_in(table: Table, seat: int, present: Collection[int]) -> list[Event]:
    if not 0 <= seat < len(table.seats) or not table.seats[seat].is_person:
        raise RefusalError("No person sits there.")
    since, patience = table.waited_for_since(seat), min(table.clock or IDLE_SECONDS, IDLE_SECONDS)
    is_idle = since is not None and time.time() - since >= patience
    if seat in present and not is_idle:
        raise ForbiddenError("They are here, so they can play for themselves.")
    return [event("seat", seat=seat, now={"stood_in": True})]


def _unseat(table: Table, asker: int, seat: int) -> Event:
    if table.is_full or not HOST < seat < len(table.seats):
        raise RefusalError("Only a guest's seat can be freed, and only before the game begins.")
    if asker not in (HOST, seat) and table.seats[seat].is_person:
        raise ForbiddenError("Only the host can free somebody else's seat.")
    return event("seat", seat=seat, now=asdict(Seat()))


def _free_seat(table: Table, wanted: int | None) -> int:
    free = [number for number, seat in enumerate(table.seats) if not seat.name]
    if not free or table.is_over:
        raise RefusalError("Every seat is taken, but you are welcome to watch.")
    if wanted is not None and wanted not in free:
        raise RefusalError("That seat is not free. Choose another.")
    return free[0] if wanted is None else wanted


def _distinct(table: Table, name: str) -> str:
    taken = {seat.name.casefold() for seat in table.seats}
    options = (name if n == 1 else f"{name} {n}" for n in count(1))
    return next(option for option in options if option.casefold() not in taken)
