"""Telling a player's style from their finished rounds, whose cards everybody may look at."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from ginrummy.bots.styles import Style, against
from ginrummy.coach.positions import states_of
from ginrummy.melds.layouts import deadwood
from ginrummy.rules.actions import Verb
from ginrummy.rules.formats.schedule import Players
from ginrummy.rules.round import Round
from ginrummy.rules.view import View

Styles: TypeAlias = tuple[Style, Style]
"""Of the players in a round's seats 0 and 1."""

BOTH_PATIENT: Styles = (Style.PATIENT, Style.PATIENT)
BOT_STYLES = {
    **dict.fromkeys(("beginner", "casual", "simple"), Style.QUICK),
    "club": Style.MIXED,
    **dict.fromkeys(("expert", "master", "veteran"), Style.PATIENT),
}
_READABILITY = {"beginner": 0.87}
"""Its careless throws tell less about its hand. Fitted on games that the benchmark never uses."""
_ROUNDS_REMEMBERED = 12


def styles_in(names: Sequence[str], rounds: Sequence[tuple[Players, Round]], index: int) -> Styles:
    """How the players of `rounds[index]` seem to play. Only earlier rounds count, so a review
    expects what the hints did.
    """
    first, second = (_style_of(p, names[p], rounds[:index]) for p in rounds[index][0])
    return first, second


def view_of(played: Round, seat: int, styles: Styles) -> View:
    """The seat's view, to be judged against the other seat's style."""
    return against(played.view(seat), styles[1 - seat])


def readability(name: str) -> float:
    """How far to believe what the nets read into this player's moves, from 0 to 1."""
    return _READABILITY.get(_level(name), 1.0)


def _level(name: str) -> str:
    # A second bot of one level is called "Club 2".
    return name.casefold().rstrip("0123456789 ")


def _style_of(player: int, name: str, earlier: Sequence[tuple[Players, Round]]) -> Style:
    if known := BOT_STYLES.get(_level(name)):
        return known
    own = [(played, seated.index(player)) for seated, played in earlier if player in seated]
    waited = [wait for each in own[-_ROUNDS_REMEMBERED:] for wait in _chances_to_knock(*each)]
    if not any(waited):
        return Style.QUICK
    # One pass alone may be an oversight, so it takes two more passes than knocks.
    return Style.PATIENT if waited.count(True) >= waited.count(False) + 2 else Style.MIXED


@lru_cache(maxsize=512)
def _chances_to_knock(played: Round, seat: int) -> tuple[bool, ...]:
    """For each time that the seat could have knocked short of gin, whether it played on."""
    if not played.is_over:
        return ()
    found = []
    for before, action in zip(states_of(played), played.actions, strict=False):
        if before.turn == seat and action.verb in (Verb.DISCARD, Verb.KNOCK):
            knocks = [a.card for a in before.legal_actions if a.verb is Verb.KNOCK and a.card]
            if knocks and all(deadwood(before.hands[seat] - card) for card in knocks):
                found.append(action.verb is Verb.DISCARD)
    return tuple(found)
