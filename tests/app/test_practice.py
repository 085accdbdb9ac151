"""The application judges each answer to a puzzle or a drill, and only a first try counts."""

from datetime import date

import pytest

from app.world import Person, World, on_a_loop
from ginrummy import GinRummyError
from ginrummy.app.storage import Note
from ginrummy.coach import puzzle_by_id

DAY = "2026-03-02"


def answers_to(puzzle_id):
    """By whether they are right."""
    puzzle = puzzle_by_id(puzzle_id)
    wrong = next(each for each in puzzle.round().legal_actions if each != puzzle.answer)
    return {True: str(puzzle.answer), False: str(wrong)}


async def with_a_mistake():
    world, position = World(), vars(puzzle_by_id("73b18844").position)
    mistake = {"theme": "pile", "pointsLost": 4, "position": position}
    await world.storage.keep_notes("Ann", [Note("mistake", "1-a", 0, mistake)])
    return Person(world.app, "Ann"), answers_to("73b18844")


@on_a_loop
async def test_a_drill_comes_back_at_growing_intervals_and_sooner_if_missed():
    (ann, answers), today, gaps = await with_a_mistake(), DAY, []
    for is_right in (True, False, True, True, True, True):
        assert (await ann.call("practice.drills", today=today))["due"] == 1
        for attempt in (is_right, not is_right):
            action = answers[attempt]
            verdict = await ann.call("practice.answer_drill", key="1-a", today=today, action=action)
            assert (verdict["correct"], verdict["action"]) == (attempt, answers[True])
        found = await ann.call("practice.drills", today=today)
        assert found["due"] == 0
        gaps.append((date.fromisoformat(found["nextDay"]) - date.fromisoformat(today)).days)
        today = found["nextDay"]
    assert gaps == [3, 1, 3, 7, 21, 60]
    await ann.call("practice.answer_drill", key="1-a", today=today, action=answers[True])
    found = await ann.call("practice.drills", today=today)
    assert found == {"drills": [], "due": 0, "nextDay": None}


@on_a_loop
async def test_only_a_first_try_moves_the_puzzle_rating():
    ann = Person((world := World()).app, "Ann")
    start = await ann.call("practice.puzzle_ratings")
    easiest, *_, hardest = sorted(start["puzzles"], key=start["puzzles"].get)
    found = [start["rating"]]
    for puzzle, is_right in ((hardest, True), (hardest, False), (easiest, False), (easiest, True)):
        action = answers_to(puzzle)[is_right]
        verdict = await ann.call("practice.answer_puzzle", id=puzzle, action=action)
        assert verdict["correct"] == is_right
        found.append((await ann.call("practice.puzzle_ratings"))["rating"])
        world.time += 1 if puzzle == hardest else -60
    assert found[0] < found[1] == found[2] > found[3] == found[4]
    assert (await ann.call("practice.puzzle_ratings"))["triesLeft"] == start["triesLeft"] - 2 == 48


@on_a_loop
async def test_a_puzzle_that_was_solved_before_there_were_ratings_is_not_rated():
    ann = Person(World().app, "Ann")
    await ann.call("progress.keep", kept={"puzzles": {"73b18844": True}})
    assert (await ann.call("practice.answer_puzzle", id="73b18844", action="discard QH"))["correct"]
    assert (await ann.call("practice.puzzle_ratings"))["tried"] == []


@on_a_loop
async def test_a_page_cannot_say_that_it_was_right_and_an_illegal_move_is_no_try():
    ann, answers = await with_a_mistake()
    drill = {"key": "1-a", "today": DAY}
    for name, which in (("answer_puzzle", {"id": "73b18844"}), ("answer_drill", drill)):
        with pytest.raises(GinRummyError, match="isRight is not known"):
            await ann.call(f"practice.{name}", **which, action=answers[False], isRight=True)
        with pytest.raises(GinRummyError, match="drawn already"):
            await ann.call(f"practice.{name}", **which, action="draw")
    with pytest.raises(GinRummyError, match="no such puzzle"):
        await Person(ann.app, "Bo").call("practice.answer_drill", **drill, action=answers[True])
    assert (await ann.call("practice.puzzle_ratings"))["tried"] == []
    assert (await ann.call("practice.drills", today=DAY))["due"] == 1
