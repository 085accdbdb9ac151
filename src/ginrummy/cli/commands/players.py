"""`ginrummy players`."""

import json
import sys
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit

from ginrummy.cli import FAILED
from ginrummy.cli.options import DatabaseOption, JsonFlag
from ginrummy.names import clean_name

if TYPE_CHECKING:
    from ginrummy.community.people.hosting import Hosting, Player

_Id = Annotated[str, Argument(metavar="ID", help="The player's id, which find shows.")]


def players() -> None:
    """Find, rename or bar a server's players. It is safe beside a running server.

    Examples:
      ginrummy players find ABCD-2345
      ginrummy players rename ID "Player 7"
      ginrummy players bar ID --database games.sqlite3
    """


def find(
    text: Annotated[
        str | None, Argument(metavar="[TEXT]", help="Part of a name, a table's code, or an id.")
    ] = None,
    database: DatabaseOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show players, with their ids and last games. With no text, those barred or renamed."""
    found, count = _hosting(database).find(text)
    for number, player in enumerate(found):
        if number and not as_json:
            print()
        _show(player, as_json)
    if count > len(found):
        print(f"Only {len(found)} of {count} are shown. Give more of the name.", file=sys.stderr)
    if not found:
        why = "Nobody is barred or renamed." if text is None else "No player matches that."
        print(why, file=sys.stderr)
        raise Exit(0 if text is None else FAILED)


def rename(
    player: _Id,
    name: Annotated[str, Argument(metavar="NAME", help="Their name from now on.")],
    database: DatabaseOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Give a player a name that others see at every table, whatever the player types."""
    _show(_hosting(database).rename(player, name), as_json)


def unrename(player: _Id, database: DatabaseOption = None, as_json: JsonFlag = False) -> None:
    """Give a renamed player their own names back."""
    _show(_hosting(database).unrename(player), as_json)


def bar(player: _Id, database: DatabaseOption = None, as_json: JsonFlag = False) -> None:
    """Stop a player from starting or joining games with people.

    Their unanswered challenges are withheld, and their search for anyone ends. Games that have
    begun go on, and they can still learn and play the computer.
    """
    _show(_hosting(database).set_barred(player, barred=True), as_json)


def unbar(player: _Id, database: DatabaseOption = None, as_json: JsonFlag = False) -> None:
    """Let a barred player play with people again."""
    _show(_hosting(database).set_barred(player, barred=False), as_json)


SUBCOMMANDS = (find, rename, unrename, bar, unbar)


def _hosting(address: str | None) -> "Hosting":
    from ginrummy.community.people.hosting import Hosting
    from ginrummy.store.database import open_database

    return Hosting(open_database(address, create=False))


def _show(player: "Player", as_json: bool) -> None:
    if as_json:
        print(json.dumps(player))
        return
    from ginrummy.cli.terminal import console, facts

    rows = [("Name", clean_name(player["name"])), ("Id", player["id"])]
    if player["renamed_from"] is not None:
        rows.append(("Renamed from", clean_name(player["renamed_from"])))
    rows.append(("Barred", "yes" if player["barred"] else "no"))
    for number, game in enumerate(player["games"]):
        when = datetime.fromtimestamp(game["played_at"]).astimezone()
        others = ", ".join(map(clean_name, game["others"])) or "nobody yet"
        state = "over" if game["finished"] else "open"
        line = f"{game['table']}  {when:%Y-%m-%d %H:%M}  {state}  with {others}"
        rows.append(("" if number else "Last games", line))
    console().print(facts(*rows))
