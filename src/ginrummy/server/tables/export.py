"""A table's finished rounds as game records."""

from datetime import UTC, datetime

from ginrummy.rules.fair_deal import seed_text
from ginrummy.rules.game import Game
from ginrummy.rules.records import Record, format_record
from ginrummy.server.refusals import RefusalError
from ginrummy.server.tables.state import Board, Table


def record_text(table: Table) -> str:
    """A record shows every card, so rounds still in play are left out."""
    finished = [board for board in table.boards if board.round.is_over]
    if not finished:
        raise RefusalError("There is nothing to save until the first round has ended.")
    games: dict[object, list[Board]] = {}
    for board in finished:
        is_whole_game = table.format in ("duel", "round_robin")
        games.setdefault(board.players if is_whole_game else board.deal.number, []).append(board)
    return "".join(format_record(_record(table, boards)) for boards in games.values())


def _record(table: Table, boards: list[Board]) -> Record:
    first = boards[0].round
    game = Game.start(table.rules, dealer=first.dealer, deck=first.deck, scores=first.scores)
    for board in boards:
        game = game if board is boards[0] else game.deal(board.round.deck)
        for action in board.round.actions:
            game = game.apply(action)
    return Record(
        game,
        tuple(table.seats[seat].name for seat in boards[0].players),
        {"date": datetime.fromtimestamp(boards[0].changed_at, UTC).date().isoformat()},
        {index: seed_text(board.deal.seeds) for index, board in enumerate(boards)},
    )
