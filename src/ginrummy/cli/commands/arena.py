"""`ginrummy arena`."""

import json
import signal
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ginrummy.cli.options import JsonFlag, RulesOption


def arena(
    a: Annotated[
        str, Argument(metavar="A", help="A built-in bot, mybot.py:MyBot, or a command in quotes.")
    ],
    b: Annotated[str, Argument(metavar="B", help="Its opponent, named in the same way.")],
    games: Annotated[int, Option(help="Games to play, in pairs with the seats swapped.")] = 100,
    seed: Annotated[int, Option(help="The same seed gives the same result.")] = 0,
    rules: RulesOption = "standard",
    record: Annotated[Path | None, Option(help="Write every game to this new file.")] = None,
    checkpoint: Annotated[
        Path | None, Option(help="Keep progress in this file; the same command then resumes.")
    ] = None,
    workers: Annotated[int | None, Option(help="Local processes. By default, one a core.")] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
    ] = None,
    timeout: Annotated[
        float,
        Option(
            metavar="SECONDS", help="An engine's time for a reply; four times it for the first."
        ),
    ] = 30,
    as_json: JsonFlag = False,
) -> None:
    """Play a match between two computer players, and measure A against B.

    Examples:
      ginrummy arena veteran simple --games 2000 --rules competition
      ginrummy arena mybot.py:MyBot simple --record games.txt
      ginrummy arena "node engine.js" veteran --checkpoint match.json --json
    """
    from ginrummy.arena.match import play_match
    from ginrummy.cli.match_report import print_result, progress_bar

    # Being told to stop should save the checkpoint and end the engines, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A bot's own printing must not get into the result.
    with redirect_stdout(sys.stderr), progress_bar(games) as show:
        result = play_match(
            a,
            b,
            games=games,
            seed=seed,
            rules=rules,
            workers=workers,
            scheduler=scheduler,
            timeout=timeout,
            record=record,
            checkpoint=checkpoint,
            on_progress=show,
        )
    if as_json:
        print(json.dumps(asdict(result)))
    else:
        print_result(result)
