"""A seat that is kept for somebody who is taking the tutorial."""

import pytest

from app.world import Person, World, at_rest, on_a_loop, play

CLOCK, A_DAY = 30, 86_400


async def invite(world, others=(), **settings):
    """Ann's table, where Bo has taken the last seat but `others`, and gone off to learn."""
    [ann] = await world.gather("Ann", bots=[None, *others], **settings)
    return ann, await come_to_learn(world, ann.table)


async def come_to_learn(world, table, name="Bo"):
    learner = Person(world.app, name)
    await learner.join(table)
    await learner.send(type="sit", name=name, learning=True)
    await learner.leave()
    return learner


def learners(person):
    return [seat["name"] for seat in person.snapshot["seats"] if seat["learning"]]


@pytest.mark.parametrize(
    ("format", "bots"), [("duel", 0), ("chouette", 1), ("partnership", 2), ("round_robin", 3)]
)
@on_a_loop
async def test_nothing_happens_until_the_learner_says_so_even_after_a_restart(format, bots):
    ann, _ = await invite(world := World(), ["simple"] * bots, format=format, clock=CLOCK)
    log = await world.log(ann)
    await ann.leave()
    world = world.another_process()
    world.time += A_DAY
    people = [Person(world.app, name) for name in ("Ann", "Bo", "Bo", "Cy")]
    for person in people:
        await person.join(ann.table)
    ann, bo, other_tab, cy = people
    await cy.send(type="sit", name="Cy", seat=1)
    await ann.send(type="seat_bot", seat=1, level="club")
    await ann.send(type="stand_in", seat=1)
    await ann.send(type="back")
    await other_tab.send(type="learn")
    await at_rest()
    assert await world.do_chores() == 0 and await world.log(ann) == log
    assert (ann.snapshot["status"], learners(ann), bo.snapshot["you"]) == ("seating", ["Bo"], 1)
    assert cy.errors == ann.errors[:1] == ["Every seat is taken, but you are welcome to watch."]
    assert ann.errors.pop() == "Bo is learning the rules, and has not left."

    ann.errors.clear()
    await bo.send(type="back")
    await play([ann, bo], until=lambda: bo.board and not bo.board["scene"]["watching"])
    assert (learners(ann), other_tab.board["secondsLeft"]) == ([], CLOCK)
    await bo.send(type="learn")
    assert "has begun" in bo.errors.pop()


@on_a_loop
async def test_a_table_waits_for_every_learner_and_one_may_go_after_sitting_down():
    world = World()
    ann, bo = await world.gather("Ann", "Bo", bots=[None], format="cutthroat")
    await bo.send(type="learn")
    cy = await come_to_learn(world, ann.table, "Cy")
    await bo.send(type="back")
    assert (ann.snapshot["status"], learners(ann)) == ("seating", ["Cy"])
    await bo.send(type="unseat", seat=2)
    assert "Only the host" in bo.errors.pop()
    await cy.join(ann.table)
    await cy.send(type="back")
    assert ann.snapshot["status"] == "playing"


@pytest.mark.parametrize("way", ["freed", "left", "resigned"])
@on_a_loop
async def test_a_kept_seat_can_be_freed_for_somebody_else(way):
    ann, bo = await invite(World())
    await bo.join(ann.table)
    message = {"type": "resign"} if way == "resigned" else {"type": "unseat", "seat": 1}
    await (ann if way == "freed" else bo).send(**message)
    assert (bo.snapshot["you"], learners(ann), await bo.unfinished()) == (None, [], [])
    await ann.send(type="seat_bot", seat=1, level="simple")
    assert ann.snapshot["status"] == "playing"


@pytest.mark.parametrize("way", ["close", "resign"])
@on_a_loop
async def test_a_table_that_is_given_up_meanwhile_has_no_result(way):
    ann, bo = await invite(World())
    await ann.send(type=way)
    await bo.join(ann.table)
    await bo.send(type="back")
    assert bo.snapshot["closed"] and await bo.games() == await ann.games() == []


@on_a_loop
async def test_a_learner_who_seats_a_computer_is_back():
    [ann] = await World().gather("Ann", bots=[None])
    await ann.send(type="learn")
    await ann.send(type="seat_bot", seat=1, level="simple")
    assert ann.snapshot["status"] == "playing"


@on_a_loop
async def test_a_learners_game_is_restored_from_a_backup_and_its_rematch_does_not_wait():
    ann, bo = await invite(World(), rules="single_round=true")
    assert (await bo.call("backups.save_games"))["leftOut"]["withPeople"] == 1
    await bo.join(ann.table)
    await bo.send(type="back")
    await play([ann, bo])
    [saved] = (await bo.call("backups.save_games"))["tables"]
    elsewhere = Person(World().app, "Bo")
    await elsewhere.join((await elsewhere.call("backups.restore_game", table=saved))["id"])
    assert elsewhere.snapshot["sheet"] == bo.snapshot["sheet"]
    await bo.join((await bo.about_table("tables.rematch"))["id"])
    assert (bo.snapshot["status"], learners(bo)) == ("playing", [])


@on_a_loop
async def test_any_player_can_free_a_kept_seat_at_a_rematch_whose_host_has_gone():
    world = World()
    ann, _, cy = people = await world.gather("Ann", "Bo", "Cy", format="cutthroat")
    await play(people, until=lambda: ann.board)
    for person in people[:2]:
        await person.send(type="resign")
    await cy.join((await cy.about_table("tables.rematch"))["id"])
    await come_to_learn(world, cy.table, "Di")
    assert cy.snapshot["seats"][0]["learning"]
    await cy.send(type="unseat", seat=0)
    assert (learners(cy), cy.errors) == ([], [])
