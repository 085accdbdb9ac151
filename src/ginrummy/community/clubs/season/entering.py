"""What a score that a phone sends amounts to. It may be a repeat, or the other phone's too."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Ge
from sqlalchemy import select

from ginrummy.app.refusals import ForbiddenError, RefusalError
from ginrummy.community.clubs.access import Number, Visit
from ginrummy.community.clubs.season.games import Game, KeptGame, find
from ginrummy.community.clubs.season.history import Kind
from ginrummy.community.clubs.season.rights import rights
from ginrummy.store.club_schema import club_game_lines, club_games
from ginrummy.words import say

SECONDS_FOR_SAME_SCORE = 6 * 3600
"""Two people who enter the same two numbers for a pair within so long mean one game."""
SECONDS_FOR_ANY_SCORE = 120
"""No game is played in less."""
_MOST_COMPARED = 20


@dataclass(frozen=True)
class Sending:
    """What a phone knows of a result that it may have kept for a while."""

    typedAt: float
    """By its own clock. It orders one member's sendings, which may overtake each other."""
    waited: Annotated[float, Ge(0)]
    by: Number | None = None
    """Who typed it, as the browser may since have become another player."""
    besides: str | None = None
    """A game of these two that the member was shown, so this is another."""


def known_as(visit: Visit, name: str) -> KeptGame | None:
    """By its own id, or by one under which a second phone entered it."""
    if kept := find(visit, name):
        return kept
    found = select(club_game_lines.c.game).filter_by(club_id=visit.club.id, sent_as=name)
    game = visit.connection.scalar(found.limit(1))
    return find(visit, game) if game else None


def twin_of(visit: Visit, game: Game, played_at: float, besides: str | None) -> KeptGame | None:
    """The same game, if somebody else has entered it under an id of their own."""
    first, second = game.players
    apart = club_games.c.played_at - played_at
    span = played_at - SECONDS_FOR_SAME_SCORE, played_at + SECONDS_FOR_SAME_SCORE
    found = (
        select(club_games)
        .filter_by(club_id=visit.club.id, first=first, second=second)
        .where(club_games.c.played_at.between(*span))
        .order_by(apart * apart)
    )
    likely = []
    for row in visit.connection.execute(found.limit(_MOST_COMPARED)):
        points = row.first_points, row.second_points
        is_at_once = abs(row.played_at - played_at) <= SECONDS_FOR_ANY_SCORE
        is_doubtful = row.id != besides and (is_at_once or points == game.points[::-1])
        if points == game.points or (is_doubtful and not row.table_code):
            likely.append((points != game.points, row.id))
    for _, name in sorted(likely, key=lambda each: each[0]):
        kept = find(visit, name)
        if kept and kept.result and not kept.history.lines_by(visit.by):
            return kept
    return None


def taken_for_friendly(visit: Visit, game: Game) -> KeptGame | None:
    """A tournament's game, if it has just been entered as one outside the tournament."""
    (first, second), (first_points, second_points) = game.players, game.points
    found = (
        select(club_games.c.id)
        .filter_by(club_id=visit.club.id, first=first, second=second, season=visit.club.season)
        .filter_by(first_points=first_points, second_points=second_points, is_struck_out=False)
        .filter_by(tournament=None, table_code=None)
        .where(club_games.c.played_at > visit.now - SECONDS_FOR_SAME_SCORE)
    )
    name = visit.connection.scalar(found.limit(1))
    return find(visit, name) if name else None


def meaning(visit: Visit, kept: KeptGame, game: Game, sending: Sending | None) -> Kind | None:
    """None if it adds nothing. Entering never overwrites what somebody else has said."""
    if kept.players != game.players:
        raise RefusalError(say("result-other-players"))
    if not (history := kept.history).lines:
        return "entered"
    sent = [each for each in history.lines_by(visit.by) if each.sent_as]
    if sending and any((each.typed_at or 0) >= sending.typedAt for each in sent):
        return None
    ruling = history.standing[0]
    is_late = sending and visit.now - sending.waited < ruling.at
    if history.is_struck_out:
        if kept.tournament is None or is_late:
            raise RefusalError(say("result-was-struck-out"))
        return "entered"
    if any(each.points == game.points for each in (sent[-1:] if sending else sent)):
        return None
    if is_late and ruling.by == visit.by and not ruling.sent_as:
        return None
    if game.points == history.points:
        has_agreed = history.has_answered(visit.by) and visit.by not in history.objections
        return None if has_agreed else "agreed"
    if kept.table:
        raise ForbiddenError(say("result-played-online"))
    is_own = history.author == visit.by and "correct" in rights(visit, kept)
    return "corrected" if is_own else "disputed"
