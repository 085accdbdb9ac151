"""Home's list, and what a player can do from it."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from math import inf
from typing import Any, TypedDict, get_args

from sqlalchemy import Connection, Row

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor, is_table_id
from ginrummy.app.refusals import MOST_OPEN_TABLES, ForbiddenError, NotFoundError, StorageError
from ginrummy.app.storage import events
from ginrummy.app.tables.lobby import OpenTable, Pace, open_table
from ginrummy.app.tables.replay import DAMAGE
from ginrummy.app.tables.state import Table, name_shown
from ginrummy.community.commons import Commons
from ginrummy.community.inbox.endings import EndingCause
from ginrummy.community.inbox.reading import UNSEEN, Stored, read_inbox
from ginrummy.community.inbox.turns import GameState, Outlook, Turns
from ginrummy.community.notifications import outbox
from ginrummy.store.community_schema import unseen_endings
from ginrummy.words import say

MOST_GAMES_LISTED = 4 * MOST_OPEN_TABLES
"""Challenges and linked devices can leave a player with more than they may open."""
_ORDER = {state: n for n, state in enumerate(get_args(GameState))}


class InboxGame(OpenTable):
    state: GameState
    about: list[str]
    """The names of the others whom the state is about."""
    slow: Pace | None
    secondsLeft: float | None
    """Of the player's own limit."""


class InboxEnding(TypedDict):
    id: str
    others: list[str]
    bots: list[str | None]
    """For each of `others`."""
    format: str
    cause: EndingCause
    by: str | None
    """Who brought it about, unless that is the player."""
    won: bool | None
    winners: list[str]
    """But for the player."""
    scores: tuple[int, int]
    isRematch: bool
    endedAt: float


class InboxList(TypedDict):
    player: str | None
    """It says nothing of them, but changes when the browser becomes somebody else."""
    games: list[InboxGame]
    endings: list[InboxEnding]
    """Latest first."""
    expectsNews: bool
    hasClub: bool


@dataclass(frozen=True)
class Inbox:
    _commons: Commons

    @call("inbox.list", "maybe_guest")
    async def listing(self, visitor: Visitor, visible: bool = False) -> InboxList:
        """A page that is `visible` shows the news, so no notification of it need follow."""
        if (guest := visitor.guest) is None:
            return {
                "player": None,
                "games": [],
                "endings": [],
                "expectsNews": False,
                "hasClub": False,
            }
        # First, or news that came after the reading would be neither shown nor sent.
        if visible:
            # With no room to write, the list must still be read.
            with suppress(StorageError):
                await self._commons.run(lambda connection: outbox.withdraw(connection, guest))
        tables = await self._unfinished(visitor, guest)
        shared = [each["id"] for each in tables if None in each["bots"] or not each["scores"]]
        stored = await self._commons.run(lambda connection: read_inbox(connection, guest, shared))
        games = [await self._game(visitor, table, stored) for table in tables]
        return {
            "player": sha256(f"inbox {guest}".encode()).hexdigest()[:8],
            "games": sorted(games, key=_urgency),
            "endings": [_ending(each, stored.sitters[each.table_id]) for each in stored.endings],
            "expectsNews": stored.has_company or stored.has_club,
            "hasClub": stored.has_club,
        }

    @call("inbox.seen", "maybe_guest")
    async def seen(self, visitor: Visitor, code: str) -> None:
        """Take a game's end off the list, on every device."""
        if not is_table_id(code):
            raise NotFoundError(say("lobby-no-such-table"))

        def forget(connection: Connection) -> bool:
            unseen = UNSEEN.where(unseen_endings.c.table_id == code)
            if found := connection.execute(unseen, {"guest": visitor.guest}).first():
                connection.execute(
                    unseen_endings.delete().filter_by(table_id=code, seat=found.seat)
                )
            return found is not None

        if await self._commons.run(forget):
            self._commons.news.tell([visitor.guest or ""])

    @call("inbox.decline", "maybe_guest")
    async def decline(self, visitor: Visitor, code: str) -> None:
        """Say no to a challenge or a rematch. One that has been withdrawn is left as it is."""
        hub = self._commons.app.tables
        live = await hub.find(visitor, code)
        seat = await hub.seat_of(live, visitor)

        def closing(table: Table, now: float) -> list[events.Event]:
            if seat is not None and table.is_closed:
                return []
            if seat is None or seat not in Turns.of(table).yet_to_accept():
                raise ForbiddenError(say("inbox-nothing-to-decline"))
            return [events.Closed(now, seat)]

        # Shielded, or hanging up in mid-commit would leave the table behind its own log.
        await asyncio.shield(live.change(closing))

    async def _unfinished(self, visitor: Visitor, guest: str) -> list[OpenTable]:
        app = self._commons.app
        tables = {each["id"]: each for each in await app.lobby.open_tables(visitor)}
        if len(tables) >= MOST_OPEN_TABLES:
            for older in await app.host.storage.open_tables(guest, MOST_GAMES_LISTED):
                tables.setdefault(older.id, open_table(older, has_other_copy=False))
        return list(tables.values())

    async def _game(self, visitor: Visitor, table: OpenTable, stored: Stored) -> InboxGame:
        place, sitters = stored.places.get(table["id"]), stored.sitters.get(table["id"], [])
        turns, outlook = Turns(), Outlook("computer")
        if place and any(_is_company(each) for each in sitters if each.seat != place.seat):
            turns = place.turns or await self._live_turns(visitor, table["id"])
            outlook = turns.seen_from(place.seat)
        limit = outlook.runs_out_at
        return {
            **table,
            "state": outlook.state,
            "about": [sitters[seat].name for seat in outlook.seats],
            "slow": {"days": turns.days} if place and place.is_slow else None,
            "secondsLeft": None if limit is None else max(limit - self._commons.now(), 0),
        }

    async def _live_turns(self, visitor: Visitor, code: str) -> Turns:
        try:
            return Turns.of((await self._commons.app.tables.find(visitor, code)).state)
        except StorageError:
            raise
        except (NotFoundError, *DAMAGE):  # One such table must not hide the rest.
            return Turns()


def _is_company(sitter: Row[Any]) -> bool:
    """A person who still plays, or a seat that one may take."""
    return sitter.bot is None and not sitter.resigned


def _urgency(game: InboxGame) -> tuple[int, float]:
    """Ties stay as they are, the latest first."""
    left = game["secondsLeft"]
    return _ORDER[game["state"]], inf if left is None else left


def _ending(ending: Row[Any], sitters: Sequence[Row[Any]]) -> InboxEnding:
    own = sitters[ending.seat]
    others = {
        n: name_shown(s.name, s.bot) for n, s in enumerate(sitters) if s.name and s is not own
    }
    return {
        "id": ending.table_id,
        "others": list(others.values()),
        "bots": [sitters[n].bot for n in others],
        "format": ending.settings["format"],
        "cause": ending.cause,
        "by": others.get(ending.by_seat),
        "won": own.won,
        "winners": [name for n, name in others.items() if sitters[n].won],
        "scores": (own.score, own.rival_score),
        "isRematch": bool(ending.settings.get("follows")),
        "endedAt": ending.ended_at,
    }
