"""Processor time for each round of a long game, which should be the same at ten times the length.

Every round is drawn by twenty takes from the pile, so the game never ends.
Run: uv run --dev python benchmarks/records_length.py
"""

import time
from collections.abc import Callable
from typing import TypeVar

from ginrummy import Record, Round, format_record, parse_records
from ginrummy.rules.formats.match import Match
from ginrummy.rules.sheet import Sheet

Made = TypeVar("Made")


def drawn_round() -> Round:
    played = Round.deal(seed=0)
    while not played.is_over:
        played = played.apply("take")
        played = played.apply(next(a for a in played.legal_actions if a.verb == "discard"))
    return played


def measure(rounds: int) -> None:
    played = drawn_round()

    def timed(label: str, work: Callable[[], Made]) -> Made:
        started = time.process_time()
        made = work()
        each = (time.process_time() - started) / rounds * 1e6
        print(f"{rounds:6,} rounds, {label:6} {each:7.1f} µs a round")
        return made

    def sheet() -> Sheet:
        sheet = Sheet.blank(played.rules)
        for number in range(rounds):
            sheet = sheet.with_line("knock", number % 2, 0)
        return sheet

    def match() -> Match:
        match = Match.start("duel", 2, played.rules, played.dealer)
        for _ in range(rounds):
            match = match.with_round((0, 1), played)
        return match

    timed("sheet", sheet)
    record = Record(timed("match", match))
    text = timed("write", lambda: format_record(record))
    timed("read", lambda: list(parse_records(text)))


if __name__ == "__main__":
    for rounds in (2_000, 20_000):
        measure(rounds)
