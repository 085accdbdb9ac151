"""Games for two or more players, as schedules of ordinary rounds."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ginrummy.errors import RulesError, excerpt
from ginrummy.rules.formats.chouette import Chouette
from ginrummy.rules.formats.cutthroat import Cutthroat
from ginrummy.rules.formats.duel import Duel
from ginrummy.rules.formats.partnership import USUAL_TARGETS, Partnership
from ginrummy.rules.formats.round_robin import RoundRobin
from ginrummy.rules.formats.schedule import Schedule
from ginrummy.rules.options import Rules, RulesLike
from ginrummy.words import say


class Format(NamedTuple):
    player_counts: tuple[int, ...]
    start: Callable[[Rules, int, int], Schedule]


_THREE_TO_EIGHT = tuple(range(3, 9))
FORMATS = {
    "duel": Format((2,), Duel.start),
    "cutthroat": Format((3,), Cutthroat.start),
    "chouette": Format(_THREE_TO_EIGHT, Chouette.start),
    "partnership": Format(tuple(USUAL_TARGETS), Partnership.start),
    "round_robin": Format(_THREE_TO_EIGHT, RoundRobin.start),
}


def start_schedule(name: str, rules: Rules, player_count: int, dealer: int) -> Schedule:
    """`dealer`, 0 or 1, is the seat that deals first, and should be chosen at random."""
    if name not in FORMATS:
        raise RulesError(say("option-unknown-format", text=excerpt(name), known=list(FORMATS)))
    counts, start = FORMATS[name]
    if player_count not in counts:
        raise RulesError(say("option-player-count", count=player_count, allowed=counts))
    return start(rules, player_count, dealer)


def rules_for(name: str, player_count: int, rules: RulesLike) -> Rules:
    """Partnerships play to a higher target, unless the rules name one of their own."""
    read = Rules.of(rules)
    if name != "partnership" or isinstance(rules, Rules):
        return read
    if "target" in (rules.lower() if isinstance(rules, str) else rules):
        return read
    return replace(read, target=max(read.target, USUAL_TARGETS.get(player_count, 0)))
