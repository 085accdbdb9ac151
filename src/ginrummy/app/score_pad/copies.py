"""A pad's copies as notes. It has one log, unless two devices each went their own way with it."""

import json
from dataclasses import asdict
from typing import Any

from ginrummy.app.refusals import StorageError
from ginrummy.app.score_pad.entries import Log, PadDeleted
from ginrummy.app.score_pad.messages import PadHeading
from ginrummy.app.score_pad.pad import replayed
from ginrummy.app.score_pad.sums import added_up
from ginrummy.app.storage import PAD, PAD_HEADINGS, Note
from ginrummy.validation import read_as
from ginrummy.words import say

VERSION = 2
"""It added stakes and clubs, so a log of version 1 is read as it is."""


def union(logs: list[Log]) -> list[Log]:
    """Those that no other extends, in the order given."""
    ids = [[entry.id for entry in log] for log in logs]
    return [
        logs[n]
        for n, own in enumerate(ids)
        if ids.index(own) == n and not any(own == other[: len(own)] != other for other in ids)
    ]


def is_deleted(log: Log) -> bool:
    return isinstance(log[-1], PadDeleted)


def erased(log: Log) -> Log:
    """The ids are enough to know an older copy by, so that it stays deleted."""
    return [PadDeleted("delete", entry.id) for entry in log]


def logs_in(note: Note | None) -> list[Log]:
    if note is None:
        return []
    if note.value["version"] > VERSION:
        raise StorageError(say("pad-newer"))
    return read_as(list[Log], note.value["logs"], "pad")


def notes_of(pad_id: str, logs: list[Log], rank: float) -> list[Note]:
    """The headings repeat what the logs come to, so that a list need not replay them."""
    stored = json.loads(json.dumps([list(map(asdict, log)) for log in logs]))
    value: dict[str, Any] = {"version": VERSION, "logs": stored}
    kept = [_heading(pad_id, log) for log in logs if not is_deleted(log)]
    headings = json.loads(json.dumps(kept, default=asdict))
    return [Note(PAD, pad_id, rank, value), Note(PAD_HEADINGS, pad_id, rank, headings)]


def _heading(pad_id: str, log: Log) -> PadHeading:
    pad = replayed(log)
    scores = added_up(pad)
    return {
        "id": pad_id,
        "last": log[-1].id,
        "names": pad.names,
        "startedAt": pad.started_at,
        "rounds": len(pad.places),
        "winners": list(scores["winners"]),
        "points": scores["points"],
        "balances": scores["balances"] if pad.setting.stakes else None,
        "club": pad.club,
    }
