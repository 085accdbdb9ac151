"""What the community's features share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from sqlalchemy import Connection, Engine

from ginrummy.app import App
from ginrummy.community.news import News
from ginrummy.store.database import Found, in_transaction
from ginrummy.store.guests import GuestStore


@dataclass(frozen=True)
class Commons:
    app: App
    database: Engine
    guests: GuestStore
    news: News
    pairs_strangers: bool

    def now(self) -> float:
        return self.app.host.now()

    async def run(self, work: Callable[[Connection], Found]) -> Found:
        """In one transaction."""
        return await in_transaction(self.database, work)


class Worker:
    """A feature with stored work that falls due. Any number of processes may do it at once."""

    seconds_between_looks: ClassVar[float] = 5

    async def do_due(self) -> None:
        """With nothing due, it costs one indexed read."""
