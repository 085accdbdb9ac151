"""People: their records against each other, challenges and blocks, and a host's rulings."""

import logging
from typing import Any

import sqlalchemy as sa
from alembic import op

from ginrummy.app.storage.events import read_event, read_settings
from ginrummy.app.tables.replay import DAMAGE, replayed
from ginrummy.app.tables.results import summary
from ginrummy.app.tables.state import Table
from ginrummy.store.tallies import tally_rows

revision = "0006people"
down_revision = "0006notifications"

_FIGURES = ("won", "points", "gins", "knocks", "undercuts")
_TABLES = sa.table("tables", sa.column("id"), sa.column("settings", sa.JSON))
_EVENTS = sa.table("events", sa.column("table_id"), sa.column("ply"), sa.column("body", sa.JSON))
_MEMBERS = sa.table("members", sa.column("table_id"))


def upgrade() -> None:
    tallies = op.create_table(
        "tallies",
        *_at_seat(),
        sa.Column("other_seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("played_at", sa.Float, nullable=False),
        sa.Column("days", sa.Integer),
        sa.Column("are_partners", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in _FIGURES),
        *(sa.Column(f"other_{name}", sa.Integer, nullable=False) for name in _FIGURES),
    )
    op.create_table(
        "challenges",
        *_at_seat(),
        sa.Column("sender", sa.String(32), nullable=False, index=True),
        sa.Column("recipient", sa.String(32), nullable=False, index=True),
        sa.Column("sent_at", sa.Float, nullable=False),
        sa.Column("due_at", sa.Float, index=True),
        sa.Column("is_waiting", sa.Boolean, nullable=False),
        sa.Column("is_withheld", sa.Boolean, nullable=False),
    )
    op.create_table(
        "blocks",
        sa.Column("guest_id", sa.String(32), primary_key=True),
        sa.Column("blocked", sa.String(32), primary_key=True, index=True),
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("blocked_at", sa.Float, nullable=False),
    )
    op.create_table("bars", sa.Column("guest_id", sa.String(32), primary_key=True))
    op.create_table(
        "renames",
        sa.Column("guest_id", sa.String(32), primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("own_name", sa.String, nullable=False),
        sa.Column("names_given", sa.JSON, nullable=False),
    )
    _tally_stored_games(op.get_bind(), tallies)


def _tally_stored_games(connection: sa.Connection, tallies: sa.Table) -> None:
    shared = sa.select(_MEMBERS).group_by(_MEMBERS.c.table_id).having(sa.func.count() > 1)
    for code in connection.scalars(shared).all():
        settings = connection.scalars(sa.select(_TABLES.c.settings).filter_by(id=code)).one()
        log = sa.select(_EVENTS.c.body).filter_by(table_id=code).order_by(_EVENTS.c.ply)
        try:
            start = Table.empty(read_settings(settings))
            table = replayed(start, map(read_event, connection.scalars(log).all()))
            rows = tally_rows(code, table, summary(table))
        except DAMAGE as error:
            logging.getLogger(__name__).warning("Table %s has a damaged log: %r", code, error)
            continue
        if rows:
            connection.execute(tallies.insert(), rows)


def _at_seat() -> list[sa.Column[Any]]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return [
        sa.Column("table_id", sa.String(32), owner, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    ]
