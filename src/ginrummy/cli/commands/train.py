"""`ginrummy train`."""

import json
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from ginrummy.errors import MissingExtraError
from ginrummy.extras import missing_extra
from ginrummy.training.opposition import Opposition

SHIPPED_ROUNDS = 1_400_000


def train(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="Where the checkpoint and weights.npz go.")
    ] = Path("runs/train"),
    rounds: Annotated[int, typer.Option(min=1, help="Rounds to play in all.")] = SHIPPED_ROUNDS,
    seed: Annotated[int, typer.Option(min=0, help="Fixes the first weights and every deal.")] = 0,
    workers: Annotated[
        int | None, typer.Option(help="Local processes.", show_default="one a core")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
    ] = None,
    against: Annotated[
        Opposition,
        typer.Option(help="patient is the whole league. The others adapt the shipped model."),
    ] = Opposition.PATIENT,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON at the end.")] = False,
) -> None:
    """Train the learned player by self-play. Run it again to resume.

    Example: ginrummy train runs/short --rounds 50000
    """
    if not all(map(find_spec, ("jax", "optax", "numba"))):
        raise MissingExtraError(missing_extra("Training", "train"))
    from ginrummy.arena.workers import open_workers
    from ginrummy.training.checkpoints import WEIGHTS, open_run
    from ginrummy.training.progress import show
    from ginrummy.training.run import advance

    run = open_run(folder, seed, against)
    with open_workers(workers, scheduler) as pool:
        run = show(run, rounds, advance(run, rounds, folder, pool))
    if as_json:
        print(json.dumps({"rounds": run.rounds, "weights": str(folder / WEIGHTS)}))
    else:
        print(f"Trained for {run.rounds:,} rounds. The weights are in {folder / WEIGHTS}.")
