"""Reading records: finding each game in a file, and its heading."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ginrummy.cards import quote
from ginrummy.errors import RecordError
from ginrummy.rules.game import Game
from ginrummy.rules.options import Rules
from ginrummy.rules.records.lines import Source, read_lines
from ginrummy.rules.records.record import MOST_ROUNDS, MOST_TAGS, VERSION, Record
from ginrummy.rules.records.replaying import WrittenRound, check_claim
from ginrummy.rules.records.syntax import START, Entry, parse_entry
from ginrummy.rules.records.writing import end_text

_HOW_TO_START = f"A game starts with the line '{START} {VERSION}'."


def read_records(source: Source) -> Iterator[Record]:
    """The games in a file, one at a time, each replayed through the rules as it is read."""
    entries = (parse_entry(number, text) for number, text in read_lines(source))
    found = False
    for entry in entries:
        if entry.key == START:
            yield _read_game(entry, entries)
            found = True
        elif entry.key in ("player", "hand") and entry.number is not None:
            # Other text between games is a title, but this is a game that lost its first line.
            raise entry.error(f"This line is outside any game. {_HOW_TO_START}")
        elif found and START.startswith(entry.value.lower()) and not entry.key:
            raise entry.error(f"The record is cut off. {_HOW_TO_START}")
    if not found:
        raise RecordError(f"There is no game record here. {_HOW_TO_START}")


def parse_records(text: str | bytes) -> Iterator[Record]:
    """Like `read_records`, for a file's contents."""
    return read_records(
        io.BytesIO(text.encode(errors="replace") if isinstance(text, str) else text)
    )


@dataclass
class _Heading:
    rules: Rules | None = None
    scores: tuple[int, int] = (0, 0)
    names: dict[int | None, str] = field(default_factory=dict)
    tags: dict[str, str] = field(default_factory=dict)
    seen: set[tuple[str, int | None]] = field(default_factory=set)

    def add(self, entry: Entry) -> None:
        if (entry.key, entry.number) in self.seen:
            raise entry.error(f"The heading already has this '{entry.key}' line.")
        self.seen.add((entry.key, entry.number))
        if entry.key == "rules":
            with entry.blamed():
                self.rules = Rules.of(entry.plain.strip("\"'“”‘’."))
        elif entry.key == "player":
            if entry.number not in (1, 2):
                raise entry.error("This version reads games between 'player 1' and 'player 2'.")
            self.names[entry.number] = entry.text
        elif entry.key == "start":
            scores = re.fullmatch(r"(\d{1,6})\D+(\d{1,6})\D*", entry.plain)
            if scores is None:
                raise entry.error("Write the starting score as 'start: 12 to 40'.")
            self.scores = int(scores[1]), int(scores[2])
        elif entry.is_keyword:
            raise entry.error("This belongs in a round. Put 'round 1: dealer 2' or the like first.")
        elif not entry.key:
            raise entry.error(f"{quote(entry.value)} is neither 'name: value' nor a # comment.")
        elif len(self.tags) == MOST_TAGS:
            raise entry.error(f"A record has at most {MOST_TAGS} tags.")
        else:
            self.tags[entry.key] = entry.text

    def checked_rules(self, after: Entry) -> Rules:
        if self.rules is None:
            raise after.error("The heading needs a line such as 'rules: standard'.")
        for number in {1, 2} - self.names.keys():
            raise after.error(f"The heading needs a line such as 'player {number}: Ann'.")
        return self.rules


def _read_game(start: Entry, file: Iterator[Entry]) -> Record:
    if start.number != VERSION:
        raise start.error(f"This is a version {start.number} record; we read version {VERSION}.")
    entries = _until_cut_off(start, file)
    heading = _Heading()
    while (entry := next(entries)).key not in ("round", "end"):
        heading.add(entry)
    rules = heading.checked_rules(entry)

    game: Game | None = None
    seeds: dict[int, str] = {}
    while entry.key == "round":
        if game and len(game.rounds) == MOST_ROUNDS:
            raise entry.error(f"A record has at most {MOST_ROUNDS:,} rounds.")
        written = WrittenRound(entry)
        while (entry := next(entries)).key not in ("round", "end"):
            written.add(entry)
        game = written.replayed(game, rules, heading.scores, following=entry)
        if written.seed is not None:
            seeds[len(game.rounds) - 1] = written.seed
    if game is None:
        raise entry.error("The game has no round.")
    check_claim(entry, end_text(game))
    return Record(game, (heading.names[1], heading.names[2]), heading.tags, seeds)


def _until_cut_off(start: Entry, file: Iterator[Entry]) -> Iterator[Entry]:
    """The reader stops asking at `end`, so to run out is to be cut off."""
    entry = start
    for entry in file:
        if entry.key == START:
            break
        yield entry
    raise entry.error(
        f"The game that starts on line {start.line} is cut off: it has no 'end' line."
    )
