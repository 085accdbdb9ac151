"""Whose turn it is in slow games, and endings that have not been seen."""

import sqlalchemy as sa
from alembic import op

revision = "0006inbox"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "slow_turns",
        sa.Column(
            "table_id",
            sa.String(32),
            sa.ForeignKey("tables.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("turns", sa.JSON, nullable=False),
    )
    op.create_table(
        "unseen_endings",
        sa.Column(
            "table_id",
            sa.String(32),
            sa.ForeignKey("tables.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("cause", sa.String(20), nullable=False),
        sa.Column("by_seat", sa.Integer),
        sa.Column("ended_at", sa.Float, nullable=False),
    )
