"""What is kept of a daily deal: each round, beside what `master` makes of the same seat."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import TypedDict

from ginrummy.app.host import Steps
from ginrummy.app.rating.estimates import Performance
from ginrummy.app.rating.marks import MarkedMove
from ginrummy.app.scenes import laid_out
from ginrummy.app.storage import Note
from ginrummy.app.tables.state import HOST, Board, Table
from ginrummy.bots.registry import bot_for
from ginrummy.coach import Position
from ginrummy.coach.labels import label
from ginrummy.engine import Engine
from ginrummy.rules.actions import Action
from ginrummy.rules.round import Round
from ginrummy.rules.view import Phase, points_to
from ginrummy.words import Saying


class RoundOutcome(TypedDict):
    kind: str
    points: int
    """Negative if the opponent scored."""


class ComparedMove(TypedDict):
    index: int
    """Into the round's actions."""
    yours: Saying | str  # LEGACY
    masters: Saying | str  # LEGACY
    pointsLost: float


class DailyRound(TypedDict):
    yours: RoundOutcome
    masters: RoundOutcome
    hand: list[str]
    pointsLost: float
    moves: list[ComparedMove]


class DailyResult(TypedDict):
    table: str
    opponent: str
    rounds: list[DailyRound]
    """Fewer than were dealt, if the player resigned."""
    performance: Performance | None


class DailyScore(TypedDict):
    """As it is stored."""

    day: str
    points: int
    mastersPoints: int
    """In the rounds that the player finished."""
    extendsStreak: bool
    """Whether it was begun on its own day, and played to the end."""


def compared(
    engine: Engine, table: Table, board: Board, moves: Sequence[MarkedMove]
) -> Steps[DailyRound]:
    played, opponent = board.round, table.seats[1 - HOST].bot or ""
    master, dealt = bot_for(engine, "master"), Position.of(played, 0).round()
    masters = yield from masters_outcome(engine, dealt, opponent)
    rows: list[ComparedMove] = []
    for move in moves:
        if move.view.phase is not Phase.LAY_OFF:
            instead = label(move.view, Action.parse(str(master.choose(move.view))))
        elif move.judgement and move.judgement.better:
            instead = move.judgement.better.label
        else:
            continue
        own, lost = label(move.view, played.actions[move.index]), round(move.lost, 1)
        pair = {"yours": asdict(own), "masters": asdict(instead)}  # LEGACY
        rows.append({"index": move.index, **pair, "pointsLost": lost})  # type: ignore[typeddict-item]
        yield
    return {
        "yours": _outcome(played),
        "masters": masters,
        "hand": laid_out(dealt.hands[HOST]),
        "pointsLost": round(sum(move.lost for move in moves), 1),
        "moves": rows,
    }


def masters_outcome(engine: Engine, now: Round, opponent: str) -> Steps[RoundOutcome]:
    bots = bot_for(engine, "master"), bot_for(engine, opponent)
    while not now.is_over:
        now = now.apply(bots[now.turn].choose(now.view(now.turn))).defended()
        yield
    return _outcome(now)


def _outcome(played: Round) -> RoundOutcome:
    assert played.result is not None
    return {"kind": played.result.kind, "points": points_to(played.result, HOST)}


def daily_notes(table: Table, result: DailyResult) -> list[Note]:
    settings, rounds, day = table.settings, result["rounds"], table.settings.day or ""
    score: DailyScore = {
        "day": day,
        "points": sum(each["yours"]["points"] for each in rounds),
        "mastersPoints": sum(each["masters"]["points"] for each in rounds),
        "extendsStreak": settings.on_time and len(rounds) == len(settings.decks),
    }
    rank = daily_rank(table)
    return [Note("daily", day, rank, score), Note("daily_result", day, rank, result)]


def daily_rank(table: Table) -> float:
    """Where two devices each had a first attempt, the one that began first stands."""
    deals = (*table.sealed, *(board.deal for board in table.boards))
    return -round(min(deal.sealed_at for deal in deals), 1)
