"""The one filter on the way out: a table as one connection may see it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from ginrummy.app.host import Visitor
from ginrummy.app.scenes import RECENT_MOVES, card_names, latest_moves, own_cards, scene, turn_in
from ginrummy.app.storage.events import Settings
from ginrummy.app.tables import messages
from ginrummy.app.tables.decisions import can_close, can_undo
from ginrummy.app.tables.pace import Slow
from ginrummy.app.tables.phrases import PHRASES
from ginrummy.app.tables.results import winners
from ginrummy.app.tables.state import Board, Table, name_shown
from ginrummy.rules.deals import dealt_places
from ginrummy.rules.fair_deal import fingerprint
from ginrummy.rules.wording import rules_in_words, rules_name

_MOVES_KEPT = 120
_ROUNDS_SHOWN_LATE = 3


class _BoardKey(NamedTuple):
    """All that the board's part of a snapshot depends on."""

    ply: int
    place: int | None
    can_undo: bool
    is_table_over: bool
    clock_restarted_at: float

    @staticmethod
    def of(table: Table, board: Board, seat: int | None) -> "_BoardKey":
        place, may_undo = table.place_of(seat, board), can_undo(table, board, seat)
        return _BoardKey(board.ply, place, may_undo, table.is_over, table.clock_restarted_at)


@dataclass(eq=False)
class Viewer:
    """One open connection to a table. It is sent only what it has not seen."""

    visitor: Visitor
    seat: int | None
    send: Callable[[messages.Update], None]
    watched: int | None = None
    """The player whose round it asked to watch."""
    _deal: int | None = None
    """Of the board that it shows."""
    _sources: dict[str, object] = field(default_factory=dict)
    """What each part of the snapshot was last made from."""

    def show(self, table: Table, present: Collection[int], now: float) -> None:
        own = table.board_of(self.seat)
        if own and not own.round.is_over:
            self.watched = None
        board = _board_in_view(table, self.seat, self.watched)
        update: Any = {"type": "table"}
        self._deal = board.deal.number if board else None
        for name, (source, make) in _costly_parts(table, board, self.seat, present, now).items():
            if self._is_new(name, source):
                update[name] = make()
        for name, part in _small_parts(table, self.seat).items():
            if self._is_new(name, part):
                update[name] = part
        self.send(update)

    def _is_new(self, name: str, source: object) -> bool:
        if name in self._sources and self._sources[name] == source:
            return False
        self._sources[name] = source
        return True

    def show_move(self, table: Table, board: Board, now: float) -> None:
        """The board's last move, which changed nothing else."""
        if board.deal.number != self._deal:
            return
        key = self._sources["board"] = _BoardKey.of(table, board, self.seat)
        step, view = board.steps[-1], board.round.view(key.place)
        self.send(
            {
                "type": "move",
                "after": step.ply,
                "ply": board.ply,
                "move": latest_moves(view, 1)[0],
                "lastMover": board.origins[-1].by,
                "canUndo": key.can_undo,
                "secondsLeft": _seconds_left(table, board, now),
                "turn": turn_in(view),
                "own": own_cards(view) if step.seat == self.seat else None,
            }
        )


def is_revealed(table: Table, board: Board) -> bool:
    return board.round.is_over or table.is_over


def revealed(board: Board) -> messages.Revealed:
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


def _board(table: Table, board: Board, seat: int | None, now: float) -> messages.Board:
    place = table.place_of(seat, board)
    # Where the rules close the pile, a list of old discards would open it again.
    kept = _MOVES_KEPT if table.rules.open_pile else RECENT_MOVES
    return {
        "number": board.deal.number,
        "ply": board.ply,
        "players": board.players[::-1] if place == 1 else board.players,
        "scene": scene(board.round.view(place), kept),
        "movesKept": kept,
        "lastMover": board.origins[-1].by if board.origins else None,
        "canUndo": can_undo(table, board, seat),
        "secondsLeft": _seconds_left(table, board, now),
        "fingerprint": fingerprint(board.deal.server_seed),
        "revealed": revealed(board) if is_revealed(table, board) and not table.is_secret else None,
    }


def _ended_since_moving(table: Table, shown: Board | None, seat: int | None) -> list[Board]:
    """A slow game deals again at once, so these would otherwise never be seen."""
    ended: list[Board] = []
    for board in reversed([each for each in table.boards if seat in each.players]):
        if board is not shown and board.round.is_over:
            ended.insert(0, board)
        if any(board.players[move.seat] == seat for move in board.round.moves):
            break
    return ended[-_ROUNDS_SHOWN_LATE:]


def _seconds_left(table: Table, board: Board, now: float) -> float | None:
    return None if (at := table.clock_runs_out(board)) is None else at - now


def _costly_parts(
    table: Table, board: Board | None, seat: int | None, present: Collection[int], now: float
) -> dict[str, tuple[object, Callable[[], object]]]:
    """All that each depends on, and how to make it."""
    players = board and board.players
    ended = _ended_since_moving(table, board, seat) if table.slow else []
    return {
        "roundsToShow": (
            [each.ply for each in ended],
            lambda: [_board(table, each, seat, now) for each in ended],
        ),
        "board": (
            board and _BoardKey.of(table, board, seat),
            lambda: board and _board(table, board, seat, now),
        ),
        "seats": ((table.seats, present), partial(_seats, table, present)),
        "sheet": ((table.schedule, players, seat), partial(_sheet, table, board, seat)),
        "resigningEndsIt": (
            (table.seats, table.is_over, seat),
            lambda: seat is not None and _after_resigning(table, seat).is_over,
        ),
    }


def _seats(table: Table, present: Collection[int]) -> list[messages.Seat]:
    return [
        {
            "name": name_shown(each.name, each.bot),
            "bot": each.bot,
            "here": number in present,
            "learning": each.learning,
            "stoodIn": each.stood_in,
            "standInMoves": each.stand_in_moves,
            "clockMoves": each.clock_moves,
            "playedByClock": each.is_played_by_clock and not table.is_forfeited,
            "missed": each.missed,
            "resigned": each.is_out,
            "forfeited": each.forfeited,
            "allowsHelp": each.allows_help,
        }
        for number, each in enumerate(table.seats)
    ]


def _small_parts(table: Table, seat: int | None) -> messages.SmallParts:
    return {
        "you": seat,
        "format": table.settings.format,
        "rules": {"name": rules_name(table.rules), "words": rules_in_words(table.rules)},
        "clock": table.clock,
        "slow": _slow_game(table, table.slow, seat) if table.slow else None,
        "strangers": table.settings.strangers,
        "club": table.settings.club,
        "tournament": table.settings.tournament,
        "isSecret": table.is_secret,
        "challenger": table.settings.challenger,
        "yetToAccept": sorted(table.yet_to_accept),
        "status": "over" if table.is_over else "playing" if table.is_full else "seating",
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
        "phrase": table.phrase and (*table.phrase[:2], PHRASES[table.phrase[2]]),
        "rematch": table.rematch,
        "supersededBy": table.superseded_by,
        "isRematch": table.settings.follows is not None,
        "canClose": can_close(table, seat),
        "closed": table.is_closed,
        "endedEarly": table.is_over and bool(table.schedule.pairings),
        "series": None if table.settings.kind.is_shuffled else _series(table.settings),
    }


def _slow_game(table: Table, slow: Slow, seat: int | None) -> messages.SlowGame:
    return {
        "days": slow.days,
        "limits": [
            {"seat": number, "runsOutAt": at, "hasRunOut": wait.has_run_out}
            for number, wait in slow.waits.items()
            if (at := slow.runs_out_at(number))
        ],
        "seedsWanted": [
            {"number": number, "fingerprint": fingerprint(seed)}
            for number, seed in table.unanswered(seat).items()
        ],
    }


def _after_resigning(table: Table, seat: int) -> Table:
    return table.with_seat(seat, replace(table.seats[seat], resigned=True))


def _series(settings: Settings) -> messages.Series:
    return {
        "kind": settings.kind,
        "rounds": len(settings.decks),
        "day": settings.day,
        "toBeat": settings.to_beat,
        "playedAt": (settings.scores[settings.place], settings.scores[1 - settings.place]),
    }


def _sheet(table: Table, board: Board | None, seat: int | None) -> messages.Sheet:
    """Sides are put in the order of the screen, with the viewer's own first."""
    sides, sheet = table.schedule.scoreboard(board.players if board else None)
    order = sorted(range(len(sides)), key=lambda side: seat not in sides[side])
    shown_as: dict[int | None, int] = {side: place for place, side in enumerate(order)}
    totals, is_race = sheet.totals, table.settings.kind.is_shuffled and not sheet.rules.single_round
    return {
        "sides": [sides[side] for side in order],
        "lines": [
            (line.kind, shown_as.get(line.winner), line.points, line.columns)
            for line in sheet.lines
        ],
        "netted": _netted(table) if table.settings.format == "partnership" else [],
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
        "target": sheet.rules.target if is_race else None,
        "totalsDecide": sheet.rules.hollywood_plays_out,
    }


def _netted(table: Table) -> list[list[messages.BoardResult]]:
    by_line: dict[int, list[messages.BoardResult]] = {}
    for board in table.boards:
        if result := board.round.result:
            # All of a line's rounds are dealt together.
            by_line.setdefault(board.deal.number // (len(table.seats) // 2), []).append(
                {
                    "players": board.players,
                    "winner": None if result.winner is None else board.players[result.winner],
                    "points": result.points,
                }
            )
    return list(by_line.values())
