"""How the player stands, and what to do next. Each reads a fixed number of notes at most."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import TypedDict

from ginrummy.app.daily.deals import Daily, DailyDeals
from ginrummy.app.days import read_day
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Visitor, is_table_id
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
from ginrummy.app.refusals import NotFoundError
from ginrummy.app.scenes import CardName, laid_out
from ginrummy.app.tables.ladder import measured, next_up
from ginrummy.coach import Theme, daily_puzzle
from ginrummy.rules.options import Rules
from ginrummy.words import Saying, say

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
    daily: Daily
    puzzle: str
    puzzleHand: list[CardName]
    ownPuzzles: int
    """How many from the player's games are due."""


@dataclass(frozen=True)
class Overview:
    _host: Host
    _marker: Marker
    _daily: DailyDeals
    _drills: Drills

    @call("progress.skill", "maybe_guest")
    async def skill(self, visitor: Visitor, today: str, patient: bool = False) -> Skill:
        """A `patient` caller is answered once one more of their games has been marked."""
        day, tables = read_day(today), await self._marker.recent(visitor)
        for table in (await self._marker.unmarked(visitor, tables))[:1] if patient else ():
            await self._marker.mark_now(visitor, table.id)
        due, _ = await self._drills.due(visitor, day)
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
    async def today(self, visitor: Visitor, today: str) -> Today:
        day, tables = read_day(today), await self._marker.recent(visitor)
        daily, puzzle = await self._daily.outline(visitor, day, day, tables), daily_puzzle(day)
        due, _ = await self._drills.due(visitor, day)
        return {
            "daily": daily,
            "puzzle": puzzle.id,
            "puzzleHand": laid_out(puzzle.round().hands[puzzle.seat]),
            "ownPuzzles": len(due),
        }

    @call("progress.rules_played", "maybe_guest")
    async def rules_played(self, visitor: Visitor, code: str) -> dict[str, bool | int | str]:
        """Every option of one of the player's own games, so that the next can have the same."""
        storage = self._host.storage
        is_own = is_table_id(code) and visitor.guest in await storage.members(code)
        if not (is_own and (settings := await storage.settings(code))):
            raise NotFoundError(say("new-game-not-yours"))
        return asdict(Rules(**settings.rules))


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
