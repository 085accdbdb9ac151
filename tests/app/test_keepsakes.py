"""Lessons, puzzles and settings come to the same, in whatever order devices bring them."""

from functools import reduce
from itertools import permutations

import pytest

from app.world import Person, World, on_a_loop
from ginrummy.app.progress.keepsakes import merged
from ginrummy.app.refusals import RefusalError, TooLargeError


def in_every_order(key, *values):
    found = [reduce(lambda a, b: merged(key, a, b), each * 2, {}) for each in permutations(values)]
    assert all(each == found[0] for each in found)
    return found[0]


def test_a_lesson_goes_on_from_where_most_was_done():
    far = {"step": 6, "inputs": ["next"]}
    busy = {"step": 1, "inputs": [], "done": [0, 7], "rank": [2, 40]}
    lesson = in_every_order("lesson:basics", far, busy, {"step": "damaged"})
    assert (lesson["step"], lesson["inputs"]) == (6, ["next"])
    assert (lesson["done"], lesson["finished"]) == ([0, 1, 2, 3, 4, 5, 7], False)


def test_a_finished_lesson_can_be_begun_again_and_stays_finished():
    ended = {"step": 2, "done": [0, 1], "finished": True, "rank": [2, 9]}
    again = {"step": 0, "done": [0, 1], "rank": [2, 10]}
    lesson = in_every_order("lesson:basics", ended, again)
    assert (lesson["step"], lesson["finished"]) == (0, True)


def test_each_setting_takes_its_latest_change_and_puzzles_add_up():
    phone = {"pace": "quick", "sounds": True, "changedAt": {"pace": 9, "sounds": 2}}
    laptop = {"pace": "relaxed", "sounds": False, "changedAt": {"pace": 5, "sounds": 7}}
    both = in_every_order("settings", phone, laptop, {"pace": "steady", "tutor": True})
    assert (both["pace"], both["sounds"], both["tutor"]) == ("quick", False, True)
    assert in_every_order("puzzles", {"a1": True}, {"b2": True}) == {"a1": True, "b2": True}


@on_a_loop
async def test_what_a_browser_may_keep_is_bounded():
    ann = Person(World().app, "Ann")
    await ann.call("progress.keep", kept={"settings": {"pace": "steady"}})
    for too_much in ({"me": {"name": "x" * 40_000}}, {f"lesson:{n}": {} for n in range(50)}):
        with pytest.raises(TooLargeError):
            await ann.call("progress.keep", kept=too_much)
    with pytest.raises(RefusalError, match="odd name"):
        await ann.call("progress.keep", kept={"me": {"name": "\ud800"}})
    assert await ann.call("progress.kept") == {"settings": {"pace": "steady"}}
