"""Turning a table's finished rounds into notes. Marking twice, or on two devices, adds nothing."""

import asyncio
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from weakref import WeakValueDictionary

from ginrummy.app.chores import ChoreQueue
from ginrummy.app.host import Host, Steps, Visitor
from ginrummy.app.rating.daily_result import (
    KeptResult,
    KeptRound,
    compared,
    daily_notes,
    daily_rank,
)
from ginrummy.app.rating.estimates import performance
from ginrummy.app.rating.marks import MOST_MISTAKE_BYTES, Mistake, mark_of, marked_moves
from ginrummy.app.refusals import TooLargeError
from ginrummy.app.scenes import card_names
from ginrummy.app.storage import Listing, Note
from ginrummy.app.storage.events import TableKind
from ginrummy.app.tables.announcements import Announcement, Listener
from ginrummy.app.tables.filing import Filing
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.ladder import measured
from ginrummy.app.tables.live import LiveTable
from ginrummy.app.tables.state import HOST, Board, Table
from ginrummy.coach import Coach
from ginrummy.coach.positions import Position

_ROUNDS_LOOKED_BACK = 50
_TABLES_LOOKED_BACK = 30
_DRILLS_FROM_A_ROUND = 2
_OF_A_DEAL = ("deck", "dealer", "actions", "rules", "scores", "opponent")
_QUEUE = Visitor(None, "marking-queue")


class Marker(Listener):
    def __init__(self, host: Host, hub: Hub, filing: Filing, coach: Coach) -> None:
        self.queue = ChoreQueue(host, "mark", self._mark_everybody)
        self._host, self._hub, self._filing, self._coach = host, hub, filing, coach
        self._turns: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()

    def before_storing(self, news: Announcement) -> None:
        # Marks quote cards, so a secret table's wait until it is unveiled.
        is_due = news.has_round_ended or news.has_game_ended or news.before.is_secret
        if is_due and not news.after.is_secret:
            news.entry.chores["mark"] = news.entry.at

    def after_storing(self, news: Announcement) -> None:
        if "mark" in news.entry.chores:
            self.queue.news.set()

    async def mark_now(self, visitor: Visitor, table_id: str) -> None:
        """Whoever waits for their marks goes before the queue."""
        live = await self._hub.find(visitor, table_id)
        if (seat := await self._hub.seat_of(live, visitor)) is not None:
            await self._mark(visitor, live, seat)

    async def recent(self, visitor: Visitor) -> list[Listing]:
        """Latest first. A database sorts all of a guest's tables for this, so ask only once."""
        await self._filing.catch_up(visitor)
        return await self._host.storage.past_tables(visitor.guest or "", _TABLES_LOOKED_BACK, None)

    async def unmarked(self, visitor: Visitor, recent: list[Listing]) -> list[Listing]:
        """Those that wait in the queue, or that never joined it: a backup's, or an upgrade's."""
        storage, guest, rounds, found = self._host.storage, visitor.guest or "", 0, []
        done = {n.key: n.rank for n in await storage.notes(guest, "marked", [t.id for t in recent])}
        for table in recent:
            is_wanted = rounds < _ROUNDS_LOOKED_BACK or table.settings.kind is TableKind.DAILY
            reach = _reach(len(table.result.deals), table.finished)
            if is_wanted and done.get(table.id, 0) < reach:
                found.append(table)
            rounds += len(table.result.deals)
        secret = await self._filing.secret(visitor, found)
        return [table for table in found if table.id not in secret]

    async def _mark_everybody(self, table_id: str) -> None:
        live = await self._hub.find(_QUEUE, table_id)
        for guest, seat in (await self._host.storage.members(live.id)).items():
            with suppress(TooLargeError):  # Their quota is spent.
                await self._mark(replace(_QUEUE, guest=guest), live, seat)

    async def _mark(self, visitor: Visitor, live: LiveTable, seat: int) -> None:
        async with self._turns.setdefault((live.id, seat), asyncio.Lock()):
            await self._mark_the_rest(visitor, live, seat)

    async def _mark_the_rest(self, visitor: Visitor, live: LiveTable, seat: int) -> None:
        table, storage, guest = live.state, self._host.storage, visitor.guest or ""
        own = [board for board in table.boards if seat in board.players and board.round.is_over]
        marked = await self._host.note(visitor, "marked", live.id)
        done = marked.rank if marked else 0
        keys = list(map(_key, own[-_ROUNDS_LOOKED_BACK:]))
        # A backup or another device may have brought a round's marks with it.
        known = {note.key for note in await storage.notes(guest, "round", keys)}
        for number, board in list(enumerate(own, 1))[int(done) :][-_ROUNDS_LOOKED_BACK:]:
            marking = self._notes(table, board, seat)
            notes = [] if _key(board) in known else await self._host.work.finish(visitor, marking)
            await storage.keep_notes(guest, [*notes, Note("marked", live.id, number, {})])
        if table.is_over and done < (reach := _reach(len(own), True)):
            notes = [Note("marked", live.id, reach, {})]
            if table.settings.kind is TableKind.DAILY and not await self._has_result(guest, table):
                rounds = await self._host.work.finish(visitor, self._compared(table, own))
                marks = await storage.notes(guest, "round", keys)
                result: KeptResult = {
                    "table": live.id,
                    "opponent": table.seats[1].bot or "",
                    "rounds": rounds,
                    "performance": performance([note.value for note in marks]),
                }
                notes += daily_notes(table, result)
            await storage.keep_notes(guest, notes)

    async def _has_result(self, guest: str, table: Table) -> bool:
        """Whether this attempt's has come already, or that of one which began before it."""
        found = await self._host.storage.notes(guest, "daily_result", [table.settings.day or ""])
        return any(note.rank >= daily_rank(table) for note in found)

    def _notes(self, table: Table, board: Board, seat: int) -> Steps[list[Note]]:
        place = board.players.index(seat)
        style = table.styles_at(board)[1 - place]
        moves = yield from marked_moves(self._coach, board.round, place, style)
        by_others = {n for n, origin in enumerate(board.origins) if origin.by != "person"}
        helped = {n for n, origin in enumerate(board.origins) if origin.help - {"aids"}}
        mark = mark_of(moves, by_others | helped | board.taken_back, measured()["scale"])
        notes = (
            [Note("round", _key(board), 0, mark)] if mark and table.settings.kind.is_rated else []
        )
        own = [move for move in moves if move.index not in by_others]
        for move in sorted(own, key=lambda move: -move.lost)[:_DRILLS_FROM_A_ROUND]:
            if move.judgement and move.judgement.costly:
                position = Position.of(board.round, move.index, style)
                mistake: Mistake = {
                    "theme": move.judgement.theme.value,
                    "pointsLost": round(move.lost, 1),
                    "position": {name: getattr(position, name) for name in _OF_A_DEAL},
                }
                if len(json.dumps(mistake)) <= MOST_MISTAKE_BYTES:
                    notes.append(Note("mistake", f"{_key(board)}-{move.index}", 0, mistake))
        return notes

    def _compared(self, table: Table, boards: Sequence[Board]) -> Steps[list[KeptRound]]:
        rounds = []
        for board in boards:
            place = board.players.index(HOST)
            style = table.styles_at(board)[1 - place]
            moves = yield from marked_moves(self._coach, board.round, place, style)
            rounds.append((yield from compared(self._coach.engine, table, board, moves)))
        return rounds


def _reach(rounds: int, is_over: bool) -> float:
    """A `marked` note's rank: the rounds that have been marked, and a half for the table's end."""
    return rounds + is_over / 2


def _key(board: Board) -> str:
    """In order of time, and the same in every copy of the game."""
    deck = sha256("".join(card_names(board.round.deck or ())).encode()).hexdigest()
    return f"{round(10 * round(board.changed_at, 1)):012d}-{deck[:8]}"


def first_sightings(rounds: Sequence[Note]) -> list[Note]:
    """Oldest first. Cards that two devices both dealt count once, as they were first played."""
    by_deck: dict[str, Note] = {}
    for note in sorted(rounds, key=lambda note: note.key):
        by_deck.setdefault(note.key.rpartition("-")[2], note)
    return list(by_deck.values())
