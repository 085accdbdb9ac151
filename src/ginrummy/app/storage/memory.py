"""Storage that lasts as long as the process."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter, itemgetter

from ginrummy.app.storage import (
    Chore,
    ChoreName,
    Cursor,
    Entry,
    Listing,
    Note,
    PlyTakenError,
    ResultsAgainst,
    Summary,
)
from ginrummy.app.storage.events import Event, Settings


@dataclass
class _Kept:
    settings: Settings
    summary: Summary
    updated_at: float
    log: list[Event] = field(default_factory=list)
    members: dict[str, int] = field(default_factory=dict)
    games: dict[str, str] = field(default_factory=dict)
    """By guest."""


class MemoryStorage:
    def __init__(self) -> None:
        self._tables: dict[str, _Kept] = {}
        self._notes: dict[tuple[str, str], dict[str, Note]] = {}
        self._chores: dict[tuple[ChoreName, str], tuple[float, Chore]] = {}

    async def append(self, entry: Entry) -> None:
        if entry.settings and entry.summary:
            self._tables.setdefault(entry.table_id, _Kept(entry.settings, entry.summary, entry.at))
        kept = self._tables[entry.table_id]
        if entry.ply != len(kept.log):
            raise PlyTakenError
        kept.log += entry.events
        kept.summary = entry.summary or kept.summary
        kept.updated_at = kept.updated_at if entry.keeps_date else entry.at
        staying = {guest: n for guest, n in kept.members.items() if n not in entry.vacated}
        kept.members = {**staying, **entry.seated}
        for name, due in entry.chores.items():
            self._chores.pop((name, entry.table_id), None)
            if due is not None:
                self._chores[name, entry.table_id] = due, Chore(name, entry.table_id, entry.ply)

    async def settings(self, table_id: str) -> Settings | None:
        return self._tables[table_id].settings if table_id in self._tables else None

    async def log(self, table_id: str, from_ply: int, most: int) -> list[Event]:
        return self._tables[table_id].log[from_ply : from_ply + most]

    async def members(self, table_id: str) -> dict[str, int]:
        return dict(self._tables[table_id].members)

    async def claim_chore(self, name: ChoreName, due_by: float, until: float) -> Chore | None:
        due = [each for each in self._chores.values() if each[1].name == name and each[0] <= due_by]
        if not due:
            return None
        _, chore = min(due, key=itemgetter(0))
        self._chores[name, chore.table_id] = until, chore
        return chore

    async def finish_chore(self, chore: Chore) -> None:
        self._chores = {key: each for key, each in self._chores.items() if each[1] != chore}

    async def keep_notes(self, guest: str, notes: Sequence[Note]) -> bool:
        written = 0
        for note in notes:
            kept = self._notes.setdefault((guest, note.kind), {})
            if note.key not in kept or note.rank > kept[note.key].rank:
                kept[note.key] = note
                written += 1
        return written == len(notes)

    async def notes(self, guest: str, kind: str, keys: Sequence[str]) -> list[Note]:
        kept = self._notes.get((guest, kind), {})
        return [kept[key] for key in keys if key in kept]

    async def latest_notes(self, guest: str, kind: str, most: int, below: str | None) -> list[Note]:
        kept = self._notes.get((guest, kind), {})
        keys = sorted((key for key in kept if below is None or key < below), reverse=True)
        return [kept[key] for key in keys[:most]]

    async def open_tables(self, guest: str, most: int) -> list[Listing]:
        found = self._latest_first(guest)
        return [each for each in found if not (each.finished or each.result.resigned)][:most]

    async def past_tables(self, guest: str, most: int, before: Cursor | None) -> list[Listing]:
        past = (each for each in self._latest_first(guest) if each.result.is_history)
        return [each for each in past if not before or (each.updated_at, each.id) < before][:most]

    async def unfiled_tables(self, guest: str, most: int) -> list[Listing]:
        return [each for each in self._latest_first(guest) if each.game is None][:most]

    async def file_tables(self, guest: str, games: Mapping[str, str]) -> None:
        for table_id, game in games.items():
            self._tables[table_id].games[guest] = game

    async def copies(self, guest: str, games: Sequence[str]) -> list[Listing]:
        return [each for each in self._latest_first(guest) if each.game in games]

    async def results(self, guest: str) -> list[ResultsAgainst]:
        games = Counter(
            (each.level, each.result.won)
            for each in self._latest_first(guest)
            if each.counts_for(each.seat)
        )
        levels = {level for level, _ in games}
        return [{"level": n, "won": games[n, True], "lost": games[n, False]} for n in levels]

    def _latest_first(self, guest: str) -> list[Listing]:
        listings = (
            Listing(
                **vars(kept.summary),
                id=code,
                seat=kept.members[guest],
                settings=kept.settings,
                updated_at=kept.updated_at,
                game=kept.games.get(guest),
            )
            for code, kept in self._tables.items()
            if guest in kept.members
        )
        return sorted(listings, key=attrgetter("updated_at", "id"), reverse=True)
