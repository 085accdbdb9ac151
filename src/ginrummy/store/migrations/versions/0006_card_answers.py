"""Cards that were sent by link, and what friends made of them."""

import sqlalchemy as sa
from alembic import op

revision = "0006card_answers"
down_revision = "0006seeks"


def upgrade() -> None:
    op.create_table(
        "card_links",
        sa.Column("mark", sa.String(32), primary_key=True),
        sa.Column("guest_id", sa.String(32), nullable=False),
        sa.Column("table_id", sa.String(32), nullable=False),
        sa.Column("deal", sa.Integer, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("cards", sa.String, nullable=False),
        sa.Column("deck", sa.String(32), nullable=False),
        sa.Column("day", sa.String(10)),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("sent_at", sa.Float, nullable=False),
    )
    op.create_index("ix_card_links_round", "card_links", ["table_id", "deal", "seat"], unique=True)
    op.create_index("ix_card_links_deck", "card_links", ["guest_id", "deck"])
    op.create_table(
        "card_tries",
        sa.Column("guest_id", sa.String(32), primary_key=True),
        sa.Column("deck", sa.String(32), primary_key=True),
        sa.Column("table_id", sa.String(32), nullable=False),
    )
    op.create_table(
        "card_answers",
        sa.Column(
            "table_id",
            sa.String(32),
            sa.ForeignKey("tables.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("mark", sa.String(32), nullable=False),
        sa.Column("sender_id", sa.String(32), nullable=False),
        sa.Column("friend_id", sa.String(32), nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("stage", sa.String(10), nullable=False),
        sa.Column("knew_cards", sa.Boolean, nullable=False),
        sa.Column("points", sa.Integer),
        sa.Column("had_help", sa.Boolean),
        sa.Column("took_back", sa.Boolean),
        sa.Column("answered_at", sa.Float),
    )
    op.create_index("ix_card_answers_mark", "card_answers", ["mark"])
    op.create_index("ix_card_answers_friend_id", "card_answers", ["friend_id"])
    op.create_index("ix_card_answers_stage", "card_answers", ["sender_id", "stage", "answered_at"])
