"""Clubs, with their seasons, tournaments and duplicates."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("rules", sa.JSON, nullable=False),
        sa.Column("invitation", sa.String(32), nullable=False, unique=True),
        sa.Column("season", sa.Integer, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("started_at", sa.Float, nullable=False),
        sa.Column("closed_at", sa.Float),
    )
    op.create_table(
        "club_members",
        _in_club(),
        _number("member"),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("is_organiser", sa.Boolean, nullable=False),
        sa.Column("gone", sa.String(10)),
    )
    op.create_table(
        "club_holders",
        _in_club(),
        _number("member"),
        sa.Column("guest_id", sa.String(32), nullable=False, index=True),
    )
    op.create_table(
        "tournaments",
        _in_club(),
        _number("tournament"),
        sa.Column("heading", sa.JSON, nullable=False),
        sa.Column("is_over", sa.Boolean, nullable=False),
        sa.Column("due_at", sa.Float, index=True),
    )
    op.create_table(
        "tournament_lines",
        _in_club(),
        _number("tournament"),
        _number("line"),
        sa.Column("by", sa.Integer),
        sa.Column("body", sa.JSON, nullable=False),
    )
    op.create_table(
        "club_claims",
        _in_club(),
        sa.Column("guest_id", sa.String(32), primary_key=True, index=True),
        sa.Column("member", sa.Integer, nullable=False),
        sa.Column("ticket", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.Float, nullable=False),
        sa.Column("is_refused", sa.Boolean, nullable=False),
    )
    op.create_table(
        "club_passes",
        _in_club(),
        _number("member"),
        sa.Column("secret_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("by", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.Float, nullable=False),
    )
    op.create_table(
        "club_games",
        _in_club(),
        sa.Column("id", sa.String(40), primary_key=True),
        sa.Column("season", sa.Integer, nullable=False),
        sa.Column("serial", sa.Integer, nullable=False),
        sa.Column("tournament", sa.Integer),
        sa.Column("table_code", sa.String(32)),
        sa.Column("first", sa.Integer, nullable=False),
        sa.Column("second", sa.Integer, nullable=False),
        sa.Column("first_points", sa.Integer, nullable=False),
        sa.Column("second_points", sa.Integer, nullable=False),
        sa.Column("is_disputed", sa.Boolean, nullable=False),
        sa.Column("is_struck_out", sa.Boolean, nullable=False),
        sa.Column("played_at", sa.Float, nullable=False),
        sa.Index("ix_club_games_disputed", "club_id", "is_disputed", "season", "serial"),
        sa.Index("ix_club_games_first", "club_id", "first", "season", "serial"),
        sa.Index("ix_club_games_pair", "club_id", "first", "second", "played_at"),
        sa.Index("ix_club_games_second", "club_id", "second", "season", "serial"),
        sa.Index("ix_club_games_serial", "club_id", "season", "serial", unique=True),
        sa.Index("ix_club_games_tournament", "club_id", "tournament"),
    )
    op.create_table(
        "club_game_lines",
        _in_club(),
        sa.Column("game", sa.String(40), primary_key=True),
        _number("line"),
        sa.Column("kind", sa.String(12), nullable=False),
        sa.Column("by", sa.Integer),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("points", sa.JSON),
        sa.Column("sent_as", sa.String(40)),
        sa.Column("typed_at", sa.Float),
        sa.Index("ix_club_game_lines_by", "club_id", "by", "at"),
        sa.Index("ix_club_game_lines_sent_as", "club_id", "sent_as"),
    )
    op.create_table(
        "club_game_checks",
        _in_club(),
        sa.Column("game", sa.String(40), primary_key=True),
        _number("member"),
        sa.Column("at", sa.Float, nullable=False),
        sa.Index("ix_club_game_checks_member", "club_id", "member", "at"),
    )
    op.create_table(
        "club_tallies",
        _in_club(),
        _number("season"),
        _number("opponent"),
        _number("member"),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("won", sa.Integer, nullable=False),
        sa.Column("scored", sa.Integer, nullable=False),
        sa.Column("conceded", sa.Integer, nullable=False),
    )
    op.create_table(
        "club_seasons",
        _in_club(),
        _number("season"),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("closed_at", sa.Float, nullable=False),
        sa.Column("winners", sa.JSON, nullable=False),
    )
    op.create_table(
        "club_tables",
        sa.Column(
            "table_id",
            sa.String(32),
            sa.ForeignKey("tables.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column(
            "club_id", sa.String(32), sa.ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("first", sa.Integer, nullable=False),
        sa.Column("second", sa.Integer, nullable=False),
        sa.Column("opened_at", sa.Float, nullable=False),
        sa.Column("tournament", sa.Integer),
        sa.Column("lines", sa.Integer),
        sa.Column("game", sa.String(40)),
        sa.Column("is_in_overtime", sa.Boolean, nullable=False),
        sa.Column("ruling", sa.String(10)),
        sa.Column("points", sa.JSON),
        sa.Index("ix_club_tables_game", "club_id", "game", unique=True),
        sa.Index("ix_club_tables_tournament", "club_id", "tournament", "lines"),
    )
    op.create_table(
        "tournament_pauses",
        _in_club(),
        _number("tournament"),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("ends_at", sa.Float, nullable=False),
    )
    op.create_table(
        "duplicates",
        _in_club(),
        _number("duplicate"),
        sa.Column("opponent", sa.String(20), nullable=False),
        sa.Column("computer", sa.String(64), nullable=False),
        sa.Column("deals", sa.Integer, nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("started_at", sa.Float, nullable=False),
        sa.Column("deadline", sa.Float, nullable=False),
        sa.Column("closed_at", sa.Float),
        sa.Column("due_at", sa.Float, index=True),
    )
    op.create_table(
        "duplicate_entrants",
        _in_club(),
        _number("duplicate"),
        _number("member"),
        sa.Column(
            "table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="SET NULL"), index=True
        ),
        sa.Column("has_begun", sa.Boolean, nullable=False),
        sa.Column("has_stopped", sa.Boolean, nullable=False),
        sa.Column("points", sa.JSON, nullable=False),
        sa.Column("met_other_computer", sa.Boolean, nullable=False),
        sa.Column("points_lost", sa.Float),
        sa.Column("mark_at", sa.Float, index=True),
    )
    op.create_table(
        "duplicate_plays",
        _in_club(),
        _number("duplicate"),
        _number("member"),
        _number("deal"),
        sa.Column("actions", sa.JSON, nullable=False),
    )
    op.create_table(
        "published_links",
        _in_club(),
        sa.Column("kind", sa.String(10), primary_key=True),
        _number("number"),
        sa.Column("link", sa.String(32), nullable=False, unique=True),
    )


def _in_club() -> sa.Column[str]:
    club = sa.ForeignKey("clubs.id", ondelete="CASCADE")
    return sa.Column("club_id", sa.String(32), club, primary_key=True)


def _number(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, primary_key=True, autoincrement=False)
