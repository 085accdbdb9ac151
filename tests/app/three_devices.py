"""One player's phone and laptop on a server, and a tablet on the static site, used at random.

Beside the application, it keeps its own account of all that each device showed as saved. A step
may kill a process at any call to its storage, before or after that takes effect.
"""

import asyncio
import json
import random
import re
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from support.choices import next_message

from app.world import ENGINE, Person
from ginrummy.app import App
from ginrummy.app.host import Chance, Host
from ginrummy.app.refusals import RefusalError, StorageError
from ginrummy.app.storage import events
from ginrummy.app.tables.replay import replayed
from ginrummy.app.tables.state import Table
from ginrummy.device.storage import GUEST, BrowserStorage
from ginrummy.store.database import open_database
from ginrummy.store.guests import GuestStore, new_token
from ginrummy.store.storage import SqlStorage, delete_abandoned

KILLED = "The process was killed."
STALE_TAB = "no longer kept|had changed|is over|are watching"
SETTING = {"names": ["Ann", "Bo"], "format": "duel", "preset": "standard", "changes": {}}


class SeededChance(Chance):
    def __init__(self, luck):
        self._luck = luck

    def table_id(self):
        return "".join(self._luck.choices("ABCDEFGHJK", k=8))

    def game_id(self):
        return self._luck.randbytes(10).hex()

    def first_dealer(self):
        return self._luck.randrange(2)

    def deal_seed(self, deal_number):
        return self._luck.randbytes(32).hex()


class Mortal:
    """A storage whose process dies after so many more half-calls."""

    def __init__(self, storage):
        self._storage, self.life, self.calls = storage, float("inf"), set()

    def __getattr__(self, name):
        async def call(*arguments):
            self._breathe()
            self.calls.add(task := asyncio.create_task(getattr(self._storage, name)(*arguments)))
            task.add_done_callback(self.calls.discard)
            found = await task
            self._breathe()
            return found

        return call

    def _breathe(self):
        self.life -= 1
        if self.life < 0:
            raise StorageError(KILLED)


class Game(NamedTuple):
    name: str
    acts: tuple
    """The player's own, each with its round's number and seed."""
    rounds: tuple
    """The decks of the finished ones."""
    is_over: bool

    def includes(self, other):
        has_acts = self.acts[: len(other.acts)] == other.acts
        return self.name == other.name and has_acts and self.is_over >= other.is_over

    def without_round_in_play(self):
        return self._replace(acts=tuple(act for act in self.acts if act[0] < len(self.rounds)))


class PadCopy(NamedTuple):
    entries: tuple
    rounds: tuple
    """Each is its id and its count. None once it is deleted."""


@dataclass
class Owned:
    games: set = field(default_factory=set)
    pads: set = field(default_factory=set)
    steps: set = field(default_factory=set)
    rated: int = 0

    def add(self, other):
        self.games |= other.games
        self.steps |= other.steps
        self.rated = max(self.rated, other.rated)
        both = self.pads | other.pads
        self.pads = {
            pad
            for pad in both
            if not any(pad != o and o.entries[: len(pad.entries)] == pad.entries for o in both)
        }


class Process:
    def __init__(self, world, storage, is_players_own):
        self._parts = world, storage, is_players_own
        self.tabs = []
        self.start()

    def start(self):
        world, storage, is_players_own = self._parts
        self.storage = Mortal(storage)
        chance = SeededChance(random.Random(world.luck.random()))
        self.app = App(Host(self.storage, world.now, chance, is_players_own=is_players_own), ENGINE)

    async def restart(self):
        self.storage.life = -1
        await asyncio.gather(*self.storage.calls, return_exceptions=True)
        for tab in self.tabs:
            await tab.leave()
        self.start()


class Tab:
    def __init__(self, device, process):
        self.device, self.process, self.person, self.pad = device, process, None, None
        process.tabs.append(self)

    @property
    def app(self):
        return self.process.app

    @property
    def me(self):
        return Person(self.app, self.device.guest)

    async def leave(self):
        if self.person:
            await self.person.leave()
        self.person = None


class Device:
    def __init__(self, guest, processes, token=None):
        self.guest, self.token, self.owned = guest, token, Owned()
        self.tabs = [Tab(self, process) for process in processes]


class ThreeDevices:
    def __init__(self, seed, database, shelf):
        self.luck, self.done = random.Random(seed), Counter()
        self._time, self._names = time.time() - 200 * 24 * 3600, iter(range(10**9))
        self._day = str(datetime.fromtimestamp(self._time, UTC).date())
        self._database = open_database(str(database))
        self._guests = GuestStore(self._database)
        server = Process(self, SqlStorage(self._database), False)
        workers = [Process(self, BrowserStorage(shelf), True) for _ in range(2)]
        self._processes = [server, *workers]
        self.phone, self.laptop = (
            Device(self._guests.find(token), [server, server], token)
            for token in (new_token(), new_token())
        )
        self.devices = [self.phone, self.laptop, Device(GUEST, workers)]
        self._files, self._left_out = [], set()

    def now(self):
        return self._time

    async def run(self, steps):
        kinds = {
            **{self.open_game: 3, self.play: 12, self.resign: 1, self.rate: 1, self.learn: 2},
            **{self.start_pad: 1, self.score: 6, self.score_in_two_tabs: 2, self.delete_pad: 1},
            **{self.save: 5, self.restore: 8, self.prune: 1, self.link: 50 / steps},
        }
        for _ in range(steps):
            self._time += 7
            [step] = self.luck.choices(list(kinds), list(kinds.values()))
            tab = self.luck.choice(self.luck.choice(self.devices).tabs)
            await step(tab)
            self.done[step.__name__] += 1
            await self.check(self.luck.choice(tab.device.tabs))
        for device in self.devices:
            await self.check(device.tabs[0])
        for process in self._processes:
            await process.restart()
        self._database.dispose()

    async def perilously(self, tab, work):
        """As a player would, it tries again if the process dies."""
        if self.luck.random() < 0.25:
            tab.process.storage.life = self.luck.randrange(self.luck.choice((6, 40)))
            try:
                found = await work()
            except StorageError as error:
                assert KILLED in str(error)
            else:
                if tab.process.storage.life >= 0:
                    tab.process.storage.life = float("inf")
                    return found
            self.done["kill"] += 1
            await tab.process.restart()
        return await work()

    # Games.

    async def open_game(self, tab):
        if self.luck.random() < 0.2 and not self._has_daily(tab.device):
            opened = await tab.me.call("daily.start", day=self._day, today=self._day)
        else:
            new = {"rules": "target=35", "name": f"Game {next(self._names)}"}
            opened = await tab.me.call("tables.open", opponents=["simple"], **new)
        tab.device.owned.games.add(await self._game_at(tab, opened["id"]))

    def _has_daily(self, device):
        return any(game.name == self._day for game in device.owned.games)

    async def play(self, tab):
        moves = self.luck.choice((1, 3, 8, 25))
        await self.perilously(tab, lambda: self._act(tab, moves, next_message))

    async def resign(self, tab):
        await self.perilously(tab, lambda: self._act(tab, 1, lambda _: {"type": "resign"}))

    async def _act(self, tab, moves, choose):
        if not (tab.person and self.luck.random() < 0.5):
            await tab.leave()
            if not (tables := await tab.me.unfinished()):
                return
            tab.person = tab.me
            await tab.person.join(self.luck.choice(tables)["id"])
        person = tab.person
        for _ in range(moves):
            await person.until(lambda: self._is_done(person) or next_message(person.snapshot))
            if self._is_done(person):
                break
            message, deal = choose(person.snapshot), person.board and person.board["number"]
            await person.send(**message)
            if self._is_done(person) and not person.is_over:
                break
            if message["type"] != "ready" and not person.errors:
                game = await self._game_at(tab, person.table)
                # A tab may repeat what another has done, or resign a game that it has not seen end.
                made = [(deal, action) for deal, _, action in game.acts]
                assert (deal, message["action"]) in made if "action" in message else game.is_over
                tab.device.owned.games.add(game)
        await person.until(lambda: self._is_done(person) or next_message(person.snapshot))
        if any(KILLED in error for error in person.errors):
            raise StorageError(KILLED)
        assert all(re.search(STALE_TAB, error) for error in person.errors), person.errors
        if self._is_done(person):
            await tab.leave()

    def _is_done(self, person):
        return person.errors or person.is_over or person.snapshot["supersededBy"]

    async def _game_at(self, tab, code):
        """Read past the mortal storage, so that it is the account that never dies."""
        storage = tab.process.storage._storage
        settings, log = await storage.settings(code), await storage.log(code, 0, 100_000)
        state = replayed(Table.empty(settings), log)
        acts, deal, seed = [], -1, ""
        for event in log:
            if isinstance(event, events.Sealed):
                deal, seed = deal + 1, event.seed
            elif isinstance(event, events.Moved) and event.by == "person":
                acts.append((deal, seed, *event.actions))
            elif isinstance(event, events.SeatChanged) and event.now.get("resigned"):
                acts.append((deal, seed, "resign"))
        name = settings.day or state.seats[0].name
        decks = tuple(board.round.deck for board in state.boards if board.round.is_over)
        return Game(name, tuple(acts), decks, state.is_over)

    async def _games_of(self, tab):
        """By code, all that the home page and History list."""
        listed = await tab.me.unfinished()
        listed += await tab.me.every("progress.games", "games")
        return {code: await self._game_at(tab, code) for code in {each["id"] for each in listed}}

    async def rate(self, tab):
        async def mark_all():
            while (await tab.me.call("progress.skill", today=self._day, patient=True))[
                "gamesToMark"
            ]:
                pass
            while await tab.app.marker.queue.do_next():
                pass

        await self.perilously(tab, mark_all)
        tab.device.owned.rated = (await tab.me.call("progress.skill", today=self._day))["rounds"]

    # Score pads and lessons.

    async def start_pad(self, tab):
        name = f"p{next(self._names):05}"
        entry = {"kind": "start", "id": name, "at": self._time, "setting": SETTING, "dealer": 0}
        await self.perilously(tab, lambda: self._send(tab, name, None, entry))
        tab.pad = PadCopy((name,), ())
        tab.device.owned.pads.add(tab.pad)

    async def _send(self, tab, pad_id, after, entry):
        return await tab.me.call("score_pad.write", id=pad_id, entry=entry, after=after)

    def _open_pad(self, tab):
        """The copy that the tab is on, of which it may have seen only the start."""
        pads = sorted(pad for pad in tab.device.owned.pads if pad.rounds is not None)
        own = [pad for pad in pads if tab.pad and tab.pad.entries[-1] in pad.entries]
        if len(own) != 1 or self.luck.random() < 0.2:
            tab.pad = self.luck.choice(pads) if pads else None
            return tab.pad
        return own[0]

    def _note_entry(self, tab, before, entry_id, rounds):
        tab.pad = PadCopy((*before.entries, entry_id), rounds)
        tab.device.owned.add(Owned(pads={tab.pad}))

    def _new_round(self):
        name, count = f"e{next(self._names)}", self.luck.randrange(2, 9)
        return name, count, {"players": [0, 1], "knocker": 0, "counts": [1, count]}

    async def score(self, tab):
        if not (pad := self._open_pad(tab)):
            return
        name, count, written = self._new_round()
        rounds, kind = list(pad.rounds), self.luck.choice(("write",) * 4 + _CHANGES)
        at = self.luck.randrange(len(rounds)) if rounds else None
        if kind == "write" or at is None:
            entry = {"kind": "write", "round": written}
            rounds.append((name, count))
        elif kind == "insert":
            entry = {"kind": "write", "round": written, "before": rounds[at][0]}
            rounds.insert(at, (name, count))
        elif kind == "correct":
            entry = {"kind": "correct", "round": written, "of": rounds[at][0]}
            rounds[at] = (rounds[at][0], count)
        else:
            entry = {"kind": "remove", "of": rounds.pop(at)[0]}
        sent = pad.entries[0], tab.pad.entries[-1], entry | {"id": name}
        await self.perilously(tab, lambda: self._send(tab, *sent))
        self._note_entry(tab, pad, name, tuple(rounds))

    async def score_in_two_tabs(self, tab):
        if not (pad := self._open_pad(tab)):
            return
        both = [(each, *self._new_round()) for each in tab.device.tabs]
        replies = await asyncio.gather(
            *(
                self._send(each, pad.entries[0], pad.entries[-1], _writing(name, written))
                for each, name, _, written in both
            )
        )
        in_order = sorted(zip(both, replies, strict=True), key=lambda each: len(each[1]["places"]))
        for (each, name, count, _), _ in in_order:
            self._note_entry(each, pad, name, (*pad.rounds, (name, count)))
            pad = each.pad

    async def delete_pad(self, tab):
        if not (pad := self._open_pad(tab)):
            return
        entry = {"kind": "delete", "id": f"e{next(self._names)}"}
        sent = pad.entries[0], tab.pad.entries[-1], entry
        try:
            await self.perilously(tab, lambda: self._send(tab, *sent))
        except RefusalError:
            tab.process.storage.life = float("inf")
            assert tab.pad != pad, "Only a tab that has not seen all of it is refused"
        else:
            assert tab.pad == pad
            self._note_entry(tab, pad, entry["id"], None)

    async def learn(self, tab):
        step = self.luck.randrange(60)
        kept = {"lesson:basics": {"step": step + 1, "done": [step]}}
        await self.perilously(tab, lambda: tab.me.call("progress.keep", kept=kept))
        tab.device.owned.steps.add(step)

    # What passes between devices.

    async def save(self, tab):
        me, owned = tab.me, tab.device.owned
        file = {
            "notes": await me.every("backups.save_notes", "notes"),
            "tables": await me.every("backups.save_games", "tables"),
            "pads": await me.every("score_pad.save", "pads"),
            "kept": (await me.call("progress.kept")),
        }
        games = set((await self._games_of(tab)).values())
        if tab.device.token:
            in_play = {game for game in games if not game.is_over}
            self._left_out |= {game[:2] for game in in_play}
            games = games - in_play | {game.without_round_in_play() for game in in_play}
        holds = Owned(games, set(owned.pads), set(owned.steps), owned.rated)
        self._files.append((json.dumps(file, sort_keys=True), holds))

    async def restore(self, tab):
        if not self._files:
            return
        text, holds = self.luck.choice(self._files[-self.luck.choice((1, 3, 99)) :])

        async def restore_all():
            me, file = tab.me, json.loads(text)
            for start in range(0, len(file["notes"]), 200):
                notes = file["notes"][start : start + 200]
                assert await me.call("backups.restore_notes", notes=notes) == 0
            for table in self.luck.sample(file["tables"], len(file["tables"])):
                restored = await me.call("backups.restore_game", table=table)
                self.done[f"game {restored['outcome']}"] += 1
            for pad in file["pads"]:
                restored = await me.call("score_pad.restore", pad=pad)
                self.done[f"pad {restored}"] += 1
            await me.call("progress.keep", kept=file["kept"])

        await self.perilously(tab, restore_all)
        tab.device.owned.add(holds)

    async def link(self, _):
        first, second = self.luck.sample([self.phone, self.laptop], 2)
        self._guests.merge(self._guests.offer_transfer(first.token), second.token)
        first.owned.add(second.owned)
        second.owned, second.guest = first.owned, self._guests.find(second.token)
        for tab in second.tabs:
            await tab.leave()

    async def prune(self, _):
        """Every table is idle, for all of this happened long ago."""
        for device in (self.phone, self.laptop):
            here = (await self._games_of(device.tabs[0])).values()
            doomed = [game for game in here if not (game.rounds or game.is_over)]
            names = {game.name for game in doomed}
            begun = (game for game in device.owned.games if not (game.rounds or game.is_over))
            device.owned.games -= {game for game in begun if game.name in names}
        self.done["table pruned"] += delete_abandoned(self._database, 90)
        self._guests.forget_idle()

    # Everything that was shown as saved is there exactly once.

    async def check(self, tab):
        me, owned = tab.me, tab.device.owned
        games = list((await self._games_of(tab)).values())
        for saved in owned.games:
            assert any(self._has(game, saved) for game in games), f"Lost: {saved[:2]}"
        for n, game in enumerate(games):
            others = games[:n] + games[n + 1 :]
            assert not any(other.includes(game) for other in others), f"Doubled: {game[:2]}"
        results = await me.call("progress.results")
        decided = sum(game.is_over and game.name != self._day for game in games)
        assert sum(each["won"] + each["lost"] for each in results) == decided
        rated = (await me.call("progress.skill", today=self._day))["rounds"]
        assert owned.rated <= rated <= len({deck for game in games for deck in game.rounds})

        pads = []
        for heading in await me.every("score_pad.list", "pads"):
            shown = await me.call("score_pad.show", id=heading["id"], after=heading["last"])
            rounds = tuple((each["id"], each["round"]["counts"][1]) for each in shown["places"])
            pads.append((shown["last"], rounds))
        wanted = [(pad.entries[-1], pad.rounds) for pad in owned.pads if pad.rounds is not None]
        assert sorted(pads) == sorted(wanted)
        lesson = (await me.call("progress.kept")).get("lesson:basics", {"done": []})
        assert lesson["done"] == sorted(owned.steps)

    def _has(self, game, saved):
        """A round that a backup said it left out gives way, once the game has gone on."""
        if game.includes(saved):
            return True
        for name, acts in self._left_out:
            if Game(name, acts, (), False).includes(saved):
                start = tuple(act for act in acts if act[0] < acts[-1][0]) if acts else ()
                if game.includes(saved._replace(acts=start)) and len(game.acts) > len(start):
                    return True
        return False


_CHANGES = ("insert", "correct", "remove")


def _writing(name, written):
    return {"kind": "write", "id": name, "round": written}
