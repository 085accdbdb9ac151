"""Keeps an online tournament's tables in step with its log."""

from dataclasses import dataclass

from ginrummy.community.clubs.access import Clubhouse
from ginrummy.community.commons import Worker


@dataclass(frozen=True)
class Umpire(Worker):
    _house: Clubhouse

    async def attend(self, club: str, tournament: int) -> None:
        """Called after each change that a member makes to an online tournament."""
