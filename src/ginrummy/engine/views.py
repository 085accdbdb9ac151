"""What can be worked out from a view without the nets, and the views that lie near it."""

import hashlib
from dataclasses import replace

from ginrummy.cards import Card, Hand
from ginrummy.errors import IllegalMoveError, OutOfTurnError, WrongPhaseError
from ginrummy.melds.lay_offs import best_lay_offs, extended
from ginrummy.melds.layouts import deadwood, least_after_discard
from ginrummy.rules.actions import Action, Move, Verb
from ginrummy.rules.round import View
from ginrummy.rules.showdown import ending_of, knock_layout, points_for
from ginrummy.rules.view import Phase, points_to
from ginrummy.words import say


def view_seed(view: View, seed: int = 0) -> int:
    """A 63-bit seed that is the same whenever the view is, in any process."""
    moves = [
        (seat, str(verb), -1 if card is None else int(card)) for seat, verb, card in view.moves
    ]
    facts = (seed, int(view.hand), list(map(int, view.pile)), moves, view.scores)
    digest = hashlib.blake2b(repr(facts).encode(), digest_size=8).digest()
    return int.from_bytes(digest) >> 1


def reaches_gin(view: View) -> bool:
    """Whether a discard makes gin now, or would after taking the top of the pile."""
    fixed = view.barred if view.phase is Phase.DISCARD else view.pile[-1]
    barred = 0 if fixed is None else 1 << fixed
    return least_after_discard(int(view.hand) | barred, barred) == 0


def check_deciding(view: View) -> None:
    if view.phase in (Phase.LAY_OFF, Phase.OVER):
        raise WrongPhaseError(say("move-none-to-judge"))
    if view.turn != view.seat:
        raise OutOfTurnError(say("move-not-theirs-to-judge"))


def legal_action(view: View, move: Action | str) -> Action:
    action = Action.parse(move) if isinstance(move, str) else move
    if replace(action, melds=None) not in view.legal_actions:
        raise IllegalMoveError(say("move-not-legal", move=action))
    if action.card is not None and action.melds is not None:
        knock_layout(view.hand - action.card, action.melds, view.rules, view.knock_limit)
    return action


def settled_points(view: View) -> int | None:
    """What the seat scores, less the opponent, if nothing hidden can change that any more."""
    if view.result is not None:
        return points_to(view.result, view.seat)
    if view.phase is not Phase.LAY_OFF or view.turn != view.seat:
        return None
    melds = [extended(meld, view.lay_offs) for meld in view.shown_melds]
    laid = Hand(lay_off.card for lay_off in best_lay_offs(melds, view.hand))
    theirs, own = view.shown_deadwood or 0, deadwood(view.hand - laid)
    kind, bonus = ending_of(theirs, own, False, view.rules)
    points = points_for(theirs, own, bonus, view.rules.multiplier_for(view.upcard))
    return points if kind == "undercut" else -points


def between_turns(view: View) -> View:
    """The view without the opponent's unfinished turn, in which it holds eleven cards."""
    if view.phase in (Phase.LAY_OFF, Phase.OVER):
        raise WrongPhaseError(say("move-nothing-to-guess"))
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


def on_turn(view: View) -> View:
    """The view as if its seat were to move."""
    if view.seat is None or view.turn == view.seat:
        return view
    return replace(between_turns(view), turn=view.seat)


def before_own_throw(view: View) -> tuple[View, Verb, Card] | None:
    """The view just before the seat's last discard or knock, if that was its last move."""
    view = view if view.phase is Phase.LAY_OFF else between_turns(view)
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
    return before, verb, card
