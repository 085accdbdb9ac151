"""A guest's past games, and what they add up to."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice

from ginrummy.app import replies
from ginrummy.app.events import Settings
from ginrummy.app.host import Host
from ginrummy.app.refusals import NotFoundError, RefusalError
from ginrummy.app.requests import Visitor
from ginrummy.app.reviews import FINDINGS_VERSION, Reviews
from ginrummy.app.storage import Cursor, Listing
from ginrummy.app.tables.filing import Filing
from ginrummy.rules.options import Rules
from ginrummy.rules.wording import rules_name

GAMES_IN_A_PAGE = 20
RECENT_ROUNDS = 60
_GAMES_IN_WHOLE_HISTORY = 200
_FindingsByRound = dict[tuple[str, int], replies.Findings]


@dataclass(frozen=True)
class History:
    _host: Host
    _reviews: Reviews
    _filing: Filing

    async def games(self, visitor: Visitor, before: str | None = None) -> replies.GamePage:
        cursor = read_cursor(before)
        found = await self._past_tables(visitor, GAMES_IN_A_PAGE + 1, cursor)
        page, has_more = found[:GAMES_IN_A_PAGE], len(found) > GAMES_IN_A_PAGE
        parted = await self._filing.parted(visitor, page)
        return {
            "games": [_past_game(table, table.id in parted) for table in page],
            "next": cursor_after(page[-1]) if has_more else None,
        }

    async def progress(self, visitor: Visitor) -> replies.Progress:
        tables = await self._past_tables(visitor, RECENT_ROUNDS)
        latest_first = ((table, deal) for table in tables for deal in reversed(table.result.deals))
        rounds = list(islice(latest_first, RECENT_ROUNDS))
        # The page asks for a review of each round that has no current findings.
        played_at = list({t.id: t for t, _ in rounds}.values())
        found = _current(await self._host.storage.findings(played_at))
        return {
            "results": await self._host.storage.results(visitor.guest or ""),
            "rounds": [
                {"table": table.id, "number": deal, "findings": found.get((table.id, deal))}
                for table, deal in rounds
            ],
        }

    async def whole(self, visitor: Visitor) -> replies.History:
        """Every round's findings at once. It can run to megabytes, so pages use the others."""
        tables, games = await self._past_tables(visitor, _GAMES_IN_WHOLE_HISTORY), []
        for start in range(0, len(tables), GAMES_IN_A_PAGE):
            page = tables[start : start + GAMES_IN_A_PAGE]
            found = await self._renewed_findings(visitor, page)
            spell_out = partial(_with_rounds, page, found, await self._filing.parted(visitor, page))
            games += await self._host.work.run(visitor, spell_out, can_wait=True)
        return {"games": games}

    async def _renewed_findings(self, visitor: Visitor, tables: list[Listing]) -> _FindingsByRound:
        kept = await self._host.storage.findings(tables)
        outdated = [key for key, found in kept.items() if found["version"] < FINDINGS_VERSION]
        for code, deal in outdated:
            with suppress(NotFoundError):
                await self._reviews.review(visitor, code, deal)
        return _current(await self._host.storage.findings(tables) if outdated else kept)

    async def _past_tables(
        self, visitor: Visitor, most: int, before: Cursor | None = None
    ) -> list[Listing]:
        await self._filing.catch_up(visitor)
        return await self._host.storage.past_tables(visitor.guest or "", most, before)


def rules_title(settings: Settings) -> str:
    if deals := settings.set_deals:
        return "Daily deal" if deals["day"] else "A friend’s cards"
    return rules_name(Rules(**settings.rules))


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
    raise RefusalError("`before` must be the `next` of an earlier page.")


def _current(kept: _FindingsByRound) -> _FindingsByRound:
    return {key: found for key, found in kept.items() if found["version"] == FINDINGS_VERSION}


def _past_game(table: Listing, has_other_copy: bool) -> replies.PastGame:
    result, deals = table.result, table.settings.set_deals
    rules = table.settings.rules
    counts_games = rules["hollywood"] and not rules.get("hollywood_plays_out")
    return {
        "id": table.id,
        "playedAt": table.updated_at,
        "others": [player.name for player in table.others],
        "level": table.level,
        "rules": rules_title(table.settings),
        "scores": (result.score, result.rival_score),
        "gamesWon": (result.games_won, result.games_lost) if counts_games else None,
        "won": result.won,
        "resigned": result.resigned,
        "isByResignation": all(each.resigned for each in table.results if not each.won),
        "stoodIn": result.stand_in_moves > 0,
        "practice": not deals["counts"] if deals else table.practice,
        "day": table.day,
        "hasOtherCopy": has_other_copy,
    }


def _with_rounds(
    tables: list[Listing], found: _FindingsByRound, parted: set[str]
) -> list[replies.GameWithRounds]:
    return [
        replies.GameWithRounds(
            **_past_game(table, table.id in parted),
            rounds=[
                {"number": n, "findings": found.get((table.id, n))} for n in table.result.deals
            ],
        )
        for table in tables
    ]
