"""The daily deal: three rounds that are the same for everybody, and a streak."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, date, datetime, timedelta
from typing import TypedDict

from ginrummy.app.days import read_day
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Visitor
from ginrummy.app.rating.daily_result import DailyResult, DailyScore, masters_outcome, shown_result
from ginrummy.app.rating.marker import Marker
from ginrummy.app.refusals import MOST_OPEN_TABLES, RefusalError
from ginrummy.app.scenes import card_names
from ginrummy.app.storage import Listing, Note
from ginrummy.app.storage.events import Settings, TableKind
from ginrummy.app.tables.course import daily_game_id
from ginrummy.app.tables.lobby import Lobby, TableId
from ginrummy.engine import Engine
from ginrummy.rules.fair_deal import deck_from
from ginrummy.rules.options import STANDARD
from ginrummy.rules.round import Round
from ginrummy.words import say

ROUNDS = 3
_OPPONENTS = ("magpie", "casual", "ginny", "club", "dash", "reynard", "expert")
"""From Monday to Sunday."""
_EARLIEST_ZONE = timedelta(hours=14)
_DAYS_FORGIVEN = 1
_SCORES_AT_ONCE = 100


class PlayedDay(TypedDict):
    day: str
    points: int
    extendsStreak: bool
    resigned: bool


class DailyOutcome(PlayedDay):
    mastersPoints: int
    """In all of the day's rounds."""


class Daily(TypedDict):
    opponent: str
    inPlay: str | None
    """The table of an unfinished attempt."""
    score: DailyOutcome | None
    streak: int


class DailyInFull(Daily):
    day: str
    result: DailyResult | None
    canReview: bool
    month: list[PlayedDay]


@dataclass(frozen=True)
class DailyDeals:
    _host: Host
    _lobby: Lobby
    _marker: Marker
    _engine: Engine

    async def outline(
        self, visitor: Visitor, day: date, today: date, recent: list[Listing]
    ) -> Daily:
        storage, guest = self._host.storage, visitor.guest or ""
        for table in await self._marker.unmarked(visitor, recent):
            if table.finished and table.settings.day:
                await self._marker.mark_now(visitor, table.id)
        unfinished = await storage.open_tables(guest, MOST_OPEN_TABLES)
        return {
            "opponent": _OPPONENTS[day.weekday()],
            "inPlay": next((each.id for each in unfinished if each.settings.day == str(day)), None),
            "score": await self._outcome(visitor, day),
            "streak": await self._streak(guest, today),
        }

    @call("daily.show", "maybe_guest")
    async def show(self, visitor: Visitor, day: str, today: str = "") -> DailyInFull:
        storage, guest = self._host.storage, visitor.guest or ""
        when, now = read_day(day), read_day(today or day)
        outline = await self.outline(visitor, when, now, await self._marker.recent(visitor))
        results = await storage.notes(guest, "daily_result", [day])
        result = shown_result(results[0].value) if results else None
        month = await storage.notes(guest, "daily", [f"{day[:8]}{n:02d}" for n in range(1, 32)])
        finished = await self._rounds_finished(guest, month)
        # A result outlasts its table, which may have another code here, or have been left behind.
        table = result and await self._table_of(guest, day, result)
        return DailyInFull(
            **outline,
            day=str(when),
            result={**result, "table": table} if result and table else result,
            canReview=bool(table),
            month=[_played_day(note.value, finished[note.key]) for note in month],
        )

    @call("daily.start", "guest")
    async def start(self, visitor: Visitor, day: str, today: str) -> TableId:
        """Carry on with the day's attempt, or begin one. Any after the first is only practice."""
        when, now = read_day(day), read_day(today)
        if when > (datetime.fromtimestamp(self._host.now(), UTC) + _EARLIEST_ZONE).date():
            raise RefusalError(say("daily-not-begun"))
        known = await self.outline(visitor, when, now, await self._marker.recent(visitor))
        if known["inPlay"]:
            return {"id": known["inPlay"]}
        dealt = _rounds_of(when)
        settings = Settings(
            *(asdict(STANDARD), "duel", 2, None, dealt[0].dealer),
            kind=TableKind.DAILY if known["score"] is None else TableKind.DAILY_PRACTICE,
            decks=tuple(" ".join(card_names(each.deck or ())) for each in dealt),
            day=day,
            on_time=when == now,
        )
        return await self._lobby.open_against(visitor, settings, [known["opponent"]])

    async def _table_of(self, guest: str, day: str, result: DailyResult) -> str | None:
        outcome = sum(each["yours"]["points"] for each in result["rounds"]), len(result["rounds"])
        for table in await self._host.storage.copies(guest, [daily_game_id(day)]):
            own = table.result
            if table.finished and (own.score - own.rival_score, len(own.deals)) == outcome:
                return table.id
        return None

    async def _outcome(self, visitor: Visitor, day: date) -> DailyOutcome | None:
        """Notes hold only the rounds that the player finished, so the master plays the rest."""
        guest = visitor.guest or ""
        if not (notes := await self._host.storage.notes(guest, "daily", [str(day)])):
            return None
        score, finished = notes[0].value, (await self._rounds_finished(guest, notes))[str(day)]
        points = score["mastersPoints"]
        for dealt in _rounds_of(day)[finished:] if finished < ROUNDS else ():
            playing = masters_outcome(self._engine, dealt, _OPPONENTS[day.weekday()])
            points += (await self._host.work.finish(visitor, playing))["points"]
        return DailyOutcome(**_played_day(score, finished), mastersPoints=points)

    async def _rounds_finished(self, guest: str, scores: Sequence[Note]) -> dict[str, int]:
        """By day."""
        in_doubt = [note.key for note in scores if not note.value["extendsStreak"]]
        results = await self._host.storage.notes(guest, "daily_result", in_doubt)
        return {n.key: ROUNDS for n in scores} | {n.key: len(n.value["rounds"]) for n in results}

    async def _streak(self, guest: str, today: date) -> int:
        """Days in a row with the deal played on the day. It takes two missed together to end it."""
        # Somebody who has flown west may have played what is now tomorrow's.
        streak, later, below = 0, today, str(today + timedelta(days=2))
        while page := await self._host.storage.latest_notes(guest, "daily", _SCORES_AT_ONCE, below):
            for note in page:
                day, below = date.fromisoformat(note.key), note.key
                if (later - day).days > _DAYS_FORGIVEN + 1:
                    return streak
                if note.value["extendsStreak"]:
                    streak, later = streak + 1, day
        return streak


def _rounds_of(day: date) -> list[Round]:
    return [
        Round.deal(deck_from(["daily", str(day), str(n)]), dealer=(day.toordinal() + n) % 2)
        for n in range(ROUNDS)
    ]


def _played_day(score: DailyScore, finished: int) -> PlayedDay:
    return {
        "day": score["day"],
        "points": score["points"],
        "extendsStreak": score["extendsStreak"],
        "resigned": finished < ROUNDS,
    }
