"""Randomness that depends only on what a seat can see."""

import hashlib
import random

from ginrummy.rules.view import View


def view_seed(view: View, seed: int = 0) -> int:
    """A 63-bit seed that is the same whenever the view is, in any process."""
    moves = [
        (seat, str(verb), -1 if card is None else int(card)) for seat, verb, card in view.moves
    ]
    facts = (seed, int(view.hand), list(map(int, view.pile)), moves, view.scores)
    digest = hashlib.blake2b(repr(facts).encode(), digest_size=8).digest()
    return int.from_bytes(digest) >> 1


def view_random(view: View, seed: int = 0) -> random.Random:
    """Bots keep no state, so a reloaded game, or another worker, gets the same move."""
    return random.Random(view_seed(view, seed))
