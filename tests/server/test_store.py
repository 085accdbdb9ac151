"""The store, on each kind of database."""

import time

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from ginrummy.store import guests as guest_module
from ginrummy.store.database import DatabaseError, open_database
from ginrummy.store.guests import GuestStore
from ginrummy.store.schema import metadata
from ginrummy.store.tables import Entry, PlyTakenError, TableStore


def opened(store, name, finished=False):
    store.append([Entry(name, 0, [{"n": 0}], finished, {}, {"ann": 0}, {"version": 1})])


def test_the_migrations_make_the_schema(database):
    with open_database(database).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_ply_is_written_once_and_a_failed_entry_leaves_nothing(database):
    store = TableStore(open_database(database))
    opened(store, "A")
    store.append([Entry("A", 1, [{"n": "Zoë ♥"}], False, {})])
    with pytest.raises(PlyTakenError):
        store.append([Entry("A", 1, [{"n": 8}, {"n": 9}], True, {}, {"bo": 1})])
    again = TableStore(open_database(database))
    assert again.log("A") == [{"n": 0}, {"n": "Zoë ♥"}]
    assert again.members("A") == {"ann": 0}


def test_pruning_deletes_only_idle_unfinished_tables(database, monkeypatch):
    store, now = TableStore(open_database(database)), time.time()
    with monkeypatch.context() as past:
        past.setattr(time, "time", lambda: now - 40 * 24 * 3600)
        opened(store, "IDLE")
        opened(store, "DONE", finished=True)
    opened(store, "FRESH")
    assert store.delete_abandoned(days=30) == 1
    assert [bool(store.log(name)) for name in ("IDLE", "DONE", "FRESH")] == [False, True, True]


def test_a_transfer_link_expires(database, monkeypatch):
    guests = GuestStore(open_database(database))
    guest, _ = guests.create()
    assert guests.find(guests.accept_transfer(guests.offer_transfer(guest), None)) == guest
    monkeypatch.setattr(guest_module, "TRANSFER_MINUTES", -1)
    assert guests.accept_transfer(guests.offer_transfer(guest), None) is None


def test_a_database_from_a_newer_version_is_left_alone(database):
    with open_database(database).begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(DatabaseError, match="newer ginrummy"):
        open_database(database)


def test_unusable_addresses_are_explained(tmp_path):
    (tmp_path / "notes.txt").write_text("These are not games. " * 100)
    for address, cause in [
        (str(tmp_path / "notes.txt"), "not a database"),
        (str(tmp_path / "notes.txt" / "games.db"), "Can't make the folder"),
        ("mysql://x/y", "SQLite or PostgreSQL"),
        ("sqlite://", "in-memory"),
    ]:
        with pytest.raises(DatabaseError, match=cause):
            open_database(address)
    assert (tmp_path / "notes.txt").read_text().startswith("These are not games.")


def test_a_mistyped_path_is_not_created_by_those_who_only_tidy(tmp_path):
    for address in (str(tmp_path / "no" / "games.db"), f"sqlite:///{tmp_path}/games.db"):
        with pytest.raises(DatabaseError, match="no database at"):
            open_database(address, create=False)
    assert not any(tmp_path.iterdir())
