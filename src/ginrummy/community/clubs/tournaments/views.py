"""Tournaments as a member sees them."""

from typing import TypedDict

from sqlalchemy import select

from ginrummy.app.stakes import Debt, Stakes, debts
from ginrummy.community.clubs.access import ClubRules, Visit
from ginrummy.community.clubs.tournaments.bulletin import (
    FixtureView,
    TournamentBulletin,
    fixture_view,
    tournament_bulletin,
)
from ginrummy.community.clubs.tournaments.rounds import Phase, next_phase
from ginrummy.community.clubs.tournaments.state import Tournament
from ginrummy.community.clubs.tournaments.stored import Heading
from ginrummy.store.club_schema import tournaments

LISTED_AT_ONCE = 20


class OwnPlace(TypedDict):
    isCheckedIn: bool
    round: int
    fixture: FixtureView | None
    """In the latest round."""
    code: str | None
    """Of its table, online, once that has opened."""


class TournamentView(TypedDict):
    bulletin: TournamentBulletin
    rules: ClubRules
    own: OwnPlace
    nextPhase: Phase | None
    """Of the round after the latest, if there is to be one."""
    stakes: Stakes | None
    debts: list[Debt]


class TournamentHeading(Heading):
    number: int
    isOver: bool


class OpenTournament(TournamentHeading):
    own: OwnPlace


class TournamentList(TypedDict):
    open: list[OpenTournament]
    past: list[TournamentHeading]
    """Latest first."""
    hasMore: bool


def tournament_view(visit: Visit, tournament: Tournament, own: OwnPlace) -> TournamentView:
    stakes = tournament.planned.stakes
    return {
        "bulletin": tournament_bulletin(visit, tournament),
        "rules": tournament.planned.rules,
        "own": own,
        "nextPhase": next_phase(tournament),
        "stakes": stakes,
        "debts": _debts(tournament, stakes) if stakes else [],
    }


def own_place(visit: Visit, tournament: Tournament, code: str | None) -> OwnPlace:
    fixture = tournament.fixture_of(visit.by)
    return {
        "isCheckedIn": visit.by in tournament.present,
        "round": len(tournament.draws),
        "fixture": fixture_view(fixture) if fixture else None,
        "code": code,
    }


def headings(visit: Visit, *, are_over: bool, before: int | None) -> list[TournamentHeading]:
    """One more than are listed, if there are more."""
    number = tournaments.c.tournament
    found = select(number, tournaments.c.heading).filter_by(club_id=visit.club.id, is_over=are_over)
    found = found.where(number < before) if before else found
    if are_over:
        found = found.where(tournaments.c.heading["round"].as_integer() > 0)
    rows = visit.connection.execute(found.order_by(number.desc()).limit(LISTED_AT_ONCE + 1))
    return [_listed(heading, each, are_over) for each, heading in rows]


def _listed(heading: Heading, number: int, is_over: bool) -> TournamentHeading:
    return {**heading, "number": number, "isOver": is_over}


def _debts(tournament: Tournament, stakes: Stakes) -> list[Debt]:
    """Only games that were played are paid for."""
    return debts(
        {
            "payer": sum(game.players) - game.winner,
            "payee": game.winner,
            "amount": stakes.of_game(max(game.points) - min(game.points)),
        }
        for fixture in tournament.fixtures
        if (game := fixture.game)
    )
