"""Putting a view's moves in order, within a limit."""

from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter

from ginrummy.engine import views
from ginrummy.engine.inquiry import Inquiry, move_value, numbers_of
from ginrummy.engine.results import Analysis, MoveValue
from ginrummy.engine.settings import Limit
from ginrummy.melds.layouts import deadwood, layouts
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import View
from ginrummy.rules.view import Phase

_EQUITY = attrgetter("equity")


def plausible_moves(inquiry: Inquiry, limit: Limit) -> Analysis:
    searched = limit.searched if limit.searched and not views.reaches_gin(inquiry.view) else 0
    moves, best = inquiry.weigh(0, searched, limit.window)
    chosen = [moves.pop(best)]
    chosen += _other_layouts(inquiry, chosen, limit.layout_samples)
    first, *rest = sorted(chosen, key=_EQUITY, reverse=True)
    return Analysis((first, *sorted(moves + rest, key=_EQUITY, reverse=True)))


def every_move(inquiry: Inquiry, limit: Limit) -> Analysis:
    view = inquiry.view
    allowed = view.hand - view.barred if view.barred else view.hand
    # A player would not consider some takes while cards are only going round.
    fresh = replace(inquiry, fields={**inquiry.fields, "takes_in_a_row": [0]})
    throws = int(allowed) if view.phase is Phase.DISCARD else 0
    moves, _ = fresh.weigh(throws, limit.searched, limit.window)
    moves += _other_layouts(inquiry, moves, limit.layout_samples)
    return Analysis(gin_first(view, moves))


def gin_first(view: View, moves: Sequence[MoveValue]) -> tuple[MoveValue, ...]:
    """In order of equity, but no move counts as better than gin."""
    if views.reaches_gin(view) and (gins := [move for move in moves if _makes_gin(view, move)]):
        top = max(gins, key=_EQUITY)
        moves = gins + [_no_better_than(move, top) for move in moves if move not in gins]
    return tuple(sorted(moves, key=_EQUITY, reverse=True))


def listed_as(moves: Sequence[MoveValue], action: Action) -> MoveValue:
    """A legal move's value among `every_move`'s. An unlisted layout gets its plain knock's."""
    listed = {move.action: move for move in moves}
    return replace(listed.get(action) or listed[replace(action, melds=None)], action=action)


def _makes_gin(view: View, move: MoveValue) -> bool:
    action = move.action
    if action.verb is Verb.KNOCK and action.card is not None:
        return action.melds is None and deadwood(view.hand - action.card) == 0
    return action.verb in (Verb.BIG_GIN, Verb.TAKE)


def _no_better_than(move: MoveValue, top: MoveValue) -> MoveValue:
    return (
        move
        if move.equity <= top.equity
        else replace(move, win_chance=top.win_chance, points=top.points, equity=top.equity)
    )


def _other_layouts(inquiry: Inquiry, moves: list[MoveValue], samples: int) -> list[MoveValue]:
    """The values of these moves' knocks short of gin, with each of their other layouts.

    Sampled hands tell only how the layouts differ: the net knows better what they share.
    """
    view = inquiry.view
    plain: dict[Action, MoveValue] = {}
    for move in moves if samples else ():
        if move.action.verb is Verb.KNOCK and (card := move.action.card) is not None:
            default, *others = layouts(view.hand - card, view.knock_limit)
            if default.deadwood:
                plain |= {Action(Verb.KNOCK, card, other.melds): move for other in others}
    if not plain:
        return []
    actions = list(dict.fromkeys([*(move.action for move in plain.values()), *plain]))
    rolled = inquiry.roll_out(actions, inquiry.sample_hands(samples, 0), 0)
    sampled = {mean.action: mean for mean, _ in rolled}
    return [shifted(move, sampled[move.action], sampled[stated]) for stated, move in plain.items()]


def shifted(knock: MoveValue, usual: MoveValue, stated: MoveValue) -> MoveValue:
    """The knock's value with stated melds, from the rollouts of both layouts."""
    numbers = zip(*map(numbers_of, (knock, usual, stated)), strict=True)
    return move_value(stated.action, *(base - before + after for base, before, after in numbers))
