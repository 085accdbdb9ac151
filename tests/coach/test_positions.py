"""A position, and the text that stands for it in a link."""

import pytest
from coach.samples import rounds, views

from ginrummy import GinRummyError, Hand, Round
from ginrummy.coach import Position, Style, all_puzzles

HAND = "hand=AC+AD+AH+5C+6C+7C+8C+2H+2S+3S"


def test_text_round_trips_for_views_deals_and_puzzles():
    seen = [
        Position.seen(view, style, history_known=bool(number % 3))
        for number, (view, style) in enumerate(views(3))
        if view.phase != "layoff"
    ]
    dealt = [Position.of(played, n) for played in rounds() for n in (0, 5, None)]
    for position in (Position(), *seen, *dealt, *(each.position for each in all_puzzles())):
        assert Position.parse(str(position)) == position
    for played in rounds():
        assert Position.parse(str(Position.of(played))).round() == played


def test_a_knock_that_states_its_melds_round_trips():
    knock = "knock KD [7C 7D 7H] [4S 5S 6S]"
    position = Position(deck=Position.of(Round.deal(seed=1)).deck, actions=("draw", knock))
    assert Position.parse(str(position)).actions == ("draw", knock)


def test_the_text_leaves_out_what_is_usual():
    assert str(Position(hand="AS 2S", scores=(0, 7))) == "hand=AS+2S&theirs=7"
    assert str(Position(stock=0, dealer=0)) == "stock=0&dealer=0"


def test_links_of_the_first_release_open():
    risky = Position.parse(
        f"{HAND}+5D&mine=82&theirs=70&opponent=patient"
        "&pile=KS+QD+JH+9S+KD+TH+QC+8D+JS+7H+KC+9D+TS+QH"
    )
    view = risky.view()
    assert (risky.opponent, view.scores, view.phase) == (Style.PATIENT, (82, 70), "discard")
    assert (len(view.hand), len(view.pile), str(view.pile[-1])) == (11, 14, "QH")

    typed = f"{HAND}&pile=KS%209C&took=8H&taken=5D&upcard=KS&rules=oklahoma%2Ctarget%3D200&stock=12"
    view = Position.parse(f"{typed}&mine=&story=").view()
    assert (str(view.barred), view.opponent_known, view.stock_count) == ("5D", Hand("8H"), 12)
    assert (view.rules.oklahoma, view.rules.target, view.scores) == (True, 200, (0, 0))


@pytest.mark.parametrize(
    ("stated", "words"),
    [
        ("mine=ten", "A score must be a whole number, and not ‘ten’"),
        ("theirs=1.5", "A score must be a whole number, and not ‘1.5’"),
        ("mine=NaN", "A score must be a whole number"),
        (f"mine={'9' * 5000}", "A score must be a whole number"),
        (f"mine={'9' * 30}", "scores must be a whole number"),
        ("mine=-1", "[Ss]core"),
        ("theirs=100", "scores must be below 100"),
        ("stock=many", "The stock must be a whole number, and not ‘many’"),
        ("stock=-3", "the stock holds from"),
        ("stock=99", "the stock holds from"),
        ("dealer=me", "The dealer must be a whole number, and not ‘me’"),
        ("dealer=2", "dealer must be 1 or less"),
        ("opponent=wizard", "opponent must be one of"),
        ("colour=red", "colour is not known"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_number_or_name_is_refused_by_name(stated, words):
    with pytest.raises(GinRummyError, match=words):
        Position.parse(f"{HAND}&pile=KS&{stated}").view()
