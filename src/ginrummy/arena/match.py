"""A match between two players: the function under `ginrummy arena`."""

from __future__ import annotations

import uuid
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ginrummy.arena.match_files import open_ledger
from ginrummy.arena.outside_engines import REPLY_SECONDS
from ginrummy.arena.pairs import MatchPlan, dismiss_players, play_pair
from ginrummy.arena.players import Player, PlayerError, bot_maker, can_travel, player_name
from ginrummy.arena.totals import Totals
from ginrummy.arena.workers import core_count, open_workers
from ginrummy.errors import GinRummyError
from ginrummy.rules.options import Rules, RulesLike

_LONGEST_TIMEOUT = 86_400


class MatchError(GinRummyError):
    """A match's settings are out of range."""


@dataclass(frozen=True, kw_only=True)
class MatchResult:
    """Single figures are A's, and pairs of figures are A's and B's. Intervals are 95%."""

    players: tuple[str, str]
    rules: str
    seed: int
    games: int
    wins: tuple[int, int]
    win_rate: float
    interval: tuple[float, float]
    rounds: int
    points_per_round: float
    """A's points less B's, over all rounds, drawn ones too."""
    points_interval: tuple[float, float] | None
    gin_rates: tuple[float, float]
    """The share of all rounds that each won by gin or big gin."""
    undercut_rates: tuple[float, float]
    """The share of all rounds that each won by an undercut."""
    draw_rate: float
    unfinished: int
    forfeits: tuple[int, int]
    forfeit_causes: tuple[str, ...]
    """The first ten."""


def play_match(
    a: Player,
    b: Player,
    /,
    *,
    games: int = 100,
    seed: int = 0,
    rules: RulesLike = "standard",
    workers: int | None = None,
    scheduler: str | None = None,
    timeout: float = REPLY_SECONDS,
    record: str | Path | None = None,
    checkpoint: str | Path | None = None,
    on_progress: Callable[[MatchResult], None] | None = None,
) -> MatchResult:
    """Play mirrored pairs of games. The result and the record do not depend on the workers.

    A player is a built-in bot's name, `file.py:Class`, an engine's command line, a bot, or a
    function that makes one. `workers` is a number of local processes, by default one a core;
    `scheduler` is the address of a Dask cluster to use instead. `timeout` is an outside engine's
    seconds for a reply. With a `checkpoint` file, the same call carries on a match that was
    stopped. `on_progress` gets the result so far, at the start and after each pair.
    """
    if games < 1:
        raise MatchError(f"A match needs at least one game, not {games}.")
    if not 0 < timeout <= _LONGEST_TIMEOUT:
        raise MatchError(f"The timeout must be over 0 and at most {_LONGEST_TIMEOUT:,} seconds.")
    if workers is not None and scheduler is not None:
        raise MatchError("A cluster has its own workers: give a scheduler or workers, not both.")
    match = MatchPlan((a, b), games, seed, Rules.of(rules), timeout, bool(record), uuid.uuid4().hex)
    for player in match.players:
        bot_maker(player)  # A mistyped name should fail before any file is touched.
    count = None if scheduler is not None else _local_workers(match, workers)
    files = (Path(path) if path else None for path in (record, checkpoint))
    with (
        open_workers(count, scheduler, cleanup=partial(dismiss_players, match.key)) as pool,
        open_ledger(match, *files) as ledger,
    ):
        if on_progress:
            on_progress(_result(match, ledger.totals))
        first_games = range(ledger.totals.games + 1, games + 1, 2)
        for pair in pool.map(partial(play_pair, match), first_games):
            ledger.add(*pair)
            if on_progress:
                on_progress(_result(match, ledger.totals))
        return _result(match, ledger.totals)


def _local_workers(match: MatchPlan, asked: int | None) -> int:
    count = min(core_count() if asked is None else asked, (match.games + 1) // 2)
    stuck = [player for player in match.players if count > 1 and not can_travel(player)]
    if stuck and asked is not None:
        raise PlayerError(
            f"Other processes can't load {player_name(stuck[0])}. "
            "Define it at the top level of a file, or use one worker."
        )
    return 1 if stuck else count


def _result(match: MatchPlan, totals: Totals) -> MatchResult:
    rounds = int(totals.points.x)

    def rates(ending: str) -> tuple[float, float]:
        by_a, by_b = totals.by_side(ending)
        return by_a / max(rounds, 1), by_b / max(rounds, 1)

    return MatchResult(
        players=match.names,
        rules=str(match.rules),
        seed=match.seed,
        games=totals.games,
        wins=totals.by_side("win"),
        win_rate=totals.wins.value,
        interval=totals.win_interval,
        rounds=rounds,
        points_per_round=totals.points.value,
        points_interval=totals.points.interval,
        gin_rates=rates("gin"),
        undercut_rates=rates("undercut"),
        draw_rate=totals.counts["draw"] / max(rounds, 1),
        unfinished=totals.counts["unfinished"],
        forfeits=totals.by_side("forfeit"),
        forfeit_causes=totals.causes,
    )
