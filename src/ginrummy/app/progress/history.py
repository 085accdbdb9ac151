"""A guest's past games, and what they add up to."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Visitor
from ginrummy.app.refusals import RefusalError
from ginrummy.app.storage import Cursor, Listing, ResultsAgainst
from ginrummy.app.tables.filing import Filing
from ginrummy.app.tables.lobby import TableId, rules_title
from ginrummy.app.tables.state import name_shown
from ginrummy.words import Saying

GAMES_IN_A_PAGE = 20


class PastGame(TableId):
    playedAt: float
    others: list[str]
    level: str | None
    rules: Saying
    scores: tuple[int, int]
    gamesWon: tuple[int, int] | None
    """Under Hollywood scoring."""
    won: bool | None
    resigned: bool
    isByResignation: bool
    """Whether all who lost had resigned."""
    forfeit: Literal["left", "timed_out"] | None
    """How the player, or else all who lost, came to be `resigned` without choosing it."""
    stoodIn: bool
    """Whether a stand-in made any of the player's moves, or the clock made half."""
    practice: bool
    day: str | None
    """If it was a daily deal."""
    hasOtherCopy: bool
    """Whether it went another way on another device."""


class GamePage(TypedDict):
    games: list[PastGame]
    next: str | None
    """Pass it as `before` for the page after."""


@dataclass(frozen=True)
class History:
    _host: Host
    _filing: Filing

    @call("progress.games", "maybe_guest")
    async def games(self, visitor: Visitor, before: str | None = None) -> GamePage:
        cursor = read_cursor(before)
        await self._filing.catch_up(visitor)
        found = await self._host.storage.past_tables(
            visitor.guest or "", GAMES_IN_A_PAGE + 1, cursor
        )
        page, has_more = found[:GAMES_IN_A_PAGE], len(found) > GAMES_IN_A_PAGE
        parted = await self._filing.parted(visitor, page)
        secret = await self._filing.secret(visitor, page)
        return {
            "games": [_past_game(t, t.id in parted) for t in page if t.id not in secret],
            "next": cursor_after(page[-1]) if has_more else None,
        }

    @call("progress.results", "maybe_guest")
    async def results(self, visitor: Visitor) -> list[ResultsAgainst]:
        """Without practice games, or those that were `stoodIn`."""
        await self._filing.catch_up(visitor)
        return await self._host.storage.results(visitor.guest or "")


def cursor_after(table: Listing) -> str:
    return f"{table.updated_at!r}_{table.id}"


def read_cursor(text: str | None) -> Cursor | None:
    if not text:
        return None
    time, _, table_id = text.partition("_")
    try:
        if table_id.isascii() and table_id.isalnum():
            return float(time), table_id
    except ValueError:
        pass
    # Not for players: a page only passes back what it was given.
    raise RefusalError("`before` must be the `next` of an earlier page.")


def _past_game(table: Listing, has_other_copy: bool) -> PastGame:
    result, kind = table.result, table.settings.kind
    rules = table.settings.rules
    losers = [result] if result.resigned else [each for each in table.results if not each.won]
    counts_games = rules["hollywood"] and not rules.get("hollywood_plays_out")
    return {
        "id": table.id,
        "playedAt": table.updated_at,
        "others": [name_shown(player.name, player.bot) for player in table.others],
        "level": table.level,
        "rules": rules_title(table.settings),
        "scores": (result.score, result.rival_score),
        "gamesWon": (result.games_won, result.games_lost) if counts_games else None,
        "won": result.won,
        "resigned": result.resigned,
        "isByResignation": all(each.resigned for each in table.results if not each.won),
        "forfeit": ("left" if table.settings.clock and table.settings.strangers else "timed_out")
        if losers and all(each.forfeited for each in losers)
        else None,
        "stoodIn": result.stand_in_moves > 0,
        "practice": table.practice if kind.is_shuffled else not kind.is_rated,
        "day": table.settings.day,
        "hasOtherCopy": has_other_copy,
    }
