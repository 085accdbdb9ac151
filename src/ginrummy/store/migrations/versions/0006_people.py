"""People: their records against each other, challenges and blocks, and a host's rulings."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006people"
down_revision = "0006notifications"

_FIGURES = ("won", "points", "gins", "knocks", "undercuts")


def upgrade() -> None:
    op.create_table(
        "tallies",
        *_at_seat(),
        sa.Column("other_seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("played_at", sa.Float, nullable=False),
        sa.Column("days", sa.Integer),
        sa.Column("are_partners", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in _FIGURES),
        *(sa.Column(f"other_{name}", sa.Integer, nullable=False) for name in _FIGURES),
    )
    op.create_table(
        "challenges",
        *_at_seat(),
        sa.Column("sender", sa.String(32), nullable=False, index=True),
        sa.Column("recipient", sa.String(32), nullable=False, index=True),
        sa.Column("sent_at", sa.Float, nullable=False),
        sa.Column("due_at", sa.Float, nullable=False, index=True),
        sa.Column("is_waiting", sa.Boolean, nullable=False),
        sa.Column("is_withheld", sa.Boolean, nullable=False),
    )
    op.create_table(
        "blocks",
        sa.Column("guest_id", sa.String(32), primary_key=True),
        sa.Column("blocked", sa.String(32), primary_key=True, index=True),
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("blocked_at", sa.Float, nullable=False),
    )
    op.create_table("bars", sa.Column("guest_id", sa.String(32), primary_key=True))
    op.create_table(
        "renames",
        sa.Column("guest_id", sa.String(32), primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("own_name", sa.String, nullable=False),
        sa.Column("names_given", sa.JSON, nullable=False),
    )


def _at_seat() -> list[sa.Column[Any]]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return [
        sa.Column("table_id", sa.String(32), owner, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    ]
