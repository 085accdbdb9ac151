"""The learned player's judgement, for coaching.

Every answer depends on the view alone, and is for the view's own seat. While `warmup` is still
compiling, answers come from the nets without search and from fewer samples.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ginrummy.bots.analysis import TO_THE_END, Analysis, Spread
from ginrummy.bots.kernels.outcomes import ENDINGS, WINS, chance_after, equity
from ginrummy.bots.kernels.records import GINS, HOLDS, MOST_OPTIONS, WANTS
from ginrummy.bots.learned import reaches_gin
from ginrummy.cards import DECK, Card, Hand
from ginrummy.errors import GinRummyError, IllegalMoveError, OutOfTurnError, WrongPhaseError
from ginrummy.melds.lay_offs import best_lay_offs, extended
from ginrummy.melds.layouts import deadwood
from ginrummy.rules.actions import TAKE, Action, Move, Verb
from ginrummy.rules.fast_round import UNDERCUT
from ginrummy.rules.showdown import knock_layout
from ginrummy.rules.view import Phase, View

_UNDERCUT_LOSSES = WINS + np.flatnonzero(ENDINGS == UNDERCUT)
_KNOCKS = (Verb.KNOCK, Verb.BIG_GIN)
_ANY_GAP = 1e6


class SampleCountError(GinRummyError):
    """Too few samples, or too few turns, were asked for."""


@dataclass(frozen=True, slots=True)
class Value:
    """What a seat can expect."""

    win_chance: float
    """Of the game, against an equal."""
    points: float
    """In this round: negative if the opponent is expected to score more."""
    equity: float
    """The gain in `win_chance` since before the deal, in equivalent points. Moves are ranked
    by it, and a move's loss is the difference from the best. A fiftieth of `points` is added,
    which keeps the ranking sensible in a game that is all but decided.
    """


@dataclass(frozen=True, slots=True)
class MoveValue(Value):
    action: Action
    undercut: float | None
    """For a knock, the chance of being undercut."""


@dataclass(frozen=True, slots=True)
class Rollout(MoveValue):
    samples: int
    error: float
    """The standard error of `equity`."""
    gap_error: float
    """The standard error of the gap in `equity` to the best move, which pairing makes smaller."""


@dataclass(frozen=True, slots=True)
class Danger:
    """The chances that the opponent would meld a card if it were thrown, and make gin with it."""

    melds: float
    gins: float


def move_values(view: View) -> list[MoveValue]:
    """Every legal move at an offer, a draw or a discard, best first.

    A plain knock shows the default layout; each other legal layout is listed with its melds.
    Gin always comes first: nothing else is rated above it.
    """
    analysis = _deciding(view)
    spreads = _discard_spreads(analysis) if view.phase is Phase.DISCARD else _draw_spreads(analysis)
    if reaches_gin(view):
        gins = [action for action in spreads if _makes_gin(view, action)]
        if gins:
            top = spreads[max(gins, key=lambda action: analysis.worth(spreads[action]))]
            spreads = {a: min(s, top, key=analysis.worth) for a, s in spreads.items()}
            spreads = {action: spreads[action] for action in [*gins, *spreads]}
    values = [_move_value(analysis, action, spread) for action, spread in spreads.items()]
    return sorted(values, key=lambda value: -value.equity)


def slope(view: View) -> float:
    """The chance of winning the game that one point is worth at this score."""
    return float(Analysis(view).mind["slope"])


def view_value(view: View) -> Value:
    """What the view is worth to its seat, in any phase, from the nets without search.

    While the opponent is on turn, it is the value of the seat's own last move, or before any,
    of its hand as if it were to move. The result of a finished round is exact.
    """
    if view.result is not None:
        won = view.result.points if view.result.winner == view.seat else -view.result.points
        return _exact_value(Analysis(view), won)
    if view.phase is Phase.LAY_OFF and view.turn == view.seat:
        return _exact_value(Analysis(view), _best_defence_points(view))
    if view.turn != view.seat and (earlier := _before_own_move(view)):
        before, action = earlier
        analysis = Analysis(before)
        analysis.weigh_throws(Hand(action.card or 0))
        return _value(analysis, analysis.spread(int(action.verb is Verb.KNOCK)))
    analysis = Analysis(_on_turn(view))
    return _value(analysis, analysis.spread(analysis.weigh_moves()))


def card_chances(view: View) -> dict[Card, float]:
    """For all 52 cards, the chance that the opponent holds it. They add up to ten."""
    holds = Analysis(_between_turns(view)).mind["guesses"][HOLDS]
    return {card: float(holds[card]) for card in DECK}


def discard_dangers(view: View) -> dict[Card, Danger]:
    """For each card in the hand, what the opponent could do with it."""
    guesses = Analysis(_between_turns(view)).mind["guesses"]
    return {
        card: Danger(float(guesses[WANTS, card]), float(guesses[GINS, card])) for card in view.hand
    }


def sample_hands(view: View, count: int, seed: int = 0) -> list[Hand]:
    """Equally likely hands of ten for the opponent, which fit its play. Some may repeat."""
    _check_count(count, 1, "hand")
    analysis = Analysis(_on_turn(_between_turns(view)), seed)
    analysis.weigh_moves()
    return [Hand(int(mask)) for mask in analysis.sample_hands(count)]


def undercut_chance(view: View, knock: Action | str) -> float:
    """The chance that this knock, with the layout that it states, is undercut."""
    analysis, action = _deciding(view), _legal(view, knock)
    if action.verb not in _KNOCKS:
        raise IllegalMoveError(f"'{action}' is not a knock, so it cannot be undercut.")
    if action.card is None:
        return 0.0
    analysis.weigh_throws(Hand(action.card))
    spread = analysis.spread(1)
    if action.melds is not None:
        spread = analysis.other_layouts(spread, [action])[0]
    return _undercut(spread)


def rollouts(
    view: View,
    actions: Sequence[Action | str],
    samples: int = 1000,
    *,
    turns: int | None = None,
    seed: int = 0,
) -> list[Rollout]:
    """Play each move out on the same sampled deals, with `expert` in both seats. Best first.

    Rounds are played to the end, or with `turns`, until the seat has drawn that many more times,
    when the net's estimate stands in: that is quicker and less noisy, but leans on the net.
    """
    _check_count(samples, 2, "samples")
    _check_count(TO_THE_END if turns is None else turns, 1, "turn")
    _check_deciding(view)
    moves = [_legal(view, action) for action in actions]
    if not moves:
        return []
    analysis = Analysis(view, seed)
    analysis.weigh_moves()
    spreads = analysis.roll_out(moves, analysis.sample_hands(samples), turns or TO_THE_END)
    equities = spreads @ analysis.mind["worth"]
    gaps = equities - equities[:, [equities.mean(axis=0).argmax()]]
    errors, gap_errors = (x.std(axis=0, ddof=1) / samples**0.5 for x in (equities, gaps))
    found = []
    for action, spread, error, gap in zip(
        moves, spreads.mean(axis=0), errors, gap_errors, strict=True
    ):
        undercut = _undercut(spread) if action.verb in _KNOCKS else None
        numbers = _numbers(analysis, spread)
        found.append(Rollout(*numbers, action, undercut, samples, float(error), float(gap)))
    return sorted(found, key=lambda rollout: -rollout.equity)


def _draw_spreads(analysis: Analysis) -> dict[Action, Spread]:
    view = analysis.view
    best = analysis.weigh_moves()
    if TAKE in view.legal_actions and analysis.mind["options"] == 1:
        # The player would not consider this take, because cards are only going round.
        analysis.table["takes_in_a_row"] = 0
        best = analysis.weigh_moves()
    analysis.look_ahead(best, _ANY_GAP, MOST_OPTIONS)
    return analysis.spreads()


def _discard_spreads(analysis: Analysis) -> dict[Action, Spread]:
    view = analysis.view
    analysis.weigh_throws(view.hand - view.barred if view.barred else view.hand)
    analysis.look_ahead(0, _ANY_GAP, MOST_OPTIONS)
    spreads = analysis.spreads()
    return spreads | analysis.knocks({a: s for a, s in spreads.items() if a.verb is Verb.KNOCK})


def _makes_gin(view: View, action: Action) -> bool:
    if action.verb is Verb.KNOCK and action.card is not None:
        return action.melds is None and deadwood(view.hand - action.card) == 0
    return action.verb in (Verb.BIG_GIN, Verb.TAKE)


def _numbers(analysis: Analysis, spread: Spread) -> tuple[float, float, float]:
    chance = min(max(float(spread @ analysis.mind["game_chance"]), 0.0), 1.0)
    return chance, float(spread @ analysis.mind["points"]), analysis.worth(spread)


def _value(analysis: Analysis, spread: Spread) -> Value:
    return Value(*_numbers(analysis, spread))


def _move_value(analysis: Analysis, action: Action, spread: Spread) -> MoveValue:
    undercut = _undercut(spread) if action.verb in _KNOCKS else None
    return MoveValue(*_numbers(analysis, spread), action, undercut)


def _undercut(spread: Spread) -> float:
    return min(max(float(spread[_UNDERCUT_LOSSES].sum()), 0.0), 1.0)


def _exact_value(analysis: Analysis, won: int) -> Value:
    level, chance = (
        chance_after(analysis.game_chances, analysis.table, analysis.seat, points)
        for points in (0, won)
    )
    return Value(chance, won, float(equity(analysis.mind, chance - level, won)))


def _best_defence_points(view: View) -> int:
    melds = [extended(meld, view.lay_offs) for meld in view.shown_melds]
    laid = Hand(lay_off.card for lay_off in best_lay_offs(melds, view.hand))
    lead = (view.shown_deadwood or 0) - deadwood(view.hand - laid)
    undercuts = lead > 0 or (lead == 0 and view.rules.tie_undercuts)
    return (lead + undercuts * view.rules.undercut_bonus) * view.rules.multiplier_for(view.upcard)


def _between_turns(view: View) -> View:
    """The view without the opponent's unfinished turn, in which it holds eleven cards."""
    if view.phase in (Phase.LAY_OFF, Phase.OVER):
        raise WrongPhaseError("The hands are being shown, so there is nothing left to guess.")
    if view.turn == view.seat or view.phase is not Phase.DISCARD:
        return view
    last = view.moves[-1] if view.moves else None
    taken = last.card if last and last.verb is Verb.TAKE else None
    return replace(
        view,
        phase=Phase.DRAW,
        moves=view.moves[:-1],
        pile=(*view.pile, taken) if taken else view.pile,
        stock_count=view.stock_count + (taken is None),
    )


def _on_turn(view: View) -> View:
    """The view as if its seat were to move."""
    if view.seat is None or view.turn == view.seat:
        return view
    return replace(_between_turns(view), turn=view.seat)


def _before_own_move(view: View) -> tuple[View, Action] | None:
    """The view just before the seat's last discard or knock, if that was its last move."""
    view = view if view.phase is Phase.LAY_OFF else _between_turns(view)
    seat, verb, card = view.moves[-1] if view.moves else Move(-1, Verb.PASS)
    if seat != view.seat or card is None or verb not in (Verb.DISCARD, Verb.KNOCK):
        return None
    before = replace(
        view,
        turn=seat,
        phase=Phase.DISCARD,
        hand=view.hand | card,
        pile=view.pile[:-1] if verb is Verb.DISCARD else view.pile,
        moves=view.moves[:-1],
    )
    return before, Action(verb, card)


def _deciding(view: View) -> Analysis:
    _check_deciding(view)
    return Analysis(view)


def _check_deciding(view: View) -> None:
    if view.phase in (Phase.LAY_OFF, Phase.OVER):
        raise WrongPhaseError("There are no more draws or discards to judge in this round.")
    if view.turn != view.seat:
        raise OutOfTurnError("Only the player on turn has moves to judge.")


def _legal(view: View, move: Action | str) -> Action:
    action = Action.parse(move) if isinstance(move, str) else move
    if replace(action, melds=None) not in view.legal_actions:
        raise IllegalMoveError(f"'{action}' is not a legal move here.")
    if action.card is not None and action.melds is not None:
        knock_layout(view.hand - action.card, action.melds, view.rules, view.knock_limit)
    return action


def _check_count(count: int, least: int, noun: str) -> None:
    if count < least:
        raise SampleCountError(f"Ask for at least {least} {noun}, not {count}.")
