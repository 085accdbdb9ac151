"""`simple` and `veteran` follow their published policies."""

import random

import pytest
from core.playing import crowded_cards, played

from ginrummy import Card, Hand, Round, deadwood
from ginrummy.bots.simple import Simple
from ginrummy.bots.veteran import Veteran, danger, prospect
from ginrummy.cards import DECK
from ginrummy.rules.options import PRESETS

OTHER = "KC KH QC JD 8D 7C 6D 5S 4C 2H"
READY = "AS 2S 3S 4H 5H 6H 9C 9D 9H 3D"


def position(hand, pile="TH", stock="", **options):
    return Round.from_position([hand, OTHER], pile, stock, seed=0, **options)


def choices(bot, state):
    return {str(bot(seed).choose(state.view(state.turn))) for seed in range(20)}


@pytest.mark.parametrize("rules", [*PRESETS, "knock_limit=3"])
def test_both_play_legally_and_never_miss_gin(rules):
    for seed in range(12):
        state, bots = Round.deal(seed=seed, rules=rules), [Simple(), Veteran()]
        while not state.is_over:
            view = state.view(state.turn)
            action = bots[state.turn].choose(view)
            assert action in view.legal_actions
            state = state.apply(action).defended()
            if any(
                each.card and deadwood(view.hand - each.card) == 0 for each in view.legal_actions
            ):
                assert state.result.kind in ("gin", "big_gin")


@pytest.mark.parametrize("bot", [Simple, Veteran])
def test_both_take_only_a_card_that_melds(bot):
    assert choices(bot, position(READY, pile="7H")) == {"take"}
    assert choices(bot, position(READY, pile="AC")) == {"draw"}


def test_only_simple_takes_a_card_whose_meld_is_no_gain():
    state = position("4H 5H 6H 4S KD QS 9C 8S 2D AC", pile="4D")
    assert (choices(Simple, state), choices(Veteran, state)) == ({"take"}, {"draw"})


@pytest.mark.parametrize("bot", [Simple, Veteran])
def test_both_keep_to_an_oklahoma_limit(bot):
    hand = "AS 2S 3S 4H 5H 6H 9C 9D 9H 5D KD"
    assert choices(bot, position(hand, pile="5C", rules="oklahoma")) == {"knock KD"}
    assert choices(bot, position(hand, pile="4D", rules="oklahoma")) == {"discard KD"}


def test_simple_chooses_at_random_among_equal_discards():
    state = position("AS 2S 3S 4H 5H 6H KD QS JH 9C 2D")
    assert choices(Simple, state) == {"discard KD", "discard QS", "discard JH"}


def test_simple_never_repeats_a_drawn_and_discarded_pair():
    start = position("AS 2S 3S 4H 5H 6H KD 9C 8S 2D", stock="3C QD")
    first = played(start, "draw", "discard KD", "take", "discard 2H", "draw", "discard 3C")
    again = played(first, "take", "discard KD", "take", "discard QD", "take", "discard 3C", "take")
    assert choices(Simple, again) == {"discard 9C"}


@pytest.mark.parametrize(("turns_played", "choice"), [(2, "knock KD"), (3, "discard KD")])
def test_veteran_knocks_only_on_its_first_three_turns(turns_played, choice):
    spare = ["TC", "TD", "JC", "JH", "QD", "QH"][: 2 * turns_played]
    state = position(READY, stock=" ".join([*spare, "KD"]))
    for card in spare:
        state = played(state, "draw", f"discard {card}")
    assert choices(Veteran, state.apply("draw")) == {choice}


def test_veteran_keeps_high_cards_that_may_meld():
    state = position("AS 2S 3S 4H 5H 6H QD QS JS 7D 2C")
    assert choices(Veteran, state) == {"discard 7D"}


@pytest.mark.parametrize(
    ("card", "out_of_reach", "known", "expected"),
    [
        ("7H", "", "", 0),
        ("7H", "6H", "", -5),
        ("7H", "5H 9H", "", -6),
        ("7H", "5H 6H", "", -8),
        ("7H", "6H 9H", "", -10),
        ("7H", "5H 8H", "", -10),
        ("7H", "", "6H 8H", 20),
        ("7H", "", "8H 9H", 8),
        ("7H", "6H", "9H", -2),
        ("7H", "7C", "", -4),
        ("7H", "7C 7D", "7S", -6),
        ("7H", "", "7C 7D", 20),
        ("AC", "", "", -8),
        ("2C", "", "", -3),
        ("AD", "", "KC", -8),
        ("KS", "JS", "", -10),
    ],
)
def test_each_term_of_danger(card, out_of_reach, known, expected):
    unseen = Hand(DECK) - card - out_of_reach - known
    assert danger(Card.parse(card), unseen, Hand.parse(known)) == expected


def test_the_prospect_agrees_with_trying_every_draw_and_discard():
    luck = random.Random(0)
    for _ in range(40):
        hand = Hand(crowded_cards(luck, 10))
        unseen = Hand(luck.sample(list(Hand(DECK) - hand), 20))
        best = [min(deadwood((hand | new) - card) for card in hand | new) for new in unseen]
        assert prospect(hand, unseen) == pytest.approx(sum(sorted(best)[:7]) / 7)
