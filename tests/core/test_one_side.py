"""Records that leave one hand unknown."""

import re
from pathlib import Path

import pytest
from core.playing import late_action, played, random_action, round_states

from ginrummy import Game, Record, format_record, parse_records
from ginrummy.errors import RecordError

PAGE = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```text\n([^`]*unknown[^`]*)```", PAGE)[1]
SHOWN = "shown 2: JC JD JH QC QD QH 678C 4D"


def read(text):
    [record] = parse_records(text)
    return record


def one_side(game, seat, with_shown):
    """The game's record, as the player in that seat could write it."""
    last, other = game.round, 2 - seat
    text = re.sub(r"stock: .*\n", "", format_record(Record(game)))
    text = re.sub(rf"hand {other}: .*", f"hand {other}: ?", text)
    text = re.sub(rf"(?m)^({other}: )draw \w\w", r"\1draw", text)
    text = re.sub(rf"(?m)^({other}: .*knock) \w\w", r"\1", text)
    if not (with_shown and last.shown):
        return text
    laid = [str(card) for card, _ in last.lay_offs if last.turn != seat]
    return text.replace(
        "result:", f"shown {other}: {last.hands[1 - seat]} {' '.join(laid)}\nresult:"
    )


@pytest.mark.parametrize(
    ("rules", "choose"),
    [
        ("standard", random_action),
        ("oklahoma,eleven_card_deal=true", random_action),
        ("fiftieth_card=true", late_action),
    ],
)
def test_either_side_of_any_round_gives_that_player_the_same_views(rules, choose):
    for seed in range(8):
        start = Game.start(rules, seed=seed)
        states = list(round_states(start.round, seed, choose))
        game = played(start, *states[-1].actions)
        for seat, with_shown in ((0, True), (1, True), (0, False), (1, False)):
            record = read(one_side(game, seat, with_shown))
            found = record.game.round
            assert (found.unknown_seat, record.game.sheet) == (1 - seat, game.sheet)
            again = Game.start(rules, deck=found.deck, dealer=found.dealer).round
            for state, action in zip(states, found.actions, strict=False):
                assert again.view(seat) == state.view(seat)
                again = again.apply(action)
            assert found.view(seat).moves == game.view(seat).moves
            written = format_record(record)
            assert format_record(read(written)) == written
            assert read(written).game.sheet == game.sheet
            assert "stock" not in written and not re.search(rf"(?m)^{2 - seat}: draw \w", written)


def test_the_manuals_example_is_scored_from_the_cards_shown_or_on_trust():
    for text in (EXAMPLE, EXAMPLE.replace(SHOWN, "result: undercut, 1 scores 26")):
        assert str(read(text).game.round.result) == "undercut, 26 points to seat 0"


@pytest.mark.parametrize("start", ["Shown\u00a02:", "shown2 =", "shown 2\t"])
def test_the_cards_shown_are_typed_as_a_hand_is(start):
    assert read(EXAMPLE.replace("shown 2:", start)).game == read(EXAMPLE).game


def test_no_made_up_card_is_printed():
    text = EXAMPLE.replace("2: draw, knock", "").replace(SHOWN, "")
    assert "Seat 1               ## ## ##" in re.sub(" {2,}", " " * 15, str(read(text).game.round))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (SHOWN, "", "Line 13: The score needs a line “shown 2:”"),
        (SHOWN, "result: knock, 1 scores 17", "would score for player 2"),
        (SHOWN, "result: gin, 2 scores 3", "could not have had this result"),
        ("678C 4D", "678C 3D", "Line 14: These cards do not fit the moves: the 3♦ was elsewhere"),
        ("678C 4D", "678C", "“shown” has 9 cards, but needs 10"),
        ("678C 4D", "67C 8D 4D", "Line 13: That leaves 25 deadwood"),
        ("draw 9H", "draw", "Line 12: A player’s own “draw” must name its card"),
        ("draw 9H", "draw KS", "Line 12: The K♠ appears twice"),
        ("draw, knock", "draw, discard 9C", "Line 13: Player 2 can’t hold the 9♣"),
        ("draw, knock", "knock", "Line 13: A knock ends a turn, so draw or take"),
        ("A23S 456H 9C 9D 3D KD", "unknown", "One of the hands must be known"),
        ("upcard: KS", "upcard: KS\nstock: 9H", "does not take this line"),
        ("hand 2: unknown", "", "no “hand 2” line. If nobody saw it, write “unknown”"),
    ],
)
def test_what_does_not_fit_names_its_line(old, new, cause):
    with pytest.raises(RecordError, match=cause):
        read(EXAMPLE.replace(old, new))
