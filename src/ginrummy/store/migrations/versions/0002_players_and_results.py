"""Players and results get tables of their own, in place of each table's summary."""

import logging
from typing import Any

import sqlalchemy as sa
from alembic import op

from ginrummy.app.storage.events import read_event, read_settings
from ginrummy.app.tables.replay import replayed
from ginrummy.app.tables.results import summary
from ginrummy.app.tables.state import Table

revision = "0002"
down_revision = "0001"

_TABLES = sa.table("tables", sa.column("id"), sa.column("settings", sa.JSON), sa.column("practice"))
_EVENTS = sa.table("events", sa.column("table_id"), sa.column("ply"), sa.column("body", sa.JSON))
_COUNTS = ("score", "rival_score", "games_won", "games_lost", "stand_in_moves")


def upgrade() -> None:
    players = op.create_table(
        "players",
        *_key(),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("bot", sa.String),
    )
    results = op.create_table(
        "results",
        *_key(),
        *(sa.Column(name, sa.Integer, nullable=False) for name in _COUNTS),
        sa.Column("won", sa.Boolean),
        sa.Column("resigned", sa.Boolean, nullable=False),
        sa.Column("deals", sa.JSON, nullable=False),
        sa.Column("is_history", sa.Boolean, nullable=False),
    )
    op.add_column("transfers", sa.Column("name", sa.String))
    op.add_column(
        "tables", sa.Column("practice", sa.Boolean, nullable=False, server_default=sa.false())
    )
    # Not by copying the table: on SQLite, dropping the old one would cascade to every log.
    op.drop_column("tables", "summary")

    connection = op.get_bind()
    for table_id in connection.scalars(sa.select(_TABLES.c.id)).all():
        try:
            found = summary(_replayed(connection, table_id))
        except (ValueError, LookupError, TypeError, AssertionError, StopIteration) as error:
            # It could not be opened before either, and must not keep the others shut.
            logging.getLogger(__name__).warning("Table %s has a damaged log: %r", table_id, error)
            continue
        if found.practice:
            connection.execute(
                _TABLES.update().where(_TABLES.c.id == table_id).values(practice=True)
            )
        for into, facts in ((players, found.players), (results, found.results)):
            connection.execute(
                into.insert(), [_row(into, table_id, *each) for each in enumerate(facts)]
            )


def _key() -> list[sa.Column[Any]]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return [
        sa.Column("table_id", sa.String(32), owner, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    ]


def _replayed(connection: sa.Connection, table_id: str) -> Table:
    """The old summaries say nothing of stand-ins or of Hollywood's games, but the logs do."""
    settings = connection.scalars(sa.select(_TABLES.c.settings).where(_TABLES.c.id == table_id))
    start = Table.empty(read_settings(settings.one()))
    log = sa.select(_EVENTS.c.body).where(_EVENTS.c.table_id == table_id).order_by(_EVENTS.c.ply)
    return replayed(start, map(read_event, connection.scalars(log).all()))


def _row(into: sa.Table, table_id: str, seat: int, facts: object) -> dict[str, Any]:
    named = {
        column.name: getattr(facts, column.name) for column in into.c if not column.primary_key
    }
    return {"table_id": table_id, "seat": seat, **named}
