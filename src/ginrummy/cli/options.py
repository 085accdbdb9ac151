"""Options that several commands share."""

from typing import Annotated

import typer

DatabaseOption = Annotated[
    str | None,
    typer.Option("--database", envvar="GINRUMMY_DATABASE", metavar="URL", help="As for serve."),
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
UpcardOption = Annotated[
    str | None, typer.Option(metavar="CARD", help="The round's first upcard, for Oklahoma.")
]
RulesOption = Annotated[
    str,
    typer.Option(
        "--rules",
        metavar="RULES",
        help="A preset (standard, competition, modern, classic, oklahoma, straight, hollywood), "
        "with any changes: oklahoma,target=200.",
    ),
]
