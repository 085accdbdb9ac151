"""Ratings, daily results and puzzles, to a backup and back."""

import json
from dataclasses import dataclass
from typing import Annotated, Any, TypedDict

from annotated_types import MaxLen

from ginrummy.app.days import read_day
from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Visitor, is_table_id
from ginrummy.app.practice.drills import INTERVALS, Drilled
from ginrummy.app.practice.puzzles import Tried
from ginrummy.app.progress.plain import KEY, is_plain
from ginrummy.app.rating.daily_result import DailyScore, KeptResult
from ginrummy.app.rating.estimates import Mark
from ginrummy.app.rating.marks import MOST_MISTAKE_BYTES, Mistake
from ginrummy.app.refusals import RefusalError
from ginrummy.app.storage import Note
from ginrummy.coach.positions import Position
from ginrummy.validation import read_as

_KINDS: dict[str, tuple[Any, int]] = {
    "daily": (DailyScore, 500),
    "daily_result": (KeptResult, 50_000),
    "round": (Mark, 1000),
    "mistake": (Mistake, MOST_MISTAKE_BYTES),
    "drill": (Drilled, MOST_MISTAKE_BYTES + 100),
    "puzzle": (Tried, 500),
}
"""Each kind's type and most bytes. These are a stored format: a new field must not be required."""
_OF_ONE_HOST = "marked"
"""Older backups have these. They name tables by codes, which mean nothing anywhere else."""
_MOST_IN_A_PAGE, _BYTES_IN_A_PAGE = 200, 1_000_000


class SavedNote(TypedDict):
    kind: str
    key: str
    rank: float
    value: dict[str, Any]


class SavedNotes(TypedDict):
    notes: list[SavedNote]
    next: str | None


@dataclass(frozen=True)
class NoteBackups:
    _host: Host

    @call("backups.save_notes", "maybe_guest", large="reply")
    async def save(self, visitor: Visitor, before: str | None = None) -> SavedNotes:
        """A page of notes, all of one kind."""
        kinds = list(_KINDS)
        kind, _, below = (before or kinds[0]).partition(".")
        if kind not in kinds or (below and not KEY.fullmatch(below)):
            # Not for players: only a program can ask for this.
            raise RefusalError("`before` must be the `next` of an earlier page.")
        storage, guest = self._host.storage, visitor.guest or ""
        most = min(_MOST_IN_A_PAGE, _BYTES_IN_A_PAGE // _KINDS[kind][1])
        notes = await storage.latest_notes(guest, kind, most, below or None)
        following = next(iter(kinds[kinds.index(kind) + 1 :]), None)
        return {
            "notes": [
                {"kind": kind, "key": n.key, "rank": n.rank, "value": n.value} for n in notes
            ],
            "next": f"{kind}.{notes[-1].key}" if len(notes) == most else following,
        }

    @call("backups.restore_notes", "guest")
    async def restore(
        self, visitor: Visitor, notes: Annotated[list[dict[str, Any]], MaxLen(_MOST_IN_A_PAGE)]
    ) -> int:
        """How many were damaged, and so left out."""
        wanted = [note for note in notes if note.get("kind") != _OF_ONE_HOST]
        sound = filter(None, map(_checked, wanted))
        kept = await self._host.work.run(visitor, lambda: list(sound), can_wait=True)
        await self._host.storage.keep_notes(visitor.guest or "", kept)
        return len(wanted) - len(kept)


def _checked(data: dict[str, Any]) -> Note | None:
    """A file may hold anything."""
    try:
        note = Note(**read_as(SavedNote, data, "note"))
        kind, most_bytes = _KINDS[note.kind]
        if not is_plain(data) or len(json.dumps(note.value)) > most_bytes:
            return None
        value = read_as(kind, note.value, "value")
        is_sound = KEY.fullmatch(note.key) and _is_in_range(note, value)
    except (ValueError, LookupError):
        return None
    return note if is_sound else None


def _is_in_range(note: Note, value: Any) -> bool:
    match note.kind:
        case "round":
            return bool(0.1 <= value["share"] <= 1)
        case "daily":
            return str(read_day(note.key)) == str(value["day"])
        case "daily_result":
            return is_table_id(value["table"])
        case "mistake":
            return bool(read_as(Position, value["position"], "position").deck)
        case "drill":
            read_as(Position, value["mistake"]["position"], "position")
            return 0 <= value["step"] <= len(INTERVALS) and bool(
                not value["due"] or read_day(value["due"])
            )
        case "puzzle":
            return bool(abs(value["rating"]) < 10_000)
    return True
