"""The second course's rules: how often the engine follows each, and what `veteran` gains by it.

Run: uv run --dev python benchmarks/course_rules.py [--rounds N] [--opponent BOT] [--seed S]
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from statistics import fmean, stdev

from ginrummy import Action, Round, View, make_bot
from ginrummy.bots.base import Bot
from ginrummy.coach.second_course import (
    LESSONS,
    Rule,
    allowed,
    keep_chances_at_a_low_limit,
    overruling,
)
from ginrummy.rules.actions import TAKE
from ginrummy.rules.view import points_to

PRESETS = ("standard", "oklahoma")
VETERAN, EXPERT = make_bot("veteran"), make_bot("expert")
LEARNER = 0


def measured_under(preset: str) -> list[Rule]:
    return [
        rule for rule in LESSONS if (rule is keep_chances_at_a_low_limit) == (preset == "oklahoma")
    ]


@dataclass(frozen=True)
class Pupil:
    """`veteran`, having learned one rule."""

    rule: Rule

    def choose(self, view: View) -> Action:
        usual = VETERAN.choose(view)
        return overruling(self.rule, view, usual) or usual


def turns(now: Round, bots: tuple[Bot, Bot]) -> Iterator[tuple[Round, View, Action, Round]]:
    """Each move to the end of the round, with the table before and after it."""
    while not now.is_over:
        view = now.view(now.turn)
        action = bots[now.turn].choose(view)
        after = now.apply(action).defended()
        if action == TAKE:
            # Burying the unseen card that a draw would have brought keeps later draws the same.
            after = replace(after, stock=after.stock[1:] + after.stock[:1])
        yield now, view, action, after
        now = after


def points(finished: Round) -> int:
    assert finished.result
    return points_to(finished.result, LEARNER)


def deals(preset: str, rounds: int, seed: str) -> Iterator[Round]:
    for number in range(rounds):
        yield Round.deal(seed=f"{seed} {number}", rules=preset, dealer=number % 2)


@dataclass
class Evidence:
    followed: list[bool] = field(default_factory=list)
    """By the engine in self-play, wherever the rule applies."""
    followed_against_habit: list[bool] = field(default_factory=list)
    """The same, where `veteran` would break the rule."""
    gains: list[int] = field(default_factory=list)
    """In each round in which the rule changed a move."""


def watch_self_play(deal: Round, evidence: dict[Rule, Evidence]) -> None:
    for _, view, action, _ in turns(deal, (EXPERT, EXPERT)):
        usual = VETERAN.choose(view)
        for rule, found in evidence.items():
            if moves := allowed(rule, view, usual):
                followed = replace(action, melds=None) in moves
                found.followed.append(followed)
                if usual not in moves:
                    found.followed_against_habit.append(followed)


def play_with_and_without(deal: Round, opponent: Bot, evidence: dict[Rule, Evidence]) -> None:
    """The round is played once, and again from wherever a rule first changes a move."""
    plain = list(turns(deal, (VETERAN, opponent)))
    own = [(now, view, usual) for now, view, usual, _ in plain if now.turn == LEARNER]
    for rule, found in evidence.items():
        if fork := next((now for now, view, usual in own if overruling(rule, view, usual)), None):
            *_, last = turns(fork, (Pupil(rule), opponent))
            found.gains.append(points(last[-1]) - points(plain[-1][-1]))


def report(lesson: str, found: Evidence, rounds: int) -> str:
    gains = found.gains + [0] * (rounds - len(found.gains))
    findings = (
        f"{fmean(cases):.0%} of {len(cases):,}" if cases else "no cases"
        for cases in (found.followed, found.followed_against_habit)
    )
    return "{} engine follows: {}, and against habit {}. ".format(lesson, *findings) + (
        f"Gain {fmean(gains):+.2f} ± {1.96 * stdev(gains) / rounds**0.5:.2f} "
        f"in {rounds:,} rounds, {len(found.gains):,} of them changed"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--self-play", type=int, default=3000, help="rounds to watch")
    parser.add_argument("--opponent", type=make_bot, default="expert")
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=PRESETS)
    parser.add_argument("--seed", default="1")
    settings = parser.parse_args()

    for preset in settings.presets:
        evidence = {rule: Evidence() for rule in measured_under(preset)}
        for deal in deals(preset, settings.self_play, f"watched {settings.seed}"):
            watch_self_play(deal, evidence)
        for deal in deals(preset, settings.rounds, settings.seed):
            play_with_and_without(deal, settings.opponent, evidence)
        for rule, found in evidence.items():
            print(report(f"Lesson {LESSONS[rule]}", found, settings.rounds), flush=True)


if __name__ == "__main__":
    main()
