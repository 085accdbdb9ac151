"""The shape of a record's lines: `key: value`, with free text in quotes."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ginrummy.errors import GinRummyError, RecordError, excerpt
from ginrummy.rules.move_names import ANY_NAME
from ginrummy.rules.records.record import LONGEST_TEXT
from ginrummy.text_files import on_line, without_comment
from ginrummy.words import Saying, say

# Not for players: this is a game file's own wording.
START = "ginrummy record"
MOVES = "moves"
UNFINISHED = "unfinished"
_KEYWORDS = "rules|format|player|start|round|seed|hand|upcard|stock|result|end"

_GAP = r"[\s:=：,;.)|\-–—]*"
_START = re.compile(rf"gin[\s_-]*rummy[\s_-]+record{_GAP}v?(?P<number>\d{{1,9}})[\s,;.]*", re.I)
_MOVES = re.compile(rf"(?:(?P<number>\d{{1,9}}){_GAP})?(?P<value>{ANY_NAME}.*)", re.I)
_NUMBERED = re.compile(
    r"(?P<key>player|round|hand)[\s_]*(?P<number>\d{1,9})\b\s*[:=：,;.]?(?P<value>.*)", re.I
)
_KEYED = re.compile(r"(?P<key>[a-z][a-z0-9 _-]{0,39}?)\s*[:=：](?P<value>.*)", re.I | re.A)
_BARE = re.compile(rf"(?P<key>{_KEYWORDS})\b{_GAP}(?P<value>.*)", re.I)
_QUOTED = re.compile(r'(?P<json>"(?:[^"\\]|\\.)*")|[“„](?P<typed>.*)[”“]')


class Entry(NamedTuple):
    """One line. `key` is a keyword, `MOVES`, a tag's name, or empty for any other text."""

    line: int
    key: str
    number: int | None
    value: str

    @property
    def is_keyword(self) -> bool:
        return self.key in (START, MOVES, *_KEYWORDS.split("|"))

    @property
    def plain(self) -> str:
        """The value, where it is not free text and so may be followed by a comment."""
        return without_comment(self.value)

    @property
    def text(self) -> str:
        """The value as free text: what is in quotes, or else all the rest of the line."""
        text, match = self.value, _QUOTED.match(self.value)
        if match and not without_comment(text[match.end() :]).strip(" \t,;"):
            try:
                text = json.loads(match["json"], strict=False) if match["json"] else match["typed"]
            except ValueError:  # A typed backslash that is no escape.
                text = match["json"][1:-1]
        if len(text) > LONGEST_TEXT:
            raise self.error(say("record-long-text", most=LONGEST_TEXT))
        return text

    def error(self, cause: Saying) -> RecordError:
        return RecordError(on_line(self.line, cause), line=self.line)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Add this line's number to any error from the cards or the rules."""
        try:
            yield
        except RecordError:
            raise
        except GinRummyError as error:
            raise self.error(error.saying) from error


def parse_entry(line: int, text: str) -> Entry:
    if match := _START.fullmatch(without_comment(text)):
        return Entry(line, START, int(match["number"]), "")
    for pattern in (_NUMBERED, _KEYED, _MOVES, _BARE):
        if match := pattern.fullmatch(text):
            parts = match.groupdict()
            number = int(parts["number"]) if parts.get("number") else None
            return Entry(line, parts.get("key", MOVES).lower(), number, parts["value"].strip())
    return Entry(line, "", None, text)


# Not for players: these are the words that the parser reads.
def words(text: str) -> str:
    """Only the words and numbers, in lower case."""
    return " ".join(re.findall(r"[^\W\d_]+|\d+", text.lower())).replace("biggin", "big gin")


def quoted(text: str) -> str:
    """Free text as one JSON string, with everything invisible spelled out."""
    if len(text) > LONGEST_TEXT:
        raise RecordError(say("record-text-too-long", text=excerpt(text), most=LONGEST_TEXT))
    visible = json.dumps(text, ensure_ascii=False)
    return "".join(mark if mark.isprintable() else json.dumps(mark)[1:-1] for mark in visible)
