"""The coach: an engine, and a memory of the decisions that it has lately studied."""

from dataclasses import replace
from functools import partial
from threading import Lock

from cachetools import LRUCache, cached

from ginrummy.coach import advice, puzzles, reviews, table_aids
from ginrummy.coach.opponents import BOTH_PATIENT, Styles, readability
from ginrummy.coach.search import Depth
from ginrummy.coach.study import Study
from ginrummy.engine import Engine, Style
from ginrummy.errors import OutOfTurnError, WrongPhaseError
from ginrummy.rules.actions import Action, Move, Verb
from ginrummy.rules.round import Round, View
from ginrummy.rules.view import Phase
from ginrummy.words import say

_MOST_STUDY_BYTES = 30_000_000


class Coach:
    """Every answer depends on the arguments alone, and any number of threads may ask at once."""

    def __init__(self, engine: Engine, seed: int = 0) -> None:
        """The seed picks the deals on which moves are played out."""
        self.engine = engine
        remembered = cached(LRUCache(_MOST_STUDY_BYTES, _bytes_held), lock=Lock())
        self._studies = remembered(partial(Study, engine, seed, self.study))

    def study(
        self,
        view: View,
        opponent: Style = Style.PATIENT,
        history_known: bool = True,
        depth: Depth = Depth.USUAL,
    ) -> Study:
        if view.phase is Phase.OVER:
            raise WrongPhaseError(say("asking-round-is-over"))
        if view.turn != view.seat:
            raise OutOfTurnError(say("asking-not-your-turn"))
        return self._studies(_as_in_a_link(view), Style(opponent), history_known, Depth(depth))

    def hint(self, view: View, opponent: Style = Style.PATIENT) -> advice.Hint:
        """The best move and why, which is quicker than `advise`."""
        return advice.hint(self.study(view, opponent))

    def advise(
        self,
        view: View,
        opponent: Style = Style.PATIENT,
        history_known: bool = True,
        depth: Depth = Depth.USUAL,
    ) -> advice.Advice:
        """Every move of the seat on turn, ranked and explained, and the hint.

        In a typed position the history is not known, so no reason cites who threw a card.
        """
        return advice.advise(self.study(view, opponent, history_known, depth))

    def judge(
        self,
        view: View,
        action: Action | str,
        opponent: Style = Style.PATIENT,
        history_known: bool = True,
        depth: Depth = Depth.USUAL,
    ) -> advice.Judgement:
        """Judge any legal action. An illegal one raises the error that `Round` would."""
        return advice.judge(self.study(view, opponent, history_known, depth), action)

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
        return reviews.review_round(self.engine, self.study, played, seat, styles)


def _as_in_a_link(view: View) -> View:
    """Without all that a link leaves out, so that both are given the very same deals."""
    seat = view.turn
    if view.phase is Phase.LAY_OFF:
        return view
    own, other = (min(view.scores[each], view.rules.target - 1) for each in (seat, 1 - seat))
    moves = (
        Move(mover ^ seat, verb, None if verb is Verb.DRAW else card)
        for mover, verb, card in view.moves
    )
    return replace(
        view, seat=0, turn=0, dealer=view.dealer ^ seat, scores=(own, other), moves=tuple(moves)
    )


def _bytes_held(study: Study) -> int:
    """Once every move has been explained. Each view that a reason supposes repeats the history."""
    return (1_500_000 if study.depth is Depth.DEEP else 150_000) + 130 * len(study.view.moves)
