"""Games between computer players, as a source of positions."""

from collections.abc import Iterator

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


def choices(played: Round) -> Iterator[Round]:
    """The round as it stood at each moment when the player on turn had a choice."""
    return (state for state in states_of(played) if len(state.legal_actions) > 1)
