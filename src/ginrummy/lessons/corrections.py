"""Stock replies to wrong moves, worked out by the rules so that they cannot be wrong."""

from ginrummy.cards import Card, Hand
from ginrummy.coach.facts import meld_of
from ginrummy.lessons.model import LEARNER
from ginrummy.melds.layouts import best_discard, deadwood, is_run
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import Round
from ginrummy.words import Saying, say


def why_not(now: Round, tried: Action, wanted: Action) -> Saying:
    """Why a legal move is not the one that the lesson wants."""
    hand = now.hands[LEARNER]
    if tried.verb is Verb.DONE:
        return _unfinished_defence(now)
    if tried.verb in (Verb.TAKE, Verb.DRAW, Verb.PASS):
        return _wrong_start(hand, now.pile[-1], tried)
    if tried.card is None or wanted.card is None:
        return say("correction-better-move")
    least = deadwood(hand - wanted.card)
    if tried.verb is Verb.KNOCK and wanted.verb is Verb.DISCARD:
        return say("correction-play-on")
    if tried.card != wanted.card:
        return _wrong_card(hand, tried.card, least)
    if tried.verb is not wanted.verb:
        return say("correction-end-the-round")
    if wanted.melds is not None:
        return say("correction-safer-melds")
    return say("correction-whole-melds", least=least)


def _wrong_card(hand: Hand, card: Card, least: int) -> Saying:
    left, meld = deadwood(hand - card), meld_of(hand, card)
    if left <= least:
        return say("correction-better-discard", card=card, left=left)
    if not meld:
        return say("correction-too-low", card=card, value=card.value, left=left, least=least)
    facts = {"card": card, "meld": meld, "left": left}
    if len(meld) > 3 and left == deadwood(hand):
        return say(
            "correction-shortens-run" if is_run(meld) else "correction-shortens-set", **facts
        )
    return say("correction-breaks-run" if is_run(meld) else "correction-breaks-set", **facts)


def _wrong_start(hand: Hand, top: Card, tried: Action) -> Saying:
    with_top = hand | top
    if tried.verb is not Verb.TAKE:
        least = deadwood(with_top - best_discard(with_top, top))
        return say("correction-take-it", card=top, least=least)
    fits = meld_of(with_top, top)
    return say("correction-fits-but-draw" if fits else "correction-no-meld", card=top)


def _unfinished_defence(now: Round) -> Saying:
    remaining = sum(action.card is not None for action in now.best_defence())
    if not remaining:
        return say("correction-other-melds")
    return say("correction-more-to-lay-off", cards=remaining)
