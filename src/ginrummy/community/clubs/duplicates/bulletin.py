"""A duplicate, as it may be pinned up. Until it closes, that is only who has finished."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal, TypedDict

from ginrummy.bots.characters import name_of
from ginrummy.community.clubs.access import Visit
from ginrummy.community.clubs.duplicates import stored
from ginrummy.community.clubs.duplicates.stored import Duplicate, Entrant


class DuplicateHeading(TypedDict):
    number: int
    opponent: str
    opponentName: str
    deals: int
    startedAt: float
    deadline: float
    closedAt: float | None


class DuplicateEntrant(TypedDict):
    member: int
    name: str
    hasFinished: bool


class DuplicateStanding(TypedDict):
    member: int
    name: str
    place: int | None
    """None for somebody who finished no deal."""
    points: list[int]
    """Of each deal that they finished, from the first. Negative if the computer scored."""
    lead: float
    """Their points less the average, over those deals."""
    pointsLost: float | None
    """None until the coach has marked them."""
    metOtherComputer: bool


class DuplicateResults(TypedDict):
    standings: list[DuplicateStanding]
    averages: list[float]
    """Of each deal that anybody finished, among those who did."""
    fewestLost: list[int] | None
    """The second prize, among those who played every deal. None until they are all marked."""


class DuplicateBulletin(DuplicateHeading):
    kind: Literal["duplicate"]
    club: str
    """Its name."""
    entrants: list[DuplicateEntrant]
    results: DuplicateResults | None


def heading(duplicate: Duplicate) -> DuplicateHeading:
    return {
        "number": duplicate.duplicate,
        "opponent": duplicate.opponent,
        "opponentName": name_of(duplicate.opponent),
        "deals": duplicate.deals,
        "startedAt": duplicate.started_at,
        "deadline": duplicate.deadline,
        "closedAt": duplicate.closed_at,
    }


def duplicate_bulletin(visit: Visit, number: int) -> DuplicateBulletin:
    duplicate, entrants = stored.find(visit, number), stored.entrants(visit, number)
    names = {each.member: visit.club.members[each.member].name for each in entrants}
    return {
        **heading(duplicate),
        "kind": "duplicate",
        "club": visit.club.name,
        "entrants": [
            {"member": each.member, "name": names[each.member], "hasFinished": each.has_finished}
            for each in entrants
        ],
        "results": None
        if duplicate.closed_at is None
        else results(entrants, names, duplicate.deals),
    }


def results(entrants: Sequence[Entrant], names: dict[int, str], deals: int) -> DuplicateResults:
    """More deals played come first. No score for an unplayed deal could be below every real one."""
    reach = max(len(each.points) for each in entrants)
    averages = [fmean(e.points[n] for e in entrants if len(e.points) > n) for n in range(reach)]
    # Two who played as many deals played the same ones, so their leads are in the order of these.
    merits = {each.member: (len(each.points), sum(each.points)) for each in entrants}
    standings: list[DuplicateStanding] = [
        {
            "member": each.member,
            "name": names[each.member],
            "place": 1 + sum(other > merits[each.member] for other in merits.values())
            if each.points
            else None,
            "points": each.points,
            "lead": round(sum(each.points) - sum(averages[: len(each.points)]), 1) + 0.0,
            "pointsLost": each.points_lost,
            "metOtherComputer": each.met_other_computer,
        }
        for each in sorted(entrants, key=lambda each: merits[each.member], reverse=True)
    ]
    return {
        "standings": standings,
        "averages": [round(each, 1) + 0.0 for each in averages],
        "fewestLost": _fewest_lost([each for each in entrants if len(each.points) == deals]),
    }


def _fewest_lost(finishers: Sequence[Entrant]) -> list[int] | None:
    lost = {each.member: each.points_lost for each in finishers if each.points_lost is not None}
    if len(lost) < len(finishers):
        return None
    return [member for member, points in lost.items() if points == min(lost.values())]
