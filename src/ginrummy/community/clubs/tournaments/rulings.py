"""What a director's request adds to the log. One that repeats what is done adds nothing."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from ginrummy.app.refusals import RefusalError, TooManyError
from ginrummy.community.clubs.tournaments import log
from ginrummy.community.clubs.tournaments.log import Line, Pairing, Planned
from ginrummy.community.clubs.tournaments.rounds import at_tables, next_round
from ginrummy.community.clubs.tournaments.state import Fixture, Tournament
from ginrummy.words import say


def replan(tournament: Tournament, planned: Planned) -> list[Line]:
    """A new limit holds from the next round."""
    was, plan = tournament.plan, planned.plan
    if tournament.draws:
        swiss = ("swiss", "swiss_knockout") if not tournament.is_in_knockout else ()
        is_alike = was.format == plan.format or {was.format, plan.format} <= set(swiss)
        is_same_pace = not was.isOnline or was.is_slow == plan.is_slow
        if not (is_alike and is_same_pace and was.isOnline == plan.isOnline):
            raise RefusalError(say("directing-plan-is-fixed"))
        planned = replace(planned, rules=tournament.planned.rules)
    _check_room(plan, len(tournament.entrants))
    return [planned]


def check_in(tournament: Tournament, now: float, members: Collection[int]) -> list[Line]:
    """A latecomer plays from the next round. In a knockout they take a bye's empty chair."""
    coming = tuple(dict.fromkeys(each for each in members if each not in tournament.present))
    if not coming:
        return []
    _check_is_on(tournament)
    _check_room(tournament.plan, len({*tournament.entrants, *coming}))
    lines: list[Line] = [log.Attended("check_in", now, coming)]
    newcomers = [each for each in coming if each not in tournament.entrants]
    if newcomers and tournament.is_in_knockout:
        pairings = list(tournament.draws[0].pairings)
        byes = [n for n, each in enumerate(pairings) if each.table is None]
        byes = [n for n in byes if pairings[n].players[0] in tournament.present]
        if len(tournament.draws) > 1 or len(newcomers) > len(byes):
            raise RefusalError(say("directing-too-late"))
        for member, n in zip(newcomers, reversed(byes), strict=False):
            pairings[n] = replace(pairings[n], players=(*pairings[n].players, member))
        lines.append(log.Paired("pair_again", now, at_tables(pairings)))
    return lines


def withdraw(tournament: Tournament, now: float, member: int) -> list[Line]:
    """Their results stand, and a game that has none yet goes to the other player.

    Online the umpire sees to that, because a game that has begun is resigned, and has a score.
    """
    if member not in tournament.present or tournament.is_over:
        return []
    lines: list[Line] = [log.Attended("withdraw", now, (member,))]
    fixture = tournament.fixture_of(member)
    if fixture and not (fixture.is_settled or tournament.plan.isOnline):
        lines.append(log.Missed("no_show", now, fixture.id, (member,)))
    return lines


def pair(tournament: Tournament, now: float, number: int, chance: Random) -> list[Line]:
    if number <= len(tournament.draws):
        return []
    _check_is_latest(tournament, number - 1)
    if not tournament.draws and len(tournament.present) < log.FEWEST_PLAYERS:
        raise RefusalError(say("directing-too-few", least=log.FEWEST_PLAYERS))
    if waiting := [each.pairing.table for each in tournament.latest if not each.is_settled]:
        raise RefusalError(say("directing-results-missing", games=len(waiting), table=waiting[0]))
    if (paired := next_round(tournament, now, chance)) is None:
        raise RefusalError(say("directing-no-more-rounds"))
    if paired.is_knockout and any(f.game and f.game.is_disputed for f in tournament.fixtures):
        raise RefusalError(say("directing-settle-dispute"))
    return [paired]


def pair_by_hand(
    tournament: Tournament, now: float, number: int, one: int, other: int
) -> list[Line]:
    """Those whom this leaves without an opponent play each other, or somebody who had a bye."""
    _check_is_latest(tournament, number)
    if one == other or not {one, other} <= set(tournament.present):
        raise RefusalError(say("directing-not-checked-in"))
    fixtures = [each for member in (one, other) if (each := tournament.fixture_of(member))]
    if len(fixtures) == 2 and fixtures[0] is fixtures[1]:
        return []
    if any(each.game for each in fixtures):
        raise RefusalError(say("directing-has-result"))
    if tournament.is_in_knockout and (len(fixtures) < 2 or all(f.is_bye for f in fixtures)):
        raise RefusalError(say("directing-breaks-bracket"))
    kept = [each.pairing for each in tournament.latest if each not in fixtures]
    left = [m for f in fixtures for m in f.players if m not in (one, other, *f.absent)]
    idle = [each for each in kept if each.table is None and each.players[0] in tournament.present]
    is_swiss = tournament.plan.format != "round_robin" and not tournament.is_in_knockout
    if len(left) == 1 and idle and is_swiss:
        kept.remove(idle[0])
        left += idle[0].players
    places = [each.pairing for each in sorted(fixtures, key=lambda each: each.is_bye)]
    places += [Pairing(())] * 2
    changed = [replace(places[0], players=(one, other)), replace(places[1], players=tuple(left))]
    return [log.Paired("pair_again", now, at_tables(kept + changed))]


def no_show(tournament: Tournament, now: float, game: str, absent: Collection[int]) -> list[Line]:
    """Whoever is no longer absent is checked in again."""
    _check_is_on(tournament)
    fixture = _in_latest(tournament, game)
    if fixture.game:
        raise RefusalError(say("directing-has-result"))
    if not set(absent) <= set(fixture.players):
        raise RefusalError(say("directing-pairing-changed"))
    members = tuple(each for each in fixture.players if each in absent)
    if members == fixture.absent:
        return []
    returning = [each for each in fixture.absent if each not in members]
    return [log.Missed("no_show", now, game, members), *check_in(tournament, now, returning)]


def set_time(tournament: Tournament, now: float, number: int, ends_at: float | None) -> list[Line]:
    _check_is_latest(tournament, number)
    if ends_at is not None and ends_at > now + 31 * 60 * log.MINUTES_A_DAY:
        raise RefusalError(say("directing-too-long", days=31))
    return [log.Timed("time", now, ends_at and max(ends_at, now))]


def take_back(tournament: Tournament, now: float, number: int) -> list[Line]:
    if number > len(tournament.draws):
        return []
    _check_is_latest(tournament, number)
    if any(each.game for each in tournament.latest):
        raise RefusalError(say("directing-round-has-results"))
    return [log.Ruled("take_back", now)]


def finish(tournament: Tournament, now: float, is_over: bool) -> list[Line]:
    """At any time, as when the hall closes. Games with no result then count for nothing."""
    if tournament.is_over == is_over:
        return []
    return [log.Ruled("finish" if is_over else "reopen", now)]


def _in_latest(tournament: Tournament, game: str) -> Fixture:
    for fixture in tournament.latest:
        if fixture.id == game and not fixture.is_bye:
            return fixture
    raise RefusalError(say("directing-pairing-changed"))


def _check_is_on(tournament: Tournament) -> None:
    if tournament.is_over:
        raise RefusalError(say("directing-is-over"))


def _check_is_latest(tournament: Tournament, number: int) -> None:
    _check_is_on(tournament)
    if number != len(tournament.draws):
        raise RefusalError(say("directing-round-changed"))


def _check_room(plan: log.TournamentPlan, players: int) -> None:
    if plan.format == "round_robin" and players > log.MOST_IN_ROUND_ROBIN:
        raise RefusalError(say("directing-round-robin-full", most=log.MOST_IN_ROUND_ROBIN))
    if players > log.MOST_PLAYERS:
        raise TooManyError(say("directing-full", most=log.MOST_PLAYERS))
