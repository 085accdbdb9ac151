"""Slow games, whose players are never at the table together."""

import json

import pytest
from support.choices import next_message

from app.world import World, at_rest, on_a_loop, play
from ginrummy.app.refusals import RefusalError
from ginrummy.rules.fair_deal import deck_from, fingerprint

HOUR, DAY, GRACE = 3600, 24 * 3600, 5


async def visit(person, code, *, seeds=None):
    """They do all that there is to do. Returns how many moves that was."""
    await person.join(code)
    if person.snapshot["you"] is None:
        await person.send(type="sit", name=person.name)
    moves = 0
    while message := next_message(person.snapshot):
        if message["type"] == "ready":
            message["seed"] = f"{ord(person.name[0]):x}{message['deal']:030x}"
            due = [
                each
                for each in person.snapshot["nextDeals"]
                if person.snapshot["you"] in each["awaited"]
            ]
            for deal in (
                (*due, *person.snapshot["slow"]["seedsWanted"]) if seeds is not None else ()
            ):
                seeds[person.name, deal["number"]] = deal["fingerprint"], message["seed"]
        await person.send(**message)
        assert not person.errors
        moves += message["type"] == "move"
    await person.leave()
    await at_rest()
    return moves


async def begun(world, days=None, **settings):
    """Bo has joined and moved, so that it is Ann's turn."""
    ann, bo = world.person("Ann"), world.person("Bo")
    opened = await ann.call(
        "tables.open", opponents=[None], name="Ann", slow={"days": days}, **settings
    )
    await visit(ann, opened["id"])
    assert await visit(bo, opened["id"])
    return ann, bo


async def state(world, code):
    return (await world.app.tables.find(world.person("Eve").visitor, code)).state


async def kinds(world, person, *wanted):
    return [event.kind for event in await world.log(person) if event.kind in wanted]


async def later(world, seconds):
    world.time += seconds
    while await world.app.tables.deadlines.do_next():
        pass


@pytest.mark.parametrize(
    ("format_name", "players", "rules"),
    [
        ("duel", 2, "standard"),
        ("duel", 2, "oklahoma"),
        ("cutthroat", 3, "target=40"),
        ("partnership", 4, "target=30"),
        ("round_robin", 4, "single_round=true"),
    ],
)
@on_a_loop
async def test_each_visit_has_a_move_and_each_deal_can_be_checked(format_name, players, rules):
    world, seeds = World(), {}
    people = [world.person(name) for name in "ABCD"[:players]]
    opened = await people[0].call(
        "tables.open",
        **{"opponents": [None] * (players - 1), "format": format_name, "rules": rules},
        **{"name": "A", "slow": {"days": None}},
    )
    for person in people:
        await visit(person, code := opened["id"], seeds=seeds)
    while not (table := await state(world, code)).is_over:
        assert await visit(people[min(table.waited_for)], code, seeds=seeds)
    assert len(table.boards) > 1
    for board in table.boards:
        shown = (await world.call("tables.deal", code=code, number=board.deal.number))["revealed"]
        assert list(map(str, deck_from(shown["seeds"]))) == shown["deck"]
        for seat in board.players:
            published, own = seeds[people[seat].name, board.deal.number]
            assert published == fingerprint(shown["seeds"][0]) and own in shown["seeds"]


@on_a_loop
async def test_a_seed_counts_only_for_fingerprints_that_its_sender_had_seen():
    world = World()
    ann, _ = await begun(world)
    await ann.join(ann.table)
    await ann.send(type="resign")
    await ann.join((await ann.about_table("tables.rematch"))["id"])
    *_, last = ann.snapshot["slow"]["seedsWanted"]
    for deal in (last["number"] + 1, last["number"] - 1):
        await ann.send(type="ready", deal=deal, seed="ab" * 16)
    assert ann.snapshot["slow"]["seedsWanted"] == [last]


@on_a_loop
async def test_a_seat_that_is_freed_needs_its_next_holders_seed():
    world = World()
    ann, bo, cy = map(world.person, ("Ann", "Bo", "Cy"))
    table = {"opponents": [None, None], "format": "cutthroat", "slow": {"days": None}}
    await visit(bo, code := (await ann.call("tables.open", **table))["id"])
    await ann.join(code)
    await ann.send(type="unseat", seat=1)
    await cy.join(code)
    await cy.send(type="sit", name="Cy")
    assert (cy.snapshot["you"], len(cy.snapshot["slow"]["seedsWanted"])) == (1, 3)


@on_a_loop
async def test_a_finished_round_is_shown_until_the_player_moves_again():
    world = World()
    people = await begun(world, rules="target=500")
    while not (table := await state(world, code := people[0].table)).past:
        await visit(mover := people[min(table.waited_for)], code)
    [other] = set(people) - {mover}
    await other.join(code)
    [shown] = other.snapshot["roundsToShow"]
    assert (shown["number"], other.board["number"]) == (0, 1) and shown["scene"]["result"]
    assert await visit(other, code)
    assert other.snapshot["roundsToShow"] == []


@on_a_loop
async def test_one_phrase_a_turn_outlasts_a_restart():
    world = World()
    ann, bo = await begun(world)
    await bo.join(bo.table)
    for phrase in (1, 2, 3):
        await bo.send(type="say", phrase=phrase)
    back = world.another_process().person("Ann")
    await back.join(ann.table)
    assert back.snapshot["phrase"][1:] == [1, {"id": "lobby-phrase-good-luck", "facts": {}}]
    assert await kinds(world, ann, "say") == ["say"]
    await visit(back, ann.table)
    assert back.snapshot["phrase"] is None


@pytest.mark.parametrize(("days", "notice"), [(1, 6 * HOUR), (3, DAY), (7, DAY)])
@on_a_loop
async def test_a_limit_runs_out_after_a_reminder_and_the_other_may_take_the_win(days, notice):
    ann, _ = await begun(world := World(), days)
    await later(world, days * DAY - notice - 60)
    assert await kinds(world, ann, "remind", "ran_out") == []
    await later(world := world.another_process(), 60 + GRACE)
    bo = world.person("Bo")
    await bo.join(ann.table)
    await bo.send(type="take_win", seat=0)
    assert bo.errors == ["They still have time to move."]
    await later(world, notice)
    await later(world, 100 * DAY)
    assert await kinds(world, ann, "remind", "ran_out") == ["remind", "ran_out"]
    assert bo.snapshot["status"] == "playing" and bo.snapshot["slow"]["limits"][0]["hasRunOut"]
    await bo.send(type="take_win", seat=0)
    assert bo.snapshot["winners"] == [1] and bo.snapshot["seats"][0]["forfeited"]
    assert await ann.call("progress.results") == [{"level": None, "won": 0, "lost": 1}]
    assert [game["forfeit"] for each in (ann, bo) for game in await each.games()] == [
        "timed_out"
    ] * 2


@on_a_loop
async def test_a_server_that_was_off_still_gives_notice():
    ann, _ = await begun(world := World(), 1)
    await later(world, 10 * DAY)
    await later(world, 2 * HOUR)
    assert await kinds(world, ann, "remind", "ran_out") == ["remind"]
    await later(world, HOUR + GRACE)
    assert await kinds(world, ann, "remind", "ran_out") == ["remind", "ran_out"]


@on_a_loop
async def test_only_a_whole_turn_answers_a_limit():
    ann, bo = await begun(world := World(), 1)
    for seconds in (DAY, DAY):
        await later(world, seconds)
    await ann.join(ann.table)
    await ann.send(type="move", ply=ann.board["ply"], action="take")
    assert ann.snapshot["slow"]["limits"][0]["hasRunOut"]
    await visit(ann, ann.table)
    await bo.join(bo.table)
    await bo.send(type="take_win", seat=0)
    assert bo.errors == ["They still have time to move."]
    limit = {"seat": 1, "runsOutAt": world.time + DAY, "hasRunOut": False}
    assert bo.snapshot["slow"]["limits"] == [limit]


@on_a_loop
async def test_a_resignation_ends_the_limit_and_a_rematch_keeps_the_pace():
    ann, bo = await begun(world := World(), 3)
    await bo.join(bo.table)
    await bo.send(type="resign")
    await later(world, 10 * DAY)
    assert await kinds(world, ann, "remind") == []
    await visit(bo, code := (await bo.about_table("tables.rematch"))["id"])
    assert (bo.snapshot["slow"]["days"], bo.snapshot["challenger"]) == (3, 1)
    assert await visit(ann, code)


@on_a_loop
async def test_nobody_gets_a_stand_in():
    _, bo = await begun(World())
    await bo.join(bo.table)
    await bo.send(type="stand_in", seat=0)
    assert bo.errors == ["In this game the computer does not play for anybody."]


@on_a_loop
async def test_a_live_game_can_be_slowed_which_ends_its_clock_and_its_stand_in():
    world = World()
    ann, bo = await world.gather("Ann", "Bo", clock=30, rules="target=60")
    await play([ann, bo], until=lambda: ann.is_on_turn)
    await bo.leave()
    for message in ("stand_in", "call_off", "stand_in"):
        await ann.send(type=message, seat=1)
        assert ann.snapshot["seats"][1]["stoodIn"] == (message == "stand_in")
    await ann.send(type="slow")
    assert ann.snapshot["clock"] is None and not ann.snapshot["seats"][1]["stoodIn"]
    await later(world, DAY)
    while not (table := await state(world, ann.table)).is_over:
        assert await visit((ann, bo)[min(table.waited_for)], ann.table)
    assert {event.by for event in await world.log(ann) if event.kind == "move"} == {"person"}


@pytest.mark.parametrize("asked", [{"opponents": ["club"]}, {"opponents": [None], "clock": 30}])
@on_a_loop
async def test_a_slow_game_is_with_a_person_and_has_no_clock(asked):
    with pytest.raises(RefusalError, match="needs another person"):
        await World().person("Ann").call("tables.open", slow={"days": 1}, **asked)


@on_a_loop
async def test_neither_a_page_nor_a_backup_is_given_a_pledged_seed():
    ann = (world := World()).person("Ann")
    await visit(ann, (await ann.call("tables.open", opponents=[None], slow={"days": 1}))["id"])
    await ann.join(ann.table)
    await ann.send(type="seat_bot", seat=1, level="simple")
    await play([ann], until=lambda: ann.board["number"] == 1)
    first, *secret = (event.seed for event in await world.log(ann) if event.kind == "pledge")
    [saved] = await ann.every("backups.save_games", "tables")
    told = json.dumps(saved) + "".join(text for text, _ in ann.heard)
    assert first in told and not any(seed in told for seed in secret)
    elsewhere = World().person("Ann")
    await elsewhere.join((await elsewhere.call("backups.restore_game", table=saved))["id"])
    assert await elsewhere.about_table("tables.deal", number=0) == await ann.about_table(
        "tables.deal", number=0
    )
    assert (await ann.call("backups.restore_game", table=saved))["outcome"] == "known"
