"""The database's tables. A change here needs a migration; a test holds the two equal."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Connection,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    false,
)
from sqlalchemy.dialects import postgresql, sqlite

metadata = MetaData()


def upsert_into(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def guest_column(name: str = "guest_id", **options: Any) -> Column[str]:
    """Rows with one follow their guest into another, and are deleted with them."""
    return Column(name, String(32), info={"is_guest": True}, nullable=False, **options)


# Browsers whose guest can be reached from another, or that have been signed out. Only a hash of a
# cookie is kept, so a copy of the database opens no seat.
devices = Table(
    "devices",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("guest_id", String(32), nullable=False, index=True),
    Column("system", String(20), nullable=False, server_default=""),
    Column("browser", String(20), nullable=False, server_default=""),
    Column("seen_at", Float),
    # When it last lost a guest, even one that it had set aside.
    Column("signed_out_at", Float, index=True),
    # How often it has been made a new guest. A page that sees this change drops what it has saved.
    Column("fresh_starts", Integer, nullable=False, server_default="0"),
)

# Links that carry a guest to another device. Each works once.
transfers = Table(
    "transfers",
    metadata,
    Column("guest_id", String(32), primary_key=True),
    Column("token_hash", String(64), nullable=False, unique=True),
    Column("expires_at", Float, nullable=False),
    Column("name", String),
)

# Who a browser was before it switched to another guest, so that it can switch back.
set_aside = Table(
    "set_aside",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("guest_id", String(32), primary_key=True, index=True),
    Column("name", String),
)

# What each guest has stored, as `quota.py` counts it.
usage = Table(
    "usage",
    metadata,
    Column("guest_id", String(32), primary_key=True),
    Column("bytes", BigInteger, nullable=False),
)

# A running server may still hold a pruned table in memory, so its code is never used again.
pruned = Table("pruned", metadata, Column("table_id", String(32), primary_key=True))

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("settings", JSON, nullable=False),
    Column("created_at", Float, nullable=False),
    # The rest repeats what the log says, as `players` and `results` do, so lists need no replay.
    Column("updated_at", Float, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("practice", Boolean, nullable=False, server_default=false()),
    Column("is_slow", Boolean, nullable=False, server_default=false()),
)

# Who is in each seat. A bot is known by `bot`, and a person by their row in `members`.
players = Table(
    "players",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("name", String, nullable=False),
    Column("bot", String),
)

# How each seat has done. `SeatResult` says what the columns mean.
results = Table(
    "results",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("score", Integer, nullable=False),
    Column("rival_score", Integer, nullable=False),
    Column("games_won", Integer, nullable=False),
    Column("games_lost", Integer, nullable=False),
    Column("won", Boolean),
    Column("resigned", Boolean, nullable=False),
    Column("stand_in_moves", Integer, nullable=False),
    Column("deals", JSON, nullable=False),
    Column("is_history", Boolean, nullable=False),
    Column("forfeited", Boolean, nullable=False, server_default=false()),
)

PLAYERS_RESULTS = players.join(
    results, (results.c.table_id == players.c.table_id) & (results.c.seat == players.c.seat)
)

members = Table(
    "members",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("guest_id", String(32), primary_key=True, index=True),
    Column("seat", Integer, nullable=False),
    Column("game", String(32)),
    Index("ix_members_game", "guest_id", "game"),
)

# Whose a table was, before another took its place. It is kept only so that it can go with them.
superseded = Table(
    "superseded",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    guest_column(primary_key=True, index=True),
)

IS_MEMBERS_SEAT = (players.c.table_id == members.c.table_id) & (players.c.seat == members.c.seat)
OWN_RESULTS = members.join(tables).join(
    results, (results.c.table_id == members.c.table_id) & (results.c.seat == members.c.seat)
)

# The append-only log. Its key is what stops a move from being applied twice.
events = Table(
    "events",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("ply", Integer, primary_key=True, autoincrement=False),
    Column("body", JSON, nullable=False),
)

# Work that a table is owed: its deadline, or marks for its rounds. `Chore` says more.
chores = Table(
    "chores",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("name", String(20), primary_key=True),
    Column("due_at", Float, nullable=False),
    Column("ply", Integer, nullable=False),
    Index("ix_chores_due", "name", "due_at"),
)

# What reviews found, up to version 0.1. Nothing reads or adds to it: a review is worked out afresh.
reviews = Table(
    "reviews",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("deal", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("findings", JSON, nullable=False),
)

# A guest's progress. `Note` says what the columns mean. Keys sort as they do in Python.
notes = Table(
    "notes",
    metadata,
    Column("guest_id", String(32), primary_key=True),
    Column("kind", String(20), primary_key=True),
    Column(
        "key", String(40).with_variant(String(40, collation="C"), "postgresql"), primary_key=True
    ),
    Column("rank", Float, nullable=False),
    Column("value", JSON, nullable=False),
)
