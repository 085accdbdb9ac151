"""What a seeker's pages ask."""

import asyncio
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Final, Literal, TypedDict

from sqlalchemy import Connection

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor, is_table_id
from ginrummy.app.refusals import ForbiddenError, NotFoundError
from ginrummy.app.storage import Write
from ginrummy.app.storage.events import Settings
from ginrummy.app.tables import decisions
from ginrummy.app.tables.ladder import characters
from ginrummy.app.tables.lobby import TableId
from ginrummy.app.tables.state import HOST
from ginrummy.community.commons import Commons
from ginrummy.community.seeks import stored
from ginrummy.community.seeks.matchmaker import Matchmaker
from ginrummy.community.seeks.search import Search
from ginrummy.rules.formats import rules_for
from ginrummy.words import say

SECONDS_A_MOVE = 60
DAYS_A_TURN: Final = 3
_SECONDS_FOR_A_FIRST_LOOK = 3


class Queue(TypedDict):
    others: int
    """Those whom this player could be paired with now."""
    own: str | None
    """The table at which this player is waiting."""


class Queues(TypedDict):
    live: Queue
    slow: Queue
    secondsAMove: int
    daysATurn: int


class Match(TableId):
    name: str


class SearchOutcome(TypedDict):
    status: Literal["looking", "found", "begun", "ended"]
    """A game that was `found` has `begun` once this player has moved in it."""
    game: Match | None


@dataclass(frozen=True)
class Seeking:
    _commons: Commons
    _matchmaker: Matchmaker

    @call("seeks.is_offered")
    async def is_offered(self, visitor: Visitor) -> bool:
        return self._commons.pairs_strangers

    @call("seeks.queues", "maybe_guest")
    async def queues(self, visitor: Visitor) -> Queues:
        self._check_is_offered()
        guest, now = visitor.guest or "", self._commons.now()

        def queue(connection: Connection, is_slow: bool) -> Queue:
            others = stored.count_others(connection, guest, is_slow, now)
            return {"others": others, "own": stored.waiting_at(connection, guest, is_slow)}

        live, slow = await self._commons.run(lambda each: (queue(each, False), queue(each, True)))
        return Queues(live=live, slow=slow, secondsAMove=SECONDS_A_MOVE, daysATurn=DAYS_A_TURN)

    @call("seeks.start", "guest")
    async def start(self, visitor: Visitor, name: str, slow: bool) -> TableId:
        """The table to wait at or, if somebody was found at once, theirs."""
        self._check_is_offered()
        own = partial(stored.waiting_at, guest=visitor.guest or "", is_slow=slow)
        if code := await self._commons.run(own):
            return {"id": code}
        try:
            code = await self._open(visitor, name, slow)
        except stored.OvertakenError:
            if code := await self._commons.run(own):
                return {"id": code}
            raise
        # It changes other people's tables, so it runs to its end even if this asker gives up.
        looking = asyncio.shield(self._matchmaker.look_unless_busy())
        with suppress(TimeoutError):
            await asyncio.wait_for(looking, _SECONDS_FOR_A_FIRST_LOOK)
        return {"id": (await self._commons.app.tables.find(visitor, code)).id}

    @call("seeks.check", "maybe_guest")
    async def check(self, visitor: Visitor, code: str) -> SearchOutcome:
        """Asking keeps a live search alive. A game that was found shows even if pairing is off."""
        search, now = await self._own(visitor, code), self._commons.now()
        if search is None:
            await self._close_if_stranded(visitor, code)
        if search and search.is_waiting and not search.has_lapsed(now):
            if not search.is_slow:
                await self._commons.run(partial(stored.keep_alive, search=search, now=now))
            return {"status": "looking", "game": None}
        return await self._outcome(visitor, search.found if search else None)

    @call("seeks.stop", "maybe_guest")
    async def stop(self, visitor: Visitor, code: str) -> SearchOutcome:
        """Somebody may have been found just before."""
        search = await self._own(visitor, code)
        return await self._outcome(visitor, await self._matchmaker.end(search) if search else None)

    def _check_is_offered(self) -> None:
        if not self._commons.pairs_strangers:
            raise ForbiddenError(say("anyone-not-offered"))

    async def _own(self, visitor: Visitor, code: str) -> Search | None:
        own = partial(stored.at_table, guest=visitor.guest or "", code=code)
        return await self._commons.run(own) if is_table_id(code) else None

    async def _close_if_stranded(self, visitor: Visitor, code: str) -> None:
        """Nobody can sit down with strangers by a link, so a seat with no search stays free."""
        storage = self._commons.app.host.storage
        is_own = is_table_id(code) and visitor.guest in await storage.members(code)
        if is_own and (settings := await storage.settings(code)) and settings.strangers:
            await self._matchmaker.close(code)

    async def _open(self, visitor: Visitor, typed_name: str, is_slow: bool) -> str:
        """The table is one of the player's, so they have room for the game that replaces it."""
        app, now = self._commons.app, self._commons.now()
        await self._commons.run(partial(stored.check_room, guest=visitor.guest or "", now=now))
        guest = await app.tables.guest_with_room(visitor)
        name, rating = await app.tables.admit(guest, typed_name), await self._rating(visitor)

        def search_at(code: str) -> list[Write]:
            search = Search(code, guest, is_slow, name, rating, since=now, seen_at=now)
            return [partial(stored.add, search=search)]

        rules, clock = asdict(rules_for("duel", 2, "standard")), None if is_slow else SECONDS_A_MOVE
        return await app.lobby.open_with(
            Settings(rules, "duel", 2, clock, app.host.chance.first_dealer(), strangers=True),
            [partial(decisions.seat_person, typed_name=name, wanted=HOST)],
            {guest: HOST},
            {"days": DAYS_A_TURN} if is_slow else None,
            search_at,
        )

    async def _rating(self, visitor: Visitor) -> int:
        """Most who have none yet are beginners, so they count as the weakest computer."""
        today = datetime.fromtimestamp(self._commons.now(), UTC).date().isoformat()
        estimate = (await self._commons.app.overview.skill(visitor, today))["estimate"]
        return (estimate or characters()[0])["rating"]

    async def _outcome(self, visitor: Visitor, found: str | None) -> SearchOutcome:
        hub, ended = self._commons.app.tables, SearchOutcome(status="ended", game=None)
        try:
            table = await hub.find(visitor, found or "")
        except NotFoundError:
            return ended
        seat, state = await hub.seat_of(table, visitor), table.state
        if seat is None or state.is_closed:
            return ended
        moves = (step for board in state.current for step in board.steps)
        has_begun = state.is_over or state.past or any(step.seat == seat for step in moves)
        game = Match(id=table.id, name=state.seats[1 - seat].name)
        return {"status": "begun" if has_begun else "found", "game": game}
