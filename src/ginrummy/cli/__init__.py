"""The `ginrummy` command. Subcommands import their heavy parts only when they run."""

import importlib
import pkgutil
import sys

import typer

from ginrummy.cli import commands
from ginrummy.errors import GinRummyError

BAD_INPUT = 2

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

for _module in pkgutil.iter_modules(commands.__path__):
    app.command()(
        getattr(importlib.import_module(f"{commands.__name__}.{_module.name}"), _module.name)
    )


@app.callback()
def ginrummy() -> None:
    """Learn gin rummy, play it, and program it. With no command, it opens in your browser."""


def main() -> None:
    try:
        app(_with_default_command(sys.argv[1:]))
    except GinRummyError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)


def _with_default_command(arguments: list[str]) -> list[str]:
    """`ginrummy` and `ginrummy --lan` mean `ginrummy serve …`."""
    first = arguments[0] if arguments else "--"
    is_serving = first.startswith("--") and first not in ("--help", "--version")
    return ["serve", *arguments] if is_serving else arguments
