"""A table in memory: it stores each change, shows it, and wakes the bots."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from ginrummy.app import events
from ginrummy.app.events import Event
from ginrummy.app.host import Host
from ginrummy.app.refusals import NotFoundError, StorageError, TooManyError, explain
from ginrummy.app.replies import Mover, Phrase
from ginrummy.app.requests import Visitor
from ginrummy.app.storage import Entry, PlyTakenError
from ginrummy.app.tables.replay import replayed, with_consequences
from ginrummy.app.tables.results import summary
from ginrummy.app.tables.snapshots import Viewer
from ginrummy.app.tables.state import STAND_IN, Board, Table
from ginrummy.bots.registry import bot_for
from ginrummy.engine import Engine

Decision: TypeAlias = Callable[[Table, float], list[Event]]
"""From a table and the time, the events to add."""

_MOST_CONFLICTS = 20
_EVENTS_AT_ONCE = 250
_LONG_LOG = 5_000
"""Events, in over a hundred rounds. Loading more than these gives way to other tables."""
_SECONDS_BETWEEN_TRIES = 1
_SECONDS_A_MOVE_WITH_NOBODY_PLAYING = 0.2
_IN_SUMMARY = (events.SeatChanged, events.Undone, events.Closed)


class LiveTable:
    def __init__(
        self,
        table_id: str,
        state: Table,
        host: Host,
        engine: Engine,
        on_over: Callable[["LiveTable"], None],
    ) -> None:
        self.id, self.state = table_id, state
        self.viewers: set[Viewer] = set()
        self.present_elsewhere: set[int] = set()
        """Seats that are connected to other processes."""
        self.opened_at = host.now()
        """Time when nobody had the table open does not count on the clock."""
        self._host, self._engine, self._on_over = host, engine, on_over
        self._lock = asyncio.Lock()
        self._bots: dict[int, asyncio.Task[None]] = {}
        """By the number of the deal that each is moving in."""
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def present_here(self) -> set[int]:
        return {viewer.seat for viewer in self.viewers if viewer.seat is not None}

    @property
    def present(self) -> set[int]:
        return self.present_here | self.present_elsewhere

    async def change(self, decide: Decision, sitter: str | None = None) -> bool:
        """Store what `decide` makes of the table, and only then show it. True if it changed.

        With `sitter`, the first event seats that guest.
        """
        async with self._lock:
            for _ in range(_MOST_CONFLICTS):
                before, now = self.state, self._host.now()
                if before.superseded_by:
                    return False
                after, added = with_consequences(
                    before, decide(before, now), now, self._host.chance
                )
                if not added:
                    return False
                entry = self._entry(after, added, now, sitter)
                try:
                    await self._host.storage.append(entry)
                except PlyTakenError:
                    if not await self._read_new_events(Visitor(None)):
                        await self._check_is_kept()
                    continue
                self._reseat_viewers(entry)
                self.state = after
                if not isinstance(added[-1], events.Helped):
                    self.refresh()
                if after.is_over and not before.is_over:
                    self._on_over(self)
                return True
        raise TooManyError("The table is very busy. Please try again.")

    async def catch_up(self, visitor: Visitor, ply: int | None = None) -> bool:
        """Take in the rest of the log, unless already as far as `ply`. True if there was any.

        Those who ask at once share one reading, and what is read is kept if they give up.
        """
        async with self._lock:
            return (ply is None or ply > self.state.ply) and await self._read_new_events(visitor)

    async def hear(self, seat: int, words: str, number: int = 0) -> Phrase:
        """Pass a phrase on. Nothing is stored, so no amount of talk makes a log longer."""
        async with self._lock:
            last = self.state.phrase[0] if self.state.phrase else 0
            phrase = (max(number, last + 1, self.state.ply), seat, words)
            self.state = replace(self.state, phrase=phrase)
            self.refresh()
            return phrase

    def refresh(self) -> None:
        """Show everyone the table as it stands, and start whatever is due."""
        for viewer in self.viewers:
            self.show(viewer)
        self._wake_bots()

    def show(self, viewer: Viewer) -> None:
        viewer.show(self.state, self.present, self._seconds_left)

    async def _check_is_kept(self) -> None:
        if await self._host.storage.settings(self.id) is None:
            raise NotFoundError("This table lay idle for so long that it is no longer kept.")

    async def _read_new_events(self, visitor: Visitor) -> bool:
        start = self.state.ply
        while new := await self._host.storage.log(self.id, self.state.ply, _EVENTS_AT_ONCE):
            if self.viewers:
                await self._show_one_by_one(new)
            else:
                replay = partial(replayed, self.state, new)
                is_long = self.state.ply - start > _LONG_LOG
                self.state = await self._host.work.run(visitor, replay, can_wait=is_long)
            if len(new) < _EVENTS_AT_ONCE:
                break
        return self.state.ply > start

    async def _show_one_by_one(self, new: list[Event]) -> None:
        if any(isinstance(event, events.SeatChanged | events.Superseded) for event in new):
            seats = await self._host.storage.members(self.id)
            for viewer in self.viewers:
                viewer.seat = seats.get(viewer.visitor.guest or "")
        for number, event in enumerate(new, 1):
            self.state = replayed(self.state, [event])
            # Each move is shown apart, but together with the seals and deals that it caused.
            if number == len(new) or isinstance(new[number], events.Moved):
                self.refresh()

    def _entry(self, after: Table, added: list[Event], now: float, sitter: str | None) -> Entry:
        before, first = self.state, added[0]
        is_routine = after.schedule is before.schedule and not any(
            isinstance(event, _IN_SUMMARY) for event in added
        )
        seats = enumerate(zip(before.seats, after.seats, strict=True))
        vacated = [
            number
            for number, (old, new) in seats
            if old.is_person and (after.superseded_by or not new.is_person)
        ]
        return Entry(
            self.id,
            before.ply,
            now,
            added,
            None if is_routine else summary(after),
            seated={sitter: first.seat} if sitter and isinstance(first, events.SeatChanged) else {},
            vacated=vacated,
        )

    def _reseat_viewers(self, entry: Entry) -> None:
        for viewer in self.viewers:
            kept = None if viewer.seat in entry.vacated else viewer.seat
            viewer.seat = entry.seated.get(viewer.visitor.guest or "", kept)

    def _seconds_left(self, board: Board) -> float | None:
        if self.state.clock is None or self.state.is_over or board.round.is_over:
            return None
        return max(board.changed_at, self.opened_at) + self.state.clock - self._host.now()

    def _wake_bots(self) -> None:
        """Bots play only while somebody is connected."""
        if self._alarm:
            self._alarm.cancel()
        state = self.state
        if not self.viewers or state.is_over or state.is_log_full or state.superseded_by:
            return
        waits = []
        for board in self.state.current:
            if board.on_turn is None or board.deal.number in self._bots:
                continue
            seat, left = self.state.seats[board.on_turn], self._seconds_left(board)
            if seat.played_by or (left is not None and left <= 0):
                by: Mover = seat.mover if seat.played_by else "clock"
                visitor = next(iter(self.viewers)).visitor
                self._bots[board.deal.number] = asyncio.create_task(self._play(board, by, visitor))
            elif left is not None:
                waits.append(left)
        if waits:
            self._alarm = asyncio.get_running_loop().call_later(min(waits), self._wake_bots)

    async def _play(self, board: Board, by: Mover, visitor: Visitor) -> None:
        try:
            await self._move_for(board, by, visitor)
        except (StorageError, TooManyError) as error:
            self._tell_everyone(explain(error)[1])
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
        except NotFoundError as error:
            self._tell_everyone(str(error))
            return
        except Exception:
            logging.getLogger(__name__).exception("A bot failed")
            self._tell_everyone("The computer could not move. Reload the page to try again.")
            return
        finally:
            del self._bots[board.deal.number]
        self._wake_bots()

    async def _move_for(self, board: Board, by: Mover, visitor: Visitor) -> None:
        seats, played = self.state.seats, board.round
        seat = board.players[played.turn]
        bot = bot_for(self._engine, seats[seat].played_by or STAND_IN)
        if all(each.played_by for each in seats):
            await asyncio.sleep(_SECONDS_A_MOVE_WITH_NOBODY_PLAYING)

        def think() -> list[str]:
            return list(map(str, played.best_defence() or [bot.choose(played.view(played.turn))]))

        is_between_bots = all(seats[each].played_by for each in board.players)
        actions = await self._host.work.run(visitor, think, can_wait=is_between_bots)

        def if_still_wanted(table: Table, now: float) -> list[Event]:
            current = table.board_of(seat)
            is_unchanged = current and current.ply == board.ply and not table.is_over
            has_returned = by == "stand_in" and not table.seats[seat].played_by
            return (
                [events.Moved(now, seat, actions, by)] if is_unchanged and not has_returned else []
            )

        await self.change(if_still_wanted)

    def _tell_everyone(self, words: str) -> None:
        for viewer in self.viewers:
            viewer.send({"type": "error", "error": words})
