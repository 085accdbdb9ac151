"""The calls that show and run a tournament. Any organiser directs, and need not play."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, TypedDict

from annotated_types import Interval, MaxLen

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.refusals import RefusalError
from ginrummy.app.stakes import Stakes
from ginrummy.community.clubs.access import Clubhouse, Number, Role, Visit, checked_title
from ginrummy.community.clubs.tournaments import rulings, stored, views
from ginrummy.community.clubs.tournaments.log import MOST_PLAYERS, Line, Planned, TournamentPlan
from ginrummy.community.clubs.tournaments.state import Tournament
from ginrummy.community.clubs.tournaments.views import OwnPlace, TournamentList, TournamentView
from ginrummy.words import say


class TournamentNumber(TypedDict):
    number: int


@dataclass(frozen=True)
class Director:
    """A call that names a round is refused if another organiser has moved on from it."""

    _house: Clubhouse
    _attend_online: Callable[[str, int], Awaitable[None]]
    _table_code: Callable[[Visit, str], str | None]

    @call("tournaments.list", "maybe_guest")
    async def listed(
        self, visitor: Visitor, club: str, before: Number | None = None
    ) -> TournamentList:
        def listed(visit: Visit) -> TournamentList:
            past = views.headings(visit, are_over=True, before=before)
            return {
                "open": [
                    {
                        **each,
                        "own": self._own(
                            visit, self._house.recent.of(stored.load, visit, each["number"])
                        ),
                    }
                    for each in views.headings(visit, are_over=False, before=None)
                ],
                "past": past[: views.LISTED_AT_ONCE],
                "hasMore": len(past) > views.LISTED_AT_ONCE,
            }

        return await self._house.read(visitor, club, listed)

    @call("tournaments.show", "maybe_guest")
    async def show(self, visitor: Visitor, club: str, tournament: Number) -> TournamentView:
        def show(visit: Visit) -> TournamentView:
            shown = self._house.recent.of(stored.load, visit, tournament)
            return views.tournament_view(visit, shown, self._own(visit, shown))

        return await self._house.read(visitor, club, show)

    @call("tournaments.open", "maybe_guest")
    async def open(
        self, visitor: Visitor, club: str, plan: TournamentPlan, stakes: Stakes | None = None
    ) -> TournamentNumber:
        """For check-in."""

        def begin(visit: Visit) -> TournamentNumber:
            return {"number": stored.begin(visit, _planned(visit, plan, stakes)).number}

        return await self._house.change(visitor, club, begin, "organiser")

    @call("tournaments.replan", "maybe_guest")
    async def replan(
        self,
        visitor: Visitor,
        club: str,
        tournament: Number,
        plan: TournamentPlan,
        stakes: Stakes | None = None,
    ) -> None:
        def replan(visit: Visit, before: Tournament) -> list[Line]:
            if plan.isOnline and not before.draws:
                _check_have_phones(visit, before.present)
            return rulings.replan(before, _planned(visit, plan, stakes))

        await self._rule(visitor, club, tournament, replan)

    @call("tournaments.check_in", "maybe_guest")
    async def check_in(
        self,
        visitor: Visitor,
        club: str,
        tournament: Number,
        members: Annotated[list[Number], MaxLen(MOST_PLAYERS)],
    ) -> None:
        def check_in(visit: Visit, before: Tournament) -> list[Line]:
            for member in members:
                visit.check_is_organiser_or(member)
                visit.club.member(member)
            stored.check_may_come_again(visit, tournament)
            if before.plan.isOnline:
                _check_have_phones(visit, tuple(members))
            return rulings.check_in(before, visit.now, members)

        await self._rule(visitor, club, tournament, check_in, "member")

    @call("tournaments.withdraw", "maybe_guest")
    async def withdraw(
        self, visitor: Visitor, club: str, tournament: Number, member: Number
    ) -> None:
        def withdraw(visit: Visit, before: Tournament) -> list[Line]:
            visit.check_is_organiser_or(member)
            return rulings.withdraw(before, visit.now, member)

        await self._rule(visitor, club, tournament, withdraw, "member")

    @call("tournaments.pair", "maybe_guest")
    async def pair(self, visitor: Visitor, club: str, tournament: Number, round: Number) -> None:
        """`round` is the one to come, so that two taps pair it once."""
        chance = Random(self._house.commons.app.host.chance.game_id())
        await self._rule(
            visitor, club, tournament, lambda visit, t: rulings.pair(t, visit.now, round, chance)
        )

    @call("tournaments.pair_by_hand", "maybe_guest")
    async def pair_by_hand(
        self,
        visitor: Visitor,
        club: str,
        tournament: Number,
        round: Number,
        players: tuple[Number, Number],
    ) -> None:
        def pair(visit: Visit, before: Tournament) -> list[Line]:
            return rulings.pair_by_hand(before, visit.now, round, *players)

        await self._rule(visitor, club, tournament, pair)

    @call("tournaments.no_show", "maybe_guest")
    async def no_show(
        self,
        visitor: Visitor,
        club: str,
        tournament: Number,
        game: str,
        absent: Annotated[list[Number], MaxLen(2)],
    ) -> None:
        await self._rule(
            visitor, club, tournament, lambda visit, t: rulings.no_show(t, visit.now, game, absent)
        )

    @call("tournaments.set_time", "maybe_guest")
    async def set_time(
        self,
        visitor: Visitor,
        club: str,
        tournament: Number,
        round: Number,
        ends: Annotated[float, Interval(ge=1)] | None,
    ) -> None:
        """`ends` is by the server's clock, and None lifts the round's limit."""
        await self._rule(
            visitor, club, tournament, lambda visit, t: rulings.set_time(t, visit.now, round, ends)
        )

    @call("tournaments.take_back", "maybe_guest")
    async def take_back(
        self, visitor: Visitor, club: str, tournament: Number, round: Number
    ) -> None:
        await self._rule(
            visitor, club, tournament, lambda visit, t: rulings.take_back(t, visit.now, round)
        )

    @call("tournaments.finish", "maybe_guest")
    async def finish(
        self, visitor: Visitor, club: str, tournament: Number, over: bool = True
    ) -> None:
        """Or open it again. One that is finished before any round is not listed."""

        def finish(visit: Visit, before: Tournament) -> list[Line]:
            if before.is_over and not over:
                stored.check_may_open(visit)
            return rulings.finish(before, visit.now, over)

        await self._rule(visitor, club, tournament, finish)

    async def _rule(
        self,
        visitor: Visitor,
        club: str,
        number: int,
        decide: Callable[[Visit, Tournament], list[Line]],
        role: Role = "organiser",
    ) -> None:
        def rule(visit: Visit) -> bool:
            before = stored.load(visit, number)
            after = stored.append(visit, before, decide(visit, before))
            # Reopening, or undoing a no-show, must not bring back somebody who has left the club.
            for member in [each for each in after.present if visit.club.members[each].gone]:
                after = stored.append(visit, after, rulings.withdraw(after, visit.now, member))
            return after.plan.isOnline

        if await self._house.change(visitor, club, rule, role):
            await self._attend_online(club, number)

    def _own(self, visit: Visit, tournament: Tournament) -> OwnPlace:
        fixture = tournament.fixture_of(visit.by) if tournament.plan.isOnline else None
        code = self._table_code(visit, fixture.id) if fixture else None
        return views.own_place(visit, tournament, code)


def _planned(visit: Visit, plan: TournamentPlan, stakes: Stakes | None) -> Planned:
    named = replace(plan, name=checked_title(plan.name))
    return Planned("plan", visit.now, named, visit.club.rules, stakes)


def _check_have_phones(visit: Visit, members: tuple[int, ...]) -> None:
    found = (visit.club.members[number] for number in members)
    if names := [each.name for each in found if each.guest is None]:
        raise RefusalError(say("directing-no-phone", names=names[:5]))
