"""Turning a table's finished rounds into notes. Marking twice, or on two devices, adds nothing."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from ginrummy.app.coaching import styles_at
from ginrummy.app.host import Host, Steps
from ginrummy.app.ladder import measured
from ginrummy.app.progress.comparing import compared
from ginrummy.app.progress.marking import mark_of, marked_moves
from ginrummy.app.progress.messages import DailyResult, DailyRound, DailyScore, Mistake, TableMarks
from ginrummy.app.progress.practice import MOST_MISTAKE_BYTES
from ginrummy.app.progress.rating import performance
from ginrummy.app.refusals import ForbiddenError
from ginrummy.app.requests import Visitor
from ginrummy.app.scenes import card_names
from ginrummy.app.spots import position_of
from ginrummy.app.storage import Listing, Note
from ginrummy.app.tables.filing import Filing
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.state import HOST, Board, Table
from ginrummy.coach import Coach

_ROUNDS_LOOKED_BACK = 50
_TABLES_LOOKED_BACK = 30
_DRILLS_FROM_A_ROUND = 2


@dataclass(frozen=True)
class Marker:
    _host: Host
    _hub: Hub
    _filing: Filing
    _coach: Coach

    async def recent(self, visitor: Visitor) -> list[Listing]:
        """Latest first. A database sorts all of a guest's tables for this, so ask only once."""
        await self._filing.catch_up(visitor)
        return await self._host.storage.past_tables(visitor.guest or "", _TABLES_LOOKED_BACK, None)

    async def unmarked(self, visitor: Visitor, recent: list[Listing]) -> list[Listing]:
        """Those that have something to mark."""
        storage, guest, rounds, found = self._host.storage, visitor.guest or "", 0, []
        done = {n.key: n.rank for n in await storage.notes(guest, "marked", [t.id for t in recent])}
        for table in recent:
            is_wanted = rounds < _ROUNDS_LOOKED_BACK or table.settings.set_deals
            if is_wanted and done.get(table.id, 0) < _reach(
                len(table.result.deals), table.finished
            ):
                found.append(table)
            rounds += len(table.result.deals)
        return found

    async def mark(self, visitor: Visitor, code: str) -> TableMarks:
        live = await self._hub.find(visitor, code)
        seat, table, storage = (
            await self._hub.seat_of(live, visitor),
            live.state,
            self._host.storage,
        )
        if seat is None or visitor.guest is None:
            raise ForbiddenError("Only those who played at a table can have their moves marked.")
        guest, deals = visitor.guest, table.set_deals
        own = [board for board in table.boards if seat in board.players and board.round.is_over]
        done = max(
            (note.rank for note in await storage.notes(guest, "marked", [live.id])), default=0
        )
        # Cards that may have been seen before say nothing of skill.
        counts = deals is None or deals["counts"]
        keys = list(map(_key, own[-_ROUNDS_LOOKED_BACK:]))
        # A backup or another device may have brought a round's marks with it.
        known = {note.key for note in await storage.notes(guest, "round", keys)}
        for number, board in list(enumerate(own, 1))[int(done) :][-_ROUNDS_LOOKED_BACK:]:
            marking = self._notes(table, board, seat, counts)
            notes = [] if _key(board) in known else await self._host.work.finish(visitor, marking)
            await storage.keep_notes(guest, [*notes, Note("marked", live.id, number, {})])
        played = performance([note.value for note in await storage.notes(guest, "round", keys)])
        if table.is_over and done < (reach := _reach(len(own), True)):
            notes = [Note("marked", live.id, reach, {})]
            if deals and counts and not await self._has_result(guest, deals["day"] or "", table):
                rounds = await self._host.work.finish(visitor, self._compared(table, own))
                result: DailyResult = {
                    "table": live.id,
                    "opponent": table.seats[1].bot or "",
                    "rounds": rounds,
                    "performance": played,
                }
                notes += _daily_notes(table, result)
            await storage.keep_notes(guest, notes)
        return {"performance": played}

    async def _has_result(self, guest: str, day: str, table: Table) -> bool:
        """Whether this attempt's has come already, or that of one which began before it."""
        found = await self._host.storage.notes(guest, "daily_result", [day])
        return any(note.rank >= _daily_rank(table) for note in found)

    def _notes(self, table: Table, board: Board, seat: int, counts: bool) -> Steps[list[Note]]:
        place = board.players.index(seat)
        style = styles_at(table, board)[1 - place]
        moves = yield from marked_moves(self._coach, board.round, place, style)
        by_others = {n for n, origin in enumerate(board.origins) if origin.by != "person"}
        helped = {n for n, origin in enumerate(board.origins) if origin.help - {"aids"}}
        mark = mark_of(moves, by_others | helped | board.taken_back, measured()["scale"])
        notes = [Note("round", _key(board), 0, mark)] if mark and counts else []
        own = [move for move in moves if move.index not in by_others]
        for move in sorted(own, key=lambda move: -move.lost)[:_DRILLS_FROM_A_ROUND]:
            if move.judgement and move.judgement.costly:
                mistake: Mistake = {
                    "theme": move.judgement.theme.value,
                    "pointsLost": round(move.lost, 1),
                    "position": position_of(board.round, style, move.index),
                }
                if len(json.dumps(mistake)) <= MOST_MISTAKE_BYTES:
                    notes.append(Note("mistake", f"{_key(board)}-{move.index}", 0, mistake))
        return notes

    def _compared(self, table: Table, boards: Sequence[Board]) -> Steps[list[DailyRound]]:
        rounds = []
        for board in boards:
            place = board.players.index(HOST)
            style = styles_at(table, board)[1 - place]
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


def _daily_notes(table: Table, result: DailyResult) -> list[Note]:
    deals, rounds = table.set_deals, result["rounds"]
    assert deals is not None
    day = deals["day"] or ""
    score: DailyScore = {
        "day": day,
        "points": sum(each["yours"]["points"] for each in rounds),
        "mastersPoints": sum(each["masters"]["points"] for each in rounds),
        "extendsStreak": deals["on_time"] and len(rounds) == len(deals["decks"]),
    }
    rank = _daily_rank(table)
    return [Note("daily", day, rank, score), Note("daily_result", day, rank, result)]


def _daily_rank(table: Table) -> float:
    """Where two devices each had a first attempt, the one that began first stands."""
    deals = (*table.sealed, *(board.deal for board in table.boards))
    return -round(min(deal.sealed_at for deal in deals), 1)
