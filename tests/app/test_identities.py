"""Who made each move, with what help, and whose the result is."""

import asyncio
import base64
import itertools

import pytest
from support.choices import next_message

from app.world import World, at_rest, on_a_loop, play
from ginrummy.coach.positions import Position

SHORT = "single_round=true"


async def origins(world, person):
    table = await world.app.tables.find(person.visitor, person.table)
    return table.state.boards[0].origins


@on_a_loop
async def test_a_person_called_master_is_not_taken_for_the_bot():
    world = World()
    ann, _ = people = await world.gather("Ann", "Master", rules=SHORT)
    [cy] = await world.gather("Cy", bots=["master"], rules=SHORT)
    for group in (people, [cy]):
        await play(group)
    for person, style, level in ((ann, "quick", None), (cy, "patient", "master")):
        review = await person.about_table("analysis.review", deal=0)
        assert Position.parse(review["dealt"]).opponent == style
        assert (await person.games())[0]["level"] == level
        text = await person.about_table("tables.record")
        file = base64.b64encode(text.encode()).decode()
        review = await person.call("analysis.review_record", file=file, game=0, round=0, player=0)
        assert Position.parse(review["dealt"]).opponent == style


@on_a_loop
async def test_help_is_logged_once_and_counts_towards_the_next_move_only():
    world = World()
    [me] = await world.gather("Ann", bots=["simple"])
    await play([me], until=lambda: me.is_on_turn)
    for kind in ("hint", "hint", "aids", "aids"):
        await me.ask(kind)
    await me.send(type="move", ply=me.board["ply"], action="take")
    throw = me.board["scene"]["legal"][0]
    await me.ask("tutor", throw)
    await me.send(type="move", ply=me.board["ply"], action=throw)
    await play([me], until=lambda: me.board["scene"]["moveCount"] >= 5)
    assert [e.help for e in await world.log(me) if e.kind == "help"] == ["hint", "aids", "tutor"]
    assert (await origins(world, me))[:5] == (
        ("person", {"hint", "aids"}),
        ("person", {"tutor"}),
        ("bot", set()),
        ("bot", set()),
        ("person", set()),
    )


@on_a_loop
async def test_a_hint_is_not_wiped_by_taking_the_move_back():
    world = World()
    [me] = await world.gather("Ann", bots=["simple"])
    await play([me], until=lambda: me.is_on_turn)
    await me.ask("hint")
    await me.send(type="move", ply=me.board["ply"], action="take")
    await me.send(type="undo", ply=me.board["ply"])
    await me.send(type="move", ply=me.board["ply"], action="take")
    assert await origins(world, me) == (("person", {"hint"}),)


@on_a_loop
async def test_the_clocks_move_is_logged_as_its_own():
    world = World()
    ann, bo = people = await world.gather("Ann", "Bo", clock=30)
    await play(people, until=lambda: ann.is_on_turn)
    assert ann.board["secondsLeft"] == 30
    world.time += 31
    await bo.join(bo.table)
    await play([], until=lambda: ann.board["scene"]["moveCount"])
    assert [e.by for e in await world.log(ann) if e.kind == "move"] == ["clock"]
    assert (ann.board["lastMover"], ann.snapshot["seats"][0]["standInMoves"]) == ("clock", 0)


@pytest.mark.parametrize(("late_every", "counts"), [(1, False), (2, False), (3, True)])
@on_a_loop
async def test_a_game_is_left_out_if_the_clock_made_half_of_the_moves(late_every, counts):
    world = World()
    ann, bo = people = await world.gather("Ann", "Bo", rules=SHORT, clock=30)
    await play(people, until=lambda: ann.board)
    late = 0
    for turn in itertools.count():
        await play([bo], until=lambda: ann.is_on_turn or ann.is_over)
        if ann.is_over:
            break
        ply = ann.board["ply"]
        if is_late := turn % late_every == 0:
            late, world.time = late + 1, world.time + 31
            await bo.join(bo.table)
        await play([] if is_late else [ann], until=lambda ply=ply: ann.board["ply"] > ply)
    seat = ann.snapshot["seats"][0]
    assert (seat["clockMoves"], seat["playedByClock"]) == (late, not counts)
    assert [(await each.games())[0]["stoodIn"] for each in people] == [not counts, False]
    assert [len(await world.storage.results(each.name)) for each in people] == [counts, 1]


@pytest.mark.parametrize(
    "rules", ["standard", "oklahoma", "eleven_card_deal=true", "oklahoma,eleven_card_deal=true"]
)
@on_a_loop
async def test_a_revealed_deal_is_told_as_it_was_dealt(rules):
    people = await World().gather("Ann", "Bo", rules=rules)
    await play(people, until=lambda: people[0].board)
    scenes = [each.board["scene"] for each in people]
    await people[0].send(type="resign")
    told = people[0].board["revealed"]
    for hand, scene in zip(told["hands"], scenes, strict=True):
        assert set(hand) == {*scene["hand"]["loose"], *itertools.chain(*scene["hand"]["melds"])}
    assert [told["upcard"]] == (scene["pile"] + scene["setAside"] or [None])
    assert told["stock"] == told["deck"][-scene["stockCount"] :]


@on_a_loop
async def test_a_stand_ins_play_is_marked_and_is_not_the_absent_persons():
    world = World()
    ann, bo = people = await world.gather("Ann", "Bo", rules=SHORT)
    await play(people, until=lambda: ann.board and ann.board["scene"]["moveCount"] >= 6)
    await ann.leave()
    await bo.send(type="stand_in", seat=0)
    await play([bo])
    await ann.join(ann.table)
    made = [n for n, each in enumerate(await origins(world, ann)) if each.by == "stand_in"]
    assert ann.snapshot["seats"][0]["standInMoves"] > 0

    review = await ann.about_table("analysis.review", deal=0)
    graded = [each["index"] for each in review["decisions"] if each["side"] == 0]
    assert review["madeForYou"] == made and graded and max(graded) < min(made)
    [listed] = await ann.about_table("analysis.rounds")
    assert review["result"] == listed["points"]

    assert [(await each.games())[0]["stoodIn"] for each in people] == [True, False]
    counted = [await each.call("progress.results") for each in people]
    assert list(map(len, counted)) == [0, 1]


@on_a_loop
async def test_resigning_in_the_first_round_is_a_loss_and_opens_the_deal_to_checking():
    world = World()
    ann, bo = people = await world.gather("Ann", "Bo")
    await play(people, until=lambda: ann.is_on_turn)
    assert await bo.about_table("tables.deals") == []
    with pytest.raises(ValueError, match="only once its round is over"):
        await bo.about_table("tables.deal", number=0)
    await ann.send(type="resign")
    games = [(await each.games())[0] for each in people]
    assert [(game["won"], game["resigned"]) for game in games] == [(False, True), (True, False)]
    assert all(game["isByResignation"] for game in games)
    deal = await bo.about_table("tables.deal", number=0)
    assert (deal["fingerprint"], len(deal["revealed"]["deck"])) == (bo.board["fingerprint"], 52)


@on_a_loop
async def test_hollywood_is_kept_as_games_won():
    [me] = await World().gather("Ann", bots=["simple"], rules="hollywood,target=30")
    await play([me])
    winners = [column["winner"] for column in me.snapshot["sheet"]["columns"]]
    [game] = await me.games()
    assert game["gamesWon"] == [winners.count(0), winners.count(1)]
    assert game["gamesWon"][not game["won"]] == 2


@pytest.mark.parametrize(
    ("format", "count"), [("cutthroat", 3), ("chouette", 3), ("partnership", 4), ("round_robin", 3)]
)
@on_a_loop
async def test_nobody_who_resigned_wins_or_is_seated_at_the_rematch(format, count):
    # The deals are the same each time, so one of these turns has the best cards resigning.
    for leaver in range(count):
        world = World()
        people = await world.gather(*"ABCD"[:count], format=format, rules=SHORT)
        gone = people.pop(leaver)
        await gone.send(type="resign")
        assert await gone.unfinished() == []
        await play(people)
        # A chouette's box is a whole side, so that game ends before any deal.
        assert (format, leaver) == ("chouette", 0) or gone.board["scene"]["watching"]
        assert people[0].snapshot["winners"] and leaver not in people[0].snapshot["winners"]
        assert (await gone.games())[0]["won"] is False
        await gone.join((await people[0].call("tables.rematch", code=gone.table))["id"])
        assert (gone.snapshot["you"], gone.snapshot["seats"][leaver]["name"]) == (None, "")


@on_a_loop
async def test_a_rematch_can_be_called_off_and_its_offer_goes_when_it_ends():
    world = World()
    ann, bo = people = await world.gather("Ann", "Bo", rules=SHORT)
    await play(people)
    old, offers = ann.table, []
    for ending in ("close", "resign"):
        asking = (each.call("tables.rematch", code=old) for each in people)
        first, second = await asyncio.gather(*asking)
        assert first == second == {"id": bo.snapshot["rematch"]}
        offers.append(first["id"])
        await ann.join(first["id"])
        await ann.send(type=ending)  # Resigning it unaccepted is no loss, as Bo had no game.
        await play([], until=lambda: bo.snapshot["rematch"] is None)
    assert len(set(offers)) == 2
    assert {game["id"] for game in await bo.games()} == {old}
    assert await bo.unfinished() == []


@on_a_loop
async def test_a_game_keeps_its_date_and_its_place_after_its_rematch():
    world = World()
    [me] = await world.gather("Ann", bots=["simple"], rules=SHORT)
    await play([me])
    [first] = await me.games()
    world.time += 3600
    await me.join((await me.call("tables.rematch", code=me.table))["id"])
    await play([me])
    await at_rest()
    dates = [(game["id"], game["playedAt"]) for game in await me.games()]
    assert dates == [(me.table, world.time), (first["id"], first["playedAt"])]


@on_a_loop
async def test_closing_is_no_way_out_of_a_game_that_has_begun():
    ann, bo = people = await World().gather("Ann", "Bo")
    await bo.send(type="close")
    assert "Only the host" in bo.errors.pop()
    await play(people, until=lambda: ann.is_on_turn)
    await ann.send(type="close")
    assert "before the deal" in ann.errors.pop() and not ann.is_over


@on_a_loop
async def test_a_partnerships_line_is_the_net_of_the_results_shown_with_it():
    [me] = await World().gather("Ann", bots=["simple"] * 5, format="partnership", rules="target=60")
    await play([me])
    sheet = me.snapshot["sheet"]
    for (_, side, points, _), parts in zip(sheet["lines"], sheet["netted"], strict=True):
        net = sum(part["points"] * (-1 if (part["winner"] or 0) % 2 else 1) for part in parts)
        assert (len(parts), net) == (3, -points if side else points)


@on_a_loop
async def test_somebody_who_resigned_can_only_watch():
    ann, bo, *_ = people = await World().gather(*"ABCD", format="partnership")
    for each in people:
        await each.send(type="allow_help", allow=True)
    await ann.send(type="resign")
    assert not ann.snapshot["canClose"]
    await ann.send(type="close")
    await play(people[1:], until=lambda: bo.is_on_turn)
    await bo.leave()
    await ann.send(type="stand_in", seat=1)
    await ann.send(type="undo", ply=ann.board["ply"])
    assert ann.errors == ["You resigned, so you can only watch this game."] * 3
    assert (ann.snapshot["helpAllowed"], bo.snapshot["helpAllowed"]) == (False, True)
    with pytest.raises(ValueError, match="no longer yours"):
        await ann.ask("aids")


@pytest.mark.parametrize("format", ["cutthroat", "chouette"])
@on_a_loop
async def test_home_counts_the_rounds_that_a_player_sat_out(format):
    people = await World().gather("Ann", "Bo", "Cy", format=format, rules="target=500")
    await play(people, until=lambda: len(people[0].snapshot["sheet"]["lines"]) == 3)
    for person in people:
        [table] = await person.unfinished()
        assert table["round"] == 4


@on_a_loop
async def test_an_idle_person_can_be_stood_in_for_and_come_back():
    world = World()
    keen, idle = await world.gather("Ann", "Bo", clock=30)
    await keen.send(**next_message(keen.snapshot))
    world.time += 29
    await keen.send(type="stand_in", seat=1)
    assert "They are here" in keen.errors.pop()
    world.time += 1
    await keen.send(type="stand_in", seat=1)
    assert idle.board and idle.snapshot["seats"][1]["stoodIn"]
    await idle.send(type="back")
    assert not idle.snapshot["seats"][1]["stoodIn"]
