"""Home's list: whose turn it is, and what has ended."""

from contextlib import contextmanager
from dataclasses import asdict
from functools import partial

import pytest
from app.test_slow_games import DAY, GRACE, HOUR, visit
from app.world import at_rest, on_a_loop, play
from sqlalchemy import event

from community.town import Town
from ginrummy import Rules
from ginrummy.app.refusals import MOST_OPEN_TABLES, ForbiddenError, NotFoundError
from ginrummy.app.storage.events import Settings
from ginrummy.app.tables.decisions import seat_person
from ginrummy.community.notifications import outbox


@pytest.fixture
def town(tmp_path):
    return Town(tmp_path / "games.sqlite3")


async def games(person, *fields):
    listed = (await person.call("inbox.list"))["games"]
    return [tuple(game[each] for each in fields or ("state", "about")) for game in listed]


async def endings(person):
    listed = (await person.call("inbox.list"))["endings"]
    return [(each["cause"], each["by"], each["won"]) for each in listed]


async def begun(host, *friends, days=None, **settings):
    """A slow game, at which each has been once."""
    opponents, slow = [None] * len(friends), {"days": days}
    opened = await host.call(
        "tables.open", opponents=opponents, name=host.name, slow=slow, **settings
    )
    for each in (host, *friends):
        await visit(each, opened["id"])
    return opened["id"]


async def seated(town, people, slow=None, **settings):
    code = await town.app.lobby.open_with(
        Settings(asdict(Rules()), "duel", 2, None, 0, **settings),
        [partial(seat_person, typed_name=each.name, wanted=None) for each in people],
        {each.visitor.guest: seat for seat, each in enumerate(people)},
        slow,
    )
    await visit(people[0], code)
    return code


async def drop_in(person, code, **message):
    await person.join(code)
    await person.send(**message)
    await person.leave()
    await at_rest()
    assert not person.errors


async def run_out(town, days):
    for seconds in (days * DAY - 5 * HOUR, 5 * HOUR + GRACE):
        await town.skip(seconds)


@contextmanager
def statements(town):
    def note(_connection, _cursor, statement, *_):
        seen.append(statement)

    seen = []
    event.listen(town.database, "before_cursor_execute", note)
    yield seen
    event.remove(town.database, "before_cursor_execute", note)


@on_a_loop
async def test_what_is_most_urgent_comes_first_and_no_slow_log_is_read(database):
    town = Town(database)
    ann, bo, cy, di, ed = map(town.person, ("Ann", "Bo", "Cy", "Di", "Ed"))
    await begun(ann, bo, days=1)
    await town.skip(2 * HOUR)
    await begun(ann, cy, days=3)
    await begun(ann, di)
    await begun(ed, ann)
    await seated(town, [bo, ann], {"days": 7}, challenger=0)
    await ann.call("tables.open", opponents=[None], slow={"days": None})
    await ann.call("tables.open", opponents=["beginner"])
    restarted = town.another_process()
    with statements(restarted) as seen:
        listed = await games(restarted.person("Ann"), "state", "others", "about", "secondsLeft")
    assert listed == [
        ("challenge", ["Bo"], ["Bo"], None),
        ("your_turn", ["Bo"], [], 22 * HOUR),
        ("your_turn", ["Cy"], [], 3 * DAY),
        ("your_turn", ["Di"], [], None),
        ("their_turn", ["Ed"], ["Ed"], None),
        ("free_seat", [], [], None),
        ("computer", ["Pip"], [], None),
    ]
    assert seen and not any("events" in each for each in seen)
    assert await games(bo) == [("their_turn", ["Ann"]), ("unanswered", ["Ann"])]


@on_a_loop
async def test_a_limit_runs_out_and_the_loss_stays_until_it_is_seen_on_any_device(database):
    town = Town(database)
    ann, bo = map(town.person, ("Ann", "Bo"))
    code = await begun(ann, bo, days=1)
    with town.community.news.listen(ann.visitor.guest) as has_news:
        for seconds in (18 * HOUR + GRACE, 6 * HOUR):
            has_news.clear()
            await town.skip(seconds)
            await at_rest()
            assert has_news.is_set()
    assert await games(ann, "state", "secondsLeft") == [("your_turn", 0)]
    assert await games(bo) == [("overdue", ["Ann"])]
    await drop_in(bo, code, type="take_win", seat=0)
    assert (await games(ann), await endings(bo)) == ([], [])
    for other in (bo, town.person("Eve")):
        await other.call("inbox.seen", code=code)

    guests, tablet = town.community.guests, town.person("Ann", "tablet")
    guests.merge(guests.offer_transfer(tablet.visitor.token), ann.visitor.token)
    [ending] = (await tablet.call("inbox.list"))["endings"]
    assert (ending["cause"], ending["by"], ending["winners"]) == ("timed_out", None, ["Bo"])
    await tablet.call("inbox.seen", code=code)
    assert await endings(town.person("Ann")) == []
    with pytest.raises(NotFoundError):
        await bo.call("inbox.seen", code="no table")


@on_a_loop
async def test_a_game_that_is_played_out_or_resigned_is_news_but_not_to_the_resigner(town):
    ann, bo = map(town.person, ("Ann", "Bo"))
    code = await begun(ann, bo, rules="target=1")
    while not (ann.is_over or bo.is_over):
        await visit(ann, code)
        await visit(bo, code)
    results = [(await endings(each))[0] for each in (ann, bo)]
    assert set(results) == {("played_out", None, True), ("played_out", None, False)}
    await town.skip(1)
    await drop_in(bo, await begun(ann, bo), type="resign")
    assert await endings(ann) == [("resigned", "Bo", True), results[0]]
    assert await endings(bo) == [results[1]]


@on_a_loop
async def test_somebody_who_is_put_out_of_a_larger_game_is_told_while_it_goes_on(town):
    people = list(map(town.person, ("Ann", "Bo", "Cy")))
    code = await begun(*people, days=1, format="cutthroat")
    [seat] = (await town.app.tables.find(people[0].visitor, code)).state.waited_for
    late = people.pop(seat)
    await run_out(town, 1)
    await drop_in(people[0], code, type="take_win", seat=seat)
    assert (await games(late), await endings(late)) == ([], [("timed_out", None, False)])
    assert [await endings(each) for each in people] == [[], []]
    assert {(await games(each))[0][0] for each in people} == {"your_turn", "their_turn"}

    await drop_in(people[0], code, type="resign")
    assert await endings(people[1]) == [("resigned", people[0].name, True)]


@pytest.mark.parametrize("slow", [None, {"days": 3}])
@on_a_loop
async def test_a_challenge_is_declined_withdrawn_or_accepted(town, slow):
    ann, bo = people = list(map(town.person, ("Ann", "Bo")))
    code = await seated(town, people, slow, challenger=0)
    for other in (ann, town.person("Eve")):
        with pytest.raises(ForbiddenError):
            await other.call("inbox.decline", code=code)
    for _ in range(2):
        await bo.call("inbox.decline", code=code)
    assert (await endings(ann), await games(ann)) == ([("declined", "Bo", None)], [])

    await town.skip(30 * DAY)
    await drop_in(ann, await seated(town, people, slow, challenger=0), type="close")
    assert (await endings(bo), await games(bo), len(await endings(ann))) == ([], [], 1)

    await town.skip(30 * DAY)
    code = await seated(town, people, slow, challenger=0, follows=code)
    assert await games(bo, "state", "slow") == [("rematch", slow)]
    await visit(bo, code)
    assert await games(ann) == [("your_turn", [])]
    with pytest.raises(ForbiddenError):
        await bo.call("inbox.decline", code=code)


@on_a_loop
async def test_more_games_than_one_may_open_push_no_turn_off_the_list(town):
    ann, bo = map(town.person, ("Ann", "Bo"))
    await begun(ann, bo)
    await town.skip(HOUR)
    for _ in range(MOST_OPEN_TABLES - 1):
        await ann.call("tables.open", opponents=["beginner"])
    await seated(town, [ann], {"days": 3}, strangers=True)
    assert (await games(ann, "state"))[:3] == [("your_turn",), ("looking",), ("computer",)]


@on_a_loop
async def test_tables_that_have_not_begun_say_why(town):
    ann, bo, cy = map(town.person, ("Ann", "Bo", "Cy"))
    code = (await ann.call("tables.open", opponents=[None], name="Ann"))["id"]
    await drop_in(bo, code, type="sit", name="Bo", learning=True)
    assert (await games(ann), await games(bo)) == ([("learner", ["Bo"])], [("learning", [])])
    await drop_in(ann, code, type="close")
    assert (await endings(ann), await endings(bo)) == ([], [("closed", "Ann", None)])
    await seated(town, [cy], {"days": 3}, strangers=True)
    assert await games(cy) == [("looking", [])]


@on_a_loop
async def test_a_live_game_costs_nothing_until_somebody_leaves_and_may_turn_slow(town):
    ann, bo = people = await town.gather("Ann", "Bo")
    await play(people, until=lambda: ann.is_on_turn)
    await at_rest()
    with town.community.news.listen(bo.visitor.guest) as has_news:
        has_news.clear()
        with statements(town) as seen:
            await play(people, until=lambda: bo.is_on_turn)
            await play(people, until=lambda: ann.is_on_turn)
            await at_rest()
        assert not has_news.is_set()
        assert {each.split()[0] for each in seen} == {"UPDATE", "INSERT"}
        assert not any("slow_turns" in each for each in seen)
        await bo.leave()
        await play([ann], until=lambda: not ann.is_on_turn)
        await at_rest()
        assert has_news.is_set()
    assert (await games(ann), await games(bo)) == ([("their_turn", ["Bo"])], [("your_turn", [])])
    await ann.send(type="stand_in", seat=1)
    await ann.until(lambda: ann.is_on_turn)
    assert await games(bo) == [("stood_in", [])]
    await ann.send(type="slow")
    assert await games(bo, "state", "slow") == [("their_turn", {"days": None})]


@on_a_loop
async def test_only_those_who_play_people_listen_and_only_a_visible_page_withdraws(
    town, monkeypatch
):
    withdrawn = []
    monkeypatch.setattr(outbox, "withdraw", lambda _, guest: withdrawn.append(guest))
    [ann] = await town.gather("Ann", bots=["beginner"])
    await ann.send(type="resign")
    alone = await ann.call("inbox.list", visible=False)
    assert (alone["expectsNews"], alone["endings"], withdrawn) == (False, [], [])
    bo = town.person("Bo")
    await drop_in(bo, await begun(ann, bo), type="resign")
    may_be_challenged = await bo.call("inbox.list", visible=True)
    assert (may_be_challenged["expectsNews"], withdrawn) == (True, [bo.visitor.guest])
    assert may_be_challenged["player"] not in bo.visitor.guest + alone["player"]
