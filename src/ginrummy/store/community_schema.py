"""The tables of `community/`'s features. As with `schema.py`, a change needs a migration."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    String,
    Table,
)

from ginrummy.store.schema import guest_column, metadata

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

# `id` is a hash of the credential's own, which may be a kilobyte long.
passkeys = Table(
    "passkeys",
    metadata,
    Column("id", String(64), primary_key=True),
    guest_column(index=True),
    Column("credential_id", LargeBinary, nullable=False),
    Column("public_key", LargeBinary, nullable=False),
    Column("sign_count", BigInteger, nullable=False),
    Column("made_at", Float, nullable=False),
    Column("system", String(20), nullable=False),
)

# What a passkey must sign. One that is used up loses its browser, and still counts as an attempt.
passkey_challenges = Table(
    "passkey_challenges",
    metadata,
    Column("challenge", String(43), primary_key=True),
    Column("token_hash", String(64), index=True),
    Column("network_hash", String(64), nullable=False, index=True),
    Column("expires_at", Float, nullable=False, index=True),
)

# What a passkey has opened: as a row of `transfers`, but for only the browser that showed it.
sign_ins = Table(
    "sign_ins",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    guest_column(index=True),
    Column("secret_hash", String(64), nullable=False),
    Column("expires_at", Float, nullable=False),
    Column("name", String),
)

# Guests who have asked to be deleted, until the last of them has been swept up.
deletions = Table(
    "deletions",
    metadata,
    Column("guest_id", String(32), primary_key=True),
    Column("asked_at", Float, nullable=False),
    Column("due_at", Float, nullable=False, index=True),
)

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
