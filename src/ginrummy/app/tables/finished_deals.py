"""What anybody may take away once a round is over: its seeds, to check the deal, and a record."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import TypedDict

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Steps, Visitor
from ginrummy.app.refusals import NotFoundError, RefusalError
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.messages import Revealed
from ginrummy.app.tables.snapshots import is_revealed, revealed
from ginrummy.app.tables.state import Board, Table
from ginrummy.rules.fair_deal import fingerprint, seed_text
from ginrummy.rules.formats.duel import Duel
from ginrummy.rules.formats.match import Match
from ginrummy.rules.records import Record
from ginrummy.rules.records.record import bot_tags
from ginrummy.rules.records.writing import record_lines
from ginrummy.rules.sheet import Sheet
from ginrummy.words import say


class ListedDeal(TypedDict):
    number: int
    players: tuple[int, int]


class RevealedDeal(TypedDict):
    number: int
    fingerprint: str
    revealed: Revealed


@dataclass(frozen=True)
class FinishedDeals:
    _host: Host
    _hub: Hub

    @call("tables.deals")
    async def deals(self, visitor: Visitor, code: str) -> list[ListedDeal]:
        """Those whose seeds are no longer secret."""
        table = (await self._hub.find(visitor, code)).state

        def listed() -> list[ListedDeal]:
            shuffled = table.boards if table.settings.kind.is_shuffled else []
            boards = (board for board in shuffled if is_revealed(table, board))
            return [{"number": b.deal.number, "players": b.players} for b in boards]

        return await self._host.work.run(visitor, listed)

    @call("tables.deal")
    async def deal(self, visitor: Visitor, code: str, number: int) -> RevealedDeal:
        table = (await self._hub.find(visitor, code)).state
        board = table.board_numbered(number)
        if not table.settings.kind.is_shuffled:
            raise NotFoundError(say("lobby-not-shuffled"))
        if board is None or not is_revealed(table, board):
            raise NotFoundError(say("lobby-deal-in-play"))
        return {
            "number": number,
            "fingerprint": fingerprint(board.deal.server_seed),
            "revealed": revealed(board),
        }

    @call("tables.record", large="reply")
    async def record(self, visitor: Visitor, code: str) -> str:
        table = await self._hub.find(visitor, code)
        return await self._host.work.finish(visitor, record_text(table.state))


def record_text(table: Table) -> Steps[str]:
    """A record shows every card, so rounds still in play are left out."""
    finished = [board for board in table.boards if board.round.is_over]
    if not finished:
        raise RefusalError(say("lobby-nothing-to-save"))
    games = []
    # Set deals all start at one score, so each is a game of its own. No seeds made them.
    parts = [finished] if table.settings.kind.is_shuffled else [[board] for board in finished]
    for boards in parts:
        games.append((yield from _game_text(table, boards)))
    return "\n".join(games)


def _game_text(table: Table, finished: list[Board]) -> Steps[str]:
    players, dealer, scores = finished[0].deal.pairing
    match, seeds = Match.start(table.settings.format, len(table.seats), table.rules, dealer), {}
    seats, is_shuffled = table.seats, table.settings.kind.is_shuffled
    if not is_shuffled:
        # In a record for two, the first player has each round's first seat.
        match = replace(match, schedule=Duel((0, 1), Sheet.blank(table.rules, scores), dealer))
        seats = tuple(seats[number] for number in players)
    for index, board in enumerate(finished):
        match = match.with_round(board.players if is_shuffled else (0, 1), board.round)
        if is_shuffled:
            seeds[index] = seed_text(board.deal.seeds)
        yield
    tags = {"date": datetime.fromtimestamp(finished[0].changed_at, UTC).date().isoformat()}
    tags |= bot_tags([seat.bot for seat in seats])
    lines = []
    for line in record_lines(Record(match, tuple(seat.name for seat in seats), tags, seeds)):
        lines.append(line)
        yield
    return "".join(lines)
