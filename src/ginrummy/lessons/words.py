"""A lesson's numbers and stock replies, worked out by the rules so that they cannot be wrong."""

from ginrummy.cards import Card, Hand
from ginrummy.melds.layouts import best_layout, deadwood, is_run
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import DEAD_STOCK, Round

LEARNER = 0


def fill(words: str, now: Round) -> str:
    """Replace `{deadwood}` and the like with the facts of the position."""
    layout = best_layout(now.hands[LEARNER])
    facts: dict[str, object] = {
        "deadwood": layout.deadwood,
        "sum": " + ".join(map(str, sorted((card.value for card in layout.loose), reverse=True))),
        "limit": now.knock_limit,
        "dead_stock": DEAD_STOCK,
        "rules": now.rules,
        "leaves": {str(c): deadwood(now.hands[LEARNER] - c) for c in now.hands[LEARNER]},
        "shown": now.shown.deadwood if now.shown else None,
        "showdown": now.result.showdown if now.result else None,
    }
    return words.format_map(facts)


def why_not(now: Round, tried: Action, wanted: Action) -> str:
    """Why a legal move is not the one that the lesson wants."""
    hand = now.hands[LEARNER]
    if tried.verb is Verb.DONE:
        return _unfinished_defence(now)
    if tried.card is None or wanted.card is None:
        return "That is allowed, but there is a better move here. Have another look."
    left, least = deadwood(hand - tried.card), deadwood(hand - wanted.card)
    if tried.card == wanted.card and tried.verb is wanted.verb:
        return f"That way of showing your cards leaves more than {least}. Keep your melds whole."
    meld = _meld_holding(hand, tried.card)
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


def _unfinished_defence(now: Round) -> str:
    remaining = [action.card for action in now.best_defence() if action.card]
    if not remaining:
        return "Your cards can go down for less. Press Undo, and try them on other melds."
    more = "one more card" if len(remaining) == 1 else f"{len(remaining)} more cards"
    return f"Not yet! You can lay off {more}. Look at both ends of each run."


def _meld_holding(hand: Hand, card: Card) -> Hand | None:
    return next((meld for meld in best_layout(hand).melds if card in meld), None)
