"""When resigning ends a game, and who has then won."""

import json
from pathlib import Path

import pytest

from app.world import Person, World, on_a_loop, play
from ginrummy.rules.records import parse_records

PLAYED_ON = Path(__file__).parents[1] / "release" / "played-on-after-resigning.jsonl"


@pytest.mark.parametrize(
    ("format", "people", "bots", "leavers", "winners"),
    [
        ("duel", 2, 0, [1], (0,)),
        ("cutthroat", 3, 0, [0, 1], (2,)),
        ("cutthroat", 2, 1, [0, 1], (2,)),
        ("cutthroat", 1, 2, [0], ()),
        ("chouette", 3, 1, [0], (1, 2, 3)),
        ("chouette", 4, 0, [1, 3, 2], (0,)),
        ("chouette", 3, 0, [1, 0], (2,)),
        ("partnership", 4, 0, [1, 3], (0, 2)),
        ("partnership", 4, 0, [0, 1, 2], (3,)),
        ("partnership", 3, 1, [0, 2], (1, 3)),
        ("round_robin", 4, 0, [0, 3, 1], (2,)),
    ],
)
@on_a_loop
async def test_a_game_ends_with_the_last_resignation_of_the_other_sides(
    format, people, bots, leavers, winners
):
    world = World()
    seated = await world.gather(*"ABCD"[:people], bots=["simple"] * bots, format=format)
    await play(seated, until=lambda: any(each.is_on_turn for each in seated))
    for leaver in leavers:
        assert not seated[0].is_over
        assert seated[leaver].snapshot["resigningEndsIt"] == (leaver == leavers[-1])
        await seated[leaver].send(type="resign")
    for seat, person in enumerate(seated):
        assert person.is_over and person.snapshot["endedEarly"]
        assert person.snapshot["winners"] == list(winners)
        assert [game["won"] for game in await person.games()] == [seat in winners]
        assert await person.unfinished() == []


@pytest.mark.parametrize("line", range(4))
@on_a_loop
async def test_an_older_game_that_went_on_opens_whole_with_the_same_winners(line):
    saved = json.loads(PLAYED_ON.read_text(encoding="utf-8").splitlines()[line])
    me = Person(World().app, "Ann")
    await me.join((await me.call("backups.restore_game", table=saved["table"]))["id"])
    assert (me.snapshot["winners"], me.snapshot["endedEarly"]) == (saved["winners"], False)
    [record] = parse_records(await me.about_table("tables.record"))
    assert len(record.rounds) == saved["rounds"] and record.game.is_over
