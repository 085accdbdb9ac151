"""A table's finished rounds as one game record."""

from datetime import UTC, datetime

from ginrummy.rules.fair_deal import seed_text
from ginrummy.rules.formats.match import Match
from ginrummy.rules.records import Record, format_record
from ginrummy.server.refusals import RefusalError
from ginrummy.server.tables.state import Table


def record_text(table: Table) -> str:
    """A record shows every card, so rounds still in play are left out."""
    finished = [board for board in table.boards if board.round.is_over]
    if not finished:
        raise RefusalError("There is nothing to save until the first round has ended.")
    match = Match.start(table.format, len(table.seats), table.rules, finished[0].round.dealer)
    for board in finished:
        match = match.with_round(board.players, board.round)
    record = Record(
        match,
        tuple(seat.name for seat in table.seats),
        {"date": datetime.fromtimestamp(finished[0].changed_at, UTC).date().isoformat()},
        {index: seed_text(board.deal.seeds) for index, board in enumerate(finished)},
    )
    return format_record(record)
