"""Slow games, and all that players need to play each other. Records come from the stored logs."""

import logging
from typing import Any

import sqlalchemy as sa
from alembic import op

from ginrummy.app.storage.events import read_event, read_settings
from ginrummy.app.tables.replay import DAMAGE, replayed
from ginrummy.app.tables.results import summary
from ginrummy.app.tables.state import Table
from ginrummy.store.tallies import tally_rows

revision = "0006"
down_revision = "0005"

_FIGURES = ("won", "points", "gins", "knocks", "undercuts")
_TABLES = sa.table("tables", sa.column("id"), sa.column("settings", sa.JSON))
_EVENTS = sa.table("events", sa.column("table_id"), sa.column("ply"), sa.column("body", sa.JSON))
_MEMBERS = sa.table("members", sa.column("table_id"))


def upgrade() -> None:
    for table, flag in (("tables", "is_slow"), ("results", "forfeited")):
        op.add_column(table, sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false()))
    _add_inbox()
    _add_notifications()
    _add_people()
    _add_accounts()
    _add_seeks()
    _add_card_answers()


def _add_inbox() -> None:
    op.create_table(
        "slow_turns",
        _at_table(),
        sa.Column("turns", sa.JSON, nullable=False),
    )
    op.create_table(
        "unseen_endings",
        *_at_seat(),
        sa.Column("cause", sa.String(20), nullable=False),
        sa.Column("by_seat", sa.Integer),
        sa.Column("ended_at", sa.Float, nullable=False),
    )


def _add_notifications() -> None:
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
        _at_table(),
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("guest_id", sa.String(32), nullable=False, index=True),
        sa.Column("service", sa.String(20), nullable=False),
        sa.Column("due_at", sa.Float, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
    )
    op.create_index("ix_push_outbox_due", "push_outbox", ["service", "due_at"])


def _add_people() -> None:
    tallies = op.create_table(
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
        sa.Column("due_at", sa.Float, index=True),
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
    _tally_stored_games(op.get_bind(), tallies)


def _tally_stored_games(connection: sa.Connection, tallies: sa.Table) -> None:
    shared = sa.select(_MEMBERS).group_by(_MEMBERS.c.table_id).having(sa.func.count() > 1)
    for code in connection.scalars(shared).all():
        settings = connection.scalars(sa.select(_TABLES.c.settings).filter_by(id=code)).one()
        log = sa.select(_EVENTS.c.body).filter_by(table_id=code).order_by(_EVENTS.c.ply)
        try:
            start = Table.empty(read_settings(settings))
            table = replayed(start, map(read_event, connection.scalars(log).all()))
            rows = tally_rows(code, table, summary(table))
        except DAMAGE as error:
            logging.getLogger(__name__).warning("Table %s has a damaged log: %r", code, error)
            continue
        if rows:
            connection.execute(tallies.insert(), rows)


def _add_accounts() -> None:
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
        "superseded",
        _at_table(),
        sa.Column("guest_id", sa.String(32), primary_key=True, index=True),
    )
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


def _add_seeks() -> None:
    op.create_table(
        "seeks",
        _at_table(),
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


def _add_card_answers() -> None:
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
        _at_table(),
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


def _at_table() -> sa.Column[Any]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.String(32), owner, primary_key=True)


def _at_seat() -> list[sa.Column[Any]]:
    return [_at_table(), sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False)]
