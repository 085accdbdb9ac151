"""Thousands of rounds, stepped in one compiled call."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ginrummy.cards import DECK, Card, quote
from ginrummy.env.action_numbers import action_numbers
from ginrummy.env.encoding import ACTIONS, SIZE
from ginrummy.env.rewards import Rewards
from ginrummy.errors import GinRummyError, IllegalMoveError
from ginrummy.rules.fast_round import DRAWN, FIELDS, bonuses_of
from ginrummy.rules.options import Rules, RulesLike, dealer_after
from ginrummy.rules.round import Round

_DECK = np.array(DECK, np.int64)
_OPPONENTS = ("simple", "expert")


@dataclass(frozen=True, slots=True, eq=False)
class BatchStep:
    """How the rounds stand, a row for each. The arrays are the caller's to keep."""

    observations: NDArray[Any]
    """For the seat on turn."""
    masks: NDArray[np.int8]
    """1 for each legal action."""
    seats: NDArray[np.int8]
    """The seat on turn."""
    rewards: NDArray[np.float32]
    """By seat: what is won or lost, where the step ended a round."""
    done: NDArray[np.bool_]
    """Where the step ended an episode. The first three fields then show the next deal."""


class BatchEnv:
    """`size` rounds at once. It needs no extra.

    The caller plays both seats, or seat 0 against an `opponent`: `simple` or `expert`. An episode
    is a round, or with `whole_games`, a game. `rewards` are amounts by name, as `{"point": 1}`.
    The first calls compile its loops, or load them from the cache.
    """

    def __init__(
        self,
        size: int,
        *,
        rules: RulesLike = "standard",
        seed: int | None = None,
        opponent: str | None = None,
        whole_games: bool = False,
        rewards: Mapping[str, float] | None = None,
    ) -> None:
        if not isinstance(size, int | np.integer) or size < 1:
            raise GinRummyError(f"A batch's size is a whole number above 0, not {size!r}.")
        self.size, self.rules = size, Rules.of(rules)
        if opponent is not None and opponent not in _OPPONENTS:
            raise GinRummyError(
                f"A batch's opponent is {' or '.join(_OPPONENTS)}, not {quote(str(opponent))}. "
                "env() takes any bot."
            )
        if whole_games and self.rules.hollywood:
            raise GinRummyError("A batch cannot play whole games under Hollywood scoring.")
        self._opponent, self._whole_games = opponent, whole_games
        self._rewards = Rewards(rewards, whole_games)
        self._target = 1 if self.rules.single_round else self.rules.target
        self._next_dealers = np.array(
            [[dealer_after(self.rules, dealer, winner) for winner in (0, 1)] for dealer in (0, 1)]
        )
        self._results = np.zeros((size, 4), np.int64)
        self._states = np.zeros(size, np.dtype((np.record, FIELDS)))
        self._states["bonuses"] = bonuses_of(self.rules)
        self._states["allows_big_gin"] = self.rules.big_gin
        self._states["tie_undercuts"] = self.rules.tie_undercuts
        self._states["fiftieth_card"] = self.rules.fiftieth_card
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
        everywhere = np.ones(self.size, np.bool_)
        self._deal(np.arange(self.size), everywhere)
        self._is_dealt = True
        return self._observed(self._settle(everywhere), ~everywhere)

    def step(self, actions: ArrayLike) -> BatchStep:
        """Make one move in each round, and deal again where that ends it.

        If any action is illegal, this raises `IllegalMoveError` and no move is made.
        """
        self._check_dealt()
        given = action_numbers(actions, self.size)
        bad = _kernels().play_all(self._states, self._legal, given.astype(np.int64))
        if bad >= 0:
            number = int(given[bad])
            meaning = ACTIONS[number] if 0 <= number < len(ACTIONS) else "out of range"
            raise IllegalMoveError(f"Action {number} ({meaning}) is not legal in round {bad}.")
        done = np.zeros(self.size, np.bool_)
        return self._observed(self._settle(done), done)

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
        first, second = map(int, self._target - self._states["needs"][index])
        return Round.deal(deck, rules=self.rules, dealer=dealer, scores=(first, second))

    def __repr__(self) -> str:
        return f"BatchEnv({self.size}, rules='{self.rules}')"

    def _seed(self, seed: int | None) -> None:
        if seed is not None and (not isinstance(seed, int | np.integer) or seed < 0):
            raise GinRummyError(f"A seed is a whole number, 0 or more, not {seed!r}.")
        # Separate streams, so that asking for random actions does not change the deals.
        self._shuffling, self._choosing, ties = np.random.default_rng(seed).spawn(3)
        self._opponents_seed = int(ties.integers(1, 1 << 60))
        self._reply: Callable[[Any], None] | None = None

    def _check_dealt(self) -> None:
        if not self._is_dealt:
            raise GinRummyError("No round has been dealt yet. Call reset() first.")

    def _settle(self, done: NDArray[np.bool_]) -> NDArray[np.float32]:
        """Let the opponent move, and pay for and replace finished rounds, until all wait.

        `done` marks the episodes that begin in this step, and gains those that do meanwhile.
        """
        rewards, needs = np.zeros((self.size, 2), np.float32), self._states["needs"]
        while True:
            self._let_opponent_move()
            over = self._results[: _kernels().score_all(self._states, self._results)]
            if not len(over):
                return rewards
            # A round that ends before an episode's first step is only dealt again.
            indexes, endings, winners, points = over[~done[over[:, 0]]].T
            has_winner = endings != DRAWN
            needs[indexes, winners] -= np.maximum(points, self.rules.single_round * has_winner)
            games_won = needs[indexes, winners] <= 0
            rewards[indexes] += self._rewards.by_seat(endings, winners, points, games_won)
            done[indexes] = games_won if self._whole_games else True
            won = indexes[has_winner]
            self._dealers[won] = self._next_dealers[self._dealers[won], winners[has_winner]]
            self._deal(over[:, 0].copy(), done)
            if self._opponent is None:
                return rewards

    def _let_opponent_move(self) -> None:
        if self._opponent is None:
            return
        if self._reply is None:
            from ginrummy.env.compiled_opponents import replies_of

            self._reply = replies_of(self._opponent, self.rules, self._target, self._opponents_seed)
        self._reply(self._states)

    def _deal(self, indexes: NDArray[np.int64], begins: NDArray[np.bool_]) -> None:
        self._decks[indexes] = self._shuffling.permuted(np.tile(_DECK, (len(indexes), 1)), axis=1)
        new = indexes[begins[indexes]]
        self._dealers[new] = self._shuffling.random(len(new)) < 0.5
        self._states["needs"][new] = self._target
        deal = self._by_upcard, self.rules.eleven_card_deal, self.rules.oklahoma
        _kernels().deal_all(self._states, indexes, self._decks, self._dealers, *deal)

    def _observed(self, rewards: NDArray[np.float32], done: NDArray[np.bool_]) -> BatchStep:
        observations = np.zeros((self.size, SIZE), np.int8)
        masks, seats = np.zeros((self.size, len(ACTIONS)), np.int8), np.zeros(self.size, np.int8)
        _kernels().observe_all(self._states, self._legal, observations, masks, seats)
        if self._whole_games:
            scores = (self._target - self._states["needs"]).astype(np.int16)
            own_first = np.where(seats[:, None], scores[:, ::-1], scores)
            scored = np.concatenate([observations, own_first], axis=1)
            return BatchStep(scored, masks, seats, rewards, done)
        return BatchStep(observations, masks, seats, rewards, done)


def _kernels() -> Any:
    # Imported on first use, so that the PettingZoo environment does not load the compiler.
    from ginrummy.env import compiled

    return compiled
