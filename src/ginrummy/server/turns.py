"""Taking turns: first among the callers at one address, and then among addresses.

A club's Wi-Fi is one address with a hundred callers, and so is one visitor with a hundred cookies.
Neither may get ahead of another address by asking for more.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager
from contextvars import ContextVar
from weakref import WeakValueDictionary

from ginrummy.app.host import Visitor
from ginrummy.app.refusals import TooManyError
from ginrummy.server import limits
from ginrummy.store.guests import is_token
from ginrummy.words import say

_SECONDS_IN_A_TURN = 0.5
"""A request that takes longer is stuck behind something, and lets the next one in."""
_END_TURN: ContextVar[Callable[[], None]] = ContextVar("end_turn", default=lambda: None)
_in_their_turn: set[object] = set()


def is_any_request_in_its_turn() -> bool:
    return bool(_in_their_turn)


def give_way() -> None:
    """The request that is being answered, if any, goes to wait in another line."""
    _END_TURN.get()()


class Turns:
    """So many at a time. Each line is first come, first served, so those in it alternate."""

    def __init__(self, for_a_caller: int = 1, for_an_address: int = 1) -> None:
        self._places = for_a_caller, for_an_address
        self._lines: WeakValueDictionary[tuple[str, ...], asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, visitor: Visitor) -> AsyncIterator[Callable[[], None]]:
        """What it gives ends the turn early."""
        with ExitStack() as held:
            for key, places in zip(_keys(visitor), self._places, strict=True):
                line = self._lines.setdefault(key, asyncio.Semaphore(places))
                await line.acquire()
                held.callback(line.release)
            yield held.close


class Turnstile:
    """Lets an address's requests in a few at a time. A crowd waits, and only a flood is refused."""

    def __init__(self) -> None:
        self._present: Counter[tuple[str, ...]] = Counter()
        self._turns = Turns(1, limits.REQUESTS_LET_IN)
        self._large = Turns(limits.LARGE_AT_ONCE, limits.ADDRESS_LARGE_AT_ONCE)
        self._allowance_of = limits.allowances(
            limits.ADDRESS_REQUESTS_PER_SECOND, limits.ADDRESS_REQUEST_BURST
        )

    @asynccontextmanager
    async def let_in(
        self, visitor: Visitor, size: int = 0, *, is_large: bool = False
    ) -> AsyncIterator[None]:
        async with AsyncExitStack() as held:
            held.enter_context(self._counted(visitor, size))
            if is_large:
                await held.enter_async_context(self._large.take(visitor))
            turn = held.enter_context(ExitStack())
            turn.callback(await held.enter_async_context(self._turns.take(visitor)))
            while not self._allowance_of(visitor.address).spend():
                await asyncio.sleep(1 / limits.ADDRESS_REQUESTS_PER_SECOND)
            _in_their_turn.add(turn)
            turn.callback(_in_their_turn.remove, turn)
            timer = asyncio.get_running_loop().call_later(_SECONDS_IN_A_TURN, turn.close)
            turn.callback(timer.cancel)
            held.callback(_END_TURN.reset, _END_TURN.set(turn.close))
            yield

    @contextmanager
    def _counted(self, visitor: Visitor, size: int) -> Iterator[None]:
        present, (caller, address) = self._present, _keys(visitor)
        most = limits.REQUESTS_AT_ONCE if is_token(visitor.caller) else limits.NEWCOMERS_AT_ONCE
        loads = {
            caller: (1, most),
            address: (1, limits.ADDRESS_REQUESTS_AT_ONCE),
            (*address, "", "bytes"): (size, limits.ADDRESS_BYTES_AT_ONCE),
        }
        if any(present[key] + load > limit for key, (load, limit) in loads.items()):
            raise TooManyError(say("refusal-many-at-once"))
        present.update({key: load for key, (load, _) in loads.items()})
        try:
            yield
        finally:
            for key, (load, _) in loads.items():
                present[key] -= load
                if not present[key]:
                    del present[key]


def _keys(visitor: Visitor) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return (visitor.address, visitor.caller), (visitor.address,)
