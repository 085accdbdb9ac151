from itertools import pairwise
from xml.etree import ElementTree

import pytest
from core.playing import round_states

from ginrummy import Card, Game, Hand, Round


def cards_drawn(thing):
    texts = [each.text for each in ElementTree.fromstring(thing._repr_svg_()).findall("{*}text")]
    pairs = pairwise(texts)
    return Hand.parse(" ".join(rank + suit for rank, suit in pairs if suit[0] in "♣♦♥♠"))


def test_hands_rounds_and_games_draw_their_cards():
    game = Game.start(seed=0)
    first, second = game.round.hands
    assert cards_drawn(Card.parse("10h")) == Hand.parse("TH")
    assert cards_drawn(Hand()) == Hand()
    assert cards_drawn(first) == first
    assert cards_drawn(game) == cards_drawn(game.round) == first | second | game.round.upcard


@pytest.mark.parametrize("seed", range(4))
def test_a_view_draws_nothing_hidden_until_the_showdown(seed):
    *playing, over = round_states(Round.deal(seed=seed), seed)
    for played in playing:
        assert played.hands[0] | played.hands[1] <= cards_drawn(played)
        for view in map(played.view, (0, 1, None)):
            drawn, text = cards_drawn(view), str(view)
            assert view.hand <= drawn
            assert not drawn & view.unseen
            assert not any(card.pretty in text for card in view.unseen)
    assert over.hands[0] | over.hands[1] <= cards_drawn(over.view(None))
    assert f"seat {over.result.winner} scores {over.result.points}." in str(over)
