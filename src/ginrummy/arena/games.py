"""One game between two bots."""

import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ginrummy.arena.outside_engines import EngineFailedError
from ginrummy.bots.base import Bot
from ginrummy.errors import GinRummyError
from ginrummy.names import clean_name
from ginrummy.rules.game import Game

MOST_ROUNDS = 500
"""Two bots that never knock would play for ever, so a game this long is left unfinished."""
_LONGEST_CAUSE = 300


class Forfeit(NamedTuple):
    seat: int
    cause: str


class Outcome(NamedTuple):
    game: Game
    forfeit: Forfeit | None = None

    @property
    def winner(self) -> int | None:
        return 1 - self.forfeit.seat if self.forfeit else self.game.winner


def play_game(game: Game, bots: Sequence[Bot]) -> Outcome:
    """Play on to the end, with the bots by seat. Both get the best defence against a knock."""
    while not game.is_over:
        if game.round.is_over:
            if len(game.rounds) >= MOST_ROUNDS:
                break
            game = game.deal()
        while not (played := game.round).is_over:
            view = played.view(played.turn)
            try:
                game = game.apply(bots[played.turn].choose(view)).defended()
            except (Exception, SystemExit) as error:
                return Outcome(
                    game, Forfeit(played.turn, clean_name(_cause(error)[:_LONGEST_CAUSE]))
                )
    return Outcome(game)


def _cause(error: BaseException) -> str:
    if isinstance(error, EngineFailedError):
        return str(error)
    if isinstance(error, GinRummyError):
        return f"Illegal reply. {error}"
    # The first frame is the arena's, and the last that shares the second's file is the bot's.
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    where = f"At line {own[-1].lineno} of {Path(own[-1].filename).name}, it" if own else "It"
    return f"{where} raised {error!r}."
