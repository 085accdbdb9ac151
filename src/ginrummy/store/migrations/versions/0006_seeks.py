"""Players who look for anyone to play."""

import sqlalchemy as sa
from alembic import op

revision = "0006seeks"
down_revision = "0006accounts"


def upgrade() -> None:
    op.create_table(
        "seeks",
        sa.Column(
            "table_id",
            sa.String(32),
            sa.ForeignKey("tables.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("guest_id", sa.String(32), nullable=False, index=True),
        sa.Column("is_slow", sa.Boolean, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("rating", sa.Float, nullable=False),
        sa.Column("since", sa.Float, nullable=False),
        sa.Column("seen_at", sa.Float, nullable=False),
        sa.Column("is_waiting", sa.Boolean, nullable=False),
        sa.Column("found", sa.String(32)),
        sa.Column("due_at", sa.Float, nullable=False, index=True),
    )
