"""Games get lasting ids, guests a quota, and browsers a way back to who they were.

The application files each guest's games when they next visit, and so finds those that are doubled.
"""

import logging

import sqlalchemy as sa
from alembic import op

from ginrummy.app.storage.events import read_event, read_settings
from ginrummy.app.tables.replay import DAMAGE, replayed
from ginrummy.app.tables.results import summary
from ginrummy.app.tables.state import Table

revision = "0004"
down_revision = "0003"

_TABLES = sa.table("tables", sa.column("id"), sa.column("settings", sa.JSON), sa.column("finished"))
_EVENTS = sa.table("events", sa.column("table_id"), sa.column("ply"), sa.column("body", sa.JSON))
_RESULT = (
    *map(sa.column, ("score", "rival_score", "games_won", "games_lost", "won", "resigned")),
    *(sa.column("stand_in_moves"), sa.column("is_history"), sa.column("deals", sa.JSON)),
)
_RESULTS = sa.table("results", sa.column("table_id"), sa.column("seat"), *_RESULT)


def upgrade() -> None:
    op.add_column("members", sa.Column("game", sa.String(32)))
    op.create_index("ix_members_game", "members", ["guest_id", "game"])
    op.create_table("pruned", sa.Column("table_id", sa.String(32), primary_key=True))
    op.create_table(
        "set_aside",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("guest_id", sa.String(32), primary_key=True, index=True),
        sa.Column("name", sa.String),
    )
    op.create_table(
        "usage",
        sa.Column("guest_id", sa.String(32), primary_key=True),
        sa.Column("bytes", sa.BigInteger, nullable=False),
    )
    op.execute(
        "INSERT INTO usage SELECT guest_id, sum(bytes) FROM ("
        " SELECT guest_id, length(CAST(value AS TEXT)) + 100 AS bytes FROM notes"
        " UNION ALL SELECT guest_id, 25000 FROM members"
        ") AS stored GROUP BY guest_id"
    )
    connection = op.get_bind()
    cut = _close_gaps(connection)
    for table_id, settings in connection.execute(sa.select(_TABLES.c.id, _TABLES.c.settings)).all():
        # A side's resigning now ends a game, and one that the clock played does not count.
        if table_id in cut or settings["clock"] or settings["players"] > 2:
            _sum_up(connection, table_id, settings)


def _close_gaps(connection: sa.Connection) -> set[str]:
    """Restoring a pruned table could leave a gap. What follows one has lost its deal for good."""
    ply, table = _EVENTS.c.ply, _EVENTS.c.table_id
    gapped = sa.select(table).group_by(table).having(sa.func.count() != sa.func.max(ply) + 1)
    found = set(connection.scalars(gapped))
    for table_id in found:
        plies = connection.scalars(sa.select(ply).where(table == table_id).order_by(ply))
        gap = next(wanted for wanted, there in enumerate(plies.all()) if wanted != there)
        connection.execute(_EVENTS.delete().where(table == table_id, ply > gap))
        logging.getLogger(__name__).warning("Table %s goes on from a gap in its log.", table_id)
    return found


def _sum_up(connection: sa.Connection, table_id: str, settings: dict[str, object]) -> None:
    log = sa.select(_EVENTS.c.body).where(_EVENTS.c.table_id == table_id).order_by(_EVENTS.c.ply)
    try:
        start = Table.empty(read_settings(settings))
        found = summary(replayed(start, map(read_event, connection.scalars(log).all())))
    except DAMAGE as error:
        logging.getLogger(__name__).warning("Table %s has a damaged log: %r", table_id, error)
        return
    own = _TABLES.update().where(_TABLES.c.id == table_id)
    connection.execute(own.values(finished=found.finished))
    for seat, result in enumerate(found.results):
        row = _RESULTS.update().where(_RESULTS.c.table_id == table_id, _RESULTS.c.seat == seat)
        connection.execute(row.values({each.name: getattr(result, each.name) for each in _RESULT}))
