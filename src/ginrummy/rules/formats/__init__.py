"""Games for two or more players, as schedules of ordinary rounds."""

from collections.abc import Callable
from typing import NamedTuple

from ginrummy.cards import quote
from ginrummy.errors import RulesError
from ginrummy.rules.formats.duel import Duel
from ginrummy.rules.formats.schedule import Schedule
from ginrummy.rules.options import Rules


class Format(NamedTuple):
    player_counts: tuple[int, ...]
    start: Callable[[Rules, int, int], Schedule]


FORMATS = {
    "duel": Format((2,), Duel.start),
}


def start_schedule(name: str, rules: Rules, player_count: int, dealer: int) -> Schedule:
    """`dealer`, 0 or 1, is the seat that deals first, and should be chosen at random."""
    if name not in FORMATS:
        raise RulesError(f"There is no {quote(name)} format. Try: {', '.join(FORMATS)}.")
    counts, start = FORMATS[name]
    if player_count not in counts:
        allowed = ", ".join(map(str, counts))
        raise RulesError(f"That format is not for {player_count} players, but for: {allowed}.")
    return start(rules, player_count, dealer)
