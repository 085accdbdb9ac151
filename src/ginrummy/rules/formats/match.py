"""A match in any format: its rounds so far, and the schedule that they have led to."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property

from ginrummy.errors import PositionError
from ginrummy.rules.chain import Chain
from ginrummy.rules.deals import check_seat
from ginrummy.rules.formats import start_schedule
from ginrummy.rules.formats.schedule import Pairing, Players, Schedule
from ginrummy.rules.options import Rules, RulesLike
from ginrummy.rules.round import Round


@dataclass(frozen=True, repr=False)
class Match:
    """An immutable match for up to eight players, who are numbered from 0."""

    format: str
    player_count: int
    rules: Rules
    schedule: Schedule
    dealt: Chain[tuple[Players, Round]] = field(default_factory=Chain)
    in_play: frozenset[Players] = frozenset()
    """The players of the rounds that are not over."""

    @staticmethod
    def start(format: str, player_count: int, rules: RulesLike, dealer: int) -> Match:
        """A match with no round yet. `dealer` is the seat, 0 or 1, that deals first."""
        check_seat(dealer)
        read = Rules.of(rules)
        return Match(format, player_count, read, start_schedule(format, read, player_count, dealer))

    @cached_property
    def rounds(self) -> tuple[Round, ...]:
        """In the order dealt. Several may be in play at once."""
        return tuple(played for _, played in self.dealt)

    @cached_property
    def seatings(self) -> tuple[Players, ...]:
        """For each round, the players in its seats 0 and 1."""
        return tuple(players for players, _ in self.dealt)

    @property
    def due(self) -> tuple[Pairing, ...]:
        """The rounds that could be dealt now."""
        return tuple(each for each in self.schedule.pairings if each.players not in self.in_play)

    @property
    def is_over(self) -> bool:
        return not self.schedule.pairings

    @property
    def winners(self) -> tuple[int, ...]:
        """Several, if a team won or a round robin was tied. None until the match is over."""
        return self.schedule.winners

    @property
    def scores(self) -> tuple[int, ...]:
        """Each side's points toward the target or, in a round robin, each player's games won."""
        if standings := self.schedule.standings:
            return tuple(standing.games_won for standing in sorted(standings))
        return self.schedule.scoreboard().sheet.scores

    def with_round(self, players: Players, played: Round) -> Match:
        """The match with one more round, finished or not, which must be one that is due."""
        pairing = Pairing(players, played.dealer, played.scores)
        if pairing not in self.due or played.rules != self.rules:
            # Not for players: only a program can ask for this.
            raise PositionError("That round's players, dealer, scores or rules are not those due.")
        dealt = self.dealt.plus((players, played))
        if played.result is None:
            return replace(self, dealt=dealt, in_play=self.in_play | {players})
        return replace(self, dealt=dealt, schedule=self.schedule.after(players, played.result))

    def __repr__(self) -> str:
        state = "over" if self.is_over else f"round {len(self.dealt)}"
        scores = " to ".join(map(str, self.scores))
        return f"<Match {self.format} for {self.player_count}, {self.rules}: {scores}, {state}>"
