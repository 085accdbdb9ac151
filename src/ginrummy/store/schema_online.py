"""A club's games that are played here."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Index, Integer, String, Table

from ginrummy.store.club_schema import club_key, number_key
from ginrummy.store.schema import metadata

# Only a table with a row here counts for a club. `ClubTable` says what the columns mean.
club_tables = Table(
    "club_tables",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("club_id", ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False),
    Column("first", Integer, nullable=False),
    Column("second", Integer, nullable=False),
    Column("opened_at", Float, nullable=False),
    Column("tournament", Integer),
    Column("lines", Integer),
    Column("game", String(40)),
    Column("is_in_overtime", Boolean, nullable=False),
    Column("ruling", String(10)),
    Column("points", JSON),
    # A pairing has one table at a time, however many processes try to open it.
    Index("ix_club_tables_game", "club_id", "game", unique=True),
    Index("ix_club_tables_tournament", "club_id", "tournament", "lines"),
)

# An online tournament whose round has all its results, and when it goes on.
tournament_pauses = Table(
    "tournament_pauses",
    metadata,
    club_key(),
    number_key("tournament"),
    Column("round", Integer, nullable=False),
    Column("ends_at", Float, nullable=False),
)
