"""The statistic in which each character's habit should show. Each yields a round's cases."""

from functools import lru_cache

from ginrummy.bots.habits import baits
from ginrummy.coach.positions import states_of
from ginrummy.melds.layouts import best_discard, best_layout, deadwood
from ginrummy.rules.actions import TAKE, Verb

_MOVES_IN_TWO_TURNS = 8


@lru_cache(1)
def turns(played, seat):
    steps = zip(states_of(played), played.actions, strict=False)
    return [(now.view(seat), action) for now, action in steps if now.turn == seat]


def misses_the_pile(played, seat):
    for view, action in turns(played, seat):
        if TAKE in view.legal_actions:
            hand, top = view.hand, view.pile[-1]
            kept = (hand | top) - best_discard(hand | top, top)
            if top not in best_layout(kept).loose and deadwood(kept) <= deadwood(hand) - 15:
                yield action != TAKE


def hoards(played, seat):
    for view, action in turns(played, seat):
        if action.verb is Verb.DISCARD and any(c.value == 10 for c in best_layout(view.hand).loose):
            yield action.card.value < 10


def _feeds(played, seat, is_old):
    for view, action in turns(played, seat):
        if action.verb is not Verb.DISCARD:
            continue
        recent = {move.card for move in view.moves[-_MOVES_IN_TWO_TURNS:]}
        taken = [card for card in view.opponent_known if (card not in recent) == is_old]
        fitting = {
            card
            for card in best_layout(view.hand).loose
            for other in taken
            if card.rank == other.rank
            or (card.suit == other.suit and abs(card.rank - other.rank) < 3)
        }
        if fitting:
            yield action.card in fitting


def feeds_a_new_take(played, seat):
    return _feeds(played, seat, is_old=False)


def feeds_an_old_take(played, seat):
    return _feeds(played, seat, is_old=True)


def knocks_when_able(played, seat):
    for view, action in turns(played, seat):
        knocks = [each.card for each in view.legal_actions if each.verb is Verb.KNOCK]
        if knocks and all(deadwood(view.hand - card) for card in knocks):
            yield action.verb is Verb.KNOCK


def throws_bait(played, seat):
    for view, action in turns(played, seat):
        if action.verb is Verb.DISCARD and (lures := baits(view.hand)):
            yield action.card in lures


def _wins_by(played, seat, kinds):
    if played.result.winner == seat:
        yield played.result.kind in kinds


def wins_by_gin(played, seat):
    return _wins_by(played, seat, ("gin", "big_gin"))


def undercuts(played, seat):
    last = played.moves[-1]
    if (
        last.verb is Verb.KNOCK
        and last.seat != seat
        and played.result.kind in ("knock", "undercut")
    ):
        yield played.result.kind == "undercut"


HABITS = {
    "beginner": ("Passes up a pile card that melds and saves 15", misses_the_pile),
    "magpie": ("Keeps its loose tens and courts, and throws lower", hoards),
    "casual": ("Throws a card that fits one just taken", feeds_a_new_take),
    "ginny": ("Wins that are gin", wins_by_gin),
    "dash": ("Knocks when able", knocks_when_able),
    "club": ("Throws a card that fits one taken over two turns ago", feeds_an_old_take),
    "reynard": ("Throws a bait when it has one", throws_bait),
    "expert": ("Knocks when able", knocks_when_able),
    "master": ("Knocks against it that it undercuts", undercuts),
}
