"""What the coach found in each round, kept to show progress without analysing again."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Engine, select
from sqlalchemy.exc import IntegrityError

from ginrummy.store.database import transaction
from ginrummy.store.schema import members, reviews
from ginrummy.store.tables import Json


class ReviewStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def keep(self, table_id: str, deal: int, seat: int, findings: Json) -> None:
        key = {"table_id": table_id, "deal": deal, "seat": seat}
        # Two tabs may review one round at once, and either's findings will do.
        with suppress(IntegrityError), transaction(self._engine) as connection:
            connection.execute(reviews.delete().filter_by(**key))
            connection.execute(reviews.insert().values(**key, findings=findings))

    def of_guest(self, guest: str, table_ids: Sequence[str]) -> dict[str, dict[int, Json]]:
        """The guest's own findings at these tables, by table and by deal."""
        own = (members.c.table_id == reviews.c.table_id) & (members.c.seat == reviews.c.seat)
        query = select(reviews).join(members, own).where(members.c.guest_id == guest)
        found: dict[str, dict[int, Json]] = {table_id: {} for table_id in table_ids}
        with transaction(self._engine) as connection:
            for row in connection.execute(query.where(reviews.c.table_id.in_(table_ids))):
                found[row.table_id][row.deal] = row.findings
        return found
