"""Where a member stands in a tournament, for pages outside the club's own."""

from typing import Literal, TypeAlias, TypedDict

from ginrummy.community.clubs.access import Visit
from ginrummy.community.clubs.online.codes import table_code
from ginrummy.community.clubs.tournaments.state import Tournament

PlaceState: TypeAlias = Literal["check_in", "checked_in", "playing", "bye", "waiting", "watching"]


class RoundPlace(TypedDict):
    tournament: int
    name: str
    """The tournament's. It may be empty."""
    round: int
    state: PlaceState
    secondsLeft: float | None
    """Of the round. It is below 0 once the time is up."""
    table: int | None
    """This and the rest are for somebody who is `playing`."""
    opponent: str | None
    code: str | None


def place_in(visit: Visit, tournament: Tournament) -> RoundPlace:
    state, fixture = _state(visit, tournament), tournament.fixture_of(visit.by)
    ends_at = tournament.draws[-1].ends_at if tournament.draws else None
    place: RoundPlace = {
        "tournament": tournament.number,
        "name": tournament.plan.name,
        "round": len(tournament.draws),
        "state": state,
        "secondsLeft": ends_at and ends_at - visit.now,
        "table": None,
        "opponent": None,
        "code": None,
    }
    if fixture and state == "playing":
        place["table"] = fixture.pairing.table
        place["opponent"] = visit.club.members[sum(fixture.players) - visit.me.number].name
        place["code"] = table_code(visit, fixture.id)
    return place


def _state(visit: Visit, tournament: Tournament) -> PlaceState:
    is_in, fixture = visit.by in tournament.present, tournament.fixture_of(visit.by)
    if tournament.is_over:
        return "watching"
    if not tournament.draws:
        return "checked_in" if is_in else "check_in"
    if fixture and not fixture.is_settled:
        return "playing"
    if not is_in or (tournament.is_in_knockout and not (fixture and fixture.winner == visit.by)):
        return "watching"
    return "bye" if fixture and fixture.is_bye else "waiting"
