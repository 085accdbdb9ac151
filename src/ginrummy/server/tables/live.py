"""A table that somebody has open: it commits each change, shows it, and wakes the bots."""

import asyncio
import logging
import time
from collections.abc import Callable

from ginrummy.bots import warmup
from ginrummy.bots.registry import make_bot
from ginrummy.server.refusals import TooManyError, explain
from ginrummy.server.tables.events import Event, replayed, with_consequences
from ginrummy.server.tables.picture import summary
from ginrummy.server.tables.referee import move_event
from ginrummy.server.tables.state import STAND_IN, Board, Table
from ginrummy.server.tables.viewer import Viewer
from ginrummy.store.database import DatabaseError
from ginrummy.store.tables import Entry, PlyTakenError, TableStore
from ginrummy.store.writer import Writer

_MOST_CONFLICTS = 20
_SECONDS_BETWEEN_TRIES = 1


class LiveTable:
    def __init__(self, table_id: str, state: Table, store: TableStore, writer: Writer) -> None:
        self.id, self.state = table_id, state
        self.viewers: set[Viewer] = set()
        self.present_elsewhere: set[int] = set()
        """Seats that are connected to other server processes."""
        self._store, self._writer = store, writer
        self._lock = asyncio.Lock()
        self._opened_at = time.time()
        self._bots: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def present_here(self) -> set[int]:
        return {viewer.seat for viewer in self.viewers if viewer.seat is not None}

    @property
    def present(self) -> set[int]:
        return self.present_here | self.present_elsewhere

    async def change(
        self, decide: Callable[[Table], list[Event]], sitter: str | None = None
    ) -> bool:
        """Store what `decide` makes of the table, and only then show it. True if it changed.

        With `sitter`, the first event seats that guest.
        """
        async with self._lock:
            for _ in range(_MOST_CONFLICTS):
                after, events = with_consequences(self.state, decide(self.state))
                if not events:
                    return False
                entry = self._entry(after, events, sitter)
                try:
                    await self._writer.append(entry)
                except PlyTakenError:
                    await self._read_new_events()
                else:
                    self._reseat_viewers(entry)
                    self.state = after
                    self.refresh()
                    return True
        raise TooManyError("The table is very busy. Please try again.")

    async def catch_up(self, ply: int | None = None) -> bool:
        """Take in what other server processes have stored, unless already as far as `ply`.

        True if there was anything.
        """
        async with self._lock:
            return (ply is None or ply > self.state.ply) and await self._read_new_events()

    def refresh(self) -> None:
        """Show everyone the table as it stands, and start whatever is due."""
        for viewer in self.viewers:
            self.show(viewer)
        self._wake_bots()

    def show(self, viewer: Viewer) -> None:
        viewer.show(self.state, self.present, self._deadline)

    async def _read_new_events(self) -> bool:
        events = await asyncio.to_thread(self._store.log, self.id, self.state.ply)
        if any(event["kind"] == "seat" for event in events):
            seats = await asyncio.to_thread(self._store.members, self.id)
            for viewer in self.viewers:
                viewer.seat = seats.get(viewer.guest or "")
        for number, event in enumerate(events, 1):
            self.state = replayed(self.state, [event])
            # Each move is shown apart, but together with the seals and deals that it caused.
            if number == len(events) or events[number]["kind"] == "move":
                self.refresh()
        return bool(events)

    def _entry(self, after: Table, events: list[Event], sitter: str | None) -> Entry:
        only_moves = all(each["kind"] == "move" for each in events)
        is_routine = only_moves and after.schedule is self.state.schedule
        seats = enumerate(zip(self.state.seats, after.seats, strict=True))
        return Entry(
            self.id,
            self.state.ply,
            events,
            after.is_over,
            None if is_routine else summary(after),
            seated={sitter: events[0]["seat"]} if sitter else {},
            vacated=[number for number, (was, now) in seats if was.name and not now.name],
        )

    def _reseat_viewers(self, entry: Entry) -> None:
        for viewer in self.viewers:
            kept = None if viewer.seat in entry.vacated else viewer.seat
            viewer.seat = entry.seated.get(viewer.guest or "", kept)

    def _wake_bots(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if not self.viewers or (self._bots and not self._bots.done()):
            return
        if self._board_for_a_bot():
            self._bots = asyncio.create_task(self._play_bots())
        elif deadlines := [due for board in self.state.current if (due := self._deadline(board))]:
            loop = asyncio.get_running_loop()
            self._alarm = loop.call_later(min(deadlines) - time.time(), self._wake_bots)

    def _deadline(self, board: Board) -> float | None:
        if self.state.clock is None or self.state.is_over or board.round.is_over:
            return None
        # Time when nobody had the table open does not count.
        return max(board.changed_at, self._opened_at) + self.state.clock

    def _board_for_a_bot(self) -> Board | None:
        """The round that has waited longest for a bot, or for somebody who is out of time."""
        due = [
            board
            for board in self.state.current
            if board.on_turn is not None
            and (
                self.state.seats[board.on_turn].played_by
                or (self._deadline(board) or float("inf")) <= time.time()
            )
        ]
        return min(due, key=lambda board: board.ply) if due and not self.state.is_over else None

    async def _play_bots(self) -> None:
        while self.viewers and (board := self._board_for_a_bot()):
            try:
                await self._play_bot(board)
            except (DatabaseError, TooManyError) as error:
                self._tell_everyone(explain(error)[1])
                await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
            except Exception:
                logging.getLogger(__name__).exception("A bot failed")
                self._tell_everyone("The computer could not move. Reload the page to try again.")
                return
        self._bots = None
        self._wake_bots()

    async def _play_bot(self, board: Board) -> None:
        warmup.start()
        seat = board.players[board.round.turn]
        level, view = (
            self.state.seats[seat].played_by or STAND_IN,
            board.round.view(board.round.turn),
        )
        actions = board.round.best_defence() or [
            await asyncio.to_thread(lambda: make_bot(level).choose(view))
        ]

        def still_wanted(table: Table) -> list[Event]:
            is_unchanged = table.board_of(seat) is board and not table.is_over
            return [move_event(seat, actions)] if is_unchanged else []

        await self.change(still_wanted)

    def _tell_everyone(self, words: str) -> None:
        for viewer in self.viewers:
            viewer.send({"type": "error", "error": words})
