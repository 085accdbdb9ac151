"""Whether grades stand up to a search ten times as deep on other deals, beside an earlier coach's.

Run in a clone: uv run --dev python benchmarks/coach_verdicts.py [DECISIONS]
"""

import random
import sys
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

import numpy as np
from bot_games import play_rounds
from earlier_engine import run, unpacked

from ginrummy import Action, Round
from ginrummy.bots.registry import BOTS
from ginrummy.coach import Coach, Depth, Grade, Position
from ginrummy.coach.positions import states_of
from ginrummy.coach.reviews import is_judged
from ginrummy.engine import Engine, Style
from ginrummy.engine.kernels.interface import TO_THE_END
from ginrummy.rules.view import Phase

COMMIT = "c168c83"
LEVELS = ("beginner", "casual", "club", "expert", "master")
SAMPLED, TRUE_DEALS = 1 / 12, 24
GRADES = list(Grade)
ENGINE = Engine()
USUAL, OTHER = Coach(ENGINE), Coach(ENGINE, seed=1)
EARLIER_GRADES = """
import json, re, sys
from ginrummy import Round
from ginrummy.coach import Coach, Style
from ginrummy.engine import Engine

coach, grades = Coach(Engine()), []
for at, move in json.load(sys.stdin):
    deck = re.findall("..", at["deck"])
    now = Round.deal(deck, dealer=at["dealer"], scores=tuple(at["scores"]))
    for action in at["actions"]:
        now = now.apply(action)
    grades.append(coach.judge(now.view(now.turn), move, Style(at["opponent"])).grade)
print(json.dumps(grades))
"""


def decisions() -> Iterator[tuple[Round, Style, Action]]:
    luck = random.Random("verdicts")
    for game in count():
        names = luck.choices(LEVELS, k=2)
        for played in play_rounds(names, f"verdicts/{game}"):
            for now, action in zip(states_of(played), played.actions, strict=False):
                if is_judged(now) and now.phase is not Phase.LAY_OFF and luck.random() < SAMPLED:
                    yield now, BOTS[names[1 - now.turn]].style, action


def true_loss(now: Round, style: Style, best: Action, played: Action) -> float:
    """With both moves played to the end of the round, against the opponent's true hand."""
    inquiry, true = ENGINE.inquiry(now.view(now.turn), style), int(now.hands[1 - now.turn])
    first, second = inquiry.roll_out([best, played], [true] * TRUE_DEALS, TO_THE_END, seed=1)
    return first.mean.equity - second.mean.equity


def share(hits: np.ndarray) -> str:
    """With Wilson's 95% interval."""
    n, p, z = len(hits), hits.mean(), 1.96
    middle, half = p + z * z / (2 * n), z * (p * (1 - p) / n + z * z / (4 * n * n)) ** 0.5
    low, high = ((middle + sign * half) / (1 + z * z / n) for sign in (-1, 1))
    return f"{hits.sum()} of {n:,}, {p:.1%} ({low:.1%} to {high:.1%})"


def report(name: str, grades: np.ndarray, deep: np.ndarray, gaps: np.ndarray) -> None:
    costly = grades >= GRADES.index(Grade.MISTAKE)
    print(name)
    print(f"  mistakes and blunders that lose a point: {share(gaps[costly] >= 1)}")
    print(f"  grades that move by two steps or more:   {share(abs(grades - deep) >= 2)}")
    for number, grade in enumerate(GRADES):
        print(f"  {grade:10} became", *np.bincount(deep[grades == number], minlength=len(GRADES)))


def main() -> None:
    cases = list(islice(decisions(), int(sys.argv[1]) if len(sys.argv) > 1 else 2000))
    rows, losses = [], {grade: [] for grade in GRADES[1:]}
    for now, style, action in cases:
        view = now.view(now.turn)
        study = USUAL.study(view, style)
        usual, deep = study.checked(action), OTHER.study(view, style, depth=Depth.DEEP)
        checked = deep.checked(action)
        rows.append((GRADES.index(usual.grade), GRADES.index(checked.grade), checked.gap))
        if usual.grade in losses:
            lost = true_loss(now, style, study.best.action, action)
            losses[usual.grade].append((usual.cost, lost))
    grades, deep, gaps = map(np.array, zip(*rows, strict=True))
    report("This version", grades, deep, gaps)
    asked = [(vars(Position.of(now, opponent=style)), str(move)) for now, style, move in cases]
    earlier = run(EARLIER_GRADES, asked, str(unpacked(COMMIT, Path("runs/earlier"))))
    report(COMMIT, np.array([GRADES.index(Grade(each)) for each in earlier]), deep, gaps)
    print("Mean cost, and mean loss against the true hand")
    for grade, found in losses.items():
        costs, lost = np.array(found).T
        margin = 1.96 * lost.std() / len(lost) ** 0.5
        print(f"  {grade:10} {len(lost):4}: {costs.mean():5.1f}, {lost.mean():5.1f} ± {margin:.1f}")


if __name__ == "__main__":
    main()
