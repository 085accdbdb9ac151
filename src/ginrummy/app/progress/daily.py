"""The daily deal, and cards sent by a friend: tables whose decks are set beforehand."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from ginrummy.app import replies
from ginrummy.app.events import SetDeals
from ginrummy.app.host import Host
from ginrummy.app.lobby import Lobby
from ginrummy.app.progress import messages
from ginrummy.app.progress.cards_link import SameCards
from ginrummy.app.progress.comparing import masters_outcome
from ginrummy.app.progress.days import read_day
from ginrummy.app.progress.marker import Marker
from ginrummy.app.refusals import MOST_OPEN_TABLES, NotFoundError, RefusalError
from ginrummy.app.requests import Visitor
from ginrummy.app.scenes import card_names, laid_out
from ginrummy.app.storage import Listing, Note
from ginrummy.app.tables.course import daily_game_id
from ginrummy.app.tables.hub import Hub
from ginrummy.cards import Card
from ginrummy.engine import Engine
from ginrummy.rules.fair_deal import deck_from
from ginrummy.rules.options import STANDARD
from ginrummy.rules.round import Round
from ginrummy.rules.wording import rules_name

ROUNDS = 3
_OPPONENTS = ("magpie", "casual", "ginny", "club", "dash", "reynard", "expert")
"""From Monday to Sunday."""
_EARLIEST_ZONE = timedelta(hours=14)
_DAYS_FORGIVEN = 1
_SCORES_AT_ONCE = 100


@dataclass(frozen=True)
class DailyDeals:
    _host: Host
    _hub: Hub
    _lobby: Lobby
    _marker: Marker
    _engine: Engine

    async def outline(
        self, visitor: Visitor, day: date, today: date, recent: list[Listing]
    ) -> messages.Daily:
        storage, guest = self._host.storage, visitor.guest or ""
        for table in await self._marker.unmarked(visitor, recent):
            if table.finished and table.day:
                await self._marker.mark(visitor, table.id)
        unfinished = await storage.open_tables(guest, MOST_OPEN_TABLES)
        return {
            "day": str(day),
            "opponent": _OPPONENTS[day.weekday()],
            "rounds": ROUNDS,
            "inPlay": next((each.id for each in unfinished if each.day == str(day)), None),
            "score": await self._outcome(visitor, day),
            "streak": await self._streak(guest, today),
        }

    async def show(self, visitor: Visitor, day: str, today: str = "") -> messages.DailyInFull:
        storage, guest = self._host.storage, visitor.guest or ""
        when, now = read_day(day), read_day(today or day)
        outline = await self.outline(visitor, when, now, await self._marker.recent(visitor))
        results = await storage.notes(guest, "daily_result", [day])
        result: messages.DailyResult | None = results[0].value if results else None
        month = await storage.notes(guest, "daily", [f"{day[:8]}{n:02d}" for n in range(1, 32)])
        finished = await self._rounds_finished(guest, month)
        # A result outlasts its table, which may have another code here, or have been left behind.
        table = result and await self._table_of(guest, day, result)
        return messages.DailyInFull(
            **outline,
            result={**result, "table": table} if result and table else result,
            canReview=bool(table),
            month=[_played_day(note.value, finished[note.key]) for note in month],
        )

    async def start(
        self, visitor: Visitor, day: str, start: messages.DailyStart
    ) -> replies.TableId:
        """Carry on with the day's attempt, or begin one. Any after the first is only practice."""
        when, today = read_day(day), read_day(start.today)
        if when > (datetime.fromtimestamp(self._host.now(), UTC) + _EARLIEST_ZONE).date():
            raise RefusalError("That day has not begun yet. Check the date on your device.")
        known = await self.outline(visitor, when, today, await self._marker.recent(visitor))
        if known["inPlay"]:
            return {"id": known["inPlay"]}
        dealt = _rounds_of(when)
        deals: SetDeals = {
            "decks": [_spelled(each.deck or ()) for each in dealt],
            "day": day,
            "counts": known["score"] is None,
            "on_time": when == today,
            "to_beat": None,
        }
        return await self._lobby.open_set(
            visitor, deals, STANDARD, dealt[0].dealer, known["opponent"]
        )

    async def link(self, visitor: Visitor, code: str, number: int) -> messages.CardsLink:
        live = await self._hub.find(visitor, code)
        seat, board = await self._hub.seat_of(live, visitor), live.state.board_numbered(number)
        if seat is None or board is None or seat not in board.players or not board.round.is_over:
            raise NotFoundError("You can send only your own rounds, once they are over.")
        same = await self._host.work.finish(
            visitor, SameCards.of(self._engine, live.state, board, seat)
        )
        return {"cards": same.text()}

    async def sent(self, visitor: Visitor, cards: str = "") -> messages.SentCards:
        same = SameCards.read(cards)
        dealt = Round.deal(same.deck, rules=same.rules, dealer=same.dealer)
        return {
            "hand": laid_out(dealt.hands[same.place]),
            "opponent": same.opponent,
            "opponentDiffers": same.opponent_differs,
            "rules": rules_name(same.rules),
            "scores": (same.scores[same.place], same.scores[1 - same.place]),
            "target": same.rules.target,
        }

    async def play_sent(self, visitor: Visitor, cards: str = "") -> replies.TableId:
        same = SameCards.read(cards)
        deals: SetDeals = {
            "decks": [_spelled(same.deck)],
            "day": None,
            "counts": False,
            "on_time": False,
            "to_beat": same.points,
            "place": same.place,
            "scores": list(same.scores),
        }
        return await self._lobby.open_set(visitor, deals, same.rules, same.dealer, same.opponent)

    async def _table_of(self, guest: str, day: str, result: messages.DailyResult) -> str | None:
        points = sum(each["yours"]["points"] for each in result["rounds"])
        for table in await self._host.storage.copies(guest, [daily_game_id(day)]):
            own = table.result
            is_alike = (own.score - own.rival_score, len(own.deals)) == (
                points,
                len(result["rounds"]),
            )
            if table.finished and is_alike:
                return table.id
        return None

    async def _outcome(self, visitor: Visitor, day: date) -> messages.DailyOutcome | None:
        """Notes hold only the rounds that the player finished, so the master plays the rest."""
        guest = visitor.guest or ""
        if not (notes := await self._host.storage.notes(guest, "daily", [str(day)])):
            return None
        score, finished = notes[0].value, (await self._rounds_finished(guest, notes))[str(day)]
        points = score["mastersPoints"]
        for dealt in _rounds_of(day)[finished:] if finished < ROUNDS else ():
            playing = masters_outcome(self._engine, dealt, _OPPONENTS[day.weekday()])
            points += (await self._host.work.finish(visitor, playing))["points"]
        return messages.DailyOutcome(**_played_day(score, finished), mastersPoints=points)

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


def _played_day(score: messages.DailyScore, finished: int) -> messages.PlayedDay:
    return {
        "day": score["day"],
        "points": score["points"],
        "extendsStreak": score["extendsStreak"],
        "resigned": finished < ROUNDS,
    }


def _spelled(deck: Sequence[Card]) -> str:
    return " ".join(card_names(deck))
