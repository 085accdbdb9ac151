"""`ginrummy prune`."""

import json
from typing import Annotated

import typer

from ginrummy.cli.options import JsonFlag


def prune(
    days: Annotated[
        int, typer.Option(min=1, help="Delete tables where nobody has moved for this many days.")
    ] = 90,
    database: Annotated[
        str | None, typer.Option(envvar="GINRUMMY_DATABASE", metavar="URL", help="As for serve.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Delete abandoned tables. Finished games are kept.

    Examples:
      ginrummy prune
      ginrummy prune --days 30 --database games.sqlite3
    """
    from ginrummy.store.database import open_database
    from ginrummy.store.tables import TableStore

    count = TableStore(open_database(database, create=False)).delete_abandoned(days)
    print(json.dumps({"deleted": count}) if as_json else f"Abandoned tables deleted: {count}")
