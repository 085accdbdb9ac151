"""How the player stands, and what to do today. Each reads a fixed number of notes at most."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from ginrummy.app.host import Host
from ginrummy.app.ladder import measured, next_up
from ginrummy.app.progress import messages, rating
from ginrummy.app.progress.daily import DailyDeals
from ginrummy.app.progress.days import read_day
from ginrummy.app.progress.marker import Marker, first_sightings
from ginrummy.app.progress.practice import Practice
from ginrummy.app.requests import Visitor
from ginrummy.app.scenes import laid_out
from ginrummy.app.storage import Listing
from ginrummy.coach import Theme, daily_puzzle

_ROUNDS_READ, _ROUNDS_IN_GRAPH = 250, 150
_RECENT_ROUNDS, _ROUNDS_IN_A_STEP, _STEPS_IN_A_TREND = 40, 10, 10


@dataclass(frozen=True)
class Overview:
    _host: Host
    _marker: Marker
    _daily: DailyDeals
    _practice: Practice

    async def skill(self, visitor: Visitor, today: str) -> messages.Skill:
        return await self._skill(visitor, read_day(today), await self._marker.recent(visitor))

    async def _skill(self, visitor: Visitor, today: date, tables: list[Listing]) -> messages.Skill:
        due, _ = await self._practice.due(visitor, today)
        notes = await self._host.storage.latest_notes(
            visitor.guest or "", "round", _ROUNDS_READ, None
        )
        marks: list[rating.Mark] = [note.value for note in first_sightings(notes)]
        graph = list(rating.estimates(marks, measured()["scale"]))[rating.ROUNDS_NEEDED - 1 :]
        rival = next_up(graph[-1]["rating"] if graph else rating.LOWEST)
        recent = rating.performance(marks[-_RECENT_ROUNDS:])
        return {
            "estimate": graph[-1] if graph else None,
            "rounds": len(marks),
            "roundsNeeded": rating.ROUNDS_NEEDED,
            "pointsLost": recent["pointsLost"] if recent else None,
            "graph": graph[-_ROUNDS_IN_GRAPH:],
            "rival": rival,
            "leaks": _leaks(marks, rival, Counter(each["theme"] for each in due)),
            "drillsDue": len(due),
            "unmarked": [table.id for table in await self._marker.unmarked(visitor, tables)],
        }

    async def today(self, visitor: Visitor, today: str) -> messages.Today:
        day, tables = read_day(today), await self._marker.recent(visitor)
        daily, puzzle = await self._daily.outline(visitor, day, day, tables), daily_puzzle(day)
        return {
            "hasPlayed": bool(tables),
            "daily": daily,
            "puzzle": puzzle.id,
            "puzzleHand": laid_out(puzzle.round().hands[puzzle.seat]),
            "skill": await self._skill(visitor, day, tables),
        }


def _leaks(marks: Sequence[rating.Mark], rival: str, due: Counter[str]) -> list[messages.Leak]:
    own, theirs = (
        rating.losses_by_theme(marks[-_RECENT_ROUNDS:]),
        measured()["rungs"][rival]["losses"],
    )
    ends = range(len(marks), _ROUNDS_IN_A_STEP - 1, -_ROUNDS_IN_A_STEP)[:_STEPS_IN_A_TREND]
    steps = [rating.losses_by_theme(marks[end - _ROUNDS_IN_A_STEP : end]) for end in reversed(ends)]
    found: list[messages.Leak] = [
        {
            "theme": theme,
            "label": theme.label,
            "lesson": theme.lesson,
            "own": own.get(theme, 0) if marks else None,
            "rival": theirs.get(theme, 0),
            "trend": [step.get(theme, 0) for step in steps],
            "due": due[theme],
        }
        for theme in Theme
        if theme in own or due[theme]
    ]
    return sorted(found, key=lambda leak: leak["rival"] - (leak["own"] or 0))
