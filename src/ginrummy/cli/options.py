"""Options that several commands share."""

from typing import Annotated

import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
RulesOption = Annotated[
    str,
    typer.Option(
        "--rules",
        metavar="RULES",
        help="A preset (standard, competition, modern, classic, oklahoma, straight, hollywood), "
        "with any changes: oklahoma,target=200.",
    ),
]
