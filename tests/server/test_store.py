"""The database, of each kind. `tests/app/test_storage.py` covers what the application keeps."""

import asyncio
import json
import subprocess
import sys
import time

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from support.stored import opening, stored_table

from ginrummy.app.refusals import StorageError
from ginrummy.store import guests as guest_module
from ginrummy.store.database import open_database
from ginrummy.store.guests import GuestStore, new_token
from ginrummy.store.schema import metadata
from ginrummy.store.storage import SqlStorage


def prune(database, *flags):
    command = [sys.executable, "-m", "ginrummy", "prune", "--database", database, "--json", *flags]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_migrations_make_the_schema(database):
    with open_database(database).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_pruning_deletes_idle_unfinished_tables_and_guests_who_have_nothing(database, monkeypatch):
    opened, long_ago = open_database(database), time.time() - 40 * 24 * 3600
    guests, (player, passer_by, phone, laptop) = GuestStore(opened), [new_token() for _ in range(4)]
    guests.merge(guests.offer_transfer(phone), laptop)
    monkeypatch.setattr(guest_module, "TRANSFER_MINUTES", -1)
    for token in (player, passer_by):
        guests.offer_transfer(token)

    async def fill():
        storage, guest = SqlStorage(opened), guests.find(player)
        await storage.append(opening("IDLE", guest, at=long_ago))
        await storage.append(opening("DONE", guest, at=long_ago, won=True))
        await storage.append(opening("BEGUN", guest, at=long_ago, deals=[0]))
        await storage.append(opening("FRESH", guest, at=time.time()))

    asyncio.run(fill())
    assert json.loads(prune(database, "--days", "30").stdout) == {"deleted": 1, "guests_deleted": 1}
    kept = [bool(stored_table(database, name)[1]) for name in ("IDLE", "DONE", "BEGUN", "FRESH")]
    assert kept == [False, True, True, True]
    assert guests.find(laptop) == guests.find(phone) != guests.find(player)


def test_a_huge_number_of_days_is_explained(tmp_path):
    done = prune(tmp_path / "games.db", "--days", "9" * 400)
    assert (done.returncode, "36500" in done.stderr, "Traceback" in done.stderr) == (2, True, False)


def test_a_transfer_link_expires(database, monkeypatch):
    guests, phone, laptop = GuestStore(open_database(database)), new_token(), new_token()
    assert guests.merge(guests.offer_transfer(phone, "Zoë"), laptop) == "Zoë"
    assert guests.find(laptop) == guests.find(phone)
    monkeypatch.setattr(guest_module, "TRANSFER_MINUTES", -1)
    with pytest.raises(guest_module.NoSuchLinkError):
        guests.merge(guests.offer_transfer(phone), new_token())


def test_every_device_follows_a_guest_who_is_merged_into_another(database):
    guests, (first, second, third) = (
        GuestStore(open_database(database)),
        [new_token() for _ in "123"],
    )
    guests.merge(guests.offer_transfer(first), second)
    guests.merge(guests.offer_transfer(third), second)
    assert len({guests.find(token) for token in (first, second, third)}) == 1


def test_postgresql_keeps_the_options_in_its_url_and_has_keepalives(postgres):
    def settings(query):
        with open_database(postgres.new_database() + query).connect() as connection:
            asked = "SELECT current_setting('lock_timeout'), current_setting('work_mem')"
            given = connection.connection.driver_connection.info.get_parameters()
            return (*connection.exec_driver_sql(asked).one(), given["keepalives_idle"])

    assert settings("?options=-c%20work_mem%3D7MB") == ("3s", "7MB", "5")
    assert settings("?options=-c%20lock_timeout%3D9s&keepalives_idle=60") == ("9s", "4MB", "60")


def test_a_database_from_a_newer_version_is_left_alone(database):
    with open_database(database).begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer ginrummy"):
        open_database(database)


def test_unusable_addresses_are_explained(tmp_path):
    (tmp_path / "notes.txt").write_text("These are not games. " * 100)
    for address, cause in [
        (str(tmp_path / "notes.txt"), "not a database"),
        (str(tmp_path / "notes.txt" / "games.db"), "Can't make the folder"),
        ("mysql://x/y", "SQLite or PostgreSQL"),
        ("sqlite://", "in-memory"),
    ]:
        with pytest.raises(StorageError, match=cause):
            open_database(address)
    assert (tmp_path / "notes.txt").read_text().startswith("These are not games.")


def test_a_mistyped_path_is_not_created_by_those_who_only_tidy(tmp_path):
    for address in (str(tmp_path / "no" / "games.db"), f"sqlite:///{tmp_path}/games.db"):
        with pytest.raises(StorageError, match="no database at"):
            open_database(address, create=False)
    assert not any(tmp_path.iterdir())
