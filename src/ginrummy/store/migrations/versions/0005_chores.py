"""Deadlines, and the queue of tables to be marked."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "chores",
        sa.Column(
            "table_id",
            sa.String(32),
            sa.ForeignKey("tables.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("name", sa.String(20), primary_key=True),
        sa.Column("due_at", sa.Float, nullable=False),
        sa.Column("ply", sa.Integer, nullable=False),
    )
    op.create_index("ix_chores_due", "chores", ["name", "due_at"])
