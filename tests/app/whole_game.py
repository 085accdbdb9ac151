"""A game against `master`, by the hints, and its review. It prints what it had to load."""

import asyncio
import json
import sys

from app.world import World, play


async def main():
    world = World()
    [me] = await world.gather("Ann", bots=["master"], rules="target=40")
    while await play([me], until=lambda: me.is_on_turn or me.is_over) or not me.is_over:
        await me.send(type="move", ply=me.board["ply"], action=(await me.ask("hint"))["action"])
    rounds = await me.about_table("analysis.rounds")
    reviews = [await me.about_table("analysis.review", deal=each["number"]) for each in rounds]
    grades = []
    for review in reviews:
        for move in (each for each in review["decisions"] if each["side"] == 0):
            if position := review["frames"][move["index"]]["position"]:
                judged = await me.call("analysis.judge", position=position, action=move["action"])
                grades.append(judged["grade"])
    daily = (await me.call("practice.puzzles", today="2026-03-02"))["daily"]
    legal = (await me.call("practice.puzzle", id=daily))["scene"]["legal"]
    found = {
        "grades": grades,
        "games": await me.games(),
        "verdict": await me.call("practice.answer_puzzle", id=daily, action=legal[0]),
        "lesson": (await me.call("lessons.play", name="basics", number=0, inputs=[]))["words"],
        "record": await me.about_table("tables.record"),
        "modules": sorted({name.partition(".")[0] for name in sys.modules}),
    }
    await me.leave()
    print(json.dumps(found))


asyncio.run(main())
