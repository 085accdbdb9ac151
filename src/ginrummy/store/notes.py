"""Writing notes, where the one of higher rank stands."""

import json
from collections.abc import Sequence

from sqlalchemy import Connection, select

from ginrummy.app.backups.joining import REVISED_KINDS, joined
from ginrummy.app.refusals import StorageError
from ginrummy.app.storage import PAD_HEADINGS, Note
from ginrummy.store import quota
from ginrummy.store.community_schema import deletions
from ginrummy.store.schema import notes, upsert_into
from ginrummy.words import say

NOTE = select(notes.c.kind, notes.c.key, notes.c.rank, notes.c.value)
BYTES_A_NOTE = 100
"""Beside its value."""


def keep(connection: Connection, guest: str, new: Sequence[Note]) -> bool:
    """True if each outranked what was there."""
    # Their rounds may have been in the middle of being marked.
    if connection.scalar(select(deletions.c.guest_id).filter_by(guest_id=guest)):
        return True
    growth = [_write(connection, guest, note) for note in _in_order(new)]
    quota.charge(connection, guest, sum(filter(None, growth)))
    return None not in growth


def hand_over(connection: Connection, former: str, guest: str) -> None:
    brought = [Note(*row) for row in connection.execute(NOTE.filter_by(guest_id=former))]
    growth = -sum(map(_size, brought))
    for note in _in_order(brought):
        if note.kind in REVISED_KINDS:
            own = NOTE.filter_by(guest_id=guest, kind=note.kind, key=note.key)
            row = connection.execute(own).first()
            for each in joined(Note(*row) if row else None, note):
                if (grown := _write(connection, guest, each)) is None:
                    raise StorageError(say("refusal-other-device-busy"))
                growth += grown
        elif note.kind != PAD_HEADINGS:
            growth += _write(connection, guest, note) or 0
    connection.execute(notes.delete().filter_by(guest_id=former))
    quota.add(connection, former, growth)


def _in_order(some: Sequence[Note]) -> list[Note]:
    """So that two writers cannot lock each other out."""
    return sorted(some, key=lambda note: (note.kind, note.key))


def _write(connection: Connection, guest: str, note: Note) -> int | None:
    """The bytes that it adds, or None if it is outranked."""
    key = {"guest_id": guest, "kind": note.kind, "key": note.key}
    before = connection.scalar(select(quota.size_of(notes.c.value)).filter_by(**key))
    insert = upsert_into(connection, notes).values(**key, rank=note.rank, value=note.value)
    upsert = insert.on_conflict_do_update(
        index_elements=list(notes.primary_key),
        set_={"rank": insert.excluded.rank, "value": insert.excluded.value},
        where=insert.excluded.rank > notes.c.rank,
    )
    if connection.scalar(upsert.returning(notes.c.key)) is None:
        return None
    return _size(note) - (0 if before is None else before + BYTES_A_NOTE)


def _size(note: Note) -> int:
    return len(json.dumps(note.value)) + BYTES_A_NOTE
