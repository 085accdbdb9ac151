"""Moves by their usual names, as people type them in a record or at the terminal."""

import re
from typing import NamedTuple

from ginrummy.cards import Card, parse_cards
from ginrummy.errors import UnknownMoveError
from ginrummy.melds.layouts import best_discard, deadwood
from ginrummy.rules.actions import BIG_GIN, KNOCKS, Action, parse_move
from ginrummy.rules.round import View
from ginrummy.words import say

# Not for players: these are the words that the parser reads.
_NAMES = {
    "pass": "pass(?:es|ed)?",
    "take": "takes?|took|pick(?:s|ed)?[ _-]?up",
    "draw": "draws?|drew",
    "discard": "discard(?:s|ed)?|throws?|threw",
    "knock": "knock(?:s|ed)?",
    "biggin": "big[ _-]*gin",
    "gin": "(?:(?:go|goes|went) )?gin",
    "layoff": "(?:lays?|laid)[ _-]*off",
    "done": "done",
}
ANY_NAME = rf"(?:{'|'.join(_NAMES.values())})\b"
_NAME = re.compile(rf"\b(?:{'|'.join(f'(?P<{v}>{names})' for v, names in _NAMES.items())})\b")
# In `draw discard KD`, the word is the next move.
# Not for players: these are the words that the parser reads.
_DISCARD = rf"discard pile|(?<=the )discard|(?<=from )discard|discard(?=[ ,;.]*(?:{ANY_NAME}|$))"
# Not for players: these are the words that the parser reads.
_SOURCE = re.compile(
    r"\b(?:(?:from|off) )?(?:the )?(?:top (?:card )?of (?:the )?)?"
    r"(?:(?P<stock>stock(?: ?pile)?|deck|draw pile)|up[ -]?card|face[ -]up(?: card)?|pile"
    rf"|{_DISCARD})\b"
)
# Not for players: these are the words that the parser reads.
_FILLER = re.compile(r"\b(?:then|with|a card)\b")
_ENDINGS = ("knock", "gin")


class UsualMove(NamedTuple):
    verb: str
    """One of ours, or `gin`."""
    rest: str
    """Its cards, as they were written."""

    @property
    def names_no_card(self) -> bool:
        """Whether it leaves its discard unsaid. A knock may still show melds."""
        before_melds, bracket, melds = self.rest.partition("[")
        is_discard = bracket and len(parse_cards(melds.partition("]")[0])) == 1
        return self.verb in _ENDINGS and not parse_cards(before_melds) and not is_discard

    def parsed(self) -> tuple[Action, Card | None]:
        """The action, and any card that it says was picked up."""
        return parse_move(f"{'knock' if self.verb == 'gin' else self.verb} {self.rest}".strip())

    def played_in(self, view: View) -> Action:
        """A knock or gin that names no card is made with the best. Gin must be gin."""
        if self.verb in _ENDINGS and not parse_cards(self.rest):
            is_big = BIG_GIN in view.legal_actions
            action = BIG_GIN if is_big else KNOCKS[best_discard(view.hand, view.barred)]
        else:
            action, _ = self.parsed()
        may_knock = action.card is not None and KNOCKS[action.card] in view.legal_actions
        if self.verb == "gin" and action.card and may_knock:
            left = deadwood(view.hand - action.card)
            if left:
                raise UnknownMoveError(say("move-not-gin", deadwood=left), text=self.rest)
        return action


def usual_moves(text: str) -> list[UsualMove]:
    """The moves in a turn such as `Draw upcard, then discard KD and knock`."""
    plain = " ".join(text.lower().split())
    moves: list[UsualMove] = []
    name = _NAME.search(plain)
    while name:
        verb, start = str(name.lastgroup), name.end()
        name, rest = _NAME.search(plain, start), ""
        if verb in ("draw", "take") and (source := _source(plain, start, name)):
            verb, rest = "draw" if source["stock"] else "take", plain[start : source.start()]
            start, name = source.end(), _NAME.search(plain, source.end())
        rest += plain[start : name.start() if name else None]
        move = UsualMove(verb, _FILLER.sub("", rest).replace(" onto ", " on ").strip(" ,;"))
        joined = _as_one(moves[-1], move) if moves else None
        moves[len(moves) - bool(joined) :] = [joined or move]
    return moves


def _source(plain: str, start: int, next_name: re.Match[str] | None) -> re.Match[str] | None:
    """Where a card is picked up from, if that is said before the next move."""
    places = range(start, next_name.start() + 1 if next_name else len(plain))
    return next(filter(None, (_SOURCE.match(plain, place) for place in places)), None)


def _as_one(first: UsualMove, second: UsualMove) -> UsualMove | None:
    """A knock and its discard, written as two moves in either order."""
    for knock, discard in ((first, second), (second, first)):
        if discard.verb == "discard" and knock.names_no_card:
            return UsualMove(knock.verb, f"{discard.rest} {knock.rest}".strip())
    return None
