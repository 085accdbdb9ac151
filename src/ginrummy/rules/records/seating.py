"""A round's first line, which says who plays it and who deals."""

import re
from typing import NamedTuple

from ginrummy.rules.formats.match import Match
from ginrummy.rules.formats.schedule import Pairing
from ginrummy.rules.records.syntax import Entry, words

_SEATING = re.compile(r"(?:players? (\d) (?:vs? |and )?(\d) ?)?(?:dealer (\d))?")


class Seating(NamedTuple):
    """What the line says, with players numbered from 0. The schedule supplies the rest."""

    title: Entry
    players: frozenset[int] | None
    dealer: int | None

    @staticmethod
    def read(title: Entry, number: int) -> "Seating":
        if title.number not in (None, number):
            raise title.error(f"Round {number} comes next, not round {title.number}.")
        said = _SEATING.fullmatch(words(title.plain))
        if said is None or (number == 1 and not said[3]):
            raise title.error(f"Write this line as 'round {number}: players 1 2, dealer 2'.")
        players = frozenset({int(said[1]) - 1, int(said[2]) - 1}) if said[1] else None
        return Seating(title, players, int(said[3]) - 1 if said[3] else None)

    def dealing_seat(self, match: Match) -> int:
        """The seat of the dealer named here, whoever the schedule expects to deal."""
        players = self._named(match).players
        if self.dealer not in players:
            raise self.title.error(f"The dealer is player {players[0] + 1} or {players[1] + 1}.")
        return players.index(self.dealer)

    def pairing(self, match: Match) -> Pairing:
        pairing = self._named(match)
        dealer = pairing.players[pairing.dealer]
        if self.dealer not in (None, dealer):
            raise self.title.error(f"Under these rules player {dealer + 1} deals this round.")
        return pairing

    def _named(self, match: Match) -> Pairing:
        due = match.due
        if not due:
            raise self.title.error(
                "The game is over." if match.is_over else "An earlier round must end first."
            )
        named = [each for each in due if self.players in (None, frozenset(each.players))]
        if len(named) != 1:
            pairs = (f"'players {first + 1} {second + 1}'" for (first, second), _, _ in due)
            raise self.title.error(f"The next round is for {' or '.join(pairs)}.")
        return named[0]
