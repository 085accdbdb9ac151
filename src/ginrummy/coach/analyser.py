"""From a position that somebody types to a view that the coach can advise on."""

from itertools import combinations

from ginrummy.cards import DECK, Card, Hand, HandLike, as_card, as_cards, as_hand, parse_cards
from ginrummy.coach.stories import MISMATCH, moves_of
from ginrummy.errors import CardCountError, PositionError, RepeatedCardError
from ginrummy.rules.actions import Move, Verb
from ginrummy.rules.deals import checked_scores, first_upcard, set_aside
from ginrummy.rules.options import Rules, RulesLike
from ginrummy.rules.round import DEAD_STOCK, Round, View
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import Phase
from ginrummy.words import Saying, say

_ME, _THEM = 0, 1


def typed_position(
    hand: HandLike,
    pile: HandLike,
    opponent_took: HandLike = "",
    *,
    just_taken: Card | str | None = None,
    rules: RulesLike = "standard",
    scores: tuple[int, int] = (0, 0),
    upcard: Card | str | None = None,
    stock: int | None = None,
    story: str = "",
) -> View:
    """Seat 0's view, to draw with ten cards or to discard with eleven.

    The pile is written top card last. `opponent_took` is what they took and still hold.
    `just_taken` came from the pile this turn, and may be left out of `hand`. `scores` has the
    player's own first. `upcard`, which Oklahoma needs, defaults to the pile's bottom card.
    `stock` counts its cards, for when some of the pile is forgotten. Otherwise ten cards, one
    card in the pile and nothing taken is the opening offer.
    Without a `story` from `story_of`, who discarded each card is a guess, so ask the coach with
    `history_known=False`.
    """
    # What they took is part of a hand, so it may hold a run, but its order is kept.
    took = parse_cards(opponent_took) if isinstance(opponent_took, str) else opponent_took
    held, thrown, theirs = as_hand(hand), as_cards(pile), as_cards(took)
    taken = as_card(just_taken) if just_taken else None
    rules, scores = Rules.of(rules), checked_scores(scores)
    held = _with_taken(held, taken)
    offered, has_drawn = (*thrown, taken) if taken else thrown, len(held) > HAND_SIZE
    may_be_last = rules.fiftieth_card and (taken is not None or not has_drawn)
    _check_counts(held, thrown, theirs, taken, rules, may_be_last)
    first = first_upcard(rules, upcard, offered)
    aside = Hand(set_aside(rules, first))
    _check_places(held, Hand(thrown), Hand(theirs), aside)
    if max(scores) >= rules.target:
        raise PositionError(say("asking-game-is-over", target=rules.target))

    unseen = tuple(Hand(DECK) - held - Hand(thrown) - Hand(theirs) - aside)
    hidden = HAND_SIZE - len(theirs)
    undrawn = _undrawn(unseen[hidden:], stock, has_drawn or may_be_last)
    if story:
        moves = moves_of(story, None if rules.eleven_card_deal else first, thrown, has_drawn)
        is_opening, dealer = story == "p", 1 - moves[0].seat
    else:
        is_opening = len(offered) == 1 and not theirs and len(undrawn) == len(unseen) - hidden
        is_opening &= not rules.eleven_card_deal
        moves, dealer = _guessed_moves(offered, theirs), _THEM
        if has_drawn and is_opening and not taken:
            moves += [Move(seat, Verb.PASS, offered[0]) for seat in (_ME, _THEM)]
        moves += [Move(_ME, Verb.TAKE if taken else Verb.DRAW, taken)] * (
            has_drawn and bool(offered)
        )
    is_offer = is_opening or len(undrawn) <= DEAD_STOCK
    view = Round(
        rules=rules,
        dealer=dealer,
        scores=scores,
        hands=(held, Hand([*theirs, *unseen[:hidden]])),
        upcard=first,
        pile=thrown,
        stock=undrawn,
        turn=_ME,
        phase=Phase.DISCARD if has_drawn else Phase.OFFER if is_offer else Phase.DRAW,
        moves=tuple(moves),
    ).view(_ME)
    if view.opponent_known != Hand(theirs) or view.barred != taken:
        raise PositionError(MISMATCH)
    return view


def forgotten_cards(view: View) -> int:
    """How many cards of the pile a typed position leaves out."""
    return len(view.unseen) + len(view.opponent_known) - HAND_SIZE - view.stock_count


def assumptions(view: View, *, stock: int | None, upcard_known: bool) -> list[Saying]:
    """What had to be supposed of a typed position that has no story."""
    forgotten = forgotten_cards(view)
    is_first = all(move.verb is not Verb.DISCARD for move in view.moves) and not forgotten
    has_drawn = view.phase is Phase.DISCARD and bool(view.moves)
    left = say(
        "asking-assumed-first-turn" if is_first else "asking-assumed-whole-pile",
        stock=view.stock_count,
    )
    upcard_counts = view.upcard and (view.rules.oklahoma or view.rules.spade_doubles)
    supposed = {
        left: stock is None,
        say("asking-assumed-forgotten"): forgotten,
        say("asking-assumed-nothing-kept"): not view.opponent_known and not is_first,
        say("asking-assumed-drew"): has_drawn and not view.barred,
        say("asking-assumed-no-score"): not any(view.scores),
        say("asking-assumed-upcard", card=view.upcard): upcard_counts and not upcard_known,
    }
    return [saying for saying, applies in supposed.items() if applies]


def _undrawn(cards: tuple[Card, ...], count: int | None, may_be_out: bool) -> tuple[Card, ...]:
    least = DEAD_STOCK + (not may_be_out)
    if count is not None and not least <= count <= len(cards):
        raise PositionError(say("asking-stock-size", least=least, most=len(cards)))
    return cards[:count]


def _with_taken(held: Hand, taken: Card | None) -> Hand:
    if taken is None or len(held) not in (HAND_SIZE, HAND_SIZE + 1):
        return held
    if len(held | taken) != HAND_SIZE + 1:
        fault = say(
            "asking-taken-one-short" if taken in held else "asking-taken-not-held", card=taken
        )
        raise PositionError(fault, card=taken)
    return held | taken


def _check_places(held: Hand, pile: Hand, theirs: Hand, aside: Hand) -> None:
    places = {"hand": held, "pile": pile, "theirs": theirs}
    for one, other in combinations(places, 2):
        for card in places[one] & places[other]:
            fault = say("asking-two-places", card=card, places=f"{one}-{other}")
            raise RepeatedCardError(fault, card=card)
    for card in aside & (held | pile | theirs):
        raise RepeatedCardError(say("asking-out-of-play", card=card), card=card)


def _check_counts(
    held: Hand,
    pile: tuple[Card, ...],
    theirs: tuple[Card, ...],
    taken: Card | None,
    rules: Rules,
    may_be_last: bool,
) -> None:
    if len(held) not in (HAND_SIZE, HAND_SIZE + 1):
        raise CardCountError(say("asking-hand-size", count=len(held)), count=len(held))
    if len(theirs) > HAND_SIZE:
        raise CardCountError(
            say("asking-too-many-taken", card=theirs[HAND_SIZE]), count=len(theirs)
        )
    if not pile and not taken and not (rules.eleven_card_deal and len(held) > HAND_SIZE):
        raise PositionError(say("asking-empty-pile"))
    room = len(DECK) - 2 * HAND_SIZE - DEAD_STOCK - 1 - bool(taken) + may_be_last
    room -= rules.eleven_card_deal and rules.oklahoma
    if len(pile) > room:
        raise PositionError(
            say("asking-pile-too-long", card=pile[room], room=room), card=pile[room]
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
