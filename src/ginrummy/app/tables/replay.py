"""What each event does to a table, and the events that follow by themselves."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from ginrummy.app.host import Chance
from ginrummy.app.storage import events
from ginrummy.app.storage.events import Event
from ginrummy.app.tables.pace import Pledge, Slow
from ginrummy.app.tables.phrases import AS_STORED
from ginrummy.app.tables.state import Board, Origin, SealedDeal, Step, Table, changed
from ginrummy.rules.fair_deal import deck_from
from ginrummy.rules.formats.schedule import Players
from ginrummy.rules.round import Round

DAMAGE = (LookupError, TypeError, ValueError, AssertionError)
"""What replaying raises, if a log is not one that a table wrote."""
_ROUNDS_PLEDGED = 3
"""A round can end before one of its players has come, but hardly three running."""
_origin = cache(Origin)
"""There are few, and a table keeps one for every action."""


def replayed(table: Table, log: Iterable[Event]) -> Table:
    for event in log:
        table = _after(changed(table, ply=table.ply + 1), event)
        if table.slow and table.has_dealt:
            table = changed(table, slow=table.slow.waiting_for(table.waited_for, event.at))
    return table


def with_consequences(
    table: Table, log: Iterable[Event], now: float, chance: Chance
) -> tuple[Table, list[Event]]:
    """Apply the events, and then seal and deal whatever rounds have become due."""
    happened, schedule = list(log), table.schedule
    table = replayed(table, happened)
    # Only the end of a round, or of the waiting for one, can make another due.
    is_mid_round = table.schedule is schedule and {type(e) for e in happened} == {events.Moved}
    while (table.slow or not is_mid_round) and (due := _due(table, now, chance)) is not None:
        happened.append(due)
        table = replayed(table, [due])
    return table, happened


def _due(table: Table, now: float, chance: Chance) -> Event | None:
    if table.is_over or table.superseded_by:
        return None
    if table.slow and (ahead := _due_when_slow(table, table.slow, now, chance)):
        return ahead
    if not table.is_full:
        return None
    in_hand = [board.players for board in table.current if not board.round.is_over]
    in_hand += [deal.pairing.players for deal in table.sealed]
    for pairing in table.schedule.pairings:
        if pairing.players not in in_hand:
            if table.slow:
                seed, given = table.slow.pledges[0]
                return events.Sealed(now, list(pairing.players), seed, list(given))
            return events.Sealed(now, list(pairing.players), chance.deal_seed(table.deal_count))
    for deal in table.sealed:
        if not table.awaited(deal) and not table.yet_to_come:
            if not table.settings.kind.is_shuffled:
                return events.Dealt(now, deal.number, table.settings.decks[deal.number])
            return events.Dealt(now, deal.number, " ".join(map(str, deck_from(deal.seeds))))
    return None


def _due_when_slow(table: Table, slow: Slow, now: float, chance: Chance) -> Event | None:
    """What spares a player a visit: seeds for the rounds to come, and their best lay-offs."""
    if len(slow.pledges) < _ROUNDS_PLEDGED * (len(table.seats) // 2):
        return events.Pledged(now, chance.deal_seed(table.deal_count + len(slow.pledges)))
    for board in table.current:
        seat, defence = board.on_turn, board.round.best_defence()
        if defence and seat is not None and not table.seats[seat].played_by:
            return events.Moved(now, seat, list(map(str, defence)), "person")
    return None


def _after(table: Table, event: Event) -> Table:
    match event:
        case events.Moved():
            return _move(table, event)
        case events.Helped():
            board = _board(table, event.seat)
            helped = board._replace(help_shown=board.help_shown | {(event.seat, event.help)})
            return changed(table, current=_swapped(table, board, helped))
        case events.Sealed():
            return _seal(table, event)
        case events.Readied():
            return _ready(table, event)
        case events.Dealt():
            return _deal(table, event)
        case events.Undone():
            return _undo(table, event)
        case events.SeatChanged():
            return _reseat(table, event)
        case events.Slowed():
            return changed(table, slow=Slow(event.days))
        case events.Pledged() | events.Answered() | events.Reminded() | events.RanOut():
            assert table.slow
            return changed(table, slow=_slow_after(table, table.slow, event))
        case events.ClockRestarted():
            return changed(table, clock_restarted_at=event.at)
        case events.Said():
            return _say(table, event)
        case events.RematchChanged():
            return changed(table, rematch=event.table)
        case events.Closed():
            return changed(table, called_off=True)
        case events.LeftOut():
            return table
        case events.Superseded():
            return changed(table, superseded_by=event.table)
        case events.Unveiled():
            return changed(table, is_unveiled=True)


def _slow_after(
    table: Table,
    slow: Slow,
    event: events.Pledged | events.Answered | events.Reminded | events.RanOut,
) -> Slow:
    match event:
        case events.Pledged():
            pledge = Pledge(event.seed, (None,) * len(table.seats))
            return replace(slow, pledges=(*slow.pledges, pledge))
        case events.Answered(seat=seat, seed=seed, deal=last):
            pledges = (
                each.with_seed(seat, seed) if deal <= last and not each.given[seat] else each
                for deal, each in enumerate(slow.pledges, table.deal_count)
            )
            return replace(slow, pledges=tuple(pledges))
    return slow.after(event)


def _reseat(table: Table, change: events.SeatChanged) -> Table:
    if table.slow and change.now.get("name") == "":
        # Whoever sits here next must add a seed of their own.
        pledges = tuple(each.with_seed(change.seat, None) for each in table.slow.pledges)
        table = changed(table, slow=replace(table.slow, pledges=pledges))
    return table.with_seat(change.seat, replace(table.seats[change.seat], **change.now))


def _say(table: Table, said: events.Said) -> Table:
    slow = table.slow and replace(table.slow, have_spoken=table.slow.have_spoken | {said.seat})
    number = max(table.ply, table.phrase[0] + 1 if table.phrase else 0)
    return changed(table, phrase=(number, said.seat, AS_STORED.index(said.phrase)), slow=slow)


def _seal(table: Table, sealing: events.Sealed) -> Table:
    players = tuple(sealing.players)
    [pairing] = (each for each in table.schedule.pairings if each.players == players)
    deal = SealedDeal(table.deal_count, pairing, sealing.seed, sealing.at)
    if given := sealing.given:
        seeds = tuple((seat, seed) for seat in table.awaited(deal) if (seed := given[seat]))
        deal = replace(deal, player_seeds=seeds)
    slow = table.slow and replace(table.slow, pledges=table.slow.pledges[1:])
    return changed(table, sealed=(*table.sealed, deal), slow=slow)


def _ready(table: Table, ready: events.Readied) -> Table:
    sealed = tuple(
        replace(deal, player_seeds=(*deal.player_seeds, (ready.seat, ready.seed)))
        if ready.seat in table.awaited(deal)
        else deal
        for deal in table.sealed
    )
    return changed(table, sealed=sealed)


def _deal(table: Table, dealing: events.Dealt) -> Table:
    [deal] = (each for each in table.sealed if each.number == dealing.number)
    players, dealer, scores = deal.pairing
    dealt = Round.deal(dealing.deck, rules=table.rules, dealer=dealer, scores=scores)
    left = [board for board in table.current if not _is_still_read(table, board, players)]
    staying = [board for board in table.current if _is_still_read(table, board, players)]
    return changed(
        table,
        sealed=tuple(each for each in table.sealed if each is not deal),
        current=(*staying, Board(deal, dealt, table.ply, dealing.at)),
        past=table.past + tuple(board._replace(steps=()) for board in left),
    )


def _is_still_read(table: Table, board: Board, starting: Players) -> bool:
    """Whether a board should stay on show, now that these players start another."""
    staying = [seat for seat in board.players if seat not in starting]
    if table.schedule.in_step:
        return len(staying) == len(board.players)
    return any(table.board_of(seat) is board for seat in staying)


def _move(table: Table, move: events.Moved) -> Table:
    board, seat = _board(table, move.seat), table.seats[move.seat]
    after = board.round
    for action in move.actions:
        after = after.apply(action, board.players.index(move.seat))
    used = {each for each in board.help_shown if each[0] == move.seat}
    origin = _origin(move.by or seat.mover, frozenset(kind for _, kind in used))
    moved = Board(
        board.deal,
        after,
        table.ply,
        move.at,
        (*board.steps, Step.of(board.ply, move.seat, ", ".join(move.actions), board.round)),
        board.origins + (origin,) * len(move.actions),
        board.help_shown - used if used else board.help_shown,
        board.taken_back,
    )
    if origin.by == "stand_in" and not seat.is_out:
        table = table.with_seat(move.seat, replace(seat, stand_in_moves=seat.stand_in_moves + 1))
    elif origin.by == "clock":
        late = replace(seat, clock_moves=seat.clock_moves + 1, missed=seat.missed + 1)
        table = table.with_seat(move.seat, late)
    elif origin.by == "person" and table.settings.clock:
        prompt = replace(seat, moves_in_time=seat.moves_in_time + 1, missed=0)
        table = table.with_seat(move.seat, prompt)
    if table.slow and table.phrase and _has_heard(table, table.phrase[1], move.seat, moved):
        table = changed(table, phrase=None)
    schedule = table.schedule.after(board.players, after.result) if after.result else table.schedule
    return changed(table, current=_swapped(table, board, moved), schedule=schedule)


def _has_heard(table: Table, speaker: int, mover: int, board: Board) -> bool:
    """Whether the only other player has ended a turn since the phrase was left."""
    return len(table.seats) == 2 and mover != speaker and board.on_turn == speaker


def _undo(table: Table, undo: events.Undone) -> Table:
    board = _board(table, undo.seat)
    last = max(n for n, step in enumerate(board.steps) if step.seat == undo.seat)
    before = board.steps[last].round_before(board.round)
    kept = len(before.actions)
    # Help that was seen for the move is still known when it is made again.
    shown = board.help_shown | {(undo.seat, kind) for kind in board.origins[kept].help}
    steps, origins = board.steps[:last], board.origins[:kept]
    again = board.taken_back | set(range(kept, len(board.origins)))
    undone = Board(board.deal, before, table.ply, undo.at, steps, origins, shown, again)
    practice = table.practice or before.shown is None
    return changed(table, current=_swapped(table, board, undone), practice=practice)


def _board(table: Table, seat: int) -> Board:
    board = table.board_of(seat)
    assert board is not None
    return board


def _swapped(table: Table, old: Board, new: Board) -> tuple[Board, ...]:
    return tuple(new if board is old else board for board in table.current)
