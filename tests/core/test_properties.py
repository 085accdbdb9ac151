"""What holds in every round, whatever the rules and however it is played."""

import pickle
import random
from dataclasses import replace
from itertools import pairwise

from core.playing import game_states, played, quick, round_states
from hypothesis import given
from hypothesis import strategies as st

from ginrummy import Action, Game, Hand, IllegalMoveError, Round, settle
from ginrummy.cards import DECK
from ginrummy.rules.actions import BIG_GIN, DISCARDS, DONE, DRAW, KNOCKS, PASS, TAKE, Verb
from ginrummy.rules.options import PRESETS

presets = st.sampled_from(list(PRESETS))
seeds = st.integers(0, 2**32)
histories = st.builds(
    lambda rules, seed: list(
        round_states(Round.deal(seed=seed, rules=rules, dealer=seed % 2), seed)
    ),
    presets,
    seeds,
)


@quick(60)
@given(histories)
def test_there_are_always_52_cards(states):
    for state in states:
        face_down = [move.card for move in state.moves if move.verb is Verb.KNOCK]
        laid = [card for card, _ in state.lay_offs]
        cards = [*state.hands[0], *state.hands[1], *state.pile, *state.stock, *face_down, *laid]
        assert sorted(cards) == list(DECK)


@quick(25)
@given(histories)
def test_exactly_the_legal_actions_are_accepted(states):
    everything = [PASS, TAKE, DRAW, BIG_GIN, DONE, *DISCARDS.values(), *KNOCKS.values()]

    def accepted(state, action):
        try:
            return bool(state.apply(action))
        except IllegalMoveError:
            return False

    for state in states[:4] + states[-6:]:
        melds = state.shown.melds if state.shown else ()
        lay_offs = [Action(Verb.LAY_OFF, card, onto=min(meld)) for card in DECK for meld in melds]
        allowed = [action for action in everything + lay_offs if accepted(state, action)]
        assert sorted(map(str, allowed)) == sorted(map(str, state.legal_actions))


def reshuffled(state, seat, luck):
    """The same round with every card that `seat` cannot place swapped for another such."""
    unseen = list(state.view(seat).unseen)
    swaps = dict(zip(unseen, luck.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swaps.get(card, card) for card in cards)

    def hidden(move):
        is_hidden = move.seat != seat and move.verb in (Verb.DRAW, Verb.KNOCK)
        return move._replace(card=luck.choice(unseen)) if is_hidden else move

    return replace(
        state,
        hands=tuple(Hand(swapped(hand)) for hand in state.hands),
        stock=swapped(state.stock),
        deck=swapped(state.deck),
        moves=tuple(map(hidden, state.moves)),
        shown=state.shown and replace(state.shown, loose=same_value(state.shown.loose)),
        actions=(),
    )


def same_value(cards):
    return Hand((card + 16) % 64 for card in cards)


@quick(30)
@given(histories)
def test_no_view_changes_when_the_unseen_cards_are_reshuffled(states):
    for state in states[:-1]:
        for seat in (0, 1, None):
            other = reshuffled(state, seat, random.Random(len(state.actions)))
            assert other.stock != state.stock or len(state.stock) < 8
            assert other.view(seat) == state.view(seat)


@quick(30)
@given(histories)
def test_the_unseen_cards_are_exactly_the_hidden_ones(states):
    for state in states:
        for seat in (0, 1) if state.shown is None else ():
            view = state.view(seat)
            assert view.opponent_known <= state.hands[1 - seat]
            assert view.unseen == Hand(state.stock) | state.hands[1 - seat] - view.opponent_known


@quick(30)
@given(seeds, st.floats(0, 1))
def test_every_round_ends_even_if_nobody_knocks(seed, eagerness):
    luck, state = random.Random(seed), Round.deal(seed=seed)
    for _ in range(2 + 2 * 20 * 30):
        choices = [action for action in state.legal_actions if action.verb is not Verb.KNOCK]
        eager = TAKE in choices and luck.random() < eagerness
        state = state.apply(TAKE if eager else luck.choice(choices))
        if state.is_over:
            break
    assert state.result.kind == "draw"


@quick(60)
@given(histories)
def test_replaying_the_written_actions_gives_the_same_round(states):
    last = states[-1]
    start = Round.deal(last.deck, rules=last.rules, dealer=last.dealer)
    assert played(start, *map(str, last.actions)) == last == pickle.loads(pickle.dumps(last))


def test_a_defended_round_scores_as_settle_does_in_every_ending():
    endings = set()
    for seed in range(120):
        for before, state in pairwise(round_states(Round.deal(seed=seed, rules="oklahoma"), seed)):
            if state.shown and not before.shown:
                hands = state.hands[before.turn], state.hands[state.turn]
                expected = settle(*hands, state.shown.melds, state.rules, upcard=state.upcard)
                assert state.defended().result.showdown == expected
                endings.add(expected.kind)
    assert endings >= {"knock", "undercut", "gin"}


@quick(10)
@given(presets, seeds)
def test_a_game_is_its_rules_deals_and_actions(rules, seed):
    *_, last = game_states(f"{rules},target=60", seed)
    game = Game.start(last.rules, dealer=last.rounds[0].dealer, deck=last.rounds[0].deck)
    for index, each in enumerate(last.rounds):
        game = played(game.deal(each.deck) if index else game, *each.actions)
    assert (game.rounds, game.sheet) == (last.rounds, last.sheet)
    assert game.scores[game.winner] >= 60 > game.scores[1 - game.winner]
