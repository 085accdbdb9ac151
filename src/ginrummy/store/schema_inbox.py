"""What Home says of games between people, kept so that it replays no log."""

from sqlalchemy import JSON, Column, Float, ForeignKey, Integer, String, Table

from ginrummy.store.schema import metadata

# For each slow table that is in play. `Turns` says what it holds.
slow_turns = Table(
    "slow_turns",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("turns", JSON, nullable=False),
)

# Games that have ended for a seat whose holder has not yet seen that. `Ending` says more.
unseen_endings = Table(
    "unseen_endings",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("cause", String(20), nullable=False),
    Column("by_seat", Integer),
    Column("ended_at", Float, nullable=False),
)
