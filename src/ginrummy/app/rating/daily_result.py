"""What is kept of a daily deal: each round, beside what `master` makes of the same seat."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NotRequired, TypedDict

from ginrummy.app.host import Steps
from ginrummy.app.rating.estimates import Performance
from ginrummy.app.rating.marks import MarkedMove
from ginrummy.app.rating.old_labels import move_labelled
from ginrummy.app.scenes import laid_out
from ginrummy.app.storage import Note
from ginrummy.app.tables.state import HOST, Board, Table
from ginrummy.bots.player import thinking
from ginrummy.bots.registry import bot_for
from ginrummy.coach import Position
from ginrummy.coach.labels import MadeMove, label_of, made
from ginrummy.engine import Engine
from ginrummy.errors import GinRummyError
from ginrummy.rules.actions import Action
from ginrummy.rules.round import Round
from ginrummy.rules.view import Phase, points_to
from ginrummy.words import Saying, say

_CARDS = re.compile("[2-9TJQKA][CDHS]( [2-9TJQKA][CDHS])*")


class RoundOutcome(TypedDict):
    kind: str
    points: int
    """Negative if the opponent scored."""


class KeptMove(TypedDict):
    index: int
    """Into the round's actions."""
    yours: MadeMove | str
    masters: MadeMove | str
    pointsLost: float


class _Round(TypedDict):
    yours: RoundOutcome
    masters: RoundOutcome
    hand: list[str]
    pointsLost: float


class KeptRound(_Round):
    moves: list[KeptMove]


class _Result(TypedDict):
    table: str
    opponent: str
    performance: Performance | None


class KeptResult(_Result):
    """As it is stored."""

    version: NotRequired[Literal[2]]
    """Version 1 did not state this, and has each move's name in English."""
    rounds: list[KeptRound]


class ComparedMove(TypedDict):
    index: int
    yours: Saying
    masters: Saying
    pointsLost: float


class DailyRound(_Round):
    moves: list[ComparedMove]


class DailyResult(_Result):
    """As it is shown."""

    rounds: list[DailyRound]
    """Fewer than were dealt, if the player resigned."""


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
) -> Steps[KeptRound]:
    played, opponent = board.round, table.seats[1 - HOST].bot or ""
    master, dealt = bot_for(engine, "master"), Position.of(played, 0).round()
    masters = yield from masters_outcome(engine, dealt, opponent)
    rows: list[KeptMove] = []
    for move in moves:
        if move.view.phase is not Phase.LAY_OFF:
            instead = Action.parse(str(master.choose(move.view)))
        elif move.judgement and move.judgement.better:
            instead = move.judgement.better.action
        else:
            continue
        own, other = made(move.view, played.actions[move.index]), made(move.view, instead)
        lost = round(move.lost, 1)
        rows.append({"index": move.index, "yours": own, "masters": other, "pointsLost": lost})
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
        now = now.apply((yield from thinking(bots[now.turn], now.view(now.turn)))).defended()
        yield
    return _outcome(now)


def _outcome(played: Round) -> RoundOutcome:
    assert played.result is not None
    return {"kind": played.result.kind, "points": points_to(played.result, HOST)}


def daily_notes(table: Table, result: KeptResult) -> list[Note]:
    settings, rounds, day = table.settings, result["rounds"], table.settings.day or ""
    score: DailyScore = {
        "day": day,
        "points": sum(each["yours"]["points"] for each in rounds),
        "mastersPoints": sum(each["masters"]["points"] for each in rounds),
        "extendsStreak": settings.on_time and len(rounds) == len(settings.decks),
    }
    rank = daily_rank(table)
    kept: KeptResult = {**result, "version": 2}
    return [Note("daily", day, rank, score), Note("daily_result", day, rank, kept)]


def daily_rank(table: Table) -> float:
    """Where two devices each had a first attempt, the one that began first stands."""
    deals = (*table.sealed, *(board.deal for board in table.boards))
    return -round(min(deal.sealed_at for deal in deals), 1)


def shown_result(kept: KeptResult) -> DailyResult:
    """Of any version."""
    rounds: list[DailyRound] = [
        {**each, "moves": list(map(_shown_move, each["moves"]))} for each in kept["rounds"]
    ]
    return {
        "table": kept["table"],
        "opponent": kept["opponent"],
        "performance": kept["performance"],
        "rounds": rounds,
    }


def _shown_move(kept: KeptMove) -> ComparedMove:
    return {**kept, "yours": _label(kept["yours"]), "masters": _label(kept["masters"])}


def _label(kept: MadeMove | str) -> Saying:
    """A backup may have brought anything."""
    move = move_labelled(kept) if isinstance(kept, str) else kept
    if move and all(map(_CARDS.fullmatch, [move.get("card", "AS"), *move.get("melds", ())])):
        with suppress(GinRummyError):
            return label_of(move)
    return say("advice-move-unknown")
