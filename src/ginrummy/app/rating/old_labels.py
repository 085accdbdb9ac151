"""Daily results of version 1 have each move's name in English. This reads the move back."""

import re

from ginrummy.coach.labels import MadeMove

_CARD = "(?:10|[2-9AJQK])[♣♦♥♠]"
_MELD = f"{_CARD}(?: {_CARD})+"
_LETTERS = str.maketrans("♣♦♥♠", "CDHS")
# Not for players: these are a stored format.
_VERBS = {
    "Pass": "pass",
    "Draw from the stock": "draw",
    "Take the CARD": "take",
    "Discard the CARD": "discard",
    "Knock, (?:discarding|throwing) the CARD(?: and showing MELDS)?": "knock",
    "Go gin, (?:discarding|throwing) the CARD": "gin",
    "Go big gin": "biggin",
    "Lay off the CARD(?: on the (?:run|set) MELDS)?": "layoff",
    "Lay off nothing": "nothing",
    "Finish laying off": "done",
}


def move_labelled(label: str) -> MadeMove | None:
    for pattern, verb in _VERBS.items():
        whole = pattern.replace("CARD", f"({_CARD})").replace("MELDS", f"({_MELD}(?:, {_MELD})*)")
        if found := re.fullmatch(whole, label):
            cards = [part.replace("10", "T").translate(_LETTERS) for part in found.groups() if part]
            move: MadeMove = {"verb": verb}
            if cards:
                move["card"] = cards[0]
            if cards[1:]:
                move["melds"] = cards[1].split(", ")
            return move
    return None
