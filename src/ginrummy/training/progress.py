"""Showing a run's progress: a bar in a terminal, and a line now and then in a log."""

import time
from collections.abc import Iterator

from rich.console import Console
from rich.progress import Progress

from ginrummy.training.run import Run
from ginrummy.training.selfplay import SPARRING, STYLES
from ginrummy.training.sparring import LEARNER

_LOG_SECONDS = 60


def show(run: Run, rounds: int, batches: Iterator[None]) -> None:
    """Follow the batches to their end."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Compiling", total=rounds, completed=run.rounds)
        logged_at = -float(_LOG_SECONDS)
        for _ in batches:
            bar.update(task, completed=run.rounds, description=_summary(run))
            if not console.is_terminal and time.monotonic() - logged_at >= _LOG_SECONDS:
                logged_at = time.monotonic()
                console.print(_summary(run), soft_wrap=True)


def _summary(run: Run) -> str:
    others = set(SPARRING[run.against]) - {LEARNER}
    edges = (f"{run.points[s]:+.1f} v {name}" for name, s in STYLES.items() if s in others)
    return f"{run.rounds:,} rounds, points a round {', '.join(edges)}"
