"""Walking through lessons as a learner who makes no mistakes."""

from ginrummy.lessons.model import all_lessons
from ginrummy.lessons.runner import NEXT, attempt, resume


def right_inputs(progress):
    if progress.beat.want == ["done"]:
        return [str(action) for action in progress.round.best_defence()]
    return progress.beat.want[:1] or [NEXT]


def walk(step):
    """The progress at the start of each beat."""
    progress = resume(step)
    yield progress
    for _ in step.beats[1:]:
        for text in right_inputs(progress):
            progress = attempt(progress, text)
            assert progress.correction is None, f"{step.title}: {text} was refused"
        yield progress


def written_words(beat):
    return [beat, *filter(None, [beat.answer]), *beat.wrong.values()]


def steps_of(names):
    """Steps by a name that suits a test's id."""
    return {
        f"{name}/{number}": step
        for name in names
        for number, step in enumerate(all_lessons()[name].steps, 1)
    }
