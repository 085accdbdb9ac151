"""People who have played each other: their records, challenges and blocks, and a host's rulings."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, String, Table

from ginrummy.store.schema import guest_column, metadata

# What a table has come to between two of its people, as `seat` counts it. `days` is its limit.
tallies = Table(
    "tallies",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("other_seat", Integer, primary_key=True, autoincrement=False),
    Column("played_at", Float, nullable=False),
    Column("days", Integer),
    Column("are_partners", Boolean, nullable=False),
    Column("won", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("gins", Integer, nullable=False),
    Column("knocks", Integer, nullable=False),
    Column("undercuts", Integer, nullable=False),
    Column("other_won", Integer, nullable=False),
    Column("other_points", Integer, nullable=False),
    Column("other_gins", Integer, nullable=False),
    Column("other_knocks", Integer, nullable=False),
    Column("other_undercuts", Integer, nullable=False),
)

# A seat that was given unasked, by a challenge or a rematch. Accepting it deletes the row. One that
# ends otherwise stays until `due_at`, for the daily limits. A withheld seat has no row in
# `members`, so its row here stays for good: the sender must find the table like any other.
challenges = Table(
    "challenges",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    guest_column("sender", index=True),
    guest_column("recipient", index=True),
    Column("sent_at", Float, nullable=False),
    Column("due_at", Float, index=True),
    Column("is_waiting", Boolean, nullable=False),
    Column("is_withheld", Boolean, nullable=False),
)

# It has an id and a name of its own, because the table where it was made may be pruned.
blocks = Table(
    "blocks",
    metadata,
    guest_column(primary_key=True),
    guest_column("blocked", primary_key=True, index=True),
    Column("id", String(32), nullable=False),
    Column("name", String, nullable=False),
    Column("blocked_at", Float, nullable=False),
)

bars = Table("bars", metadata, guest_column(primary_key=True))

# The name that the host has given a player. The other two columns are for undoing that.
renames = Table(
    "renames",
    metadata,
    guest_column(primary_key=True),
    Column("name", String, nullable=False),
    Column("own_name", String, nullable=False),
    Column("names_given", JSON, nullable=False),
)
