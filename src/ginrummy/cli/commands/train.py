"""`ginrummy train`."""

from pathlib import Path
from typing import Annotated

import typer

SHIPPED_ROUNDS = 1_300_000


def train(
    folder: Annotated[Path, typer.Argument(help="Where the checkpoint and weights.npz go.")] = Path(
        "runs/train"
    ),
    rounds: Annotated[int, typer.Option(min=1, help="Rounds to play in all.")] = SHIPPED_ROUNDS,
    seed: Annotated[int, typer.Option(min=0, help="Fixes the first weights and every deal.")] = 0,
    workers: Annotated[
        int | None, typer.Option(help="Local processes.", show_default="one a core")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
    ] = None,
) -> None:
    """Train the learned player by self-play. Run it again to resume."""
    from ginrummy.arena.workers import open_workers
    from ginrummy.training.progress import show
    from ginrummy.training.run import WEIGHTS, Run, advance

    run = Run.open(folder, seed)
    with open_workers(workers, scheduler) as pool:
        show(run, rounds, advance(run, rounds, folder, pool))
    print(f"Trained for {run.rounds:,} rounds. The weights are in {folder / WEIGHTS}.")
