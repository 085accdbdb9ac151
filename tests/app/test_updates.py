"""A page that follows a table's updates has just what it would get by connecting afresh."""

import asyncio
import json
import random
from collections import Counter

from support.choices import next_message

from app.world import Person, World, on_a_loop, play
from ginrummy.app.dispatcher import as_json
from ginrummy.app.tables.snapshots import Viewer

ELEVEN = "eleven_card_deal=true,fiftieth_card=true"
TABLES = [
    ("duel", 1, 1, "oklahoma,target=60", None),
    ("duel", 1, 1, f"open_pile=false,{ELEVEN}", 30),
    ("duel", 2, 0, "hollywood,target=40", 30),
    ("duel", 2, 0, f"oklahoma,{ELEVEN}", None),
    ("cutthroat", 3, 0, "open_pile=false", 30),
    ("chouette", 3, 1, ELEVEN, None),
    ("partnership", 3, 1, "standard", 30),
    ("round_robin", 3, 1, "single_round=true", 30),
]
STEPS = 200


class Page(Person):
    """It counts its clock down by itself, from the last figure that it was sent."""

    def __init__(self, world, name):
        super().__init__(world.app, name)
        self._world, self._told_at, self.is_connected = world, 0, False

    def hear(self, text):
        if (update := json.loads(text))["type"] == "move" or "board" in update:
            self._told_at = self._world.time
        super().hear(text)

    async def join(self, table_id):
        await super().join(table_id)
        self.is_connected = True

    async def leave(self):
        await super().leave()
        self.is_connected = False

    def shown(self):
        if not self.board or (left := self.board["secondsLeft"]) is None:
            return self.snapshot
        left -= self._world.time - self._told_at
        return self.snapshot | {"board": self.board | {"secondsLeft": left}}

    def whole(self):
        """What a new connection is sent, without the stir of making one."""
        table, sent = self.app.tables.live[self.table], []
        [own] = (each for each in table.viewers if each.visitor == self.visitor)
        table.show(Viewer(self.visitor, own.seat, sent.append, own.watched))
        return json.loads(as_json(*sent))


async def take_a_step(world, page, luck, is_late):
    if not page.is_connected:
        await page.join(page.table)
        return
    seats, board = range(len(page.snapshot["seats"])), page.board
    chances = {"play": 60, "any move": 8, "wait": 4, "undo": 3, "hint": 2, "watch": 2, "leave": 2}
    chances |= {"stand_in": 4, "back": 2, "allow_help": 2, "say": 1, "resign": 2 * is_late}
    match luck.choices(list(chances), list(chances.values()))[0]:
        case "play" if message := next_message(page.snapshot):
            await page.send(**message)
        case "any move" if page.is_on_turn:
            action = luck.choice(board["scene"]["legal"])
            await page.send(type="move", ply=board["ply"], action=action)
        case "wait":
            world.time += luck.choice((7, 40))
            await world.app.tables.deadlines.do_next()
        case "undo" if board and board["canUndo"]:
            await page.send(type="undo", ply=board["ply"])
        case "hint" if page.is_on_turn and page.snapshot["helpAllowed"] and not page.is_over:
            await page.ask("hint")
        case "watch" | "stand_in" as kind:
            await page.send(type=kind, seat=luck.choice(seats))
        case "leave":
            await page.leave()
        case "allow_help":
            await page.send(type="allow_help", allow=luck.random() < 0.8)
        case "say":
            await page.send(type="say", phrase=0)
        case "back" | "resign" as kind:
            await page.send(type=kind)


async def follow(seed, format, people, bots, rules, clock):
    """Returns what happened at the table."""
    world, luck, names = World(), random.Random(seed), "ABC"[:people]
    settings = {"bots": ["simple"] * bots, "format": format, "rules": rules, "clock": clock}
    pages = [Page(world, name) for name in (*names, "Watcher")]
    seated = await world.gather(*names, **settings)
    for page in pages:
        await page.join(seated[0].table)
    for person in seated:
        await person.leave()
    for step in range(STEPS * people):
        await take_a_step(world, luck.choice(pages), luck, step > 0.8 * STEPS * people)
        await asyncio.sleep(0)
        for page in pages:
            assert not page.is_connected or page.shown() == page.whole(), (step, page.name)

    for page in (page for page in pages if page.is_connected):
        await page.send(type="watch", seat=None)
        tab = Person(world.app, page.name)
        await tab.join(page.table)
        assert tab.snapshot == page.shown()
    happened = Counter(json.loads(text)["type"] + " update" for p in pages for text, _ in p.heard)
    for event in await world.log(pages[0]):
        happened[getattr(event, "by", event.kind)] += 1
        happened["resign"] += "resigned" in getattr(event, "now", ())
    return +happened


@on_a_loop
async def test_updates_add_up_to_the_whole_snapshot_at_every_step():
    happened = Counter()
    for seed, table in enumerate(TABLES):
        here = await follow(seed, *table)
        assert here["move update"] > 50 and here["deal"] > 1, table
        happened += here
    assert happened.keys() >= {"person", "bot", "stand_in", "clock", "undo", "help", "resign"}


@on_a_loop
async def test_an_ordinary_moves_update_is_small_however_long_the_round():
    world = World()
    people = await world.gather("Ann", "Bo", rules="straight")
    await play(people, until=lambda: people[0].board)
    start, takes = len(people[0].heard), 0
    for number in range(400):
        [mover] = (each for each in people if each.is_on_turn)
        legal = mover.board["scene"]["legal"]
        if mover.board["scene"]["phase"] == "discard":
            action = legal[number % 7]
        else:
            takes = (takes + 1) % 20
            action = "take" if takes else "draw"
        await mover.send(type="move", ply=mover.board["ply"], action=action)
    texts = [text for text, _ in people[0].heard[start:]]
    assert [json.loads(text)["type"] for text in texts] == ["move"] * 400
    early, late = (sum(map(len, some)) / len(some) for some in (texts[:40], texts[-40:]))
    # Only the pile has grown, by a few cards.
    assert late < early + 80 and max(map(len, texts)) < 1000
    await people[0].join(people[0].table)
    assert len(people[0].heard[-1][0]) > 10 * late
