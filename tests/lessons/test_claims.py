"""What the strategy lessons spell out in words, where no fact could say it."""

import pytest
from lessons.walking import steps_of, walk

from ginrummy.cards import Card, Hand
from ginrummy.coach.facts import draws_reaching, outs, their_melds
from ginrummy.lessons.model import LEARNER, OPPONENT, all_lessons
from ginrummy.melds.layouts import best_layout
from ginrummy.rules.actions import Verb

STEPS = steps_of(all_lessons())


def view_after(step):
    *_, last = walk(STEPS[step])
    return last.round.view(LEARNER)


def view_at_task(step):
    return next(progress for progress in walk(STEPS[step]) if progress.beat.want).round.view(0)


@pytest.mark.parametrize(
    ("step", "card", "dead_cards"),
    [
        ("04-safe-discards/1", "KH", "KS KC QH"),
        ("04-safe-discards/2", "JH", "JS JC 9H QH"),
        ("04-safe-discards/3", "8S", "8H 8C 7S 9S"),
        ("08-endgame/2", "8S", "8D 8C"),
        ("15-last-draws/1", "2D", "2C 3D"),
        ("15-last-draws/2", "4S", "2S 4C 4D 4H"),
        ("15-last-draws/3", "9C", "8C TC"),
    ],
)
def test_a_card_called_safe_fits_no_meld(step, card, dead_cards):
    view = view_at_task(step)
    assert Hand.parse(dead_cards) <= Hand(view.pile)
    assert their_melds(view, Card.parse(card)) == []


@pytest.mark.parametrize(
    ("step", "first", "second", "more"),
    [
        ("02-outs/3", "9H TH TC", "TH TC 8C", 1),
        ("02-outs/4", "QH QD", "9C TC", 0),
        ("06-high-pairs/2", "KH KD", "2H 2S", 0),
    ],
)
def test_outs_compare_as_told(step, first, second, more):
    view = view_at_task(step)
    one, other = (outs(Hand.parse(cards)) & view.unseen for cards in (first, second))
    assert len(one) == len(other) + more


@pytest.mark.parametrize("step", ["06-high-pairs/4", "09-the-score/1"])
def test_any_card_up_to_a_four_allows_a_knock(step):
    view = view_after(step)
    layout = best_layout(view.hand)
    assert view.knock_limit - (layout.deadwood - max(card.value for card in layout.loose)) == 4


@pytest.mark.parametrize(
    ("step", "cards"),
    [("07-knock-or-play-on/2", "3C 7C 6S TS 2H 6H"), ("10-variants/2", "7H TH")],
)
def test_the_cards_said_to_make_gin_do(step, cards):
    view = view_after(step)
    assert Hand.parse(cards) <= draws_reaching(view.hand, view.unseen, 0)


@pytest.mark.parametrize(
    ("step", "takes", "last_throws"),
    [
        ("05-reading/2", 0, ["QD", "QS"]),
        ("05-reading/3", 0, ["QH", "9D"]),
        ("07-knock-or-play-on/3", 2, ["5S", "4D"]),
        ("08-endgame/1", 0, ["3S", "2D"]),
        ("09-the-score/2", 3, ["TH", "7D"]),
    ],
)
def test_the_opponent_did_what_the_words_report(step, takes, last_throws):
    moves = [move for move in view_at_task(step).moves if move.seat == OPPONENT]
    assert sum(move.verb is Verb.TAKE for move in moves) == takes
    assert [str(move.card) for move in moves if move.verb is Verb.DISCARD][-2:] == last_throws


@pytest.mark.parametrize(
    ("step", "cards"),
    [("15-last-draws/2", "8H 9H 9D 8S"), ("15-last-draws/3", "JH AC 2C 2D")],
)
def test_a_card_called_unsafe_fits_a_meld(step, cards):
    assert all(their_melds(view_at_task(step), card) for card in Hand.parse(cards))


@pytest.mark.parametrize(
    ("step", "discard", "ways"),
    [
        ("13-ways-to-gin/1", "2S", 3),
        ("13-ways-to-gin/1", "JH", 1),
        ("13-ways-to-gin/1", "JS", 0),
        ("14-knock-count/1", "JC", 0),
        ("14-knock-count/2", "TS", 0),
        ("14-knock-count/3", "8S", 1),
        ("14-knock-count/4", "KH", 4),
        ("15-last-draws/1", "JS", 2),
        ("15-last-draws/3", "9C", 0),
    ],
)
def test_a_discard_leaves_as_many_ways_to_gin_as_told(step, discard, ways):
    view = view_at_task(step)
    assert len(draws_reaching(view.hand - Card.parse(discard), view.unseen, 0)) == ways


@pytest.mark.parametrize(
    ("step", "taken", "dead"),
    [
        ("12-breaking-pairs/1", "TH", 0),
        ("12-breaking-pairs/2", "7H", 0),
        ("12-breaking-pairs/3", "9H", 1),
    ],
)
def test_a_rank_that_they_took_is_as_dead_as_told(step, taken, dead):
    view, card = view_at_task(step), Card.parse(taken)
    assert card in view.opponent_known
    assert sum(each.rank == card.rank for each in view.pile) == dead


def test_the_knock_that_is_said_to_win_the_game_does():
    view = view_after("09-the-score/2")
    assert view.result.winner == LEARNER
    assert view.scores[LEARNER] + view.result.points >= view.rules.target


@pytest.mark.parametrize("step", [name for name in STEPS if not name.startswith("basics")])
def test_every_round_that_is_celebrated_is_won(step):
    result = view_after(step).result
    assert result is None or result.winner == (None if step == "08-endgame/1" else LEARNER)
