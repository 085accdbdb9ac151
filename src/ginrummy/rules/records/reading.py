"""Reading records: finding each game in a file, and its rounds."""

import io
from collections.abc import Iterator

from ginrummy.errors import RecordError
from ginrummy.rules.game import Game
from ginrummy.rules.records.heading import Heading
from ginrummy.rules.records.record import MOST_ROUNDS, VERSION, Record
from ginrummy.rules.records.replaying import Seating, WrittenRound, check_claim
from ginrummy.rules.records.syntax import MOVES, START, Entry, parse_entry
from ginrummy.rules.records.writing import end_text
from ginrummy.text_files import Source, read_lines
from ginrummy.words import say

_FIRST_LINE = f"{START} {VERSION}"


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
            raise entry.error(say("record-outside-game", start=_FIRST_LINE))
        elif found and START.startswith(entry.value.lower()) and entry.key in ("", MOVES):
            raise entry.error(say("record-cut-off-start", start=_FIRST_LINE))
    if not found:
        raise RecordError(say("record-no-game", start=_FIRST_LINE))


def parse_records(text: str | bytes) -> Iterator[Record]:
    """Like `read_records`, for a file's contents."""
    if isinstance(text, str):
        # Half of a surrogate pair is no character.
        return read_records(io.StringIO(text.encode(errors="replace").decode(), newline=None))
    return read_records(io.BytesIO(text))


def _read_game(start: Entry, file: Iterator[Entry]) -> Record:
    if start.number != VERSION:
        raise start.error(say("record-version", found=str(start.number), known=str(VERSION)))
    entries = _until_cut_off(start, file)
    heading = Heading()
    while (entry := next(entries)).key not in ("round", "end"):
        heading.add(entry)
    match = heading.started(0, entry)
    if entry.key == "end":
        raise entry.error(say("record-no-round"))
    # Who deals first is all that the heading leaves open.
    match = heading.started(Seating.read(entry, 1).dealing_seat(match), entry)

    seeds: dict[int, str] = {}
    while entry.key == "round":
        index = len(match.dealt)
        if index == MOST_ROUNDS:
            raise entry.error(say("record-most-rounds", most=MOST_ROUNDS))
        pairing = Seating.read(entry, index + 1).pairing(match)
        written = WrittenRound(entry, index + 1, pairing)
        while (entry := next(entries)).key not in ("round", "end"):
            written.add(entry)
        match = match.with_round(pairing.players, written.replayed(match.rules, following=entry))
        if written.seed is not None:
            seeds[index] = written.seed
    check_claim(entry, end_text(match))
    names = tuple(name for _, name in sorted(heading.names.items()))
    game = Game(match.rounds, match.schedule.scoreboard().sheet) if len(names) == 2 else match
    return Record(game, names, heading.tags, seeds)


def _until_cut_off(start: Entry, file: Iterator[Entry]) -> Iterator[Entry]:
    """The reader stops asking at `end`, so to run out is to be cut off."""
    entry = start
    for entry in file:
        if entry.key == START:
            break
        yield entry
    raise entry.error(say("record-cut-off", line=start.line))
