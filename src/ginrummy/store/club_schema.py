"""The tables of clubs. As with `schema.py`, a change needs a migration.

Within a club a person is a member's number, which outlasts any guest who holds it.
"""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, String, Table

from ginrummy.store.schema import guest_column, metadata


def club_key() -> Column[str]:
    return Column("club_id", ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True)


def number_key(name: str) -> Column[int]:
    return Column(name, Integer, primary_key=True, autoincrement=False)


# Every change to a club first raises its `revision`, and so they take turns.
clubs = Table(
    "clubs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", String, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("invitation", String(32), nullable=False, unique=True),
    Column("season", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("started_at", Float, nullable=False),
    Column("closed_at", Float),
)

# Those who have gone stay here, for their results.
club_members = Table(
    "club_members",
    metadata,
    club_key(),
    number_key("member"),
    Column("name", String, nullable=False),
    Column("is_organiser", Boolean, nullable=False),
    Column("gone", String(10)),
    Column("joined_at", Float, nullable=False),
)

# The members who have a phone.
club_holders = Table(
    "club_holders", metadata, club_key(), number_key("member"), guest_column(index=True)
)

# `due_at` is when an online one next needs the host's attention.
tournaments = Table(
    "tournaments",
    metadata,
    club_key(),
    number_key("tournament"),
    Column("heading", JSON, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("due_at", Float, index=True),
)

# The append-only log. `by` is the member who wrote the line, or null for the host.
tournament_lines = Table(
    "tournament_lines",
    metadata,
    club_key(),
    number_key("tournament"),
    number_key("line"),
    Column("by", Integer),
    Column("body", JSON, nullable=False),
)
