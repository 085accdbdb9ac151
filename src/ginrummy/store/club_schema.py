"""The tables of clubs. As with `schema.py`, a change needs a migration.

Within a club a person is a member's number, which outlasts any guest who holds it.
"""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Index, Integer, String, Table

from ginrummy.store.schema import guest_column, metadata


def _club_key() -> Column[str]:
    return Column("club_id", ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True)


def _number_key(name: str) -> Column[int]:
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
    _club_key(),
    _number_key("member"),
    Column("name", String, nullable=False),
    Column("is_organiser", Boolean, nullable=False),
    Column("gone", String(10)),
)

# The members who have a phone.
club_holders = Table(
    "club_holders", metadata, _club_key(), _number_key("member"), guest_column(index=True)
)

# `due_at` is when an online one next needs the host's attention.
tournaments = Table(
    "tournaments",
    metadata,
    _club_key(),
    _number_key("tournament"),
    Column("heading", JSON, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("due_at", Float, index=True),
)

# The append-only log. `by` is the member who wrote the line, or null for the host.
tournament_lines = Table(
    "tournament_lines",
    metadata,
    _club_key(),
    _number_key("tournament"),
    _number_key("line"),
    Column("by", Integer),
    Column("body", JSON, nullable=False),
)

# Who asks for a member's place. Their phone shows `ticket`, by which an organiser knows them.
club_claims = Table(
    "club_claims",
    metadata,
    _club_key(),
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
    _club_key(),
    _number_key("member"),
    Column("secret_hash", String(64), nullable=False, unique=True),
    Column("by", Integer, nullable=False),
    Column("expires_at", Float, nullable=False),
)

# How each game stands now. `first` is the lower member's number, and `serial` counts in a season.
club_games = Table(
    "club_games",
    metadata,
    _club_key(),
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
    _club_key(),
    Column("game", String(40), primary_key=True),
    _number_key("line"),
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
    _club_key(),
    Column("game", String(40), primary_key=True),
    _number_key("member"),
    Column("at", Float, nullable=False),
    Index("ix_club_game_checks_member", "club_id", "member", "at"),
)

# Sums over the games that count: a member's against one opponent or, under 0, against all.
club_tallies = Table(
    "club_tallies",
    metadata,
    _club_key(),
    _number_key("season"),
    _number_key("opponent"),
    _number_key("member"),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("scored", Integer, nullable=False),
    Column("conceded", Integer, nullable=False),
)

# Only those that have been closed.
club_seasons = Table(
    "club_seasons",
    metadata,
    _club_key(),
    _number_key("season"),
    Column("name", String, nullable=False),
    Column("closed_at", Float, nullable=False),
    Column("winners", JSON, nullable=False),
)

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
    _club_key(),
    _number_key("tournament"),
    Column("round", Integer, nullable=False),
    Column("ends_at", Float, nullable=False),
)

# Results are copied here, so that they outlast a player's games.
# `computer` is a digest of the opponent as it was at the start. `due_at` is the deadline and, once
# it has closed, the time to unveil its tables.
duplicates = Table(
    "duplicates",
    metadata,
    _club_key(),
    _number_key("duplicate"),
    Column("opponent", String(20), nullable=False),
    Column("computer", String(64), nullable=False),
    Column("deals", Integer, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("started_at", Float, nullable=False),
    Column("deadline", Float, nullable=False),
    Column("closed_at", Float),
    Column("due_at", Float, index=True),
)

# `points` has a number for each deal that counts. `mark_at` is when the coach is due to fill in
# `points_lost`. A table is deleted with its player, which leaves `has_begun`.
duplicate_entrants = Table(
    "duplicate_entrants",
    metadata,
    _club_key(),
    _number_key("duplicate"),
    _number_key("member"),
    Column("table_id", ForeignKey("tables.id", ondelete="SET NULL"), index=True),
    Column("has_begun", Boolean, nullable=False),
    Column("has_stopped", Boolean, nullable=False),
    Column("points", JSON, nullable=False),
    Column("met_other_computer", Boolean, nullable=False),
    Column("points_lost", Float),
    Column("mark_at", Float, index=True),
)

# How an entrant played a deal: both seats' actions.
duplicate_plays = Table(
    "duplicate_plays",
    metadata,
    _club_key(),
    _number_key("duplicate"),
    _number_key("member"),
    _number_key("deal"),
    Column("actions", JSON, nullable=False),
)

# The read-only link to a season, a tournament or a duplicate. Withdrawing it deletes its row.
published_links = Table(
    "published_links",
    metadata,
    _club_key(),
    Column("kind", String(10), primary_key=True),
    _number_key("number"),
    Column("link", String(32), nullable=False, unique=True),
)
