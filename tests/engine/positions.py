"""Rounds to test the learned player on."""

import random
from dataclasses import replace

from ginrummy import Hand, Round, make_bot

ODD_RULES = [
    "standard",
    "competition",
    "classic",
    "oklahoma",
    "straight",
    "hollywood",
    "knock_limit=3,tie_undercuts=false,target=1",
    "gin_bonus=500,undercut_bonus=0,big_gin_bonus=0,target=1000",
    "gin_bonus=0,undercut_bonus=500,spade_doubles=true,single_round=true",
]


def decisions(name, seed, rules="standard", scores=(0, 0), start=None):
    """Each state of a round between two copies of a bot, with the move made there."""
    bot, state = make_bot(name, seed), start or Round.deal(seed=seed, rules=rules, scores=scores)
    while not state.is_over:
        action = bot.choose(state.view(state.turn))
        yield state, action
        state = state.apply(action).defended()


def reshuffled(state, seed):
    """The same round for the seat on turn, with every card that it cannot see moved."""
    view, other = state.view(state.turn), 1 - state.turn
    unseen = random.Random(seed).sample(list(view.unseen), len(view.unseen))
    hidden = 10 - len(view.opponent_known)
    hands = list(state.hands)
    hands[other] = view.opponent_known | Hand(unseen[:hidden])
    return replace(state, hands=tuple(hands), stock=tuple(unseen[hidden:]), deck=None)


def position(hand, pile, stock_count=None, seed=0, **settings):
    """Seat 0 holds the hand. The pile is padded from below until the stock has this many."""
    named = Hand(hand) | Hand(pile)
    rest = [card for card in Round.deal(seed=seed).deck if card not in named]
    padding = rest[10 + stock_count :] if stock_count else []
    pile = " ".join([*map(str, padding), pile])
    return Round.from_position([hand, Hand(rest[:10])], pile, seed=seed, **settings)
