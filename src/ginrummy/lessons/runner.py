"""Playing a lesson's step. Nothing is stored: a step's state is the list of inputs so far."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ginrummy.errors import GinRummyError
from ginrummy.lessons.corrections import why_not
from ginrummy.lessons.facts import saying_of
from ginrummy.lessons.model import LEARNER, Beat, Reply, Step
from ginrummy.lessons.staging import set_up
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import Round
from ginrummy.words import Saying, say

NEXT = "next"
"""The input that moves on from something to read."""


@dataclass(frozen=True)
class Progress:
    """How far a learner is through one step."""

    step: Step
    beat_number: int
    frames: tuple[Round, ...]
    """What the last input set in motion. The final frame is the table now."""
    inputs: tuple[str, ...] = ()
    beat_starts: tuple[int, ...] = (0,)
    """How many inputs there were when each beat began."""
    correction: Reply | Saying | None = None
    """The reply to the last input, if it was wrong and so was not played."""

    @property
    def beat(self) -> Beat:
        return self.step.beats[self.beat_number]

    @property
    def round(self) -> Round:
        return self.frames[-1]

    def worded(self, reply: Reply | Saying) -> Saying:
        return saying_of(reply, self.round) if isinstance(reply, Reply) else reply


def resume(step: Step, inputs: Iterable[str] = ()) -> Progress:
    """Replay inputs, stopping at the first wrong one."""
    progress = Progress(step, 0, _scripted(set_up(step.position), step.beats[0]))
    for text in inputs:
        progress = attempt(progress, text)
        if progress.correction:
            break
    return progress


def attempt(progress: Progress, text: str) -> Progress:
    beat, now = progress.beat, progress.round
    if not beat.want:
        if text == NEXT and progress.beat_number + 1 < len(progress.step.beats):
            return _advance(progress, text, now)
        return _refuse(progress, say("correction-nothing-to-play"))
    if beat.choices:
        if text in beat.want:
            return _advance(progress, text, now)
        return _refuse(progress, beat.wrong.get(text) or say("correction-choose-a-group"))
    try:
        action = Action.parse(text)
        after = now.apply(action, LEARNER)
    except GinRummyError as error:
        return _refuse(progress, error.saying)
    if action.verb is Verb.LAY_OFF:
        return replace(progress, frames=(after,), inputs=(*progress.inputs, text), correction=None)
    if _is_wanted(progress, action, after):
        return _advance(progress, text, after)
    written = beat.wrong.get(str(action)) or beat.wrong.get(str(replace(action, melds=None)))
    worked_out = why_not(now, action, Action.parse(beat.want[0]))
    return _refuse(progress, written or beat.wrong.get(action.verb) or worked_out)


def _is_wanted(progress: Progress, action: Action, after: Round) -> bool:
    if action.verb is Verb.DONE:
        unplayed = resume(progress.step, progress.inputs[: progress.beat_starts[-1]]).round
        return _defenders_deadwood(after) == _defenders_deadwood(unplayed.defended())
    wanted = (progress.round.apply(text) for text in progress.beat.want)
    return any((right.moves, right.shown) == (after.moves, after.shown) for right in wanted)


def _defenders_deadwood(finished: Round) -> int:
    assert finished.result and finished.result.showdown
    return finished.result.showdown.defender_deadwood


def _advance(progress: Progress, text: str, after: Round) -> Progress:
    if after.turn != LEARNER:
        after = after.defended()
    inputs, number = (*progress.inputs, text), progress.beat_number + 1
    frames = _scripted(after, progress.step.beats[number])
    return Progress(progress.step, number, frames, inputs, (*progress.beat_starts, len(inputs)))


def _refuse(progress: Progress, reply: Reply | Saying) -> Progress:
    return replace(progress, frames=(progress.round,), correction=reply)


def _scripted(start: Round, beat: Beat) -> tuple[Round, ...]:
    frames = [start]
    for move in beat.play:
        frames.append(frames[-1].apply(move))
    return tuple(frames)
