"""The application's storage, in the browser's IndexedDB. `Storage` says what each call does."""

import json
from collections import Counter
from collections.abc import Awaitable, Mapping, Sequence
from typing import Any, Protocol

from ginrummy.app.refusals import StorageError
from ginrummy.app.storage import (
    Chore,
    ChoreName,
    Cursor,
    Entry,
    Listing,
    Note,
    Player,
    PlyTakenError,
    ResultsAgainst,
    SeatResult,
    Summary,
)
from ginrummy.app.storage.events import Event, Settings, read_event, read_settings, stored_event
from ginrummy.words import say

GUEST = "player"
"""A device has one."""
_UNFILED = ""
_FAILURES = {"full": say("refusal-storage-full"), "closed": say("refusal-storage-closed")}


class Shelf(Protocol):
    """`web/src/lib/backend/device/shelf.ts`. Each call is one transaction, and passes only JSON."""

    def call(self, name: str, arguments: str) -> Awaitable[str]:
        """An object with the call's `value`, or else an `error`: "full", "closed" or a detail."""


class BrowserStorage:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    async def append(self, entry: Entry) -> None:
        """A table's heading has all but its log, and takes only the fields that have changed."""
        heading: dict[str, Any] = {"id": entry.table_id}
        if not entry.keeps_date:
            heading["updatedAt"] = entry.at
        if entry.settings:
            [seat] = entry.seated.values()
            heading |= {"settings": entry.settings, "seat": seat, "game": _UNFILED}
        if entry.summary:
            known = heading if entry.settings else await self._call("heading", entry.table_id)
            heading |= {"summary": entry.summary} | _index_fields(entry.summary, known["seat"])
        if entry.vacated:
            heading |= dict.fromkeys(("seat", "game", "open", "past", "outcome"))
        log = list(map(stored_event, entry.events))
        if not await self._call("append", heading, entry.ply, log, entry.chores):
            raise PlyTakenError

    async def settings(self, table_id: str) -> Settings | None:
        heading = await self._call("heading", table_id)
        return read_settings(heading["settings"]) if heading else None

    async def log(self, table_id: str, from_ply: int, most: int) -> list[Event]:
        return list(map(read_event, await self._call("log", table_id, from_ply, most)))

    async def members(self, table_id: str) -> dict[str, int]:
        seat = (await self._call("heading", table_id))["seat"]
        return {} if seat is None else {GUEST: seat}

    async def open_tables(self, guest: str, most: int) -> list[Listing]:
        return list(map(_listing, await self._call("headings", "open", most, None)))

    async def past_tables(self, guest: str, most: int, before: Cursor | None) -> list[Listing]:
        return list(map(_listing, await self._call("headings", "past", most, before)))

    async def unfiled_tables(self, guest: str, most: int) -> list[Listing]:
        return list(map(_listing, await self._call("filedUnder", [_UNFILED], most)))

    async def file_tables(self, guest: str, games: Mapping[str, str]) -> None:
        await self._call("file", games)

    async def copies(self, guest: str, games: Sequence[str]) -> list[Listing]:
        return list(map(_listing, await self._call("filedUnder", games, None)))

    async def results(self, guest: str) -> list[ResultsAgainst]:
        games = Counter({(level, won): n for (level, won), n in await self._call("outcomes")})
        levels = {level for level, _ in games}
        return [{"level": n or None, "won": games[n, 1], "lost": games[n, 0]} for n in levels]

    async def claim_chore(self, name: ChoreName, due_by: float, until: float) -> Chore | None:
        found = await self._call("claimChore", name, due_by, until)
        return Chore(name, found["table"], found["ply"]) if found else None

    async def finish_chore(self, chore: Chore) -> None:
        await self._call("finishChore", chore.name, chore.table_id, chore.ply)

    async def keep_notes(self, guest: str, notes: Sequence[Note]) -> bool:
        return bool(await self._call("keepNotes", notes))

    async def notes(self, guest: str, kind: str, keys: Sequence[str]) -> list[Note]:
        return [Note(**row) for row in await self._call("notes", kind, keys)]

    async def latest_notes(self, guest: str, kind: str, most: int, below: str | None) -> list[Note]:
        return [Note(**row) for row in await self._call("latestNotes", kind, most, below)]

    async def _call(self, name: str, *arguments: object) -> Any:
        answer = json.loads(await self._shelf.call(name, json.dumps(arguments, default=vars)))
        if "error" in answer:
            code = answer["error"]
            raise StorageError(_FAILURES.get(code) or say("refusal-storage-failed", detail=code))
        return answer.get("value")


def _index_fields(summary: Summary, seat: int) -> dict[str, object]:
    """IndexedDB leaves a null out of an index, and takes no true or false in one."""
    result = summary.results[seat]
    return {
        "open": None if summary.finished or result.resigned else 1,
        "past": 1 if result.is_history else None,
        "outcome": [summary.level_against(seat) or "", int(bool(result.won))]
        if summary.counts_for(seat)
        else None,
    }


def _listing(heading: dict[str, Any]) -> Listing:
    stored, settings = heading["summary"], read_settings(heading["settings"])
    players = [Player(**each) for each in stored["players"]]
    results = [SeatResult(**each) for each in stored["results"]]
    summary = players, results, stored["finished"], stored["practice"]
    game = heading["game"] or None
    return Listing(*summary, heading["id"], heading["seat"], settings, heading["updatedAt"], game)
