"""Rounds and views for the coach's tests, under several rules."""

import random
from dataclasses import replace
from functools import cache
from itertools import cycle
from unittest.mock import patch

from ginrummy import Hand, Round, make_bot
from ginrummy.coach import Coach, Style
from ginrummy.coach.mining import choices
from ginrummy.engine import Engine

# Many tests study the same views, so this one forgets none of them.
with patch("ginrummy.coach.coach._MOST_STUDY_BYTES", 10**9):
    COACH = Coach(Engine())
RULES = (
    "standard",
    "oklahoma",
    "straight",
    "classic,tie_undercuts=false",
    "hollywood",
    "standard,single_round=true",
    "standard,spade_doubles=true,gin_bonus=0,knock_limit=5",
    "standard",
)
SCORES = ((0, 0), (93, 40), (15, 88), (60, 60), (97, 95))


@cache
def rounds():
    """Sound play against careless play, with a few moves at random."""
    found = []
    for number in range(24):
        luck, bots = random.Random(number), [make_bot("expert"), make_bot("casual")]
        played = Round.deal(
            seed=number, rules=RULES[number % 8], scores=SCORES[number % 5], dealer=number % 2
        )
        while not played.is_over:
            if played.phase == "layoff" or luck.random() < 0.08:
                played = played.apply(luck.choice(played.legal_actions))
            else:
                played = played.apply(bots[played.turn].choose(played.view(played.turn)))
        found.append(played)
    return found


@cache
def states():
    return [state for played in rounds() for state in choices(played)]


def views(step=1):
    """Every so many turns: a draw and the discard after it, with each style in turn."""
    chosen = [state for number, state in enumerate(states()) if number // 2 % step == 0]
    return [(s.view(s.turn), style) for s, style in zip(chosen, cycle(Style), strict=False)]


def reshuffled(state, seed):
    """The same position for the seat on turn, with the cards that it cannot see dealt again."""
    view, other = state.view(state.turn), 1 - state.turn
    hidden = state.hands[other] & view.unseen
    cards = [*hidden, *state.stock]
    random.Random(seed).shuffle(cards)
    hand = (state.hands[other] - hidden) | Hand(cards[: len(hidden)])
    hands = (state.hands[0], hand) if other else (hand, state.hands[1])
    return replace(state, hands=hands, stock=tuple(cards[len(hidden) :]))


def knocked(knocker, defender, throw, rules="standard"):
    """The round in which seat 0 has knocked, and seat 1 is to lay off."""
    pile = next(c for c in ("KS", "KH", "KC") if c not in f"{knocker} {defender} {throw}")
    state = Round.from_position([f"{knocker} {throw}", defender], pile, rules=rules, seed=0)
    return state.apply(f"knock {throw}")
