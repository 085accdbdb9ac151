"""Entering, disputing and correcting a result."""

from dataclasses import dataclass

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.community.clubs.access import Clubhouse, Number, Visit
from ginrummy.community.clubs.season.games import Game, keep
from ginrummy.community.clubs.tournaments.results import before_result, tournament_of


def features(house: Clubhouse) -> list[object]:
    return [Results(house)]


@dataclass(frozen=True)
class Results:
    _house: Clubhouse

    @call("results.enter", "maybe_guest")
    async def enter(
        self,
        visitor: Visitor,
        club: str,
        game: str,
        players: tuple[Number, Number],
        points: tuple[int, int],
    ) -> None:
        """`game` is a pairing's id, or else one that the page has made up."""

        def enter(visit: Visit) -> None:
            visit.check_is_organiser_or(*players)
            result = Game(game, players, points, tournament_of(game))
            before_result(visit, game, result)
            keep(visit, result)

        await self._house.change(visitor, club, enter)
