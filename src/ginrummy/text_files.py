"""Reading text a line at a time, however it was saved. Every file that we read comes this way."""

import io
import math
import os
import re
from collections.abc import Iterator
from typing import Any, BinaryIO, TextIO, TypeAlias

from ginrummy.errors import FileError

Source: TypeAlias = str | os.PathLike[str] | BinaryIO | TextIO
"""A path, or an open file. The encoding is found out unless the file was opened as text."""

LONGEST_LINE = 20_000

_START = 512
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
# Byte-order marks start each part of joined files, and DOS ends a file with Ctrl-Z.
_PADDING = "\ufeff\u200b\x1a"
# Text that was captured from a terminal.
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_COMMENT = re.compile("#|//")


def read_lines(source: Source, *, keep_tabs: bool = False) -> Iterator[tuple[int, str]]:
    """Each line's number and its stripped text, leaving out blank lines and comment lines.

    With `keep_tabs` the tabs that start a line stay, for in a spreadsheet they are empty cells.
    """
    for number, line in _every_line(source):
        text = line.strip().strip(_PADDING).strip()
        if text and not _COMMENT.match(text):
            tabs = line[: line.index(text)].count("\t") if keep_tabs else 0
            yield number, "\t" * tabs + text


def without_comment(text: str) -> str:
    return _COMMENT.split(text, maxsplit=1)[0].rstrip()


def _every_line(source: Source) -> Iterator[tuple[int, str]]:
    try:
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as file:  # noqa: PTH123
                yield from _decoded_lines(file)
        elif isinstance(source, io.TextIOBase):
            yield from _checked_lines(source)
        else:
            yield from _decoded_lines(source)
    except OSError as error:
        name = os.fspath(source) if isinstance(source, str | os.PathLike) else "the input"
        raise FileError(f"Can't read {name}: {error.strerror or error}.") from None


def _decoded_lines(file: Any) -> Iterator[tuple[int, str]]:
    buffered = file if hasattr(file, "peek") else io.BufferedReader(file)
    encoding = _encoding(buffered.peek(_START)[:_START])
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    text = io.TextIOWrapper(buffered, encoding, errors)
    try:
        yield from _checked_lines(text)
    finally:
        # A wrapper closes its file when it is dropped, and this file may be the caller's.
        if not file.closed:
            text.detach()
            if buffered is not file:
                buffered.detach()


def _checked_lines(text: io.TextIOBase) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), 1):
        if "\0" in line:
            raise FileError(f"Line {number}: This is not text. Save the file as UTF-8 text.")
        if len(line.rstrip("\n")) > LONGEST_LINE:
            raise FileError(f"Line {number}: A line has at most {LONGEST_LINE:,} characters.")
        if _NOT_UTF8.search(line):
            # A file's start can't show this: its first accent may come late, or in a joined part.
            raw = line.removeprefix("\ufeff").encode("utf-8", "surrogateescape")
            line = raw.decode("cp1252", "replace")
        yield number, _COLOUR.sub("", line)


def _encoding(start: bytes) -> str:
    from charset_normalizer import from_bytes  # Most programs read no file, so should not wait.

    whole_units = start[: len(start) // 4 * 4] or start
    matches = from_bytes(whole_units, cp_isolation=_WIDE, threshold=math.inf)
    # The library's own favourite is the most like prose, and it takes a short hand for Chinese.
    merits = {"utf-8": (False, _plainness(start.decode(errors="replace")))}
    merits |= {match.encoding: (match.bom, _plainness(str(match))) for match in matches}
    return max(merits, key=merits.__getitem__)


def _plainness(text: str) -> float:
    """Cards and moves are mostly ASCII, and no text has a NUL."""
    return max(0, sum(map(str.isascii, text)) - 4 * text.count("\0")) / (len(text) or 1)
