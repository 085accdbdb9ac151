"""Stacking the cards so that a lesson's step begins as its author staged it."""

from ginrummy.cards import Card, parse_cards
from ginrummy.lessons.model import LEARNER, OPPONENT, Staging
from ginrummy.rules.actions import DISCARDS, DRAW, PASS, TAKE, Action
from ginrummy.rules.deals import remaining
from ginrummy.rules.round import Round
from ginrummy.rules.showdown import HAND_SIZE

_FILLING_SEED = "lessons"
_TOOK = "+"


def set_up(staging: Staging) -> Round:
    return _from_the_deal(staging) if staging.upcard else _from_the_middle(staging)


def _from_the_middle(staging: Staging) -> Round:
    hand, opponent, pile, stock = map(
        parse_cards, (staging.hand, staging.opponent, staging.pile, staging.stock)
    )
    spare = list(remaining([*hand, *opponent, *pile, *stock], _FILLING_SEED))
    opponent += [spare.pop() for _ in range(HAND_SIZE - len(opponent))]
    buried = [spare.pop() for _ in range(staging.buried)]
    return Round.from_position(
        (hand, opponent),
        buried + pile,
        stock + spare,
        turn=staging.seat_on_turn,
        rules=staging.rules,
        scores=staging.scores,
    )


def _from_the_deal(staging: Staging) -> Round:
    """Undo the earlier turns to find a deal that leads here, then play them by the rules."""
    turns = staging.earlier.split()
    face_up = parse_cards(f"{staging.upcard} {staging.earlier.replace(_TOOK, '')}")
    hands = {LEARNER: parse_cards(staging.hand), OPPONENT: parse_cards(staging.opponent)}
    stock = parse_cards(staging.stock)
    spare = list(remaining([*{*hands[LEARNER], *hands[OPPONENT], *face_up}, *stock], _FILLING_SEED))
    hands[OPPONENT] += [spare.pop() for _ in range(HAND_SIZE - len(hands[OPPONENT]))]

    seat = staging.seat_on_turn
    actions: list[Action] = []
    for number in reversed(range(len(turns))):
        seat, offered, thrown = 1 - seat, face_up[number], face_up[number + 1]
        took = turns[number].startswith(_TOOK)
        if took:
            _swap(hands[seat], offered, thrown)
        else:
            stock.insert(0, thrown)
        actions[:0] = [TAKE if took else DRAW, DISCARDS[thrown]]
    if actions[:1] == [DRAW]:
        actions[:0] = [PASS, PASS]

    deck = [*hands[seat], *hands[1 - seat], face_up[0], *stock, *spare]
    now = Round.deal(deck, rules=staging.rules, dealer=1 - seat, scores=staging.scores)
    for action in actions:
        now = now.apply(action)
    return now


def _swap(hand: list[Card], taken: Card, thrown: Card) -> None:
    if taken not in hand:
        raise ValueError(f"{taken} was taken from the pile, so its taker's hand must state it.")
    hand[hand.index(taken)] = thrown
