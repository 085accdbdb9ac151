"""Opening the database, and bringing its schema up to date."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock, Timeout
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, IntegrityError, SQLAlchemyError

from ginrummy.app.refusals import StorageError
from ginrummy.extras import missing_extra
from ginrummy.words import Saying, say

Found = TypeVar("Found")

_OLDEST_SQLITE = (3, 35)
"""The first with RETURNING and DROP COLUMN."""
_SECONDS_TO_WAIT = 3
_SECONDS_BETWEEN_LIKE_REPORTS = 10
# Without keepalives, a connection whose other end has vanished waits for hours.
_POSTGRESQL_PATIENCE = {
    "connect_timeout": str(_SECONDS_TO_WAIT),
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_last_report = ("", 0.0)


# Not for players: only whoever starts the server sees these.
def open_database(address: str | None = None, *, create: bool = True) -> Engine:
    """Open a database by URL, or a SQLite file by path, creating or upgrading it as needed."""
    url = _url_of(address)
    if file := _file_of(url):
        _prepare_file(file, create)
    database = _engine_for(url)
    config = Config()
    migrations = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    try:
        with database.begin() as connection:
            if is_shared(database):
                # Processes that start together take turns to migrate, however long it takes.
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('ginrummy'))")
            else:
                # The driver opens no transaction for DDL, so a crash could leave half a schema.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except CommandError as error:
        raise StorageError(f"{url} was written by a newer ginrummy. Please upgrade.") from error
    except SQLAlchemyError as error:
        raise StorageError(f"Can't open {url}. {_cause(error)}") from error
    return database


@contextmanager
# Not for players: only whoever starts the server sees these.
def sole_server(address: str | None) -> Iterator[None]:
    """Keep other servers off a SQLite file, where they would not hear of each other's moves."""
    file = _file_of(_url_of(address))
    if file is None:
        yield
        return
    _prepare_file(file, create=True)
    lock = FileLock(f"{file.resolve()}.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise StorageError(
            f"Another ginrummy is already serving {file}. Use that one, or stop it, or name "
            "another file with --database."
        ) from None
    except OSError as error:
        raise StorageError(f"Can't lock {file}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()


def is_shared(database: Engine) -> bool:
    """Whether several servers can use this database."""
    return database.dialect.name == "postgresql"


@contextmanager
def transaction(database: Engine) -> Iterator[Connection]:
    """Commit on leaving the block, and turn the driver's failures into ours."""
    try:
        with database.begin() as connection:
            yield connection
    except IntegrityError:
        raise
    except SQLAlchemyError as error:
        raise StorageError(report(error)) from error


async def in_transaction(database: Engine, work: Callable[[Connection], Found]) -> Found:
    """Off the event loop."""

    def run() -> Found:
        with transaction(database) as connection:
            return work(connection)

    return await asyncio.to_thread(run)


def is_deadlock(failure: Exception) -> bool:
    """Whether PostgreSQL gave a `transaction` up to let another process's through."""
    return _state_of(failure) == "40P01"


def is_lock_timeout(failure: Exception) -> bool:
    return _state_of(failure) == "55P03"


def _state_of(failure: Exception) -> object:
    return getattr(getattr(failure.__cause__, "orig", None), "sqlstate", None)


def report(error: Exception) -> Saying:
    """Log a failure, and return its cause. An outage fails every table alike, so once will do."""
    global _last_report
    cause, now = _cause(error), time.monotonic()
    if str(cause) != _last_report[0] or now - _last_report[1] > _SECONDS_BETWEEN_LIKE_REPORTS:
        _last_report = str(cause), now
        logging.getLogger(__name__).error(str(cause))
    return cause


def _cause(error: Exception) -> Saying:
    """The driver's own first line. SQLAlchemy's text adds the statement, with its cards."""
    line = str(getattr(error, "orig", error)).strip().partition("\n")[0]
    return say("refusal-database", detail=line)


def _file_of(url: URL) -> Path | None:
    is_file = url.get_backend_name() == "sqlite" and url.database != ":memory:"
    return Path(url.database) if is_file and url.database else None


def _url_of(address: str | None) -> URL:
    if address is None or "://" not in address:
        path = Path(address or user_data_path("ginrummy") / "ginrummy.sqlite3").expanduser()
        return URL.create("sqlite", database=str(path))
    try:
        return make_url(address)
    except (ArgumentError, ValueError):
        # Not for players: only whoever starts the server sees this.
        raise StorageError("The database address is not a URL or a file's path.") from None


# Not for players: only whoever starts the server sees these.
def _prepare_file(path: Path, create: bool) -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StorageError(
            f"ginrummy needs SQLite {'.'.join(map(str, _OLDEST_SQLITE))} or later, and this Python "
            f"has {sqlite3.sqlite_version}. Use a Python that has a newer one, as those that uv "
            "installs do, or name a PostgreSQL database with --database."
        )
    if not create and not path.exists():
        raise StorageError(f"There is no database at {path}.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"Can't make the folder {path.parent}: {error.strerror}.") from None


# Not for players: only whoever starts the server sees these.
def _engine_for(url: URL) -> Engine:
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgresql_engine(url)
    if url.get_backend_name() != "sqlite":
        raise StorageError("The database must be SQLite or PostgreSQL.")
    if _file_of(url) is None:
        raise StorageError("An in-memory database would lose every game. Name a file.")
    # A connection forgets its pages whenever another one writes, so the last used is reused.
    database = create_engine(url, connect_args={"timeout": _SECONDS_TO_WAIT}, pool_use_lifo=True)
    event.listen(database, "connect", _tune_sqlite)
    return database


def _postgresql_engine(url: URL) -> Engine:
    if find_spec("psycopg") is None:
        raise StorageError(missing_extra("PostgreSQL", "postgresql"))
    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRESQL_PATIENCE, **url.query})
    database = create_engine(url, pool_pre_ping=True)
    event.listen(database, "connect", _tune_postgresql)
    return database


# Not for players: this is SQL.
def _tune_postgresql(connection: Any, _: object) -> None:
    # Not a start-up option: PgBouncer refuses those, and ours would replace any in the URL.
    connection.execute(
        f"SELECT set_config('lock_timeout', '{_SECONDS_TO_WAIT}s', false)"
        " WHERE current_setting('lock_timeout') = '0'"
    )
    connection.commit()


def _tune_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {setting}")
    # Moves rewrite the same few pages, so a longer journal is hardly more to copy back.
    connection.execute("PRAGMA wal_autocheckpoint = 8000")
