"""The processor time of the coach's answers, and of a review's start beside an earlier commit's.

Nothing is asked twice, so no cache helps.
Run in a clone: uv run --dev python benchmarks/coach_speed.py
"""

import asyncio
import base64
import json
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from bot_games import play_rounds
from earlier_engine import run, unpacked

from ginrummy import Game, Round
from ginrummy.app import App
from ginrummy.app.host import Host, Visitor
from ginrummy.app.storage.memory import MemoryStorage
from ginrummy.coach import Coach, Depth, Position
from ginrummy.coach.mining import choices
from ginrummy.engine import Engine
from ginrummy.rules.records import Record, format_record
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase

COMMIT, PLAYERS, FIRST_ROUNDS = "c168c83", ("club", "expert"), 30
ENGINE = Engine()
EARLIER_REVIEWS = """
import json, re, sys, time
from ginrummy import Round
from ginrummy.coach import Coach, Style
from ginrummy.engine import Engine

coach, times = Coach(Engine()), []
for at in json.load(sys.stdin):
    played = Round.deal(re.findall("..", at["deck"]), dealer=at["dealer"])
    for action in at["actions"]:
        played = played if played.is_over else played.apply(action).defended()
    started = time.process_time()
    coach.review_round(played, 0, (Style.QUICK, Style.QUICK))
    times.append(time.process_time() - started)
print(json.dumps(times))
"""


def views(seed: str, games: int) -> list[View]:
    rounds = (r for game in range(games) for r in play_rounds(PLAYERS, f"{seed}/{game}"))
    return [state.view(state.turn) for played in rounds for state in choices(played)]


def show(name: str, seconds: Sequence[float]) -> None:
    median, high, most = 1000 * np.percentile(seconds, [50, 95, 100])
    print(f"{name:34}{len(seconds):5}: median {median:6.1f} ms, 95% {high:.0f}, most {most:.0f}")


def measure(name: str, job: Callable, cases: list) -> None:
    times = []
    for case in cases:
        coach, started = Coach(ENGINE), time.process_time()
        job(coach, case)
        times.append(time.process_time() - started)
    show(name, times)


async def start_of_a_review(played: Round) -> tuple[float, float]:
    """Until the round can be opened, and until its most doubtful move is judged too."""
    game = Game.start(deck=played.deck, dealer=played.dealer)
    for action in played.actions:
        game = game.apply(action)
    file = base64.b64encode(format_record(Record(game, ("Ann", "Bo"))).encode()).decode()
    dispatcher, started = App(Host(MemoryStorage()), ENGINE).dispatcher, time.process_time()

    async def ask(name: str, **request: object) -> dict:
        return json.loads(await dispatcher.answer(Visitor(None), name, json.dumps(request)))

    review = await ask("analysis.review_record", file=file, game=0, round=0, player=0)
    shown, dealt = time.process_time() - started, Position.parse(review["dealt"])
    own = (each for each in review["decisions"] if each["side"] == 0)
    worst = max(own, key=lambda each: each["doubt"])
    before = replace(dealt, actions=dealt.actions[: worst["index"]])
    await ask("analysis.judge", position=str(before), action=worst["action"])
    return shown, time.process_time() - started


def main() -> None:
    Coach(ENGINE).hint(views("first", 1)[0])
    measure("A hint", Coach.hint, views("hint", 5))
    measure("Every move", Coach.advise, views("advise", 2)[::3])
    deeply = views("deep", 2)[::13]
    measure("Every move, deeply", lambda coach, view: coach.advise(view, depth=Depth.DEEP), deeply)
    measure("The aids", Coach.aids, [v for v in views("aids", 1) if v.phase is not Phase.LAY_OFF])

    # The first of each only warms up.
    rounds = [next(play_rounds(PLAYERS, f"review/{game}")) for game in range(FIRST_ROUNDS + 1)]
    shown, judged = zip(*(asyncio.run(start_of_a_review(each)) for each in rounds), strict=True)
    dealt = [vars(Position.of(each)) for each in rounds]
    earlier = run(EARLIER_REVIEWS, dealt, str(unpacked(COMMIT, Path("runs/earlier"))))
    show("A review's first round", shown[1:])
    show("  and its most doubtful move", judged[1:])
    show(f"{COMMIT}'s first round", earlier[1:])
    measure(
        "Both players' moves of a round", lambda coach, r: coach.review_round(r, 0), rounds[:10]
    )


if __name__ == "__main__":
    main()
