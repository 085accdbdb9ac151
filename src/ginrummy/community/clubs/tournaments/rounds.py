"""Which round comes next, and who plays whom in it."""

from collections import Counter
from collections.abc import Iterable
from itertools import count
from random import Random
from typing import Literal, TypeAlias

from ginrummy.community.clubs.tournaments import knockout
from ginrummy.community.clubs.tournaments.log import Paired, Pairing
from ginrummy.community.clubs.tournaments.matching import BYE, Pair
from ginrummy.community.clubs.tournaments.round_robin import round_robin_pairs, yet_to_meet
from ginrummy.community.clubs.tournaments.standings import Tally, standings
from ginrummy.community.clubs.tournaments.state import Tournament
from ginrummy.community.clubs.tournaments.swiss import swiss_pairs, usual_rounds

Phase: TypeAlias = Literal["swiss", "knockout", "round_robin"]


def next_phase(tournament: Tournament) -> Phase | None:
    """None if the latest round is the last."""
    format = tournament.plan.format
    if tournament.is_in_knockout:
        return "knockout" if len(_still_in(tournament)) > 1 else None
    if len(tournament.present) < 2:
        return None
    if format == "round_robin":
        return "round_robin" if yet_to_meet(tournament.present, _earlier(tournament)) else None
    if format != "knockout" and len(tournament.draws) < swiss_rounds(tournament):
        return "swiss"
    return None if format == "swiss" else "knockout"


def swiss_rounds(tournament: Tournament) -> int:
    """Latecomers and leavers do not change it."""
    first = tournament.draws[0].pairings if tournament.draws else ()
    players = sum(len(pairing.players) for pairing in first) or len(tournament.present)
    return tournament.plan.rounds or usual_rounds(players)


def rounds_expected(tournament: Tournament) -> int:
    """In all, if nobody else comes or goes."""
    plan, done, players = tournament.plan, len(tournament.draws), len(tournament.present)
    if tournament.is_over or (done and next_phase(tournament) is None):
        return done
    if tournament.is_in_knockout:
        return done + knockout.rounds_for(len(_still_in(tournament)))
    if plan.format == "round_robin":
        pairs = yet_to_meet(tournament.present, _earlier(tournament))
        owed = Counter(member for pair in pairs for member in pair)
        at_once = max(len(owed) // 2, 1)
        return done + max([-(-len(pairs) // at_once), *owed.values()])
    if plan.format == "knockout":
        return knockout.rounds_for(max(players, 2))
    finals = knockout.rounds_for(min(plan.top, max(players, 2))) if plan.format != "swiss" else 0
    return max(swiss_rounds(tournament), done) + finals


def next_round(tournament: Tournament, now: float, chance: Random) -> Paired | None:
    """Chance orders those who are equal, and so draws the first round."""
    match next_phase(tournament):
        case "swiss":
            is_last = len(tournament.draws) + 1 == swiss_rounds(tournament)
            pairs = swiss_pairs(_ranked(tournament, chance), _earlier(tournament), is_last)
        case "round_robin":
            pairs = round_robin_pairs(tournament.present, _earlier(tournament))
        case "knockout":
            slots = _knockout_slots(tournament, chance).items()
            return Paired("pair", now, at_tables(Pairing(p, slot=n) for n, p in slots), True)
        case None:
            return None
    unseated = (Pairing(pair[:1] if pair[1] == BYE else pair) for pair in pairs)
    return Paired("pair", now, at_tables(unseated))


def at_tables(pairings: Iterable[Pairing]) -> tuple[Pairing, ...]:
    """In order of table, with byes last. A game keeps its table, or takes the first free one."""
    listed = list(pairings)
    games = [each for each in listed if len(each.players) == 2]
    taken = {each.table for each in games}
    free = (table for table in count(1) if table not in taken)
    seated = [Pairing(each.players, each.table or next(free), each.slot) for each in games]
    byes = [Pairing(each.players, None, each.slot) for each in listed if len(each.players) == 1]
    return (*sorted(seated, key=lambda each: each.table or 0), *byes)


def _knockout_slots(tournament: Tournament, chance: Random) -> knockout.Slots:
    if tournament.is_in_knockout:
        return knockout.next_slots(_still_in(tournament))
    seeded = [tally.member for tally in _ranked(tournament, chance)]
    return knockout.first_slots(seeded[: tournament.plan.top] if tournament.draws else seeded)


def _still_in(tournament: Tournament) -> dict[int, int]:
    """By slot, its winner. Until there is one, a player stands for whoever it will be."""
    return {
        fixture.pairing.slot: member
        for fixture in tournament.latest
        for member in fixture.players
        if member in tournament.present and (fixture.winner == member or not fixture.is_settled)
    }


def _ranked(tournament: Tournament, chance: Random) -> list[Tally]:
    present = [tally for tally in standings(tournament) if tally.member in tournament.present]
    chance.shuffle(present)
    return sorted(present, key=lambda tally: tally.place)


def _earlier(tournament: Tournament) -> list[Pair]:
    return [(each.players[0], (*each.players, BYE)[1]) for each in tournament.fixtures]
