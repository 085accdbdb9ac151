"""What a table has come to between each pair of its people."""

from collections import Counter, defaultdict
from itertools import permutations
from typing import Any

from ginrummy.app.storage import Summary
from ginrummy.app.tables.state import Board, Table

TALLY_FIGURES = ("won", "points", "gins", "knocks", "undercuts")
_FIGURE_OF_KIND = {"gin": "gins", "big_gin": "gins", "knock": "knocks", "undercut": "undercuts"}


def tally_rows(table_id: str, table: Table, summary: Summary) -> list[dict[str, Any]]:
    """Two for each pair of people. Somebody who never came for a deal has played nobody."""
    boards, rows = table.boards, []
    came = {seat for board in boards for seat, _ in board.deal.player_seeds}
    people = [seat for seat in sorted(came) if table.seats[seat].is_person]
    rounds = _rounds_won(boards)
    sides = () if table.schedule.standings else table.schedule.scoreboard().sides
    for seat, other in permutations(people, 2):
        row = {
            "table_id": table_id,
            "seat": seat,
            "other_seat": other,
            "played_at": max(board.changed_at for board in boards),
            "days": table.slow.days if table.slow else None,
            "are_partners": any(seat in side and other in side for side in sides),
        }
        # A game that is left out of a seat's results takes its rounds with it.
        counts = not (row["are_partners"] or summary.practice)
        counts = counts and not summary.results[seat].stand_in_moves
        winner = _winner(table, summary, seat, other) if summary.counts_for(seat) else None
        for prefix, one, rival in (("", seat, other), ("other_", other, seat)):
            figures = rounds[one, rival] + Counter(won=int(winner == one))
            row |= {prefix + name: figures[name] if counts else 0 for name in TALLY_FIGURES}
        rows.append(row)
    return rows


def _rounds_won(boards: list[Board]) -> defaultdict[tuple[int, int], Counter[str]]:
    """By winner and loser. A round in which the computer played for either was not theirs."""
    found: defaultdict[tuple[int, int], Counter[str]] = defaultdict(Counter)
    for board in boards:
        result = board.round.result
        if result and result.winner is not None and not _had_stand_in(board):
            pair = board.players[result.winner], board.players[1 - result.winner]
            found[pair].update({"points": result.points, _FIGURE_OF_KIND[result.kind]: 1})
    return found


def _had_stand_in(board: Board) -> bool:
    return any(origin.by == "stand_in" for origin in board.origins)


def _winner(table: Table, summary: Summary, seat: int, other: int) -> int | None:
    """Of two who both lost to a third, neither. In a round robin, their own game decides."""
    if not table.schedule.standings:
        outcomes = summary.results[seat].won, summary.results[other].won
        return seat if outcomes == (True, False) else other if outcomes == (False, True) else None
    theirs = [board for board in table.boards if set(board.players) == {seat, other}]
    if not theirs:
        return None
    sides, sheet = table.schedule.scoreboard(theirs[0].players)
    staying = [each for each in (seat, other) if not table.seats[each].is_out]
    if sheet.winner is not None and (len(staying) == 2 or not any(map(_had_stand_in, theirs))):
        return sides[sheet.winner][0]
    return staying[0] if len(staying) == 1 else None
