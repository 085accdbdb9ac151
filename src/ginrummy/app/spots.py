"""Positions as pages hand them back and forth: a seat's view in words, or a deal and its moves."""

from collections.abc import Iterable

from ginrummy.app import replies, requests
from ginrummy.app.scenes import card_names
from ginrummy.cards import Card
from ginrummy.coach.analyser import forgotten_cards, typed_position
from ginrummy.coach.stories import story_of
from ginrummy.engine import Style
from ginrummy.errors import WrongPhaseError
from ginrummy.rules.round import Round, View
from ginrummy.rules.view import Phase


def typed_view(typed: requests.TypedPosition) -> View:
    return typed_position(
        typed.hand,
        typed.pile,
        typed.took,
        just_taken=typed.taken.strip() or None,
        rules=typed.rules,
        scores=typed.scores,
        upcard=typed.upcard.strip() or None,
        stock=typed.stock,
        story=typed.story,
    )


def spot_of(view: View, opponent: Style, history_known: bool = True) -> replies.Spot:
    """For the player on turn, before any knock."""
    # With more than two players, a side may play on with its score past the target.
    own, theirs = (min(view.scores[s], view.rules.target - 1) for s in (view.turn, 1 - view.turn))
    return {
        "hand": _written(view.hand),
        "pile": _written(view.pile),
        "took": _written(view.opponent_known),
        "taken": str(view.barred or ""),
        "rules": str(view.rules),
        "upcard": str(view.upcard or ""),
        "scores": (own, theirs),
        "opponent": opponent,
        "stock": view.stock_count if forgotten_cards(view) else None,
        "story": story_of(view) if history_known else "",
    }


def spot_if_deciding(
    view: View, opponent: Style, history_known: bool = True
) -> replies.Spot | None:
    is_deciding = view.legal_actions and view.phase is not Phase.LAY_OFF
    return spot_of(view, opponent, history_known) if is_deciding else None


def position_of(played: Round, opponent: Style, actions: int | None = None) -> replies.Position:
    """The deal and its first `actions`, or all of them."""
    return {
        "deck": "".join(card_names(played.deck or ())),
        "dealer": played.dealer,
        "rules": str(played.rules),
        "scores": played.scores,
        "actions": list(map(str, played.actions[:actions])),
        "opponent": opponent,
    }


def dealt_round(at: requests.StatedPosition) -> Round:
    now = Round.deal(at.deck, rules=at.rules, dealer=at.dealer, scores=at.scores)
    for action in at.actions:
        now = now.apply(action)
    if now.is_over:
        raise WrongPhaseError("That round is over, so there is nothing to decide.")
    return now


def _written(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
