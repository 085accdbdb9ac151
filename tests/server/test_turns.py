"""Whose request is let in next, and whose is refused."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from app.world import on_a_loop

from ginrummy.app.host import Visitor
from ginrummy.app.refusals import TooManyError
from ginrummy.server import limits, turns
from ginrummy.server.fair_work import FairWork
from ginrummy.server.turns import Turnstile
from ginrummy.store.guests import new_token


def phones(count, address="127.0.0.2"):
    return [Visitor(None, address, caller=new_token()) for _ in range(count)]


HALL = phones(128)
[HOG] = phones(1)
[BYSTANDER] = phones(1, "127.0.0.3")


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """No allowance refills and no turn runs out, unless a test says so."""
    stopped = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(limits, "time", stopped)
    monkeypatch.setattr(turns, "_SECONDS_IN_A_TURN", 3600)
    return stopped


@asynccontextmanager
async def crowd():
    """Requests that stay inside until `answer` is set."""
    turnstile, tasks = Turnstile(), []

    async def request(visitor, **kind):
        try:
            async with turnstile.let_in(visitor, **kind):
                seen.let_in.append(visitor)
                await seen.answer.wait()
                await asyncio.sleep(0)
        except TooManyError:
            seen.refused.append(visitor)

    async def ask(visitors, **kind):
        tasks.extend(asyncio.create_task(request(each, **kind)) for each in visitors)
        await asyncio.sleep(0)

    async def until(count):
        async with asyncio.timeout(30):
            while len(seen.let_in) < count:
                await asyncio.sleep(0)

    seen = SimpleNamespace(let_in=[], refused=[], answer=asyncio.Event(), tasks=tasks)
    seen.ask, seen.until = ask, until
    yield seen
    for each in tasks:
        each.cancel()
    await asyncio.wait(tasks)


@on_a_loop
async def test_a_hall_waits_its_turn_and_another_address_does_not_wait_for_it():
    async with crowd() as seen:
        await seen.ask([*HALL * 6, BYSTANDER])
        assert seen.let_in == [*HALL[: limits.REQUESTS_LET_IN], BYSTANDER]
        seen.answer.set()
        await seen.until(6 * len(HALL) + 1)
        assert not seen.refused and turns.is_any_request_in_its_turn()
    assert not turns.is_any_request_in_its_turn()


@on_a_loop
async def test_a_heavy_visitor_in_the_hall_is_refused_alone_and_gets_one_turn_in_each_round():
    async with crowd() as seen:
        await seen.ask([HOG] * 2000 + HALL)
        assert seen.refused == [HOG] * (2000 - limits.REQUESTS_AT_ONCE)
        seen.answer.set()
        await seen.until(len(HALL) + 2)
        assert seen.let_in[: len(HALL) + 2] == [HOG, *HALL, HOG]


@on_a_loop
async def test_cookies_buy_only_so_many_places_and_hanging_up_frees_them():
    async with crowd() as seen:
        await seen.ask([*phones(limits.ADDRESS_REQUESTS_AT_ONCE), HOG, BYSTANDER])
        assert seen.refused == [HOG]
        for each in seen.tasks:
            each.cancel()
        await asyncio.wait(seen.tasks)
        await seen.ask([HOG])
        assert seen.let_in[-1] == HOG


@on_a_loop
async def test_a_hall_of_phones_with_no_cookie_is_not_refused():
    async with crowd() as seen:
        await seen.ask([Visitor(None, HOG.address, caller="alike")] * 3 * len(HALL))
        assert not seen.refused


@on_a_loop
async def test_an_address_past_its_rate_waits_however_many_cookies_it_has(clock, monkeypatch):
    monkeypatch.setattr(limits, "ADDRESS_REQUEST_BURST", 10)
    async with crowd() as seen:
        seen.answer.set()
        await seen.ask(HALL)
        await seen.until(10)
        await seen.ask([BYSTANDER])
        clock.monotonic = lambda: 5.5 / limits.ADDRESS_REQUESTS_PER_SECOND
        await seen.until(16)
        await asyncio.wait(seen.tasks[:10])
        assert (len(seen.let_in), seen.let_in[10], seen.refused) == (16, BYSTANDER, [])


@on_a_loop
async def test_stuck_requests_let_others_in_but_few_large_ones_are_held_at_once(monkeypatch):
    monkeypatch.setattr(turns, "_SECONDS_IN_A_TURN", 0)
    async with crowd() as seen:
        await seen.ask([HOG] * 10, is_large=True)
        await seen.until(limits.LARGE_AT_ONCE)
        await seen.ask(phones(100), is_large=True)
        await seen.ask(HALL)
        await seen.until(limits.ADDRESS_LARGE_AT_ONCE + len(HALL))
        assert seen.let_in.count(HOG) == limits.LARGE_AT_ONCE
        assert seen.let_in[-len(HALL) :] == HALL


@on_a_loop
async def test_a_request_that_goes_to_think_lets_the_next_one_in():
    turnstile, work, all_in = Turnstile(), FairWork(), asyncio.Barrier(len(HALL))

    async def request(visitor):
        async with turnstile.let_in(visitor):
            await work.run(visitor, int)
            await all_in.wait()

    await asyncio.wait_for(asyncio.gather(*map(request, HALL)), 30)


@on_a_loop
async def test_many_cookies_hold_no_more_bytes_than_an_address_may():
    turnstile, (one, other, *_) = Turnstile(), phones(2)
    async with turnstile.let_in(one, limits.ADDRESS_BYTES_AT_ONCE):
        with pytest.raises(TooManyError):
            async with turnstile.let_in(other, 1):
                pass
    async with turnstile.let_in(other, 1):
        pass
