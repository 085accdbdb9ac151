"""A match's two files, the record and the checkpoint, kept in step so that it can resume."""

import json
import os
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from ginrummy.arena.pairs import MatchPlan
from ginrummy.arena.players import player_name
from ginrummy.arena.totals import Ratio, Totals
from ginrummy.errors import FileError
from ginrummy.names import clean_name

_FORMAT = "ginrummy checkpoint 1"
_SECONDS_BETWEEN_SAVES = 2.0
_CHUNK = 1 << 20


class _Progress(NamedTuple):
    """Replaced whole, so that an interrupt cannot leave the totals ahead of the record."""

    totals: Totals
    record_size: int = 0
    record_checksum: int = 0


@dataclass
class Ledger:
    """Takes each pair in order. Get one from `open_ledger`."""

    _identity: dict[str, Any]
    _progress: _Progress
    _record: BinaryIO | None
    _checkpoint: Path | None
    _saved_at: float = field(default_factory=time.monotonic)

    @property
    def totals(self) -> Totals:
        return self._progress.totals

    def add(self, pair: Totals, records: str) -> None:
        totals, size, checksum = self._progress
        data = records.encode()
        if self._record:
            with _reported(self._record.name):
                self._record.write(data)
                self._record.flush()
        self._progress = _Progress(totals.plus(pair), size + len(data), zlib.crc32(data, checksum))
        if time.monotonic() - self._saved_at > _SECONDS_BETWEEN_SAVES:
            self.save()

    def save(self) -> None:
        if self._checkpoint is None:
            return
        totals, *record = self._progress
        saved = {"format": _FORMAT, "match": self._identity, "record": record}
        draft = self._checkpoint.with_name(f".{self._checkpoint.name}.{os.getpid()}")
        with _reported(self._checkpoint):
            try:
                draft.write_text(json.dumps(saved | vars(totals)), encoding="utf-8")
                draft.replace(self._checkpoint)
            finally:
                draft.unlink(missing_ok=True)
        self._saved_at = time.monotonic()


@contextmanager
def open_ledger(match: MatchPlan, record: Path | None, checkpoint: Path | None) -> Iterator[Ledger]:
    """Resume from the checkpoint if there is one. A file that is not this match's is refused."""
    if record and checkpoint and record.resolve() == checkpoint.resolve():
        raise FileError("The record and the checkpoint must be different files.")
    if checkpoint and not _is_file_or_nothing(checkpoint):
        raise FileError(f"Can't use {checkpoint}: a checkpoint must be an ordinary file.")
    identity = _identity(match, record.name if record else None)
    resumed = _loaded(checkpoint, identity) if checkpoint and _size(checkpoint) else None
    file = _opened_record(record, resumed) if record else None
    ledger = Ledger(identity, resumed or _Progress(Totals()), file, checkpoint)
    try:
        ledger.save()
        yield ledger
    finally:
        ledger.save()
        if file:
            with _reported(file.name):
                file.close()


def _identity(match: MatchPlan, record: str | None) -> dict[str, Any]:
    return {
        "players": [player_name(player) for player in match.players],
        "games": match.games,
        "seed": match.seed,
        "rules": str(match.rules),
        "record": record,
    }


def _loaded(path: Path, identity: dict[str, Any]) -> _Progress:
    try:
        with _reported(path), path.open("rb") as file:
            saved = json.loads(file.read(_CHUNK))
        if saved["format"] != _FORMAT:
            raise KeyError("format")
        changed = {k: saved["match"][k] for k, v in identity.items() if saved["match"][k] != v}
        wins, points = (Ratio(*map(float, saved[name])) for name in ("wins", "points"))
        totals = Totals(
            wins, points, Counter(saved["counts"]), tuple(map(clean_name, saved["causes"]))
        )
        progress = _Progress(totals, *map(int, saved["record"]))
    except FileError:
        raise
    except (ValueError, KeyError, TypeError):
        raise FileError(f"{path} is not an arena checkpoint. Name a new file.") from None
    if changed:
        raise FileError(f"{path} is the checkpoint of another match, with {json.dumps(changed)}.")
    return progress


def _opened_record(path: Path, resumed: _Progress | None) -> BinaryIO:
    size = _size(path)
    if size and resumed is None:
        raise FileError(f"{path} already exists. Remove it, or name another file for the record.")
    with _reported(path):
        if resumed and (size or resumed.record_size):
            if size < resumed.record_size or not _starts_as(path, resumed):
                raise FileError(f"{path} is not the record that goes with this checkpoint.")
            # Games written after the last save are about to be played again.
            os.truncate(path, resumed.record_size)
        return path.open("ab")


def _starts_as(path: Path, progress: _Progress) -> bool:
    checksum = 0
    with path.open("rb") as file:
        for left in range(progress.record_size, 0, -_CHUNK):
            checksum = zlib.crc32(file.read(min(left, _CHUNK)), checksum)
    return checksum == progress.record_checksum


def _is_file_or_nothing(path: Path) -> bool:
    with _reported(path):
        return path.is_file() or not path.exists()


def _size(path: Path) -> int:
    with _reported(path):
        return path.stat().st_size if path.is_file() else 0


@contextmanager
def _reported(path: Path | str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(f"Can't use {path}: {error.strerror or error}.") from None
