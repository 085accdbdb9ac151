import asyncio

from support.shelf import NodeShelf

from app.three_devices import ThreeDevices


def test_all_that_was_shown_as_saved_is_there_exactly_once(tmp_path):
    with NodeShelf() as shelf:
        world = ThreeDevices(1, tmp_path / "games.sqlite3", shelf)
        asyncio.run(world.run(120))
    assert all(world.done[each] for each in ("kill", "game added", "game known", "pad added"))
