"""From a position that somebody types to a view that the coach can advise on."""

from dataclasses import dataclass
from itertools import combinations

from ginrummy.bots.styles import Style, StyledView
from ginrummy.cards import DECK, Card, Hand, HandLike, as_card, as_cards, as_hand
from ginrummy.errors import CardCountError, PositionError, RepeatedCardError
from ginrummy.rules.actions import Move, Verb
from ginrummy.rules.deals import checked_scores
from ginrummy.rules.options import Rules, RulesLike
from ginrummy.rules.round import DEAD_STOCK, Round
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import Phase, View

_ME, _THEM = 0, 1


@dataclass(frozen=True, kw_only=True, repr=False)
class TypedView(StyledView):
    """A view in which who threw each card is a guess, so no reason may cite it."""


def typed_view(
    hand: HandLike,
    pile: HandLike,
    opponent_took: HandLike = "",
    *,
    just_taken: Card | str | None = None,
    rules: RulesLike = "standard",
    scores: tuple[int, int] = (0, 0),
    upcard: Card | str | None = None,
    opponent: Style = Style.PATIENT,
) -> View:
    """Seat 0's view, to draw with ten cards or to discard with eleven.

    The pile is written top card last. `opponent_took` is what they took and still hold.
    `just_taken` came from the pile this turn, and may be left out of `hand`. `scores` has the
    player's own first. `upcard`, which Oklahoma needs, defaults to the pile's bottom card.
    Ten cards, one card in the pile and nothing taken is the opening offer.
    """
    held, thrown, theirs = as_hand(hand), as_cards(pile), as_cards(opponent_took)
    taken = as_card(just_taken) if just_taken else None
    rules, scores = Rules.of(rules), checked_scores(scores)
    held = _with_taken(held, taken)
    _check_places(held, Hand(thrown), Hand(theirs))
    _check_counts(held, thrown, theirs, taken)
    if max(scores) >= rules.target:
        raise PositionError(f"Both scores must be below {rules.target}, or the game is over.")

    offered = (*thrown, taken) if taken else thrown
    is_opening = len(offered) == 1 and not theirs
    phase = Phase.DISCARD if len(held) > HAND_SIZE else Phase.OFFER if is_opening else Phase.DRAW
    moves = _guessed_moves(offered, theirs)
    if phase is Phase.DISCARD:
        passes = [Move(s, Verb.PASS, offered[0]) for s in (_ME, _THEM) if is_opening and not taken]
        moves += [*passes, Move(_ME, Verb.TAKE if taken else Verb.DRAW, taken)]
    unseen = tuple(Hand(DECK) - held - Hand(thrown) - Hand(theirs))
    hidden = HAND_SIZE - len(theirs)
    view = Round(
        rules=rules,
        dealer=_THEM,
        scores=scores,
        hands=(held, Hand([*theirs, *unseen[:hidden]])),
        upcard=as_card(upcard) if upcard else offered[0],
        pile=thrown,
        stock=unseen[hidden:],
        turn=_ME,
        phase=phase,
        moves=tuple(moves),
    ).view(_ME)
    return TypedView(**vars(view), opponent=Style(opponent))


def _with_taken(held: Hand, taken: Card | None) -> Hand:
    if taken is None or len(held) not in (HAND_SIZE, HAND_SIZE + 1):
        return held
    if len(held | taken) != HAND_SIZE + 1:
        fault = "so it must be one of your eleven" if taken not in held else "so you hold eleven"
        raise PositionError(f"You just took the {taken.pretty}, {fault} cards.", card=taken)
    return held | taken


def _check_places(held: Hand, pile: Hand, theirs: Hand) -> None:
    places = {"your hand": held, "the pile": pile, "the opponent's hand": theirs}
    for one, other in combinations(places, 2):
        for card in places[one] & places[other]:
            raise RepeatedCardError(
                f"The {card.pretty} can't be both in {one} and in {other}.", card=card
            )


def _check_counts(
    held: Hand, pile: tuple[Card, ...], theirs: tuple[Card, ...], taken: Card | None
) -> None:
    if len(held) not in (HAND_SIZE, HAND_SIZE + 1):
        raise CardCountError(
            f"A hand has 10 cards, or 11 after drawing, but yours has {len(held)}.", count=len(held)
        )
    if len(theirs) > HAND_SIZE:
        raise CardCountError(
            f"The opponent holds only 10 cards, so the {theirs[HAND_SIZE].pretty} is one too many.",
            count=len(theirs),
        )
    if not pile and not taken:
        raise PositionError("The pile needs at least one card, unless you just took its only one.")
    room = len(DECK) - 2 * HAND_SIZE - DEAD_STOCK - 1 - bool(taken)
    if len(pile) > room:
        raise PositionError(
            f"The stock would have run out before the {pile[room].pretty} was thrown: "
            f"the pile can hold {room} cards here.",
            card=pile[room],
        )


def _guessed_moves(pile: tuple[Card, ...], theirs: tuple[Card, ...]) -> list[Move]:
    """Turns that alternate back from the opponent's last discard, with their takes first."""
    moves = []
    # With no takes, the bottom card is the upcard, which nobody threw.
    rest = list(pile if len(pile) <= len(theirs) else pile[1:])
    for number, card in enumerate(theirs):
        moves += [Move(_ME, Verb.DRAW), Move(_ME, Verb.DISCARD, card), Move(_THEM, Verb.TAKE, card)]
        if len(rest) >= len(theirs) - number:
            moves.append(Move(_THEM, Verb.DISCARD, rest.pop(0)))
    for number, card in enumerate(rest):
        seat = _THEM if (len(rest) - number) % 2 else _ME
        moves += [Move(seat, Verb.DRAW), Move(seat, Verb.DISCARD, card)]
    return moves
