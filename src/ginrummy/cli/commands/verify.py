from pathlib import Path
from typing import Annotated

import typer


def verify(
    file: Annotated[Path, typer.Argument(help="A game record saved from a table.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Check that every deal in a record came from its seeds. Exits with 1 if any did not.

    Example: ginrummy verify ginrummy-K7QM3XPD.txt
    """
    import json

    from ginrummy.rules.fair_deal import fault_in
    from ginrummy.rules.records import read_records

    deals, faults = 0, []
    for game, record in enumerate(read_records(file), 1):
        for index, (_, played) in enumerate(record.rounds):
            deals += 1
            seeds = record.seeds.get(index)
            fault = fault_in(seeds, played.deck or ()) if seeds else "it has no seed line"
            if fault:
                faults.append({"game": game, "round": index + 1, "fault": fault})
    if as_json:
        print(json.dumps({"deals": deals, "verified": deals - len(faults), "faults": faults}))
    else:
        for each in faults:
            print(f"Game {each['game']}, round {each['round']} is not verified: {each['fault']}.")
        print(f"{deals - len(faults)} of {deals} deals verified.")
    raise typer.Exit(bool(faults))
