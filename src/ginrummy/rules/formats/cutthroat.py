"""Three players: two play, and the loser of each round gives up the seat."""

from __future__ import annotations

from dataclasses import dataclass

from ginrummy.errors import RulesError
from ginrummy.rules.formats.schedule import Pairing, Players, Schedule, Scoreboard
from ginrummy.rules.options import Rules, dealer_after
from ginrummy.rules.sheet import Sheet
from ginrummy.rules.view import Result
from ginrummy.words import say

_PLAYERS = (0, 1, 2)


@dataclass(frozen=True)
class Cutthroat(Schedule):
    playing: Players
    sheet: Sheet
    dealer: int

    @staticmethod
    def start(rules: Rules, player_count: int, dealer: int) -> Cutthroat:
        if rules.hollywood:
            raise RulesError(say("option-cutthroat-hollywood"))
        return Cutthroat((0, 1), Sheet.blank(rules, (0, 0, 0)), dealer)

    @property
    def pairings(self) -> tuple[Pairing, ...]:
        if self.sheet.winner is not None:
            return ()
        return (Pairing(self.playing, self.dealer, self.sheet.scores_of(*self.playing)),)

    def after(self, players: Players, result: Result) -> Cutthroat:
        [waiting] = set(_PLAYERS) - set(players)
        playing = {None: players, 0: (players[0], waiting), 1: (waiting, players[1])}[result.winner]
        dealer = dealer_after(self.sheet.rules, self.dealer, result.winner)
        return Cutthroat(playing, self.sheet.with_result(result, players), dealer)

    def scoreboard(self, players: Players | None = None) -> Scoreboard:
        return Scoreboard(tuple((player,) for player in _PLAYERS), self.sheet)
