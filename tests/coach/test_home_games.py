"""The coach under house rules, and with one side of a game."""

import asyncio
import base64
from collections import Counter

import pytest
from app.world import World
from coach.checking import checked_advice
from coach.samples import COACH
from core.playing import late_action, played, round_states
from core.test_house_rules import last_turn
from core.test_one_side import EXAMPLE, SHOWN, one_side, read
from support.words import english

from ginrummy import Game, Hand, Round, deadwood
from ginrummy.coach import Kind, Place, Style
from ginrummy.coach.positions import Position
from ginrummy.coach.stories import story_of
from ginrummy.errors import PositionError

HOUSE_RULES = [
    "oklahoma,eleven_card_deal=true,fiftieth_card=true",
    "eleven_card_deal=true,fiftieth_card=true",
]


def first_and_last_views(rules, seed):
    states = list(round_states(Round.deal(seed=seed, rules=rules), seed, late_action))
    deciding = [state for state in states if not (state.is_over or state.shown)]
    return [state.view(state.turn) for state in deciding[:3] + deciding[-3:]]


def test_every_reason_is_true_at_the_deal_and_at_the_fiftieth_card():
    views = [
        view for seed in range(4) for view in first_and_last_views(HOUSE_RULES[seed % 2], seed)
    ]
    views = [view for view in views if deadwood(view.hand)]  # Big gin has tests of its own.
    views.append(played(last_turn(), "discard KC").view(1))
    kinds = Counter(kind for view in views for kind in checked_advice(COACH.study(view)))
    assert {Kind.LAST_DISCARD, Kind.NO_LAST_KNOCK} <= set(kinds)
    assert not {Kind.ENDS_IN_A_DRAW, Kind.DRAW_COSTS_NOTHING, Kind.NO_CHOICE} & set(kinds)


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_a_link_to_a_position_brings_back_the_same_choices(rules):
    for view in (view for seed in range(3) for view in first_and_last_views(rules, seed)):
        again = Position.parse(str(Position.seen(view, Style.PATIENT))).view()
        for fact in ("legal_actions", "unseen", "stock_count", "upcard"):
            assert getattr(again, fact) == getattr(view, fact)
        assert story_of(again) == story_of(view)


def test_the_card_that_is_out_of_play_is_not_mapped_as_unseen():
    view = Round.deal(seed=1, rules=HOUSE_RULES[0]).view(0)
    assert [each.card for each in COACH.aids(view).cards if each.place is Place.PILE] == [
        view.upcard
    ]


def test_the_analyser_reads_runs_in_hands_and_says_that_the_pile_has_none():
    typed = str(Position(hand="AS-4S 4-6H 9C 9D KD", pile="8C-JC", took="2D..4D"))
    found = asyncio.run(World().call("analysis.analyse", position=typed))
    read = [getattr(Position.parse(found["position"]), place) for place in ("hand", "pile", "took")]
    assert read == ["9C 9D KD 4H 5H 6H AS 2S 3S 4S", "8C JC", "2D 3D 4D"]
    assert ["dash in the pile" in english(each) for each in found["assumed"][:2]] == [True, False]
    shown = asyncio.run(World().call("analysis.read_cards", position=typed))
    assert [len(shown[place]) for place in ("hand", "pile", "took")] == [10, 2, 3]


@pytest.mark.parametrize(
    ("seed", "seat", "with_shown"), [(1, 0, True), (1, 1, False), (2, 0, False)]
)
def test_one_side_is_judged_as_the_whole_round_would_be(seed, seat, with_shown):
    start = Game.start(seed=seed)
    game = played(start, *list(round_states(start.round, seed))[-1].actions)
    known = read(one_side(game, seat, with_shown)).game.round
    whole, half = (COACH.review_round(each, seat) for each in (game.round, known))
    judged = [decision.judgement for decision in half.decisions]
    assert judged == [decision.judgement for decision in whole.decisions][: len(judged)] != []
    assert (half.is_one_sided, whole.is_one_sided, half.split.opponent_skill) == (True, False, 0)
    assert half.expected_points[-1] == half.split.result == whole.split.result
    with pytest.raises(PositionError, match="cards are unknown"):
        COACH.review_round(known, 1 - seat)


def test_no_made_up_card_is_shown_in_a_review():
    text = EXAMPLE.replace(SHOWN, "result: undercut, 1 scores 26")
    upload = {"file": base64.b64encode(text.encode()).decode(), "game": 0, "round": 0, "player": 0}
    review = asyncio.run(World().call("analysis.review_record", **upload))
    for frame in review["frames"]:
        assert frame["theirs"] == {"melds": [], "loose": [], "deadwood": 0}
        at = frame["position"]
        assert at is None or Hand.parse("A23S") <= Hand.parse(Position.parse(at).hand)
