"""A round of the daily deal beside what `master` makes of the same seat."""

from collections.abc import Sequence

from ginrummy.app.host import Steps
from ginrummy.app.progress.marking import MarkedMove
from ginrummy.app.progress.messages import ComparedMove, DailyRound, RoundOutcome
from ginrummy.app.scenes import laid_out
from ginrummy.app.tables.state import HOST, Board, Table
from ginrummy.bots.registry import bot_for
from ginrummy.coach import Position
from ginrummy.coach.words import label
from ginrummy.engine import Engine
from ginrummy.rules.actions import Action
from ginrummy.rules.round import Round
from ginrummy.rules.view import Phase, points_to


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
        rows.append({"index": move.index, "yours": own, "masters": instead, "pointsLost": lost})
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
