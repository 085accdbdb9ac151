"""The ways by which a phone comes to hold a member's place."""

from sqlalchemy import Boolean, Column, Float, Integer, String, Table

from ginrummy.store.club_schema import club_key, number_key
from ginrummy.store.schema import guest_column, metadata

# Who asks for a member's place. Their phone shows `ticket`, by which an organiser knows them.
club_claims = Table(
    "club_claims",
    metadata,
    club_key(),
    guest_column(primary_key=True, index=True),
    Column("member", Integer, nullable=False),
    Column("ticket", Integer, nullable=False),
    Column("expires_at", Float, nullable=False),
    Column("is_refused", Boolean, nullable=False),
)

# Links that give a member's place to whoever uses them, once. `by` is the organiser who made one.
club_passes = Table(
    "club_passes",
    metadata,
    club_key(),
    number_key("member"),
    Column("secret_hash", String(64), nullable=False, unique=True),
    Column("by", Integer, nullable=False),
    Column("expires_at", Float, nullable=False),
)
