import io
import json
import sys
from typing import NamedTuple

import pytest

from ginrummy.cli import main


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def words(self):
        """The output without its layout."""
        return " ".join(self.out.split())

    def refused(self, cause):
        return self.code == 2 and self.err.startswith("Error: ") and cause in self.err


@pytest.fixture
def run(monkeypatch, capsys):
    """Run `ginrummy` in this process, where any traceback fails the test."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["ginrummy", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stopped:
            main()
        return Run(stopped.value.code or 0, *capsys.readouterr())

    return run
