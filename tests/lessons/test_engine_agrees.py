"""The strategy lessons teach what the engine plays."""

import pytest
from lessons.walking import steps_of, walk

from ginrummy.cards import Hand
from ginrummy.coach.facts import outs
from ginrummy.engine import Engine
from ginrummy.lessons.model import LEARNER, TUTORIAL, all_lessons
from ginrummy.rules.actions import Action

TOLERANCE = 0.3
"""In points of equity: room for the noise of retraining, and less than any lesson's margin."""

ENGINE = Engine()
STEPS = steps_of(name for name in all_lessons() if name != TUTORIAL)


def worth_of_inputs(progress):
    view = progress.round.view(LEARNER)
    if progress.beat.choices:
        groups = enumerate(progress.beat.choices, 1)
        return {
            f"pick {number}": len(outs(Hand.parse(cards)) & view.unseen) for number, cards in groups
        }
    return {str(value.action): value.equity for value in ENGINE.analyse(view).moves}


@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_no_refused_move_is_better_than_an_accepted_one(step):
    for progress in walk(step):
        beat = progress.beat
        # The runner itself holds a defence to the solver's best.
        if not beat.want or beat.want == ["done"]:
            continue
        worth = worth_of_inputs(progress)
        accepted = beat.want if beat.choices else [str(Action.parse(text)) for text in beat.want]
        least = min(worth.pop(text) for text in accepted)
        rival = max(worth, key=worth.get)
        assert worth[rival] <= least + TOLERANCE, f"{rival} beats {beat.want}"
