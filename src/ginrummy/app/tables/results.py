"""What a table has come to: its winners, and each seat's result."""

from ginrummy.app.storage import Player, SeatResult, Summary
from ginrummy.app.tables.announcements import Announcement, Listener
from ginrummy.app.tables.state import Table


class Results(Listener):
    def before_storing(self, news: Announcement) -> None:
        if news.is_notable:
            news.entry.summary = summary(news.after)


def winners(table: Table) -> tuple[int, ...]:
    """Nobody who resigned can win, so the game goes to the best of the rest."""
    if table.is_closed or (table.schedule.pairings and not _is_conceded(table)):
        return ()
    if standings := table.schedule.standings:
        merits = {each.player: (each.games_won, each.points) for each in standings}
    else:
        sides, sheet = table.schedule.scoreboard()
        merits = {
            seat: (side == sheet.winner, sheet.scores[side])
            for side, seats in enumerate(sides)
            for seat in seats
        }
    staying = {seat: merit for seat, merit in merits.items() if not table.seats[seat].is_out}
    return tuple(seat for seat, merit in staying.items() if merit == max(staying.values()))


def _is_conceded(table: Table) -> bool:
    """Whether one side is left. One whose own people have all gone too has not won."""
    sides = table.sides_left
    people = [table.seats[n] for side in sides for n in side if table.seats[n].is_person]
    return len(sides) == 1 and not (people and all(seat.resigned for seat in people))


def summary(table: Table) -> Summary:
    finished = [board for board in table.boards if board.round.is_over]
    won = winners(table)
    results = []
    for number, seat in enumerate(table.seats):
        has_given_up = seat.is_out and not table.is_closed
        deals = [board.deal.number for board in finished if number in board.players]
        outcome = number in won if won or has_given_up else None
        standing = _standing(table, number)
        # Any such move leaves the game out of the seat's results.
        made_for_it = seat.stand_in_moves + (seat.clock_moves if seat.is_played_by_clock else 0)
        if table.is_forfeited or seat.forfeited:
            # It stands from this moment, whoever has moved for either, or goes on to.
            outcome, made_for_it = not seat.is_out, 0
        results.append(
            SeatResult(*standing, outcome, seat.is_out, made_for_it, deals, seat.forfeited)
        )
    players = [Player(seat.name, seat.bot) for seat in table.seats]
    is_practice = table.practice or not table.settings.kind.is_shuffled
    return Summary(players, results, table.is_over, is_practice, is_slow=bool(table.slow))


def _standing(table: Table, seat: int) -> tuple[int, int, int, int]:
    """The seat's score, the best of its rivals', and the games that it has won and lost."""
    if standings := table.schedule.standings:
        own = next(each for each in standings if each.player == seat)
        rival = max(each.games_won for each in standings if each is not own)
        return own.games_won, rival, own.games_won, own.games_played - own.games_won
    sides, sheet = table.schedule.scoreboard()
    side = next(number for number, seats in enumerate(sides) if seat in seats)
    scores = sheet.totals if sheet.rules.hollywood_plays_out else sheet.scores
    rival = max(score for number, score in enumerate(scores) if number != side)
    games = [column.winner == side for column in sheet.columns if column.winner is not None]
    return scores[side], rival, games.count(True), games.count(False)
