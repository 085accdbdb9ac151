"""An entrant's one attempt: opening its table, who may play there, and keeping what they make."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection, exists, select

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.refusals import MOST_NAME_LENGTH, NotFoundError, RefusalError
from ginrummy.app.storage.events import Settings
from ginrummy.app.tables.announcements import Announcement, Listener
from ginrummy.app.tables.decisions import seat_bot, seat_person
from ginrummy.app.tables.live import LiveTable
from ginrummy.app.tables.lobby import TableId
from ginrummy.app.tables.state import HOST
from ginrummy.community.clubs.access import Club, Clubhouse, Number, Visit, find_club, take_turn
from ginrummy.community.clubs.duplicates import stored
from ginrummy.community.clubs.duplicates.closing import close_finished, unveiling
from ginrummy.community.clubs.duplicates.computer import computer_digest
from ginrummy.community.clubs.duplicates.stored import Entrant
from ginrummy.errors import GinRummyError
from ginrummy.rules.view import points_to
from ginrummy.store.club_schema import duplicate_entrants, duplicate_plays
from ginrummy.store.schema import members
from ginrummy.words import say


class _BegunError(RefusalError):
    """Another tab or device has just opened the table."""


def own_attempt(visit: Visit, number: int) -> Entrant | None:
    """A merge can give the caller a second entrant's table. Then it is the one that is further."""
    entered, me = duplicate_entrants.c, visit.me
    sits = exists().where(members.c.table_id == entered.table_id, members.c.guest_id == me.guest)
    return max(
        stored.entrants(visit, number, (entered.member == me.number) | sits),
        key=lambda each: (len(each.points), each.has_begun, each.member == me.number),
        default=None,
    )


def is_held_by_another(visit: Visit, attempt: Entrant) -> bool:
    place = visit.club.members[attempt.member]
    return place.gone is not None or place.guest not in (None, visit.me.guest)


@dataclass(frozen=True)
class Attempts(Listener):
    _house: Clubhouse

    @call("duplicates.play", "maybe_guest")
    async def play(self, visitor: Visitor, club: str, duplicate: Number) -> TableId:
        """Begin, or go on from wherever the entrant was, on whichever device."""

        def look(visit: Visit) -> tuple[str | None, str, str, Settings]:
            code, opponent = _playable(visit, duplicate), stored.find(visit, duplicate).opponent
            return code, visit.me.name, opponent, stored.settings_of(visit, duplicate)

        app, guest = self._house.commons.app, visitor.guest or ""
        code, name, opponent, settings = await self._house.read(visitor, club, look)
        if code is None:
            seatings = [
                partial(seat_person, typed_name=name[:MOST_NAME_LENGTH], wanted=HOST),
                partial(seat_bot, seat=1 - HOST, bot=opponent),
            ]
            seated = {await app.tables.guest_with_room(visitor): HOST}
            begin = partial(self._begin, club, duplicate, guest)
            try:
                code = await app.lobby.open_with(
                    settings, seatings, seated, None, lambda code: [partial(begin, code)]
                )
            except _BegunError:
                return await self.play(visitor, club, duplicate)
        elif guest not in await app.host.storage.members(code):
            table = await app.tables.find_even_secret(visitor, code)
            reseat = partial(self._reseat, club, duplicate, guest, code)
            # Shielded, or hanging up in mid-commit would leave the table behind its own log.
            await asyncio.shield(app.tables.hand_over(table, guest, reseat))
        return {"id": code}

    async def check_entrant(self, guest: str, table: LiveTable) -> None:
        """Before a table is shown, and before each deal."""
        club, number = table.state.settings.club or "", table.state.settings.tournament or 0

        def is_orphan(connection: Connection) -> bool:
            try:
                found = find_club(connection, club)
            except NotFoundError:
                return True
            visit = self._visit(connection, found, guest)
            attempt = own_attempt(visit, number)
            if not attempt or attempt.table_id != table.id or is_held_by_another(visit, attempt):
                raise NotFoundError(say("duplicate-one-attempt"))
            return False

        if await self._house.commons.run(is_orphan):
            # The club has gone, so nobody else will play these cards, and no closing will come.
            await asyncio.shield(table.change(unveiling))

    def before_storing(self, news: Announcement) -> None:
        if news.after.is_secret and (news.has_round_ended or news.has_game_ended):
            news.entry.alongside.append(partial(self._keep, news))

    def after_storing(self, news: Announcement) -> None:
        if news.after.is_secret and news.has_game_ended:
            self._house.commons.app.tables.spawn(self._tell_of_finish(news.after.settings))

    def _visit(self, connection: Connection, club: Club, guest: str) -> Visit:
        if (me := club.by_guest.get(guest)) is None:
            raise NotFoundError(say("club-not-yours"))
        return Visit(connection, club, self._house.commons.now(), me.number)

    def _begin(self, club: str, number: int, guest: str, code: str, connection: Connection) -> None:
        visit = self._visit(connection, take_turn(connection, club), guest)
        if _playable(visit, number):
            raise _BegunError(say("duplicate-one-attempt"))
        stored.amend(visit, number, visit.me.number, table_id=code, has_begun=True)

    def _reseat(
        self, club: str, number: int, guest: str, code: str, connection: Connection
    ) -> None:
        if _playable(self._visit(connection, take_turn(connection, club), guest), number) != code:
            raise RefusalError(say("duplicate-one-attempt"))
        seat = members.update().filter_by(table_id=code)
        connection.execute(seat.values(guest_id=guest, game=None))

    def _keep(self, news: Announcement, connection: Connection) -> None:
        table, code = news.after, news.entry.table_id
        row = connection.execute(select(duplicate_entrants).filter_by(table_id=code)).first()
        if row is None:
            return
        visit = Visit(connection, take_turn(connection, row.club_id), news.entry.at)
        duplicate = stored.find(visit, row.duplicate)
        if not duplicate.is_open(visit.now):
            return
        amend = partial(stored.amend, visit, row.duplicate, row.member)
        deal, played = len(row.points), table.board_numbered(len(row.points))
        if played and (result := played.round.result):
            play = {"member": row.member, "deal": deal}
            connection.execute(
                duplicate_plays.insert().values(**stored.key_of(visit, row.duplicate), **play),
                {"actions": list(map(str, played.round.actions))},
            )
            computer = computer_digest(self._house.commons.app.tables.engine, duplicate.opponent)
            amend(
                points=[*row.points, points_to(result, HOST)],
                met_other_computer=row.met_other_computer or computer != duplicate.computer,
            )
        if table.is_over:
            has_points = news.has_round_ended or row.points
            amend(has_stopped=True, mark_at=visit.now if has_points else None)
            close_finished(visit)

    async def _tell_of_finish(self, settings: Settings) -> None:
        commons, number = self._house.commons, settings.tournament or 0

        def concerned(connection: Connection) -> list[str]:
            visit = Visit(connection, find_club(connection, settings.club or ""), commons.now())
            visit.concerned.update(visit.club.organisers)
            if stored.find(visit, number).closed_at is not None:
                visit.concerned.update(each.member for each in stored.entrants(visit, number))
            return visit.guests_concerned

        with suppress(GinRummyError):  # Pages also look now and then.
            commons.news.tell(await commons.run(concerned))


def _playable(visit: Visit, number: int) -> str | None:
    """The caller's table, or None if they have yet to begin."""
    if not stored.find(visit, number).is_open(visit.now) or visit.club.closed_at is not None:
        raise RefusalError(say("duplicate-is-closed"))
    if (attempt := own_attempt(visit, number)) is None:
        raise RefusalError(say("duplicate-not-entered"))
    if attempt.has_finished or is_held_by_another(visit, attempt):
        raise RefusalError(say("duplicate-one-attempt"))
    return attempt.table_id
