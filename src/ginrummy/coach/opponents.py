"""Telling a player's style from their finished rounds, whose cards everybody may look at."""

from collections.abc import Sequence
from typing import TypeAlias

from ginrummy.bots.registry import BOTS
from ginrummy.cards import Hand
from ginrummy.engine import Engine, Style
from ginrummy.melds.layouts import least_after_discard
from ginrummy.rules.actions import Verb
from ginrummy.rules.deals import dealt_hand
from ginrummy.rules.formats.schedule import Players
from ginrummy.rules.round import Round

Styles: TypeAlias = tuple[Style, Style]
"""Of the players in a round's seats 0 and 1."""

BOTH_PATIENT: Styles = (Style.PATIENT, Style.PATIENT)
_ROUNDS_REMEMBERED = 12
_ROUNDS_SEARCHED = 400
"""How far back to look for a player's rounds among those of others."""


def styles_of(
    bots: Sequence[str | None], rounds: Sequence[tuple[Players, Round]], index: int
) -> Styles:
    """How the players of `rounds[index]` seem to play. `bots` has None for each person.

    Only earlier rounds count, so a review expects what the hints did.
    """
    earlier = rounds[max(index - _ROUNDS_SEARCHED, 0) : index]
    first, second = (
        bot.style if (bot := BOTS.get(bots[player] or "")) else _shown_style(player, earlier)
        for player in rounds[index][0]
    )
    return first, second


def readability(engine: Engine, bot: str | None) -> float:
    """How far to believe what the nets read into its moves. Careless throws tell less."""
    return engine.model.fitted.beginners_readability if bot == "beginner" else 1.0


def _shown_style(player: int, earlier: Sequence[tuple[Players, Round]]) -> Style:
    own = [(played, seated.index(player)) for seated, played in earlier if player in seated]
    waited = [wait for each in own[-_ROUNDS_REMEMBERED:] for wait in _chances_to_knock(*each)]
    if not any(waited):
        return Style.QUICK
    # One pass alone may be an oversight, so it takes two more passes than knocks.
    return Style.PATIENT if waited.count(True) >= waited.count(False) + 2 else Style.MIXED


def _chances_to_knock(played: Round, seat: int) -> list[bool]:
    """For each time that the seat could have knocked short of gin, whether it played on."""
    if not played.is_over or played.deck is None or played.unknown_seat == seat:
        return []
    hand = int(Hand(dealt_hand(played.deck, played.rules, seat == played.dealer)))
    limit = played.knock_limit
    found, barred = [], 0
    for mover, verb, card in played.moves:
        if mover != seat or card is None:
            continue
        if verb in (Verb.DRAW, Verb.TAKE):
            hand, barred = hand | 1 << card, (verb is Verb.TAKE) << card
        elif verb in (Verb.DISCARD, Verb.KNOCK):
            if 0 < least_after_discard(hand, barred) <= limit:
                found.append(verb is Verb.DISCARD)
            hand ^= 1 << card
    return found
