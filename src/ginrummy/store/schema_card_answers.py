"""Cards that were sent by link, and what friends made of them."""

from sqlalchemy import Boolean, Column, Float, ForeignKey, Index, Integer, String, Table

from ginrummy.store.schema import guest_column, metadata

# It has no key to the table that the cards came from, which may be pruned or superseded first.
card_links = Table(
    "card_links",
    metadata,
    Column("mark", String(32), primary_key=True),
    guest_column(),
    Column("table_id", String(32), nullable=False),
    Column("deal", Integer, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("cards", String, nullable=False),
    Column("deck", String(32), nullable=False),
    Column("day", String(10)),
    Column("name", String, nullable=False),
    Column("sent_at", Float, nullable=False),
    Index("ix_card_links_round", "table_id", "deal", "seat", unique=True),
    Index("ix_card_links_deck", "guest_id", "deck"),
)

# Where each player first played each deck that a link brought. It outlasts that table.
card_tries = Table(
    "card_tries",
    metadata,
    guest_column(primary_key=True),
    Column("deck", String(32), primary_key=True),
    Column("table_id", String(32), nullable=False),
)

# A first try of a marked link. `mark` is no foreign key, as a merge deletes a link to move it.
card_answers = Table(
    "card_answers",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("mark", String(32), nullable=False, index=True),
    guest_column("sender_id"),
    guest_column("friend_id", index=True),
    Column("name", String, nullable=False),
    Column("stage", String(10), nullable=False),
    Column("knew_cards", Boolean, nullable=False),
    # The rest are null until the round ends, and `points` stays so after a resignation.
    Column("points", Integer),
    Column("had_help", Boolean),
    Column("took_back", Boolean),
    Column("answered_at", Float),
    Index("ix_card_answers_stage", "sender_id", "stage", "answered_at"),
)
