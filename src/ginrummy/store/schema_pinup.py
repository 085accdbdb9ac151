"""Published results."""

from sqlalchemy import Column, String, Table

from ginrummy.store.club_schema import club_key, number_key
from ginrummy.store.schema import metadata

# The read-only link to a season, a tournament or a duplicate. Withdrawing it deletes its row.
published_links = Table(
    "published_links",
    metadata,
    club_key(),
    Column("kind", String(10), primary_key=True),
    number_key("number"),
    Column("link", String(32), nullable=False, unique=True),
)
