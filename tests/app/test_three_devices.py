import asyncio

import pytest
from support.shelf import NodeShelf

from app.three_devices import ThreeDevices


@pytest.mark.parametrize("seed", [1, 2])
def test_all_that_was_shown_as_saved_is_there_exactly_once(seed, tmp_path):
    with NodeShelf() as shelf:
        world = ThreeDevices(seed, tmp_path / "games.sqlite3", shelf)
        asyncio.run(world.run(120))
    assert all(world.done[each] for each in ("kill", "game added", "game known", "pad added"))
