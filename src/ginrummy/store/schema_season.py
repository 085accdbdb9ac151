from sqlalchemy import JSON, Boolean, Column, Float, Index, Integer, String, Table

from ginrummy.store.club_schema import club_key, number_key
from ginrummy.store.schema import metadata

# How each game stands now. `first` is the lower member's number, and `serial` counts in a season.
club_games = Table(
    "club_games",
    metadata,
    club_key(),
    Column("id", String(40), primary_key=True),
    Column("season", Integer, nullable=False),
    Column("serial", Integer, nullable=False),
    Column("tournament", Integer),
    Column("table_code", String(32)),
    Column("first", Integer, nullable=False),
    Column("second", Integer, nullable=False),
    Column("first_points", Integer, nullable=False),
    Column("second_points", Integer, nullable=False),
    Column("is_disputed", Boolean, nullable=False),
    Column("is_struck_out", Boolean, nullable=False),
    Column("played_at", Float, nullable=False),
    Index("ix_club_games_serial", "club_id", "season", "serial", unique=True),
    Index("ix_club_games_first", "club_id", "first", "season", "serial"),
    Index("ix_club_games_second", "club_id", "second", "season", "serial"),
    Index("ix_club_games_pair", "club_id", "first", "second", "played_at"),
    Index("ix_club_games_disputed", "club_id", "is_disputed", "season", "serial"),
    Index("ix_club_games_tournament", "club_id", "tournament"),
)

# A game's append-only history. `by` is null for the host.
club_game_lines = Table(
    "club_game_lines",
    metadata,
    club_key(),
    Column("game", String(40), primary_key=True),
    number_key("line"),
    Column("kind", String(12), nullable=False),
    Column("by", Integer),
    Column("at", Float, nullable=False),
    Column("points", JSON),
    Column("sent_as", String(40)),
    Column("typed_at", Float),
    Index("ix_club_game_lines_sent_as", "club_id", "sent_as"),
    Index("ix_club_game_lines_by", "club_id", "by", "at"),
)

# What somebody else has said of a member's game, and they have not answered.
club_game_checks = Table(
    "club_game_checks",
    metadata,
    club_key(),
    Column("game", String(40), primary_key=True),
    number_key("member"),
    Column("at", Float, nullable=False),
    Index("ix_club_game_checks_member", "club_id", "member", "at"),
)

# Sums over the games that count: a member's against one opponent or, under 0, against all.
club_tallies = Table(
    "club_tallies",
    metadata,
    club_key(),
    number_key("season"),
    number_key("opponent"),
    number_key("member"),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("scored", Integer, nullable=False),
    Column("conceded", Integer, nullable=False),
)

# Only those that have been closed.
club_seasons = Table(
    "club_seasons",
    metadata,
    club_key(),
    number_key("season"),
    Column("name", String, nullable=False),
    Column("closed_at", Float, nullable=False),
    Column("winners", JSON, nullable=False),
)
