"""The one filter on the way out: a table as one browser may see it."""

import time
from collections.abc import Collection

from ginrummy.rules.fair_deal import fingerprint
from ginrummy.rules.formats.schedule import Tally
from ginrummy.rules.wording import rules_in_words, rules_name
from ginrummy.server.scene import Json, scene
from ginrummy.server.tables.referee import can_undo
from ginrummy.server.tables.state import Board, Table


def board_in_view(table: Table, seat: int | None, watched: int | None = None) -> Board | None:
    """One's own round while it lasts; otherwise the one asked for, one's last, or any other."""
    own = table.board_of(seat)
    if own and not own.round.is_over:
        return own
    # A round robin's bots start at once, but a person's own first deal comes before watching them.
    is_start = not table.past and not any(board.round.is_over for board in table.current)
    if own is None and is_start and any(seat in deal.pairing.players for deal in table.sealed):
        return None
    return table.board_of(watched) or own or (table.current[-1] if table.current else None)


def surroundings(
    table: Table, seat: int | None, board: Board | None, present: Collection[int]
) -> Json:
    """All of the picture but the board itself. An ordinary move changes none of it."""
    return {
        "you": seat,
        "format": table.format,
        "rules": {
            "name": rules_name(table.rules, table.format, len(table.seats)),
            "words": rules_in_words(table.rules),
        },
        "clock": table.clock,
        "status": "over" if table.is_over else "playing" if table.is_full else "seating",
        "seats": [
            {
                "name": each.name,
                "bot": each.bot,
                "here": number in present,
                "stoodIn": each.stood_in,
                "resigned": each.resigned,
                "allowsHelp": each.allows_help,
            }
            for number, each in enumerate(table.seats)
        ],
        "sheet": _sheet(table.schedule.tally(board.players if board else None), seat),
        "standings": [standing._asdict() for standing in table.schedule.standings],
        "inPlay": [each.players for each in table.current if not each.round.is_over],
        "nextDeals": [
            {
                "number": deal.number,
                "players": deal.pairing.players,
                "fingerprint": fingerprint(deal.server_seed),
                "awaited": table.awaited(deal),
            }
            for deal in table.sealed
            if not table.is_over
        ],
        "winners": table.winners,
        "solo": table.is_solo,
        "practice": table.practice,
        "helpAllowed": seat is not None and table.allows_help,
        "phrase": table.phrase,
        "rematch": table.rematch,
    }


def summary(table: Table) -> Json:
    """What lists of tables show, without replaying their logs."""
    sides, sheet = table.schedule.tally()
    by_games = [((each.player,), each.games_won) for each in table.schedule.standings]
    finished = [board for board in table.boards if board.round.is_over]
    return {
        "names": [seat.name for seat in table.seats],
        "bots": [seat.bot for seat in table.seats],
        "scores": by_games or list(zip(sides, sheet.scores, strict=True)),
        "deals": [
            [board.deal.number for board in finished if seat in board.players]
            for seat in range(len(table.seats))
        ],
        "winners": list(table.winners),
        "resigned": [number for number, seat in enumerate(table.seats) if seat.resigned],
        "practice": table.practice,
    }


def board_picture(table: Table, board: Board, seat: int | None, due: float | None) -> Json:
    place = board.players.index(seat) if seat is not None and seat in board.players else None
    revealed = board.round.is_over and {
        "seeds": board.deal.seeds,
        "deck": list(map(str, board.round.deck or ())),
    }
    return {
        "number": board.deal.number,
        "ply": board.ply,
        "players": board.players[::-1] if place == 1 else board.players,
        "scene": scene(board.round.view(place)),
        "canUndo": can_undo(table, board, seat),
        "secondsLeft": due and due - time.time(),
        "fingerprint": fingerprint(board.deal.server_seed),
        "revealed": revealed or None,
    }


def _sheet(tally: Tally, seat: int | None) -> Json:
    """Sides are put in the order of the screen, with the viewer's own first."""
    sides, sheet = tally
    order = sorted(range(len(sides)), key=lambda side: seat not in sides[side])
    shown_as: dict[int | None, int] = {side: place for place, side in enumerate(order)}
    totals = sheet.totals
    return {
        "sides": [sides[side] for side in order],
        "lines": [line._replace(winner=shown_as.get(line.winner)) for line in sheet.lines],
        "columns": [
            {
                "scores": [column.scores[side] for side in order],
                "gameBonus": [column.game_bonus(side, sheet.rules) for side in order],
                "boxBonus": [column.box_bonus(side, sheet.rules) for side in order],
                "winner": shown_as.get(column.winner),
            }
            for column in sheet.columns
        ],
        "scores": [sheet.scores[side] for side in order],
        "totals": [totals[side] for side in order],
        "target": None if sheet.rules.single_round else sheet.rules.target,
    }
