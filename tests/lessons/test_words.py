"""The lessons and their messages, whose ids no other check can follow, are held to each other."""

import re
from importlib.resources import files

import pytest
from fluent.syntax import ast, parse
from lessons.walking import walk, written_words

from ginrummy.lessons.facts import saying_of
from ginrummy.lessons.model import TUTORIAL, all_lessons
from ginrummy.lessons.runner import resume
from ginrummy.words import say


def sources():
    for file in files("ginrummy.words").joinpath("en").iterdir():
        if file.name.startswith("lesson-"):
            text = file.read_text("utf-8")
            for entry in parse(text).body:
                if isinstance(entry, ast.Message):
                    yield entry.id.name, text[entry.value.span.start : entry.value.span.end]


SOURCES = dict(sources())


def sayings_of(lesson):
    for name in (lesson.title, lesson.summary, *(step.title for step in lesson.steps)):
        yield say(f"lesson-{name}")
    for point in lesson.recap:
        yield saying_of(point, resume(lesson.steps[0]).round)
    for step in lesson.steps:
        for progress in walk(step):
            yield from map(progress.worded, written_words(progress.beat))


def test_every_message_is_used_and_is_given_just_the_facts_that_it_needs():
    sayings = [each for lesson in all_lessons().values() for each in sayings_of(lesson)]
    assert {saying.id for saying in sayings} == SOURCES.keys()
    for saying in sayings:
        assert set(re.findall(r"\$(\w+)", SOURCES[saying.id])) == saying.facts.keys(), saying.id
        assert [] not in saying.facts.values(), saying.id
        assert str(saying)


def test_no_figure_is_typed_into_a_strategy_lesson():
    for id, source in SOURCES.items():
        if not id.startswith(f"lesson-{TUTORIAL}-"):
            assert not re.search(r"\d", re.sub(r"\d+[♣♦♥♠]", "", source)), id


@pytest.mark.parametrize(
    "word",
    [
        *("hand", "stock", "pile", "round", "meld", "set", "run", "loose", "deadwood"),
        *("draw|drew", "take|took", "discard", "knock", "la(y|id) off", "big gin", "undercut"),
        "gin(?! rummy)",
    ],
)
def test_the_tutorial_teaches_a_word_in_bold_where_it_first_uses_it(word):
    beats = (beat for step in all_lessons()[TUTORIAL].steps for beat in step.beats)
    texts = (SOURCES[f"lesson-{words.say}"] for beat in beats for words in written_words(beat))
    untagged = (" ".join(re.sub(r"</?[a-z-]{2,}>", "", text).split()) for text in texts)
    first = next(text for text in untagged if re.search(rf"\b({word})", text, re.I))
    assert re.search(rf"<b>({word})", first), first
