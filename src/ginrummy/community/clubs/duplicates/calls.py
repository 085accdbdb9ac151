"""Starting a duplicate, showing it, and closing it."""

from dataclasses import asdict, dataclass
from functools import partial
from typing import Annotated, Literal, TypedDict

from annotated_types import Interval, Len, MaxLen

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.refusals import NotFoundError, RefusalError
from ginrummy.app.scenes import card_names
from ginrummy.app.storage.events import Settings, TableKind
from ginrummy.app.tables.series import MOST_DEALS
from ginrummy.bots.characters import CHARACTERS
from ginrummy.cards import quote
from ginrummy.community.clubs.access import Clubhouse, Number, Visit
from ginrummy.community.clubs.duplicates import closing, stored
from ginrummy.community.clubs.duplicates.attempts import is_held_by_another, own_attempt
from ginrummy.community.clubs.duplicates.bulletin import (
    DuplicateBulletin,
    DuplicateHeading,
    duplicate_bulletin,
    heading,
)
from ginrummy.community.clubs.duplicates.computer import computer_digest
from ginrummy.community.clubs.duplicates.plays import DuplicateComparison, compared
from ginrummy.rules.fair_deal import deck_from
from ginrummy.store.club_schema import duplicate_entrants, duplicates
from ginrummy.words import say

FEWEST_DEALS = 6
FEWEST_ENTRANTS, MOST_ENTRANTS = 2, 128
FEWEST_MINUTES, MOST_DAYS = 10, 60
"""From the start to the deadline."""
MOST_OPEN, MOST_DUPLICATES = 5, 1000
"""For one club."""
_IN_A_PAGE = 10


class DuplicateNumber(TypedDict):
    number: int


class DuplicateAttempt(TypedDict):
    stage: Literal["waiting", "playing", "finished"]
    played: int
    """Deals."""


class ListedDuplicate(DuplicateHeading):
    own: DuplicateAttempt | None
    """None for a member who is not an entrant."""


class DuplicateList(TypedDict):
    duplicates: list[ListedDuplicate]
    """Latest first."""
    hasEarlier: bool


class DuplicateView(TypedDict):
    bulletin: DuplicateBulletin
    own: DuplicateAttempt | None
    hasComputerChanged: bool
    """Whether it is open, and an upgrade has altered its opponent."""


@dataclass(frozen=True)
class Duplicates:
    _house: Clubhouse

    @call("duplicates.start", "maybe_guest")
    async def start(
        self,
        visitor: Visitor,
        club: str,
        deals: int,
        opponent: Annotated[str, MaxLen(20)],
        deadline: int,
        entrants: Annotated[list[Number], MaxLen(1000)],
    ) -> DuplicateNumber:
        app = self._house.commons.app

        def start(visit: Visit) -> DuplicateNumber:
            _check_plan(visit, deals, opponent, deadline)
            _check_entrants(visit, set(entrants))
            number, chance = _next_number(visit), app.host.chance
            decks = (deck_from([chance.deal_seed(deal)]) for deal in range(deals))
            settings = Settings(
                *(asdict(visit.club.rules.in_full), "duel", 2, None, chance.first_dealer()),
                kind=TableKind.DUPLICATE,
                club=club,
                tournament=number,
                decks=tuple(" ".join(card_names(deck)) for deck in decks),
            )
            key, computer = (
                stored.key_of(visit, number),
                computer_digest(app.tables.engine, opponent),
            )
            plan = {"opponent": opponent, "computer": computer, "deals": deals}
            times = {"started_at": visit.now, "deadline": deadline, "due_at": deadline}
            visit.connection.execute(
                duplicates.insert().values(**key, **plan, **times, settings=vars(settings))
            )
            fresh = {"has_begun": False, "has_stopped": False, "met_other_computer": False}
            visit.connection.execute(
                duplicate_entrants.insert().values(**key, **fresh, points=[]),
                [{"member": member} for member in set(entrants)],
            )
            visit.concerned.update(entrants)
            return {"number": number}

        return await self._house.change(visitor, club, start, "organiser")

    @call("duplicates.list", "maybe_guest")
    async def listed(
        self, visitor: Visitor, club: str, over: bool, before: Number | None = None
    ) -> DuplicateList:
        def listed(visit: Visit) -> DuplicateList:
            is_open = duplicates.c.closed_at.is_(None)
            earlier = [duplicates.c.duplicate < before] if before else []
            found = stored.latest(visit, _IN_A_PAGE + 1, ~is_open if over else is_open, *earlier)
            return {
                "duplicates": [
                    {**heading(each), "own": _own(visit, each.duplicate)}
                    for each in found[:_IN_A_PAGE]
                ],
                "hasEarlier": len(found) > _IN_A_PAGE,
            }

        return await self._house.read(visitor, club, listed)

    @call("duplicates.show", "maybe_guest")
    async def show(self, visitor: Visitor, club: str, duplicate: Number) -> DuplicateView:
        def show(visit: Visit) -> DuplicateView:
            found = stored.find(visit, duplicate)
            computer = computer_digest(self._house.commons.app.tables.engine, found.opponent)
            return {
                "bulletin": duplicate_bulletin(visit, duplicate),
                "own": _own(visit, duplicate),
                "hasComputerChanged": found.closed_at is None and computer != found.computer,
            }

        return await self._house.read(visitor, club, show)

    @call("duplicates.close", "maybe_guest")
    async def close(self, visitor: Visitor, club: str, duplicate: Number) -> None:
        close = partial(closing.close, number=duplicate)
        await self._house.change(visitor, club, close, "organiser")

    @call("duplicates.compare", "maybe_guest")
    async def compare(
        self,
        visitor: Visitor,
        club: str,
        duplicate: Number,
        deal: Annotated[int, Interval(ge=0, lt=MOST_DEALS)],
        members: Annotated[list[Number], Len(1, 2)],
    ) -> DuplicateComparison:
        """`deal` counts from 0."""

        def read(visit: Visit) -> tuple[Settings, list[list[str]]]:
            if stored.find(visit, duplicate).closed_at is None:
                raise NotFoundError(say("duplicate-secret"))
            plays = [stored.actions_of(visit, duplicate, member) for member in members]
            if any(len(each) <= deal for each in plays):
                raise NotFoundError(say("duplicate-not-played"))
            return stored.settings_of(visit, duplicate), [each[deal] for each in plays]

        def compare() -> DuplicateComparison:
            rounds = (stored.round_played(settings, deal, each) for each in plays)
            return compared(list(zip(members, rounds, strict=True)))

        settings, plays = await self._house.read(visitor, club, read)
        return await self._house.commons.app.host.work.run(visitor, compare)


def _own(visit: Visit, number: int) -> DuplicateAttempt | None:
    if (attempt := own_attempt(visit, number)) is None:
        return None
    if attempt.has_finished or is_held_by_another(visit, attempt):
        return {"stage": "finished", "played": len(attempt.points)}
    return {"stage": "playing" if attempt.has_begun else "waiting", "played": len(attempt.points)}


def _check_plan(visit: Visit, deals: int, opponent: str, deadline: int) -> None:
    if not FEWEST_DEALS <= deals <= MOST_DEALS:
        raise RefusalError(say("duplicate-bad-deals", fewest=FEWEST_DEALS, most=MOST_DEALS))
    if opponent not in CHARACTERS:
        known = list(CHARACTERS)
        raise RefusalError(say("lobby-no-such-computer", asked=quote(opponent), known=known))
    if not visit.now + 60 * FEWEST_MINUTES <= deadline <= visit.now + 86_400 * MOST_DAYS:
        raise RefusalError(say("duplicate-bad-deadline", minutes=FEWEST_MINUTES, days=MOST_DAYS))


def _check_entrants(visit: Visit, entrants: set[int]) -> None:
    if not FEWEST_ENTRANTS <= len(entrants) <= MOST_ENTRANTS:
        raise RefusalError(
            say("duplicate-bad-entrants", fewest=FEWEST_ENTRANTS, most=MOST_ENTRANTS)
        )
    for member in map(visit.club.member, sorted(entrants)):
        if member.guest is None:
            raise RefusalError(say("duplicate-needs-phone", name=member.name))


def _next_number(visit: Visit) -> int:
    if len(stored.still_open(visit)) >= MOST_OPEN:
        raise RefusalError(say("duplicate-most-open", most=MOST_OPEN))
    last = max((each.duplicate for each in stored.latest(visit, 1)), default=0)
    if last >= MOST_DUPLICATES:
        raise RefusalError(say("duplicate-most", most=MOST_DUPLICATES))
    return last + 1
