"""What the others may do about somebody who is not playing."""

from collections.abc import Collection

from ginrummy.app.refusals import ForbiddenError, RefusalError
from ginrummy.app.storage.events import Closed, Event, SeatChanged, Slowed
from ginrummy.app.tables.messages import SeatMessage
from ginrummy.app.tables.state import Table
from ginrummy.words import say

IDLE_SECONDS = 120
"""After keeping the others waiting so long, even somebody who is connected counts as gone."""
AWAY_SECONDS = 30
"""A stranger who is not connected has so long to come back."""
TOURNAMENT_IDLE_SECONDS, TOURNAMENT_AWAY_SECONDS = 300, 120
"""Members get longer. The first is also how late they may be."""
MOVES_MISSED = 2
"""A whole turn."""


def about_absentee(
    table: Table, now: float, asker: int, message: SeatMessage, present: Collection[int]
) -> list[Event]:
    seat = message.seat
    if not 0 <= seat < len(table.seats) or not table.seats[seat].is_person:
        raise RefusalError(say("lobby-no-person"))
    if message.type == "stand_in":
        if seat == asker:
            raise ForbiddenError(say("lobby-is-here"))
        return _stand_in(table, now, seat, present)
    if message.type == "call_off":
        return take_over(table, now, seat)
    if table.is_over or table.seats[seat].resigned:
        return []
    is_late_too = not table.has_dealt and asker in table.waited_for
    if seat == asker or is_late_too or not _may_forfeit(table, now, seat, present):
        raise ForbiddenError(say("lobby-still-has-time"))
    if not table.has_dealt:
        return [Closed(now, seat, has_lapsed=True)]
    if message.type == "play_on" and not table.slow:
        return [] if table.seats[seat].forfeited else [SeatChanged(now, seat, {"forfeited": True})]
    return [SeatChanged(now, seat, {"forfeited": True, "resigned": True})]


def has_lapsed(table: Table, now: float, seat: int, present: Collection[int]) -> bool:
    """Whether a stranger was ready long ago and has gone, so that dealing would only beat them."""
    if not table.settings.strangers or table.slow or table.has_dealt or table.is_over:
        return False
    is_last = table.waited_for == {seat} and 1 - seat not in present
    return is_last and _seconds_waited(table, now, seat) >= AWAY_SECONDS


def seconds_to_return(table: Table) -> int:
    return TOURNAMENT_AWAY_SECONDS if table.is_in_tournament else AWAY_SECONDS


def take_over(table: Table, now: float, seat: int) -> list[Event]:
    """The seat is its person's again, and no longer the computer's."""
    return [SeatChanged(now, seat, {"stood_in": False})] if table.seats[seat].stood_in else []


def slow_down(table: Table, now: float) -> list[Event]:
    if table.slow or table.is_over:
        return []
    if table.is_solo or table.settings.strangers:
        raise ForbiddenError(say("lobby-stays-live"))
    returned = (each for seat in range(len(table.seats)) for each in take_over(table, now, seat))
    return [*returned, Slowed(now, None)]


def _stand_in(table: Table, now: float, seat: int, present: Collection[int]) -> list[Event]:
    if table.slow or table.settings.strangers:
        raise ForbiddenError(say("lobby-no-computer-here"))
    if table.seats[seat].learning:
        raise ForbiddenError(say("lobby-is-learning", name=table.seats[seat].name))
    patience = min(table.clock or IDLE_SECONDS, IDLE_SECONDS)
    if seat in present and _seconds_waited(table, now, seat) < patience:
        raise ForbiddenError(say("lobby-is-here"))
    return [] if table.seats[seat].stood_in else [SeatChanged(now, seat, {"stood_in": True})]


def _may_forfeit(table: Table, now: float, seat: int, present: Collection[int]) -> bool:
    """Here `present` must include those who left less than `seconds_to_return` ago."""
    if table.slow:
        return table.slow.has_run_out(seat)
    if table.is_in_tournament:
        is_gone = seat not in present and table.has_dealt
        patience = TOURNAMENT_AWAY_SECONDS if is_gone else TOURNAMENT_IDLE_SECONDS
        return _seconds_waited(table, now, seat) >= patience
    if not (table.settings.strangers and table.has_dealt):
        return False
    patience, missed = (IDLE_SECONDS, MOVES_MISSED) if seat in present else (AWAY_SECONDS, 1)
    sitter = table.seats[seat]
    has_left = sitter.missed >= missed or _seconds_waited(table, now, seat) >= patience
    return has_left or sitter.forfeited


def _seconds_waited(table: Table, now: float, seat: int) -> float:
    since = table.waited_for_since(seat)
    return 0 if since is None else now - since
