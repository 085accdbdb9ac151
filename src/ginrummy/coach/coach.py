"""The coach: an engine, and a memory of the decisions that it has lately studied."""

from collections.abc import Generator
from functools import lru_cache, partial

from ginrummy.coach import advice, puzzles, reviews, table_aids
from ginrummy.coach.opponents import BOTH_PATIENT, Styles, readability
from ginrummy.coach.study import Study
from ginrummy.engine import Engine, Style
from ginrummy.rules.actions import Action
from ginrummy.rules.round import Round, View

_STUDIES_KEPT, _DRAWS_KEPT = 1024, 2048


class Coach:
    """Every answer depends on the arguments alone, and any number of threads may ask at once."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._studies = lru_cache(_STUDIES_KEPT)(partial(Study, engine, self.study))
        # Both players' reviews of a round need the same draws.
        self._draws = lru_cache(_DRAWS_KEPT)(partial(reviews.worth_of_drawing, engine))

    def study(
        self, view: View, opponent: Style = Style.PATIENT, history_known: bool = True
    ) -> Study:
        return self._studies(view, opponent, history_known)

    def hint(self, view: View, opponent: Style = Style.PATIENT) -> advice.Hint:
        """The best move and why, which is quicker than `advise`."""
        return advice.hint(self.study(view, opponent))

    def advise(
        self, view: View, opponent: Style = Style.PATIENT, history_known: bool = True
    ) -> advice.Advice:
        """Every move of the seat on turn, ranked and explained, and the hint.

        In a typed position the history is not known, so no reason cites who threw a card.
        """
        return advice.advise(self.study(view, opponent, history_known))

    def judge(
        self,
        view: View,
        action: Action | str,
        opponent: Style = Style.PATIENT,
        history_known: bool = True,
    ) -> advice.Judgement:
        """Judge any legal action. An illegal one raises the error that `Round` would."""
        return advice.judge(self.study(view, opponent, history_known), action)

    def aids(
        self, view: View, opponent: Style = Style.PATIENT, bot: str | None = None
    ) -> table_aids.Aids:
        """The aids for a seat, on turn or not. After a knock this raises `WrongPhaseError`.

        `bot` is the built-in bot that plays the other seat, if one does.
        """
        view = table_aids.as_shown(view)
        return table_aids.aids(view, self.engine.beliefs(view, opponent), readability(bot))

    def check_answer(self, puzzle: puzzles.Puzzle, action: Action | str) -> puzzles.Verdict:
        """Mark an attempt. An illegal one raises the error that `Round` would."""
        return puzzles.check_answer(self.study(puzzle.round().view(puzzle.seat)), puzzle, action)

    def review_round(
        self, played: Round, seat: int, styles: Styles = BOTH_PATIENT
    ) -> reviews.RoundReview:
        """Review one finished round. Gather several with `Review((first, second))`."""
        steps = self.review_steps(played, seat, styles)
        while True:
            try:
                next(steps)
            except StopIteration as done:
                reviewed: reviews.RoundReview = done.value
                return reviewed

    def review_steps(
        self, played: Round, seat: int, styles: Styles = BOTH_PATIENT
    ) -> Generator[None, None, reviews.RoundReview]:
        """The same review, yielding after each position so that it can be paused or abandoned."""
        return reviews.review_steps(self.engine, self.study, self._draws, played, seat, styles)
