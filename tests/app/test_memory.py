"""Idle tables are held by what they really weigh."""

import json

import pytest
from support.long_round import backup_of, longest_round
from support.weighing import weighing

from app.world import Person, World, at_rest, on_a_loop, play
from ginrummy.app.host import Visitor
from ginrummy.app.storage.events import read_event, read_settings, stored_event
from ginrummy.app.storage.memory import MemoryStorage
from ginrummy.app.tables import hub


class ParsingStorage(MemoryStorage):
    """As with a database, what is read shares nothing with what is kept."""

    loads = 0

    async def settings(self, table_id):
        return read_settings(json.loads(json.dumps(vars(await super().settings(table_id)))))

    async def log(self, table_id, from_ply, most):
        self.loads += from_ply == 0 and most > 1
        found = await super().log(table_id, from_ply, most)
        return [read_event(json.loads(json.dumps(stored_event(event)))) for event in found]


async def check_weight(world, me):
    await me.leave()
    await at_rest()
    # What all tables share is made first.
    await world.another_process().app.tables.find(Visitor(None), me.table)
    tables = world.another_process().app.tables
    with weighing() as held:
        table = await tables.find(Visitor(None), me.table)
    assert held.bytes < hub._bytes_held(table) < 3.5 * held.bytes
    return held.bytes


async def with_the_longest_round(world, name="Ann"):
    me = Person(world.app, name)
    me.table = (await me.call("backups.restore_game", table=backup_of(longest_round())))["id"]
    return me


@pytest.mark.parametrize(
    ("format", "bots", "rules"),
    [("duel", 1, "standard"), ("duel", 1, "target=500"), ("round_robin", 7, "single_round=true")],
)
@on_a_loop
async def test_a_table_is_reckoned_at_more_than_it_holds_but_not_much_more(format, bots, rules):
    world = World(ParsingStorage())
    [me] = await world.gather("Ann", bots=["simple"] * bots, format=format, rules=rules)
    for until in (lambda: me.is_on_turn, lambda: me.is_over):
        await me.join(me.table)
        await play([me], until)
        await check_weight(world, me)


@on_a_loop
async def test_the_longest_round_holds_about_a_megabyte_and_far_less_once_it_is_past():
    me = await with_the_longest_round(world := World(ParsingStorage()))
    assert await check_weight(world, me) < 1_500_000
    await me.join(me.table)
    await play([me], until=lambda: me.board["number"])
    assert await check_weight(world, me) < 100_000


@on_a_loop
async def test_the_idle_tables_stay_within_their_bound_and_the_latest_used_are_kept(monkeypatch):
    monkeypatch.setattr(hub, "_MOST_IDLE_BYTES", 250_000)
    world, codes = World(storage := ParsingStorage()), []
    [me] = await world.gather("Ann", bots=["simple"])
    await play([me])
    [saved] = await me.every("backups.save_games", "tables")
    for name in "ABCDEFGH":
        codes.append(
            (await Person(world.app, name).call("backups.restore_game", table=saved))["id"]
        )
    world, storage.loads = world.another_process(), 0
    with weighing() as held:
        for code in codes:
            await world.call("tables.visit", code=code)
    assert 50_000 < held.bytes < 250_000
    for code, loads in ((codes[-1], 8), (codes[-2], 8), (codes[0], 9)):
        await world.call("tables.visit", code=code)
        assert storage.loads == loads


@on_a_loop
async def test_a_table_that_is_too_large_for_the_bound_is_held_alone(monkeypatch):
    monkeypatch.setattr(hub, "_MOST_IDLE_BYTES", 250_000)
    me = await with_the_longest_round(world := World(ParsingStorage()))
    for _ in range(2):
        await me.about_table("tables.visit")
    assert world.storage.loads == 1
    await world.gather("Bo", bots=["simple"])
    await me.about_table("tables.visit")
    assert world.storage.loads == 3
