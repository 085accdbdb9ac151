"""A club's games. A result is two members and two scores, and the higher has won."""

from dataclasses import dataclass

from sqlalchemy import select

from ginrummy.community.clubs.access import Visit
from ginrummy.store.schema import upsert_into
from ginrummy.store.schema_season import club_games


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


def keep(visit: Visit, game: Game, table: str | None = None) -> None:
    """Enter or correct it, in the name of `visit.by`. `table` is where it was played online."""
    (first, second), (first_points, second_points) = game.players, game.points
    now = {"first": first, "second": second, "is_disputed": game.is_disputed}
    now |= {"first_points": first_points, "second_points": second_points}
    insert = upsert_into(visit.connection, club_games).values(
        club_id=visit.club.id,
        id=game.id,
        season=visit.club.season,
        tournament=game.tournament,
        played_at=visit.now,
        **now,
    )
    visit.connection.execute(
        insert.on_conflict_do_update(index_elements=["club_id", "id"], set_=now)
    )
    visit.concerned.update(game.players)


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
    }
