"""How the player stands, and what to do today. Each reads a fixed number of notes at most."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import TypedDict

from ginrummy.app.daily.deals import Daily, DailyDeals
from ginrummy.app.days import read_day
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Visitor
from ginrummy.app.practice.drills import Drills
from ginrummy.app.rating.estimates import (
    LOWEST,
    ROUNDS_NEEDED,
    Estimate,
    Mark,
    estimates,
    losses_by_theme,
    performance,
)
from ginrummy.app.rating.marker import Marker, first_sightings
from ginrummy.app.scenes import CardName, laid_out
from ginrummy.app.storage import Listing
from ginrummy.app.tables.ladder import measured, next_up
from ginrummy.coach import Theme, daily_puzzle
from ginrummy.words import Saying

_ROUNDS_READ, _ROUNDS_IN_GRAPH = 250, 150
_RECENT_ROUNDS, _ROUNDS_IN_A_STEP, _STEPS_IN_A_TREND = 40, 10, 10


class Leak(TypedDict):
    """All in points lost a round."""

    theme: str
    label: Saying
    lesson: str
    own: float
    rival: float
    trend: list[float]
    """For each ten rounds, oldest first."""
    due: int
    """How many of its drills are."""


class Skill(TypedDict):
    estimate: Estimate | None
    rounds: int
    """Rated ones, of the latest few hundred."""
    roundsNeeded: int
    pointsLost: float | None
    graph: list[Estimate]
    """After each of the latest rounds, oldest first."""
    rival: str
    """The next opponent up."""
    leaks: list[Leak]
    """Those furthest behind the rival first. There are none until there is an estimate."""
    drillsDue: int
    gamesToMark: int
    """Until they are, these figures lack them."""


class Today(TypedDict):
    hasPlayed: bool
    daily: Daily
    puzzle: str
    puzzleHand: list[CardName]
    skill: Skill


@dataclass(frozen=True)
class Overview:
    _host: Host
    _marker: Marker
    _daily: DailyDeals
    _drills: Drills

    @call("progress.skill", "maybe_guest")
    async def skill(self, visitor: Visitor, today: str, patient: bool = False) -> Skill:
        """A `patient` caller is answered once one more of their games has been marked."""
        return await self._skill(visitor, read_day(today), await self._recent(visitor, patient))

    async def _recent(self, visitor: Visitor, is_patient: bool) -> list[Listing]:
        tables = await self._marker.recent(visitor)
        for table in (await self._marker.unmarked(visitor, tables))[:1] if is_patient else ():
            await self._marker.performance(visitor, table.id)
        return tables

    async def _skill(self, visitor: Visitor, today: date, tables: list[Listing]) -> Skill:
        due, _ = await self._drills.due(visitor, today)
        notes = await self._host.storage.latest_notes(
            visitor.guest or "", "round", _ROUNDS_READ, None
        )
        marks: list[Mark] = [note.value for note in first_sightings(notes)]
        graph = list(estimates(marks, measured()["scale"]))[ROUNDS_NEEDED - 1 :]
        rival = next_up(graph[-1]["rating"] if graph else LOWEST)
        recent = performance(marks[-_RECENT_ROUNDS:])
        return {
            "estimate": graph[-1] if graph else None,
            "rounds": len(marks),
            "roundsNeeded": ROUNDS_NEEDED,
            "pointsLost": recent["pointsLost"] if recent else None,
            "graph": graph[-_ROUNDS_IN_GRAPH:],
            "rival": rival,
            "leaks": _leaks(marks, rival, Counter(each["theme"] for each in due)) if graph else [],
            "drillsDue": len(due),
            "gamesToMark": len(await self._marker.unmarked(visitor, tables)),
        }

    @call("progress.today", "maybe_guest")
    async def today(self, visitor: Visitor, today: str, patient: bool = False) -> Today:
        day, tables = read_day(today), await self._recent(visitor, patient)
        daily, puzzle = await self._daily.outline(visitor, day, day, tables), daily_puzzle(day)
        return {
            "hasPlayed": bool(tables),
            "daily": daily,
            "puzzle": puzzle.id,
            "puzzleHand": laid_out(puzzle.round().hands[puzzle.seat]),
            "skill": await self._skill(visitor, day, tables),
        }


def _leaks(marks: Sequence[Mark], rival: str, due: Counter[str]) -> list[Leak]:
    own, theirs = (
        losses_by_theme(marks[-_RECENT_ROUNDS:]),
        measured()["rungs"][rival]["losses"],
    )
    ends = range(len(marks), _ROUNDS_IN_A_STEP - 1, -_ROUNDS_IN_A_STEP)[:_STEPS_IN_A_TREND]
    steps = [losses_by_theme(marks[end - _ROUNDS_IN_A_STEP : end]) for end in reversed(ends)]
    found: list[Leak] = [
        {
            "theme": theme,
            "label": theme.label,
            "lesson": theme.lesson,
            "own": own.get(theme, 0),
            "rival": theirs.get(theme, 0),
            "trend": [step.get(theme, 0) for step in steps],
            "due": due[theme],
        }
        for theme in Theme
        if theme in own or due[theme]
    ]
    return sorted(found, key=lambda leak: leak["rival"] - leak["own"])
