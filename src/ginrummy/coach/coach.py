"""The coach: an engine, and a memory of the decisions that it has lately studied."""

from collections.abc import Generator
from functools import partial
from threading import Lock

from cachetools import LRUCache, cached

from ginrummy.coach import advice, puzzles, reviews, table_aids
from ginrummy.coach.opponents import BOTH_PATIENT, Styles, readability
from ginrummy.coach.study import Study
from ginrummy.engine import Engine, Style
from ginrummy.rules.actions import Action
from ginrummy.rules.round import Round, View

_MOST_STUDY_BYTES = 30_000_000


class Coach:
    """Every answer depends on the arguments alone, and any number of threads may ask at once."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        remembered = cached(LRUCache(_MOST_STUDY_BYTES, _bytes_held), lock=Lock())
        self._studies = remembered(partial(Study, engine, self.study))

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
        return table_aids.aids(
            view, self.engine.beliefs(view, opponent), readability(self.engine, bot)
        )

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
        return reviews.review_steps(self.engine, self.study, played, seat, styles)


def _bytes_held(study: Study) -> int:
    """Once every move has been explained. Each view that a reason supposes repeats the history."""
    return 40_000 + 130 * len(study.view.moves)
