"""A club's evening on one address, beside a bystander on another, on loopback.

The hall arrives, is paired, plays online, plays a duplicate against `master`, and has that marked.
It does so alone, with a heavy visitor among it, and with one elsewhere who has many cookies.
With `--beside`, so does the server that is installed for that Python. If it has no clubs, ordinary
calls and tables stand in. What is refused is counted, and then done from another address.
"""

import argparse
import asyncio
import gc
import json
import random
import re
import sys
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress

import psutil
from server_clients import (
    COOKIE,
    Person,
    from_a_new_address,
    is_settled,
    open_table,
    serving,
    take_turn,
)
from support.client import my_turn, next_message
from support.long_round import longest_round, upload_of
from websockets.exceptions import WebSocketException

from ginrummy.store.guests import new_token

HALL, ELSEWHERE = "127.2.0.1", "127.3.0.1"
SCENES = ("no heavy visitor", "one in the hall", "one elsewhere")
SECONDS_TO_ARRIVE, SECONDS_OF_PLAY, SECONDS_OF_MARKING = 10, 5, 4
SECONDS_A_MOVE, SECONDS_BETWEEN_LOOKS = 2, 20
MOST_SECONDS_A_STEP = 20
POSITION = "hand=7H+7D+7C+4S+5S+6S+KD+9H+3D+2C&pile=KS+9C+3S&took=8H"
ON_EVERY_PAGE = (("inbox.list", {}), ("account.fresh_starts", {}))


class Tally:
    def __init__(self):
        self.seconds, self.refused = defaultdict(list), Counter()

    @asynccontextmanager
    async def timing(self, what):
        start = time.perf_counter()
        try:
            yield
        finally:
            self.seconds[what].append(time.perf_counter() - start)

    def report(self):
        print(f"  {'':34}{'cases':>7}{'refused':>9}{'median':>8}{'99%':>8}{'slowest':>9} (ms)")
        for what, found in sorted(self.seconds.items(), key=lambda each: "bystander" in each[0]):
            ms = sorted(1e3 * each for each in found)
            median, high, most = (ms[int(share * (len(ms) - 1))] for share in (0.5, 0.99, 1))
            print(
                f"  {what:34}{len(ms):7}{self.refused[what]:9}{median:8.0f}{high:8.0f}{most:9.0f}"
            )


class Phone:
    """It speaks HTTP itself, as httpx would take longer over a hall's requests than the server."""

    def __init__(self, site, tally, address, token=""):
        self.site, self.tally, self.address, self.token = site, tally, address, token

    def headers(self, elsewhere=None):
        own = {"X-Forwarded-For": self.address, "Cookie": f"{COOKIE}={self.token}"}
        return own | (elsewhere or {})

    async def post(self, name, request, elsewhere=None):
        body = json.dumps(request)
        head = {"Host": "localhost", "Connection": "close", "Content-Length": len(body)}
        lines = "".join(f"{k}: {v}\r\n" for k, v in (head | self.headers(elsewhere)).items())
        reader, writer = await asyncio.open_connection("127.0.0.1", self.site.base_url.port)
        try:
            writer.write(f"POST {self.site.api}/{name} HTTP/1.1\r\n{lines}\r\n{body}".encode())
            head, _, reply = (await reader.read()).decode().partition("\r\n\r\n")
        finally:
            writer.close()
        if given := re.search(f"{COOKIE}=([^;]+)", head):
            self.token = given[1]
        return int(head.split()[1]), reply

    async def ask(self, what, name, /, **request):
        status, reply = await self.post(name, request)
        if status == 429:
            self.tally.refused[what] += 1
            status, reply = await self.post(name, request, from_a_new_address())
        assert status == 200, (name, reply)
        return json.loads(reply)

    async def look(self, what, calls):
        """A page asks for all that it shows at once."""
        async with self.tally.timing(what):
            return await asyncio.gather(*(self.ask(what, name, **asked) for name, asked in calls))

    async def sit_at(self, what, code):
        async with self.tally.timing(what):
            await self.ask(what, "tables.visit", code=code)
            for elsewhere in (None, from_a_new_address()):
                with suppress(WebSocketException, AssertionError):
                    person = await Person.join(self.site, code, self.headers(elsewhere))
                    await person.until(bool)
                    return person
                self.tally.refused[what] += 1
            raise AssertionError("A socket was refused twice")


class Club:
    """The organiser plays too. Each method that takes a phone is one member's step."""

    async def start(self, organiser):
        rules = {"preset": "standard", "changes": {}}
        club = await organiser.ask("", "clubs.start", name="Hall", organiser="Ann", rules=rules)
        self.organiser, self.club = organiser, {"club": club["id"]}
        self.invitation = (await self.direct("clubs.invitation"))["url"].rpartition("/")[2]
        await self.direct("tournaments.open", plan={"format": "swiss", "isOnline": True})
        self.page = ("clubs.show", self.club), ("tournaments.show", self.club | {"tournament": 1})
        self.doorstep = ("joining.look", {"invitation": self.invitation})

    async def direct(self, name, **request):
        return await self.organiser.ask("", name, **self.club, **request)

    async def join(self, phone, what, name):
        await phone.ask(what, "joining.join", invitation=self.invitation, name=name, is_new=True)

    async def pair(self, phones):
        everybody = list(range(1, len(phones) + 1))
        await self.direct("tournaments.check_in", tournament=1, members=everybody)
        await self.direct("tournaments.pair", tournament=1, round=1)

    def table_in(self, phone, page):
        return page[1]["own"]["code"]

    async def start_duplicate(self, phones):
        plan = {"deals": 6, "opponent": "master", "deadline": int(time.time()) + 7200}
        await self.direct("duplicates.start", **plan, entrants=list(range(1, len(phones) + 1)))
        self.page = self.page[0], ("duplicates.show", self.club | {"duplicate": 1})

    async def attempt(self, phone, what):
        return await phone.ask(what, "duplicates.play", **self.club, duplicate=1)

    async def close_duplicate(self):
        await self.direct("duplicates.close", duplicate=1)


class StandIn:
    """The same evening, for a server from before clubs."""

    page, doorstep = (("people.list", {}), ("tables.unfinished", {})), ("people.list", {})

    async def start(self, organiser):
        await self.join(organiser, "", "Ann")

    async def join(self, phone, what, name):
        await phone.ask(what, "progress.keep", kept={"me": {"name": name}})

    async def pair(self, phones):
        self.codes = {}
        for host, friend in zip(phones[::2], phones[1::2], strict=True):
            table = await host.ask("", "tables.open", opponents=[None])
            self.codes[host] = self.codes[friend] = table["id"]

    def table_in(self, phone, page):
        return self.codes[phone]

    async def start_duplicate(self, phones):
        pass

    async def attempt(self, phone, what):
        return await phone.ask(what, "tables.open", opponents=["master"])

    async def close_duplicate(self):
        pass


async def everyone(step, among):
    async with asyncio.timeout(MOST_SECONDS_A_STEP):
        return await asyncio.gather(*map(step, among))


async def keep_up(step, among, seconds):
    """Each takes that step over and over, until the time is up."""

    async def repeat(each):
        while True:
            await step(each)

    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await asyncio.gather(*map(repeat, among))


async def think(seconds):
    await asyncio.sleep(random.uniform(0, 2 * seconds))


async def evening(club, phones, tally):
    async def arrive(phone):
        await think(SECONDS_TO_ARRIVE / 2)
        await phone.look("scanning the poster", (club.doorstep, *ON_EVERY_PAGE))
        async with tally.timing("joining"):
            await club.join(phone, "joining", f"Member {phones.index(phone)}")
        await phone.look("the club's page", (*club.page, *ON_EVERY_PAGE))

    async def hear_news(phone, what):
        async def keep_the_rest_fresh():
            await asyncio.sleep(random.uniform(0.25, 1.5))
            await phone.look("what follows a nudge", ON_EVERY_PAGE)

        return (await asyncio.gather(phone.look(what, club.page), keep_the_rest_fresh()))[0]

    async def find_table(phone):
        code = club.table_in(phone, await hear_news(phone, "all fetch the pairings"))
        person = await phone.sit_at("opening a table", code)
        if person.snapshot["you"] is None:
            await person.send(type="sit", name="Friend")
        return person

    async def move_together(pair):
        await think(SECONDS_A_MOVE)
        tally.seconds["a move between members"].append(await take_turn(pair))

    async def begin_attempt(phone):
        await think(1)
        table = await club.attempt(phone, "opening the duplicate")
        person = await phone.sit_at("opening the duplicate", table["id"])
        await person.until(next_message)
        return person

    async def move_alone(person):
        await person.until(next_message)
        await person.send(**(message := next_message(person.snapshot)))
        await person.until(lambda now: is_settled(message, now) and next_message(now))

    async def move_at_a_human_pace(person):
        await think(SECONDS_A_MOVE)
        async with tally.timing("a move, and master's reply"):
            await move_alone(person)

    async def hurry(person):
        while not person.snapshot["sheet"]["lines"]:
            await move_alone(person)

    async def wait_for_marks(phone):
        skill = {"today": time.strftime("%Y-%m-%d"), "patient": True}
        await phone.ask("looking, during the marking", "progress.skill", **skill)
        await asyncio.Event().wait()

    async def look_now_and_then(phone):
        await think(SECONDS_BETWEEN_LOOKS / 4)
        await phone.look("looking, during the marking", club.page)

    await club.start(phones[0])
    await everyone(arrive, phones[1:])
    await club.pair(phones)
    tables = defaultdict(list)
    for person in await everyone(find_table, phones):
        tables[person.table].append(person)
    await everyone(lambda p: p.until(next_message), [p for pair in tables.values() for p in pair])
    await keep_up(move_together, tables.values(), SECONDS_OF_PLAY)

    await club.start_duplicate(phones)
    people = await everyone(begin_attempt, phones)
    await keep_up(move_at_a_human_pace, people, SECONDS_OF_PLAY)
    with suppress(TimeoutError):
        async with asyncio.timeout(SECONDS_OF_PLAY):
            await asyncio.gather(*map(hurry, people))
    await club.close_duplicate()
    steps = wait_for_marks, look_now_and_then
    await asyncio.gather(*(keep_up(step, phones, SECONDS_OF_MARKING) for step in steps))


async def stand_by(site, tally):
    pair, phone = (
        await open_table(site, "target=1000"),
        Phone(site, tally, "127.4.0.1", new_token()),
    )
    while True:
        await asyncio.sleep(0.1)
        tally.seconds["the bystander's move"].append(await take_turn(pair))
        if random.random() < 0.2 and any(my_turn(each.snapshot) for each in pair):
            await phone.look("the bystander's page", ON_EVERY_PAGE)
            await phone.look(
                "the bystander's analysis", [("analysis.analyse", {"position": POSITION})]
            )


async def be_heavy(site, address, cookies, answers):
    """Up to 300 requests a second: Home's list, analyses, and huge reviews that are abandoned."""
    phones = [Phone(site, None, address, new_token()) for _ in range(cookies)]
    habits = [("inbox.list", {})] * 11 + [("analysis.analyse", {"position": POSITION})] * 4
    habits += [("analysis.review_record", upload_of(longest_round()))]

    async def ask(number):
        await think(0.4)
        with suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(2):
                status, _ = await phones[number % cookies].post(*habits[number % len(habits)])
                answers[status] += 1

    await keep_up(ask, range(128), None)


async def measure(python, scene, members):
    async with serving(python) as (site, server):
        tally, answers, start = Tally(), Counter(), time.monotonic()
        phones = [Phone(site, tally, HALL) for _ in range(members)]
        has_clubs = (await phones[0].post("clubs.mine", {}))[0] == 200
        beside = [stand_by(site, tally)]
        if scene != SCENES[0]:
            address, cookies = (HALL, 1) if scene == SCENES[1] else (ELSEWHERE, 128)
            beside.append(be_heavy(site, address, cookies, answers))
        tasks = list(map(asyncio.create_task, beside))
        try:
            await evening(Club() if has_clubs else StandIn(), phones, tally)
        except TimeoutError:
            print(f"  It was given up, as a step took over {MOST_SECONDS_A_STEP} s.")
        for task in tasks:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
        used = sum(psutil.Process(server.process.pid).cpu_times()[:2])
        server.process.kill()
    tally.report()
    print(f"  The server used {used:.0f} s of processor time, in {time.monotonic() - start:.0f} s.")
    if answers:
        print(f"  The heavy visitor had {answers[200]:,} answers and {answers[429]:,} refusals.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", metavar="PYTHON")
    parser.add_argument("--tables", type=int, default=64, help="Two members sit at each.")
    parser.add_argument("--scene", choices=SCENES)
    given = parser.parse_args()
    # This process's own pauses would be counted as the server's.
    gc.disable()
    for scene in [given.scene] if given.scene else SCENES:
        for name, python in (("This server", sys.executable), ("The other", given.beside)):
            if python:
                print(f"{name}, with {scene}", flush=True)
                asyncio.run(asyncio.wait_for(measure(python, scene, 2 * given.tables), 120))
                gc.collect()
