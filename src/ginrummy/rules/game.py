"""A game: rounds until somebody reaches the target."""

from __future__ import annotations

import random
from dataclasses import dataclass, replace

from ginrummy.cards import HandLike
from ginrummy.cards.rows import Row
from ginrummy.cards.svg import as_svg
from ginrummy.errors import PositionError, WrongPhaseError
from ginrummy.rules.actions import Action
from ginrummy.rules.deals import check_seat, checked_scores
from ginrummy.rules.options import Rules, RulesLike, dealer_after
from ginrummy.rules.round import Round, View, round_rows
from ginrummy.rules.sheet import Sheet
from ginrummy.rules.view import Phase
from ginrummy.words import say


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """An immutable game. Begin with `Game.start`, and call `deal` after each round."""

    rounds: tuple[Round, ...]
    sheet: Sheet
    seed: int | str | None = None

    @staticmethod
    def start(
        rules: RulesLike = "standard",
        *,
        seed: int | str | None = None,
        dealer: int | None = None,
        deck: HandLike | None = None,
        scores: tuple[int, int] = (0, 0),
    ) -> Game:
        """Deal the first round. A seed fixes every deck, and the first dealer if not given."""
        if dealer is None:
            source = random.SystemRandom() if seed is None else random.Random(f"{seed}/dealer")
            dealer = int(source.random() < 0.5)
        check_seat(dealer)
        rules, scores = Rules.of(rules), checked_scores(scores)
        if max(scores) >= rules.target:
            raise PositionError(say("cards-start-scores", target=rules.target))
        return Game((), Sheet.blank(rules, scores), seed)._dealt(deck, dealer)

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.sheet.rules

    @property
    def round(self) -> Round:
        """The round being played, or the one just finished."""
        return self.rounds[-1]

    @property
    def scores(self) -> tuple[int, int]:
        """Points toward the target, by seat."""
        return self.sheet.scores_of(0, 1)

    @property
    def winner(self) -> int | None:
        """The seat that won, once the game is over."""
        return self.sheet.winner

    @property
    def is_over(self) -> bool:
        """Whether somebody has won."""
        return self.winner is not None

    @property
    def next_dealer(self) -> int:
        """Who deals the next round. Ask only between rounds."""
        result = self.round.result
        if self.is_over:
            raise WrongPhaseError(say("move-game-over"))
        if result is None:
            raise WrongPhaseError(say("move-round-not-over"))
        return dealer_after(self.rules, self.round.dealer, result.winner)

    def view(self, seat: int | None) -> View:
        """What a seat can see of the current round."""
        return self.round.view(seat)

    def apply(self, action: Action | str, seat: int | None = None) -> Game:
        """The game after an action. Give `seat` to have the turn checked too."""
        return self._continued(self.round.apply(action, seat))

    def defended(self) -> Game:
        """The game after the best defence, if the round is waiting for lay-offs."""
        waiting = self.round.phase is Phase.LAY_OFF
        return self._continued(self.round.defended()) if waiting else self

    def deal(self, deck: HandLike | None = None) -> Game:
        """Deal the next round, from a stated deck or a shuffled one."""
        return self._dealt(deck, self.next_dealer)

    def __repr__(self) -> str:
        state = f"won by seat {self.winner}" if self.is_over else f"round {len(self.rounds)}"
        return f"<Game {self.rules}: {self.scores[0]} to {self.scores[1]}, {state}>"

    # Not for players: this is the picture that the library prints.
    def _repr_svg_(self) -> str:
        score = Row(f"Round {len(self.rounds)}. The score is {self.scores[0]} to {self.scores[1]}.")
        return as_svg([score, *round_rows(self.round)])

    def _dealt(self, deck: HandLike | None, dealer: int) -> Game:
        seed = None if self.seed is None else f"{self.seed}/{len(self.rounds)}"
        dealt = Round.deal(deck, seed=seed, rules=self.rules, dealer=dealer, scores=self.scores)
        return replace(self, rounds=(*self.rounds, dealt))

    def _continued(self, after: Round) -> Game:
        sheet = self.sheet.with_result(after.result) if after.result else self.sheet
        return Game((*self.rounds[:-1], after), sheet, self.seed)
