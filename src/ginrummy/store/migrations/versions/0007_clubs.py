"""Clubs."""

from alembic import op

from ginrummy.store import belongings  # noqa: F401
from ginrummy.store.schema import metadata

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    metadata.create_all(op.get_bind())
