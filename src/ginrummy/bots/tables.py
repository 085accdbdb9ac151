"""Putting rules and views into the compiled round's record."""

from ginrummy.bots.game_chances import bonuses_of
from ginrummy.cards import Card, Hand
from ginrummy.rules import fast_round
from ginrummy.rules.actions import Verb
from ginrummy.rules.fast_round import NO_CARD, Table
from ginrummy.rules.options import Rules
from ginrummy.rules.view import Phase, View


def set_rules(table: Table, rules: Rules, upcard: Card) -> None:
    table["knock_limit"] = rules.limit_for(upcard)
    table["bonuses"] = bonuses_of(rules)
    table["allows_big_gin"] = rules.big_gin
    table["tie_undercuts"] = rules.tie_undercuts
    table["multiplier"] = rules.multiplier_for(upcard)


def write_view(table: Table, view: View, seat: int) -> None:
    """Write what the seat sees: no stock, and of the other hand only its known cards."""
    rules = view.rules
    set_rules(table, rules, view.upcard)
    table["needs"] = [
        1 if rules.single_round else min(max(rules.target - score, 1), rules.target)
        for score in view.scores
    ]
    _replay(table, view)
    table["hands"][seat] = int(view.hand)
    table["hands"][1 - seat] = table["shown"][1 - seat]
    table["stock_count"] = view.stock_count
    table["pile"] = int(Hand(view.pile))
    table["dealer"], table["turn"] = view.dealer, view.turn
    barred = view.barred
    table["barred"] = NO_CARD if barred is None else barred
    # As in the compiled round, a card just taken stays the top until the discard covers it.
    table["top"] = barred or (view.pile[-1] if view.pile else next(iter(view.hand)))
    table["phase"] = _phase_of(view)


def _phase_of(view: View) -> int:
    if view.phase is Phase.OFFER:
        return fast_round.OFFER
    if view.phase is Phase.DISCARD:
        return fast_round.DISCARD
    both_passed = view.moves and view.moves[-1].verb is Verb.PASS
    return fast_round.FORCED_DRAW if both_passed else fast_round.DRAW


def _replay(table: Table, view: View) -> None:
    shown, taken, thrown, declined = [0, 0], [0, 0], [0, 0], [0, 0]
    last_declined, last_taken = [0, 0], [0, 0]
    throws = [[NO_CARD] * fast_round.REMEMBERED_THROWS for _ in range(2)]
    top = takes_in_a_row = 0
    for seat, verb, card in view.moves:
        bit = 0 if card is None else 1 << card
        if verb is Verb.DISCARD and card is not None:
            top = bit
            shown[seat] &= ~bit
            thrown[seat] |= bit
            throws[seat] = [card, *throws[seat][:-1]]
        elif verb is Verb.TAKE:
            shown[seat] |= bit
            taken[seat] |= bit
            last_taken[seat] = bit
            takes_in_a_row += 1
        else:
            top = bit if verb is Verb.PASS else top
            declined[seat] |= top
            last_declined[seat] = top
            last_taken[seat] = takes_in_a_row = 0
    table["shown"], table["taken"], table["thrown"] = shown, taken, thrown
    table["declined"], table["last_declined"] = declined, last_declined
    table["last_taken"], table["last_throws"] = last_taken, throws
    table["takes_in_a_row"] = takes_in_a_row
