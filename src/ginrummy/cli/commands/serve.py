"""`ginrummy serve`."""

from typing import Annotated

import typer


def serve(
    host: Annotated[
        str, typer.Option(envvar="GINRUMMY_HOST", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(
            envvar="GINRUMMY_PORT", min=0, max=65535, help="By default 8470, or the next free one."
        ),
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(
            envvar="GINRUMMY_DATABASE",
            metavar="URL",
            help="A database URL or a SQLite file. By default, a file in your data folder.",
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="GINRUMMY_NO_BROWSER", help="Open no browser.")
    ] = False,
    lan: Annotated[
        bool,
        typer.Option("--lan", envvar="GINRUMMY_LAN", help="Let devices on your home network join."),
    ] = False,
    no_strangers: Annotated[
        bool,
        typer.Option(
            "--no-strangers",
            envvar="GINRUMMY_NO_STRANGERS",
            help="Don't pair players who look for anyone. Games in play go on.",
        ),
    ] = False,
) -> None:
    """Serve the tutorial and the tables. Plain `ginrummy` does the same.

    Examples:
      ginrummy serve --lan
      ginrummy serve --port 9000 --database games.sqlite3 --no-browser
    """
    from ginrummy.server import launch

    host = launch.EVERY_ADDRESS if lan else host
    launch.serve(host, port, database, not no_browser, pairs_strangers=not no_strangers)
