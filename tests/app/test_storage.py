"""Every kind of storage keeps the same promises."""

from dataclasses import replace

import pytest
from support.stored import opening

from app.world import on_a_loop
from ginrummy.app import events
from ginrummy.app.memory import MemoryStorage
from ginrummy.app.storage import Entry, Note, PlyTakenError
from ginrummy.store.database import open_database
from ginrummy.store.storage import SqlStorage


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
def storage(request, tmp_path):
    if request.param == "postgresql":
        return SqlStorage(open_database(request.getfixturevalue("postgres").new_database()))
    is_memory = request.param == "memory"
    return MemoryStorage() if is_memory else SqlStorage(open_database(str(tmp_path / "games.db")))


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
async def test_lists_follow_the_latest_summary_and_keep_each_seats_findings_apart(storage):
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
    for seat, lost in ((0, 9), (0, 4), (1, 6)):
        await storage.keep_findings("B", 0, seat, {"pointsLost": lost})
    assert await storage.findings([last]) == {("B", 0): {"pointsLost": 4}}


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
