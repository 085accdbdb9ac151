"""What the host adds to an online tournament's log, so that no organiser need be there."""

from contextlib import suppress
from random import Random

from sqlalchemy import func, select

from ginrummy.app.refusals import RefusalError
from ginrummy.community.clubs.access import Visit
from ginrummy.community.clubs.tournaments import rulings
from ginrummy.community.clubs.tournaments import stored as logs
from ginrummy.community.clubs.tournaments.rounds import next_phase
from ginrummy.community.clubs.tournaments.state import Tournament
from ginrummy.store.club_schema import club_tables, tournament_lines, tournament_pauses
from ginrummy.store.community_schema import bars

LIVE_PAUSE, SLOW_PAUSE = 30, 600
"""Seconds from a round's last result to the next round."""


def without_the_unable(visit: Visit, tournament: Tournament, at_tables: set[str]) -> Tournament:
    """Whoever has lost their phone, or is barred from playing people, is withdrawn.

    Anybody who has withdrawn is a no-show, unless their game is among `at_tables`.
    """
    if tournament.is_over:
        return tournament
    guests = {member: visit.club.members[member].guest for member in tournament.present}
    barred = select(bars.c.guest_id).where(bars.c.guest_id.in_(list(filter(None, guests.values()))))
    unable = {None, *visit.connection.scalars(barred)}
    gone = [member for member, guest in guests.items() if guest in unable]
    lines = [line for member in gone for line in rulings.withdraw(tournament, visit.now, member)]
    staying = guests.keys() - gone
    for each in tournament.latest:
        absent = {*each.players} - staying
        if not each.is_settled and (each.id not in at_tables or len(absent) == 2):
            lines += rulings.no_show(tournament, visit.now, each.id, absent)
    return logs.append(visit, tournament, lines)


def go_on(visit: Visit, tournament: Tournament, chance: Random) -> tuple[Tournament, float | None]:
    """Pair the next round after a pause, or finish. Also when that pause ends, if one is on."""
    key = {"club_id": visit.club.id, "tournament": tournament.number}
    played, connection = len(tournament.draws), visit.connection
    pause = tournament_pauses.delete().filter_by(**key).returning(tournament_pauses)
    earlier = connection.execute(pause).first()
    is_settled = played and all(each.is_settled for each in tournament.latest)
    if tournament.is_over or not is_settled or _is_in_organisers_hands(visit, key):
        return tournament, None
    seconds = SLOW_PAUSE if tournament.plan.is_slow else LIVE_PAUSE
    ends_at = earlier.ends_at if earlier and earlier.round == played else visit.now + seconds
    if ends_at > visit.now and next_phase(tournament):
        connection.execute(tournament_pauses.insert().values(**key, round=played, ends_at=ends_at))
        return tournament, ends_at
    # A dispute waits for an organiser, and so does a log that is full.
    with suppress(RefusalError):
        if next_phase(tournament):
            lines = rulings.pair(tournament, visit.now, played + 1, chance)
            return logs.append(visit, tournament, lines), None
        if not any(each.game and each.game.is_disputed for each in tournament.fixtures):
            return logs.append(visit, tournament, rulings.finish(tournament, visit.now, True)), None
    return tournament, None


def _is_in_organisers_hands(visit: Visit, key: dict[str, object]) -> bool:
    """Whether they have taken a round back or reopened, and no game has begun since."""
    line, kind = tournament_lines.c.line, tournament_lines.c.body["kind"].as_string()
    steps = select(line, kind).filter_by(**key).where(kind.in_(("pair", "take_back", "reopen")))
    number, step = visit.connection.execute(steps.order_by(line.desc()).limit(1)).one()
    opened = visit.connection.scalar(select(func.max(club_tables.c.lines)).filter_by(**key))
    return bool(step != "pair" and number >= (opened or 0))
