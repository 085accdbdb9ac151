"""What a computer player is."""

import random
from typing import Protocol

from ginrummy.engine.views import view_seed
from ginrummy.rules.actions import Action
from ginrummy.rules.round import View


class Bot(Protocol):
    """Anything with `choose`. A bot's lay-offs are played for it, perfectly."""

    def choose(self, view: View) -> Action | str:
        """One of `view.legal_actions`, or its text. A knock may add the melds to show."""


def view_random(view: View, seed: int = 0) -> random.Random:
    """Bots keep no state, so a reloaded game, or another worker, gets the same move."""
    return random.Random(view_seed(view, seed))
