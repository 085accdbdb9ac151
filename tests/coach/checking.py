"""Puts all that the coach says of a view before `claims`. The benchmarks use it too."""

from coach.claims import says_only, verify

from ginrummy.coach.advice import hint, judge, real_alternative
from ginrummy.coach.words import in_english, sentence

OF_PLAYING_ON = {"they_may_end_it", "may_end_in_a_draw", "ends_in_a_draw"}
OF_KNOCKING = {"undercut_risk", "gin_is_near", "lower_knock", "closed_layout", "draw_costs_nothing"}
OF_PASSING_UP_GIN = {"gin", "gin_bonus", "big_gin"}


def checked_hint(study):
    """The kinds of the hint's reasons, all of which were true."""
    given, rival = hint(study), real_alternative(study, study.best)
    for why in given.reasons:
        verify(study, why, sentence(why), given.action, rival and rival.action)
    return [why.kind for why in given.reasons]


def checked_advice(study):
    """The same, for every legal move."""
    kinds = []
    for value in study.ranked:
        move, pair = judge(study, value.action), (study.best.action, value.action)
        for why, said in zip(move.reasons, move.sentences, strict=True):
            is_own_case = (not move.cost and study.view.phase != "layoff") or value == study.best
            if is_own_case and why.kind != "about_equal":
                rival = real_alternative(study, value)
                pair = value.action, rival and rival.action
            verify(study, why, said, *pair)
            kinds.append(why.kind)
    return kinds


def belongs_to(action, why):
    """Whether the reason is a cause in the cards, and about this very move."""
    if why.theme == "score" or why.kind in ("ending", "averages", "chances"):
        return False
    if action.card is None:
        return "top" in why.facts
    if why.kind in OF_PASSING_UP_GIN or why.facts.get("bad") == action.card:
        return True
    return why.kind in (OF_KNOCKING if action.verb == "knock" else OF_PLAYING_ON)


def checked_replies(coach, puzzle):
    """The wrong tries. Each is answered truly, about itself, and with a fair clue."""
    study = coach.study(puzzle.round().view(puzzle.seat))
    checked_advice(study)
    wrong = [action for action in study.view.legal_actions if action != puzzle.answer]
    for action in wrong:
        move, verdict = judge(study, action), coach.check_answer(puzzle, action)
        reply, clue = in_english(verdict.reason), in_english(verdict.clue)
        about = puzzle.id, str(action), reply, clue
        assert not verdict.correct and verdict.answer == puzzle.answer and move.cost >= 1, about
        own = [why for why in move.reasons if belongs_to(action, why)]
        assert own and str(sentence(own[0])) in reply, about
        said = in_english(verdict.clue[len(move.exception) :])
        assert any(says_only(said, why.facts, action) for why in own), about
        if action.card:
            assert action.card.pretty in reply and action.card.pretty in clue, about
        if puzzle.answer.card not in (None, action.card):
            assert puzzle.answer.card.pretty not in clue, about
    return wrong
