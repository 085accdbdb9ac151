"""Games leave one host as data, and come back whole on another."""

import pytest
from support.choices import next_message

from app.world import Person, World, on_a_loop, play
from ginrummy.app.refusals import RefusalError
from ginrummy.app.storage import Entry
from ginrummy.app.storage.events import LOG_VERSION
from ginrummy.app.tables.replay import replayed
from ginrummy.app.tables.results import summary
from ginrummy.app.tables.state import Table


async def backup_of(me):
    return await me.call("backups.save_games")


async def restore(me, table):
    return await me.call("backups.restore_game", table=table)


async def finished_game():
    world = World()
    [me] = await world.gather("Ann", bots=["simple"], rules="target=20")
    await play([me])

    [table] = (await backup_of(me))["tables"]
    return me, table


async def carry(source, target):
    """What became of each game."""
    tables = (await backup_of(source))["tables"]
    return [(await restore(target, table))["outcome"] for table in tables]


async def results(me):
    found = await me.call("progress.results")
    return sum(each["won"] + each["lost"] for each in found)


async def move(me, times):
    for _ in range(times):
        await play([me], until=lambda: me.is_on_turn)
        await me.send(**next_message(me.snapshot))
    await play([me], until=lambda: me.is_on_turn)


async def in_the_second_round(world):
    [me] = await world.gather("Ann", bots=["simple"], rules="target=90")
    await play([me], until=lambda: me.board and me.board["number"] == 1)
    await move(me, 2)
    return me


async def go_on_elsewhere(me, world):
    other = Person(world.app, "Ann elsewhere")
    assert await carry(me, other) == ["added"]
    await other.join((await other.unfinished())[0]["id"])
    return other


@on_a_loop
async def test_a_game_comes_back_once_and_takes_nobodys_seat():
    ann, table = await finished_game()
    elsewhere = Person(World().app, "Ann")
    assert await restore(elsewhere, table) == {"id": ann.table, "outcome": "added"}
    assert await restore(elsewhere, table) == {"id": ann.table, "outcome": "known"}
    assert await elsewhere.games() == await ann.games()
    assert (await backup_of(elsewhere))["tables"] == [table]

    other = Person(ann.app, "Bo")
    assert (await restore(other, table))["id"] != ann.table
    for _ in range(2):
        assert await carry(other, ann) == await carry(ann, other) == ["known"]
    assert [await results(each) for each in (ann, other)] == [1, 1]


@pytest.mark.parametrize("is_same_server", [True, False])
@on_a_loop
async def test_a_game_finished_elsewhere_comes_home_finished(is_same_server):
    ann = await in_the_second_round(world := World())
    old_code, early = ann.table, await backup_of(ann)
    other = await go_on_elsewhere(ann, world if is_same_server else World())
    assert await carry(other, ann) == ["known"]
    await play([other])
    assert await carry(other, ann) == ["continued"]
    [game] = await ann.games()
    assert game["won"] is not None and await ann.unfinished() == [] and await results(ann) == 1
    assert (await restore(ann, early["tables"][0]))["outcome"] == "known"

    # A tab that is still open is sent on, and so is its link.
    assert ann.snapshot["supersededBy"] == game["id"]
    assert await ann.call("tables.visit", code=old_code) == {"id": game["id"]}


@on_a_loop
async def test_a_game_that_went_on_in_both_places_is_kept_both_ways():
    ann = await in_the_second_round(World())
    other = await go_on_elsewhere(ann, World())
    await move(ann, 1)
    await play([other])
    assert await carry(other, ann) == ["parted"]
    assert await carry(other, ann) == ["known"]
    assert [each["hasOtherCopy"] for each in await ann.games()] == [True, True]
    assert [(t["id"], t["hasOtherCopy"]) for t in await ann.unfinished()] == [(ann.table, True)]


@on_a_loop
async def test_a_backup_never_extends_a_shared_table_or_counts_for_the_other_player():
    world = World()
    people = ann, bo = await world.gather("Ann", "Bo", rules="target=20")
    await play(people, until=lambda: ann.board)
    before = await world.log(ann)
    await play(people)
    [table] = (await backup_of(ann))["tables"]
    assert (await restore(ann, table))["outcome"] == "known"

    # The server is put back to an earlier day.
    earlier = World()
    settings = await world.storage.settings(ann.table)
    begun = summary(replayed(Table.empty(settings), before))
    seated = {"Ann": 0, "Bo": 1}
    await earlier.storage.append(Entry(ann.table, 0, 1, before, begun, seated, settings=settings))
    ann_there, bo_there = Person(earlier.app, "Ann"), Person(earlier.app, "Bo")
    assert (await restore(ann_there, table))["outcome"] == "parted"
    assert await earlier.log(bo) == before and await bo_there.games() == []
    assert len(await ann_there.unfinished()) == await results(ann_there) == 1


@on_a_loop
async def test_a_game_that_cannot_be_read_is_left_out_and_holds_up_no_other():
    world = World()
    for _ in range(2):
        [me] = await world.gather("Ann", bots=["simple"], rules="target=20")
        await play([me])
    del world.storage._tables[me.table].log[2]
    backup = await backup_of(Person(World(world.storage).app, "Ann"))
    assert (len(backup["tables"]), backup["leftOut"]["damaged"]) == (1, 1)


@on_a_loop
async def test_a_server_keeps_back_the_round_in_play_and_unfinished_games_with_friends():
    world = World()
    [me] = await world.gather("Ann", bots=["simple"], rules="target=500")
    await play([me], until=lambda: me.board and me.board["number"] == 1 and me.is_on_turn)
    await world.gather("Ann", "Bo")
    backup = await backup_of(me)
    [table] = backup["tables"]
    kinds = [event["kind"] for event in table["log"]]
    assert (kinds.count("seal"), kinds.count("deal")) == (1, 1)
    assert backup["leftOut"] == {"withPeople": 1, "roundsInPlay": 1, "secret": 0, "damaged": 0}

    elsewhere = Person(World().app, "Ann")
    await elsewhere.join((await restore(elsewhere, table))["id"])
    await play([elsewhere], until=lambda: elsewhere.is_on_turn)
    assert elsewhere.snapshot["sheet"] == me.snapshot["sheet"]


@on_a_loop
async def test_a_damaged_or_newer_game_is_refused_and_nothing_is_kept():
    _, table = await finished_game()
    me, log = Person(World().app, "Ann"), table["log"]
    move = next(place for place, event in enumerate(log) if event["kind"] == "move")

    def with_event(place, **change):
        return {"log": [*log[:place], log[place] | change, *log[place + 1 :]]}

    for change, words in (
        ({"settings": table["settings"] | {"version": LOG_VERSION + 1}}, "A newer ginrummy"),
        (with_event(move, actions=["done"]), f"damaged, at event {move + 1}"),
        (with_event(move, seat=-1), f"damaged, at event {move + 1}"),
        (with_event(0, name="\x1b[2J"), "damaged"),
        ({"seat": 1}, "damaged"),
        ({"id": "../x"}, "damaged"),
    ):
        with pytest.raises(RefusalError, match=words):
            await restore(me, table | change)
    assert await me.games() == []


@on_a_loop
async def test_a_restored_partnership_deals_afresh_at_all_of_its_tables():
    [me] = await World().gather("Ann", bots=["simple"] * 5, format="partnership")
    [table] = (await backup_of(me))["tables"]
    elsewhere = Person(World().app, "Ann")
    await elsewhere.join((await restore(elsewhere, table))["id"])
    assert len(elsewhere.snapshot["nextDeals"]) == 3
