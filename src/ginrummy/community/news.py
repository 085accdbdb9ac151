"""Telling a player's open pages that something of theirs has changed."""

from collections.abc import Iterable

from sqlalchemy import Engine


class News:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def tell(self, guests: Iterable[str]) -> None:
        """Call it on the loop, after the commit. It reaches every process, and never waits."""
