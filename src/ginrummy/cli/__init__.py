"""The `ginrummy` command, and how it ends. Subcommands import their heavy parts when they run."""

import os
import sys

from ginrummy.errors import GinRummyError

FAILED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


def main() -> None:
    try:
        try:
            # Imported here so that an early Ctrl-C is caught too.
            from ginrummy.cli.application import run

            run(sys.argv[1:])
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except GinRummyError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
    except BrokenPipeError:
        _exit_without_output(PIPE_CLOSED)
    except OSError as error:
        print(f"Error: {error}", file=sys.stderr)
        _exit_without_output(FAILED)
    except SystemExit as stop:
        # Typer and Rich each catch a closed pipe themselves, and exit as if the command had failed.
        if isinstance(stop.__context__, BrokenPipeError):
            _exit_without_output(PIPE_CLOSED)
        raise


def _exit_without_output(code: int) -> None:
    """Python flushes once more as it exits, and would report the same failure again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.exit(code)
