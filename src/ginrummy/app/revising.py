"""Changing a note that other tabs and processes may be changing too."""

from collections.abc import Callable
from functools import partial

from ginrummy.app.host import Answer, Host
from ginrummy.app.refusals import TooManyError
from ginrummy.app.requests import Visitor
from ginrummy.app.storage import Note

_MOST_CONFLICTS = 20


async def revise(
    host: Host,
    visitor: Visitor,
    kind: str,
    key: str,
    change: Callable[[Note | None, float], tuple[list[Note], Answer]],
    *,
    can_wait: bool = False,
) -> Answer:
    """`change` gets the note and the next rank, and gives the notes to write and the answer.

    If another writer takes that rank first, ours are not kept, and `change` runs again.
    """
    guest = visitor.guest or ""
    for _ in range(_MOST_CONFLICTS):
        note = next(iter(await host.storage.notes(guest, kind, [key])), None)
        job = partial(change, note, note.rank + 1 if note else 0)
        notes, answer = await host.work.run(visitor, job, can_wait=can_wait)
        if not notes or await host.storage.keep_notes(guest, notes):
            return answer
    raise TooManyError("That is being changed in many places at once. Please try again.")
