"""Entering a game's result in its club, in the transaction of the move that ends it."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection, select

from ginrummy.app.refusals import RefusalError
from ginrummy.app.storage.events import Closed
from ginrummy.app.tables.announcements import Announcement, Listener
from ginrummy.app.tables.results import summary, winners
from ginrummy.app.tables.state import Table
from ginrummy.community.clubs.access import Club, Visit, find_club, take_turn
from ginrummy.community.clubs.online import stored
from ginrummy.community.clubs.online.stored import ClubTable, Ruling
from ginrummy.community.clubs.season.games import Game, keep
from ginrummy.community.clubs.tournaments import rulings
from ginrummy.community.clubs.tournaments import stored as logs
from ginrummy.community.clubs.tournaments.results import before_result
from ginrummy.community.people.seats import sitters
from ginrummy.melds.layouts import deadwood
from ginrummy.store.club_schema import club_holders


@dataclass(frozen=True)
class Scorer(Listener):
    def before_storing(self, news: Announcement) -> None:
        settings, alongside = news.after.settings, news.entry.alongside
        if settings.club is None or not settings.kind.is_shuffled:
            return
        if news.is_opening:
            if settings.follows:
                alongside.append(partial(_count_rematch, news, settings.follows))
        elif news.has_game_ended:
            alongside.append(partial(_enter, news))
        elif news.has_round_ended and settings.tournament:
            alongside.append(partial(_note_end_of_round, news))


def _points_won(table: Table, ruling: Ruling | None) -> tuple[int, int] | None:
    """By seat, before bonuses. The winner's are raised if they do not show the win."""
    if not table.has_dealt or len(won := winners(table)) != 1:
        return None
    points, [winner] = list(table.schedule.scoreboard().sheet.scores), won
    if table.schedule.pairings and ruling not in ("ahead", "tie"):
        least = 0 if table.rules.single_round else table.rules.target
        points[winner] = max(points[winner] + _given_up(table, 1 - winner), least)
    points[winner] = max(points[winner], points[1 - winner] + 1)
    return points[0], points[1]


def _given_up(table: Table, loser: int) -> int:
    """The round in play counts as a gin, or resigning would be cheaper than losing it."""
    if (board := table.board_of(loser)) is None or board.round.is_over:
        return 0
    return table.rules.gin_bonus + deadwood(board.round.hands[board.players.index(loser)])


def _count_rematch(news: Announcement, earlier: str, connection: Connection) -> None:
    code, row = news.entry.table_id, stored.find(connection, earlier)
    if row is None:
        return
    club = find_club(connection, row.club_id)
    if _is_among_members(connection, club, row, code) and not any(
        club.members[each].gone for each in row.players
    ):
        stored.add(connection, ClubTable(code, row.club_id, *row.players, news.entry.at, game=code))


def _note_end_of_round(news: Announcement, connection: Connection) -> None:
    row = stored.find(connection, news.entry.table_id)
    if row and row.tournament and row.is_in_overtime:
        visit = Visit(connection, take_turn(connection, row.club_id), news.entry.at)
        stored.set_due(visit, row.tournament, visit.now)


def _enter(news: Announcement, connection: Connection) -> None:
    if (row := stored.find(connection, news.entry.table_id)) is None or row.game is None:
        return
    visit = Visit(connection, take_turn(connection, row.club_id), news.entry.at)
    stored.change(connection, row.table_id, game=None)
    if row.tournament:
        stored.set_due(visit, row.tournament, visit.now)
    # Whatever the club makes of it, the move must stand.
    with suppress(RefusalError), connection.begin_nested():
        if row.tournament:
            _enter_pairing(visit, row, row.tournament, news)
        elif _is_own_play(news.after) and _is_among_members(connection, visit.club, row):
            _keep(visit, row, news.after)


def _enter_pairing(visit: Visit, row: ClubTable, number: int, news: Announcement) -> None:
    tournament = logs.load(visit, number)
    fixture = next((each for each in tournament.latest if each.id == row.game), None)
    if row.ruling == "void" or tournament.is_over or fixture is None or fixture.is_settled:
        stored.change(visit.connection, row.table_id, ruling="void")
    elif news.after.has_dealt:
        _keep(visit, row, news.after)
    else:
        seats, has_lapsed = _absent(news)
        absent = [row.players[seat] for seat in seats]
        lines = rulings.no_show(tournament, visit.now, fixture.id, absent)
        # Otherwise every round of a live tournament would wait for them.
        if has_lapsed and not (tournament.plan.is_slow or tournament.is_in_knockout):
            for member in absent:
                lines += rulings.withdraw(tournament.after(lines), visit.now, member)
        logs.append(visit, tournament, lines)
        stored.change(visit.connection, row.table_id, ruling="no_show")


def _absent(news: Announcement) -> tuple[set[int], bool]:
    """At a table that has ended before the deal, and whether they never came or chose to go."""
    for event in news.entry.events:
        if isinstance(event, Closed):
            return news.before.waited_for if event.has_lapsed else {event.seat}, event.has_lapsed
    return {number for number, seat in enumerate(news.after.seats) if seat.is_out}, False


def _keep(visit: Visit, row: ClubTable, table: Table) -> None:
    if row.game and (points := _points_won(table, row.ruling)):
        game = Game(row.game, row.players, points, row.tournament)
        before_result(visit, game.id, game)
        keep(visit, game, row.table_id)
        stored.change(visit.connection, row.table_id, points=points)


def _is_own_play(table: Table) -> bool:
    """As in a player's own results, a game that the computer played for either is left out."""
    return not any(each.stand_in_moves for each in summary(table).results)


def _is_among_members(connection: Connection, club: Club, row: ClubTable, code: str = "") -> bool:
    """Whether the seats are still those members'. A phone that was lost speaks for nobody.

    Leaving the club does not get anybody out of a game that they are losing.
    """
    seated = {seat: each.guest for seat, each in sitters(connection, code or row.table_id).items()}
    held = select(club_holders.c.guest_id).filter_by(club_id=club.id)
    holders = {
        seat: connection.scalar(held.filter_by(member=member))
        for seat, member in enumerate(row.players)
        if club.members[member].gone != "removed"
    }
    return club.closed_at is None and seated == holders
