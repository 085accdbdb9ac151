"""The lessons, as a page asks for them."""

import pytest
from app.world import World, on_a_loop
from support.words import english


@on_a_loop
async def test_the_catalogue_lists_the_tutorial_then_two_courses_in_order():
    world = World()
    lessons = await world.call("lessons.list")
    assert [lesson["id"][:2] for lesson in lessons] == ["ba", *(f"{n:02}" for n in range(1, 17))]
    assert [lesson["course"] for lesson in lessons[1:]] == [1] * 10 + [2] * 6
    for lesson in lessons:
        assert lesson.keys() == {"id", "course", "title", "summary", "minutes", "steps", "cards"}
        assert len(lesson["cards"]) in (10, 11)
        outline = await world.call("lessons.outline", name=lesson["id"])
        assert len(outline["steps"]) == lesson["steps"]


@pytest.mark.parametrize(
    ("name", "situation"), [("basics", []), ("09-the-score", ["You 95, opponent 80"])]
)
@on_a_loop
async def test_a_step_gives_the_situation_when_it_matters(name, situation):
    answer = await World().call("lessons.play", name=name, number=0, inputs=[])
    assert list(map(english, answer["situation"])) == situation
