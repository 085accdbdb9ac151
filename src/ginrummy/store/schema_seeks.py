"""Players who look for anyone to play."""

from sqlalchemy import Boolean, Column, Float, ForeignKey, String, Table

from ginrummy.store.schema import guest_column, metadata

# Each search has a table of its own. `Search` says what the columns mean.
seeks = Table(
    "seeks",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    guest_column(index=True),
    Column("is_slow", Boolean, nullable=False),
    Column("name", String, nullable=False),
    Column("rating", Float, nullable=False),
    Column("since", Float, nullable=False),
    Column("seen_at", Float, nullable=False),
    Column("is_waiting", Boolean, nullable=False),
    Column("found", String(32)),
    Column("due_at", Float, nullable=False, index=True),
)
