"""The queue in which the coach adds up each entrant's points lost, for the second prize."""

from contextlib import suppress
from functools import partial

from sqlalchemy import Connection, select

from ginrummy.app.host import Steps, Visitor
from ginrummy.app.rating.marks import marked_moves
from ginrummy.app.refusals import NotFoundError
from ginrummy.app.storage.events import Settings
from ginrummy.app.tables.state import HOST
from ginrummy.bots.registry import BOTS
from ginrummy.coach import Coach
from ginrummy.community.clubs.access import Clubhouse, Visit, find_club
from ginrummy.community.clubs.duplicates import stored
from ginrummy.community.commons import Worker
from ginrummy.store.club_schema import duplicate_entrants

_SECONDS_CLAIMED = 300
_QUEUE = Visitor(None, "marking-queue")


class DuplicateMarker(Worker):
    """An entrant is marked on finishing, so that little is left to do at the close."""

    def __init__(self, house: Clubhouse) -> None:
        self._house, self._coach = house, Coach(house.commons.app.tables.engine)

    async def do_due(self) -> None:
        while claimed := await self._house.commons.run(self._claim):
            with suppress(NotFoundError):  # The club has just gone.
                await self._mark(*claimed)

    def _claim(self, connection: Connection) -> tuple[str, int, int] | None:
        entered, now = duplicate_entrants.c, self._house.commons.now()
        due = select(entered.club_id, entered.duplicate, entered.member)
        due = due.where(entered.mark_at <= now).order_by(entered.mark_at)
        if row := connection.execute(due.limit(1)).first():
            claim = duplicate_entrants.update().filter_by(**row._asdict())
            claim = claim.where(entered.mark_at <= now).values(mark_at=now + _SECONDS_CLAIMED)
            if connection.execute(claim).rowcount:
                return row.club_id, row.duplicate, row.member
        return None

    async def _mark(self, club: str, number: int, member: int) -> None:
        commons = self._house.commons

        def read(connection: Connection) -> Steps[float]:
            visit = Visit(connection, find_club(connection, club), commons.now())
            plays, opponent = stored.actions_of(visit, number, member), stored.find(visit, number)
            return self._points_lost(stored.settings_of(visit, number), plays, opponent.opponent)

        lost = await commons.app.host.work.finish(_QUEUE, await commons.run(read))
        keep = partial(stored.amend, number=number, member=member, points_lost=lost, mark_at=None)
        await self._house.tend(club, keep)

    def _points_lost(self, settings: Settings, plays: list[list[str]], level: str) -> Steps[float]:
        lost = 0.0
        for deal, actions in enumerate(plays):
            played = stored.round_played(settings, deal, actions)
            moves = yield from marked_moves(self._coach, played, HOST, BOTS[level].style)
            lost += sum(move.lost for move in moves)
        return round(lost, 1)
