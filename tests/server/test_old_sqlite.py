import sqlite3

import pytest

from ginrummy.app.refusals import StorageError
from ginrummy.store.database import open_database, sole_server


def pretend(monkeypatch, *version):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    monkeypatch.setattr(sqlite3, "sqlite_version", ".".join(map(str, version)))


@pytest.mark.parametrize("start", [open_database, lambda file: sole_server(file).__enter__()])
def test_too_old_a_sqlite_is_named_before_anything_is_written(tmp_path, monkeypatch, start):
    pretend(monkeypatch, 3, 34, 1)
    with pytest.raises(StorageError, match=r"needs SQLite 3\.35 or later.* has 3\.34\.1"):
        start(str(tmp_path / "new" / "games.db"))
    assert not any(tmp_path.iterdir())


def test_the_oldest_that_will_do_is_accepted(tmp_path, monkeypatch):
    pretend(monkeypatch, 3, 35, 0)
    open_database(str(tmp_path / "games.db"))
    assert (tmp_path / "games.db").exists()
