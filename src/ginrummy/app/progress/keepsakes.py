"""Lessons, solved puzzles, the name and the settings. A browser holds a copy, to show at once."""

import json
import re
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, TypeAlias, TypedDict

from annotated_types import MaxLen

from ginrummy.app.dispatcher import call
from ginrummy.app.host import Host, Visitor
from ginrummy.app.progress.plain import KEY, is_plain
from ginrummy.app.refusals import RefusalError, TooLargeError
from ginrummy.app.storage import BROWSER, Note
from ginrummy.validation import ShapeError, read_as
from ginrummy.words import say

MOST_KEEPSAKES, MOST_BYTES = 50, 32_768
_CHANGED_AT = "changedAt"
_PUZZLE_ID = re.compile(r"\w+")
Keepsake: TypeAlias = dict[str, Any]


class _Lesson(TypedDict, total=False):
    step: int
    inputs: list[str]
    finished: bool
    done: list[int] | None
    rank: tuple[int, int]
    """Of this place: the steps that were done by then, and the moves that led to it."""


@dataclass(frozen=True)
class Keepsakes:
    _host: Host

    @call("progress.kept", "maybe_guest")
    async def kept(self, visitor: Visitor) -> dict[str, Keepsake]:
        storage, guest = self._host.storage, visitor.guest or ""
        notes = await storage.latest_notes(guest, BROWSER, 2 * MOST_KEEPSAKES, None)
        return {note.key: note.value for note in notes}

    @call("progress.keep", "guest")
    async def keep(
        self, visitor: Visitor, kept: Annotated[dict[str, dict[str, Any]], MaxLen(MOST_KEEPSAKES)]
    ) -> dict[str, Keepsake]:
        """Each is merged with the one of its name. The reply has them all."""
        if not (all(map(KEY.fullmatch, kept)) and is_plain(kept)):
            # Not for players: no page sends such a thing.
            raise RefusalError("That message is malformed: it holds an odd name or number.")
        held = await self.kept(visitor)
        if kept.keys() - held.keys() and len(held | kept) > MOST_KEEPSAKES:
            raise TooLargeError(say("progress-too-many-kept", most=MOST_KEEPSAKES))
        for key, new in kept.items():
            held[key] = await self._host.revise(visitor, BROWSER, key, partial(_with, key, new))
        return held


def merged(key: str, here: Keepsake, new: Keepsake) -> Keepsake:
    """Nothing that was done is undone, and each setting takes its latest change."""
    if key.startswith("lesson:"):
        return _merged_lesson(_lesson_in(here), _lesson_in(new))
    if key == "puzzles":
        return {name: True for name in sorted(here | new) if _PUZZLE_ID.fullmatch(name)}
    # Where neither says when it was changed, what is here stays.
    both, times = new | here, _times_in(here)
    for name, time in _times_in(new).items():
        standing = times.get(name, 0), json.dumps(both.get(name))
        if name in new and (time, json.dumps(new[name])) > standing:
            both[name], times[name] = new[name], time
    return both | {_CHANGED_AT: times} if times else both


def _with(key: str, new: Keepsake, note: Note | None, rank: float) -> tuple[list[Note], Keepsake]:
    both = merged(key, note.value if note else {}, new)
    if len(json.dumps(both)) > MOST_BYTES:
        raise TooLargeError(say("progress-too-large-to-keep", bytes=MOST_BYTES))
    return [] if note and both == note.value else [Note(BROWSER, key, rank, both)], both


def _times_in(keepsake: Keepsake) -> dict[str, float]:
    try:
        return read_as(dict[str, float], keepsake.get(_CHANGED_AT, {}), "")
    except ShapeError:
        return {}


def _lesson_in(keepsake: Keepsake) -> _Lesson:
    """With every field. One that is damaged counts as not begun, and so loses to any other."""
    try:
        given = read_as(_Lesson, keepsake, "")
    except ShapeError:
        given = {}
    step, done = given.get("step", 0), given.get("done")
    done = list(range(min(step, 100))) if done is None else done
    return {
        "step": step,
        "inputs": given.get("inputs", []),
        "finished": given.get("finished", False),
        "done": done,
        "rank": given.get("rank", (len(done), 0)),
    }


def _merged_lesson(*both: _Lesson) -> Keepsake:
    place = max(both, key=lambda p: (p["rank"], p["step"], len(p["inputs"]), p["inputs"]))
    return {
        **place,
        "rank": list(place["rank"]),
        "finished": any(each["finished"] for each in both),
        "done": sorted({step for each in both for step in each["done"] or ()}),
    }
