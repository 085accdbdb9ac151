"""Which players must be told that a game has ended for them, and why it did."""

from typing import Literal, NamedTuple, TypeAlias

from ginrummy.app.storage import events
from ginrummy.app.tables.announcements import Announcement
from ginrummy.app.tables.state import Table
from ginrummy.community.inbox.turns import Turns

EndingCause: TypeAlias = Literal[
    "played_out", "resigned", "timed_out", "left", "declined", "closed", "lapsed", "ruled"
]


class Ending(NamedTuple):
    seat: int
    cause: EndingCause
    by_seat: int | None = None
    """Whoever resigned, ran out of time, left, declined or closed it."""


def endings_in(news: Announcement) -> list[Ending]:
    """Nobody is told of what they did themselves."""
    before, after = news.before, news.after
    playing = [n for n, seat in enumerate(before.seats) if seat.is_person and not seat.is_out]
    gone = [n for n in playing if after.seats[n].is_out]
    lateness: EndingCause = "timed_out" if after.slow else "left"
    put_out = [Ending(n, lateness, n) for n in gone if after.seats[n].forfeited]
    staying = [n for n in playing if n not in gone and after.seats[n].is_person]
    if after.is_in_tournament and news.has_game_ended and (after.is_closed or after.is_forfeited):
        # A pairing that was changed before anybody came to it goes without a word.
        is_unused = not (before.has_dealt or any(map(_has_lapsed, news.entry.events)))
        return [] if is_unused else [Ending(n, "ruled") for n in playing]
    # Of two, the one who stays has taken the win by their own choice.
    if not news.has_game_ended or after.is_forfeited:
        return put_out
    if after.is_closed:
        closings = [event for event in news.entry.events if isinstance(event, events.Closed)]
        lapsed = [Ending(each.seat, "lapsed") for each in closings if each.has_lapsed]
        closers = [each.seat for each in closings]
        return lapsed + _called_off(before, next(iter(closers + gone), None), staying)
    if gone and after.is_abandoned:
        cause = lateness if put_out else "resigned"
        return put_out + [Ending(n, cause, gone[0]) for n in staying]
    return put_out + [Ending(n, "played_out") for n in staying]


def _has_lapsed(event: events.Event) -> bool:
    return isinstance(event, events.Closed) and event.has_lapsed


def _called_off(table: Table, closer: int | None, seats: list[int]) -> list[Ending]:
    """A challenge that was never accepted goes without a word."""
    asked = Turns.of(table).yet_to_accept()
    cause: EndingCause = "declined" if closer in asked else "closed"
    return [Ending(n, cause, closer) for n in seats if n != closer and n not in asked]
