"""One round, from the deal to the score. This is the referee: the only copy of the turn rules
outside the compiled round, which a test holds equal to it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import product, starmap
from typing import Any

from ginrummy.cards import DECK, Card, Hand, HandLike, as_cards, as_hand
from ginrummy.cards.rows import Row, as_text
from ginrummy.cards.svg import as_svg
from ginrummy.errors import (
    CannotLayOffError,
    CardCountError,
    CardNotHeldError,
    IllegalMoveError,
    OutOfTurnError,
    PositionError,
    ThrowBackError,
    UnknownMoveError,
    WrongPhaseError,
)
from ginrummy.melds.lay_offs import LayOff, best_lay_offs, cards_to_reach, extended
from ginrummy.melds.layouts import Layout, discards_within, least_after_discard, runs_and_sets
from ginrummy.melds.solver import immediate_lay_offs, least_deadwood
from ginrummy.rules.actions import (
    BIG_GIN,
    DISCARDS,
    DONE,
    DRAW,
    KNOCKS,
    PASS,
    TAKE,
    Action,
    Move,
    Verb,
)
from ginrummy.rules.deals import DEAD_STOCK as DEAD_STOCK
from ginrummy.rules.deals import (
    Deck,
    check_seat,
    checked_deck,
    checked_scores,
    dealt_hand,
    dealt_places,
    first_upcard,
    remaining,
    set_aside,
    shuffled,
)
from ginrummy.rules.hand_rows import hand_row, layout_row
from ginrummy.rules.options import Rules, RulesLike
from ginrummy.rules.sampling import fill_in
from ginrummy.rules.showdown import HAND_SIZE, knock_layout, score
from ginrummy.rules.view import Phase, Result, Seen, barred_card, rows_around_the_pile, view_rows
from ginrummy.words import Saying, say

MOST_TAKES_IN_A_ROW = 20

# Looking up an enum's member is slow before Python 3.12, and these are used on every move.
_OFFER, _DRAW, _DISCARD, _LAY_OFF, _OVER = Phase

_WAITING_FOR = {
    _OFFER: say("move-offer-first"),
    _DRAW: say("move-draw-first"),
    _DISCARD: say("move-discard-next"),
    _LAY_OFF: say("move-lay-off-next"),
    _OVER: say("move-round-over"),
}


# A round gives views and a view samples rounds, so the two share a module.
@dataclass(frozen=True, kw_only=True, repr=False)
class View(Seen):
    """All that a bot, a hint or a browser is given. It holds no hidden card."""

    def sample_round(self, seed: int | str | None = None) -> Round:
        """A whole round of which this is a view, with the hidden cards placed at random.

        It reads nothing into the opponent's choices. `Engine.sample_rounds` does.
        """
        return sample_round(self, seed)


@dataclass(frozen=True, kw_only=True, repr=False)
class Round:
    """An immutable round. Start one with `Round.deal` or `Round.from_position`."""

    rules: Rules
    dealer: int
    scores: tuple[int, int]
    hands: tuple[Hand, Hand]
    upcard: Card | None
    """None after an eleven-card deal, unless Oklahoma shows one."""
    pile: tuple[Card, ...]
    """Top card last."""
    stock: tuple[Card, ...]
    """Top card first."""
    turn: int
    phase: Phase
    deck: Deck | None = None
    """The deck as dealt, unless the round began from a position."""
    moves: tuple[Move, ...] = ()
    actions: tuple[Action, ...] = ()
    """Applying these to the deal gives this round again."""
    shown: Layout | None = None
    lay_offs: tuple[LayOff, ...] = ()
    result: Result | None = None
    unknown_seat: int | None = None
    """In a record of one side, the other. Its unseen cards, and the stock's, are made up."""

    @staticmethod
    def deal(
        deck: HandLike | None = None,
        *,
        seed: int | str | None = None,
        rules: RulesLike = "standard",
        dealer: int = 1,
        scores: tuple[int, int] = (0, 0),
    ) -> Round:
        """Deal a stated deck, or a shuffled one: ten cards to the non-dealer, ten to the
        dealer, the upcard, and the stock from its top.
        """
        check_seat(dealer)
        cards = shuffled(seed) if deck is None else checked_deck(deck)
        rules = Rules.of(rules)
        _, upcard, stock = dealt_places(rules)
        first, second = (Hand(dealt_hand(cards, rules, is_dealer)) for is_dealer in (False, True))
        return Round(
            rules=rules,
            dealer=dealer,
            scores=checked_scores(scores),
            hands=(first, second) if dealer == 1 else (second, first),
            upcard=None if upcard is None else cards[upcard],
            pile=() if rules.eleven_card_deal else cards[upcard:stock],
            stock=cards[stock:],
            turn=1 - dealer,
            phase=_DISCARD if rules.eleven_card_deal else _OFFER,
            deck=cards,
        )

    @staticmethod
    def from_position(
        hands: Sequence[HandLike],
        pile: HandLike,
        stock: HandLike = "",
        *,
        turn: int = 0,
        upcard: Card | str | None = None,
        seed: int | str | None = None,
        rules: RulesLike = "standard",
        dealer: int = 1,
        scores: tuple[int, int] = (0, 0),
    ) -> Round:
        """Start in the middle of a round, with `turn` to draw (or, holding eleven, to discard).

        The pile is written top card last, and the stock top card first. Cards not named
        anywhere are shuffled under the stock. The upcard defaults to the pile's bottom card.
        """
        check_seat(turn)
        check_seat(dealer)
        if len(hands) != 2:
            # Not for players: only a program can ask for this.
            raise PositionError(f"A round has two hands, not {len(hands)}.")
        held, thrown, top = (as_hand(hands[0]), as_hand(hands[1])), as_cards(pile), as_cards(stock)
        rules, has_drawn = Rules.of(rules), len(held[turn]) == HAND_SIZE + 1
        for seat, hand in enumerate(held):
            if len(hand) != HAND_SIZE + (has_drawn and seat == turn):
                raise CardCountError(
                    say("cards-in-seat", seat=seat, count=len(hand)),
                    count=len(hand),
                )
        if not thrown and not (has_drawn and (upcard or rules.eleven_card_deal)):
            raise PositionError(say("cards-empty-pile"))
        upcard = first_upcard(rules, upcard, thrown)
        placed = [*held[0], *held[1], *thrown, *top, *set_aside(rules, upcard)]
        undrawn = top + remaining(placed, seed)
        if len(undrawn) + has_drawn <= DEAD_STOCK:
            raise PositionError(say("cards-empty-stock"))
        return Round(
            rules=rules,
            dealer=dealer,
            scores=checked_scores(scores),
            hands=held,
            upcard=upcard,
            pile=thrown,
            stock=undrawn,
            turn=turn,
            phase=_DISCARD if has_drawn else _DRAW,
        )

    @property
    def is_over(self) -> bool:
        """Whether the round has its `result`."""
        return self.phase is _OVER

    @property
    def knock_limit(self) -> int:
        """The most deadwood that a knock may show in this round."""
        return self.rules.limit_for(self.upcard)

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """What the player on turn may do. A knock may also state melds of its own."""
        if self.phase is _DISCARD:
            return self._turn_endings()
        if self.phase is _DRAW:
            return (DRAW,) if self._both_passed else (TAKE, DRAW)
        if self.phase is _OFFER:
            return (PASS,) if self._is_out_of_reach else (PASS, TAKE)
        if self.phase is _LAY_OFF:
            return (*self._possible_lay_offs(), DONE)
        return ()

    def apply(self, action: Action | str, seat: int | None = None) -> Round:
        """The round after an action, or its text. Give `seat` to have the turn checked too.

        An illegal action raises an `IllegalMoveError` that says why.
        """
        if isinstance(action, str):
            action = Action.parse(action)
        elif not isinstance(action, Action):
            # Not for players: only a program can ask for this.
            raise UnknownMoveError(f"A {type(action).__name__} is not a move.", text=repr(action))
        if seat is not None and seat != self.turn and not self.is_over:
            raise OutOfTurnError(say("move-out-of-turn"))
        play = _PLAYS[self.phase].get(action.verb)
        if play is None:
            raise WrongPhaseError(self._waiting_for)
        if action.card is not None and action.card not in self.hands[self.turn]:
            raise CardNotHeldError(say("move-not-held", card=action.card), card=action.card)
        return play(self, action)

    def best_defence(self) -> tuple[Action, ...]:
        """The lay-offs that leave the least deadwood from here, ending with `done`."""
        if self.phase is not _LAY_OFF or self.shown is None:
            return ()
        melds = [extended(meld, self.lay_offs) for meld in self.shown.melds]
        best = best_lay_offs(melds, self.hands[self.turn])
        return (*(Action(Verb.LAY_OFF, card, onto=min(meld)) for card, meld in best), DONE)

    def defended(self) -> Round:
        """The round after the best defence, if it is waiting for lay-offs."""
        after = self
        for action in self.best_defence():
            after = after.apply(action)
        return after

    def view(self, seat: int | None) -> View:
        """What a seat can see. With None, what a watcher can."""
        if seat is not None:
            check_seat(seat)
        on_turn = seat == self.turn
        view = object.__new__(View)  # As in `_after`.
        view.__dict__.update(
            rules=self.rules,
            seat=seat,
            dealer=self.dealer,
            scores=self.scores,
            turn=self.turn,
            phase=self.phase,
            hand=Hand() if seat is None else self.hands[seat],
            upcard=self.upcard,
            pile=self.pile,
            stock_count=len(self.stock),
            moves=tuple(map(_AS_SEEN_BY[seat].__getitem__, self.moves)),
            legal_actions=self.legal_actions if on_turn else (),
            shown_melds=self.shown.melds if self.shown else (),
            shown_deadwood=self.shown.deadwood if self.shown else None,
            lay_offs=self.lay_offs if on_turn or self.is_over else (),
            result=self.result,
        )
        return view

    def __repr__(self) -> str:
        if self.result:
            return f"<Round over: {self.result}>"
        return f"<Round: seat {self.turn}, {self.phase} phase, {len(self.stock)} in the stock>"

    def __str__(self) -> str:
        return as_text(round_rows(self))

    def _repr_svg_(self) -> str:
        return as_svg(round_rows(self))

    def _after(self, action: Action, **changes: Any) -> Round:
        # A frozen dataclass sets its fields one by one, which costs more than the rest of a move.
        after = object.__new__(Round)
        after.__dict__.update(self.__dict__, actions=(*self.actions, action), **changes)
        return after

    @property
    def _both_passed(self) -> bool:
        return len(self.moves) == 2 and self.moves[-1].verb is Verb.PASS

    @property
    def _waiting_for(self) -> Saying:
        if self.phase is _OFFER and len(self.stock) <= DEAD_STOCK:
            return say("move-last-offer")
        if self.phase is _DISCARD and self.deck and not self.moves:
            return say("move-dealt-eleven")
        return _WAITING_FOR[self.phase]

    @property
    def _is_out_of_reach(self) -> bool:
        """Whether the card on offer is the fiftieth, and would allow no knock."""
        if len(self.stock) > DEAD_STOCK:
            return False
        top = 1 << self.pile[-1]
        return least_after_discard(int(self.hands[self.turn]) | top, top) > self.knock_limit

    def _turn_endings(self) -> tuple[Action, ...]:
        hand, barred = self.hands[self.turn], barred_card(self.moves)
        allowed = hand if barred is None else hand - barred
        may_discard = barred is None or len(self.stock) > DEAD_STOCK
        discards = tuple(map(DISCARDS.__getitem__, allowed)) if may_discard else ()
        knocks = discards_within(int(hand), self.knock_limit)
        if not knocks:
            return discards
        big_gin = (BIG_GIN,) if self.rules.big_gin and least_deadwood(int(hand)) == 0 else ()
        return (*discards, *(KNOCKS[card] for card in knocks & allowed), *big_gin)

    def _possible_lay_offs(self) -> list[Action]:
        assert self.shown is not None
        hand = self.hands[self.turn]
        return [
            Action(Verb.LAY_OFF, card, onto=min(meld))
            for card in hand
            for meld in self.shown.melds
            if cards_to_reach(extended(meld, self.lay_offs), card, hand)
        ]

    def _moves_with(self, action: Action, card: Card | None) -> tuple[Move, ...]:
        return (*self.moves, _MOVES[self.turn, action.verb, card])

    def _holding(self, hand: Hand) -> tuple[Hand, Hand]:
        return (self.hands[0], hand) if self.turn else (hand, self.hands[1])

    def _without(self, card: Card) -> Hand:
        if card == barred_card(self.moves):
            raise ThrowBackError(
                say("move-just-taken", card=card),
                card=card,
            )
        return self.hands[self.turn] - card

    def _pass(self, action: Action) -> Round:
        drawn = len(self.stock) <= DEAD_STOCK
        return self._after(
            action,
            turn=1 - self.turn,
            phase=_OVER if drawn else _DRAW if self.turn == self.dealer else _OFFER,
            result=Result() if drawn else None,
            moves=self._moves_with(action, self.pile[-1]),
        )

    def _draw(self, action: Action) -> Round:
        return self._pick_up(action, self.stock[0], self.pile, self.stock[1:])

    def _take(self, action: Action) -> Round:
        if self._both_passed:
            raise WrongPhaseError(say("move-both-passed"))
        if self._is_out_of_reach:
            raise IllegalMoveError(say("move-last-only-to-knock", card=self.pile[-1]))
        return self._pick_up(action, self.pile[-1], self.pile[:-1], self.stock)

    def _pick_up(self, action: Action, card: Card, pile: Deck, stock: Deck) -> Round:
        return self._after(
            action,
            hands=self._holding(self.hands[self.turn] | card),
            pile=pile,
            stock=stock,
            phase=_DISCARD,
            moves=self._moves_with(action, card),
        )

    def _discard(self, action: Action) -> Round:
        assert action.card is not None
        ran_out = len(self.stock) <= DEAD_STOCK
        if ran_out and barred_card(self.moves):
            raise IllegalMoveError(say("move-must-knock"))
        drawn = not self.rules.fiftieth_card if ran_out else self._stalled
        return self._after(
            action,
            hands=self._holding(self._without(action.card)),
            pile=(*self.pile, action.card),
            turn=1 - self.turn,
            phase=_OVER if drawn else _OFFER if ran_out else _DRAW,
            result=Result() if drawn else None,
            moves=self._moves_with(action, action.card),
        )

    @property
    def _stalled(self) -> bool:
        """Asked before a discard, when every other move back from the last is a pick-up."""
        pick_ups = self.moves[: -2 * MOST_TAKES_IN_A_ROW : -2]
        return len(pick_ups) == MOST_TAKES_IN_A_ROW and _TAKES.issuperset(pick_ups)

    def _knock(self, action: Action) -> Round:
        hand = self.hands[self.turn] if action.card is None else self._without(action.card)
        shown = knock_layout(hand, action.melds, self.rules, self.knock_limit)
        knocked = self._after(
            action,
            hands=self._holding(hand),
            shown=shown,
            turn=1 - self.turn,
            phase=_LAY_OFF,
            moves=self._moves_with(action, action.card),
        )
        return knocked if shown.deadwood and knocked._can_lay_off else knocked._settled()

    @property
    def _can_lay_off(self) -> bool:
        assert self.shown is not None
        fitting = immediate_lay_offs(*runs_and_sets(self.shown.melds))
        return bool(fitting & int(self.hands[self.turn]))

    def _lay_off(self, action: Action) -> Round:
        assert self.shown is not None and action.card is not None
        card, hand = action.card, self.hands[self.turn]
        grown = {meld: extended(meld, self.lay_offs) for meld in self.shown.melds}
        named = [meld for meld in grown if action.onto is None or action.onto in grown[meld]]
        fits = {m: chain for m in named if (chain := cards_to_reach(grown[m], card, hand))}
        if not fits:
            why = say("move-fits-no-meld", card=card)
            if len(named) == 1:
                why = say("move-does-not-fit", card=card, meld=grown[named[0]])
            raise CannotLayOffError(why, card=card)
        if len(fits) > 1:
            raise CannotLayOffError(say("move-fits-two-melds", card=card), card=card)
        [(meld, chain)] = fits.items()
        return self._after(
            action,
            hands=self._holding(hand - Hand(chain)),
            lay_offs=(*self.lay_offs, *(LayOff(link, meld) for link in chain)),
        )

    def _done(self, action: Action) -> Round:
        return self._after(action)._settled()

    def _settled(self) -> Round:
        assert self.shown is not None
        multiplier = self.rules.multiplier_for(self.upcard)
        showdown = score(self.shown, self.hands[self.turn], self.lay_offs, self.rules, multiplier)
        knocker = 1 - self.turn
        winner = self.turn if showdown.kind == "undercut" else knocker
        return replace(self, phase=_OVER, result=Result(winner, knocker, showdown))


_PLAYS: dict[Phase, dict[Verb, Callable[[Round, Action], Round]]] = {
    _OFFER: {Verb.TAKE: Round._take, Verb.PASS: Round._pass},
    _DRAW: {Verb.TAKE: Round._take, Verb.DRAW: Round._draw},
    _DISCARD: {Verb.DISCARD: Round._discard, Verb.KNOCK: Round._knock, Verb.BIG_GIN: Round._knock},
    _LAY_OFF: {Verb.LAY_OFF: Round._lay_off, Verb.DONE: Round._done},
    _OVER: {},
}

# There are few possible moves, so each is made once, with what each seat sees of it.
_MOVES: dict[tuple[int, Verb, Card | None], Move] = {
    move: move for move in starmap(Move, product((0, 1), Verb, (*DECK, None)))
}
_TAKES = frozenset(move for move in _MOVES.values() if move.verb is Verb.TAKE)
_FACE_UP = (Verb.PASS, Verb.TAKE, Verb.DISCARD)
_AS_SEEN_BY = {
    seat: {
        move: move if move.seat == seat or move.verb in _FACE_UP else Move(move.seat, move.verb)
        for move in _MOVES.values()
    }
    for seat in (0, 1, None)
}


def round_behind(seen: Seen, hands: tuple[Hand, Hand], stock: Deck) -> Round:
    """What was seen up to any knock, with these cards for what was hidden. Nothing is checked."""
    return Round(
        rules=seen.rules,
        dealer=seen.dealer,
        scores=seen.scores,
        hands=hands,
        upcard=seen.upcard,
        pile=seen.pile,
        stock=stock,
        turn=seen.turn,
        phase=seen.phase,
        moves=seen.moves,
        result=seen.result,
    )


def sample_round(view: View, seed: int | str | None, theirs: Hand | None = None) -> Round:
    """`theirs` is more cards to put in the opponent's hand, before any knock."""
    sample = fill_in(view, seed, theirs)
    played = replace(
        round_behind(sample.seen, sample.hands, sample.stock),
        deck=sample.deck,
        moves=sample.moves,
        actions=sample.actions,
    )
    for action in sample.still_to_play:
        played = played.apply(action)
    return played.apply(DONE) if view.result and not played.is_over else played


# Not for players: this is the picture that the library prints.
def round_rows(played: Round) -> list[Row]:
    """Both hands face up, unless one is unknown."""
    if played.unknown_seat is not None:
        return view_rows(played.view(1 - played.unknown_seat))
    first, second = (hand_row(seat, hand) for seat, hand in enumerate(played.hands))
    if played.shown:
        shown = layout_row(f"Seat {1 - played.turn} knocked", played.shown)
        first, second = (shown, second) if played.turn else (first, shown)
    return rows_around_the_pile(played.view(None), first, second)
