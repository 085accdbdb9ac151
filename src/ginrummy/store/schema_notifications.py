"""Web Push: the server's key, the browsers that want notifications, and those waiting to go."""

from sqlalchemy import JSON, Column, Float, ForeignKey, Index, Integer, String, Table

from ginrummy.store.schema import guest_column, metadata

# One row. Every subscription is made for this key, and is of no use without it.
push_key = Table(
    "push_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("secret", String, nullable=False),
)

# One for a browser, which is sent to only while its token stands for this guest.
push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    guest_column(index=True),
    Column("service", String(20), nullable=False),
    Column("endpoint", String, nullable=False),
    Column("p256dh", String, nullable=False),
    Column("auth", String, nullable=False),
    Column("languages", JSON, nullable=False),
    Column("site", String, nullable=False),
    Column("refusals", Integer, nullable=False),
    Column("hour_ends_at", Float, nullable=False),
    Column("sent_in_hour", Integer, nullable=False),
)

# A browser is owed word of a table. What to say is read from the table when it is sent.
push_outbox = Table(
    "push_outbox",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("token_hash", String(64), primary_key=True),
    guest_column(index=True),
    Column("service", String(20), nullable=False),
    Column("due_at", Float, nullable=False),
    Column("tries", Integer, nullable=False),
    Index("ix_push_outbox_due", "service", "due_at"),
)
