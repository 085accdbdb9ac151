"""A tournament as it may be pinned up: no stakes, and no way into a table."""

from typing import Literal, TypedDict

from ginrummy.community.clubs.access import Visit
from ginrummy.community.clubs.tournaments.log import TournamentPlan
from ginrummy.community.clubs.tournaments.rounds import rounds_expected
from ginrummy.community.clubs.tournaments.standings import standings
from ginrummy.community.clubs.tournaments.state import Fixture, Tournament


class Entrant(TypedDict):
    member: int
    name: str
    place: int
    wins: int
    """With byes, but in a round robin, and games that the other did not come to."""
    losses: int
    byes: int
    margin: int
    opponentsWins: int
    isCheckedIn: bool


class FixtureView(TypedDict):
    game: str
    """The id under which its result is entered."""
    table: int | None
    """None for a bye, which has one player."""
    slot: int
    """In a knockout, the winners of slots 0 and 1 meet in slot 0, and so on."""
    players: tuple[int, ...]
    points: list[int] | None
    winner: int | None
    absent: tuple[int, ...]
    isDisputed: bool


class TournamentRound(TypedDict):
    isKnockout: bool
    startedAt: float
    endsAt: float | None
    fixtures: list[FixtureView]


class TournamentBulletin(TypedDict):
    kind: Literal["tournament"]
    club: str
    """Its name."""
    number: int
    plan: TournamentPlan
    startedAt: float
    isOver: bool
    standings: list[Entrant]
    """Best first, which in a knockout is by how far each has come."""
    rounds: list[TournamentRound]
    """None yet during check-in."""
    roundsExpected: int
    now: float
    """By the server's clock, for countdowns."""


def tournament_bulletin(visit: Visit, tournament: Tournament) -> TournamentBulletin:
    present = set(tournament.present)
    return {
        "kind": "tournament",
        "club": visit.club.name,
        "number": tournament.number,
        "plan": tournament.plan,
        "startedAt": tournament.started_at,
        "isOver": tournament.is_over,
        "standings": [
            {
                "member": each.member,
                "name": visit.club.members[each.member].name,
                "place": each.place,
                "wins": each.wins,
                "losses": each.losses,
                "byes": each.byes,
                "margin": each.margin,
                "opponentsWins": each.opponents_wins,
                "isCheckedIn": each.member in present,
            }
            for each in standings(tournament)
        ],
        "rounds": [
            {
                "isKnockout": draw.is_knockout,
                "startedAt": draw.started_at,
                "endsAt": draw.ends_at,
                "fixtures": list(map(fixture_view, fixtures)),
            }
            for draw, fixtures in zip(tournament.draws, tournament.rounds, strict=True)
        ],
        "roundsExpected": rounds_expected(tournament),
        "now": visit.now,
    }


def fixture_view(fixture: Fixture) -> FixtureView:
    return {
        "game": fixture.id,
        "table": fixture.pairing.table,
        "slot": fixture.pairing.slot,
        "players": fixture.players,
        "points": list(map(fixture.points_of, fixture.players)) if fixture.game else None,
        "winner": fixture.winner,
        "absent": fixture.absent,
        "isDisputed": bool(fixture.game and fixture.game.is_disputed),
    }
