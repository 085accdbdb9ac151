"""A guest's score pads: listing them, writing on them, and taking them to a backup and back."""

import json
from dataclasses import dataclass, replace
from typing import Annotated, Any, TypeAlias

from annotated_types import MaxLen

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Visitor
from ginrummy.app.refusals import NotFoundError, RefusalError, TooLargeError
from ginrummy.app.scenes import Showdown
from ginrummy.app.score_pad import copies
from ginrummy.app.score_pad.entries import Id, Log, PadDeleted, PadEntry, PadStarted
from ginrummy.app.score_pad.messages import PadHeadings, PadOutcome, SavedPads, ShownPad
from ginrummy.app.score_pad.pad import given_names, replayed
from ginrummy.app.score_pad.saved import MOST_COPIES, checked_id, read_saved
from ginrummy.app.score_pad.sums import added_up, showdowns
from ginrummy.app.stakes import Debt, payments
from ginrummy.app.storage import PAD, PAD_HEADINGS, Note
from ginrummy.words import say

MOST_BYTES = 500_000
_HEADINGS_IN_A_PAGE, _PADS_IN_A_PAGE = 200, 10
_Cards: TypeAlias = Annotated[str, MaxLen(500)]
_RESTORED = "pad_restored"
"""A kind of note, apart from the log so that copies still merge. No backup holds it."""
_NOT_IN_VERSION_1 = {"balances": None, "club": None}
_GONE = say("pad-gone")


@dataclass(frozen=True)
class ScorePads:
    _host: Host

    @call("score_pad.list", "maybe_guest")
    async def headings(self, visitor: Visitor, before: str | None = None) -> PadHeadings:
        notes, following = await self._page(visitor, PAD_HEADINGS, _HEADINGS_IN_A_PAGE, before)
        stored = (each for note in notes for each in note.value)
        pads = [_NOT_IN_VERSION_1 | each | {"names": given_names(each["names"])} for each in stored]
        return {"pads": pads, "next": following}

    @call("score_pad.show", "maybe_guest")
    async def show(self, visitor: Visitor, id: str, after: str | None = None) -> ShownPad:
        note = await self._host.note(visitor, PAD, checked_id(id))

        def shown() -> ShownPad:
            logs = copies.logs_in(note)
            return _shown(id, logs, _copy_with(logs, after))

        return await self._marked(visitor, await self._host.work.run(visitor, shown))

    @call("score_pad.try", "maybe_guest")
    async def try_out(
        self, visitor: Visitor, id: str, entry: PadEntry, after: Id | None = None
    ) -> ShownPad | None:
        """The pad as `write` would leave it. Nothing is stored."""
        note = await self._host.note(visitor, PAD, checked_id(id))
        return await self._host.work.run(visitor, lambda: _changed(id, note, entry, after)[1])

    @call("score_pad.write", "guest")
    async def write(
        self, visitor: Visitor, id: str, entry: PadEntry, after: Id | None = None
    ) -> ShownPad | None:
        """The entry goes at the end of the log, whatever other tabs have added `after`.

        The reply is None once the pad is deleted.
        """

        def written(note: Note | None, rank: float) -> tuple[list[Note], ShownPad | None]:
            logs, shown = _changed(id, note, entry, after)
            notes = copies.notes_of(id, logs, rank)
            return _within_limits(notes) if shown else notes, shown

        shown = await self._host.revise(visitor, PAD, checked_id(id), written)
        return await self._marked(visitor, shown) if shown else None

    @call("score_pad.settle_up")
    async def settle_up(
        self, visitor: Visitor, balances: Annotated[list[int], MaxLen(8)]
    ) -> list[Debt]:
        """For a tally, which the page adds up from the headings."""
        return payments(enumerate(balances))

    @call("score_pad.settle_hands")
    async def settle_hands(
        self,
        visitor: Visitor,
        knocker: _Cards,
        defender: _Cards,
        rules: str | dict[str, Any] = "standard",
        spade: bool = False,
    ) -> list[Showdown]:
        return await self._host.work.run(
            visitor, lambda: showdowns(knocker, defender, rules, spade)
        )

    @call("score_pad.save", "maybe_guest", large="reply")
    async def save(self, visitor: Visitor, before: str | None = None) -> SavedPads:
        """Deleted ones are there too, so that they stay deleted."""
        notes, following = await self._page(visitor, PAD, _PADS_IN_A_PAGE, before)
        return {
            "pads": [{"id": note.key, **note.value} for note in notes],
            "count": sum(log[-1]["kind"] != "delete" for n in notes for log in n.value["logs"]),
            "next": following,
        }

    @call("score_pad.restore", "guest", large="request")
    async def restore(self, visitor: Visitor, pad: dict[str, Any]) -> PadOutcome:
        """`pad` is one of `SavedPads`, or a pad as a browser used to keep it."""
        work = self._host.work
        id, saved = await work.run(visitor, lambda: read_saved(pad), can_wait=True)
        mark = await self._host.note(visitor, _RESTORED, id)

        def merged(note: Note | None, rank: float) -> tuple[list[Note], PadOutcome]:
            here = copies.logs_in(note)
            logs = copies.union(here + saved)
            notes = [] if logs == here else _within_limits(copies.notes_of(id, logs, rank))
            if not mark and any(log not in here for log in _kept(logs)):
                notes.append(Note(_RESTORED, id, 0, {}))
            return notes, _outcome(_kept(here), _kept(logs), _kept(saved))

        return await self._host.revise(visitor, PAD, id, merged, can_wait=True)

    async def _marked(self, visitor: Visitor, shown: ShownPad) -> ShownPad:
        mark = await self._host.note(visitor, _RESTORED, shown["id"])
        return {**shown, "isRestored": mark is not None}

    async def _page(
        self, visitor: Visitor, kind: str, most: int, before: str | None
    ) -> tuple[list[Note], str | None]:
        below = checked_id(before) if before else None
        notes = await self._host.storage.latest_notes(visitor.guest or "", kind, most, below)
        return notes, notes[-1].key if len(notes) == most else None


def _changed(
    id: str, note: Note | None, entry: PadEntry, after: str | None
) -> tuple[list[Log], ShownPad | None]:
    logs = copies.logs_in(note)
    if not logs and isinstance(entry, PadStarted):
        logs = [[entry]]
    elif sent := [(log, each) for log in logs for each in log if each.id == entry.id]:
        # The reply was lost on its way, and the page has tried again.
        if sent[0][1] != entry and not copies.is_deleted(sent[0][0]):
            raise RefusalError(say("pad-saved-after-all"))
    else:
        log = _copy_with(logs, after)
        if isinstance(entry, PadDeleted):
            if after != log[-1].id:
                raise RefusalError(say("pad-changed-elsewhere"))
            log[:] = copies.erased(log)
        log.append(entry)
    if isinstance(entry, PadDeleted):
        return logs, None
    return logs, _shown(id, logs, _copy_with(logs, entry.id))


def _kept(logs: list[Log]) -> list[Log]:
    return [log for log in logs if not copies.is_deleted(log)]


def _copy_with(logs: list[Log], entry_id: str | None) -> Log:
    for log in _kept(logs):
        if entry_id is None or any(entry.id == entry_id for entry in log):
            return log
    raise NotFoundError(_GONE)


def _shown(id: str, logs: list[Log], log: Log) -> ShownPad:
    pad = replayed(log)
    return {
        "id": id,
        "last": log[-1].id,
        "startedAt": pad.started_at,
        "setting": replace(pad.setting, names=pad.names),
        "dealer": pad.dealer,
        "places": pad.places,
        "scores": added_up(pad),
        "hasOtherCopy": len(_kept(logs)) > 1,
        "club": pad.club,
        "isTimeCalled": pad.is_time_called,
        "isRestored": False,
    }


def _outcome(before: list[Log], after: list[Log], saved: list[Log]) -> PadOutcome:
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
        raise TooLargeError(say("pad-full", bytes=MOST_BYTES, copies=MOST_COPIES))
    return notes
