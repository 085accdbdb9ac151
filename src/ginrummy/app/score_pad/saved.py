"""Reading a pad that comes from outside: a backup's, or one that a browser kept by itself."""

import json
import re
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from typing import Annotated, Any, Literal

from annotated_types import MaxLen, MinLen

from ginrummy.app.refusals import RefusalError
from ginrummy.app.score_pad import copies
from ginrummy.app.score_pad.entries import (
    Log,
    PadRound,
    PadSetting,
    PadStarted,
    RoundWritten,
    Time,
)
from ginrummy.app.score_pad.pad import MOST_ROUNDS
from ginrummy.validation import read_as
from ginrummy.words import say

MOST_COPIES = 20
_ID = re.compile(r"[\w-]{1,24}", re.ASCII)


@dataclass(frozen=True)
class _InBackup:
    id: str
    version: int
    logs: Annotated[list[Annotated[Log, MinLen(1)]], MaxLen(MOST_COPIES)]


@dataclass(frozen=True)
class _InBrowser:
    """Under the key `ginrummy:1:pad:ID`, and so in backups of version 1."""

    id: str
    names: list[str]
    format: str = "duel"
    preset: str = "standard"
    changes: dict[str, Any] = field(default_factory=dict)
    dealer: Literal[0, 1] = 0
    rounds: Annotated[list[PadRound], MaxLen(MOST_ROUNDS)] = field(default_factory=list)
    startedAt: Time = 0
    updatedAt: Time = 0
    outcome: Any = None


def checked_id(pad_id: str) -> str:
    if not _ID.fullmatch(pad_id):
        raise RefusalError(say("pad-bad-id"))
    return pad_id


def read_saved(data: dict[str, Any]) -> tuple[str, list[Log]]:
    if "logs" not in data:
        kept = read_as(_InBrowser, data, "pad")
        return checked_id(kept.id), [_log_of(kept)]
    if data.get("version") not in range(1, copies.VERSION + 1):
        raise RefusalError(say("pad-newer-saved"))
    saved = read_as(_InBackup, data, "pad")
    logs = [copies.erased(log) if copies.is_deleted(log) else log for log in saved.logs]
    return checked_id(saved.id), logs


def _log_of(kept: _InBrowser) -> Log:
    """Each id comes from all before it, so an older copy gives the start of the same log."""
    facts = {name: getattr(kept, name) for name in ("names", "format", "preset", "changes")}
    setting = read_as(PadSetting, facts, "pad")
    last = _id_of([facts, kept.dealer])
    log: Log = [PadStarted("start", last, kept.startedAt, setting, kept.dealer)]
    for written in kept.rounds:
        last = _id_of([last, asdict(written)])
        log.append(RoundWritten("write", last, written))
    return log


def _id_of(facts: object) -> str:
    return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:12]
