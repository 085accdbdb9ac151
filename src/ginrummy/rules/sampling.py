"""Filling in what a view hides, so that the referee can make a whole round of it."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from numbers import Integral
from typing import NamedTuple

from ginrummy.cards import DECK, Card, Hand
from ginrummy.errors import PositionError
from ginrummy.melds.layouts import Layout, best_layout, least_after_discard, runs_and_sets
from ginrummy.melds.solver import immediate_lay_offs
from ginrummy.rules.actions import DISCARDS, DRAW, PASS, TAKE, Action, Move, Verb
from ginrummy.rules.deals import Deck, set_aside, stacked
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import Phase, Seen, barred_card, face_up, must_knock
from ginrummy.words import say

_PLAIN_ACTIONS = {Verb.PASS: PASS, Verb.TAKE: TAKE, Verb.DRAW: DRAW}
_NO_CARDS = Hand()
_IMPOSSIBLE = say("cards-do-not-add-up")


class Sample(NamedTuple):
    """A round as it stood before any knock: what was seen, and all that was hidden."""

    seen: Seen
    hands: tuple[Hand, Hand]
    stock: Deck
    deck: Deck | None
    moves: tuple[Move, ...]
    actions: tuple[Action, ...]
    still_to_play: tuple[Action, ...] = ()
    """The knock, and the lay-offs that followed it."""


def fill_in(view: Seen, seed: int | str | None, theirs: Hand | None) -> Sample:
    luck = random.Random(int(seed) if isinstance(seed, Integral) else seed)
    has_knock = view.shown_deadwood is not None
    moves = view.moves[:-1] if has_knock else view.moves
    hands = _taken_and_held(moves)
    if view.seat is not None:
        hands[view.seat] = view.hand
        if theirs and not must_knock(view):
            hands[1 - view.seat] |= theirs
    if not has_knock:
        return _completed(view, hands, luck)

    knocker = 1 - view.turn
    knock = _show_hands(view, hands, luck)
    before = replace(view, turn=knocker, phase=Phase.DISCARD, moves=moves, result=None)
    lay_offs = (Action(Verb.LAY_OFF, card, onto=min(meld)) for card, meld in view.lay_offs)
    return _completed(before, hands, luck)._replace(still_to_play=(knock, *lay_offs))


def _taken_and_held(moves: Sequence[Move]) -> list[Hand]:
    """By seat, the cards that everybody knows it to hold."""
    held = [0, 0]
    for seat, verb, card in moves:
        if card is not None and verb is Verb.TAKE:
            held[seat] |= 1 << card
        elif card is not None and verb is Verb.DISCARD:
            held[seat] &= ~(1 << card)
    return [Hand(held[0]), Hand(held[1])]


def _show_hands(view: Seen, hands: list[Hand], luck: random.Random) -> Action:
    """Add to the hands all that the knock implies, and return the knock."""
    knocker, defender = 1 - view.turn, view.turn
    _, verb, thrown = view.moves[-1]
    melded = Hand(sum(map(int, view.shown_melds)))
    hands[knocker] |= melded
    hands[defender] |= Hand(lay_off.card for lay_off in view.lay_offs)
    if view.result and (showdown := view.result.showdown):
        hands[knocker] |= showdown.knocker.loose
        hands[defender] |= Hand(sum(map(int, showdown.defender.melds))) | showdown.defender.loose
    if thrown is not None:
        hands[knocker] |= thrown

    free = Hand(DECK) - face_up(view) - hands[0] - hands[1]
    fitting = Hand(immediate_lay_offs(*runs_and_sets(view.shown_melds)))
    # A round waits for the defender only if they have something to lay off.
    must_fit = view.phase is Phase.LAY_OFF and not fitting & hands[defender]
    if thrown is None and verb is Verb.KNOCK:
        spare = fitting & free if must_fit else _NO_CARDS
        loose, thrown = _hidden_knock(view, hands[knocker] - melded, free, spare, luck)
        hands[knocker] |= loose | thrown
    if must_fit:
        hands[defender] |= _one_of(fitting & free - hands[knocker], luck)
    kept = hands[knocker] if thrown is None else hands[knocker] - thrown
    is_usual = best_layout(kept) == Layout(view.shown_melds, kept - melded)
    return Action(verb, thrown, None if is_usual else view.shown_melds)


def _hidden_knock(
    view: Seen, known: Hand, free: Hand, spare: Hand, luck: random.Random
) -> tuple[Hand, Card]:
    """The knocker's loose cards and the card thrown face down, which include all that are `known`.

    One at least of any `spare` cards is left for the defender.
    """
    if view.result and view.result.showdown:
        choices = [view.result.showdown.knocker.loose]
    else:
        cards = sorted(known | free, key=lambda card: card.value)
        count = HAND_SIZE - sum(map(len, view.shown_melds))
        choices = list(_adding_up(cards, count, view.shown_deadwood or 0))
    barred, found = Hand(barred_card(view.moves[:-1]) or 0), {}
    for loose in choices:
        rest, left = known - loose, spare - loose
        throws = (rest or free - loose) - barred - (left if len(left) == 1 else _NO_CARDS)
        if throws and len(rest) <= 1 and (left or not spare):
            found[loose] = throws
    if not found:
        raise PositionError(_IMPOSSIBLE)
    [loose] = luck.choices(list(found), list(map(len, found.values())))
    return loose, _one_of(found[loose], luck)


def _adding_up(cards: Sequence[Card], count: int, total: int) -> Iterator[Hand]:
    """Every choice of `count` cards, from those given in rising order, that is worth the total."""
    if count == 0:
        yield from [_NO_CARDS] * (total == 0)
        return
    for place, card in enumerate(cards):
        if card.value * count > total:
            return
        for rest in _adding_up(cards[place + 1 :], count - 1, total - card.value):
            yield rest | card


def _one_of(cards: Hand, luck: random.Random) -> Card:
    if not cards:
        raise PositionError(_IMPOSSIBLE)
    return luck.choice(list(cards))


def _completed(view: Seen, hands: list[Hand], luck: random.Random) -> Sample:
    """Deal the remaining cards to fill both hands and the stock."""
    free = list(Hand(DECK) - face_up(view) - hands[0] - hands[1])
    luck.shuffle(free)
    if must_knock(view):
        hands[view.turn] = _able_to_knock(view, hands[view.turn], free)
        free = [card for card in free if card not in hands[view.turn]]
    for seat in (0, 1):
        lacking = HAND_SIZE + (view.phase is Phase.DISCARD and view.turn == seat) - len(hands[seat])
        hands[seat], free = hands[seat] | Hand(free[:lacking]), free[lacking:]
    if len(free) != view.stock_count or hands[0] & hands[1]:
        raise PositionError(_IMPOSSIBLE)
    moves, deck = _wound_back(view, list(hands), free, luck)
    actions = tuple(
        DISCARDS[card] if card and verb is Verb.DISCARD else _PLAIN_ACTIONS[verb]
        for _, verb, card in moves
    )
    return Sample(view, (hands[0], hands[1]), tuple(free), deck, moves, actions)


def _able_to_knock(view: Seen, known: Hand, free: list[Card]) -> Hand:
    """Eleven cards for a player who has taken the fiftieth."""
    barred = int(Hand(view.barred or 0))
    for more in combinations(free, HAND_SIZE + 1 - len(known)):
        if least_after_discard(int(known | Hand(more)), barred) <= view.knock_limit:
            return known | Hand(more)
    raise PositionError(_IMPOSSIBLE)


def _wound_back(
    view: Seen, hands: list[Hand], stock: list[Card], luck: random.Random
) -> tuple[tuple[Move, ...], Deck | None]:
    """The moves with every hidden draw named, and the deck, if they lead back to a deal."""
    drawn: list[Card] = []
    moves, is_whole = list(view.moves), True
    pile, taken = list(view.pile), _taken_and_held(moves)
    for index in reversed(range(len(moves))):
        seat, verb, card = moves[index]
        if card is None and seat == view.seat:  # A typed position's history is only a guess.
            is_whole = False
        elif card is None:
            card = _one_of(hands[seat] - taken[seat], luck)
            moves[index] = Move(seat, verb, card)
        if card is None or verb is Verb.PASS:
            continue
        if verb is Verb.DISCARD:
            hands[seat], pile = hands[seat] | card, pile[:-1]
            taken = _taken_and_held(moves[:index])
        else:
            hands[seat] -= card
            (drawn if verb is Verb.DRAW else pile).append(card)

    first, eleven = 1 - view.dealer, view.rules.eleven_card_deal
    if moves:
        openings = (Verb.DISCARD,) if eleven else (Verb.PASS, Verb.TAKE)
        was_dealt = moves[0].seat == first and moves[0].verb in openings
    else:
        was_dealt = view.turn == first and view.phase is (Phase.DISCARD if eleven else Phase.OFFER)
    if not (is_whole and was_dealt and pile == ([] if eleven else [view.upcard])):
        return tuple(moves), None
    rest = (*pile, *set_aside(view.rules, view.upcard), *reversed(drawn), *stock)
    return tuple(moves), stacked((list(hands[first]), list(hands[view.dealer])), rest)
