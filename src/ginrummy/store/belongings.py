"""A guest's rows in every table that has a `guest_column`."""

from itertools import permutations

from sqlalchemy import Column, Connection, select

from ginrummy.store import club_schema, community_schema  # noqa: F401  (They fill `metadata`.)
from ginrummy.store.schema import metadata, upsert_into

COLUMNS: list[Column[str]] = [
    column for table in metadata.sorted_tables for column in table.c if column.info.get("is_guest")
]


def hand_over(connection: Connection, former: str, guest: str) -> None:
    """Where both have a row with one key, the guest's stands. A row between the two goes."""
    for one, other in permutations(COLUMNS, 2):
        if one.table is other.table:
            connection.execute(one.table.delete().where(one == former, other == guest))
    for column in COLUMNS:
        rows = connection.execute(select(column.table).where(column == former)).mappings()
        if moved := [{**row, column.name: guest} for row in rows]:
            connection.execute(column.table.delete().where(column == former))
            connection.execute(
                upsert_into(connection, column.table).on_conflict_do_nothing(), moved
            )


def erase(connection: Connection, guest: str) -> None:
    for column in COLUMNS:
        connection.execute(column.table.delete().where(column == guest))
