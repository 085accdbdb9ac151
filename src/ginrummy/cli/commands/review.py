"""`ginrummy review`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from ginrummy.cli.options import JsonFlag

if TYPE_CHECKING:
    from ginrummy.coach.totals import PlayerTotals


def review(
    file: Annotated[Path, Argument(metavar="FILE", help="A game file, which may hold many games.")],
    as_json: JsonFlag = False,
) -> None:
    """Grade every move in a file of games, and split each player's result into luck and skill.

    Examples:
      ginrummy review games.txt
      ginrummy review games.txt --json
    """
    games, players = _review_file(file)

    from ginrummy.cli.review_report import player_json, print_players

    if as_json:
        print(json.dumps({"games": games, "players": [player_json(p) for p in players]}))
    else:
        print_players(players)


def _review_file(file: Path) -> tuple[int, list[PlayerTotals]]:
    from rich.progress import Progress

    from ginrummy.cli.terminal import console
    from ginrummy.rules.records import read_records

    # A first reading gives the bar its length, and finds a faulty game before the long work.
    # A pipe can be read only once.
    kept = None if file.is_file() else list(read_records(file))
    lengths = [len(record.rounds) for record in kept or read_records(file)]

    from ginrummy.coach import Coach, styles_of
    from ginrummy.coach.totals import PlayerTotals
    from ginrummy.engine import Engine
    from ginrummy.rules.records.record import bots_of

    coach, errors = Coach(Engine()), console(stderr=True)
    players: dict[str, PlayerTotals] = {}
    unknown: set[str] = set()
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=sum(lengths))
        for game, record in enumerate(kept or read_records(file), 1):
            names = _told_apart(record.names)
            totals = [players.setdefault(name, PlayerTotals(name)) for name in names]
            rounds, bots = record.rounds, bots_of(record)
            for index, (seated, played) in enumerate(rounds):
                styles = styles_of(bots, rounds, index)
                for seat, player in enumerate(seated if played.is_over else ()):
                    if seat == played.unknown_seat:
                        unknown.add(names[player])
                        continue
                    totals[player].add(coach.review_round(played, seat, styles), game, index + 1)
                bar.update(task, advance=1)
    return len(lengths), [p for p in players.values() if p.rounds or p.name not in unknown]


def _told_apart(names: tuple[str, ...]) -> list[str]:
    if len(set(names)) == len(names):
        return list(names)
    return [f"{name} ({seat})" for seat, name in enumerate(names, 1)]
