"""Reading and adding to a tournament's log."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypedDict

from sqlalchemy import func, select

from ginrummy.app.refusals import NotFoundError, TooManyError
from ginrummy.community.clubs.access import Visit
from ginrummy.community.clubs.season.games import games_in
from ginrummy.community.clubs.tournaments import log
from ginrummy.community.clubs.tournaments.log import Format, Line, Planned
from ginrummy.community.clubs.tournaments.standings import standings
from ginrummy.community.clubs.tournaments.state import Tournament
from ginrummy.store.club_schema import tournament_lines, tournaments
from ginrummy.words import say

MOST_OPEN, MOST_KEPT, MOST_LINES = 5, 2_000, 2_000
"""Tournaments of one club, and lines of one log."""
MOST_OWN_LINES = 20
"""By a member who is no organiser, so that nobody can fill a log."""


class Heading(TypedDict):
    """What a log comes to, kept beside it so that lists need not replay it."""

    name: str
    format: Format
    isOnline: bool
    startedAt: float
    players: int
    round: int
    winners: list[int]


def load(visit: Visit, number: int) -> Tournament:
    found = select(tournament_lines.c.body).filter_by(**_key(visit, number))
    stored = visit.connection.scalars(found.order_by(tournament_lines.c.line)).all()
    if not stored:
        raise NotFoundError(say("directing-no-such-tournament"))
    first, *rest = map(log.read_line, stored)
    assert isinstance(first, Planned)
    return Tournament(number, first, games_in(visit, number), first.at).after(rest)


def begin(visit: Visit, planned: Planned) -> Tournament:
    own = select(tournaments).filter_by(club_id=visit.club.id)
    last = visit.connection.scalar(own.with_only_columns(func.max(tournaments.c.tournament))) or 0
    if last >= MOST_KEPT:
        raise TooManyError(say("directing-most-kept", most=MOST_KEPT))
    check_may_open(visit)
    tournament = Tournament(last + 1, planned, started_at=planned.at)
    key = _key(visit, tournament.number)
    visit.connection.execute(tournaments.insert().values(**key, **_summary(visit, tournament)))
    _write(visit, replace(tournament, lines=0), [planned])
    visit.concerned.update(visit.club.members)
    return tournament


def check_may_open(visit: Visit) -> None:
    if len(open_numbers(visit)) >= MOST_OPEN:
        raise TooManyError(say("directing-most-open", most=MOST_OPEN))


def check_may_come_again(visit: Visit, number: int) -> None:
    own = select(func.count()).select_from(tournament_lines)
    own = own.filter_by(**_key(visit, number), by=visit.by)
    if not visit.me.is_organiser and visit.connection.scalars(own).one() >= MOST_OWN_LINES:
        raise TooManyError(say("directing-in-and-out"))


def open_numbers(visit: Visit) -> list[int]:
    found = select(tournaments.c.tournament).filter_by(club_id=visit.club.id, is_over=False)
    return list(visit.connection.scalars(found.order_by(tournaments.c.tournament)))


def append(visit: Visit, before: Tournament, lines: Sequence[Line]) -> Tournament:
    """An online tournament then falls due, so that its tables are brought into step."""
    if not lines:
        return before
    is_ending = all(line.kind in ("finish", "withdraw", "no_show") for line in lines)
    if before.lines + len(lines) > MOST_LINES and not (is_ending and not before.is_over):
        raise TooManyError(say("directing-log-full"))
    after = before.after(lines)
    _write(visit, before, lines)
    summarise(visit, after)
    for line in lines:
        if isinstance(line, log.Attended):
            visit.concerned.update(line.members)
        elif isinstance(line, log.Missed):
            visit.concerned.update(m for f in after.latest if f.id == line.game for m in f.players)
        else:
            visit.concerned.update(before.entrants)
    return after


def summarise(visit: Visit, tournament: Tournament) -> None:
    update = tournaments.update().filter_by(**_key(visit, tournament.number))
    visit.connection.execute(update.values(**_summary(visit, tournament)))


def _summary(visit: Visit, tournament: Tournament) -> dict[str, Any]:
    plan, leaders = tournament.plan, standings(tournament) if tournament.is_over else []
    heading: Heading = {
        "name": plan.name,
        "format": plan.format,
        "isOnline": plan.isOnline,
        "startedAt": tournament.started_at,
        "players": len(tournament.entrants),
        "round": len(tournament.draws),
        "winners": [each.member for each in leaders if each.place == 1 and each.wins],
    }
    due_at = visit.now if plan.isOnline else None
    return {"heading": heading, "is_over": tournament.is_over, "due_at": due_at}


def _write(visit: Visit, before: Tournament, lines: Sequence[Line]) -> None:
    key = _key(visit, before.number)
    rows = [
        {**key, "line": number, "by": visit.by, "body": log.stored_line(line)}
        for number, line in enumerate(lines, before.lines)
    ]
    visit.connection.execute(tournament_lines.insert(), rows)


def _key(visit: Visit, number: int) -> dict[str, Any]:
    return {"club_id": visit.club.id, "tournament": number}
