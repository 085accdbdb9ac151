"""Notifications by Web Push."""

import sqlalchemy as sa
from alembic import op

revision = "0006notifications"
down_revision = "0006inbox"


def upgrade() -> None:
    op.create_table(
        "push_key",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("secret", sa.String, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("guest_id", sa.String(32), nullable=False, index=True),
        sa.Column("service", sa.String(20), nullable=False),
        sa.Column("endpoint", sa.String, nullable=False),
        sa.Column("p256dh", sa.String, nullable=False),
        sa.Column("auth", sa.String, nullable=False),
        sa.Column("languages", sa.JSON, nullable=False),
        sa.Column("site", sa.String, nullable=False),
        sa.Column("refusals", sa.Integer, nullable=False),
        sa.Column("hour_ends_at", sa.Float, nullable=False),
        sa.Column("sent_in_hour", sa.Integer, nullable=False),
    )
    op.create_table(
        "push_outbox",
        sa.Column(
            "table_id",
            sa.String(32),
            sa.ForeignKey("tables.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("guest_id", sa.String(32), nullable=False, index=True),
        sa.Column("service", sa.String(20), nullable=False),
        sa.Column("due_at", sa.Float, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
    )
    op.create_index("ix_push_outbox_due", "push_outbox", ["service", "due_at"])
