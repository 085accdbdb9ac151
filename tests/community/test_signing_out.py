"""The list of devices, and signing one out for good."""

import pytest
from app.world import on_a_loop, play
from sqlalchemy import event

from community.browsers import Machine, seat
from community.town import Town
from ginrummy.app.refusals import ForbiddenError, NotFoundError
from ginrummy.community.accounts.user_agents import device_of
from ginrummy.store.guests import Device


@pytest.fixture
def town(database):
    return Town(database)


async def linked(town):
    """The first has no row until it makes the link."""
    first, second = Machine(town, "Ann"), Machine(town, "Ann", device=Device("windows", "edge"))
    await second.call("devices.merge", **await first.link())
    return first, second


@on_a_loop
async def test_a_device_is_listed_with_when_it_was_seen_which_is_seldom_written(town):
    (first, second), statements = await linked(town), []
    [listed] = (await second.account())["elsewhere"]
    assert (listed["system"], listed["browser"], listed["seenAt"]) == (
        "iphone",
        "safari",
        town.time,
    )
    assert listed["id"] == (await first.account())["here"]["id"]
    event.listen(town.database, "before_cursor_execute", lambda *all: statements.append(all[2]))
    for _ in range(20):
        town.time += 60
        await first.call("progress.kept")
    assert sum(not each.startswith("SELECT") for each in statements) == 1
    assert (await second.account())["elsewhere"][0]["seenAt"] == town.time - 5 * 60


@on_a_loop
async def test_the_first_browser_never_gets_back(town):
    first, second = await linked(town)
    guest, passkey = first.guest, await first.make_passkey()
    await first.call("progress.keep", kept={"me": {"name": "Ann"}})
    link, shown = await first.link(), await first.show(passkey)
    await second.sign_out_the_other()
    for secret in (link, shown):
        with pytest.raises(NotFoundError):
            await first.call("devices.merge", **secret)
    with pytest.raises(NotFoundError):
        await first.call("devices.switch_back", person=guest)
    town.time += 1000 * 24 * 3600
    town.community.guests.forget_idle()
    assert first.guest != guest == second.guest
    assert await first.call("progress.kept") == {}
    assert [await each.call("account.fresh_starts") for each in (first, second)] == [1, 0]
    assert (await second.account())["elsewhere"] == []


@on_a_loop
async def test_a_shared_tablet_loses_only_the_player_who_signs_it_out(town):
    ann, tablet = await linked(town)
    bo = Machine(town, "Bo")
    await tablet.call("devices.switch", **await bo.link())
    assert list(await tablet.call("devices.set_aside")) == [ann.guest]
    town.time += 3600
    town.community.guests.forget_idle()
    assert len((await tablet.account())["elsewhere"]) == 1
    await ann.sign_out_the_other()
    with pytest.raises(NotFoundError):
        await tablet.call("devices.switch_back", person=ann.guest)
    assert tablet.guest == bo.guest and await tablet.call("account.fresh_starts") == 0


@on_a_loop
async def test_the_last_way_in_is_kept_and_nobody_elses_device_is_touched(town):
    ann, eve = Machine(town, "Ann"), Machine(town, "Eve")
    guest, here = ann.guest, (await ann.account())["here"]["id"]
    with pytest.raises(ForbiddenError, match="would lose your games"):
        await ann.call("account.sign_out", device=here)
    passkey = await ann.make_passkey()
    await eve.call("account.sign_out", device=here)
    assert ann.guest == guest
    await ann.call("account.sign_out", device=here)
    assert ann.guest != guest
    await ann.call("devices.switch", **await ann.show(passkey))
    assert ann.guest == guest


@pytest.mark.parametrize("is_elsewhere", [False, True])
@on_a_loop
async def test_an_open_table_is_only_watched_from_then_on(town, is_elsewhere):
    first, second = await linked(town)
    process = town.another_process() if is_elsewhere else town
    lost, bo = first.at(process), Machine(process, "Bo")
    await seat(lost, bo)
    await play([lost, bo], until=lambda: lost.is_on_turn)
    move = {"ply": lost.board["ply"], "action": lost.board["scene"]["legal"][0]}
    await second.sign_out_the_other()
    if is_elsewhere:
        await process.skip(1)
    assert lost.snapshot["you"] is None and not lost.is_on_turn
    assert not bo.snapshot["seats"][0]["here"]
    await lost.send(type="move", **move)
    await lost.send(type="resign")
    assert len(lost.errors) == 2 and not bo.is_over
    await second.join(bo.table)
    assert second.is_on_turn


def test_a_user_agent_comes_to_a_system_and_a_browser():
    webkit = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
    chrome = f"{webkit} Chrome/126.0.0.0"
    for agent, device in {
        f"(iPhone; CPU iPhone OS 17_5 like Mac OS X) {webkit} Safari/604.1": "iphone safari",
        f"(iPad; CPU OS 17_5 like Mac OS X) {webkit} CriOS/126 Safari/604.1": "ipad chrome",
        f"(Macintosh; Intel Mac OS X 10_15_7) {webkit} Safari/605.1.15": "apple safari",
        f"(Linux; Android 10; K) {chrome} Mobile Safari/537.36": "android chrome",
        f"(Linux; Android 10; K) SamsungBrowser/25.0 {chrome} Safari/537.36": "tablet samsung",
        f"(Windows NT 10.0; Win64; x64) {chrome} Safari/537.36 Edg/126.0": "windows edge",
        "(X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0": "linux firefox",
        "curl/8": "",
    }.items():
        assert device_of(f"Mozilla/5.0 {agent}") == Device(*device.split())
