"""A record's heading: the rules, the format, the players and the tags."""

import re
from dataclasses import dataclass, field, replace

from ginrummy.errors import excerpt
from ginrummy.names import clean_name, without_controls
from ginrummy.rules.formats.duel import Duel
from ginrummy.rules.formats.match import Match
from ginrummy.rules.options import Rules
from ginrummy.rules.records.record import MOST_PLAYERS, MOST_TAGS
from ginrummy.rules.records.syntax import Entry
from ginrummy.rules.sheet import Sheet
from ginrummy.words import say

_AROUND_A_WORD = "\"'“”‘’.,; \t"


@dataclass
class Heading:
    rules: Rules | None = None
    format: str = "duel"
    scores: tuple[int, int] = (0, 0)
    names: dict[int, str] = field(default_factory=dict)
    tags: dict[str, str] = field(default_factory=dict)
    seen: dict[tuple[str, int | None], Entry] = field(default_factory=dict)

    def add(self, entry: Entry) -> None:
        if (entry.key, entry.number) in self.seen:
            raise entry.error(say("record-heading-twice", key=entry.key))
        self.seen[entry.key, entry.number] = entry
        if entry.key == "rules":
            with entry.blamed():
                self.rules = Rules.of(entry.plain.strip(_AROUND_A_WORD))
        elif entry.key == "format":
            self.format = re.sub(r"[\s-]+", "_", entry.plain.strip(_AROUND_A_WORD).lower())
        elif entry.key == "player":
            if entry.number is None or not 1 <= entry.number <= MOST_PLAYERS:
                raise entry.error(say("record-player-number", most=MOST_PLAYERS))
            # Not for players: a game file names every player, so this becomes its text.
            self.names[entry.number] = clean_name(entry.text, f"Player {entry.number}")
        elif entry.key == "start":
            scores = re.fullmatch(r"(\d{1,6})\D+(\d{1,6})\D*", entry.plain)
            if scores is None:
                raise entry.error(say("record-start-shape"))
            self.scores = int(scores[1]), int(scores[2])
        elif entry.is_keyword:
            raise entry.error(say("record-belongs-in-round"))
        elif not entry.key:
            raise entry.error(say("record-not-a-heading", text=excerpt(entry.value)))
        elif len(self.tags) == MOST_TAGS:
            raise entry.error(say("record-most-tags", most=MOST_TAGS))
        else:
            self.tags[entry.key] = without_controls(entry.text)

    def started(self, dealer: int, after: Entry) -> Match:
        """The match that this heading describes, before any round. `after` is the next line."""
        if self.rules is None:
            raise after.error(say("record-needs-rules"))
        count = max([2, *self.names])
        for number in sorted(set(range(1, count + 1)) - self.names.keys()):
            raise after.error(say("record-needs-player", player=number))
        format_line = self.seen.get(("format", None))
        if format_line is None and count > 2:
            raise self.seen["player", 3].error(say("record-needs-format"))
        with (format_line or after).blamed():
            match = Match.start(self.format, count, self.rules, dealer)
        if not any(self.scores):
            return match
        if count > 2 or max(self.scores) >= self.rules.target:
            raise self.seen["start", None].error(
                say("record-start-scores", target=self.rules.target)
            )
        return replace(match, schedule=Duel((0, 1), Sheet.blank(self.rules, self.scores), dealer))
