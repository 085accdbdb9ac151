"""A table in memory: it stores each change, shows it, and wakes the bots."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import TypeAlias

from ginrummy.app.host import Host, Steps, Visitor
from ginrummy.app.refusals import NotFoundError, StorageError, TooManyError, explain
from ginrummy.app.storage import Entry, PlyTakenError, Write, events
from ginrummy.app.storage.events import Event, Mover
from ginrummy.app.tables.absence import seconds_to_return
from ginrummy.app.tables.announcements import Announcement, Listener
from ginrummy.app.tables.messages import Phrase
from ginrummy.app.tables.replay import replayed, with_consequences
from ginrummy.app.tables.snapshots import Viewer
from ginrummy.app.tables.state import STAND_IN, Board, Table
from ginrummy.bots.player import thinking
from ginrummy.bots.registry import bot_for
from ginrummy.engine import Engine
from ginrummy.words import Saying, say

Decision: TypeAlias = Callable[[Table, float], list[Event]]
"""From a table and the time, the events to add."""

_MOST_CONFLICTS = 20
_EVENTS_AT_ONCE = 250
_LONG_LOG = 5_000
"""Events, in over a hundred rounds. Loading more than these gives way to other tables."""
_SECONDS_BETWEEN_TRIES = 1
_SECONDS_A_MOVE_WITH_NOBODY_PLAYING = 0.2


class LiveTable:
    def __init__(
        self,
        table_id: str,
        state: Table,
        host: Host,
        engine: Engine,
        listeners: Sequence[Listener],
    ) -> None:
        self.id, self.state = table_id, state
        self.viewers: set[Viewer] = set()
        self.present_elsewhere: set[int] = set()
        """Seats that are connected to other processes."""
        self._left_at: dict[int, float] = {}
        """Where the host paired the players, when each seat was first seen to be away."""
        self.visitor = Visitor(None)
        """The last to connect, from whose share the bots think."""
        self._host, self._engine, self._listeners = host, engine, listeners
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

    @property
    def lately_present(self) -> set[int]:
        since = self._host.now() - seconds_to_return(self.state)
        return self.present | {seat for seat, at in self._left_at.items() if at > since}

    async def change(
        self, decide: Decision, sitter: str | None = None, alongside: Sequence[Write] = ()
    ) -> bool:
        """Store what `decide` makes of the table, and only then show it. True if it changed.

        With `sitter`, the first event seats that guest, in place of any who had the seat.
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
                news = Announcement(before, after, entry)
                entry.alongside += alongside
                is_told = news.is_notable or after.slow or self._is_somebody_away()
                listeners = self._listeners if is_told else ()
                for listener in listeners:
                    listener.before_storing(news)
                try:
                    await self._host.storage.append(entry)
                except PlyTakenError:
                    if not await self._read_new_events(Visitor(None)):
                        await self._check_is_kept()
                    continue
                if entry.seated or entry.vacated:
                    self._reseat_viewers(entry)
                self._move_on(after, added)
                for listener in listeners:
                    listener.after_storing(news)
                return True
        raise TooManyError(say("lobby-busy"))

    async def catch_up(
        self, visitor: Visitor, ply: int | None = None, last: Sequence[Event] = ()
    ) -> bool:
        """Take in the rest of the log, unless already as far as `ply`. True if there was any.

        `last` may give the events just before `ply`. Those who ask at once share one reading, and
        what is read is kept if they give up.
        """
        async with self._lock:
            if last and ply == self.state.ply + len(last):
                await self._show_one_by_one(list(last))
                return True
            return (ply is None or ply > self.state.ply) and await self._read_new_events(visitor)

    async def meet_deadline(self) -> None:
        """Do what is due, though nobody may be connected."""
        await self.change(_keep_limits)
        self._wake_bots(is_overdue=True)
        while owed := [
            self._bots[board.deal.number]
            for board in self.state.current
            if board.deal.number in self._bots and not self.state.is_between_bots(board)
        ]:
            await asyncio.wait(owed)

    async def hear(self, seat: int, which: int, number: int = 0) -> Phrase:
        """Pass a phrase on, and store nothing, so that no amount of talk makes a log longer."""
        async with self._lock:
            last = self.state.phrase[0] if self.state.phrase else 0
            phrase = (max(number, last + 1, self.state.ply), seat, which)
            self.state = replace(self.state, phrase=phrase)
            self.refresh()
            return phrase

    def refresh(self) -> None:
        """Show everyone the table as it stands, and start whatever is due."""
        if self.state.is_paired:
            away = set(range(len(self.state.seats))) - self.present
            self._left_at = {seat: self._left_at.get(seat, self._host.now()) for seat in away}
        for viewer in self.viewers:
            self.show(viewer)
        self._wake_bots()

    def show(self, viewer: Viewer) -> None:
        viewer.show(self.state, self.present, self._host.now())

    def _is_somebody_away(self) -> bool:
        people = self.state.seating.people
        return people > 1 and len(self.present) < people

    def _move_on(self, after: Table, added: Sequence[Event]) -> None:
        before, self.state = self.state, after
        if board := _after_ordinary_move(before, after, added):
            for viewer in self.viewers:
                viewer.show_move(after, board, self._host.now())
            self._wake_bots()
        elif not all(isinstance(event, events.Helped) for event in added):
            self.refresh()

    async def _check_is_kept(self) -> None:
        if await self._host.storage.settings(self.id) is None:
            raise NotFoundError(say("lobby-not-kept"))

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
        # Each move is shown apart, but together with the seals and deals that it caused.
        moves = [n for n, event in enumerate(new) if n and isinstance(event, events.Moved)]
        for start, end in pairwise([0, *moves, len(new)]):
            self._move_on(replayed(self.state, new[start:end]), new[start:end])

    def _entry(self, after: Table, added: list[Event], now: float, sitter: str | None) -> Entry:
        before, first = self.state, added[0]
        entry = Entry(self.id, before.ply, now, added, is_after_the_end=before.is_over)
        if after.superseded_by or after.seats is not before.seats:
            entry.vacated = [
                number
                for number, (old, new) in enumerate(zip(before.seats, after.seats, strict=True))
                if old.is_person and (after.superseded_by or not new.is_person)
            ]
        if sitter and isinstance(first, events.SeatChanged):
            entry.seated = {sitter: first.seat}
            if before.seats[first.seat].is_person:
                entry.vacated = [*entry.vacated, first.seat]
        if (deadline := after.deadline) is not None or before.deadline is not None:
            entry.chores["move"] = deadline
        return entry

    def _reseat_viewers(self, entry: Entry) -> None:
        for viewer in self.viewers:
            kept = None if viewer.seat in entry.vacated else viewer.seat
            viewer.seat = entry.seated.get(viewer.visitor.guest or "", kept)

    def _wake_bots(self, *, is_overdue: bool = False) -> None:
        """With nobody connected, bots only answer people, and the clock makes one move at most.

        The alarm only makes a watched clock prompt: the table's deadline is stored.
        """
        if self._alarm:
            self._alarm.cancel()
        if not self.state.may_move_itself:
            return
        state, now, waits = self.state, self._host.now(), []
        for board in state.current:
            due, number = state.computer_moves_at(board), board.deal.number
            if due is None or number in self._bots or not state.is_in_play:
                continue
            seat = state.seats[board.players[board.round.turn]]
            by: Mover = seat.mover if seat.played_by else "clock"
            if by == "clock":
                follows_clock = board.origins and board.origins[-1].by == "clock"
                is_wanted = is_overdue and not follows_clock
            else:
                is_wanted = not state.is_between_bots(board)
            if by == "clock" and due > now:
                waits.append(due - now)
            elif self.viewers or is_wanted:
                self._bots[number] = asyncio.create_task(self._play(board, by))
        if waits and self.viewers:
            self._alarm = asyncio.get_running_loop().call_later(min(waits), self._wake_bots)

    async def _play(self, board: Board, by: Mover) -> None:
        try:
            await self._move_for(board, by)
        except (StorageError, TooManyError) as error:
            self._tell_everyone(explain(error)[1])
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
        except NotFoundError as error:
            self._tell_everyone(error.saying)
            return
        except Exception:
            logging.getLogger(__name__).exception("A bot failed")
            self._tell_everyone(say("fault-computer"))
            return
        finally:
            del self._bots[board.deal.number]
        # A clock's move that could not be stored is still owed.
        self._wake_bots(is_overdue=by == "clock")

    async def _move_for(self, board: Board, by: Mover) -> None:
        seats, played = self.state.seats, board.round
        seat = board.players[played.turn]
        bot = bot_for(self._engine, seats[seat].played_by or STAND_IN)
        if all(each.played_by for each in seats):
            await asyncio.sleep(_SECONDS_A_MOVE_WITH_NOBODY_PLAYING)

        def think() -> Steps[list[str]]:
            if defence := played.best_defence():
                return list(map(str, defence))
            return [str((yield from thinking(bot, played.view(played.turn))))]

        can_wait = self.state.is_between_bots(board) or not self.viewers
        actions = await self._host.work.finish(self.visitor, think(), can_wait=can_wait)

        def if_still_wanted(table: Table, now: float) -> list[Event]:
            current = table.board_of(seat)
            is_unchanged = current and current.ply == board.ply and not table.is_over
            has_returned = by == "stand_in" and not table.seats[seat].played_by
            return (
                [events.Moved(now, seat, actions, by)] if is_unchanged and not has_returned else []
            )

        await self.change(if_still_wanted)

    def _tell_everyone(self, words: Saying) -> None:
        for viewer in self.viewers:
            viewer.send({"type": "error", "error": words})


def _keep_limits(table: Table, now: float) -> list[Event]:
    return table.slow.due(now) if table.slow and table.is_in_play else []


def _after_ordinary_move(before: Table, after: Table, added: Sequence[Event]) -> Board | None:
    """Its board, if the events are one move that changes no other part of a snapshot."""
    match added:
        case [events.Moved(seat=seat, by="person" | "bot")] if board := after.board_of(seat):
            was, now = before.seats[seat], after.seats[seat]
            is_alike = was.is_played_by_clock == now.is_played_by_clock and not was.missed
            if (
                is_alike
                and not after.slow
                and board.round.shown is None
                and not board.round.is_over
            ):
                return board
    return None
