from sqlalchemy import Boolean, Column, Float, Index, Integer, String, Table

from ginrummy.store.club_schema import club_key
from ginrummy.store.schema import metadata

# How each game stands now.
club_games = Table(
    "club_games",
    metadata,
    club_key(),
    Column("id", String(40), primary_key=True),
    Column("season", Integer, nullable=False),
    Column("tournament", Integer),
    Column("first", Integer, nullable=False),
    Column("second", Integer, nullable=False),
    Column("first_points", Integer, nullable=False),
    Column("second_points", Integer, nullable=False),
    Column("is_disputed", Boolean, nullable=False),
    Column("played_at", Float, nullable=False),
    Index("ix_club_games_tournament", "club_id", "tournament"),
)
