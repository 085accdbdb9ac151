"""What a tournament must know of changes that are made elsewhere in its club."""

from dataclasses import replace

from ginrummy.app.refusals import RefusalError
from ginrummy.community.clubs.access import Visit
from ginrummy.community.clubs.season.games import Game
from ginrummy.community.clubs.tournaments import rulings, stored
from ginrummy.community.clubs.tournaments.state import Tournament, tournament_of
from ginrummy.words import say

__all__ = ["before_result", "finish_all", "tournament_of", "withdraw_everywhere"]


def before_result(visit: Visit, game: str, result: Game | None) -> None:
    """Call it before a game is entered, corrected, disputed or, with None, struck out."""
    if (number := tournament_of(game)) is None:
        return
    before = stored.load(visit, number)
    fixture = next((each for each in before.fixtures if each.id == game), None)
    if fixture is None or (result and sorted(result.players) != sorted(fixture.players)):
        raise RefusalError(say("directing-pairing-changed"))
    games = {name: each for name, each in before.games.items() if name != game}
    after = replace(before, games=games | ({game: result} if result else {}))
    if _winners_gone_on(before) != _winners_gone_on(after):
        raise RefusalError(say("directing-winner-has-gone-on"))
    stored.summarise(visit, after)


def withdraw_everywhere(visit: Visit, member: int) -> None:
    """For somebody who is leaving the club."""
    for number in stored.open_numbers(visit):
        tournament = stored.load(visit, number)
        stored.append(visit, tournament, rulings.withdraw(tournament, visit.now, member))


def finish_all(visit: Visit) -> None:
    """For a club that is closing."""
    for number in stored.open_numbers(visit):
        tournament = stored.load(visit, number)
        stored.append(visit, tournament, rulings.finish(tournament, visit.now, True))


def _winners_gone_on(tournament: Tournament) -> list[int | None]:
    rounds = zip(tournament.draws[:-1], tournament.rounds, strict=False)
    return [each.winner for draw, fixtures in rounds if draw.is_knockout for each in fixtures]
