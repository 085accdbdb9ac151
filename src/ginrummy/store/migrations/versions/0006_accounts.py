"""Passkeys, what is known of a device, and guests who are being deleted."""

import sqlalchemy as sa
from alembic import op

revision = "0006accounts"
down_revision = "0006people"


def upgrade() -> None:
    for column in (
        sa.Column("system", sa.String(20), nullable=False, server_default=""),
        sa.Column("browser", sa.String(20), nullable=False, server_default=""),
        sa.Column("seen_at", sa.Float),
        sa.Column("signed_out_at", sa.Float),
        sa.Column("fresh_starts", sa.Integer, nullable=False, server_default="0"),
    ):
        op.add_column("devices", column)
    op.create_index("ix_devices_signed_out_at", "devices", ["signed_out_at"])
    op.create_table(
        "passkeys",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("guest_id", sa.String(32), nullable=False, index=True),
        sa.Column("credential_id", sa.LargeBinary, nullable=False),
        sa.Column("public_key", sa.LargeBinary, nullable=False),
        sa.Column("sign_count", sa.BigInteger, nullable=False),
        sa.Column("made_at", sa.Float, nullable=False),
        sa.Column("system", sa.String(20), nullable=False),
    )
    op.create_table(
        "passkey_challenges",
        sa.Column("challenge", sa.String(43), primary_key=True),
        sa.Column("token_hash", sa.String(64), index=True),
        sa.Column("network_hash", sa.String(64), nullable=False, index=True),
        sa.Column("expires_at", sa.Float, nullable=False, index=True),
    )
    op.create_table(
        "sign_ins",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("guest_id", sa.String(32), nullable=False, index=True),
        sa.Column("secret_hash", sa.String(64), nullable=False),
        sa.Column("expires_at", sa.Float, nullable=False),
        sa.Column("name", sa.String),
    )
    op.create_table(
        "deletions",
        sa.Column("guest_id", sa.String(32), primary_key=True),
        sa.Column("asked_at", sa.Float, nullable=False),
        sa.Column("due_at", sa.Float, nullable=False, index=True),
    )
