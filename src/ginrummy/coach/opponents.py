"""Telling quick knockers from patient players, by what their showdowns let everybody see."""

from collections.abc import Sequence
from typing import TypeAlias

from ginrummy.bots.styles import Style, against
from ginrummy.cards import Hand
from ginrummy.melds.layouts import deadwood
from ginrummy.rules.actions import Verb
from ginrummy.rules.formats.schedule import Players
from ginrummy.rules.round import Round
from ginrummy.rules.view import View

Styles: TypeAlias = tuple[Style, Style]
"""Of the players in a round's seats 0 and 1."""

BOTH_PATIENT: Styles = (Style.PATIENT, Style.PATIENT)
_BOTS = {
    **dict.fromkeys(("beginner", "casual", "club", "simple"), Style.QUICK),
    **dict.fromkeys(("expert", "master", "veteran"), Style.PATIENT),
}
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


def _style_of(player: int, name: str, earlier: Sequence[tuple[Players, Round]]) -> Style:
    # A second bot of one level is called "Club 2".
    if known := _BOTS.get(name.casefold().rstrip("0123456789 ")):
        return known
    own = [(played, players.index(player)) for players, played in earlier if player in players]
    patience = sum(_patience_shown(played, seat) for played, seat in own[-_ROUNDS_REMEMBERED:])
    return Style.PATIENT if patience > 0 else Style.QUICK


def _patience_shown(played: Round, seat: int) -> int:
    """1 for gin or a knock passed up, -1 for a plain knock, and otherwise 0."""
    result = played.result
    if result is None or result.showdown is None:
        return 0
    if result.knocker == seat:
        return -1 if result.showdown.knocker.deadwood else 1
    held = played.hands[seat] | Hand(card for card, _ in played.lay_offs)
    had_a_turn = any(move[:2] == (seat, Verb.DISCARD) for move in played.moves)
    return int(had_a_turn and deadwood(held) <= played.knock_limit)
