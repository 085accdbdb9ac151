"""Sums that are kept beside the games, so that a season's table never reads a game."""

from typing import Any, TypedDict

from sqlalchemy import select

from ginrummy.community.clubs.access import Visit
from ginrummy.store.club_schema import club_seasons, club_tallies
from ginrummy.store.schema import upsert_into

_EVERYBODY = 0
_SUMS = ("played", "won", "scored", "conceded")


class SeasonTally(TypedDict):
    member: int
    played: int
    won: int
    scored: int
    conceded: int


class SeasonStanding(SeasonTally):
    name: str
    place: int


def add(
    visit: Visit, season: int, players: tuple[int, int], points: tuple[int, int], times: int
) -> None:
    """-1 times takes a game away."""
    rows = [
        {"club_id": visit.club.id, "season": season, "opponent": opponent, "member": players[own]}
        | {"played": times, "won": times * (points[own] > points[other])}
        | {"scored": times * points[own], "conceded": times * points[other]}
        for own, other in ((0, 1), (1, 0))
        for opponent in (_EVERYBODY, players[other])
    ]
    insert = upsert_into(visit.connection, club_tallies)
    sums = {name: club_tallies.c[name] + insert.excluded[name] for name in _SUMS}
    key = list(club_tallies.primary_key)
    visit.connection.execute(insert.on_conflict_do_update(index_elements=key, set_=sums), rows)


def standings(visit: Visit, season: int) -> list[SeasonStanding]:
    """By games won, and then by points margin. Those who tie on both share a place."""
    named = [
        (each, visit.club.members[each["member"]].name)
        for each in against(visit, season, _EVERYBODY)
        # Somebody may have joined and played since the club was read.
        if each["member"] in visit.club.members
    ]
    named.sort(key=lambda each: (_rank(each[0]), each[1].casefold()))
    places: dict[tuple[int, int], int] = {}
    return [
        {**each, "name": name, "place": places.setdefault(_rank(each), place)}
        for place, (each, name) in enumerate(named, 1)
    ]


def against(visit: Visit, season: int, opponent: int) -> list[SeasonTally]:
    """How each member who has played that one has done."""
    found = select(*club_tallies.c["member", *_SUMS]).where(club_tallies.c.played > 0)
    rows = visit.connection.execute(found.filter_by(**_key(visit, season), opponent=opponent))
    return [
        {"member": member, "played": played, "won": won, "scored": scored, "conceded": conceded}
        for member, played, won, scored, conceded in rows
    ]


def wins_between(visit: Visit, season: int, members: list[int]) -> list[list[int]]:
    """Each row is how often one of them has beaten each of the others."""
    found = select(*club_tallies.c["member", "opponent", "won"]).filter_by(**_key(visit, season))
    won = {(member, other): wins for member, other, wins in visit.connection.execute(found)}
    return [[won.get((member, other), 0) for other in members] for member in members]


def leaders(visit: Visit, season: int) -> list[int]:
    return [each["member"] for each in standings(visit, season) if each["place"] == 1]


def renew_winners(visit: Visit, season: int) -> None:
    """A closed season's winner follows its table, so that the two never disagree."""
    update = club_seasons.update().filter_by(**_key(visit, season))
    visit.connection.execute(update.values(winners=leaders(visit, season)))


def _rank(tally: SeasonTally) -> tuple[int, int]:
    return -tally["won"], tally["conceded"] - tally["scored"]


def _key(visit: Visit, season: int) -> dict[str, Any]:
    return {"club_id": visit.club.id, "season": season}
