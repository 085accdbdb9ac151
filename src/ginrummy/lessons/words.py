"""Stock replies to wrong moves, worked out by the rules so that they cannot be wrong."""

from ginrummy.cards import Card, Hand
from ginrummy.coach.facts import meld_of
from ginrummy.lessons.model import LEARNER
from ginrummy.melds.layouts import best_discard, deadwood, is_run
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import Round


def why_not(now: Round, tried: Action, wanted: Action) -> str:
    """Why a legal move is not the one that the lesson wants."""
    hand = now.hands[LEARNER]
    if tried.verb is Verb.DONE:
        return _unfinished_defence(now)
    if tried.verb in (Verb.TAKE, Verb.DRAW, Verb.PASS):
        return _wrong_pick_up(hand, now.pile[-1], tried)
    if tried.card is None or wanted.card is None:
        return "That is allowed, but there is a better move here. Have another look."
    left, least = deadwood(hand - tried.card), deadwood(hand - wanted.card)
    if tried.verb is Verb.KNOCK and wanted.verb is Verb.DISCARD:
        return "You may knock, but here you do better to play on. Choose a card to discard."
    if tried.card == wanted.card and tried.verb is not wanted.verb:
        return "Right card! But a plain discard plays on. This is the moment to end the round."
    if tried.card == wanted.card and wanted.melds is not None:
        return "Right card! Now look under **Other ways to knock** for a safer way to show it all."
    if tried.card == wanted.card:
        return f"That way of showing your cards leaves more than {least}. Keep your melds whole."
    meld = meld_of(hand, tried.card)
    if meld and left > least:
        harm = "shortens" if len(meld) > 3 and left == deadwood(hand) else "breaks"
        return (
            f"Throwing the {tried.card.pretty} {harm} your {'run' if is_run(meld) else 'set'}, "
            f"{meld.pretty}, and leaves {left} deadwood. Throw a loose card instead."
        )
    if left > least:
        return (
            f"The {tried.card.pretty} only counts {tried.card.value}, so throwing it leaves "
            f"{left} deadwood. Another card gets you down to {least}."
        )
    return f"Throwing the {tried.card.pretty} leaves {left}, but there is a better move here."


def _wrong_pick_up(hand: Hand, top: Card, tried: Action) -> str:
    with_top = hand | top
    if tried.verb is not Verb.TAKE:
        least = deadwood(with_top - best_discard(with_top, top))
        return f"Look at the {top.pretty} again. With it, you can get down to {least} deadwood."
    if meld_of(with_top, top):
        return f"The {top.pretty} does fit, but here a hidden card from the stock offers you more."
    return f"The {top.pretty} makes no meld for you, and your opponent would see you take it."


def _unfinished_defence(now: Round) -> str:
    remaining = [action.card for action in now.best_defence() if action.card]
    if not remaining:
        return "Your cards can go down for less. Press Undo, and try them on other melds."
    more = "one more card" if len(remaining) == 1 else f"{len(remaining)} more cards"
    return f"Not yet! You can lay off {more}. Look at both ends of each run."
