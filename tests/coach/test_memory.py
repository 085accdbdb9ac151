"""The coach remembers only so many bytes of what it has studied."""

import pytest
from coach.samples import COACH
from support.long_round import longest_round
from support.weighing import weighing

from ginrummy.coach import Coach, coach
from ginrummy.coach.positions import states_of


@pytest.mark.parametrize("start", [0, 400])
def test_studies_stay_within_their_bound_early_and_late_in_a_long_round(start, monkeypatch):
    monkeypatch.setattr(coach, "_MOST_STUDY_BYTES", 600_000)
    states, own = list(states_of(longest_round().round))[start : start + 8], Coach(COACH.engine)

    def explain(teacher, state):
        view = state.view(state.turn)
        return [teacher.judge(view, move.action) for move in teacher.advise(view).moves]

    # What all coaches share is made first.
    expected = [explain(COACH, state) for state in states]
    with weighing() as held:
        assert [explain(own, state) for state in states] == expected
    assert 20_000 < held.bytes < 600_000
    last = states[-1].view(states[-1].turn)
    assert own.study(last) is own.study(last)
