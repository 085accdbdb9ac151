"""Thousands of rounds, stepped in one compiled call."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ginrummy.bots.game_chances import bonuses_of
from ginrummy.cards import DECK, Card
from ginrummy.env.encoding import ACTIONS, SIZE
from ginrummy.errors import GinRummyError, IllegalMoveError
from ginrummy.rules.fast_round import TABLE
from ginrummy.rules.options import Rules, RulesLike
from ginrummy.rules.round import Round

_DECK = np.array(DECK, np.int64)


@dataclass(frozen=True, slots=True, eq=False)
class BatchStep:
    """How the rounds stand, a row for each. The arrays are the caller's to keep."""

    observations: NDArray[np.int8]
    """For the seat on turn."""
    masks: NDArray[np.int8]
    """1 for each legal action."""
    seats: NDArray[np.int8]
    """The seat on turn."""
    rewards: NDArray[np.float32]
    """By seat: the points won or lost, where the step ended a round."""
    done: NDArray[np.bool_]
    """Where the step ended a round. The first three fields then show the next deal."""


class BatchEnv:
    """`size` rounds at once, in which the caller plays both seats. It needs no extra.

    The first calls compile its loops, or load them from the cache.
    """

    def __init__(
        self, size: int, *, rules: RulesLike = "standard", seed: int | None = None
    ) -> None:
        if not isinstance(size, int | np.integer) or size < 1:
            raise GinRummyError(f"A batch's size is a whole number above 0, not {size!r}.")
        self.size, self.rules = size, Rules.of(rules)
        self._tables = np.zeros(size, TABLE)
        self._tables["bonuses"] = bonuses_of(self.rules)
        self._tables["allows_big_gin"] = self.rules.big_gin
        self._tables["tie_undercuts"] = self.rules.tie_undercuts
        self._by_upcard = np.zeros((max(DECK) + 1, 2), np.int64)
        for card in DECK:
            self._by_upcard[card] = self.rules.limit_for(card), self.rules.multiplier_for(card)
        self._decks = np.zeros((size, len(DECK)), np.int64)
        self._dealers = np.zeros(size, np.int64)
        self._legal = np.zeros((size, 2), np.int64)
        self._seed(seed)
        self._is_dealt = False

    def reset(self, *, seed: int | None = None) -> BatchStep:
        """Deal every round afresh. The same seed and actions give the same rounds."""
        if seed is not None:
            self._seed(seed)
        self._deal(np.arange(self.size))
        self._is_dealt = True
        return self._observed(*self._no_results())

    def step(self, actions: ArrayLike) -> BatchStep:
        """Make one move in each round, and deal again where that ends it.

        If any action is illegal, this raises `IllegalMoveError` and no move is made.
        """
        self._check_dealt()
        given = np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise IllegalMoveError(
                f"A step takes {self.size} whole numbers, not {given.dtype} of shape {given.shape}."
            )
        rewards, done = self._no_results()
        bad = _kernels().play_all(self._tables, self._legal, given.astype(np.int64), rewards, done)
        if bad >= 0:
            number = int(given[bad])
            meaning = ACTIONS[number] if 0 <= number < len(ACTIONS) else "out of range"
            raise IllegalMoveError(f"Action {number} ({meaning}) is not legal in round {bad}.")
        self._deal(np.flatnonzero(done))
        return self._observed(rewards, done)

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each round, chosen uniformly."""
        self._check_dealt()
        actions = np.empty(self.size, np.int64)
        _kernels().choose_all(self._legal, self._choosing.random(self.size), actions)
        return actions

    def dealt(self, index: int) -> Round:
        """One of the rounds in play, as it was dealt. Apply its actions to replay or draw it."""
        self._check_dealt()
        deck, dealer = map(Card, self._decks[index]), int(self._dealers[index])
        return Round.deal(deck, rules=self.rules, dealer=dealer)

    def __repr__(self) -> str:
        return f"BatchEnv({self.size}, rules='{self.rules}')"

    def _seed(self, seed: int | None) -> None:
        if seed is not None and (not isinstance(seed, int | np.integer) or seed < 0):
            raise GinRummyError(f"A seed is a whole number, 0 or more, not {seed!r}.")
        # Two streams, so that asking for random actions does not change the deals.
        self._shuffling, self._choosing = np.random.default_rng(seed).spawn(2)

    def _check_dealt(self) -> None:
        if not self._is_dealt:
            raise GinRummyError("No round has been dealt yet. Call reset() first.")

    def _no_results(self) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        return np.zeros((self.size, 2), np.float32), np.zeros(self.size, np.bool_)

    def _deal(self, indexes: NDArray[np.intp]) -> None:
        count = len(indexes)
        self._decks[indexes] = self._shuffling.permuted(np.tile(_DECK, (count, 1)), axis=1)
        self._dealers[indexes] = self._shuffling.random(count) < 0.5
        _kernels().deal_all(self._tables, indexes, self._decks, self._dealers, self._by_upcard)

    def _observed(self, rewards: NDArray[np.float32], done: NDArray[np.bool_]) -> BatchStep:
        observations = np.zeros((self.size, SIZE), np.int8)
        masks, seats = np.zeros((self.size, len(ACTIONS)), np.int8), np.zeros(self.size, np.int8)
        _kernels().observe_all(self._tables, self._legal, observations, masks, seats)
        return BatchStep(observations, masks, seats, rewards, done)


def _kernels() -> Any:
    # Imported on first use, so that the PettingZoo environment does not load the compiler.
    from ginrummy.env import compiled

    return compiled
