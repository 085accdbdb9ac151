"""What becomes of a game when its round's time is up. Nothing hangs, and stalling does not pay."""

from collections.abc import Sequence
from typing import NamedTuple

from ginrummy.app.storage.events import Closed, Event, Sealed, SeatChanged
from ginrummy.app.tables.replay import replayed
from ginrummy.app.tables.state import HOST, Table
from ginrummy.community.clubs.online.stored import ClubTable, Ruling
from ginrummy.community.clubs.tournaments.state import Tournament

GRACE_SECONDS = 300
"""For a live game's round in play."""
STALLING_SHARE = 0.75
"""Of the time that such a round has taken."""
STALLING_SECONDS = 24 * 3600
"""Over one turn of a slow game, or half the time that there was, if that is less."""
_USUAL_MINUTES = 30


class Verdict(NamedTuple):
    ruling: Ruling
    loser: int = HOST

    def events(self, now: float) -> list[Event]:
        if self.ruling in ("no_show", "void"):
            return [Closed(now, HOST, has_lapsed=self.ruling == "no_show")]
        return [SeatChanged(now, self.loser, {"forfeited": True, "resigned": True})]


def time_is_up_at(tournament: Tournament, row: ClubTable) -> float | None:
    """A game that an organiser allows after the round's end has a round's time of its own."""
    ends_at = tournament.draws[-1].ends_at
    if ends_at is None or row.opened_at < ends_at:
        return ends_at
    return row.opened_at + 60 * (tournament.plan.minutes or _USUAL_MINUTES)


def verdict_on(table: Table, log: Sequence[Event], ends_at: float, now: float) -> Verdict | None:
    """After `ends_at`. None while the game may go on."""
    if not table.has_dealt:
        return Verdict("no_show")
    leader = _leader(table)
    if not table.slow:
        deals = (*table.sealed, *(board.deal for board in table.current))
        if leader is not None and any(deal.sealed_at >= ends_at for deal in deals):
            return Verdict("ahead", 1 - leader)
        if now < ends_at + GRACE_SECONDS:
            return None
    taken = _seconds_taken(table, log, now)
    if leader is None:
        return Verdict("tie", max((0, 1), key=lambda seat: (taken[seat], seat in table.waited_for)))
    if table.slow:
        wait, allowed = table.slow.waits.get(leader), (ends_at - log[0].at) / 2
        has_stalled = wait is not None and now - wait.since >= min(STALLING_SECONDS, allowed)
    else:
        has_stalled = taken[leader] > STALLING_SHARE * sum(taken)
    return Verdict("stalled", leader) if has_stalled else Verdict("ahead", 1 - leader)


def _leader(table: Table) -> int | None:
    """In Hollywood, games won come first."""
    sheet = table.schedule.scoreboard().sheet
    games = [column.winner for column in sheet.columns]
    first, second = ((games.count(seat), sheet.scores[seat]) for seat in (0, 1))
    return None if first == second else int(second > first)


def _seconds_taken(table: Table, log: Sequence[Event], now: float) -> list[float]:
    """How long each seat has kept the table waiting, since the last round ended."""
    then, taken = Table.empty(table.settings), [0.0, 0.0]
    for event, until in zip(log, [*(each.at for each in log[1:]), now], strict=True):
        then = replayed(then, [event])
        if isinstance(event, Sealed):
            taken = [0.0, 0.0]
        for seat in then.waited_for:
            taken[seat] += until - event.at
    return taken
