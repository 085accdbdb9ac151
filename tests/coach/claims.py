"""Reads the coach's sentences back, and checks each against the view by its own counting."""

import re
from itertools import combinations, pairwise

from ginrummy import Card, Hand, deadwood
from ginrummy.bots import evaluator
from ginrummy.coach.undercuts import quoted_chance
from ginrummy.coach.values import ranked
from ginrummy.melds.lay_offs import best_lay_offs, extended
from ginrummy.melds.layouts import is_run, is_set, layouts

ONE = r"(?:10|[2-9AJQK])[♣♦♥♠]"
PARTS = {
    "CARDS": rf"({ONE}(?:(?:, | or | and | ){ONE})*)",
    "CARD": rf"({ONE})",
    "NUM": r"(?:only )?(\d+|none|no)",
    "PCT": r"(about \d+%|under 1%|over 99%)",
    "RISK": r"the chance of an undercut is (about \d+%|under 1%|over 99%)",
}
CHECKS = []


def claim(pattern):
    kinds = re.findall("|".join(PARTS) + r"|\((?!\?)", pattern)
    regex = re.compile(re.sub("|".join(PARTS), lambda part: PARTS[part[0]], pattern) + r"\.")

    def register(check):
        CHECKS.append((regex, kinds, check))
        return check

    return register


def read(kind, text):
    if kind == "CARD":
        return Card.parse(text)
    if kind == "CARDS":
        return Hand.parse(" ".join(re.findall(ONE, text)))
    if kind == "NUM":
        return int(text) if text.isdigit() else 0
    return text


def verify(view, text):
    """The name of the check that the sentence passed. A sentence with no check fails."""
    for regex, kinds, check in CHECKS:
        if match := regex.fullmatch(text):
            assert check(view, *map(read, kinds, match.groups())), (text, view)
            return check.__name__
    raise AssertionError(f"No check for: {text}")


def is_meld(cards):
    return is_run(cards) or is_set(cards)


def ways(card, cards):
    near = [c for c in cards - card if c.rank == card.rank or abs(c - card) <= 2]
    return sum(is_meld(Hand([card, *pair])) for pair in combinations(near, 2))


def after_discard(hand, keeping=None):
    return min(deadwood(hand - card) for card in hand if card != keeping)


def melders(hand, cards):
    return [card for card in cards if deadwood(hand | card) <= deadwood(hand)]


def reaching(hand, cards, limit):
    return [card for card in cards if after_discard(hand | card) <= limit]


def throwable(view):
    return [action.card for action in view.legal_actions if action.verb == "discard"]


def theirs(view):
    return view.unseen | view.opponent_known


def says(words, chance):
    limits = {"under 1%": (0, 0.01), "over 99%": (0.99, 1)}
    stated = int(re.search(r"\d+", words)[0]) / 100
    low, high = limits.get(words, (stated - 0.0051, stated + 0.0051))
    return low <= chance <= high


def risk_is(view, words, left=None):
    knocks = [value for value in ranked(view) if value.action.verb == "knock"]
    shown = [
        view.hand.points - a.card.value - sum(meld.points for meld in a.melds)
        if (a := knock.action).melds is not None
        else deadwood(view.hand - a.card)
        for knock in knocks
    ]
    pairs = zip(knocks, shown, strict=True)
    return any(
        says(words, quoted_chance(view, knock.undercut)) and left in (None, n) for knock, n in pairs
    )


def gin_cards(view):
    return {c for card in throwable(view) for c in reaching(view.hand - card, view.unseen, 0)}


def times(view):
    return 2 if view.rules.spade_doubles and str(view.upcard)[1] == "S" else 1


@claim("(?:No one thing decides it.*|About as good as the coach's choice, so either is fine)")
def claims_nothing(view):
    return True


@claim("The CARD is part of your meld CARDS(?:: throwing it leaves NUM deadwood, not NUM)")
def breaks_a_meld(view, card, meld, more, less):
    is_cost = less in [deadwood(view.hand - other) for other in throwable(view)] and less < more
    return in_a_meld(view, card, meld) and deadwood(view.hand - card) == more and is_cost


@claim("The CARD is part of your meld CARDS")
def in_a_meld(view, card, meld):
    return card in meld and meld <= view.hand and is_meld(meld)


@claim("Throwing the CARD leaves NUM deadwood, and the CARD NUM")
def leaves(view, good, less, bad, more):
    return deadwood(view.hand - good) == less < more == deadwood(view.hand - bad)


@claim("The CARD counts NUM against you, and the CARD only NUM")
def counts(view, good, high, bad, low):
    saved = deadwood(view.hand - bad) - deadwood(view.hand - good)
    return good.value == high > low == bad.value and saved == high - low


@claim(r"(.*)\. A meld for the CARD isn't worth the wait")
def not_worth_waiting(view, first, card):
    return verify(view, f"{first}.") and ways(card, view.hand | view.unseen)


@claim("Keep the CARD: the CARDS would put it in a meld")
def worth_keeping(view, card, outs):
    return outs <= view.unseen and all(ways(card, view.hand | out) for out in outs)


@claim("The CARD can't meld on your next draw, but the CARD can, with the CARDS")
def far_from_a_meld(view, good, bad, outs):
    is_far = not any(ways(good, view.hand | card) for card in view.unseen)
    return is_far and worth_keeping(view, bad, outs)


@claim("The CARD needs the CARDS to meld, but (.*) (?:is|are) (in the pile|gone)")
def dead_outs(view, card, needed, which, where):
    gone = read("CARDS", which) or needed
    place = Hand(view.pile) | (view.opponent_known if where == "gone" else Hand())
    return gone <= place & needed and all(ways(card, view.hand | out) for out in needed)


@claim(r"Keep the CARD, and NUM unseen cards? would let you (.*)\. With the CARD, NUM would")
def more_draws(view, bad, many, aim, good, few):
    hands = view.hand - good, view.hand - bad
    limit = {"knock": view.knock_limit, "go gin": 0, "meld": None}[aim]
    found = [
        melders(hand, view.unseen) if limit is None else reaching(hand, view.unseen, limit)
        for hand in hands
    ]
    return list(map(len, found)) == [many, few] and many > few and view.stock_count > 3


@claim("The CARD has NUM ways? left to make you a meld, while the CARD has NUM")
def own_ways(view, good, few, bad, many):
    return ways(good, view.hand | view.unseen) == few < many == ways(bad, view.hand | view.unseen)


@claim("The CARD is safer: it has NUM ways? to make them a meld, and the CARD has NUM")
def their_ways(view, safe, few, risky, many):
    return ways(safe, theirs(view)) == few < many == ways(risky, theirs(view))


@claim("The CARD can't make a meld for them, but the CARD could")
def wholly_safe(view, safe, risky):
    return ways(safe, theirs(view)) == 0 < ways(risky, theirs(view))


@claim("The CARD is less likely to give them (a meld|gin) than the CARD: PCT against PCT")
def less_likely(view, safe, gift, risky, low, high):
    dangers = evaluator.discard_dangers(view)
    less, more = (getattr(dangers[c], "gins" if gift == "gin" else "melds") for c in (safe, risky))
    return less < more and says(low, less) and says(high, more)


@claim("Keep the CARD: they took the CARDS, so it (?:would fit their|may fit a) (run|set)(?:.*)")
def they_took(view, card, taken, kind):
    moves = {move.card for move in view.moves if move.verb == "take" and move.seat != view.seat}
    fits = (Hand({card, third, *taken}) for third in theirs(view))
    is_kind = is_run if kind == "run" else is_set
    return set(taken) <= moves and taken <= view.opponent_known and any(map(is_kind, fits))


@claim("They (threw|passed up) the CARD, so (it|the .*) is safer to throw than the CARD")
def they_refused(view, verb, card, safe, risky):
    safe = card if safe == "it" else Card.parse(safe[4:])
    them, story = 1 - view.seat, [tuple(move) for move in view.moves]
    if verb == "threw":
        happened = (them, "discard", card) in story
    else:
        offered = ((view.seat, "discard", card), (them, "draw", None))
        happened = (them, "pass", card) in story or offered in pairwise(story)
    dangers = evaluator.discard_dangers(view)
    is_safer = (
        dangers[safe].melds < dangers[risky].melds or dangers[safe].gins < dangers[risky].gins
    )
    return happened and safe.rank == card.rank and is_safer


@claim("Any discard now ends the round in a draw")
def last_discard(view):
    return view.stock_count == 2


@claim("The CARD gives you gin")
def gives_gin(view, top):
    hand = view.hand | top
    return top == view.pile[-1] and 0 in (after_discard(hand, top), deadwood(hand))


@claim("The CARD melds as CARDS")
def melds_as(view, top, meld):
    return top == view.pile[-1] and top in meld and meld - top <= view.hand and is_meld(meld)


def swaps_to(view, left):
    return any(deadwood((view.hand | view.pile[-1]) - card) == left for card in view.hand)


@claim("The CARD melds as CARDS, cutting your deadwood from NUM to NUM")
def melds_and_cuts(view, top, meld, now, then):
    return melds_as(view, top, meld) and deadwood(view.hand) == now > then and swaps_to(view, then)


@claim("The CARD lets you knock with NUM deadwood")
def lets_you_knock(view, top, left):
    return top == view.pile[-1] and swaps_to(view, left) and left <= view.knock_limit


@claim("Swapping your CARD for the CARD cuts your deadwood from NUM to NUM")
def swap_cuts(view, old, top, now, then):
    return deadwood(view.hand) == now > then == deadwood((view.hand - old) | top)


@claim("Swapping your CARD for the CARD leaves NUM unseen cards? (.*), up from NUM")
def swap_adds_outs(view, old, top, many, aim, few):
    found = [
        reaching(hand, view.unseen, 0) if aim == "for gin" else melders(hand, view.unseen)
        for hand in ((view.hand - old) | top, view.hand)
    ]
    return list(map(len, found)) == [many, few] and many > few


@claim(r"Drawing (?:would make|makes) this the last turn\. Taking the CARD (?:.*)")
def last_draw(view, top):
    return view.stock_count == 3 and top == view.pile[-1]


@claim("The CARD doesn't give you gin, while NUM unseen cards? would")
def not_gin(view, top, count):
    return after_discard(view.hand | top, top) and len(reaching(view.hand, view.unseen, 0)) == count


def makes_no_meld(view, top, fault):
    saving = re.match(r"saves (\d+)", fault)
    saves = not saving or swaps_to(view, deadwood(view.hand) - int(saving[1]))
    return top == view.pile[-1] and not ways(top, view.hand) and saves


@claim("The CARD (.*makes no meld.*), while NUM unseen cards? would")
def stock_has_outs(view, top, fault, count):
    return makes_no_meld(view, top, fault) and len(melders(view.hand, view.unseen)) == count


@claim(r"The CARD (.*makes no meld.*)\. A card from the stock might do more")
def stock_might(view, top, fault):
    return makes_no_meld(view, top, fault)


@claim("The CARD fits a meld only by taking cards from another")
def robs_a_meld(view, top):
    loose = layouts(view.hand, deadwood(view.hand))[0].loose
    return ways(top, view.hand) and not ways(top, loose)


@claim(r"The CARD fits a meld, but you would give up the CARD for it\. (?:.*)")
def costs_a_card(view, top, old):
    return ways(top, view.hand) and old in view.hand


@claim("Gin wins the round for certain: you score all their deadwood(.*)")
def gin_bonus(view, bonus):
    due = view.rules.gin_bonus * times(view)
    stated = f" and a bonus of {due}" if due else ""
    return after_discard(view.hand, view.barred) == 0 and bonus == stated


@claim("All eleven cards meld: you score all their deadwood and a bonus of NUM")
def big_gin_bonus(view, bonus):
    return deadwood(view.hand) == 0 and bonus == view.rules.big_gin_bonus * times(view)


@claim("Gin's bonus is NUM under these rules, and big gin's is NUM")
def gin_pays_more(view, usual, big):
    rules = view.rules
    return rules.gin_bonus * times(view) == usual > big == rules.big_gin_bonus * times(view)


@claim("Without a knock this round ends in a draw, and RISK")
def knock_or_draw(view, risk):
    return view.stock_count == 2 and risk_is(view, risk)


@claim("The stock is about to run out, and RISK")
def stock_runs_out(view, risk):
    return view.stock_count == 3 and risk_is(view, risk)


@claim("Waiting (?:.*), (?:and|even though) RISK")
def waiting_costs(view, risk):
    return risk_is(view, risk)


@claim("Your next draw can't give you gin, and RISK")
def no_gin_next(view, risk):
    return not gin_cards(view) and risk_is(view, risk)


@claim("Only drawing the CARDS would give you gin, and RISK")
def few_gin_cards(view, cards, risk):
    return gin_cards(view) == set(cards) and risk_is(view, risk)


@claim(r"Don't knock yet\. If you knock with NUM, RISK")
def undercut_risk(view, left, risk):
    return risk_is(view, risk, left)


@claim(r"If you knock with NUM, RISK\. A drawn round costs nothing")
def draw_instead(view, left, risk):
    return view.stock_count == 2 and risk_is(view, risk, left)


@claim("Don't knock yet: (.*) would give you gin, with its bonus of NUM")
def gin_is_near(view, which, bonus):
    found = reaching(view.hand - ranked(view)[0].action.card, view.unseen, 0)
    is_listed = which == f"any of {len(found)} unseen cards" or read("CARDS", which) == Hand(found)
    return found and is_listed and bonus == view.rules.gin_bonus * times(view)


AVERAGES = "Don't knock yet: on average it wins NUM points?, and playing on NUM"


@claim(AVERAGES)
def averages(view, now, later):
    knocks = [round(value.points) for value in ranked(view) if value.action.verb == "knock"]
    return now in knocks and now < later == round(ranked(view)[0].points)


@claim(AVERAGES + r"\. At this score that gap counts for more")
def weighted_averages(view, now, later):
    knocks = [v for v in ranked(view) if v.action.verb == "knock" and round(v.points) == now]
    losses = [ranked(view)[0].equity - knock.equity for knock in knocks]
    return averages(view, now, later) and any(view.scores) and max(losses) > later - now


@claim("You need NUM points? to reach NUM and they need NUM, so (.*)")
def the_score(view, own, target, theirs, so):
    needs = [view.rules.target - view.scores[seat] for seat in (view.seat, 1 - view.seat)]
    is_fatal = theirs <= view.rules.undercut_bonus * times(view)
    return (
        needs == [own, theirs] and target == view.rules.target and (is_fatal or "fatal" not in so)
    )


@claim("You can knock with NUM deadwood rather than NUM")
def lower_knock(view, less, more):
    limit = view.knock_limit
    shown = {way.deadwood for card in throwable(view) for way in layouts(view.hand - card, limit)}
    return less < more and {less, more} <= shown


@claim("One layout would let them lay off the CARD; the best won't")
def closed_layout(view, card):
    best = ranked(view)[0].action
    melds = best.melds or layouts(view.hand - best.card, view.knock_limit)[0].melds
    is_closed = not any(is_meld(meld | card) for meld in melds)
    return card in theirs(view) and ways(card, view.hand) and is_closed


def least_left(view):
    melds = [extended(meld, view.lay_offs) for meld in view.shown_melds]
    return deadwood(view.hand - Hand(card for card, _ in best_lay_offs(melds, view.hand)))


@claim("Laying off can cut your deadwood from NUM to NUM(.*)")
def lay_off_cuts(view, now, then, undercut):
    undercuts = then < view.shown_deadwood + view.rules.tie_undercuts
    return deadwood(view.hand) == now > then == least_left(view) and (undercuts or not undercut)


@claim("Either way you can finish with NUM deadwood")
def lay_offs_tie(view, left):
    return left == least_left(view)


@claim("Laying off the CARD that way leaves NUM deadwood at best, not NUM")
def wrong_lay_off(view, card, more, least):
    return card in view.hand and more > least == least_left(view)


@claim("The CARD fits two melds: one lets you finish with NUM, the other NUM")
def wrong_meld(view, card, least, more):
    fits = [action for action in view.legal_actions if action.card == card]
    return len(fits) == 2 and more > least == least_left(view)
