"""The database's tables. A change here needs a migration; a test holds the two equal."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, MetaData, String, Table

metadata = MetaData()

# One row per browser. Only a hash of its cookie is kept, so a copy of the database opens no seat.
devices = Table(
    "devices",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("guest_id", String(32), nullable=False, index=True),
)

# Links that carry a guest to another device. Each works once.
transfers = Table(
    "transfers",
    metadata,
    Column("guest_id", String(32), primary_key=True),
    Column("token_hash", String(64), nullable=False, unique=True),
    Column("expires_at", Float, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("settings", JSON, nullable=False),
    Column("created_at", Float, nullable=False),
    # The rest repeats what the log says, so that lists need not replay it.
    Column("updated_at", Float, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("summary", JSON, nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("guest_id", String(32), primary_key=True, index=True),
    Column("seat", Integer, nullable=False),
)

# The append-only log. Its key is what stops a move from being applied twice.
events = Table(
    "events",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("ply", Integer, primary_key=True, autoincrement=False),
    Column("body", JSON, nullable=False),
)

reviews = Table(
    "reviews",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("deal", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("findings", JSON, nullable=False),
)
