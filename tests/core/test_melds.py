import random

import pytest
from core import brute_force
from core.playing import crowded_cards

from ginrummy import Card, Hand, best_layout, deadwood
from ginrummy.cards import DECK
from ginrummy.errors import CardCountError, CardNotHeldError, InvalidMeldError
from ginrummy.melds.lay_offs import best_lay_offs
from ginrummy.melds.layouts import (
    best_discard,
    discards_within,
    layouts,
    least_after_discard,
    stated_layout,
)


def hands(count, sizes=(10, 11)):
    luck = random.Random(count)
    for index in range(count):
        size = luck.choice(sizes)
        yield Hand(crowded_cards(luck, size) if index % 4 else luck.sample(DECK, size))


def test_every_deadwood_case():
    cases = brute_force.cases("deadwood")
    assert len(cases) > 600
    for case in cases:
        assert deadwood(case["hand"]) == best_layout(case["hand"]).deadwood == case["deadwood"], (
            case
        )


@pytest.mark.parametrize(
    ("hand", "left"),
    [
        pytest.param("QC QS QD 9S 9H 9D 7D 8D TD JD", 18, id="no card serves twice"),
        pytest.param("4H 5H 6H 5S 6S 7S 5C 9C KD 2D", 26, id="sets are not taken greedily"),
        pytest.param("AS KS KH KD", 1, id="an ace is no king"),
        pytest.param("QS KS AS", 21, id="an ace is not high"),
        pytest.param("KS AS 2S", 13, id="a run does not wrap"),
        pytest.param("QC KC AD 2D", 23, id="a run does not cross into the next suit"),
        pytest.param("7C 7D 7H 7S 8S 9S", 0, id="a set of four lends a card"),
        pytest.param("", 0, id="no cards"),
    ],
)
def test_deadwood(hand, left):
    assert deadwood(hand) == left


def test_the_best_layout_agrees_with_brute_force():
    for hand in hands(600, sizes=range(1, 12)):
        layout = best_layout(hand)
        assert deadwood(hand) == layout.deadwood == brute_force.least_deadwood(hand), hand
        assert all(map(brute_force.is_meld, layout.melds))
        assert sorted(card for part in (*layout.melds, layout.loose) for card in part) == list(hand)


def test_layouts_are_all_those_within_the_limit():
    def touch(first, second):
        return brute_force.is_meld(first | second)

    for hand in hands(150):
        limit = deadwood(hand) + 12
        expected = [
            frozenset(melds)
            for melds in brute_force.meldings(hand)
            if hand.points - sum(map(brute_force.value, melds)) <= limit
            and not any(touch(a, b) for a in melds for b in melds if a != b)
        ]
        found = layouts(hand, limit)
        assert len(found) == len(expected), hand
        assert {frozenset(map(frozenset, layout.melds)) for layout in found} == set(expected)
        counts = [layout.deadwood for layout in found]
        assert counts == sorted(counts)


def test_among_equal_layouts_the_default_offers_least_to_lay_off():
    def offered(layout, hand):
        outside = Hand(DECK) - hand
        fits = [c for c in outside if any(brute_force.is_meld(meld | c) for meld in layout.melds)]
        return brute_force.value(fits)

    real_choices = 0
    for hand in hands(400):
        offers = [offered(layout, hand) for layout in layouts(hand, deadwood(hand))]
        assert offered(best_layout(hand), hand) == min(offers), hand
        real_choices += len(set(offers)) > 1
    assert real_choices > 10


def test_the_shortcuts_for_discards_agree_with_trying_each():
    luck = random.Random(0)
    for hand in hands(500):
        barred = luck.choice(list(hand))
        left = {card: deadwood(hand - card) for card in hand - barred}
        least = min(left.values())
        assert least_after_discard(int(hand), 1 << barred) == least, hand
        assert left[best_discard(hand, barred)] == least
        for limit in (0, 10, least, least + 7):
            within = Hand(card for card in left if left[card] <= limit)
            assert discards_within(int(hand), limit, 1 << barred) == within, (hand, limit)


def test_the_best_discard_among_equals_is_the_highest():
    assert best_discard("AS 2S 3S TD KC JH") == Card.parse("KC")
    assert best_discard("AS 2S 3S TD KC JH", barred="k♣") == Card.parse("JH")


def test_the_best_defence_agrees_with_brute_force():
    luck = random.Random(0)
    most_laid = 0
    for _ in range(300):
        cards = crowded_cards(luck, 20)
        melds, defender = luck.choice(layouts(cards[:10], 60) or [None]), Hand(cards[10:])
        melds = melds.melds if melds else ()
        grown = {meld: meld for meld in melds}
        lay_offs = best_lay_offs(melds, defender)
        for card, meld in lay_offs:
            grown[meld] |= card
            assert brute_force.is_meld(grown[meld])
        kept = defender - Hand(card for card, _ in lay_offs)
        assert deadwood(kept) == brute_force.least_after_lay_offs(melds, defender), cards
        most_laid = max(most_laid, len(lay_offs))
    assert most_laid >= 3


@pytest.mark.parametrize(
    ("melds", "error", "cause"),
    [
        (["2S 3S 4S 5S"], CardNotHeldError, "5♠ is not in the hand"),
        (["2S 3S 4S", "4S 4H 4D"], InvalidMeldError, "4♠ can’t be in two melds"),
        (["4H 4D"], InvalidMeldError, "not a meld"),
        (["2S 3S 4H"], InvalidMeldError, "not a meld"),
        (["QS KS AS"], InvalidMeldError, "not a meld"),
        (["AS 2S 4S"], InvalidMeldError, "not a meld"),
        ([""], InvalidMeldError, "empty group"),
        ("4H 4D", InvalidMeldError, "4♦ 4♥ is not a meld"),
    ],
)
def test_stated_melds_are_checked(melds, error, cause):
    with pytest.raises(error, match=cause):
        stated_layout(Hand.parse("AS 2S 3S 4S 4H 4D QS KS"), melds)


def test_card_counts_are_checked():
    with pytest.raises(CardCountError, match="has 12"):
        deadwood(DECK[:12])
    with pytest.raises(CardCountError, match="no card to discard"):
        best_discard("AS", barred=Card.parse("AS"))
