"""Games between computer players, as a source of positions for the coach's benchmarks."""

from ginrummy import Game
from ginrummy.bots.registry import make_bot


def play_rounds(names, seed, rules="standard"):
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
