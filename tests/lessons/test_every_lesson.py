"""What must hold for every lesson: it plays through, answers every move, and fits a phone."""

import pytest
from lessons.walking import steps_of, walk, written_words

from ginrummy.app.scenes import scene
from ginrummy.cards import Hand, parse_cards
from ginrummy.lessons.model import LEARNER, TUTORIAL, all_lessons
from ginrummy.lessons.runner import attempt, resume

STRATEGY = [name for name in all_lessons() if name != TUTORIAL]
LONGEST_BEAT, LONGEST_REPLY = 150, 115
PLACES = {"hand", "stock", "pile", "count", "shown", "sum", "take", "knock", "gin"}


def each_step(names):
    steps = steps_of(names)
    return pytest.mark.parametrize("step", steps.values(), ids=steps)


def offered_inputs(progress):
    """Everything that the page lets a learner send, but for lay-offs, which are never wrong."""
    if progress.beat.choices:
        return {f"pick {number + 1}" for number in range(len(progress.beat.choices))}
    table = scene(progress.round.view(LEARNER))
    knocks = {way["action"] for knock in table["knocks"] for way in knock["layouts"]}
    return {move for move in table["legal"] if not move.startswith("layoff")} | knocks


def cards_in_sight(progress):
    if progress.beat.choices:
        return Hand.parse(" ".join(progress.beat.choices))
    now = progress.round
    if now.result and now.result.showdown:
        return now.hands[0] | now.hands[1] | Hand(lay_off.card for lay_off in now.lay_offs)
    view = now.view(LEARNER)
    return view.hand | view.opponent_known


def tasks(step):
    return [progress for progress in walk(step) if progress.beat.want]


@each_step(all_lessons())
def test_a_step_plays_through_to_closing_words(step):
    *_, last = walk(step)
    assert last.beat is step.beats[-1]
    assert not last.beat.want
    assert resume(step, last.inputs).round == last.round


@each_step(all_lessons())
def test_every_right_move_is_offered_and_leads_on(step):
    for progress in tasks(step):
        assert progress.beat.answer
        assert set(progress.beat.want) <= offered_inputs(progress)
        for text in set(progress.beat.want) - {"done"}:
            after = attempt(progress, text)
            assert after.beat_number == progress.beat_number + 1
            assert str(after.worded(after.beat))


@each_step(all_lessons())
def test_every_wrong_move_gets_a_reply_and_is_not_played(step):
    for progress in tasks(step):
        wrong = offered_inputs(progress) - (set(progress.beat.want) - {"done"})
        assert wrong
        for text in wrong:
            after = attempt(progress, text)
            assert after.correction, text
            assert (after.round, after.inputs) == (progress.round, progress.inputs)
            assert str(after.worded(after.correction)), text


@each_step(all_lessons())
def test_every_written_reply_can_be_reached(step):
    for progress in tasks(step):
        given = [attempt(progress, text).correction for text in offered_inputs(progress)]
        for move, reply in progress.beat.wrong.items():
            assert reply in given, move
            assert " " not in move or move in offered_inputs(progress)


@each_step(all_lessons())
def test_whatever_is_lit_is_on_the_table(step):
    for progress in walk(step):
        for words in written_words(progress.beat):
            lit = {part for group in words.light for part in group.split()}
            assert Hand.parse(" ".join(lit - PLACES)) <= cards_in_sight(progress), words.say
            assert all(parse_cards(group) for group in words.example)


@each_step(STRATEGY)
def test_words_fit_a_phone(step):
    for progress in walk(step):
        for words in written_words(progress.beat):
            shown = str(progress.worded(words))
            assert len(shown) <= (LONGEST_BEAT if words is progress.beat else LONGEST_REPLY), shown


@pytest.mark.parametrize("name", STRATEGY)
def test_a_strategy_lesson_has_positions_to_play_and_a_recap(name):
    lesson = all_lessons()[name]
    assert 3 <= len(lesson.steps) <= 6
    assert all(tasks(step) for step in lesson.steps)
    assert 2 <= len(lesson.recap) <= 4
