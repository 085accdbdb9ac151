"""What a person may type in `ginrummy play`."""

import re

from ginrummy.cards import Card, parse_cards, quote
from ginrummy.errors import UnknownCardError, UnknownMoveError
from ginrummy.melds.layouts import best_discard, deadwood
from ginrummy.rules.actions import DISCARDS, Action, Verb
from ginrummy.rules.move_names import ANY_NAME, usual_moves
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase

HELP = (
    ("t, take", "Take the top card of the pile"),
    ("d, draw", "Draw from the stock"),
    ("p, pass", "Pass the card on offer"),
    ("9h, 10c, qs", "Discard that card"),
    ("k, knock, gin", "Knock with the best discard, or name one: k 9h"),
    ("h, hint", "Ask the coach"),
    ("r, rules", "Show the rules in force"),
    ("q, quit", "Leave the game"),
)
_SHORT = {"t": "take", "d": "draw", "p": "pass", "k": "knock"}


def choices(view: View) -> str:
    """The prompt: what can be typed now."""
    verbs = {action.verb for action in view.legal_actions}
    if view.phase is not Phase.DISCARD:
        return " or ".join(f"({verb[0]}){verb[1:]}" for verb in Verb if verb in verbs)
    if Verb.KNOCK not in verbs:
        return "card to discard"
    is_gin = deadwood(view.hand - best_discard(view.hand, view.barred)) == 0
    ending = "gin" if is_gin or Verb.BIG_GIN in verbs else "(k)nock"
    return f"card to discard, or {ending}" if Verb.DISCARD in verbs else ending


def read_move(text: str, view: View) -> Action:
    """The action that was meant. Whether it is legal is for the round to say."""
    word, _, rest = text.partition(" ")
    verb = "discard" if word == "d" and rest and view.phase is Phase.DISCARD else _SHORT.get(word)
    # `k h` is a card, but `k 9 h` is a knock, and `d 9` is a discard that lacks its suit.
    cards = None if word == "d" or (verb and _cards_in(rest)) else _cards_in(text)
    if cards is not None:
        if len(cards) != 1:
            raise UnknownMoveError("Discard one card, such as 9h.", text=text)
        return DISCARDS[cards[0]]
    spelled_out = f"{verb or word} {rest}"
    if not re.match(ANY_NAME, spelled_out):
        raise UnknownMoveError(f"{quote(text)} is not a card or a move.", text=text)
    move, *more = usual_moves(spelled_out)
    if more:
        raise UnknownMoveError("Make one move at a time.", text=text)
    if move.verb in ("take", "draw"):
        action, named = move.parsed()
        if named and (action.verb, named) != (Verb.TAKE, view.pile[-1] if view.pile else None):
            raise UnknownMoveError("You can draw or take only a top card.", text=text)
    return move.played_in(view)


def _cards_in(text: str) -> list[Card] | None:
    try:
        return parse_cards(text)
    except UnknownCardError:
        return None
