"""Entering, disputing and correcting a result."""

import re
from dataclasses import dataclass, replace
from typing import TypedDict

from sqlalchemy import select

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Visitor
from ginrummy.app.refusals import ForbiddenError, NotFoundError, RefusalError
from ginrummy.community.clubs.access import Clubhouse, Number, Visit
from ginrummy.community.clubs.season import entering, games, lists
from ginrummy.community.clubs.season.entering import Sending
from ginrummy.community.clubs.season.games import Game, KeptGame
from ginrummy.community.clubs.season.history import Kind, Line, Points
from ginrummy.community.clubs.season.lists import ResultNews
from ginrummy.community.clubs.season.rights import (
    ResultRight,
    acceptable,
    is_open_to_members,
    rights,
)
from ginrummy.community.clubs.tournaments import stored
from ginrummy.community.clubs.tournaments.results import before_result, tournament_of
from ginrummy.store.club_schema import club_game_lines
from ginrummy.words import say

MOST_POINTS = 9_999
MOST_LINES, MOST_LINES_TO_SETTLE = 30, 40
"""In one game's history. Only an organiser's rulings may use the last few."""
MOST_IN_A_DAY, MOST_IN_AN_ORGANISERS_DAY = 200, 2_000
"""Results that one member enters, answers or changes."""
MOST_SECONDS_WAITED = 365 * 86_400

_MADE_UP_ID = re.compile("[A-Za-z0-9-]{1,40}")
_KINDS: dict[ResultRight, Kind] = {
    "agree": "agreed",
    "dispute": "disputed",
    "correct": "corrected",
    "uphold": "upheld",
    "strike_out": "struck_out",
}


class ResultEntered(TypedDict):
    game: str
    """Another phone's id, if that entered the game first."""
    became: Kind | None
    """None for a repeat."""


class ResultLine(TypedDict):
    kind: Kind
    by: int | None
    at: float
    points: Points | None


class ResultDetail(TypedDict):
    game: str
    players: tuple[int, int]
    points: Points
    isOnline: bool
    isDisputed: bool
    isStruckOut: bool
    isInClosedSeason: bool
    history: list[ResultLine]
    rights: list[ResultRight]
    acceptable: list[Points]


class ResultShown(TypedDict):
    result: ResultDetail | None
    target: int | None
    """What a winner should have reached, if the house rules say."""


class AwaitedResult(TypedDict):
    game: str
    players: tuple[int, ...]
    table: int | None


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
        sending: Sending | None = None,
    ) -> ResultEntered:
        """`game` is a pairing's id, or else one that the page has made up. It is safe to repeat."""
        result = Game(game, players, points, tournament_of(game)).in_order()
        return await self._house.change(visitor, club, lambda visit: _enter(visit, result, sending))

    @call("results.answer", "maybe_guest")
    async def answer(
        self,
        visitor: Visitor,
        club: str,
        game: str,
        seen: Number,
        answer: ResultRight,
        points: tuple[int, int] | None = None,
    ) -> None:
        """`seen` counts the lines of history that the page shows. `points` are in its order."""
        await self._house.change(
            visitor, club, lambda visit: _answer(visit, game, seen, answer, points)
        )

    @call("results.show", "maybe_guest")
    async def show(self, visitor: Visitor, club: str, game: str) -> ResultShown:
        def show(visit: Visit) -> ResultShown:
            kept, rules = entering.known_as(visit, game), visit.club.rules.in_full
            return {
                "result": _detail(visit, _dated(visit, kept)) if kept else None,
                "target": None if rules.single_round or rules.hollywood else rules.target,
            }

        return await self._house.read(visitor, club, show)

    @call("results.latest", "maybe_guest")
    async def latest(self, visitor: Visitor, club: str) -> ResultNews:
        return await self._house.read(visitor, club, lists.news)

    @call("results.awaited", "maybe_guest")
    async def awaited(self, visitor: Visitor, club: str) -> list[AwaitedResult]:
        """The pairings that the member could enter now, lest one be entered as a friendly game."""

        def awaited(visit: Visit) -> list[AwaitedResult]:
            tournaments = [stored.load(visit, number) for number in stored.open_numbers(visit)]
            return [
                {"game": each.id, "players": each.players, "table": each.pairing.table}
                for tournament in tournaments
                for each in tournament.latest
                if not (tournament.plan.isOnline or each.is_settled)
                and (visit.me.is_organiser or visit.by in each.players)
            ]

        return await self._house.read(visitor, club, awaited)


def _enter(visit: Visit, game: Game, sending: Sending | None) -> ResultEntered:
    if sending and sending.by not in (None, visit.by):
        raise ForbiddenError(say("result-typed-by-another"))
    if not (visit.me.is_organiser or visit.by in game.players):
        raise ForbiddenError(say("result-players-only"))
    if game.players[0] == game.players[1]:
        raise RefusalError(say("result-same-player"))
    if game.tournament is None and not _MADE_UP_ID.fullmatch(game.id):
        raise NotFoundError(say("result-no-such-game"))
    _check_points(game.points)
    kept = entering.known_as(visit, game.id) or _first_heard_of(visit, game, sending)
    kept = _dated(visit, kept)
    if kind := entering.meaning(visit, kept, game, sending):
        if kept.tournament and kind == "entered":
            _check_may_enter_pairing(visit, kept, kept.tournament)
            if friendly := entering.taken_for_friendly(visit, game):
                games.append(visit, friendly, Line("struck_out", visit.by, visit.now))
        typed_at = sending.typedAt if sending else None
        _add(visit, kept, Line(kind, visit.by, visit.now, game.points, game.id, typed_at))
    return {"game": kept.id, "became": kind}


def _first_heard_of(visit: Visit, game: Game, sending: Sending | None) -> KeptGame:
    played_at = visit.now - min(sending.waited if sending else 0, MOST_SECONDS_WAITED)
    if game.tournament is None:
        if twin := entering.twin_of(visit, game, played_at, sending.besides if sending else None):
            return twin
        for member in game.players:
            visit.club.member(member)
    return games.unentered(visit, game, played_at)


def _answer(visit: Visit, game: str, seen: int, answer: ResultRight, points: Points | None) -> None:
    if (kept := games.find(visit, game)) is None:
        raise NotFoundError(say("result-no-such-game"))
    kept, unseen = _dated(visit, kept), kept.history.lines[seen:]
    if (visit.by, _KINDS[answer], points) in [(n.by, n.kind, n.points) for n in unseen]:
        return
    # That somebody has agreed meanwhile changes nothing that the member went by.
    if any(each.kind != "agreed" for each in unseen):
        raise RefusalError(say("result-has-changed"))
    is_accepting = answer == "correct" and points in acceptable(visit, kept)
    if not is_accepting and answer not in rights(visit, kept):
        if kept.table and not visit.me.is_organiser:
            raise ForbiddenError(say("result-played-online"))
        raise ForbiddenError(say("result-not-allowed"))
    if answer not in ("correct", "dispute"):
        points = None
    elif points:
        _check_points(points)
        if kept.result and points == kept.result.points:
            raise RefusalError(say("result-same-score"))
    elif answer == "correct":
        raise RefusalError(say("result-needs-both"))
    _add(visit, kept, Line(_KINDS[answer], visit.by, visit.now, points))


def _add(visit: Visit, kept: KeptGame, line: Line) -> None:
    # Neither limit is a `TooManyError`, which a phone would take as a reason to send it again.
    is_ruling = visit.me.is_organiser and line.kind not in ("agreed", "disputed")
    if len(kept.history.lines) >= (MOST_LINES_TO_SETTLE if is_ruling else MOST_LINES):
        raise RefusalError(say("result-history-full"))
    most = MOST_IN_AN_ORGANISERS_DAY if visit.me.is_organiser else MOST_IN_A_DAY
    at = club_game_lines.c.at
    today = select(at).filter_by(club_id=visit.club.id, by=visit.by).where(at > visit.now - 86_400)
    if visit.connection.execute(today.offset(most - 1).limit(1)).first():
        raise RefusalError(say("result-most-in-a-day", most=most))
    if (result := kept.after(line).result) != kept.result:
        before_result(visit, kept.id, result)
    games.append(visit, kept, line)


def _check_points(points: Points) -> None:
    if not all(0 <= each <= MOST_POINTS for each in points):
        raise RefusalError(say("result-out-of-range", most=MOST_POINTS))
    if points[0] == points[1]:
        raise RefusalError(say("result-tie"))


def _dated(visit: Visit, game: KeptGame) -> KeptGame:
    if game.tournament is None or visit.me.is_organiser:
        return game
    tournament = stored.load(visit, game.tournament)
    earlier = tournament.rounds if tournament.is_over else tournament.rounds[:-1]
    return replace(game, is_past=any(each.id == game.id for round in earlier for each in round))


def _check_may_enter_pairing(visit: Visit, game: KeptGame, tournament: int) -> None:
    if visit.me.is_organiser:
        return
    if stored.load(visit, tournament).plan.isOnline:
        raise ForbiddenError(say("result-played-online"))
    if not is_open_to_members(visit, game):
        raise ForbiddenError(say("result-round-is-over"))


def _detail(visit: Visit, kept: KeptGame) -> ResultDetail:
    history = kept.history
    return {
        "game": kept.id,
        "players": kept.players,
        "points": history.points,
        "isOnline": kept.table is not None,
        "isDisputed": bool(history.objections),
        "isStruckOut": history.is_struck_out,
        "isInClosedSeason": kept.season != visit.club.season,
        "history": [
            {"kind": each.kind, "by": each.by, "at": each.at, "points": each.points}
            for each in history.lines
        ],
        "rights": rights(visit, kept),
        "acceptable": acceptable(visit, kept),
    }
