"""`ginrummy prune`."""

import json
from typing import Annotated

import typer

from ginrummy.cli.options import JsonFlag


def prune(
    days: Annotated[
        int,
        typer.Option(
            min=1, max=36_500, help="Delete tables where nobody has moved for this many days."
        ),
    ] = 90,
    database: Annotated[
        str | None, typer.Option(envvar="GINRUMMY_DATABASE", metavar="URL", help="As for serve.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Delete abandoned tables, and guests who have none. Whatever History lists is kept.

    Examples:
      ginrummy prune
      ginrummy prune --days 30 --database games.sqlite3
    """
    from ginrummy.store.database import open_database
    from ginrummy.store.guests import GuestStore
    from ginrummy.store.storage import delete_abandoned

    opened = open_database(database, create=False)
    tables, guests = delete_abandoned(opened, days), GuestStore(opened).forget_idle()
    if as_json:
        print(json.dumps({"deleted": tables, "guests_deleted": guests}))
    else:
        print(f"Abandoned tables deleted: {tables}\nGuests without a table deleted: {guests}")
