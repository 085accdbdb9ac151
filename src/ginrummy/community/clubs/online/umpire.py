"""Keeps an online tournament's tables in step with its log. Doing so twice does no harm."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import partial
from random import Random
from typing import ClassVar

from sqlalchemy import Connection, select

from ginrummy.app.host import Visitor
from ginrummy.app.refusals import RefusalError, StorageError
from ginrummy.app.storage import PlyTakenError, Write
from ginrummy.app.storage.events import Closed, Event, SeatChanged, Settings
from ginrummy.app.tables.decisions import seat_person
from ginrummy.app.tables.live import LiveTable
from ginrummy.app.tables.lobby import Pace
from ginrummy.app.tables.state import Table
from ginrummy.community.clubs.access import Clubhouse, Visit, take_turn
from ginrummy.community.clubs.online import stored
from ginrummy.community.clubs.online.going_on import go_on, without_the_unable
from ginrummy.community.clubs.online.seating import sitter_of
from ginrummy.community.clubs.online.stored import ClubTable
from ginrummy.community.clubs.online.time_limit import (
    GRACE_SECONDS,
    Verdict,
    time_is_up_at,
    verdict_on,
)
from ginrummy.community.clubs.tournaments import stored as logs
from ginrummy.community.clubs.tournaments.log import MINUTES_A_DAY
from ginrummy.community.clubs.tournaments.state import Fixture, Tournament
from ginrummy.community.commons import Worker
from ginrummy.community.people.seats import Sitter
from ginrummy.store.club_schema import tournaments
from ginrummy.store.schema import members

_SECONDS_CLAIMED = 60
_AT_ONCE = 20
_SLOW_LIMIT: Pace = {"days": 3}
_HOST = Visitor(None)


@dataclass
class _Duties:
    """What is to be done at the tables, and when to look again if nothing happens before."""

    jobs: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    due_at: float | None = None
    claimed_until: float = 0

    def look_again(self, at: float) -> None:
        self.due_at = min(at, self.due_at or at)


@dataclass(frozen=True)
class Umpire(Worker):
    _house: Clubhouse
    seconds_between_looks: ClassVar[float] = 2

    async def attend(self, club: str, tournament: int) -> None:
        """Called after each change that a member makes to an online tournament."""
        # The change has left it due, so what fails here is tried again.
        with suppress(StorageError, RefusalError):
            await asyncio.shield(self._attend(club, tournament))

    async def do_due(self) -> None:
        commons, due_at = self._house.commons, tournaments.c.due_at
        due = select(tournaments.c.club_id, tournaments.c.tournament).order_by(due_at)
        due = due.where(due_at <= commons.now()).limit(_AT_ONCE)
        for club, number in await commons.run(lambda connection: connection.execute(due).all()):
            try:
                await self._attend(club, number)
            except Exception:
                # One that is damaged must not hold up the others.
                later = commons.now() + _SECONDS_CLAIMED
                await self._house.tend(club, partial(stored.set_due, tournament=number, at=later))
                logging.getLogger(__name__).exception("A tournament could not be attended to")

    async def _attend(self, club: str, number: int) -> None:
        duties = await self._house.tend(club, partial(self._look, number=number))
        if not duties.jobs:
            return
        # Together, so that they share a commit.
        for failure in await asyncio.gather(
            *(job() for job in duties.jobs), return_exceptions=True
        ):
            if failure:
                raise failure
        done = partial(
            stored.set_due, tournament=number, at=duties.due_at, if_still=duties.claimed_until
        )
        await self._house.tend(club, done)

    def _look(self, visit: Visit, number: int) -> _Duties:
        chance = Random(self._house.commons.app.host.chance.game_id())
        tournament, duties, wanted = logs.load(visit, number), _Duties(), {}
        rows = stored.in_play(visit, number)
        if tournament.plan.isOnline:
            tournament = without_the_unable(visit, tournament, {row.game or "" for row in rows})
            tournament, duties.due_at = go_on(visit, tournament, chance)
            if not tournament.is_over:
                wanted = {each.id: each for each in tournament.latest if not each.is_settled}
        seats = select(members.c.table_id, members.c.guest_id)
        seats = seats.where(members.c.table_id.in_([row.table_id for row in rows]))
        seated = set(map(tuple, visit.connection.execute(seats)))
        for row in rows:
            if wanted.pop(row.game or "", None) is None:
                duties.jobs.append(partial(self._void, row.table_id))
                continue
            for seat, member in enumerate(row.players):
                guest = visit.club.members[member].guest
                if member not in tournament.present:
                    duties.jobs.append(partial(self._give_up, row.table_id, seat))
                elif guest and (row.table_id, guest) not in seated:
                    duties.jobs.append(partial(self._reseat, row.table_id, seat, guest))
            if (ends_at := time_is_up_at(tournament, row)) is not None:
                self._keep_time(visit, row, ends_at, duties)
        for fixture in wanted.values():
            players = (visit.club.members[member] for member in fixture.players)
            sitters = [sitter_of(visit.connection, each) for each in players]
            duties.jobs.append(partial(self._open, visit.club.id, tournament, fixture, sitters))
        duties.claimed_until = visit.now + _SECONDS_CLAIMED
        stored.set_due(visit, number, duties.claimed_until if duties.jobs else duties.due_at)
        return duties

    def _keep_time(self, visit: Visit, row: ClubTable, ends_at: float, duties: _Duties) -> None:
        if visit.now < ends_at:
            duties.look_again(ends_at)
            return
        stored.change(visit.connection, row.table_id, is_in_overtime=True)
        duties.jobs.append(partial(self._call_time, row.table_id, ends_at))
        duties.look_again(ends_at + GRACE_SECONDS)

    async def _open(
        self, club: str, tournament: Tournament, fixture: Fixture, sitters: list[Sitter]
    ) -> None:
        commons, plan = self._house.commons, tournament.plan
        dealer, rules = commons.app.host.chance.first_dealer(), tournament.planned.rules.in_full
        settings = Settings(
            asdict(rules), "duel", 2, None, dealer, club=club, tournament=tournament.number
        )
        # A turn's limit that outlasts the round would only mislead.
        has_limit = (plan.minutes or 0) > (_SLOW_LIMIT["days"] or 0) * MINUTES_A_DAY
        pace: Pace = _SLOW_LIMIT if has_limit else {"days": None}

        def counting(code: str) -> list[Write]:
            def add(connection: Connection) -> None:
                visit = Visit(connection, take_turn(connection, club), commons.now())
                first, second = fixture.players
                about = tournament.number, tournament.lines, fixture.id
                stored.add(connection, ClubTable(code, club, first, second, visit.now, *about))
                # The pairing may have changed meanwhile.
                stored.set_due(visit, tournament.number, visit.now)

            return [add]

        with suppress(PlyTakenError):  # Another process has opened it.
            await commons.app.lobby.open_with(
                settings,
                [partial(seat_person, typed_name=s.name, wanted=n) for n, s in enumerate(sitters)],
                {sitters[seat].guest: seat for seat in (dealer, 1 - dealer)},
                pace if plan.is_slow else None,
                counting,
            )

    async def _reseat(self, code: str, seat: int, guest: str) -> None:
        """For a member who has been let back in. The seat is their place in the club's."""

        def sit_again(table: Table, now: float) -> list[Event]:
            return [SeatChanged(now, seat, {"name": table.seats[seat].name})]

        await (await self._house.commons.app.tables.find(_HOST, code)).change(sit_again, guest)

    async def _call_time(self, code: str, ends_at: float) -> None:
        commons = self._house.commons
        live = await commons.app.tables.find(_HOST, code)
        # A move that comes meanwhile may change the verdict.
        while not (table := live.state).is_over:
            log = await commons.app.host.storage.log(code, 0, table.ply)
            verdict = await asyncio.to_thread(verdict_on, table, log, ends_at, commons.now())
            if verdict is None or await _end(live, verdict, table.ply):
                return

    async def _give_up(self, code: str, seat: int) -> None:
        def give_up(table: Table, now: float) -> list[Event]:
            if table.is_over:
                return []
            return [
                SeatChanged(now, seat, {"resigned": True}) if table.has_dealt else Closed(now, seat)
            ]

        await (await self._house.commons.app.tables.find(_HOST, code)).change(give_up)

    async def _void(self, code: str) -> None:
        await _end(await self._house.commons.app.tables.find(_HOST, code), Verdict("void"))


async def _end(live: LiveTable, verdict: Verdict, at_ply: int | None = None) -> bool:
    def end(table: Table, now: float) -> list[Event]:
        return verdict.events(now) if not table.is_over and at_ply in (None, table.ply) else []

    def note(connection: Connection) -> None:
        # The club's lock comes first everywhere, or PostgreSQL could deadlock.
        take_turn(connection, live.state.settings.club or "")
        stored.change(connection, live.id, ruling=verdict.ruling)

    return await live.change(end, alongside=[note])
