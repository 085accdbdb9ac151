"""The lessons' part of the server."""

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from ginrummy.server.routes.lessons import router


@pytest.fixture(scope="module")
def client():
    app = FastAPI()
    app.include_router(router)
    return TestClient(app)


def test_the_catalogue_lists_the_tutorial_then_ten_lessons_in_order(client):
    lessons = client.get("/api/lessons").json()["lessons"]
    assert [lesson["id"][:2] for lesson in lessons] == ["ba", *(f"{n:02}" for n in range(1, 11))]
    for lesson in lessons:
        assert lesson.keys() == {"id", "title", "summary", "minutes", "steps"}
        assert len(client.get(f"/api/lessons/{lesson['id']}").json()["steps"]) == lesson["steps"]


@pytest.mark.parametrize(
    ("step", "situation"), [("basics/0", None), ("09-the-score/0", "You 95, opponent 80")]
)
def test_a_step_gives_the_situation_when_it_matters(client, step, situation):
    answer = client.post(f"/api/lessons/{step}", json={"inputs": []}).json()
    assert answer["situation"] == situation
