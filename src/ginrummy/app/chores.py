"""Working through the stored chores of one name. Any process may do any of them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from ginrummy.app.host import Host
from ginrummy.app.refusals import StorageError, TooManyError
from ginrummy.app.storage import ChoreName

_SECONDS_BETWEEN_LOOKS = 5
_SECONDS_CLAIMED = 60


@dataclass(frozen=True)
class ChoreQueue:
    _host: Host
    _name: ChoreName
    _do: Callable[[str], Awaitable[object]]
    """It is given a table's id. Doing it twice must do no harm."""
    _seconds_overdue: float = 0
    news: asyncio.Event = field(default_factory=asyncio.Event)
    """Set it to have the queue looked at without delay."""

    async def run(self) -> None:
        while True:
            self.news.clear()
            # Whatever was claimed falls due again.
            with suppress(StorageError, TooManyError):
                while await self.do_next():
                    pass
            with suppress(TimeoutError):
                await asyncio.wait_for(self.news.wait(), _SECONDS_BETWEEN_LOOKS)

    async def do_next(self) -> bool:
        """False if none is due."""
        storage, now = self._host.storage, self._host.now()
        due_by, until = now - self._seconds_overdue, now + _SECONDS_CLAIMED
        if (chore := await storage.claim_chore(self._name, due_by, until)) is None:
            return False
        try:
            await self._do(chore.table_id)
        except (StorageError, TooManyError):
            raise
        except Exception:
            logging.getLogger(__name__).exception("A chore failed for good: %s", chore)
        await storage.finish_chore(chore)
        return True
