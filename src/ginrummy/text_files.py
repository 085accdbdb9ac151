"""Reading text a line at a time, however it was saved. Every file that we read comes this way."""

import codecs
import io
import math
import os
import re
from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO, TextIO, TypeAlias

from ginrummy.errors import FileError
from ginrummy.words import Saying, say

Source: TypeAlias = str | os.PathLike[str] | BinaryIO | TextIO
"""A path, or an open file. The encoding is found out unless the file was opened as text."""

LONGEST_LINE = 20_000

_BLOCK = 1 << 16
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "mac_roman"]
# Byte-order marks start each part of joined files, and DOS ends a file with Ctrl-Z.
_PADDING = "\ufeff\u200b\x1a"
# Text that was captured from a terminal.
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_COMMENT = re.compile("#|//")


def read_lines(source: Source, *, keep_tabs: bool = False) -> Iterator[tuple[int, str]]:
    """Each line's number and its stripped text, leaving out blank lines and comment lines.

    With `keep_tabs` the tabs that start a line stay, for in a spreadsheet they are empty cells.
    """
    for number, line in every_line(source):
        text = line.strip().strip(_PADDING).strip()
        if text and not _COMMENT.match(text):
            tabs = line[: line.index(text)].count("\t") if keep_tabs else 0
            yield number, "\t" * tabs + text


def on_line(number: int, cause: Saying) -> Saying:
    return say("file-line", line=number, cause=cause)


def without_comment(text: str) -> str:
    return _COMMENT.split(text, maxsplit=1)[0].rstrip()


def every_line(source: Source) -> Iterator[tuple[int, str]]:
    """As it stands, though it be blank or a comment."""
    name = os.fspath(source) if isinstance(source, str | os.PathLike) else None
    try:
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as file:  # noqa: PTH123
                yield from _checked_lines(_decoded(file))
        elif isinstance(source, io.TextIOBase):
            yield from _checked_lines(iter(lambda: source.readline(_BLOCK), ""))
        else:
            yield from _checked_lines(_decoded(source))
    except OSError as error:
        # Not for players: a page sends the file's contents, which are always there to read.
        raise FileError(f"Can't read {name or 'the input'}: {error.strerror or error}.") from None
    except UnicodeDecodeError:
        why = say("file-mixed-named", name=name) if name else say("file-mixed")
        raise FileError(why) from None


def _decoded(file: Any) -> Iterator[str]:
    """A block at a time, so that memory stays flat and a pipe's lines come as they are sent."""
    read, decoder = getattr(file, "read1", file.read), None
    while block := read(_BLOCK):
        # Plain ASCII says nothing of the encoding, and a file's first accent may come late.
        if decoder is None and not block.isascii():
            while block[-1] > 127 and len(block) < 2 * _BLOCK and (more := read(4)):
                block += more  # Or it might end inside a character.
            decoder = codecs.getincrementaldecoder(_encoding(block))()
        yield decoder.decode(block) if decoder else block.decode()
    yield decoder.decode(b"", final=True) if decoder else ""


def _encoding(block: bytes) -> str:
    from charset_normalizer import from_bytes  # Most programs read no file, so should not wait.

    # Cards are not prose, so no encoding loses for looking unlike a language, and Unicode leads.
    fitting = from_bytes(
        block,
        cp_isolation=_ENCODINGS,
        threshold=math.inf,
        language_threshold=math.inf,
        preemptive_behaviour=False,
    )
    return min((match.encoding for match in fitting), key=lambda name: "utf" not in name)


def _checked_lines(pieces: Iterable[str]) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(_split(pieces), 1):
        if "\0" in line:
            raise FileError(on_line(number, say("file-not-text")))
        if len(line) > LONGEST_LINE:
            raise FileError(on_line(number, say("file-long-line", most=LONGEST_LINE)))
        yield number, _COLOUR.sub("", line)


def _split(pieces: Iterable[str]) -> Iterator[str]:
    newlines, rest = io.IncrementalNewlineDecoder(None, translate=True), ""
    for piece in pieces:
        *lines, rest = (rest + newlines.decode(piece)).split("\n")
        yield from lines
        if len(rest) > LONGEST_LINE:
            break
    yield rest
