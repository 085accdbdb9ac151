"""What a host lends the application: storage, a clock, randomness and time to think."""

import asyncio
import secrets
import time
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias, TypeVar

from ginrummy.app.refusals import TooManyError
from ginrummy.app.storage import Note, Storage
from ginrummy.words import say

Answer = TypeVar("Answer")
Steps: TypeAlias = Generator[None, None, Answer]
"""Long work, which yields wherever it may be paused or abandoned."""

CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""A table's id is also the code that people read out, so it has no look-alike characters."""
CODE_LENGTH = 8
_SLICE_SECONDS = 0.004
_MOST_CONFLICTS = 20


@dataclass(frozen=True)
class Visitor:
    """Who is asking."""

    guest: str | None
    """A person's identity. None for a browser that has no cookie."""
    address: str = ""
    """Work is shared out by address, because cookies are free."""
    caller: str = field(default="", kw_only=True, repr=False)
    """Tells apart those at one address, who divide its share."""


def is_table_id(text: str) -> bool:
    return len(text) == CODE_LENGTH and set(text) <= set(CODE_LETTERS)


class Chance:
    """Every random choice that the application makes."""

    def table_id(self) -> str:
        return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))

    def game_id(self) -> str:
        return secrets.token_hex(10)

    def first_dealer(self) -> int:
        return secrets.randbelow(2)

    def deal_seed(self, deal_number: int) -> str:
        return secrets.token_hex(32)


class Work:
    """Runs whatever takes thought. This one does it on the spot; a server shares it out."""

    _prompt_jobs = 0

    async def run(
        self, visitor: Visitor, job: Callable[[], Answer], *, can_wait: bool = False
    ) -> Answer:
        """`can_wait` marks work that should give way to hints and to people's moves."""
        self._prompt_jobs += not can_wait
        try:
            await asyncio.sleep(0)
            while can_wait and self._prompt_jobs:
                await asyncio.sleep(0)
            return job()
        finally:
            self._prompt_jobs -= not can_wait

    async def finish(
        self, visitor: Visitor, steps: Steps[Answer], *, can_wait: bool = True
    ) -> Answer:
        """Run long work a slice at a time, so that it stops if its task is cancelled."""
        while not (
            answers := await self.run(visitor, partial(_slice_of, steps), can_wait=can_wait)
        ):
            pass
        return answers[0]

    async def finish_unless_busy(
        self, visitor: Visitor, steps: Steps[Answer], sooner: Callable[[], Answer]
    ) -> Answer:
        """Work that somebody waits on, which has a lesser answer that takes next to no time."""
        asked = time.perf_counter()
        while not self.is_busy(time.perf_counter() - asked):
            if answers := await self.run(visitor, partial(_slice_of, steps)):
                return answers[0]
        return await self.run(visitor, sooner)

    def is_busy(self, seconds_so_far: float) -> bool:
        """Whether prompt work that takes many slices would be late, or make others so."""
        return False


def _slice_of(steps: Steps[Answer]) -> list[Answer]:
    """The answer, if it was reached."""
    until = time.perf_counter() + _SLICE_SECONDS
    try:
        while time.perf_counter() < until:
            next(steps)
    except StopIteration as end:
        return [end.value]
    return []


@dataclass(frozen=True)
class Host:
    storage: Storage
    now: Callable[[], float] = time.time
    chance: Chance = field(default_factory=Chance)
    work: Work = field(default_factory=Work)
    is_players_own: bool = False
    """Whether it runs on the player's device, where nobody else can join and nothing is secret."""

    async def note(self, visitor: Visitor, kind: str, key: str) -> Note | None:
        return next(iter(await self.storage.notes(visitor.guest or "", kind, [key])), None)

    async def revise(
        self,
        visitor: Visitor,
        kind: str,
        key: str,
        change: Callable[[Note | None, float], tuple[list[Note], Answer]],
        *,
        can_wait: bool = False,
    ) -> Answer:
        """`change` gets the note and the next rank, and gives the notes to write and the answer.

        If another writer takes that rank first, ours are not kept, and `change` runs again.
        """
        guest = visitor.guest or ""
        for _ in range(_MOST_CONFLICTS):
            note = await self.note(visitor, kind, key)
            job = partial(change, note, note.rank + 1 if note else 0)
            notes, answer = await self.work.run(visitor, job, can_wait=can_wait)
            if not notes or await self.storage.keep_notes(guest, notes):
                return answer
        raise TooManyError(say("refusal-busy"))
