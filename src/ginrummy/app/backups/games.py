"""A guest's games as data for a file, and back again."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, TypedDict

from ginrummy.app.backups.saved_games import SavedGame, SavedTable, read_game
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Visitor
from ginrummy.app.progress.history import cursor_after, read_cursor
from ginrummy.app.refusals import MOST_OPEN_TABLES, RefusalError
from ginrummy.app.storage import Entry, Listing, PlyTakenError, events
from ginrummy.app.storage.events import Event, stored_event
from ginrummy.app.tables.course import OF_ONE_HOST
from ginrummy.app.tables.filing import Copy, Filing
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.lobby import TableId
from ginrummy.app.tables.results import summary
from ginrummy.app.tables.snapshots import is_revealed
from ginrummy.app.tables.state import Table
from ginrummy.words import say

MOST_COPIES = 20
"""Of one game, each of which went its own way."""
_TABLES_IN_A_PAGE = 10


class LeftOut(TypedDict):
    withPeople: int
    """Games with other people that are still in play."""
    roundsInPlay: int
    secret: int
    """Those of duplicates that have yet to close."""
    damaged: int


class SavedTables(TypedDict):
    tables: list[SavedTable]
    leftOut: LeftOut
    next: str | None


class Restored(TableId):
    outcome: Literal["added", "continued", "known", "parted"]


@dataclass(frozen=True)
class GameBackups:
    _host: Host
    _hub: Hub
    _filing: Filing

    @call("backups.save_games", "maybe_guest", large="reply")
    async def save(self, visitor: Visitor, before: str | None = None) -> SavedTables:
        """A page of past games. The first also has the unfinished ones."""
        await self._filing.catch_up(visitor)
        storage, guest = self._host.storage, visitor.guest or ""
        past = await storage.past_tables(guest, _TABLES_IN_A_PAGE, read_cursor(before))
        # Linking devices can leave a guest with more unfinished games than one may open.
        unfinished = [] if before else await storage.open_tables(guest, 20 * MOST_OPEN_TABLES)
        tables: list[SavedTable] = []
        left_out: LeftOut = {"withPeople": 0, "roundsInPlay": 0, "secret": 0, "damaged": 0}
        for listing in (*past, *(each for each in unfinished if not each.result.is_history)):
            # Half of a game with other people could not be played on anywhere else.
            if not (listing.finished or all(other.bot for other in listing.others)):
                left_out["withPeople"] += 1
            elif await self._filing.secret(visitor, [listing]):
                left_out["secret"] += 1
            elif copies := await self._filing.read(visitor, [listing]):
                log = copies[0].log if self._host.is_players_own else _without_secrets(copies[0])
                left_out["roundsInPlay"] += log is not copies[0].log and _is_begun(copies[0].state)
                tables.append(await self._saved(visitor, listing, log))
            else:
                left_out["damaged"] += 1
        following = cursor_after(past[-1]) if len(past) == _TABLES_IN_A_PAGE else None
        return {"tables": tables, "leftOut": left_out, "next": following}

    @call("backups.restore_game", "guest", large="request")
    async def restore(self, visitor: Visitor, table: dict[str, Any]) -> Restored:
        """It is added unless a copy here covers it. Any that it covers then give way to it."""
        game = await self._host.work.finish(visitor, read_game(table))
        await self._filing.catch_up(visitor)
        alike = await self._host.storage.copies(visitor.guest or "", [game.game])
        alike = [each for each in alike if each.seat == game.saved["seat"]]
        copies = await self._filing.read(visitor, alike)
        for copy in copies:
            if _leaves_nothing_to_add(copy, game):
                return {"id": copy.live.id, "outcome": "known"}
        if len(copies) >= MOST_COPIES:
            raise RefusalError(say("refusal-most-copies", most=MOST_COPIES))
        is_further = any(game.course.covers(each.course) and not each.is_shared for each in copies)
        if not (game.table.is_over or is_further):
            await self._hub.guest_with_room(visitor)
        code = await self._open(visitor, game)
        await self._filing.catch_up(visitor)
        return {
            "id": code,
            "outcome": "continued" if is_further else "parted" if copies else "added",
        }

    async def _saved(self, visitor: Visitor, listing: Listing, log: list[Event]) -> SavedTable:
        return {
            "id": listing.id,
            "seat": listing.seat,
            "updatedAt": listing.updated_at,
            "settings": vars(replace(listing.settings, follows=None)),
            "log": await self._host.work.run(visitor, partial(_portable, log), can_wait=True),
        }

    async def _open(self, visitor: Visitor, game: SavedGame) -> str:
        """Only the visitor sits there, so it is in nobody else's record."""
        storage, saved = self._host.storage, game.saved
        at, seated = min(saved["updatedAt"], self._host.now()), {visitor.guest or "": saved["seat"]}
        opening = Entry(
            saved["id"], 0, at, game.log, summary(game.table), seated, (), game.settings
        )
        try:
            await storage.append(opening)
        except PlyTakenError:
            await storage.append(opening := replace(opening, table_id=self._host.chance.table_id()))
        return opening.table_id


def _leaves_nothing_to_add(copy: Copy, game: SavedGame) -> bool:
    here, brought = copy.course, game.course
    is_no_further = copy.is_shared or here.extent >= brought.extent or not brought.covers(here)
    return here.covers(brought) and is_no_further


def _portable(log: list[Event]) -> list[dict[str, object]]:
    return [stored_event(event) for event in log if not isinstance(event, OF_ONE_HOST)]


def _without_secrets(copy: Copy) -> list[Event]:
    """A round in play stays on the server, for its seeds would show the hidden cards."""
    if (first := _first_secret_deal(copy.state)) is None:
        return copy.log
    start, step = (_seals(log)[first] for log in (copy.log, copy.course.log))
    return [*copy.log[:start], copy.course.left_out(step)]


def _is_begun(table: Table) -> bool:
    return any(not board.round.is_over for board in table.current)


def _first_secret_deal(table: Table) -> int | None:
    in_play = (board.deal for board in table.current if not is_revealed(table, board))
    secret = () if table.is_over else (*in_play, *table.sealed)
    return min((deal.number for deal in secret), default=None)


def _seals(log: list[Event]) -> list[int]:
    return [place for place, event in enumerate(log) if isinstance(event, events.Sealed)]
