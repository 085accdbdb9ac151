"""What a record holds, and the limits on its size."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ginrummy.rules.game import Game

VERSION = 1
LONGEST_TEXT = 1000
"""Characters in a name, a tag's value or a seed."""
MOST_TAGS = 100
MOST_ROUNDS = 2000
MOST_MOVES = 2000
"""In one round. The rules end a round long before this."""


@dataclass(frozen=True, slots=True)
class Record:
    """A game, finished or not, with who played it."""

    game: Game
    names: tuple[str, ...] = ("Player 1", "Player 2")
    """By seat."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """Free facts, such as `date` or `event`."""
    seeds: Mapping[int, str] = field(default_factory=dict)
    """What each deal was shuffled from, by its index in `game.rounds`. Kept, not checked."""
