"""`ginrummy verify`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ginrummy.cli.options import JsonFlag
from ginrummy.rules.fair_deal import fault_in
from ginrummy.rules.records import read_records

_NO_SEEDS = "it has no seed line"


def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game file saved from a table.")],
    as_json: JsonFlag = False,
) -> None:
    """Check that every deal in a game file came from its seeds. Exits with 1 if any did not.

    Examples:
      ginrummy verify ginrummy-K7QM3XPD.txt
      ginrummy verify ginrummy-K7QM3XPD.txt --json
    """
    deals, faults = 0, []
    for game, record in enumerate(read_records(file), 1):
        for index, (_, played) in enumerate(record.rounds):
            deals += 1
            seeds = record.seeds.get(index)
            fault = fault_in(seeds, played.deck or ()) if seeds else _NO_SEEDS
            if fault:
                faults.append({"game": game, "round": index + 1, "fault": fault})
    if as_json:
        print(json.dumps({"deals": deals, "verified": deals - len(faults), "faults": faults}))
    elif 0 < deals == sum(each["fault"] == _NO_SEEDS for each in faults):
        print(f"0 of {deals} deals verified: only a game saved from a table has seed lines.")
    else:
        for each in faults:
            print(f"Game {each['game']}, round {each['round']} is not verified: {each['fault']}.")
        print(f"{deals - len(faults)} of {deals} deals verified.")
    raise typer.Exit(bool(faults))
