"""The one filter on the way out: a table as one connection may see it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, fields, replace
from operator import attrgetter

from ginrummy.app import replies
from ginrummy.app.events import SetDeals
from ginrummy.app.requests import Visitor
from ginrummy.app.scenes import card_names, latest_moves, scene
from ginrummy.app.tables.decisions import can_close, can_undo
from ginrummy.app.tables.results import winners
from ginrummy.app.tables.state import Board, Table
from ginrummy.rules.deals import dealt_places
from ginrummy.rules.fair_deal import fingerprint
from ginrummy.rules.wording import rules_in_words, rules_name

_MOVES_IN_HISTORY = 120
_CHANGED_BY_MOVES = ("ply", "current", "past")
_setting_of = attrgetter(*(f.name for f in fields(Table) if f.name not in _CHANGED_BY_MOVES))


@dataclass(eq=False)
class Viewer:
    """One open connection to a table."""

    visitor: Visitor
    seat: int | None
    send: Callable[[replies.Update], None]
    watched: int | None = None
    """The player whose round it asked to watch."""
    _surroundings_key: object = None

    def show(
        self, table: Table, present: Collection[int], seconds_left: Callable[[Board], float | None]
    ) -> None:
        own = table.board_of(self.seat)
        if own and not own.round.is_over:
            self.watched = None
        board = _board_in_view(table, self.seat, self.watched)
        shown = _board(table, board, self.seat, seconds_left(board)) if board else None
        key = (_setting_of(table), present, self.seat, board and board.deal)
        if key == self._surroundings_key:
            self.send({"type": "table", "board": shown})
            return
        self._surroundings_key = key
        around = _surroundings(table, self.seat, board, present)
        self.send(replies.SnapshotUpdate(type="table", board=shown, **around))


def is_revealed(table: Table, board: Board) -> bool:
    return board.round.is_over or table.is_over


def revealed(board: Board) -> replies.Revealed:
    deck, places = card_names(board.round.deck or ()), dealt_places(board.round.rules)
    first, second = ([deck[place] for place in hand] for hand in places.hands)
    return {
        "seeds": list(board.deal.seeds),
        "deck": deck,
        "hands": (first, second),
        "upcard": None if places.upcard is None else deck[places.upcard],
        "stock": deck[places.stock :],
    }


def _board_in_view(table: Table, seat: int | None, watched: int | None) -> Board | None:
    """One's own round while it lasts; otherwise the one asked for, one's last, or any other."""
    own = table.board_of(seat)
    if own and not own.round.is_over:
        return own
    # A round robin's bots start at once, but a person's own first deal comes before watching them.
    is_start = not table.past and not any(board.round.is_over for board in table.current)
    if own is None and is_start and any(seat in deal.pairing.players for deal in table.sealed):
        return None
    return table.board_of(watched) or own or (table.current[-1] if table.current else None)


def _board(table: Table, board: Board, seat: int | None, left: float | None) -> replies.Board:
    place = table.place_of(seat, board)
    view = board.round.view(place)
    return {
        "number": board.deal.number,
        "ply": board.ply,
        "players": board.players[::-1] if place == 1 else board.players,
        "scene": scene(view),
        # Where the rules close the pile, a list of old discards would open it again.
        "history": latest_moves(view, _MOVES_IN_HISTORY if table.rules.open_pile else 4),
        "lastMover": board.origins[-1].by if board.origins else None,
        "canUndo": can_undo(table, board, seat),
        "secondsLeft": left,
        "fingerprint": fingerprint(board.deal.server_seed),
        "revealed": revealed(board) if is_revealed(table, board) else None,
    }


def _surroundings(
    table: Table, seat: int | None, board: Board | None, present: Collection[int]
) -> replies.Surroundings:
    return {
        "you": seat,
        "format": table.format,
        "rules": {
            "name": rules_name(table.rules),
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
                "standInMoves": each.stand_in_moves,
                "clockMoves": each.clock_moves,
                "playedByClock": each.is_played_by_clock,
                "resigned": each.resigned,
                "allowsHelp": each.allows_help,
            }
            for number, each in enumerate(table.seats)
        ],
        "sheet": _sheet(table, board, seat),
        "standings": [
            {"player": player, "games_won": won, "games_played": played, "points": points}
            for player, won, played, points in table.schedule.standings
        ],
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
        "winners": winners(table),
        "solo": table.is_solo,
        "practice": table.practice,
        "helpAllowed": seat is not None and not table.seats[seat].resigned and table.allows_help,
        "phrase": table.phrase,
        "rematch": table.rematch,
        "supersededBy": table.superseded_by,
        "isRematch": table.follows is not None,
        "canClose": can_close(table, seat),
        "closed": table.is_closed,
        "endedEarly": table.is_over and bool(table.schedule.pairings),
        "resigningEndsIt": seat is not None and _after_resigning(table, seat).is_over,
        "series": _series(table.set_deals) if table.set_deals else None,
    }


def _after_resigning(table: Table, seat: int) -> Table:
    return table.with_seat(seat, replace(table.seats[seat], resigned=True))


def _series(deals: SetDeals) -> replies.Series:
    scores, place = deals.get("scores", (0, 0)), int(bool(deals.get("place")))
    return {
        "rounds": len(deals["decks"]),
        "day": deals["day"],
        "counts": deals["counts"],
        "toBeat": deals["to_beat"],
        "playedAt": (scores[place], scores[1 - place]),
    }


def _sheet(table: Table, board: Board | None, seat: int | None) -> replies.Sheet:
    """Sides are put in the order of the screen, with the viewer's own first."""
    sides, sheet = table.schedule.scoreboard(board.players if board else None)
    order = sorted(range(len(sides)), key=lambda side: seat not in sides[side])
    shown_as: dict[int | None, int] = {side: place for place, side in enumerate(order)}
    totals = sheet.totals
    return {
        "sides": [sides[side] for side in order],
        "lines": [
            (line.kind, shown_as.get(line.winner), line.points, line.columns)
            for line in sheet.lines
        ],
        "netted": _netted(table) if table.format == "partnership" else [],
        "columns": [
            {
                "scores": [column.scores[side] for side in order],
                "gameBonus": [column.game_bonus(side, sheet.rules) for side in order],
                "shutoutBonus": [column.shutout_bonus(side, sheet.rules) for side in order],
                "boxBonus": [column.box_bonus(side, sheet.rules) for side in order],
                "winner": shown_as.get(column.winner),
            }
            for column in sheet.columns
        ],
        "scores": [sheet.scores[side] for side in order],
        "totals": [totals[side] for side in order],
        "target": None if sheet.rules.single_round or table.set_deals else sheet.rules.target,
        "totalsDecide": sheet.rules.hollywood_plays_out,
    }


def _netted(table: Table) -> list[list[replies.BoardResult]]:
    by_line: dict[int, list[replies.BoardResult]] = {}
    for board in table.boards:
        if result := board.round.result:
            # All of a line's rounds are dealt together.
            by_line.setdefault(board.deal.number // (len(table.seats) // 2), []).append(
                {
                    "players": board.players,
                    "kind": result.kind,
                    "winner": None if result.winner is None else board.players[result.winner],
                    "points": result.points,
                }
            )
    return list(by_line.values())
