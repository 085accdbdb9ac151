"""Swiss pairing.

In order of weight: no second bye before all have had one; no pairing repeated, now or of necessity
in the next round; no bye for somebody who has missed a round; equal wins; close places.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from ginrummy.community.clubs.tournaments.matching import BYE, Pair, cheapest, evened
from ginrummy.community.clubs.tournaments.standings import Tally

_WINS_APART, _LATECOMERS_BYE, _REPEAT = 10**7, 10**12, 10**14
"""Each is more than the lighter faults of a whole round can come to."""


def usual_rounds(players: int) -> int:
    """Enough that only one can win them all."""
    return max(3, (players - 1).bit_length())


def swiss_pairs(ranked: Sequence[Tally], earlier: Iterable[Pair], is_last: bool) -> list[Pair]:
    """`earlier` has every pairing so far, and each bye as one with `BYE`."""
    met = Counter(map(frozenset, earlier))
    best = _best(ranked, met)
    # While each has yet to meet half of the others, there is always room (Dirac's theorem).
    is_roomy = len(ranked) > 2 * (max(each.wins + each.losses for each in ranked) + 3)
    if is_last or is_roomy or _repeats(best, met):
        return best
    # Six who pair three rounds carelessly can be left as two threes who have met all the others.
    others = (_best(ranked, met, without=pair) for pair in reversed(best))
    fresh = (pairs for pairs in chain([best], others) if not _repeats(pairs, met))
    return next((pairs for pairs in fresh if _leaves_room(ranked, met, pairs)), best)


def _repeats(pairs: Iterable[Pair], met: Counter[frozenset[int]]) -> bool:
    return any(met[frozenset(pair)] for pair in pairs if BYE not in pair)


def _leaves_room(ranked: Sequence[Tally], met: Counter[frozenset[int]], pairs: list[Pair]) -> bool:
    then = met + Counter(map(frozenset, pairs))
    is_whole = 2 * len(pairs) >= len(ranked)
    return is_whole and not _repeats(_best(ranked, then), then)


def _best(
    ranked: Sequence[Tally], met: Counter[frozenset[int]], without: Pair | None = None
) -> list[Pair]:
    players = evened([tally.member for tally in ranked])
    places = {member: place for place, member in enumerate(players)}
    wins = {tally.member: tally.wins for tally in ranked}
    wins[BYE] = min(wins.values()) - 1
    rounds = {tally.member: tally.wins + tally.losses for tally in ranked}
    most_rounds = max(rounds.values())
    fewest_byes = min(met[frozenset((member, BYE))] for member in rounds)

    def cost(one: int, other: int) -> int | None:
        times = met[frozenset((one, other))]
        if (one, other) == without or (other == BYE and times > fewest_byes):
            return None
        grave = _LATECOMERS_BYE * (rounds[one] < most_rounds) if other == BYE else _REPEAT * times
        apart = _WINS_APART * (wins[one] - wins[other]) ** 2
        return grave + apart + (places[one] - places[other]) ** 2

    return cheapest(players, cost)
