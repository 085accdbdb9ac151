"""Opening tables, and finding one's own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Annotated, Any, TypeAlias, TypedDict

from annotated_types import Interval, Len

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Visitor
from ginrummy.app.refusals import MOST_OPEN_TABLES, ForbiddenError, RefusalError
from ginrummy.app.storage import Entry, Listing, Write
from ginrummy.app.storage.events import LONGEST_CLOCK, Days, Event, Settings, Slowed, TableKind
from ginrummy.app.tables import decisions
from ginrummy.app.tables.announcements import Announcement
from ginrummy.app.tables.filing import Filing
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.ladder import Opponent, characters
from ginrummy.app.tables.phrases import PHRASES
from ginrummy.app.tables.replay import with_consequences
from ginrummy.app.tables.state import HOST, Table, name_shown
from ginrummy.rules.formats import FORMATS, rules_for
from ginrummy.rules.formats.partnership import USUAL_TARGETS
from ginrummy.rules.options import PRESETS, Rules
from ginrummy.rules.wording import rules_name
from ginrummy.words import Saying, say

NO_NAME = "Guest"
"""Stored for somebody who gave no name. Pages show the catalogue's word in its place."""


Step: TypeAlias = Callable[[Table, float], Event]


class Pace(TypedDict):
    """Of a slow game."""

    days: Days


class Offer(TypedDict):
    """What a new table may be."""

    ladder: list[Opponent]
    """Weakest first."""
    presets: dict[str, dict[str, bool | int | str]]
    formats: dict[str, tuple[int, ...]]
    """The numbers of players that each takes."""
    partnershipTargets: dict[int, int]
    phrases: tuple[Saying, ...]


class TableId(TypedDict):
    id: str


class OpenTable(TableId):
    others: list[str]
    bots: list[str | None]
    """For each of `others`."""
    rules: Saying
    format: str
    round: int
    """In a round robin, the player's game, as the scores are of games too."""
    scores: tuple[int, int] | None
    """None while seats are free."""
    updatedAt: float
    day: str | None
    """If it is a daily deal."""
    hasOtherCopy: bool


@dataclass(frozen=True)
class Lobby:
    _host: Host
    _hub: Hub
    _filing: Filing

    @call("tables.offer")
    async def offer(self, visitor: Visitor) -> Offer:
        return {
            "ladder": characters(),
            "presets": {name: asdict(rules) for name, rules in PRESETS.items()},
            "formats": {name: each.player_counts for name, each in FORMATS.items()},
            "partnershipTargets": USUAL_TARGETS,
            "phrases": PHRASES,
        }

    @call("tables.open", "guest")
    async def open(
        self,
        visitor: Visitor,
        opponents: Annotated[list[str | None], Len(1, 7)],
        rules: str | dict[str, Any] = "standard",
        format: str = "duel",
        name: str = NO_NAME,
        clock: Annotated[int, Interval(ge=1, le=LONGEST_CLOCK)] | None = None,
        slow: Pace | None = None,
    ) -> TableId:
        """`opponents` has a bot's name for each other seat, or None to leave it for a friend."""
        if self._host.is_players_own and None in opponents:
            raise ForbiddenError(say("lobby-needs-server"))
        if slow and (clock or None not in opponents):
            raise RefusalError(say("lobby-slow-needs-friend"))
        players, dealer = len(opponents) + 1, self._host.chance.first_dealer()
        options = asdict(rules_for(format, players, rules))
        settings = Settings(options, format, players, clock, dealer)
        return await self.open_against(visitor, settings, opponents, name, slow)

    async def open_against(
        self,
        visitor: Visitor,
        settings: Settings,
        bots: Sequence[str | None],
        name: str = NO_NAME,
        slow: Pace | None = None,
    ) -> TableId:
        guest = await self._hub.guest_with_room(visitor)
        name = await self._hub.admit(guest, name) if None in bots else name
        seatings = [partial(decisions.seat_person, typed_name=name, wanted=HOST)] + [
            partial(decisions.seat_bot, seat=seat, bot=bot)
            for seat, bot in enumerate(bots, 1)
            if bot is not None
        ]
        return {"id": await self.open_with(settings, seatings, {guest: HOST}, slow)}

    @call("tables.visit", "guest")
    async def visit(self, visitor: Visitor, code: str) -> TableId:
        """This gives the browser the identity that its connection will need."""
        return {"id": (await self._hub.find_to_play(visitor, code)).id}

    @call("tables.unfinished", "maybe_guest")
    async def open_tables(self, visitor: Visitor) -> list[OpenTable]:
        await self._filing.catch_up(visitor)
        found = await self._host.storage.open_tables(visitor.guest or "", MOST_OPEN_TABLES)
        parted = await self._filing.parted(visitor, found)
        return [open_table(table, table.id in parted) for table in found]

    async def open_with(
        self,
        settings: Settings,
        seatings: Sequence[Step],
        guests: Mapping[str, int],
        slow: Pace | None = None,
        alongside: Callable[[str], Sequence[Write]] = lambda _: (),
    ) -> str:
        """Whoever opens it is first in `guests`. `alongside` is given its code."""
        now, chance, steps = self._host.now(), self._host.chance, list(seatings)
        settings = replace(settings, game=chance.game_id())
        if slow:
            steps.append(lambda _, now: Slowed(now, slow["days"]))
            if settings.players == 2:
                # So the other moves first, and has a move to make on the visit that joins.
                settings = replace(settings, dealer=next(iter(guests.values())))
        table = empty = Table.empty(settings)
        table_id, log = chance.table_id(), []
        for step in steps:
            table, added = with_consequences(table, [step(table, now)], now, chance)
            log += added
        opening = Entry(table_id, 0, now, log, seated=guests, settings=settings)
        opening.alongside += alongside(table_id)
        news = Announcement(empty, table, opening)
        for listener in self._hub.listeners:
            listener.before_storing(news)
        await self._host.storage.append(opening)
        for listener in self._hub.listeners:
            listener.after_storing(news)
        return table_id


def rules_title(settings: Settings) -> Saying:
    if settings.kind.is_shuffled:
        return rules_name(Rules(**settings.rules))
    if settings.kind is TableKind.DUPLICATE:
        return say("duplicate-title")
    is_sent = settings.kind is TableKind.SENT_CARDS
    return say("lobby-friends-cards") if is_sent else say("lobby-daily-deal")


def open_table(table: Listing, has_other_copy: bool) -> OpenTable:
    others, result = [player for player in table.others if player.name], table.result
    return {
        "id": table.id,
        "others": [name_shown(player.name, player.bot) for player in others],
        "bots": [player.bot for player in others],
        "rules": rules_title(table.settings),
        "format": table.settings.format,
        "round": _round_in_play(table),
        "scores": (result.score, result.rival_score) if others == table.others else None,
        "updatedAt": table.updated_at,
        "day": table.settings.day,
        "hasOtherCopy": has_other_copy,
    }


def _round_in_play(table: Listing) -> int:
    """As the score sheet counts, whether or not this player is in it."""
    if table.settings.format == "partnership":
        return min(len(each.deals) for each in table.results) + 1
    if table.settings.format == "round_robin":
        return table.result.games_won + table.result.games_lost + 1
    return len({deal for each in table.results for deal in each.deals}) + 1
