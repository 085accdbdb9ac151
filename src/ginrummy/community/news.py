"""Telling a player's open pages that something of theirs has changed. They then ask what."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ginrummy.app.refusals import TooManyError
from ginrummy.store.notices import Notices
from ginrummy.words import say

MOST_PAGES_LISTENING = 16
"""For one guest, at one process."""
_CHANNEL = "ginrummy_news"


class News:
    def __init__(self) -> None:
        self._pages: dict[str, set[asyncio.Event]] = {}
        self._notices: Notices | None = None

    def share_through(self, notices: Notices) -> None:
        self._notices, notices.hearers[_CHANNEL] = notices, self._hear

    def tell(self, guests: Iterable[str]) -> None:
        """Call it on the loop, after the commit. It reaches every process, and never waits."""
        if self._notices is None:
            self._hear(guests)
            return
        for guest in guests:
            self._notices.send(_CHANNEL, guest, subject=guest)

    @contextmanager
    def listen(self, guest: str) -> Iterator[asyncio.Event]:
        """It is set whenever there is news, and at first, for whatever came just before."""
        pages, page = self._pages.setdefault(guest, set()), asyncio.Event()
        if len(pages) >= MOST_PAGES_LISTENING:
            raise TooManyError(say("inbox-too-many-pages", most=MOST_PAGES_LISTENING))
        pages.add(page)
        page.set()
        try:
            yield page
        finally:
            pages.remove(page)
            if not pages:
                del self._pages[guest]

    def _hear(self, guests: Iterable[str] | None) -> None:
        for guest in self._pages if guests is None else guests:
            for page in self._pages.get(guest, ()):
                page.set()
