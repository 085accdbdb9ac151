"""The daily deal, the rating, drills, and how all of it travels."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import chain

import pytest
from support.words import english

from app.world import ENGINE, Person, World, on_a_loop, play
from ginrummy import Round, make_bot
from ginrummy.app.daily.cards_link import SameCards
from ginrummy.app.rating import estimates
from ginrummy.app.refusals import ForbiddenError, NotFoundError, RefusalError
from ginrummy.app.storage import Note
from ginrummy.app.tables import ladder
from ginrummy.bots.characters import CHARACTERS
from ginrummy.bots.registry import BOTS, LEVELS
from ginrummy.coach import Coach
from ginrummy.rules.records import parse_records

DAY, NEXT_DAY = "2026-03-02", "2026-03-03"
ONE_ROUND = "standard,single_round=true"
SCALE = ladder.Scale(flawless=1400, per_point=20, spread=200, error=0)


async def begin(world, name="Ann", day=DAY, today=DAY):
    person = Person(world.app, name)
    table = await person.call("daily.start", day=day, today=today)
    await person.join(table["id"])
    return person


def shown(person, day=DAY, today=DAY):
    return person.call("daily.show", day=day, today=today)


def skill(person, patient=False):
    return person.call("progress.skill", today=DAY, patient=patient)


async def backup_of(person):
    notes = await person.every("backups.save_notes", "notes")
    return [notes, await person.every("backups.save_games", "tables")]


async def restore(person, backup):
    notes, tables = backup
    damaged = await person.call("backups.restore_notes", notes=notes)
    for table in tables:
        await person.call("backups.restore_game", table=table)
    return damaged


def test_the_ladder_is_measured_in_order_and_holds_every_level():
    rungs = [ladder.measured()["rungs"][bot] for bot in CHARACTERS]
    assert [each["rating"] for each in rungs] == sorted(each["rating"] for each in rungs)
    assert [bot for bot in CHARACTERS if bot in LEVELS] == list(LEVELS)
    assert CHARACTERS.keys() <= BOTS.keys()
    assert (ladder.next_up(0), ladder.next_up(9999)) == ("beginner", "grandmaster")
    assert ladder.next_up(rungs[0]["rating"]) == [*CHARACTERS][1]


@on_a_loop
async def test_everybody_gets_the_days_cards_with_no_help_and_only_once():
    world = World()
    ann, bo = await begin(world), await begin(world, "Bo")
    await play([ann], until=lambda: ann.is_on_turn and ann.board["scene"]["moveCount"] > 3)
    with pytest.raises(ForbiddenError):
        await ann.ask("hint")
    await ann.send(type="undo", ply=ann.board["ply"])
    assert "no move that you can take back" in ann.errors.pop()

    # Midnight passes, the clock is then put back a week, and the deal is still that day's.
    world.time -= 7 * 86400
    assert (await begin(world, today=NEXT_DAY)).table == ann.table
    assert (await shown(ann, today=NEXT_DAY))["inPlay"] == ann.table
    await play([ann])
    first = await shown(ann, today=NEXT_DAY)
    near, far = ann.snapshot["sheet"]["scores"]
    assert (first["score"]["points"], first["streak"], first["inPlay"]) == (near - far, 1, None)
    assert [day.items() < first["score"].items() for day in first["month"]] == [True]
    assert not first["score"]["resigned"]
    assert (await shown(ann, NEXT_DAY, NEXT_DAY))["score"] is None

    text = await ann.about_table("tables.record")
    dealt = [played for game in parse_records(text) for _, played in game.rounds]
    masters = Round.deal(dealt[2].deck, dealer=dealt[2].dealer)
    while not masters.is_over:
        bot = make_bot(("master", first["opponent"])[masters.turn])
        masters = masters.apply(bot.choose(masters.view(masters.turn))).defended()
    assert abs(first["result"]["rounds"][2]["masters"]["points"]) == masters.result.points

    await play([bo], until=lambda: bo.board)
    hand = bo.board["scene"]["hand"]
    assert {*hand["loose"], *chain(*hand["melds"])} == set(first["result"]["rounds"][0]["hand"])

    world.time -= 86400
    again = await begin(world)
    await play([again], until=lambda: again.is_on_turn)
    assert await again.ask("hint")
    await play([again])
    assert await shown(ann, today=NEXT_DAY) == first
    assert (await skill(ann))["rounds"] == 3
    assert await world.storage.results("Ann") == []


@on_a_loop
async def test_resigning_spends_the_first_attempt_and_the_future_is_shut():
    world = World()
    ann = await begin(world)
    await ann.send(type="resign")
    found = await shown(ann)
    assert (found["result"]["rounds"], found["streak"]) == ([], 0)
    assert (await begin(world)).snapshot["series"]["kind"] == "daily_practice"
    for day, words in (
        ("2099-01-01", "not begun"),
        ("2026-02-30", "not a date"),
        ("0001-01-01", "no deals"),
    ):
        with pytest.raises(RefusalError, match=words):
            await begin(world, day=day)


@on_a_loop
async def test_the_masters_score_is_for_the_whole_deal_whenever_the_player_resigned():
    world = World()
    ann, bo, cy = [await begin(world, name) for name in ("Ann", "Bo", "Cy")]
    await play([ann])
    await play([bo], until=lambda: bo.snapshot["sheet"]["lines"])
    for person in (bo, cy):
        await person.send(type="resign")
    # As the first daily deals stored a resignation.
    score = {"day": DAY, "points": 0, "mastersPoints": 0, "extendsStreak": False}
    result = {"table": "2SVQVZFC", "opponent": "magpie", "rounds": [], "performance": None}
    await world.storage.keep_notes(
        "Di", [Note("daily", DAY, -1.8e9, score), Note("daily_result", DAY, -1.8e9, result)]
    )
    masters = (await shown(ann))["score"]["mastersPoints"]
    assert masters
    for person in (bo, cy, Person(world.app, "Di")):
        found, home = await shown(person), await person.call("progress.today", today=DAY)
        assert (found["score"]["mastersPoints"], found["score"]["resigned"]) == (masters, True)
        assert home["daily"]["score"] == found["score"] and found["month"][0]["resigned"]


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ("xxx", 3),
        ("xx.", 2),
        ("x.x.x", 3),
        ("xx..", 2),
        ("xx...", 0),
        ("xx..xx", 2),
        ("xLLx", 1),
        ("x" * 230, 230),
    ],
)
@on_a_loop
async def test_a_streak_forgives_one_missed_day(days, streak):
    """The last day is today. `L` is a deal that was played later."""
    world = World()
    for ago, mark in enumerate(reversed(days)):
        day = str(date.fromisoformat(DAY) - timedelta(ago))
        if mark != ".":
            score = {"day": day, "points": 0, "mastersPoints": 0, "extendsStreak": mark == "x"}
            await world.storage.keep_notes("Ann", [Note("daily", day, 0, score)])
    assert (await shown(Person(world.app, "Ann")))["streak"] == streak


@on_a_loop
async def test_a_result_travels_unchanged_by_a_new_model_and_is_not_counted_twice(monkeypatch):
    world = World()
    ann = await begin(world)
    await play([ann])
    earned, rated, backup = await shown(ann), await skill(ann), await backup_of(ann)
    assert rated["pointsLost"] and rated["drillsDue"]
    monkeypatch.setattr("ginrummy.coach.study.Study.points_lost", lambda *_: 9.0)

    # On the same host the game is restored as a copy, which is then marked again.
    for host in (World(), world):
        other = Person(host.app, "Ann elsewhere")
        for _ in range(2):
            assert await restore(other, backup) == 0
            [game] = await other.games()
            result = earned["result"] | {"table": game["id"]}
            assert await shown(other) == earned | {"result": result} and earned["canReview"]
            assert await skill(other) == rated

    # Another device had its own first attempt, later.
    elsewhere = World()
    elsewhere.time += 60
    late = await begin(elsewhere)
    await late.send(type="resign")
    await shown(late)
    await restore(ann, await backup_of(late))
    await restore(late, backup)
    assert (await shown(ann))["score"] == (await shown(late))["score"] == earned["score"]


@on_a_loop
async def test_damaged_notes_are_counted_and_left_out():
    ann = Person(World().app, "Ann")
    mark = {"share": 1, "lost": 2, "themes": {}, "rating": 1200}
    sound = {"kind": "round", "key": "1-a", "rank": 0, "value": mark}
    damage = [{"kind": "browser"}, {"key": "\0"}, {"rank": float("nan")}, {"value": {}}]
    damage += [{"value": mark | change} for change in ({"share": 0}, {"rating": 1e300})]
    assert await restore(ann, [[sound, *(sound | each for each in damage)], []]) == len(damage)
    assert await backup_of(ann) == [[sound], []]


@on_a_loop
async def test_a_friend_plays_the_same_seat_and_a_damaged_link_says_so():
    world = World()
    people = _, bo = await world.gather("Ann", "Bo", rules="oklahoma,single_round=true")
    await play(people, until=lambda: bo.board)
    dealt = bo.board["scene"]
    with pytest.raises(NotFoundError):
        await bo.about_table("daily.link_to_cards", number=0)
    await play(people, until=lambda: bo.board["scene"]["result"])
    cards = await bo.about_table("daily.link_to_cards", number=0)

    cy = Person(world.app, "Cy")
    assert (await cy.call("daily.sent_cards", cards=cards))["opponentDiffers"] == "person"
    await cy.join((await cy.call("daily.play_sent_cards", cards=f" {cards.upper()})."))["id"])
    await play([cy], until=lambda: cy.board)
    for part in ("hand", "knockLimit"):
        assert cy.board["scene"][part] == dealt[part]
    await play([cy])
    [sent], [again] = (world.app.tables.live[each.table].state.boards for each in (bo, cy))
    assert again.round.dealer == sent.round.dealer
    near, far = bo.snapshot["sheet"]["scores"]
    assert cy.snapshot["series"]["toBeat"] == near - far
    assert (await skill(cy, patient=True))["rounds"] == 0

    flipped = (
        f"{cards[:n]}{'a' if cards[n] != 'a' else 'b'}{cards[n + 1 :]}"
        for n in range(len(cards) - 1)
    )
    for damaged in (*flipped, *(cards[:n] for n in range(len(cards))), "é" * 40):
        with pytest.raises(RefusalError, match="damaged or cut short"):
            SameCards.read(damaged)
    with pytest.raises(RefusalError, match="newer"):
        SameCards.read(replace(SameCards.read(cards), opponent="robot").text())


@pytest.mark.parametrize("aid", [None, "aids", "hint", "tutor", "undo"])
@on_a_loop
async def test_only_unaided_moves_are_rated(aid):
    """The best move every time, but for one dreadful discard."""
    world, coach = World(), Coach(ENGINE)
    [ann] = await world.gather("Ann", bots=["expert"], rules=ONE_ROUND)
    has_erred = False
    while True:
        await play([ann], until=lambda: ann.is_on_turn or ann.is_over)
        if ann.is_over:
            break
        board = world.app.tables.live[ann.table].state.current[0]
        ranked = coach.study(board.round.view(0)).ranked
        action = str(ranked[0].action)
        if ann.board["scene"]["phase"] == "discard" and not has_erred:
            action, has_erred = str(ranked[-1].action), True
            if aid == "undo":
                await ann.send(type="move", ply=ann.board["ply"], action=action)
                await ann.send(type="undo", ply=ann.board["ply"])
            elif aid:
                await ann.ask(aid, action)
        await ann.send(type="move", ply=ann.board["ply"], action=action)
    assert (await skill(ann))["gamesToMark"] == 1
    lost = (await skill(ann, patient=True))["pointsLost"]
    assert lost > 2 if aid in (None, "aids") else lost == 0
    found = await skill(ann)
    assert (found["gamesToMark"], found["rounds"], found["drillsDue"]) == (0, 1, 1)


@on_a_loop
async def test_a_stand_ins_round_is_not_rated():
    world = World()
    ann, bo = people = await world.gather("Ann", "Bo", rules=ONE_ROUND)
    await play(people, until=lambda: bo.board)
    await bo.leave()
    await ann.send(type="stand_in", seat=1)
    await play([ann])
    assert (await skill(ann, patient=True))["rounds"] >= 1
    assert (await skill(bo, patient=True))["rounds"] == 0
    assert (await skill(bo))["drillsDue"] == 0


@on_a_loop
async def test_a_rating_and_weak_spots_wait_until_the_margin_is_under_100():
    world, needed = World(), estimates.ROUNDS_NEEDED
    ann, mistake = Person(world.app, "Ann"), {"theme": "pile", "pointsLost": 4, "position": {}}
    mark = {"share": 1, "lost": 8, "themes": {"outs": 8}, "rating": 1180}
    *earlier, last = (Note("round", f"{n:02d}-{n}", 0, mark) for n in range(needed))
    await world.storage.keep_notes("Ann", [Note("mistake", "1-a", 0, mistake), *earlier])
    found = await skill(ann)
    assert (found["estimate"], found["graph"], found["leaks"]) == (None, [], [])
    assert (found["roundsNeeded"] - found["rounds"], found["drillsDue"]) == (1, 1)
    await world.storage.keep_notes("Ann", [last])
    found = await skill(ann)
    assert found["estimate"]["rating"] == 1180
    spots = [(english(each["label"]), each["own"], each["due"]) for each in found["leaks"]]
    assert spots == [("Helpful cards", 8, 0), ("Pile or stock", 0, 1)]

    # For somebody whose rounds vary as much as the ladder's do.
    scale = ladder.measured()["scale"]
    usual = [mark | {"rating": 1200 + scale["spread"] * (-1) ** n} for n in range(needed)]
    margins = [each["margin"] for each in estimates.estimates(usual, scale)]
    assert margins[-1] < 100 < margins[needed // 2]


def test_the_rating_follows_recent_play_and_grows_surer():
    def marks(*losses):
        return [{"share": 1, "lost": n, "rating": estimates.rating_of(n, SCALE)} for n in losses]

    graph = list(estimates.estimates(marks(*[10, 30] * 25, *[0, 10] * 75), SCALE))
    assert abs(graph[49]["rating"] - 1000) < 5 and 1270 < graph[-1]["rating"] < 1300
    assert graph[2]["margin"] > 200 > 60 > graph[49]["margin"]
    assert next(estimates.estimates(marks(500), SCALE))["rating"] == estimates.LOWEST


@on_a_loop
async def test_a_daily_deal_played_on_two_devices_is_rated_once():
    phone, laptop = World(), World()
    laptop.time += 60
    first, second = await begin(phone), await begin(laptop)
    for person in (first, second):
        await play([person])
    earned, rated = await shown(first), await skill(first)
    assert rated["rounds"] == 3 and await shown(second)
    await restore(first, await backup_of(second))
    assert (await shown(first))["score"] == earned["score"]
    after = await skill(first)
    assert (after["rounds"], after["drillsDue"]) == (3, rated["drillsDue"])


@on_a_loop
async def test_a_note_with_a_huge_value_is_left_out():
    ann = Person(World().app, "Ann")
    themes = {f"theme {n}": 1 for n in range(100)}
    huge = {"share": 1, "lost": 2, "themes": themes, "rating": 1200}
    notes = [{"kind": "round", "key": "1-a", "rank": 0, "value": huge}]
    notes += [{"kind": "marked", "key": "ABCD2345", "rank": 0, "value": themes}]
    assert await restore(ann, [notes, []]) == 1
    assert not any(
        [await ann.app.host.storage.latest_notes("Ann", n["kind"], 9, None) for n in notes]
    )
