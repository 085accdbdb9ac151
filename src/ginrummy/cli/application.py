"""The Typer application: a command for each file in `commands`."""

import importlib
import pkgutil
from typing import Annotated

import typer

from ginrummy.cli import commands

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for _module in pkgutil.iter_modules(commands.__path__):
    app.command()(
        getattr(importlib.import_module(f"{commands.__name__}.{_module.name}"), _module.name)
    )


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"ginrummy {version('ginrummy')}")
        raise typer.Exit


@app.callback()
def ginrummy(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version and exit.")
    ] = False,
) -> None:
    """Learn gin rummy, play it, and program it. With no command, it opens in your browser.

    Examples:
      ginrummy
      ginrummy play --level beginner
      ginrummy solve --help
    """


def run(arguments: list[str]) -> None:
    """`ginrummy` and `ginrummy --lan` mean `ginrummy serve …`."""
    first = arguments[0] if arguments else "--"
    is_serving = first.startswith("--") and first not in ("--help", "--version")
    app(["serve", *arguments] if is_serving else arguments, prog_name="ginrummy")
