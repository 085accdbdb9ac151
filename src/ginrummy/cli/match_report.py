"""A match on the terminal: its progress bar, and its result."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import progress
from rich.table import Table
from rich.text import Text

from ginrummy.arena.match import MatchResult
from ginrummy.cli.terminal import console, facts


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[MatchResult], None]]:
    """A function that shows the result so far, if standard error is a terminal."""
    errors = console(stderr=True)
    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        progress.TextColumn("{task.description}"),
        console=errors,
        transient=True,
        refresh_per_second=4,
        speed_estimate_period=300,
        disable=not errors.is_terminal,
    )

    def show(result: MatchResult) -> None:
        if not bar.tasks:
            bar.add_task("", total=games, completed=result.games)
        forfeits = f", {sum(result.forfeits)} forfeited" if any(result.forfeits) else ""
        so_far = f"A wins {result.win_rate:.1%}{forfeits}" if result.games else "Starting"
        bar.update(bar.task_ids[0], completed=result.games, description=so_far)

    with bar:
        yield show


def print_result(result: MatchResult) -> None:
    out = console()
    low, high = result.interval
    points = Text(f"{result.points_per_round:+.2f}", "bold")
    if result.points_interval:
        points = points + Text(" (95%: {:+.2f} to {:+.2f})".format(*result.points_interval))
    win_rate = Text.assemble((f"{result.win_rate:.1%}", "bold"), f" (95%: {low:.1%} to {high:.1%})")
    out.print(
        facts(
            ("Match", f"{result.games:,} games, {result.rules} rules, seed {result.seed}"),
            ("Rounds", f"{result.rounds:,}, of which {result.draw_rate:.1%} had no winner"),
            ("A's win rate", win_rate),
            ("A's points a round", points),
        )
    )
    out.print()
    out.print(_by_player(result))
    if result.unfinished:
        out.print(f"\nGames that never ended, counted as half a win each: {result.unfinished:,}")
    if any(result.forfeits):
        out.print("\nWith forfeits, this match is no measure of strength.", style="bold red")
        for cause in result.forfeit_causes:
            out.print(cause, soft_wrap=True)


def _by_player(result: MatchResult) -> Table:
    grid = Table(box=None, pad_edge=False)
    grid.add_column()
    grid.add_column("Player", overflow="fold")
    for heading in ("Won", "Gins", "Undercuts", "Forfeits"):
        grid.add_column(heading, justify="right")
    for side, letter in enumerate("AB"):
        grid.add_row(
            letter,
            result.players[side],
            f"{result.wins[side]:,}",
            f"{result.gin_rates[side]:.1%}",
            f"{result.undercut_rates[side]:.1%}",
            f"{result.forfeits[side]:,}",
        )
    return grid
