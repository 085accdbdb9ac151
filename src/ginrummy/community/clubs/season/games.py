"""A club's games. A result is two members and two scores, and the higher has won."""

from dataclasses import asdict, dataclass, replace

from sqlalchemy import func, select

from ginrummy.community.clubs.access import Visit
from ginrummy.community.clubs.season import tallies
from ginrummy.community.clubs.season.history import History, Line
from ginrummy.store.club_schema import club_game_checks, club_game_lines, club_games


@dataclass(frozen=True)
class Game:
    id: str
    players: tuple[int, int]
    points: tuple[int, int]
    tournament: int | None = None
    is_disputed: bool = False

    @property
    def winner(self) -> int:
        return self.players[self.points[1] > self.points[0]]

    def in_order(self) -> "Game":
        """As it is stored: the lower member's number comes first."""
        if self.players[0] < self.players[1]:
            return self
        return replace(self, players=self.players[::-1], points=self.points[::-1])


@dataclass(frozen=True)
class KeptGame:
    id: str
    players: tuple[int, int]
    tournament: int | None
    season: int
    """That in which it was first entered."""
    table: str | None
    played_at: float
    history: History
    is_past: bool = False
    """Whether its tournament has moved on, so that only an organiser may change it."""

    @property
    def result(self) -> Game | None:
        """None if it does not count."""
        if not (history := self.history).lines or history.is_struck_out:
            return None
        is_disputed = bool(history.objections)
        return Game(self.id, self.players, history.points, self.tournament, is_disputed)

    def after(self, line: Line) -> "KeptGame":
        return replace(self, history=History((*self.history.lines, line)))


def keep(visit: Visit, game: Game, table: str) -> None:
    """A game that was played online, at that table. It is entered once, and overrules nobody."""
    game = game.in_order()
    kept = find(visit, game.id) or unentered(visit, game, visit.now)
    if kept.history.lines and not kept.table and game.tournament is None:
        # A page has used this id for another game. No page can use one with a plus.
        keep(visit, replace(game, id=f"{table}+"), table)
    elif not kept.result and kept.table != table:
        append(visit, replace(kept, table=table), Line("entered", None, visit.now, game.points))


def unentered(visit: Visit, game: Game, played_at: float) -> KeptGame:
    season = visit.club.season
    return KeptGame(game.id, game.players, game.tournament, season, None, played_at, History(()))


def find(visit: Visit, game: str) -> KeptGame | None:
    club = visit.club.id
    row = visit.connection.execute(select(club_games).filter_by(club_id=club, id=game)).first()
    if row is None:
        return None
    found = select(club_game_lines).filter_by(club_id=club, game=game)
    lines = tuple(
        Line(n.kind, n.by, n.at, n.points and tuple(n.points), n.sent_as, n.typed_at)
        for n in visit.connection.execute(found.order_by(club_game_lines.c.line))
    )
    players, history = (row.first, row.second), History(lines)
    return KeptGame(
        game, players, row.tournament, row.season, row.table_code, row.played_at, history
    )


def append(visit: Visit, before: KeptGame, line: Line) -> KeptGame:
    """The only way that a game changes, so that its row and the tallies follow its history."""
    after, key = before.after(line), {"club_id": visit.club.id, "game": before.id}
    number = len(before.history.lines)
    visit.connection.execute(club_game_lines.insert(), {**key, "line": number, **asdict(line)})
    _summarise(visit, after)
    old, new = (each.result and each.result.points for each in (before, after))
    if old != new:
        for points, times in ((old, -1), (new, 1)):
            if points:
                tallies.add(visit, after.season, after.players, points, times)
        if after.season != visit.club.season:
            tallies.renew_winners(visit, after.season)
    if line.by is not None:
        visit.connection.execute(club_game_checks.delete().filter_by(**key))
        at = after.history.standing[0].at
        if unanswered := [each for each in after.players if not after.history.has_answered(each)]:
            rows = [{**key, "member": each, "at": at} for each in unanswered]
            visit.connection.execute(club_game_checks.insert(), rows)
    visit.concerned.update(after.players)
    return after


def games_in(visit: Visit, tournament: int) -> dict[str, Game]:
    """Those that count, by id."""
    found = select(club_games).filter_by(club_id=visit.club.id, tournament=tournament)
    return {
        row.id: Game(
            row.id,
            (row.first, row.second),
            (row.first_points, row.second_points),
            tournament,
            row.is_disputed,
        )
        for row in visit.connection.execute(found)
        if not row.is_struck_out
    }


def _summarise(visit: Visit, game: KeptGame) -> None:
    history, key = game.history, {"club_id": visit.club.id, "id": game.id}
    now = {
        "first_points": history.points[0],
        "second_points": history.points[1],
        "is_disputed": bool(history.objections),
        "is_struck_out": history.is_struck_out,
        "table_code": game.table,
    }
    if len(history.lines) > 1:
        visit.connection.execute(club_games.update().filter_by(**key), now)
        return
    last = select(func.max(club_games.c.serial)).filter_by(
        club_id=visit.club.id, season=game.season
    )
    fixed = {
        "season": game.season,
        "serial": (visit.connection.scalar(last) or 0) + 1,
        "tournament": game.tournament,
        "first": game.players[0],
        "second": game.players[1],
        "played_at": game.played_at,
    }
    visit.connection.execute(club_games.insert(), key | fixed | now)
