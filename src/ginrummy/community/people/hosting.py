"""What a host can do from the command line: find a player, rename them, bar them, and undo each."""

import re
import time
from dataclasses import dataclass
from typing import TypedDict

from sqlalchemy import Connection, Engine, func, select, union

from ginrummy.app.host import is_table_id
from ginrummy.app.refusals import MOST_NAME_LENGTH, NotFoundError, RefusalError
from ginrummy.app.tables.lobby import NO_NAME
from ginrummy.app.tables.state import name_shown
from ginrummy.community.people import waiting
from ginrummy.community.people.bars import is_barred
from ginrummy.community.people.renaming import name_everywhere, restore_names
from ginrummy.names import clean_name
from ginrummy.store.community_schema import bars, renames, seeks
from ginrummy.store.database import transaction
from ginrummy.store.schema import IS_MEMBERS_SEAT, members, players, tables, upsert_into

MOST_FOUND, GAMES_SHOWN = 20, 5
_OWN_SEATS = members.join(tables).join(players, IS_MEMBERS_SEAT)


class Game(TypedDict):
    table: str
    played_at: float
    finished: bool
    others: list[str]


class Player(TypedDict):
    id: str
    name: str
    renamed_from: str | None
    barred: bool
    games: list[Game]
    """The latest few."""


@dataclass(frozen=True)
# Not for players: only the host sees these refusals.
class Hosting:
    _database: Engine

    def find(self, text: str | None) -> tuple[list[Player], int]:
        """By id, table code or part of a name, and how many match. With None, those ruled on."""
        with transaction(self._database) as connection:
            if text is None:
                ruled_on = union(select(bars), select(renames.c.guest_id))
                found = sorted(connection.scalars(ruled_on))
                return [_player(connection, guest) for guest in found], len(found)
            found = _matching(connection, clean_name(text))
            return [_player(connection, guest) for guest in found[:MOST_FOUND]], len(found)

    def rename(self, guest: str, typed: str) -> Player:
        """It is safe to stop, and to run again."""
        if not 0 < len(name := clean_name(typed)) <= MOST_NAME_LENGTH:
            raise RefusalError(f"A name must have 1 to {MOST_NAME_LENGTH} characters.")
        was = self._show(guest)
        with transaction(self._database) as connection:
            given = connection.scalar(select(renames.c.names_given).filter_by(guest_id=guest))
            now = {"name": name, "names_given": sorted({*(given or ()), name})}
            insert = upsert_into(connection, renames)
            insert = insert.values(guest_id=guest, own_name=was["name"], **now)
            connection.execute(insert.on_conflict_do_update(index_elements=["guest_id"], set_=now))
        name_everywhere(self._database, guest, time.time(), name)
        return self._show(guest)

    def unrename(self, guest: str) -> Player:
        if self._show(guest)["renamed_from"] is None:
            raise RefusalError("That player has not been renamed.")
        with transaction(self._database) as connection:
            was = connection.execute(select(renames).filter_by(guest_id=guest)).one()
        restore_names(self._database, guest, time.time(), was.own_name, was.names_given)
        # Last, so that a run which is stopped can be made again.
        with transaction(self._database) as connection:
            connection.execute(renames.delete().filter_by(guest_id=guest))
            return _player(connection, guest)

    def set_barred(self, guest: str, *, barred: bool) -> Player:
        if not (self._show(guest)["barred"] or barred):
            raise RefusalError("That player is not barred.")
        with transaction(self._database) as connection:
            waiting.take_turn(connection)
            connection.execute(bars.delete().filter_by(guest_id=guest))
            if barred:
                connection.execute(bars.insert().values(guest_id=guest))
                # The server's next look closes the search's table.
                connection.execute(
                    seeks.update().filter_by(guest_id=guest).values(is_waiting=False)
                )
            waiting.reconsider(connection, guest)
            return _player(connection, guest)

    def _show(self, guest: str) -> Player:
        with transaction(self._database) as connection:
            if not _is_known(connection, guest):
                raise NotFoundError(
                    "No player has that id. `ginrummy players find NAME` shows each player's."
                )
            return _player(connection, guest)


def _is_known(connection: Connection, guest: str) -> bool:
    own = (select(each.c.guest_id).filter_by(guest_id=guest) for each in (members, bars, renames))
    return guest.isascii() and connection.scalar(union(*own)) is not None


def _matching(connection: Connection, text: str) -> list[str]:
    if not text:
        raise RefusalError("Give a name, or a table's code.")  # Not for players: for the host.
    if _is_known(connection, text):
        return [text]
    code = re.sub(r"[\s-]", "", text).upper()
    seated = select(members.c.guest_id).filter_by(table_id=code).order_by(members.c.seat)
    found = list(connection.scalars(seated)) if is_table_id(code) else []
    # Compared here, as SQLite knows the case of English letters only.
    named = select(members.c.guest_id, players.c.name).select_from(_OWN_SEATS)
    named = named.group_by(members.c.guest_id, players.c.name)
    rows = [
        *connection.execute(named.order_by(func.max(tables.c.updated_at).desc())),
        *connection.execute(select(renames.c.guest_id, renames.c.own_name)),
    ]
    wanted = text.casefold()
    found += [guest for guest, name in rows if name.casefold() == wanted]
    found += [guest for guest, name in rows if wanted in name.casefold()]
    return list(dict.fromkeys(found))


def _player(connection: Connection, guest: str) -> Player:
    own = select(tables.c.id, tables.c.updated_at, tables.c.finished, members.c.seat)
    own = own.select_from(_OWN_SEATS).where(members.c.guest_id == guest)
    own = own.order_by(tables.c.updated_at.desc(), tables.c.id)
    named = own.with_only_columns(players.c.name).where(players.c.name != NO_NAME).limit(1)
    renamed = connection.execute(select(renames).filter_by(guest_id=guest)).first()
    return {
        "id": guest,
        "name": renamed.name if renamed else connection.scalar(named) or NO_NAME,
        "renamed_from": renamed.own_name if renamed else None,
        "barred": is_barred(connection, guest),
        "games": [
            {
                "table": code,
                "played_at": at,
                "finished": finished,
                "others": _others(connection, code, seat),
            }
            for code, at, finished, seat in connection.execute(own.limit(GAMES_SHOWN)).all()
        ],
    }


def _others(connection: Connection, code: str, seat: int) -> list[str]:
    others = select(players.c.name, players.c.bot).filter_by(table_id=code)
    rows = connection.execute(others.where(players.c.seat != seat).order_by(players.c.seat))
    return [name_shown(name, bot) for name, bot in rows if name]
