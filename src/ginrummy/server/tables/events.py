"""The events of a table's log, and what each does. `docs/architecture.md` lists them."""

import secrets
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeAlias

from ginrummy.rules.fair_deal import deck_from
from ginrummy.rules.formats.schedule import Players
from ginrummy.rules.round import Round
from ginrummy.server.tables.state import Board, SealedDeal, Step, Table

Event: TypeAlias = dict[str, Any]


def event(kind: str, **facts: Any) -> Event:
    return {"kind": kind, "at": round(time.time(), 1), **facts}


def replayed(table: Table, events: Iterable[Event]) -> Table:
    for each in events:
        table = _EFFECTS[each["kind"]](replace(table, ply=table.ply + 1), each)
    return table


def with_consequences(table: Table, events: Iterable[Event]) -> tuple[Table, list[Event]]:
    """Apply the events, and then seal and deal whatever rounds have become due."""
    happened = list(events)
    table = replayed(table, happened)
    while (due := _due(table)) is not None:
        happened.append(due)
        table = replayed(table, [due])
    return table, happened


def _due(table: Table) -> Event | None:
    if not table.is_full or table.is_over:
        return None
    in_hand = [board.players for board in table.current if not board.round.is_over]
    in_hand += [deal.pairing.players for deal in table.sealed]
    for pairing in table.schedule.pairings:
        if pairing.players not in in_hand:
            return event("seal", players=list(pairing.players), seed=secrets.token_hex(32))
    for deal in table.sealed:
        if not table.awaited(deal):
            return event("deal", number=deal.number, deck=" ".join(map(str, deck_from(deal.seeds))))
    return None


def _seal(table: Table, sealing: Event) -> Table:
    players = tuple(sealing["players"])
    pairing = next(each for each in table.schedule.pairings if each.players == players)
    number = len(table.past) + len(table.current) + len(table.sealed)
    return replace(
        table, sealed=(*table.sealed, SealedDeal(number, pairing, sealing["seed"], sealing["at"]))
    )


def _ready(table: Table, ready: Event) -> Table:
    sealed = tuple(
        replace(deal, player_seeds=(*deal.player_seeds, (ready["seat"], ready["seed"])))
        if ready["seat"] in table.awaited(deal)
        else deal
        for deal in table.sealed
    )
    return replace(table, sealed=sealed)


def _deal(table: Table, dealing: Event) -> Table:
    deal = next(each for each in table.sealed if each.number == dealing["number"])
    players, dealer, scores = deal.pairing
    dealt = Round.deal(dealing["deck"], rules=table.rules, dealer=dealer, scores=scores)
    left = [board for board in table.current if not _is_still_read(table, board, players)]
    staying = [board for board in table.current if _is_still_read(table, board, players)]
    return replace(
        table,
        sealed=tuple(each for each in table.sealed if each is not deal),
        current=(*staying, Board(deal, dealt, table.ply, dealing["at"])),
        past=(*table.past, *(replace(board, steps=()) for board in left)),
    )


def _is_still_read(table: Table, board: Board, starting: Players) -> bool:
    """Whether a board should stay on show, now that these players start another."""
    staying = [seat for seat in board.players if seat not in starting]
    if table.schedule.in_step:
        return len(staying) == len(board.players)
    return any(table.board_of(seat) is board for seat in staying)


def _move(table: Table, move: Event) -> Table:
    board = _board(table, move)
    after = board.round
    for action in move["actions"]:
        after = after.apply(action, board.players.index(move["seat"]))
    step = Step(board.ply, move["seat"], ", ".join(move["actions"]), board.round)
    moved = Board(board.deal, after, table.ply, move["at"], (*board.steps, step))
    schedule = table.schedule.after(board.players, after.result) if after.result else table.schedule
    return replace(table, current=_swapped(table, board, moved), schedule=schedule)


def _undo(table: Table, undo: Event) -> Table:
    board = _board(table, undo)
    last = max(n for n, step in enumerate(board.steps) if step.seat == undo["seat"])
    before = board.steps[last].before
    undone = Board(board.deal, before, table.ply, undo["at"], board.steps[:last])
    practice = table.practice or before.shown is None
    return replace(table, current=_swapped(table, board, undone), practice=practice)


def _seat(table: Table, change: Event) -> Table:
    seats = list(table.seats)
    seats[change["seat"]] = replace(seats[change["seat"]], **change["now"])
    return replace(table, seats=tuple(seats))


def _board(table: Table, happening: Event) -> Board:
    board = table.board_of(happening["seat"])
    assert board is not None
    return board


def _swapped(table: Table, old: Board, new: Board) -> tuple[Board, ...]:
    return tuple(new if board is old else board for board in table.current)


_EFFECTS: dict[str, Callable[[Table, Event], Table]] = {
    "seat": _seat,
    "seal": _seal,
    "ready": _ready,
    "deal": _deal,
    "move": _move,
    "undo": _undo,
    "say": lambda table, said: replace(table, phrase=(table.ply, said["seat"], said["phrase"])),
    "rematch": lambda table, offer: replace(table, rematch=offer["table"]),
}
