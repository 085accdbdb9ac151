"""What a person may type in `ginrummy play`."""

import re

from ginrummy.cards import parse_cards, quote
from ginrummy.errors import UnknownCardError, UnknownMoveError
from ginrummy.melds.layouts import best_discard, deadwood
from ginrummy.rules.actions import BIG_GIN, DISCARDS, KNOCKS, VERB_PATTERN, Action, Verb, parse_move
from ginrummy.rules.view import Phase, View

HELP = (
    ("t, take", "Take the top card of the pile"),
    ("d, draw", "Draw from the stock"),
    ("p, pass", "Pass the first upcard"),
    ("9h, 10c, qs", "Discard that card"),
    ("k, knock, gin", "Knock with the best discard, or name one: k 9h"),
    ("h, hint", "Ask the coach"),
    ("r, rules", "Show the rules in force"),
    ("q, quit", "Leave the game"),
)
_SHORT = {"t": "take", "d": "draw", "p": "pass", "k": "knock", "throw": "discard"}


def choices(view: View) -> str:
    """The prompt: what can be typed now."""
    verbs = {action.verb for action in view.legal_actions}
    if view.phase is not Phase.DISCARD:
        return " or ".join(f"({verb[0]}){verb[1:]}" for verb in Verb if verb in verbs)
    if Verb.KNOCK not in verbs:
        return "card to discard"
    is_gin = deadwood(view.hand - best_discard(view.hand, view.barred)) == 0
    return f"card to discard, or {'gin' if is_gin or Verb.BIG_GIN in verbs else '(k)nock'}"


def read_move(text: str, view: View) -> Action:
    """The action that was meant. Whether it is legal is for the round to say."""
    word, _, rest = text.partition(" ")
    verb = _SHORT.get(word, word)
    if verb in ("knock", "gin"):
        return _knock(view, rest, must_be_gin=verb == "gin")
    if word == "d" and rest and view.phase is Phase.DISCARD:
        verb = "discard"
    try:
        cards = parse_cards(text)
    except UnknownCardError:
        if not re.match(VERB_PATTERN, f"{verb} {rest}"):
            raise UnknownMoveError(f"{quote(text)} is not a card or a move.", text=text) from None
        action, named = parse_move(f"{verb} {rest}".strip())
        if named and (action.verb, named) != (Verb.TAKE, view.pile[-1] if view.pile else None):
            raise UnknownMoveError("You can pick up only a top card.", text=text) from None
        return action
    if len(cards) != 1:
        raise UnknownMoveError("Discard one card, such as 9h.", text=text)
    return DISCARDS[cards[0]]


def _knock(view: View, rest: str, must_be_gin: bool) -> Action:
    if not rest and BIG_GIN in view.legal_actions:
        return BIG_GIN
    knock = Action.parse(f"knock {rest}") if rest else KNOCKS[best_discard(view.hand, view.barred)]
    if must_be_gin and knock.card and knock in view.legal_actions:
        left = deadwood(view.hand - knock.card)
        if left:
            raise UnknownMoveError(f"That leaves {left}, so it is a knock, not gin.", text=rest)
    return knock
