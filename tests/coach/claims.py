"""Checks each fact of a reason against the view, by counting of its own.

It imports nothing of the coach, nor the solver. Estimates are checked against the engine's, and
those of a search against the study that made it.
"""

import re
from dataclasses import replace
from functools import cache, cached_property
from itertools import combinations, pairwise

from core import brute_force
from core.brute_force import is_meld

from ginrummy import Action, Card, Hand
from ginrummy.engine import Engine, Limit

ENGINE = Engine()
FITTED = ENGINE.model.fitted
FITTED_ODDS = {
    "quick": (FITTED.quick_factor, FITTED.quick_power),
    "mixed": (FITTED.mixed_factor, FITTED.mixed_power),
    "patient": (FITTED.patient_factor, FITTED.patient_power),
}
"""Of an undercut."""
CHECKS = {}
deadwood = cache(brute_force.least_deadwood)


def verify(study, reason, sentence, better, worse):
    """The reason must be true of the two moves, and its sentence must add no card or number."""
    sentence, view = str(sentence), study.view
    facts, at = reason.facts, Pair(study, better, worse)
    cards = {"good": better.card, "bad": worse and worse.card, "top": (None, *view.pile)[-1]}
    cards |= {"better": better, "worse": worse}
    assert all(facts[name] == cards[name] for name in cards.keys() & facts), (sentence, view)
    assert CHECKS[reason.kind](at, **facts), (reason.kind, sentence, str(better), str(worse), view)
    assert says_only(sentence, facts, worse), (reason, sentence)


def says_only(sentence, facts, worse):
    cards, numbers = {worse and worse.card}, {"0"}
    for fact in facts.values():
        if isinstance(fact, Card | Hand):
            cards |= set(Hand(fact))
            numbers.add(str(len(Hand(fact))))
        elif isinstance(fact, Action):
            cards |= {fact.card, *(card for meld in fact.melds or () for card in meld)}
        elif isinstance(fact, float):
            numbers |= {
                f"{min(max(round(100 * fact), 1), 99)}%",
                f"{min(max(round(1000 * fact), 1), 999) / 10}%",
            }
        elif isinstance(fact, int):
            numbers.add(str(abs(fact)))
    allowed = numbers | {card.pretty for card in cards if card}
    return set(re.findall(r"(?:10|[2-9AJQK])[♣♦♥♠]|\d+(?:\.\d)?%?", sentence)) <= allowed


@cache
def _values(view, opponent):
    return {move.action: move for move in ENGINE.analyse(view, Limit(searched=0), opponent).moves}


class Pair:
    """A view and two of its moves, with the engine's opinion of them."""

    def __init__(self, study, better, worse):
        self.study, self.better, self.worse = study, better, worse
        self.view = view = study.view
        self.opponent = study.opponent
        self.times = 2 if view.rules.spade_doubles and str(view.upcard)[1] == "S" else 1
        self.gin_bonus = view.rules.gin_bonus * self.times
        self.standing = view.scores[view.seat], view.scores[1 - view.seat]
        self.own_need, self.their_need = (max(view.rules.target - n, 1) for n in self.standing)
        self.theirs = view.unseen | view.opponent_known
        self.mine = view.unseen | view.hand
        self.draws_again = view.stock_count > 3

    def __getattr__(self, name):
        return getattr(self.view, name)

    @cached_property
    def dangers(self):
        return ENGINE.beliefs(self.view, self.opponent).dangers

    def value(self, action):
        return self.study.value_of(action)

    def gap(self, scores):
        study = self.study.supposing(replace(self.view, scores=scores), "usual")
        return study.value_of(self.better).equity - study.value_of(self.worse).equity

    def shown(self, knock):
        kept = self.hand - knock.card if knock.card else self.hand
        return kept.points - sum(m.points for m in knock.melds) if knock.melds else deadwood(kept)

    def risk(self, knock):
        factor, power = FITTED_ODDS[self.opponent]
        raw = _values(self.view, self.opponent)[knock].undercut
        return 1 - (1 - raw) ** power / (factor * raw**power + (1 - raw) ** power)

    def ending(self, action, name):
        if self.value(action).undercut and name in ("knock", "their_undercut"):
            return self.risk(action) if name == "their_undercut" else 1 - self.risk(action)
        return getattr(self.value(action).endings, name)

    def goes_out(self, action):
        return self.ending(action, "their_knock") + self.ending(action, "their_gin")

    def gives(self, card, gift):
        danger = self.dangers[card]
        melds = danger.melds if ways(card, self.theirs) else 0
        return min(danger.gins, melds) if gift == "gin" else melds

    def helping(self, hand, aim):
        """The unseen cards that would let these ten meld, knock or go gin."""
        if aim == "meld":
            return Hand(card for card in self.unseen if melds_with(hand, card))
        limit = self.knock_limit if aim == "knock" else 0
        return Hand(card for card in self.unseen if reaches(hand | card, limit))

    def least_left(self):
        laid = self.lay_offs
        melds = [[*meld, *(c for c, onto in laid if onto == meld)] for meld in self.shown_melds]
        return melds, brute_force.least_after_lay_offs(melds, self.hand)


def claim(*kinds):
    def register(check):
        CHECKS.update(dict.fromkeys(kinds or [check.__name__], check))
        return check

    return register


def near(stated, estimate):
    return abs(stated - estimate) < 0.005


def ways(card, cards):
    close = [c for c in cards - card if c.rank == card.rank or abs(c - card) <= 2]
    return sum(is_meld(Hand([card, *pair])) for pair in combinations(close, 2))


def melds_with(hand, card):
    return bool(ways(card, hand)) and deadwood(hand | card) <= deadwood(hand)


def reaches(hand, limit, keeping=None):
    """Whether some discard leaves no more than the limit. One card saves ten at most."""
    return deadwood(hand) <= limit + 10 and any(
        deadwood(hand - card) <= limit for card in hand if card != keeping
    )


def makers(at, card, cards):
    """Those of the cards that would make a new three with this one and another that is held."""
    return Hand(c for c in cards if ways(card, at.hand | c) > ways(card, at.hand))


def is_in_a_best_layout(meld, hand):
    return meld <= hand and is_meld(meld) and deadwood(hand - meld) == deadwood(hand)


# What a discard does to the hand.


@claim()
def in_a_meld(at, bad, meld):
    return bad in meld and is_in_a_best_layout(meld, at.hand - at.better.card)


@claim("less_deadwood", "not_worth_the_wait")
def leaves(at, good, less, bad, more):
    return deadwood(at.hand - good) == less < more == deadwood(at.hand - bad)


@claim()
def breaks_meld(at, bad, meld, more, less):
    return in_a_meld(at, bad, meld) and leaves(at, at.better.card, less, bad, more)


@claim()
def before_they_knock(at, chance, **counts):
    return leaves(at, **counts) and near(chance, at.goes_out(at.worse))


@claim()
def low_enough_to_undercut(at, **counts):
    return leaves(at, **counts) and counts["less"] < at.knock_limit < counts["more"]


def is_stranded(at, card):
    return not ways(card, at.hand) and not makers(at, card, at.unseen)


def would_meld(at, outs, card):
    kept = at.hand - at.better.card
    fit = all(ways(card, kept | out) and melds_with(kept, out) for out in outs)
    return at.draws_again and outs and outs <= at.unseen and fit


@claim()
def near_a_meld(at, good, bad, outs):
    return is_stranded(at, good) and would_meld(at, outs, bad)


@claim()
def more_outs(at, bad, many, good, few):
    kept, lost = at.helping(at.hand - good, "meld"), at.helping(at.hand - bad, "meld")
    return at.draws_again and (kept - lost, lost - kept) == (many, few) and len(many) > len(few)


@claim()
def more_draws(at, bad, many, aim, good, few):
    found = at.helping(at.hand - good, aim), at.helping(at.hand - bad, aim)
    return at.draws_again and found == (many, few) and len(many) > len(few)


@claim()
def more_ways(at, good, few, bad, many):
    return ways(good, at.mine) == few < many == ways(bad, at.mine)


def has_hopes(at, card, outs, many):
    return many == ways(card, at.mine) and (not outs or would_meld(at, outs, card))


def are_gone(at, card, gone, place):
    where = Hand(at.pile) if place == "pile" else at.opponent_known
    return gone and gone <= where and makers(at, card, gone) == gone


@claim()
def no_outs_left(at, good, bad, gone, place, **hopes):
    return are_gone(at, good, gone, place) and is_stranded(at, good) and has_hopes(at, bad, **hopes)


@claim()
def few_outs_left(at, good, bad, gone, place, live, **hopes):
    is_loose = not ways(good, at.hand) and has_hopes(at, bad, **hopes)
    return are_gone(at, good, gone, place) and is_loose and makers(at, good, at.unseen) == live


@claim()
def lost_out(at, good, bad, gone, place, outs):
    return are_gone(at, good, gone, place) and would_meld(at, outs, bad)


@claim()
def few_ways_left(at, gone, good, few, **other):
    is_cause = gone <= Hand(at.pile) | at.opponent_known and ways(good, at.mine | gone) > few
    return is_cause and more_ways(at, good, few, **other)


@claim()
def loose_card(at, good, value):
    savings = {card: deadwood(at.hand) - deadwood(at.hand - card) for card in at.hand}
    most = max(saved for card, saved in savings.items() if card != at.barred)
    return savings[good] == value == good.value == most


@claim()
def higher_is_as_good(at, good, higher):
    other = replace(at.better, card=higher)
    is_close = at.study.checked(other).cost == 0
    return deadwood(at.hand - good) < deadwood(at.hand) and higher.value > good.value and is_close


# What it does for the opponent.


@claim()
def riskier(at, good, bad, gift, high, low=None):
    less, more = at.gives(good, gift), at.gives(bad, gift)
    return less < more and near(high, more) and (low is None or near(low, less))


def took(at, taken):
    takes = {move.card for move in at.moves if move.verb == "take" and move.seat != at.seat}
    return taken and set(taken) <= takes and not taken & (Hand(at.pile) | at.hand)


@claim()
def they_took(at, taken, **risks):
    fits = any(is_meld(Hand({risks["bad"], third, *taken})) for third in at.theirs)
    return took(at, taken) and fits and riskier(at, **risks)


@claim()
def they_refused(at, how, card, **risks):
    them, moves = 1 - at.seat, [tuple(move) for move in at.moves]
    offered = ((at.seat, "discard", card), (them, "draw", None))
    happened = {
        "discarded": (them, "discard", card) in moves,
        "passed": (them, "pass", card) in moves or offered in pairwise(moves),
    }
    return happened[how] and risks["good"].rank == card.rank and riskier(at, **risks)


@claim()
def no_use_to_them(at, **risks):
    return ways(risks["good"], at.theirs) == 0 and riskier(at, **risks)


@claim()
def less_use_to_them(at, few, many, **risks):
    counted = ways(risks["good"], at.theirs) == few < many == ways(risks["bad"], at.theirs)
    return counted and riskier(at, **risks)


@claim()
def kept_to_lay_off(at, bad, taken, saves):
    theirs = (Hand({*taken, *two}) for two in combinations(at.theirs, 2))
    fits = any(is_meld(meld) and is_meld(meld | bad) for meld in theirs)
    kept = at.hand - at.better.card
    return took(at, taken) and fits and deadwood(kept) - deadwood(kept - bad) == saves


# The pile or the stock.


def swapped(at, top, discard):
    assert discard in at.hand
    return (at.hand | top) - discard


@claim()
def take_for_gin(at, top):
    return reaches(at.hand | top, 0, top) or deadwood(at.hand | top) == 0


@claim()
def take_to_lower(at, top, discard, now, then):
    return deadwood(at.hand) == now > then == deadwood(swapped(at, top, discard))


@claim()
def take_to_meld(at, top, discard, meld, now, then):
    melds = top in meld and is_in_a_best_layout(meld, swapped(at, top, discard))
    return melds and take_to_lower(at, top, discard, now, then)


@claim()
def take_to_knock(at, top, discard, then):
    return deadwood(swapped(at, top, discard)) == then <= at.knock_limit


@claim()
def take_for_draws(at, top, discard, many, aim, few):
    found = at.helping(swapped(at, top, discard), aim), at.helping(at.hand, aim)
    return found == (many, few) and len(many) > len(few)


@claim("take_to_play_on", "draw_to_end")
def last_draw(at, top):
    return at.stock_count == 3


@claim()
def stock_has_outs(at, outs):
    return outs and outs == at.helping(at.hand, "meld")


@claim()
def stock_is_a_gamble(at, outs, unseen):
    return outs == at.helping(at.hand, "meld") and len(outs) < unseen / 2 == len(at.unseen) / 2


@claim()
def draw_for_gin(at, top, gins):
    return gins and gins == at.helping(at.hand, "gin") and not take_for_gin(at, top)


@claim()
def makes_no_meld(at, top):
    return not ways(top, at.hand)


@claim()
def saves_little(at, top, discard, saves):
    saved = deadwood(at.hand) - deadwood(swapped(at, top, discard))
    return makes_no_meld(at, top) and saved == saves > 0


@claim()
def robs_a_meld(at, top):
    return ways(top, at.hand) and not melds_with(at.hand, top)


@claim()
def costs_a_card(at, top, discard):
    return melds_with(at.hand, top) and discard in at.hand


@claim()
def take_tells_them(at, top):
    return at.worse.verb == "take"


# Knocking.


@claim("gin", "gin_bonus")
def goes_gin(at, bonus=0):
    return at.better.verb == "knock" and at.shown(at.better) == 0 and bonus == at.gin_bonus


@claim()
def big_gin(at, bonus):
    return deadwood(at.hand) == 0 and bonus == at.rules.big_gin_bonus * at.times


@claim()
def gin_pays_more(at, usual, big):
    return goes_gin(at, usual) and usual > big == at.rules.big_gin_bonus * at.times


@claim()
def gin_is_near(at, good, gins, bonus):
    found = at.helping(at.hand - good, "gin")
    return at.draws_again and gins and gins == found and bonus == at.gin_bonus


@claim("gin_is_far", "few_gin_cards")
def few_gins(at, bad, gins=None):
    return (gins or Hand()) == at.helping(at.hand - bad, "gin")


@claim()
def undercut_risk(at, left, risk):
    return at.shown(at.worse) == left and near(risk, at.risk(at.worse))


@claim()
def safe_knock(at, left, risk):
    return at.shown(at.better) == left and near(risk, at.risk(at.better)) and risk < 0.15


@claim()
def they_may_end_it(at, chance):
    return near(chance, at.goes_out(at.worse))


@claim()
def gives_them_gin(at, bad, chance):
    return at.better.verb == "knock" and near(chance, at.gives(bad, "gin"))


@claim()
def lower_knock(at, less, more):
    return at.shown(at.better) == less < more == at.shown(at.worse)


@claim()
def closed_layout(at, card):
    def takes_it(knock):
        kept = at.hand - knock.card
        least = kept.points - deadwood(kept)
        usual = (m for m in brute_force.meldings(kept) if Hand(set().union(*m)).points == least)
        layouts = [knock.melds] if knock.melds else usual
        return {any(is_meld([*meld, card]) for meld in melds) for melds in layouts}

    return card in at.theirs and False in takes_it(at.better) and True in takes_it(at.worse)


@claim("ends_in_a_draw", "draw_costs_nothing")
def no_more_turns(at):
    return at.stock_count == 2 and not at.rules.fiftieth_card


@claim()
def last_discard(at):
    return at.stock_count == 2 and at.rules.fiftieth_card and at.barred is None


@claim()
def must_knock(at):
    return at.stock_count == 2 and at.moves[-1].verb == "take"


@claim()
def no_last_knock(at, top):
    leaves = [deadwood((at.hand | top) - card) for card in at.hand]
    return at.stock_count == 2 and min(leaves) > at.knock_limit


@claim()
def poor_last_knock(at, top, left):
    leaves = [deadwood((at.hand | top) - card) for card in at.hand]
    return at.stock_count == 2 and left in leaves and at.value(at.worse).equity < 0


@claim()
def may_end_in_a_draw(at, chance):
    return near(chance, at.ending(at.worse, "draw")) and at.stock_count <= 14


# Laying off.


@claim()
def lay_off_saves(at, cards, more, less):
    is_all = at.better.card in cards and deadwood(at.hand - cards) == less
    return is_all and deadwood(at.hand) == more > less == at.least_left()[1]


@claim()
def lay_off_undercuts(at, bonus):
    undercuts = at.least_left()[1] < at.shown_deadwood + at.rules.tie_undercuts
    return undercuts and bonus == at.rules.undercut_bonus * at.times


@claim()
def wrong_lay_off(at, bad, more, less):
    melds, least = at.least_left()
    onto = next(meld for meld in melds if at.worse.onto in meld)
    # A card that lies further along a run takes those between with it.
    span = range(min(*onto, bad), max(*onto, bad) + 1)
    laid = Hand(bad) if is_meld([*onto, bad]) else Hand(c for c in at.hand if c in span)
    grown = [[*meld, *laid] if meld is onto else meld for meld in melds]
    return least == less < more == brute_force.least_after_lay_offs(grown, at.hand - laid)


@claim()
def lay_offs_tie(at, left):
    return left == at.least_left()[1]


@claim()
def nothing_fits(at):
    return not any(is_meld([*meld, card]) for meld in at.least_left()[0] for card in at.hand)


# The score.


@claim()
def gin_may_win_the_game(at, need, knock):
    return need == at.own_need > knock == round(at.value(at.worse).points)


@claim()
def gin_wins_the_game(at, need, knock):
    return gin_may_win_the_game(at, need, knock) and need <= at.gin_bonus


@claim()
def knock_may_win_the_game(at, need, knock):
    return need == at.own_need and knock == round(at.value(at.better).points)


@claim()
def undercut_loses_the_game(at, need):
    return need == at.their_need <= at.rules.undercut_bonus * at.times


@claim()
def any_gin_wins_the_game(at, need):
    return need == at.their_need <= at.gin_bonus


@claim()
def their_gin_wins_the_game(at, need, bad, left):
    is_enough = at.their_need <= at.gin_bonus + left * at.times
    return need == at.their_need and left == deadwood(at.hand - bad) and is_enough


@claim()
def under_the_count(at, need, good, less, bad, more):
    is_short = at.gin_bonus + less * at.times < need
    return (
        is_short
        and leaves(at, good, less, bad, more)
        and their_gin_wins_the_game(at, need, bad, more)
    )


@claim()
def need_little(at, need):
    return need == at.own_need


@claim()
def ahead(at, own, theirs):
    return (own, theirs) == at.standing and own > theirs


@claim()
def behind(at, own, theirs):
    return (own, theirs) == at.standing and own < theirs


@claim()
def score_decides(at, own, theirs, instead, bad=None):
    assert (instead, bad) == (at.worse.verb, at.worse.card)
    return (own, theirs) == at.standing and at.gap((0, 0)) < 0 < at.gap(at.scores)


# What follows from a move.


@claim()
def ending(at, ending, with_better, with_worse, better, worse):
    return all(
        map(near, (with_better, with_worse), (at.ending(m, ending) for m in (better, worse)))
    )


@claim()
def averages(at, more, less, better, worse):
    return round(at.value(better).points) == more > less == round(at.value(worse).points)


@claim()
def chances(at, high, low, better, worse):
    return (high, low) == tuple(at.value(move).win_chance for move in (better, worse))


@claim()
def about_equal(at):
    checked = at.study.checked(at.worse)
    return checked.gap < 0.55 or checked.gap < checked.margin + 0.2


@claim()
def no_choice(at):
    return [move.verb for move in at.moves] == ["pass", "pass"]
