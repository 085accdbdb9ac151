"""Deciding what a message does to a table."""

import re
from collections.abc import Collection, Iterable
from itertools import count

from ginrummy.app.refusals import MOST_NAME_LENGTH, ForbiddenError, RefusalError, StaleMoveError
from ginrummy.app.storage import events
from ginrummy.app.storage.events import Event, SeatChanged, SeatChanges
from ginrummy.app.tables.absence import about_absentee, has_lapsed, slow_down, take_over
from ginrummy.app.tables.messages import (
    AllowHelpMessage,
    BoardMessage,
    Message,
    MoveMessage,
    PlainMessage,
    ReadyMessage,
    SeatBotMessage,
    SeatMessage,
    SitMessage,
)
from ginrummy.app.tables.phrases import AS_STORED
from ginrummy.app.tables.state import HOST, STAND_IN, Board, Table
from ginrummy.bots.characters import name_of
from ginrummy.bots.registry import BOT_NAMES
from ginrummy.cards import quote
from ginrummy.errors import OutOfTurnError, WrongPhaseError
from ginrummy.names import clean_name
from ginrummy.rules.actions import Action
from ginrummy.words import say

_NOBODY = SeatChanges(
    name="", bot=None, stood_in=False, resigned=False, allows_help=False, learning=False
)
_AMONG_FRIENDS = ("sit", "seat_bot", "unseat", "learn", "allow_help")
_NOT_IN_TOURNAMENTS = ("close", "slow", "stand_in", "play_on")
_SEED = re.compile("[0-9a-f]{16,64}")


def decide(
    table: Table, now: float, seat: int | None, message: Message, present: Collection[int]
) -> list[Event]:
    """The events that a message causes. None, if it repeats something already done."""
    if table.is_log_full and message.type != "resign":
        raise RefusalError(say("lobby-log-full"))
    if table.settings.strangers and message.type in _AMONG_FRIENDS:
        raise ForbiddenError(say("lobby-strangers-only"))
    if table.is_in_tournament and message.type in (*_AMONG_FRIENDS, *_NOT_IN_TOURNAMENTS):
        raise ForbiddenError(say("lobby-not-in-tournament"))
    if isinstance(message, SitMessage):
        return (
            []
            if seat is not None
            else [seat_person(table, now, message.name, message.seat, learning=message.learning)]
        )
    seat = seated(seat)
    if table.seats[seat].is_out and not table.is_over and message.type != "resign":
        raise ForbiddenError(say("lobby-resigned"))
    match message:
        case MoveMessage() | BoardMessage():
            return _on_board(table, now, seat, message)
        case ReadyMessage() if has_lapsed(table, now, seat, present):
            return [events.Closed(now, 1 - seat)]
        case ReadyMessage():
            return _ready(table, now, seat, message)
        case SeatBotMessage():
            # Otherwise computers alone might be left waiting for a learner.
            return [seat_bot(table, now, message.seat, message.level), *_learnt(table, now, seat)]
        case SeatMessage(type="unseat"):
            return _unseat(table, now, seat, message.seat)
        case SeatMessage():
            return about_absentee(table, now, seat, message, present)
        case PlainMessage(type="slow"):
            return slow_down(table, now)
        case AllowHelpMessage() if message.allow != table.seats[seat].allows_help:
            return [SeatChanged(now, seat, {"allows_help": message.allow})]
        case PlainMessage(type="learn"):
            return _learn(table, now, seat)
        case PlainMessage(type="back"):
            return [*take_over(table, now, seat), *_learnt(table, now, seat)]
        case PlainMessage(type="resign") if table.seats[seat].learning and seat != HOST:
            return [] if table.is_over else give_up_seat(table, now, seat)
        case PlainMessage(type="resign") if not table.is_over:
            return _resign(table, now, seat)
        case PlainMessage(type="close") if not table.is_closed:
            if not can_close(table, seat):
                raise ForbiddenError(say("lobby-close-host-only"))
            return [events.Closed(now, seat)]
    return []


def seated(seat: int | None) -> int:
    if seat is None:
        raise ForbiddenError(say("lobby-watching"))
    return seat


def seat_person(
    table: Table, now: float, typed_name: str, wanted: int | None, *, learning: bool = False
) -> Event:
    seat, name = _free_seat(table, wanted), checked_name(typed_name)
    if not name:
        raise RefusalError(say("lobby-name-missing"))
    sitter = SeatChanges(name=_distinct(table, name))
    return SeatChanged(now, seat, sitter | {"learning": True} if learning else sitter)


def checked_name(typed: str) -> str:
    """It may be empty."""
    if len(name := clean_name(typed)) > MOST_NAME_LENGTH:
        raise RefusalError(say("lobby-name-too-long", most=MOST_NAME_LENGTH))
    return name


def seat_bot(table: Table, now: float, seat: int, bot: str) -> Event:
    if bot not in BOT_NAMES:
        raise RefusalError(say("lobby-no-such-computer", asked=quote(bot), known=list(BOT_NAMES)))
    return SeatChanged(now, _free_seat(table, seat), _bot(table, bot))


def give_up_seat(table: Table, now: float, seat: int) -> list[Event]:
    """Free a seat whose holder is gone for good or, once the game is on, give it to a bot."""
    return [SeatChanged(now, seat, _NOBODY | _bot(table, STAND_IN) if table.is_full else _NOBODY)]


def leave_phrase(table: Table, now: float, seat: int, phrase: int) -> list[Event]:
    is_kept = table.slow and seat not in table.slow.have_spoken and not table.is_log_full
    return [events.Said(now, seat, AS_STORED[phrase])] if is_kept else []


def restart_clock(table: Table, now: float) -> list[Event]:
    """For the first to come back to a table whose clock ran out while nobody was there."""
    has_run_out = any((table.clock_runs_out(board) or now) < now for board in table.current)
    return [events.ClockRestarted(now)] if has_run_out and table.is_in_play else []


def can_undo(table: Table, board: Board, seat: int | None) -> bool:
    """Anyone may pick a lay-off up again. Other moves go back only against the computer."""
    is_laying_off = bool(board.round.lay_offs) and board.on_turn == seat
    if not (is_laying_off or (table.is_solo and table.allows_help)):
        return False
    may = not (table.is_over or board.round.is_over or table.place_of(seat, board) is None)
    return may and any(step.seat == seat for step in board.steps)


def can_close(table: Table, seat: int | None) -> bool:
    """Where players did not choose their seats, any of them may call the game off."""
    if seat is None or table.seats[seat].resigned or table.is_over or table.is_in_tournament:
        return False
    settings = table.settings
    is_shared = settings.follows or settings.strangers or settings.challenger is not None
    may = seat == HOST or is_shared or not table.seats[HOST].name
    return bool(may) and not table.has_dealt


def _on_board(
    table: Table, now: float, seat: int, message: MoveMessage | BoardMessage
) -> list[Event]:
    board = table.board_of(seat)
    if board is None:
        raise OutOfTurnError(say("lobby-no-cards"))
    action = Action.parse(message.action) if isinstance(message, MoveMessage) else None
    if message.ply != board.ply:
        if (message.ply, seat, str(action)) in (step[:3] for step in board.steps):
            return []
        if message.type == "defend" and board.round.is_over:
            return []
        raise StaleMoveError(say("lobby-stale-move"))
    if table.is_over:
        raise WrongPhaseError(say("lobby-game-over"))
    if message.type == "undo":
        if not can_undo(table, board, seat):
            raise ForbiddenError(say("lobby-nothing-to-take-back"))
        return [events.Undone(now, seat)]
    actions = (action,) if action else board.round.best_defence()
    if not actions:
        raise WrongPhaseError(say("lobby-nothing-to-lay-off"))
    return [events.Moved(now, seat, list(map(str, actions)), "person")]


def _ready(table: Table, now: float, seat: int, message: ReadyMessage) -> list[Event]:
    if not _SEED.fullmatch(message.seed):
        raise RefusalError(say("lobby-bad-seed"))
    wanted = [deal.number for deal in table.sealed if seat in table.awaited(deal)]
    pledged = table.unanswered(seat)
    if message.deal not in (*wanted, *pledged) or message.deal < max(wanted, default=0):
        return []
    # The seed answers only fingerprints that its sender had seen: those up to the deal named.
    ready: list[Event] = [events.Readied(now, seat, message.seed)] if wanted else []
    if message.deal in pledged:
        ready.append(events.Answered(now, seat, message.seed, message.deal))
    return ready


def _resign(table: Table, now: float, seat: int) -> list[Event]:
    if table.seats[seat].is_out:
        return []
    if seat == table.settings.challenger and len(table.seats) == 2 and not table.has_dealt:
        return [events.Closed(now, seat)]  # The other has agreed to no game, and so wins none.
    # Somebody who played on after the other had left has won already, and only stops.
    gone = (n for n, each in enumerate(table.seats) if each.forfeited and not each.resigned)
    return [SeatChanged(now, next(gone, seat), {"resigned": True})]


def _learn(table: Table, now: float, seat: int) -> list[Event]:
    if table.is_over:
        raise WrongPhaseError(say("lobby-game-over"))
    if table.is_full:
        raise RefusalError(say("lobby-too-late-to-learn"))
    return [] if table.seats[seat].learning else [SeatChanged(now, seat, {"learning": True})]


def _learnt(table: Table, now: float, seat: int) -> list[Event]:
    """A table that was closed meanwhile must not become full."""
    is_awaited = table.seats[seat].learning and not table.is_over
    return [SeatChanged(now, seat, {"learning": False})] if is_awaited else []


def _unseat(table: Table, now: float, asker: int, seat: int) -> list[Event]:
    is_kept = 0 <= seat < len(table.seats) and table.seats[seat].learning
    # In a rematch, a learner may have any seat, and the others have no host to turn to.
    if is_kept and seat != asker and can_close(table, asker):
        return give_up_seat(table, now, seat)
    if table.is_full or not HOST < seat < len(table.seats):
        raise RefusalError(say("lobby-free-too-late"))
    if asker not in (HOST, seat) and table.seats[seat].is_person:
        raise ForbiddenError(say("lobby-free-host-only"))
    return give_up_seat(table, now, seat) if table.seats[seat].name else []


def _free_seat(table: Table, wanted: int | None) -> int:
    free = [number for number, seat in enumerate(table.seats) if not seat.name]
    if not free or table.is_over:
        raise RefusalError(say("lobby-seats-taken"))
    if wanted is not None and wanted not in free:
        raise RefusalError(say("lobby-seat-taken"))
    return free[0] if wanted is None else wanted


def _bot(table: Table, bot: str) -> SeatChanges:
    return {"name": _distinct(table, name_of(bot)), "bot": bot}


def _distinct(table: Table, name: str) -> str:
    return distinct_name(name, (seat.name for seat in table.seats))


def distinct_name(name: str, others: Iterable[str]) -> str:
    taken = {other.casefold() for other in others}
    options = (name if n == 1 else f"{name} {n}" for n in count(1))
    return next(option for option in options if option.casefold() not in taken)
