"""Opening the database, and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from ginrummy.errors import GinRummyError
from ginrummy.extras import missing_extra

_SECONDS_TO_WAIT = 3


class DatabaseError(GinRummyError):
    """The database cannot be opened, read or written."""


def open_database(address: str | None = None, *, create: bool = True) -> Engine:
    """Open a database by URL, or a SQLite file by path, creating or upgrading it as needed."""
    url = _url_of(address)
    if file := url.get_backend_name() == "sqlite" and url.database:
        _prepare_file(Path(file), create)
    engine = _engine_for(url)
    config = Config()
    migrations = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    try:
        with transaction(engine) as connection:
            if engine.dialect.name == "sqlite":
                # The driver opens no transaction for DDL, so a crash could leave half a schema.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                # Processes that start together take turns to migrate.
                connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('ginrummy'))")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except CommandError as error:
        raise DatabaseError(f"{url} was written by a newer ginrummy. Please upgrade.") from error
    except DatabaseError as error:
        raise DatabaseError(f"Can't open {url}. {error}") from error
    return engine


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    """Commit on leaving the block, and turn the driver's failures into ours."""
    try:
        with engine.begin() as connection:
            yield connection
    except IntegrityError:
        raise
    except DBAPIError as error:
        cause = str(error.orig).strip().partition("\n")[0]
        raise DatabaseError(f"The database reports: {cause}.") from error


def _url_of(address: str | None) -> URL:
    if address is None or "://" not in address:
        path = Path(address or user_data_path("ginrummy") / "ginrummy.sqlite3").expanduser()
        return URL.create("sqlite", database=str(path))
    try:
        return make_url(address)
    except (ArgumentError, ValueError):
        raise DatabaseError("The database address is not a URL or a file's path.") from None


def _prepare_file(path: Path, create: bool) -> None:
    if not create and not path.exists():
        raise DatabaseError(f"There is no database at {path}.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DatabaseError(f"Can't make the folder {path.parent}: {error.strerror}.") from None


def _engine_for(url: URL) -> Engine:
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgresql_engine(url)
    if url.get_backend_name() != "sqlite":
        raise DatabaseError("The database must be SQLite or PostgreSQL.")
    if url.database in (None, "", ":memory:"):
        raise DatabaseError("An in-memory database would lose every game. Name a file.")
    engine = create_engine(url, connect_args={"timeout": _SECONDS_TO_WAIT})
    event.listen(engine, "connect", _tune_sqlite)
    return engine


def _postgresql_engine(url: URL) -> Engine:
    if find_spec("psycopg") is None:
        raise DatabaseError(missing_extra("PostgreSQL", "postgresql"))
    patience = {
        "connect_timeout": _SECONDS_TO_WAIT,
        "options": f"-c lock_timeout={_SECONDS_TO_WAIT}s",
    }
    return create_engine(
        url.set(drivername="postgresql+psycopg"), connect_args=patience, pool_pre_ping=True
    )


def _tune_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {setting}")
