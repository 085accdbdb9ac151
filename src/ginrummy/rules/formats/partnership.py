"""Two teams, the even seats and the odd. All play at once, and the results are netted."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ginrummy.rules.formats.schedule import Pairing, Players, Schedule, Tally
from ginrummy.rules.options import Rules, dealer_after
from ginrummy.rules.sheet import Sheet
from ginrummy.rules.view import Result

USUAL_TARGETS = {4: 125, 6: 150, 8: 175}


@dataclass(frozen=True)
class Partnership(Schedule):
    player_count: int
    sheet: Sheet
    dealer: int
    """The team that deals, at every table."""
    finished: tuple[Players, ...] = ()
    net: int = 0
    """The first team's lead over the tables that have finished this round."""

    @staticmethod
    def start(rules: Rules, player_count: int, dealer: int) -> Partnership:
        return Partnership(player_count, Sheet.blank(rules), dealer)

    @property
    def pairings(self) -> tuple[Pairing, ...]:
        if self.sheet.winner is not None:
            return ()
        count, shift = self.player_count, 1 + 2 * len(self.sheet.lines)
        pairs = ((player, (player + shift) % count) for player in range(0, count, 2))
        scores = self.sheet.scores_of(0, 1)
        return tuple(
            Pairing(pair, self.dealer, scores) for pair in pairs if pair not in self.finished
        )

    def after(self, players: Players, result: Result) -> Partnership:
        net = self.net + (result.points if result.winner == 0 else -result.points)
        if len(self.pairings) > 1:
            return replace(self, finished=(*self.finished, players), net=net)
        winner = None if net == 0 else int(net < 0)
        sheet = self.sheet.with_line("net" if net else "level", winner, abs(net))
        return Partnership(self.player_count, sheet, dealer_after(sheet.rules, self.dealer, winner))

    def tally(self, players: Players | None = None) -> Tally:
        teams = tuple(tuple(range(first, self.player_count, 2)) for first in (0, 1))
        return Tally(teams, self.sheet)
