"""What a computer player is."""

from typing import Protocol

from ginrummy.rules.actions import Action
from ginrummy.rules.view import View


class Bot(Protocol):
    """Anything with `choose`. The referee plays a bot's lay-offs for it, perfectly."""

    def choose(self, view: View) -> Action | str:
        """One of `view.legal_actions`, or its text. A knock may add the melds to show."""
