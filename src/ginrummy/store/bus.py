"""Telling the other server processes that a table has changed, through PostgreSQL's NOTIFY.

A notice is only a nudge: the log is the truth, so one that is lost delays a move and no more.
"""

import json
import threading
from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection, Engine, text

CHANNEL = "ginrummy"
_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', notice) FROM unnest(CAST(:all AS text[])) notice")
_SECONDS_BETWEEN_CHECKS = 0.5

Notice = dict[str, Any]


def is_shared(engine: Engine) -> bool:
    """Whether several server processes can use this database."""
    return engine.dialect.name == "postgresql"


def notify(connection: Connection, notices: Sequence[Notice]) -> None:
    """The notices go out when the connection's transaction commits."""
    if notices and is_shared(connection.engine):
        connection.execute(_NOTIFY, {"all": list(map(json.dumps, notices))})


def listen(engine: Engine, hear: Callable[[Notice | None], object], stop: threading.Event) -> None:
    """Pass on notices until stopped. None means that some may have been missed."""
    import psycopg

    arguments, options = engine.dialect.create_connect_args(engine.url)
    while not stop.is_set():
        try:
            with psycopg.connect(*arguments, **options, autocommit=True) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                hear(None)
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_SECONDS_BETWEEN_CHECKS):
                        hear(json.loads(notice.payload))
        except psycopg.Error:
            stop.wait(_SECONDS_BETWEEN_CHECKS)
