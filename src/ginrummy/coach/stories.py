"""A round's face-up moves in a few letters, so that a link can carry them.

Turns are joined by hyphens: `p` passes, `dKS` draws and discards the K♠, and `t7H` takes and
discards the 7♥. The player's unfinished turn is `t`, `d`, or with the card drawn, `d_5C`.
After an eleven-card deal, the first turn is only a discard: `xKS`.
"""

import re

from ginrummy.cards import Card
from ginrummy.errors import PositionError
from ginrummy.rules.actions import Move, Verb
from ginrummy.rules.round import View
from ginrummy.words import say

MISMATCH = say("asking-moves-mismatch")
_CARD = "[2-9TJQKA][CDHS]"
_STORY = re.compile(f"(x{_CARD}-|(p-){{0,2}})([dt]{_CARD}-)*((t|d|d_{_CARD})-)?")
_LETTERS = {Verb.PASS: "-p", Verb.DRAW: "-d", Verb.TAKE: "-t"}


def story_of(view: View) -> str:
    """For the player on turn, before any knock."""
    story = "".join(_LETTERS.get(move.verb) or str(move.card) for move in view.moves)
    story = f"-x{story}" if story[:1] not in "-" else story
    drawn = view.moves[-1].card if story.endswith("-d") else None
    return story[1:] + (f"_{drawn}" if drawn else "")


def moves_of(
    story: str, upcard: Card | None, pile: tuple[Card, ...], has_drawn: bool
) -> list[Move]:
    """With the player in seat 0. They must leave this pile, which any `upcard` began."""
    if not _STORY.fullmatch(f"{story}-") or story.startswith("x") != (upcard is None):
        raise PositionError(MISMATCH)
    turns, moves, left = story.split("-"), [], [upcard] if upcard else []
    for number, turn in enumerate(turns):
        seat = (len(turns) - number - has_drawn) % 2
        card = Card.parse(turn[-2:]) if turn[1:] else None
        if turn == "p":
            moves.append(Move(seat, Verb.PASS, upcard))
        elif turn[0] == "t":
            moves.append(Move(seat, Verb.TAKE, left.pop()))
        elif turn[0] == "d":
            moves.append(Move(seat, Verb.DRAW, card if "_" in turn else None))
        if card and "_" not in turn:
            moves.append(Move(seat, Verb.DISCARD, card))
            left.append(card)
    if tuple(left) != pile or has_drawn != (moves[-1].verb in (Verb.DRAW, Verb.TAKE)):
        raise PositionError(MISMATCH)
    return moves
