"""The ladder: the bots that people meet, as characters. `benchmarks/ladder.py` measures them."""

from typing import NamedTuple

from ginrummy.words import Saying, say


class Character(NamedTuple):
    name: str
    habit: Saying
    tip: Saying
    """How to make the habit pay."""


CHARACTERS = {
    "beginner": Character("Pip", say("opponent-pip-habit"), say("opponent-pip-tip")),
    "magpie": Character("Magpie", say("opponent-magpie-habit"), say("opponent-magpie-tip")),
    "casual": Character("Sunny", say("opponent-sunny-habit"), say("opponent-sunny-tip")),
    "ginny": Character("Ginny", say("opponent-ginny-habit"), say("opponent-ginny-tip")),
    "club": Character("Penny", say("opponent-penny-habit"), say("opponent-penny-tip")),
    "dash": Character("Dash", say("opponent-dash-habit"), say("opponent-dash-tip")),
    "reynard": Character("Reynard", say("opponent-reynard-habit"), say("opponent-reynard-tip")),
    "expert": Character("Baron", say("opponent-baron-habit"), say("opponent-baron-tip")),
    "master": Character("Rex", say("opponent-rex-habit"), say("opponent-rex-tip")),
    "grandmaster": Character("Sage", say("opponent-sage-habit"), say("opponent-sage-tip")),
}
"""By bot, weakest first."""


def name_of(bot: str) -> str:
    return CHARACTERS[bot].name if bot in CHARACTERS else bot.capitalize()
