"""The list of those whom a player has played, with the record against each."""

from dataclasses import asdict, dataclass
from functools import lru_cache, partial
from typing import Any, TypedDict

from sqlalchemy import Connection, Row, Select, bindparam, case, exists, func, select

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.storage.events import Days, read_settings
from ginrummy.app.tables.announcements import Announcement, Listener
from ginrummy.app.tables.results import summary
from ginrummy.community.commons import Commons
from ginrummy.community.people.bars import is_barred
from ginrummy.community.people.blocking import Blocked, blocked_by
from ginrummy.community.people.waiting import DAYS_TO_ANSWER, Waiting, waiting_with
from ginrummy.rules.options import PRESETS, Rules
from ginrummy.store.community_schema import blocks, tallies
from ginrummy.store.schema import members, players, tables
from ginrummy.store.tallies import TALLY_FIGURES, tally_rows

MOST_LISTED = 100
_FIGURES = [prefix + name for prefix in ("", "other_") for name in TALLY_FIGURES]
_LENGTH = {"target", "single_round"}


class Figures(TypedDict):
    """Games won, and then the points and the kinds of the rounds won."""

    won: int
    points: int
    gins: int
    knocks: int
    undercuts: int


class LastGame(TypedDict):
    preset: str
    changes: dict[str, bool | int | str]
    isSlow: bool
    clock: int | None
    days: Days


class Acquaintance(TypedDict):
    code: str
    """With `seat`, where they sat in the last game."""
    seat: int
    name: str
    playedAt: float
    record: tuple[Figures, Figures] | None
    """The player's, and theirs. None for somebody who has only been a partner."""
    lastGame: LastGame
    challenge: Waiting | None


class People(TypedDict):
    people: list[Acquaintance]
    """Latest first."""
    blocked: list[Blocked]
    isBarred: bool
    daysToAnswer: int


@dataclass(frozen=True)
class Records(Listener):
    _commons: Commons

    @call("people.list", "maybe_guest")
    async def people(self, visitor: Visitor) -> People:
        return await self._commons.run(partial(_people, guest=visitor.guest or ""))

    def before_storing(self, news: Announcement) -> None:
        table, entry = news.after, news.entry
        has_begun = table.has_dealt and not news.before.has_dealt
        is_due = table.seating.people > 1 and (news.is_notable or has_begun)
        if is_due and (rows := tally_rows(entry.table_id, table, entry.summary or summary(table))):
            entry.alongside.append(partial(_keep, code=entry.table_id, rows=rows))


_FORGET, _ADD = tallies.delete().filter_by(table_id=bindparam("code")), tallies.insert()
"""Made once, as every round's end runs them."""


def _keep(connection: Connection, code: str, rows: list[dict[str, Any]]) -> None:
    connection.execute(_FORGET, {"code": code})
    connection.execute(_ADD, rows)


def _people(connection: Connection, guest: str) -> People:
    waiting = waiting_with(connection, guest)
    return {
        "people": [
            _acquaintance(row, waiting.get(row.guest_id))
            for row in connection.execute(_latest_and_totals(guest))
        ],
        "blocked": blocked_by(connection, guest),
        "isBarred": is_barred(connection, guest),
        "daysToAnswer": DAYS_TO_ANSWER,
    }


def _latest_and_totals(guest: str) -> Select[Any]:
    """A game against the computer costs one look in an index. A restored one has no tally."""
    own, other, tally = members.alias(), members.alias(), tallies.c
    person, latest_first = other.c.guest_id, (tally.played_at.desc(), tally.table_id)
    games = (
        select(
            *(person, other.c.table_id, other.c.seat, tally.played_at, tally.days),
            func.row_number().over(partition_by=person, order_by=latest_first).label("place"),
            func.sum(case((tally.are_partners, 0), else_=1))
            .over(partition_by=person)
            .label("opposed"),
            *(func.sum(tally[name]).over(partition_by=person).label(name) for name in _FIGURES),
        )
        .join_from(own, tallies, (tally.table_id == own.c.table_id) & (tally.seat == own.c.seat))
        .join(other, (other.c.table_id == tally.table_id) & (other.c.seat == tally.other_seat))
        .where(own.c.guest_id == guest)
        .subquery()
    )
    is_blocked = exists().where(blocks.c.guest_id == guest, blocks.c.blocked == games.c.guest_id)
    return (
        select(games, players.c.name, tables.c.settings, tables.c.is_slow)
        .join_from(games, tables, tables.c.id == games.c.table_id)
        .join(players, (players.c.table_id == games.c.table_id) & (players.c.seat == games.c.seat))
        .where(games.c.place == 1, ~is_blocked)
        .order_by(games.c.played_at.desc(), games.c.table_id, games.c.seat)
        .limit(MOST_LISTED)
    )


def _acquaintance(row: Row[Any], challenge: Waiting | None) -> Acquaintance:
    settings = read_settings(row.settings)
    preset, changes = _nearest_preset(Rules(**settings.rules))
    return {
        "code": row.table_id,
        "seat": row.seat,
        "name": row.name,
        "playedAt": row.played_at,
        "record": (_figures(row, ""), _figures(row, "other_")) if row.opposed else None,
        "lastGame": {
            "preset": preset,
            "changes": changes,
            "isSlow": row.is_slow,
            "clock": settings.clock,
            "days": row.days,
        },
        "challenge": challenge,
    }


def _figures(row: Row[Any], prefix: str) -> Figures:
    won, points, gins, knocks, undercuts = (getattr(row, prefix + name) for name in TALLY_FIGURES)
    return Figures(won=won, points=points, gins=gins, knocks=knocks, undercuts=undercuts)


@lru_cache(maxsize=256)
def _nearest_preset(rules: Rules) -> tuple[str, dict[str, bool | int | str]]:
    """And what differs from it. A table keeps its rules, and not how they were chosen."""
    played = asdict(rules).items()
    changes = {name: dict(sorted(played - asdict(each).items())) for name, each in PRESETS.items()}
    return min(changes.items(), key=lambda each: len(each[1].keys() - _LENGTH))
