"""Every kind of storage keeps the same promises."""

import asyncio
from dataclasses import replace

import pytest
from support.shelf import NodeShelf
from support.stored import opening

from app.world import on_a_loop
from ginrummy.app.refusals import StorageError
from ginrummy.app.storage import Chore, Entry, Note, PlyTakenError, events
from ginrummy.app.storage.memory import MemoryStorage
from ginrummy.device.storage import BrowserStorage
from ginrummy.store.database import open_database
from ginrummy.store.storage import SqlStorage


def storage_of(request, tmp_path):
    if request.param == "postgresql":
        return SqlStorage(open_database(request.getfixturevalue("postgres").new_database()))
    is_memory = request.param == "memory"
    return MemoryStorage() if is_memory else SqlStorage(open_database(str(tmp_path / "games.db")))


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
def storage(request, tmp_path):
    return storage_of(request, tmp_path)


@on_a_loop
async def test_a_ply_is_written_once_and_a_failed_entry_leaves_nothing(storage):
    first, move = opening("A", "ann"), events.Moved(2.5, 0, ["take"], "clock")
    await storage.append(first)
    await storage.append(Entry("A", 1, 2.5, [move], None))
    with pytest.raises(PlyTakenError):
        await storage.append(Entry("A", 1, 3, [move, move], None, {"bo": 1}))
    assert await storage.log("A", 0, 10) == [*first.events, move]
    assert (await storage.log("A", 1, 10), await storage.log("A", 0, 1)) == ([move], first.events)
    assert (await storage.members("A"), await storage.settings("A")) == ({"ann": 0}, first.settings)
    assert await storage.settings("B") is None


@on_a_loop
async def test_results_by_opponent(storage):
    for number, facts in enumerate(
        [
            {"won": True},
            {"won": True},
            {"won": False, "resigned": True, "deals": []},
            {"won": True, "bots": ["master"]},
            {"won": False, "bots": [None]},
            {"won": True, "bots": ["club", "club"]},
            {"won": True, "practice": True},
            {"won": True, "stand_in_moves": 3},
            {},
        ]
    ):
        await storage.append(opening(f"T{number}", "ann", **facts))
    await storage.append(opening("OTHER", "bo", won=True))
    found = {each["level"]: (each["won"], each["lost"]) for each in await storage.results("ann")}
    assert found == {"club": (2, 1), "master": (1, 0), None: (1, 1)}


@on_a_loop
async def test_lists_follow_the_latest_summary(storage):
    for name, at in (("A", 1.25), ("B", 2.1), ("C", 2.1)):
        await storage.append(opening(name, "ann", at))
    assert [each.id for each in await storage.open_tables("ann", 2)] == ["C", "B"]
    assert await storage.past_tables("ann", 9, None) == []
    for name in "BC":
        ended = opening(name, "ann", 7.3, won=True)
        await storage.append(replace(ended, ply=1, seated={}, settings=None))
    assert [each.id for each in await storage.open_tables("ann", 9)] == ["A"]
    [last] = await storage.past_tables("ann", 9, (7.3, "C"))
    assert (last.id, last.level, last.result) == ("B", "club", ended.summary.results[0])


@on_a_loop
async def test_the_note_of_higher_rank_stands_and_keys_sort_as_in_python(storage):
    keys = ["1-b", "10", "1a", "B", "a"]
    await storage.keep_notes("ann", [Note("round", key, 1, {"n": 1}) for key in keys])
    await storage.keep_notes("bo", [Note("round", "z", 9, {})])
    later = [Note("round", key, rank, {"n": 2}) for key, rank in (("a", 2), ("B", 1), ("10", 0))]
    await storage.keep_notes("ann", [*later, Note("drill", "a", 0, {})])
    found = await storage.notes("ann", "round", ["a", "B", "10", "z"])
    assert {note.key: note.value["n"] for note in found} == {"a": 2, "B": 1, "10": 1}
    assert [note.key for note in await storage.latest_notes("ann", "round", 9, None)] == keys[::-1]
    assert [note.key for note in await storage.latest_notes("ann", "round", 2, "B")] == ["1a", "10"]


@on_a_loop
async def test_a_note_says_whether_it_was_the_one_kept(storage):
    kept = [await storage.keep_notes("ann", [Note("pad", "a", rank, rank)]) for rank in (0, 0, 1)]
    assert kept == [True, False, True]


@on_a_loop
async def test_tables_are_filed_by_game_until_their_seat_is_given_up(storage):
    for name in "ABC":
        await storage.append(opening(name, "ann"))
    with pytest.raises(PlyTakenError):
        await storage.append(opening("A", "bo"))
    await storage.file_tables("ann", {"A": "one", "B": "one"})
    assert [each.id for each in await storage.unfiled_tables("ann", 9)] == ["C"]
    await storage.append(Entry("B", 1, 2, [events.Superseded(2, "A")], None, vacated=[0]))
    assert [(t.id, t.game) for t in await storage.copies("ann", ["one", "two"])] == [("A", "one")]
    assert {each.id for each in await storage.open_tables("ann", 9)} == {"A", "C"}


@pytest.fixture(params=["memory", "sqlite", "postgresql", "shelf"])
def any_storage(request, tmp_path):
    if request.param == "shelf":
        with NodeShelf() as shelf:
            yield BrowserStorage(shelf)
    else:
        yield storage_of(request, tmp_path)


@on_a_loop
async def test_what_comes_after_the_end_leaves_a_tables_date(any_storage):
    await any_storage.append(opening("A", "ann"))
    for ply, is_late in ((1, False), (2, True)):
        offer = events.RematchChanged(100 * ply, "B")
        await any_storage.append(Entry("A", ply, offer.at, [offer], is_after_the_end=is_late))
    assert [each.updated_at for each in await any_storage.open_tables("ann", 9)] == [100]


def asking(table, ply, **chores):
    return Entry(table, ply, 2, [events.ClockRestarted(2)], chores=chores)


@on_a_loop
async def test_a_chore_is_lent_to_one_doer_at_a_time_until_it_is_done(any_storage):
    storage, claim = any_storage, any_storage.claim_chore
    for table, due in (("A", 20), ("B", 10)):
        await storage.append(opening(table, "ann"))
        await storage.append(asking(table, 1, move=due))
    assert (await claim("move", 9, 99), await claim("mark", 50, 99)) == (None, None)

    # The longest due goes first, and to only one of those who ask at once.
    first = Chore("move", "B", 1)
    assert await claim("move", 20, 80) == first
    claims = await asyncio.gather(*(claim("move", 20, 90) for _ in range(4)))
    assert [each for each in claims if each] == [Chore("move", "A", 1)]

    # Its doer dies.
    assert (await claim("move", 79, 200), await claim("move", 80, 200)) == (None, first)
    await storage.finish_chore(first)

    # It is asked for again while it is being done.
    await storage.append(asking("A", 2, move=300, mark=5))
    await storage.finish_chore(Chore("move", "A", 1))
    assert await claim("move", 299, 400) is None
    assert await claim("move", 300, 400) == Chore("move", "A", 2)

    # An entry that is refused asks for nothing, and one chore is called off without the other.
    await storage.append(asking("A", 3, move=None))
    with pytest.raises(PlyTakenError):
        await storage.append(asking("A", 3, move=1))
    assert await claim("move", 999, 999) is None
    assert await claim("mark", 999, 999) == Chore("mark", "A", 2)


@pytest.mark.parametrize(
    ("code", "words"),
    [("full", "no room left"), ("closed", "would not open"), ("AbortError", "reports: AbortError")],
)
def test_a_browsers_failure_is_said_from_the_catalogue(code, words):
    class FailingShelf:
        async def call(self, name, arguments):
            return f'{{"error": "{code}"}}'

    with pytest.raises(StorageError, match=words):
        asyncio.run(BrowserStorage(FailingShelf()).settings("A"))
