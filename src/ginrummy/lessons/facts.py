"""A lesson's numbers, worked out by the rules so that they cannot be wrong."""

from ginrummy.cards import Card, Hand
from ginrummy.coach.facts import draws_reaching, outs, their_melds
from ginrummy.coach.second_course import THRESHOLDS
from ginrummy.lessons.model import LEARNER, OPPONENT, Message
from ginrummy.melds.layouts import best_layout, deadwood
from ginrummy.rules.options import STANDARD
from ginrummy.rules.round import DEAD_STOCK, Round
from ginrummy.rules.wording import rules_name
from ginrummy.words import Saying, say


def saying_of(message: Message, now: Round) -> Saying:
    """A fact is asked for as `KIND`, `KIND CARDS` or `KIND CARDS as NAME`."""
    facts = {}
    for asked in message.facts:
        subject, _, name = asked.partition(" as ")
        kind, _, cards = subject.partition(" ")
        facts[name or kind] = _of_cards(kind, Hand.parse(cards), now) if cards else _of(kind, now)
    return say(f"lesson-{message.say}", **facts)


def _of(kind: str, now: Round) -> object:
    hand, showdown = now.hands[LEARNER], now.result and now.result.showdown
    match kind:
        case "deadwood":
            return deadwood(hand)
        case "sum":
            values = sorted((card.value for card in best_layout(hand).loose), reverse=True)
            return " + ".join(map(str, values))
        case "ways_to_gin":
            return len(draws_reaching(hand, now.view(LEARNER).unseen, 0))
        case "limit":
            return now.knock_limit
        case "stock":
            return len(now.stock)
        case _ if kind in THRESHOLDS:
            return THRESHOLDS[kind]
        case "last_cards":
            return DEAD_STOCK
        case "target" | "gin_bonus" | "big_gin_bonus" | "undercut_bonus":
            return getattr(now.rules, kind)
        case "you_need" | "they_need":
            return now.rules.target - now.scores[LEARNER if kind == "you_need" else OPPONENT]
        case "knocker_deadwood" if now.shown:
            return now.shown.deadwood
        case "knocker_deadwood" | "defender_deadwood" | "bonus" | "points" if showdown:
            return getattr(showdown, kind)
    raise LookupError(f"This position has no fact {kind}.")


def _of_cards(kind: str, cards: Hand, now: Round) -> object:
    view = now.view(LEARNER)
    match kind:
        case "value":
            return cards.points
        case "deadwood_after" if cards <= view.hand:
            return deadwood(view.hand - cards)
        case "ways_to_gin" if cards <= view.hand:
            return len(draws_reaching(view.hand - cards, view.unseen, 0))
        case "gin_cards" if cards <= view.hand:
            return _by_rank(draws_reaching(view.hand - cards, view.unseen, 0))
        case "helpful":
            return len(outs(cards) & view.unseen)
        case "helpful_cards":
            return _by_rank(outs(cards) & view.unseen)
        case "dead_cards":
            return _by_rank(outs(cards) & Hand(view.pile))
        case "melds":
            return sum(len(their_melds(view, card)) for card in cards)
    raise LookupError(f"This position has no fact {kind} of {cards}.")


def _by_rank(cards: Hand) -> list[Card]:
    return sorted(cards, key=lambda card: (card.rank, card.suit))


def situation(now: Round) -> list[Saying]:
    """Labels for the score and the rules, where they differ from the start of a standard game."""
    labels = []
    if any(now.scores):
        labels.append(say("learn-scores", yours=now.scores[LEARNER], theirs=now.scores[OPPONENT]))
    if now.rules != STANDARD:
        labels.append(rules_name(now.rules))
    if not now.knock_limit:
        labels.append(say("learn-gin-only"))
    elif now.rules.oklahoma or now.knock_limit != STANDARD.knock_limit:
        labels.append(say("learn-limit", limit=now.knock_limit))
    if now.rules.multiplier_for(now.upcard) > 1:
        labels.append(say("learn-doubled"))
    return labels
