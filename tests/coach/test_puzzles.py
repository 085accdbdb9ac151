from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest
from coach.checking import checked_replies
from coach.samples import COACH

from ginrummy import GinRummyError
from ginrummy.coach import (
    Difficulty,
    Theme,
    all_puzzles,
    daily_puzzle,
    mining,
    puzzle_by_id,
)
from ginrummy.coach.puzzles import from_json, to_json


def test_there_are_enough_puzzles_of_enough_kinds():
    puzzles = all_puzzles()
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 300
    themes = Counter(puzzle.theme for puzzle in puzzles)
    assert min(themes[theme] for theme in Theme) >= 30
    answers = Counter(puzzle.answer.verb for puzzle in puzzles)
    assert min(answers[verb] for verb in ("take", "draw", "knock", "discard")) >= 10
    assert {puzzle.difficulty for puzzle in puzzles} == set(Difficulty)


def test_every_puzzle_is_a_real_choice_with_a_legal_answer():
    for puzzle in all_puzzles():
        state = puzzle.round()
        assert state.turn == puzzle.seat and len(state.legal_actions) > 1
        state.apply(puzzle.answer)
        assert puzzle.margin >= mining.LEAST_LEAD
        assert puzzle.id == mining.puzzle_id(puzzle.position)
        assert from_json(to_json(puzzle)) == puzzle == puzzle_by_id(puzzle.id)


def test_the_puzzles_were_mined_with_the_shipped_weights():
    for puzzle in all_puzzles():
        assert COACH.study(puzzle.round().view(puzzle.seat)).best.action == puzzle.answer


def test_only_the_answer_is_accepted_and_every_other_move_is_answered_about_itself():
    for puzzle in all_puzzles()[::6]:
        assert COACH.check_answer(puzzle, str(puzzle.answer)).correct
        assert checked_replies(COACH, puzzle)


def test_the_daily_puzzle_goes_through_them_all():
    days = [date(2026, 1, 1) + timedelta(n) for n in range(len(all_puzzles()))]
    assert set(map(daily_puzzle, days)) == set(all_puzzles())


def test_mining_drops_a_puzzle_whose_answer_no_longer_holds_and_its_link_still_opens(
    monkeypatch, tmp_path
):
    kept = next(
        each for each in all_puzzles() if list(mining.mine(COACH, 0, earlier=[each])) == [each]
    )
    other = all_puzzles()[-1]
    wrong = next(action for action in other.round().legal_actions if action != other.answer)
    stale = replace(other, id="00000000", answer=wrong)
    assert list(mining.mine(COACH, 0, earlier=[kept, stale])) == [kept]
    mining.write([stale], tmp_path / "retired.jsonl")
    monkeypatch.setattr("ginrummy.coach.puzzles.RETIRED_FILE", tmp_path / "retired.jsonl")
    assert puzzle_by_id(stale.id) == stale and stale not in all_puzzles()
    assert COACH.check_answer(stale, other.answer).correct


def test_bad_ids_and_moves_are_refused():
    with pytest.raises(GinRummyError, match="nonesuch"):
        puzzle_by_id("nonesuch")
    with pytest.raises(GinRummyError):
        COACH.check_answer(all_puzzles()[0], "done")
