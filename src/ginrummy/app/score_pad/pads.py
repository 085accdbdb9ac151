"""A guest's score pads: listing them, writing on them, and taking them to a backup and back."""

import json
from dataclasses import dataclass, replace

from ginrummy.app import replies
from ginrummy.app.host import Host
from ginrummy.app.refusals import NotFoundError, RefusalError, TooLargeError
from ginrummy.app.requests import Visitor
from ginrummy.app.revising import revise
from ginrummy.app.score_pad import copies, messages
from ginrummy.app.score_pad.entries import Log, PadDeleted, PadStarted
from ginrummy.app.score_pad.pad import replayed
from ginrummy.app.score_pad.saved import MOST_COPIES, checked_id, read_saved
from ginrummy.app.score_pad.sums import added_up, showdowns
from ginrummy.app.storage import PAD, PAD_HEADINGS, Note

MOST_BYTES = 500_000
_HEADINGS_IN_A_PAGE, _PADS_IN_A_PAGE = 200, 10
_GONE = "This score pad has been deleted, or belongs to somebody else."


@dataclass(frozen=True)
class ScorePads:
    _host: Host

    async def headings(self, visitor: Visitor, before: str | None = None) -> messages.PadHeadings:
        notes, following = await self._page(visitor, PAD_HEADINGS, _HEADINGS_IN_A_PAGE, before)
        return {"pads": [heading for note in notes for heading in note.value], "next": following}

    async def show(
        self, visitor: Visitor, pad_id: str, after: str | None = None
    ) -> messages.ShownPad:
        note = await self._note(visitor, pad_id)

        def shown() -> messages.ShownPad:
            logs = copies.logs_in(note)
            return _shown(pad_id, logs, _copy_with(logs, after))

        return await self._host.work.run(visitor, shown)

    async def try_out(
        self, visitor: Visitor, pad_id: str, change: messages.PadChange
    ) -> messages.PadWritten:
        """What `write` would answer. Nothing is stored."""
        note = await self._note(visitor, pad_id)
        return {
            "pad": await self._host.work.run(visitor, lambda: _changed(pad_id, note, change)[1])
        }

    async def write(
        self, visitor: Visitor, pad_id: str, change: messages.PadChange
    ) -> messages.PadWritten:
        """The entry goes at the end of the log, whatever other tabs have added."""

        def written(note: Note | None, rank: float) -> tuple[list[Note], messages.PadWritten]:
            logs, shown = _changed(pad_id, note, change)
            notes = copies.notes_of(pad_id, logs, rank)
            return _within_limits(notes) if shown else notes, {"pad": shown}

        return await revise(self._host, visitor, PAD, checked_id(pad_id), written)

    async def settle_hands(self, visitor: Visitor, hands: messages.PadHands) -> replies.Showdowns:
        return await self._host.work.run(visitor, lambda: showdowns(hands))

    async def save(self, visitor: Visitor, before: str | None = None) -> messages.SavedPads:
        """Deleted ones are there too, so that they stay deleted."""
        notes, following = await self._page(visitor, PAD, _PADS_IN_A_PAGE, before)
        return {
            "pads": [{"id": note.key, **note.value} for note in notes],
            "count": sum(log[-1]["kind"] != "delete" for n in notes for log in n.value["logs"]),
            "next": following,
        }

    async def restore(
        self, visitor: Visitor, request: messages.RestoringPad
    ) -> messages.RestoredPad:
        work = self._host.work
        pad_id, saved = await work.run(visitor, lambda: read_saved(request.pad), can_wait=True)

        def merged(note: Note | None, rank: float) -> tuple[list[Note], messages.RestoredPad]:
            here = copies.logs_in(note)
            logs = copies.union(here + saved)
            notes = [] if logs == here else _within_limits(copies.notes_of(pad_id, logs, rank))
            return notes, {"outcome": _outcome(_kept(here), _kept(logs), _kept(saved))}

        return await revise(self._host, visitor, PAD, pad_id, merged, can_wait=True)

    async def _note(self, visitor: Visitor, pad_id: str) -> Note | None:
        found = await self._host.storage.notes(visitor.guest or "", PAD, [checked_id(pad_id)])
        return found[0] if found else None

    async def _page(
        self, visitor: Visitor, kind: str, most: int, before: str | None
    ) -> tuple[list[Note], str | None]:
        below = checked_id(before) if before else None
        notes = await self._host.storage.latest_notes(visitor.guest or "", kind, most, below)
        return notes, notes[-1].key if len(notes) == most else None


def _changed(
    pad_id: str, note: Note | None, change: messages.PadChange
) -> tuple[list[Log], messages.ShownPad | None]:
    logs, entry = copies.logs_in(note), change.entry
    if not logs and isinstance(entry, PadStarted):
        logs = [[entry]]
    elif sent := [(log, each) for log in logs for each in log if each.id == entry.id]:
        # The reply was lost on its way, and the page has tried again.
        if sent[0][1] != entry and not copies.is_deleted(sent[0][0]):
            raise RefusalError("That was saved after all. Close this, and look at the sheet.")
    else:
        log = _copy_with(logs, change.after)
        if isinstance(entry, PadDeleted):
            if change.after != log[-1].id:
                raise RefusalError("This pad has just changed elsewhere, so it was not deleted.")
            log[:] = copies.erased(log)
        log.append(entry)
    if isinstance(entry, PadDeleted):
        return logs, None
    return logs, _shown(pad_id, logs, _copy_with(logs, entry.id))


def _kept(logs: list[Log]) -> list[Log]:
    return [log for log in logs if not copies.is_deleted(log)]


def _copy_with(logs: list[Log], entry_id: str | None) -> Log:
    for log in _kept(logs):
        if entry_id is None or any(entry.id == entry_id for entry in log):
            return log
    raise NotFoundError(_GONE)


def _shown(pad_id: str, logs: list[Log], log: Log) -> messages.ShownPad:
    pad = replayed(log)
    return {
        "id": pad_id,
        "last": log[-1].id,
        "startedAt": pad.started_at,
        "setting": replace(pad.setting, names=pad.names),
        "dealer": pad.dealer,
        "places": [{"id": p.id, "round": p.round, "isGap": p.is_gap} for p in pad.places],
        "scores": added_up(pad),
        "hasOtherCopy": len(_kept(logs)) > 1,
    }


def _outcome(before: list[Log], after: list[Log], saved: list[Log]) -> messages.PadOutcome:
    if len(after) > max(len(before), 1):
        return "parted"
    if any(log not in before for log in after):
        return "continued" if before else "added"
    if len(after) < len(before) or (saved and not after):
        return "deleted"
    return "known" if saved else "unchanged"


def _within_limits(notes: list[Note]) -> list[Note]:
    value = notes[0].value
    if len(value["logs"]) > MOST_COPIES or len(json.dumps(value)) > MOST_BYTES:
        raise TooLargeError(f"A score pad holds {MOST_BYTES:,} bytes, in {MOST_COPIES} copies.")
    return notes
