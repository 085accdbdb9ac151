"""Games between computer players, as a source of positions."""

from collections.abc import Iterator, Sequence

from ginrummy.bots.base import Bot
from ginrummy.bots.registry import make_bot
from ginrummy.coach.positions import states_of
from ginrummy.rules.game import Game
from ginrummy.rules.options import RulesLike
from ginrummy.rules.round import Round


def play_rounds(
    names: tuple[str, str], seed: str, rules: RulesLike = "standard"
) -> Iterator[Round]:
    """Each finished round of one game."""
    bots, game = [make_bot(name) for name in names], Game.start(rules, seed=seed)
    while True:
        while not game.round.is_over:
            seat = game.round.turn
            game = game.apply(bots[seat].choose(game.view(seat))).defended()
        yield game.round
        if game.is_over:
            return
        game = game.deal()


def play_out(now: Round, bots: Sequence[Bot]) -> Round:
    """The round, finished by the bots in its two seats."""
    while not now.is_over:
        defence = next(iter(now.best_defence()), None)
        now = now.apply(defence or bots[now.turn].choose(now.view(now.turn)))
    return now


def choices(played: Round) -> Iterator[Round]:
    """The round as it stood at each moment when the player on turn had a choice."""
    return (state for state in states_of(played) if len(state.legal_actions) > 1)
