"""A fixed number of rounds for two, each dealt at one score, so that everybody starts alike."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from ginrummy.app.storage.events import Settings
from ginrummy.rules.deals import checked_scores
from ginrummy.rules.formats.schedule import Pairing, Players, Schedule, Scoreboard
from ginrummy.rules.options import Rules
from ginrummy.rules.sheet import Sheet
from ginrummy.rules.view import Result

MOST_DEALS = 24
"""In a duplicate."""
_NO_RACE = Rules(target=1000)


@dataclass(frozen=True)
class Series(Schedule):
    rounds_left: int
    pairing: Pairing
    sheet: Sheet

    @staticmethod
    def start(settings: Settings) -> Series:
        players = (1, 0) if settings.place else (0, 1)
        first = Pairing(players, settings.dealer, checked_scores(settings.scores))
        return Series(len(settings.decks), first, Sheet.blank(_NO_RACE))

    @cached_property
    def pairings(self) -> tuple[Pairing, ...]:
        return (self.pairing,) if self.rounds_left else ()

    def after(self, players: Players, result: Result) -> Series:
        following = self.pairing._replace(dealer=1 - self.pairing.dealer)
        sheet = self.sheet.with_result(result, players)
        # A long series can pass any target, and a column that has been won takes no more lines.
        columns = tuple(replace(column, winner=None) for column in sheet.columns)
        return Series(self.rounds_left - 1, following, replace(sheet, columns=columns))

    def scoreboard(self, players: Players | None = None) -> Scoreboard:
        return Scoreboard(((0,), (1,)), self.sheet)
