"""English in an older log is read for what it meant."""

from support.words import english

from app.world import World, on_a_loop
from ginrummy.app.storage import Entry, events


@on_a_loop
async def test_an_older_logs_phrases_and_levels_are_shown_as_they_are_now():
    world = World()
    [ann] = await world.gather("Ann", bots=[None, None], format="cutthroat")
    offered = (await ann.call("tables.offer"))["phrases"]
    stored = [
        "Hello!",
        "Good luck!",
        "Well played!",
        "Oops!",
        "One moment…",
        "Thanks for the game!",
    ]
    for words, saying in zip(stored, offered, strict=True):
        older = [
            events.SeatChanged(0, 1, {"name": "Club 2", "bot": "club"}),
            events.Said(0, 0, words),
        ]
        await world.storage.append(Entry(ann.table, len(await world.log(ann)), 0, older))
        await ann.join(ann.table)
        assert ann.snapshot["phrase"][2] == saying and english(saying) == words
    assert ann.snapshot["seats"][1]["name"] == "Penny 2"
