"""A worker's task: one mirrored pair of games."""

import random
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from ginrummy.arena.games import Outcome, play_game
from ginrummy.arena.outside_engines import OutsideEngine
from ginrummy.arena.players import Player, bot_maker, built_in_name, player_name
from ginrummy.arena.totals import Totals
from ginrummy.bots.base import Bot
from ginrummy.names import clean_name
from ginrummy.rules.game import Game
from ginrummy.rules.options import Rules
from ginrummy.rules.records import Record, format_record
from ginrummy.rules.records.record import LONGEST_TEXT, bot_tags


@dataclass(frozen=True)
class MatchPlan:
    """All that a worker needs to play any pair."""

    players: tuple[Player, Player]
    games: int
    seed: int
    rules: Rules
    timeout: float
    recorded: bool
    key: str
    """Tells this match's engines from those of others on the same cluster."""

    @property
    def names(self) -> tuple[str, str]:
        a, b = map(player_name, self.players)
        return clean_name(a, "A"), clean_name(b, "B")


@dataclass
class _Bench:
    """The players that one worker keeps from pair to pair."""

    makers: list[Callable[[], Bot]]
    engines: set[OutsideEngine] = field(default_factory=set)


_benches: dict[tuple[str, int], _Bench] = {}


def play_pair(match: MatchPlan, first_game: int) -> tuple[Totals, str]:
    """Play the same deals twice, with the seats swapped. Games are numbered from 1."""
    place = (match.key, threading.get_ident())
    if place not in _benches:
        _benches[place] = _Bench([bot_maker(player, match.timeout) for player in match.players])
    outcomes, records = [], ""
    for number in range(first_game, min(first_game + 1, match.games) + 1):
        seating = 1 if number == first_game else -1
        start = Game.start(match.rules, seed=f"arena/{match.seed}/{first_game}")
        seed = f"bots/{match.seed}/{number}"
        with _seeded_random(seed), _seeded_numpy(seed, match.players):
            outcomes.append(_play(start, _benches[place], seating))
        if match.recorded:
            records += _record(match, number, seating, outcomes[-1])
    return Totals.of_pair(outcomes, first_game), records


def dismiss_players(key: str) -> None:
    """Stop the engines that this process started for a match."""
    for place in list(_benches):
        if place[0] == key and (bench := _benches.pop(place, None)):
            for engine in list(bench.engines):
                engine.stop()


def _play(start: Game, bench: _Bench, seating: int) -> Outcome:
    bots = [make() for make in bench.makers][::seating]
    bench.engines.update(bot for bot in bots if isinstance(bot, OutsideEngine))
    outcome = play_game(start, bots)
    # A late or stray line would be taken for the next reply, so an engine at fault starts afresh.
    if outcome.forfeit and isinstance(bot := bots[outcome.forfeit.seat], OutsideEngine):
        bot.stop()
    return outcome


@contextmanager
def _seeded_random(seed: str) -> Iterator[None]:
    """A home-made bot is likely to call `random.choice`, and its match should still repeat."""
    state = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(state)


@contextmanager
def _seeded_numpy(seed: str, players: tuple[Player, Player]) -> Iterator[None]:
    """Or it may call `np.random.choice`. A match of our own bots is spared the import."""
    if all(map(built_in_name, players)):
        yield
        return
    import numpy as np

    state = np.random.get_state()
    np.random.seed(list(seed.encode()))
    try:
        yield
    finally:
        np.random.set_state(state)


def _record(match: MatchPlan, number: int, seating: int, outcome: Outcome) -> str:
    tags = {"event": f"arena, seed {match.seed}", "game": str(number)}
    tags |= bot_tags([built_in_name(player) for player in match.players[::seating]])
    if outcome.forfeit:
        tags["forfeit"] = f"Player {outcome.forfeit.seat + 1}. {outcome.forfeit.cause}"
    names = tuple(name[:LONGEST_TEXT] for name in match.names[::seating])
    return format_record(Record(outcome.game, names, tags))
