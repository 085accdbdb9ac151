import numpy as np
import pytest
from core.playing import played

from ginrummy import Card, Hand, Round, errors
from ginrummy.cards import DECK
from ginrummy.rules.actions import Verb
from ginrummy.rules.view import Phase

READY = "AS 2S 3S 4H 5H 6H 9C 9D 9H 3D"
SCATTERED = "KC KH QC JD 8D 7C 6D 5S 4C 2H"


def legal(position, verb=None):
    return {str(action) for action in position.legal_actions if verb in (None, action.verb)}


def holding(hand, other=SCATTERED, pile="TH", **options):
    return Round.from_position([hand, other], pile, seed=0, **options)


def with_stock(*top):
    """Every other card is in the pile."""
    pile = Hand(DECK) - READY - SCATTERED - " ".join(top)
    return Round.from_position([READY, SCATTERED], pile, " ".join(top))


def knocked():
    start = holding("9C 9D 9H 6S 7S 8S AC AD 2H 3H QS", "TS 9S KC KD QH JH 5C 5D 2C 4D")
    return start.apply("knock QS")


@pytest.mark.parametrize("dealer", [0, 1])
def test_the_deal(dealer):
    start = Round.deal(DECK, dealer=dealer)
    assert (start.hands[1 - dealer], start.hands[dealer]) == (Hand(DECK[:10]), Hand(DECK[10:20]))
    assert (start.pile, start.stock, start.turn) == (DECK[20:21], DECK[21:], 1 - dealer)


def test_a_seed_fixes_the_deal_and_no_seed_does_not():
    assert Round.deal(seed=1) == Round.deal(seed=np.int64(1)) != Round.deal(seed=2)
    assert Round.deal() != Round.deal()


def test_the_upcard_is_offered_to_each_and_then_the_stock_must_be_drawn():
    steps = [played(Round.deal(DECK), *["pass"] * count) for count in range(3)]
    assert [step.turn for step in steps] == [0, 1, 0]
    assert [legal(step) for step in steps] == [{"pass", "take"}, {"pass", "take"}, {"draw"}]
    with pytest.raises(errors.WrongPhaseError, match="both passed"):
        steps[2].apply("take")


@pytest.mark.parametrize(
    ("opening", "turn"), [(["take", "discard AC"], 1), (["pass", "take", "discard KC"], 0)]
)
def test_whoever_takes_the_upcard_discards_and_turns_alternate(opening, turn):
    after = played(Round.deal(DECK), *opening)
    assert (after.turn, legal(after)) == (turn, {"take", "draw"})


def test_the_card_just_drawn_from_the_stock_can_be_discarded():
    drawn = holding(READY, stock="KD").apply("draw")
    assert {"discard KD", "knock KD"} <= legal(drawn)
    assert drawn.apply("discard KD").pile[-1] == Card.parse("KD")


@pytest.mark.parametrize("action", ["discard TH", "knock TH"])
def test_the_card_just_taken_cannot_go_back_until_a_later_turn(action):
    taken = holding(READY, stock="KD QD").apply("take")
    assert action not in legal(taken)
    with pytest.raises(errors.ThrowBackError, match="just took the 10♥"):
        taken.apply(action)
    assert action in legal(played(taken, "discard 3D", "draw", "discard KD", "draw"))


def test_only_discards_within_the_limit_are_offered_as_knocks():
    assert legal(holding(READY + " KD"), Verb.KNOCK) == {"knock KD", "knock 3D"}


def test_a_knock_at_exactly_the_limit_is_allowed_and_one_over_is_not():
    assert holding(READY + " KD").apply("knock 3D").shown.deadwood == 10
    with pytest.raises(errors.TooMuchDeadwoodError) as caught:
        holding(READY + " KD", rules="knock_limit=9").apply("knock 3D")
    assert (caught.value.deadwood, caught.value.limit) == (10, 9)


def test_a_knock_is_allowed_on_the_first_turn_and_never_forced():
    rest = Hand(DECK) - READY - SCATTERED - "AC"
    taken = Round.deal(f"{READY} {SCATTERED} AC {rest}").apply("take")
    assert {"knock 3D", "discard 3D"} <= legal(taken)


def test_under_oklahoma_everything_uses_the_first_upcard_as_the_limit():
    position = holding(READY + " 5D", pile="4D KD", rules="oklahoma")
    assert position.knock_limit == position.view(0).knock_limit == position.view(1).knock_limit == 4
    assert legal(position, Verb.KNOCK) == {"knock 5D"}


def test_big_gin_is_offered_only_where_the_rules_have_it():
    hand = "AS 2S 3S 4S 4H 5H 6H 9C 9D 9H 9S"
    assert holding(hand).apply("biggin").result.kind == "big_gin"
    assert holding(hand).apply("knock 9S").result.kind == "gin"
    assert "biggin" not in legal(holding(hand, rules="competition")) | legal(holding(READY + " KD"))
    with pytest.raises(errors.IllegalMoveError, match="no big gin"):
        holding(hand, rules="competition").apply("biggin")


def test_gin_allows_no_lay_off():
    after = holding("AS 2S 3S 4S 4H 5H 6H 9C 9D 9H KD").apply("knock KD")
    assert after.is_over
    assert after.result.points == Hand.parse(SCATTERED).points + 25


def test_a_turn_that_ends_with_two_in_the_stock_draws_the_round():
    assert not played(with_stock("KD", "QD", "TD", "8S"), "draw", "discard KD").is_over
    after = played(with_stock("KD", "QD", "TD"), "draw", "discard KD")
    assert (after.result.kind, after.result.winner, after.result.points) == ("draw", None, 0)
    assert after.legal_actions == ()


def test_whoever_draws_the_third_last_card_may_knock():
    after = played(with_stock("KD", "QD", "TD"), "draw", "knock KD").defended()
    assert (after.result.kind, after.result.points) == ("knock", 72 - 3)


def test_twenty_takes_in_a_row_draw_the_round():
    def turn(position, pick_up):
        position = position.apply(pick_up)
        return position.apply(position.legal_actions[0])

    position = Round.deal(seed=0)
    for pick_up in ["take"] * 19 + ["draw"] + ["take"] * 19:
        position = turn(position, pick_up)
    assert not position.is_over
    assert turn(position, "take").result.kind == "draw"


@pytest.mark.parametrize("offers", [["layoff 9S on 8S", "layoff TS"], ["layoff TS"]])
def test_a_chain_of_lay_offs_may_be_offered_in_either_order(offers):
    after = played(knocked(), *offers, "done")
    assert [str(card) for card, _ in after.result.showdown.lay_offs] == ["9S", "TS"]
    assert after.result == knocked().defended().result


def test_the_defender_chooses_the_meld_and_lives_with_it_or_goes_back():
    before = knocked()
    with pytest.raises(errors.CannotLayOffError, match="fits two melds"):
        before.apply("layoff 9S")
    on_the_set = before.apply("layoff 9S on 9C")
    assert legal(on_the_set) == {"done"}
    assert on_the_set.apply("done").result.points == before.defended().result.points + 10
    assert before == knocked()


def test_during_lay_offs_only_the_shown_melds_are_public():
    laying = knocked().apply("layoff TS")
    melds = (Hand.parse("6S 7S 8S"), Hand.parse("9C 9D 9H"))
    assert laying.view(1).shown_melds == laying.view(None).shown_melds == melds
    assert len(laying.view(1).lay_offs) == 2
    for seat in (0, None):
        assert laying.view(seat) == knocked().view(seat)
    assert laying.view(1).moves[-1].card is None
    assert "QS" in laying.view(1).unseen
    assert "QS" not in laying.view(0).unseen


def test_a_view_follows_what_the_opponent_took():
    after = played(holding(READY, stock="KD QD"), "take", "discard 3D", "draw", "discard KD")
    assert after.view(1).opponent_known == Hand.parse("TH")
    assert [str(move) for move in after.view(0).moves] == [
        "take TH",
        "discard 3D",
        "draw",
        "discard KD",
    ]
    assert after.view(1).unseen == Hand(after.stock) | after.hands[0] - "TH"
    assert not played(after, "draw", "discard TH").view(1).opponent_known


@pytest.mark.parametrize(
    ("position", "action", "error", "cause"),
    [
        (Round.deal(DECK), "draw", errors.WrongPhaseError, "take the face-up card, or pass"),
        (holding(READY), "discard AS", errors.WrongPhaseError, "Start your turn"),
        (holding(READY), "pass", errors.WrongPhaseError, "Start your turn"),
        (holding(READY), None, errors.UnknownMoveError, "not a move"),
        (holding(READY + " KD"), "draw", errors.WrongPhaseError, "drawn already"),
        (holding(READY + " KD"), "discard KC", errors.CardNotHeldError, "don’t hold the K♣"),
        (holding(READY + " KD"), "knock AS", errors.TooMuchDeadwoodError, "18 deadwood"),
        (holding(READY + " KD"), "biggin", errors.TooMuchDeadwoodError, "all eleven"),
        (holding(READY + " KD"), "knock KD [9C 9D 9S]", errors.CardNotHeldError, "9♠"),
        (holding(READY + " KD"), "knock 9C [9C 9D 9H]", errors.CardNotHeldError, "9♣"),
        (holding(READY + " KD"), "knock KD [AS 2S 3D]", errors.InvalidMeldError, "not a meld"),
        (knocked(), "draw", errors.WrongPhaseError, "has knocked"),
        (knocked(), "layoff KC", errors.CannotLayOffError, "doesn’t fit any"),
        (knocked(), "layoff TS on 9C", errors.CannotLayOffError, "doesn’t fit 9♣ 9♦ 9♥"),
        (knocked(), "layoff 5S", errors.CardNotHeldError, "5♠"),
        (knocked().defended(), "done", errors.WrongPhaseError, "is over"),
    ],
)
def test_an_illegal_move_names_its_cause_and_changes_nothing(position, action, error, cause):
    before = dict(vars(position))
    with pytest.raises(error, match=cause):
        position.apply(action)
    assert vars(position) == before


def test_a_move_out_of_turn():
    assert holding(READY).apply("draw", seat=0).phase is Phase.DISCARD
    with pytest.raises(errors.OutOfTurnError):
        holding(READY).apply("draw", seat=1)


@pytest.mark.parametrize(
    ("start", "error"),
    [
        (lambda: Round.deal(DECK[1:]), errors.CardCountError),
        (lambda: Round.deal([DECK[1], *DECK[1:]]), errors.RepeatedCardError),
        (lambda: Round.deal(dealer=2), errors.PositionError),
        (lambda: Round.deal(scores=(0, -1)), errors.PositionError),
        (lambda: Round.deal(scores=(0, 1, 2)), errors.PositionError),
        (lambda: Round.deal().view(1.0), errors.PositionError),
        (lambda: holding(READY, pile="AS"), errors.RepeatedCardError),
        (lambda: holding(READY, pile=""), errors.PositionError),
        (lambda: holding(READY + " KD", turn=1), errors.CardCountError),
        (lambda: Round.from_position([READY], "KD"), errors.PositionError),
        (lambda: with_stock("KD", "QD"), errors.PositionError),
    ],
)
def test_an_impossible_start_is_refused(start, error):
    with pytest.raises(error):
        start()
