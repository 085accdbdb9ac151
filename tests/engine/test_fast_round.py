"""The compiled round is a second copy of the rules, so it is held equal to `Round`."""

import random
from collections import Counter

import numba
import numpy as np
from core.playing import crowded_cards, quick, random_action
from hypothesis import given
from hypothesis import strategies as st

import ginrummy.bots.compiled  # noqa: F401  It makes the round's functions compilable.
from ginrummy import Hand, Round, Rules
from ginrummy.bots.tables import set_rules, write_view
from ginrummy.bots.weights import blank_records
from ginrummy.cards import DECK
from ginrummy.melds.layouts import runs_and_sets
from ginrummy.rules import fast_round as fast
from ginrummy.rules.actions import BIG_GIN, TAKE, Verb
from ginrummy.rules.view import Phase

DEAL, DECLINE, TAKING, THROW, KNOCK = range(5)
ENDINGS = ["knock", "gin", "big_gin", "undercut", "draw"]
PUBLIC = set(fast.TABLE.names) - {"hands", "stock", "needs", "ending", "winner", "margin"}

any_rules = st.builds(
    Rules,
    knock_limit=st.integers(0, 10) | st.just(10),
    gin_bonus=st.integers(0, 500),
    undercut_bonus=st.integers(0, 500),
    big_gin_bonus=st.integers(0, 500),
    big_gin=st.booleans(),
    tie_undercuts=st.booleans(),
    oklahoma=st.booleans(),
    spade_doubles=st.booleans(),
)


@numba.njit
def step(table, deck, kind, card, runs, sets):
    if kind == DEAL:
        fast.deal(table, deck, card)
    elif kind == DECLINE:
        fast.decline(table)
    elif kind == TAKING:
        fast.take(table)
    elif kind == THROW:
        fast.discard(table, card)
    else:
        fast.knock(table, card, runs, sets)
    if table.phase != fast.DISCARD:
        return 0, 0, False, fast.scored(table, 0)
    return fast.discardable(table), fast.knockable(table), fast.has_big_gin(table), 0


def play_both(rules, seed, dealer, choose=random_action):
    luck = random.Random(seed)
    # Crowded hands reach lay-offs, undercuts and big gin far more often than shuffled ones.
    first = crowded_cards(luck, 26) if seed % 2 else []
    deck = first + luck.sample([card for card in DECK if card not in first], 52 - len(first))
    state, table = Round.deal(deck, rules=rules, dealer=dealer), blank_records(fast.TABLE)[0]
    numbers = np.array(deck, np.int64)
    set_rules(table, state.rules, state.upcard)
    answer = step(table, numbers, DEAL, dealer, 0, 0)
    while not state.is_over:
        check_position(state, table, answer)
        action = choose(state, luck)
        state = state.apply(action).defended()
        card = fast.NO_CARD if action.card is None else int(action.card)
        kinds = {Verb.TAKE: TAKING, Verb.DISCARD: THROW}
        kind = KNOCK if state.shown else kinds.get(action.verb, DECLINE)
        melds = runs_and_sets(state.shown.melds if state.shown else ())
        answer = step(table, numbers, kind, card, *melds)
    result = state.result
    assert (table.phase, ENDINGS[table.ending]) == (fast.OVER, result.kind)
    assert answer[3] == (result.points if result.winner == 0 else -result.points)
    assert result.winner in (None, table.winner)
    return state


def check_position(state, table, answer):
    legal = state.legal_actions
    assert list(table.hands) == [int(hand) for hand in state.hands]
    assert list(table.stock[: table.stock_count]) == list(state.stock[::-1])
    assert (TAKE in legal) == (table.phase in (fast.OFFER, fast.DRAW))
    for verb, mask in zip((Verb.DISCARD, Verb.KNOCK), answer, strict=False):
        assert Hand(mask) == Hand(action.card for action in legal if action.verb is verb)
    assert answer[2] == (BIG_GIN in legal)
    # A bot's table, made from its view, is the one that the nets were trained on.
    seen = blank_records(fast.TABLE)[0]
    write_view(seen, state.view(state.turn), state.turn)
    for field in PUBLIC:
        if field != "top" or state.phase is not Phase.DISCARD or state.pile:
            assert np.array_equal(seen[field], table[field]), field


@quick(150)
@given(any_rules, st.integers(0, 2**32), st.integers(0, 1))
def test_the_compiled_round_plays_as_round_does(rules, seed, dealer):
    play_both(rules, seed, dealer)


def test_every_ending_is_compared():
    kinds = Counter(play_both("standard", seed, 1).result.kind for seed in range(1, 400, 2))
    kinds[play_both("straight", 0, 1, lambda state, _: state.legal_actions[-1]).result.kind] += 1
    assert set(kinds) == set(ENDINGS)


def test_endless_takes_draw_both_rounds():
    def take(state, _):
        return TAKE if TAKE in state.legal_actions else state.legal_actions[0]

    assert len(play_both("standard", 0, 0, take).stock) == 31
