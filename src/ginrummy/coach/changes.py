"""What a deep search found, where it changes the usual grade."""

from ginrummy.coach.grades import Grade
from ginrummy.coach.labels import label
from ginrummy.coach.reasons import WELCOME
from ginrummy.coach.search import Depth
from ginrummy.coach.study import Study
from ginrummy.coach.words import chance
from ginrummy.rules.actions import Action
from ginrummy.words import Saying, say

_NOTICEABLE = 0.02


def what_changed(deep: Study, action: Action) -> tuple[Saying, ...]:
    usual = deep.supposing(deep.view, Depth.USUAL)
    now, then = deep.checked(action), usual.checked(action)
    if now.grade is then.grade:
        return ()
    said = [say("advice-changed", was=then.grade)]
    if usual.best.action not in (deep.best.action, action):
        said.append(say("advice-changed-best", move=label(deep.view, usual.best.action)))
    rose = list(Grade).index(now.grade) < list(Grade).index(then.grade)
    found, expected = deep.endings(now.value)._asdict(), usual.endings(then.value)._asdict()
    shifts = {
        name: (found[name] - expected[name]) * (sign if rose else -sign)
        for name, sign in WELCOME.items()
    }
    if shifts[name := max(shifts, key=shifts.__getitem__)] >= _NOTICEABLE:
        figures = {"found": chance(found[name]), "expected": chance(expected[name])}
        said.append(say("advice-changed-ending", ending=name, **figures))
    return tuple(said)
