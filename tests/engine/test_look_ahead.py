"""The look-ahead, against a plain version that builds every position afresh from a view.

They share the nets and the choice of a discard. Whole turns, weights and sums are done here.
"""

from dataclasses import replace

import numpy as np
import pytest
from engine.interpreted import Interpreted
from engine.positions import decisions

from ginrummy import Card
from ginrummy.engine import Engine, Limit
from ginrummy.engine.kernels import beliefs, policy
from ginrummy.rules.actions import DRAW, TAKE, Move, Verb
from ginrummy.rules.view import Phase

ENGINE, HOST = Engine(), Interpreted()
SLOW = Engine(host=lambda: HOST)
FITTED = ENGINE.model.fitted
UNSEARCHED = Limit(searched=0, layout_samples=0)
PLAYER = Limit(every_move=False, searched=0, layout_samples=0)


def equities(view, limit):
    return {move.action: move.equity for move in ENGINE.analyse(view, limit).moves}


def moved(view, *moves, **changes):
    return replace(view, moves=(*view.moves, *moves), **changes)


def worth_after_drawing(view):
    """Each card's chance of being in the stock, and the worth of the best discard after it.

    Beliefs are formed once, before the draw. Every loose discard is tried after every card.
    """
    drawn = moved(view, Move(view.seat, Verb.DRAW), stock_count=view.stock_count - 1)
    SLOW.beliefs(replace(drawn, phase=Phase.DISCARD))
    state = HOST.scratch.states.copy()[0]
    holds = SLOW.beliefs(view).holds
    beliefs.read_context(HOST.nets, HOST.scratch.works[0], state, view.seat)
    for card in view.unseen:
        work = HOST.scratch.works[:1].copy()[0]
        work.unseen, work.live[card], work.options = int(view.unseen - card), 0, 0
        work.live_total, work.live_by_rank = work.live.sum(), work.live.reshape(4, 16).sum(0)[:13]
        hand = int(view.hand | card)
        best = policy.best_ending(HOST.nets, work, state, hand, 0, 11, 0)
        yield 1 - holds[card], work.score[best]


def misjudgement(view):
    """The mean worth after each card that the stock could give, less the worth before the draw."""
    chances, worths = zip(*worth_after_drawing(view), strict=True)
    return np.average(worths, weights=chances) - equities(view, UNSEARCHED)[DRAW]


def next_draw(view, action):
    """The seat's next turn at the stock, with an opponent that draws and shows nothing."""
    card = action.card
    if action == DRAW:
        return view
    if action == TAKE:
        SLOW.analyse(view, UNSEARCHED)
        card, (*pile, top) = Card(int(HOST.scratch.works[0].card[1])), view.pile
        view = moved(view, Move(view.seat, Verb.TAKE, top), hand=view.hand | top, pile=tuple(pile))
    turn = Move(view.seat, Verb.DISCARD, card), Move(1 - view.seat, Verb.DRAW)
    after = moved(view, *turn, hand=view.hand - card, pile=(*view.pile, card))
    return replace(after, phase=Phase.DRAW, stock_count=view.stock_count - 1)


def has_just_taken(view):
    """Whether the opponent's last turn began with a take."""
    return [move.verb for move in view.moves if move.seat != view.seat][-2:-1] == [Verb.TAKE]


@pytest.fixture(scope="module")
def views():
    return [state.view(state.turn) for seed in range(12) for state, _ in decisions("expert", seed)]


@pytest.mark.parametrize(
    ("verb", "stocks", "trust"),
    [
        ("draw", range(8, 29), FITTED.trust_for_draws),
        ("take", range(24, 29), FITTED.trust_for_draws),
        ("discard", range(24, 29), FITTED.trust_for_discards),
        ("discard", [21], FITTED.trust_for_discards * 2 / 5),
    ],
    ids=["draw", "take", "early discard", "later discard"],
)
def test_the_correction_is_a_share_of_what_the_next_draw_shows(views, verb, stocks, trust):
    cases = [
        (view, action)
        for view in views
        # The search remembers that the opponent has just taken a card, where a view would not.
        if view.stock_count in stocks and not has_just_taken(view)
        for action in [action for action in view.legal_actions if action.verb == verb][:1]
        if len(view.legal_actions) > 1 and view.phase != "offer"
    ]
    found, expected = [], []
    for view, action in cases[:: len(cases) // 3][:3]:
        found.append(equities(view, Limit())[action] - equities(view, UNSEARCHED)[action])
        expected.append(trust * misjudgement(next_draw(view, action)))
    # The search tries fewer discards after a card that melds nothing, and may miss a little.
    missed = sorted(full - narrow for narrow, full in zip(found, expected, strict=True))
    assert missed[0] > -2e-3 and missed[1] < 0.03 and missed[2] < 0.25
    assert max(map(abs, found)) > 0.05


def test_only_the_best_few_close_moves_are_searched(views):
    counts = set()
    for view in [view for view in views if view.stock_count >= 20]:
        plain = equities(view, PLAYER)
        searched = equities(view, replace(PLAYER, searched=3, window=0.9))
        floor = max(max(plain.values()) - 0.9, min(sorted(plain.values())[-3:]))
        close = [move for move in plain if plain[move] >= floor]
        changed = {move for move in plain if searched[move] != plain[move]}
        assert changed <= set(close if len(close) > 1 else ())
        if len(close) <= 3:  # Otherwise like cards tie for third place.
            assert next(iter(searched)) == max(close, key=searched.get)
        counts.add(len(changed))
    assert {0, 2, 3} <= counts <= {0, 1, 2, 3}


def test_late_discards_are_not_searched(views):
    late = [view for view in views if view.phase == "discard" and view.stock_count < 20]
    assert late
    for view in late:
        assert equities(view, Limit(layout_samples=0)) == equities(view, UNSEARCHED)
