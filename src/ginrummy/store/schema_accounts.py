"""Passkeys, and guests who are being deleted."""

from sqlalchemy import BigInteger, Column, Float, LargeBinary, String, Table

from ginrummy.store.schema import guest_column, metadata

# `id` is a hash of the credential's own, which may be a kilobyte long.
passkeys = Table(
    "passkeys",
    metadata,
    Column("id", String(64), primary_key=True),
    guest_column(index=True),
    Column("credential_id", LargeBinary, nullable=False),
    Column("public_key", LargeBinary, nullable=False),
    Column("sign_count", BigInteger, nullable=False),
    Column("made_at", Float, nullable=False),
    Column("system", String(20), nullable=False),
)

# What a passkey must sign. One that is used up loses its browser, and still counts as an attempt.
passkey_challenges = Table(
    "passkey_challenges",
    metadata,
    Column("challenge", String(43), primary_key=True),
    Column("token_hash", String(64), index=True),
    Column("network_hash", String(64), nullable=False, index=True),
    Column("expires_at", Float, nullable=False, index=True),
)

# What a passkey has opened: as a row of `transfers`, but for only the browser that showed it.
sign_ins = Table(
    "sign_ins",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    guest_column(index=True),
    Column("secret_hash", String(64), nullable=False),
    Column("expires_at", Float, nullable=False),
    Column("name", String),
)

# Guests who have asked to be deleted, until the last of them has been swept up.
deletions = Table(
    "deletions",
    metadata,
    Column("guest_id", String(32), primary_key=True),
    Column("asked_at", Float, nullable=False),
    Column("due_at", Float, nullable=False, index=True),
)
