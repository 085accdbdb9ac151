"""Sentences that a newcomer must be able to read at once."""

import json
import re
from importlib.resources import files
from pathlib import Path

import pytest
from coach.claims import says_only
from support.words import english

from ginrummy import Action, Card, Hand
from ginrummy.coach.reasons import Kind, reason
from ginrummy.coach.themes import Theme
from ginrummy.coach.words import chance, clue, sentence

GOOD, BAD = Card.parse("8C"), Card.parse("2S")


def fact(name, stated):
    if name in ("better", "worse"):
        return Action.parse(stated)
    if isinstance(stated, list):
        return Hand(map(Card.parse, stated))
    return Card.parse(stated) if re.fullmatch("[2-9TJQKA][CDHS]", str(stated)) else stated


def examples():
    """One of each kind and fixed word. The coach gave all but twenty rare ones."""
    for line in Path(__file__).with_name("reasons.jsonl").read_text("utf-8").splitlines():
        facts = {name: fact(name, stated) for name, stated in json.loads(line).items()}
        yield reason(Kind(facts.pop("kind")), Theme.OUTS, **facts)


def said(kind, **facts):
    return str(sentence(reason(kind, Theme.OUTS, good=GOOD, bad=BAD, **facts)))


def clue_from(why):
    best, tried = (Action("discard", why.facts[name]) for name in ("good", "bad"))
    return english(clue(best, tried, [why]))


def test_every_kind_has_a_message_that_reads_whole_and_none_is_left_over():
    catalogue = files("ginrummy.words").joinpath("en/reason.ftl").read_text("utf-8")
    assert {why.kind for why in examples()} == set(Kind)
    ids = {sentence(why).id for why in examples()}
    assert ids == set(re.findall(r"^([\w-]+) =", catalogue, re.MULTILINE))
    for why in examples():
        text = str(sentence(why))
        assert re.fullmatch(r"[A-Z][^<>{}$]*\.", text) and says_only(text, why.facts, None), text
        assert not re.search(r"  | [.,:]|\. [a-z]|\b1 (points|cards|possible melds)", text), text


def test_every_fixed_word_selects_a_variant_of_its_own():
    by_words = {}
    for why in examples():
        for name, word in why.facts.items():
            if isinstance(word, str):
                by_words.setdefault((why.kind, name), {})[word] = why
    for (kind, name), found in by_words.items():
        facts = {"bad": BAD} | next(iter(found.values())).facts
        texts = {str(sentence(reason(kind, Theme.OUTS, **facts | {name: word}))) for word in found}
        assert len(texts) == len(found) > 1, (kind, name)


def test_a_clue_names_the_card_that_was_tried_and_gives_nothing_of_the_answer():
    for why in examples():
        if {"good", "bad"} <= why.facts.keys() and why.kind is not Kind.UNDER_THE_COUNT:
            text = clue_from(why)
            secret = ("good", "less", "gone", "live", "card")
            told = {name: each for name, each in why.facts.items() if name not in secret}
            assert why.facts["bad"].pretty in text and says_only(text, told, None), text


def test_a_clue_is_a_sentence_of_its_own():
    why = reason(Kind.NOT_WORTH_THE_WAIT, Theme.OUTS, good=GOOD, bad=BAD, less=9, more=15)
    assert clue_from(why) == "Discarding the 2♠ leaves 15 deadwood. You can get it lower."


def test_helpful_cards_are_named_if_they_are_few_and_counted_if_not():
    assert said(Kind.MORE_OUTS, many=Hand.parse("AS 4S"), few=Hand.parse("9C")) == (
        "Keep the 2♠: with it, the A♠ or 4♠ would give you a meld. The 8♣ adds only the 9♣."
    )
    many, few = Hand.parse("AS 4S 2C 2D 9C"), Hand.parse("2C 2D 9C")
    assert said(Kind.MORE_DRAWS, many=many, aim="knock", few=few) == (
        "Discarding the 8♣ leaves 5 unseen cards to let you knock. Discarding the 2♠ leaves only 3."
    )


def test_two_chances_of_winning_name_both_moves():
    moves = {"better": Action.parse("discard 9C"), "worse": Action.parse("knock 7H")}
    assert str(sentence(reason(Kind.CHANCES, Theme.OUTS, high=0.55, low=0.53, **moves))) == (
        "You win the game 55.0% of the time if you discard the 9♣, "
        "and 53.0% if you knock and discard the 7♥."
    )


@pytest.mark.parametrize(
    ("estimate", "rough", "fine"),
    [
        (0.0, "under 1%", "under 0.1%"),
        (0.004, "under 1%", "0.4%"),
        (0.08, "8%", "8.0%"),
        (0.996, "over 99%", "99.6%"),
        (1.0, "over 99%", "over 99.9%"),
    ],
)
def test_a_chance_never_claims_to_be_certain(estimate, rough, fine):
    assert (str(chance(estimate)), str(chance(estimate, is_fine=True))) == (rough, fine)


def test_an_appeal_to_the_score_gives_the_score_and_the_other_answer():
    assert said(Kind.SCORE_DECIDES, own=43, theirs=7, instead="discard") == (
        "The score decides it: you have 43 to their 7. "
        "At 0 to 0, discarding the 2♠ would be better."
    )
