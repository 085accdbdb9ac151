"""The tables of clubs' duplicates. Results are copied here, so they outlast a player's games."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, String, Table

from ginrummy.store.club_schema import club_key, number_key
from ginrummy.store.schema import metadata

# `computer` is a digest of the opponent as it was at the start. `due_at` is the deadline and, once
# it has closed, the time to unveil its tables.
duplicates = Table(
    "duplicates",
    metadata,
    club_key(),
    number_key("duplicate"),
    Column("opponent", String(20), nullable=False),
    Column("computer", String(64), nullable=False),
    Column("deals", Integer, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("started_at", Float, nullable=False),
    Column("deadline", Float, nullable=False),
    Column("closed_at", Float),
    Column("due_at", Float, index=True),
)

# `points` has a number for each deal that counts. `mark_at` is when the coach is due to fill in
# `points_lost`. A table is deleted with its player, which leaves `has_begun`.
duplicate_entrants = Table(
    "duplicate_entrants",
    metadata,
    club_key(),
    number_key("duplicate"),
    number_key("member"),
    Column("table_id", ForeignKey("tables.id", ondelete="SET NULL"), index=True),
    Column("has_begun", Boolean, nullable=False),
    Column("has_stopped", Boolean, nullable=False),
    Column("points", JSON, nullable=False),
    Column("met_other_computer", Boolean, nullable=False),
    Column("points_lost", Float),
    Column("mark_at", Float, index=True),
)

# How an entrant played a deal: both seats' actions.
duplicate_plays = Table(
    "duplicate_plays",
    metadata,
    club_key(),
    number_key("duplicate"),
    number_key("member"),
    number_key("deal"),
    Column("actions", JSON, nullable=False),
)
