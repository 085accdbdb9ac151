"""Putting two guests' notes together, where a rank does not say which stands."""

from ginrummy.app.progress.keepsakes import merged
from ginrummy.app.score_pad import copies
from ginrummy.app.storage import BROWSER, PAD, Note

REVISED_KINDS = (BROWSER, PAD)


def joined(own: Note | None, brought: Note) -> list[Note]:
    """The next revision, which has all of both."""
    key, rank = brought.key, own.rank + 1 if own else 0
    if brought.kind == BROWSER:
        return [Note(BROWSER, key, rank, merged(key, own.value if own else {}, brought.value))]
    return copies.notes_of(key, copies.union(copies.logs_in(own) + copies.logs_in(brought)), rank)
