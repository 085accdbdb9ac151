"""The second course's rules: how often the engine follows each, and what `veteran` gains by it.

A rule gives the moves that it allows, its favourite first, and none where it does not apply.
Run: uv run --dev python benchmarks/course_rules.py [--rounds N] [--opponent BOT] [--seed S]
"""

import argparse
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from statistics import fmean, stdev

from ginrummy import Action, Card, Hand, Round, View, make_bot
from ginrummy.bots.base import Bot
from ginrummy.coach.facts import completing, draws_reaching, their_melds
from ginrummy.lessons.thresholds import THRESHOLDS
from ginrummy.melds.layouts import best_discard, best_layout, deadwood
from ginrummy.rules.actions import DISCARDS, KNOCKS, TAKE, Verb
from ginrummy.rules.view import Phase, points_to

Rule = Callable[[View], list[Action]]

VETERAN, EXPERT = make_bot("veteran"), make_bot("expert")
LEARNER = 0


def loose(view: View) -> Hand:
    return best_layout(view.hand).loose


def helpful(view: View, card: Card, among: Hand) -> int:
    """How many unseen cards would make a meld of this card and another of these."""
    return len(completing(among | card, card) & view.unseen)


def ways_to_gin(view: View, discard: Card) -> int:
    return len(draws_reaching(view.hand - discard, view.unseen, 0))


def fits_a_taken_card(view: View, card: Card) -> bool:
    """Whether the opponent could meld it with a card that they were seen to take."""
    taken = view.opponent_known
    return bool(taken) and any(meld & taken for meld in their_melds(view, card))


def discards(view: View, cards: Iterable[Card]) -> list[Action]:
    return [DISCARDS[card] for card in cards if card != view.barred]


def highest_first(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: -card.value)


def take_on_speculation(view: View) -> list[Action]:
    """Take a card that melds nothing if it gets two helpful cards at the opening offer, or four
    later, and a loose card that is at least as high has none.
    """
    top, held = view.pile[-1], loose(view)
    if top not in best_layout(view.hand | top).loose:
        return []
    promising = helpful(view, top, held) >= (2 if view.phase is Phase.OFFER else 4)
    spare = (card for card in held if not helpful(view, card, held | top))
    return [TAKE] if promising and any(card.value >= top.value for card in spare) else []


def hold_their_rank(view: View) -> list[Action]:
    """Keep a loose card of a rank that they took, if no other is dead or held. Discard the loose
    card with the fewest helpful cards that fits nothing they took, even if that breaks a pair.
    """
    held = loose(view)
    wanted = {card.rank for card in view.opponent_known}
    seen = [card.rank for card in (*view.pile, *view.hand)]
    kept = [card for card in held if card.rank in wanted and seen.count(card.rank) == 1]
    if not kept:
        return []
    others = highest_first(card for card in held if not fits_a_taken_card(view, card))
    first = discards(view, sorted(others, key=lambda card: helpful(view, card, held)))
    return first and first + discards(view, view.hand - Hand(kept))


def knock_by_the_count(view: View) -> list[Action]:
    """With at most one way to gin, knock while the stock is over 20, and later with 3 or less.
    With four or more, play on.
    """
    card = best_discard(view.hand, view.barred)
    if KNOCKS[card] not in view.legal_actions:
        return []
    ways, left = ways_to_gin(view, card), deadwood(view.hand - card)
    is_safe = view.stock_count > THRESHOLDS["early_stock"] or left <= THRESHOLDS["safe_knock"]
    if ways <= 1 and is_safe:
        return [KNOCKS[card], *(each for each in view.legal_actions if each.verb is Verb.KNOCK)]
    return discards(view, [card, *view.hand]) if ways >= 4 else []


def keep_ways_to_gin(view: View) -> list[Action]:
    """While the stock has 15 or more, discard the loose card that leaves the most ways to gin,
    if that is two more than the highest card leaves, and it fits no card that they took.
    """
    held = highest_first(card for card in loose(view) if card != view.barred)
    # With more loose cards than four, gin is hardly ever one draw away.
    if view.stock_count < THRESHOLDS["middle_stock"] or not 2 <= len(held) <= 4:
        return []
    ways = {card: ways_to_gin(view, card) for card in held}
    usual = max(ways[card] for card in held if card.value == held[0].value)
    better = [
        card for card in held if ways[card] >= usual + 2 and not fits_a_taken_card(view, card)
    ]
    return discards(view, sorted(better, key=lambda card: -ways[card]))


def discard_safely_late(view: View) -> list[Action]:
    """With 12 or fewer in the stock, discard a loose card that can join no meld, however low.
    If there is none, use a long meld's safe spare card, if gin is near and no way to it is lost.
    """
    if view.stock_count > THRESHOLDS["late_stock"]:
        return []
    held = loose(view)
    safe = highest_first(card for card in view.hand if not their_melds(view, card))
    safe.sort(key=lambda card: -ways_to_gin(view, card))
    if safe_and_loose := discards(view, (card for card in safe if card in held)):
        return safe_and_loose
    most = max([1, *(ways_to_gin(view, card) for card in held)])
    spare = (card for card in safe if deadwood(view.hand - card) == deadwood(view.hand))
    return discards(view, (card for card in spare if ways_to_gin(view, card) >= most))


def keep_chances_at_a_low_limit(view: View) -> list[Action]:
    """At a limit of 5 or less, while the stock has 15 or more, keep loose cards that have two
    helpful cards. Discard one that has none, however low, unless it fits a card that they took.
    """
    if view.knock_limit > THRESHOLDS["low_limit"] or view.stock_count < THRESHOLDS["middle_stock"]:
        return []
    held = loose(view)
    kept = Hand(card for card in held if helpful(view, card, held) >= 2)
    idle = highest_first(card for card in held if not helpful(view, card, held))
    first = discards(view, (card for card in idle if not fits_a_taken_card(view, card)))
    return first + discards(view, view.hand - kept) if first and kept else []


RULES: dict[str, dict[str, Rule]] = {
    "standard": {
        "11-speculating": take_on_speculation,
        "12-breaking-pairs": hold_their_rank,
        "13-ways-to-gin": keep_ways_to_gin,
        "14-knock-count": knock_by_the_count,
        "15-last-draws": discard_safely_late,
    },
    "oklahoma": {"16-low-limits": keep_chances_at_a_low_limit},
}
"""By the preset under which they are measured, and by lesson."""


def allowed(rule: Rule, view: View, usual: Action) -> list[Action]:
    """Gin is never passed up, and only the rule about knocking overrules a knock."""
    if rule is take_on_speculation:
        return rule(view) if TAKE in view.legal_actions else []
    if view.phase is not Phase.DISCARD or usual.card is None:
        return []
    if usual.verb is Verb.KNOCK and not (
        rule is knock_by_the_count and deadwood(view.hand - usual.card)
    ):
        return []
    return rule(view)


def overruling(rule: Rule, view: View, usual: Action) -> Action | None:
    moves = allowed(rule, view, usual)
    return moves[0] if moves and usual not in moves else None


@dataclass(frozen=True)
class Pupil:
    """`veteran`, having learned one rule."""

    rule: Rule

    def choose(self, view: View) -> Action:
        usual = VETERAN.choose(view)
        return overruling(self.rule, view, usual) or usual


def turns(now: Round, bots: tuple[Bot, Bot]) -> Iterator[tuple[Round, View, Action, Round]]:
    """Each move to the end of the round, with the table before and after it."""
    while not now.is_over:
        view = now.view(now.turn)
        action = bots[now.turn].choose(view)
        after = now.apply(action).defended()
        if action == TAKE:
            # Burying the unseen card that a draw would have brought keeps later draws the same.
            after = replace(after, stock=after.stock[1:] + after.stock[:1])
        yield now, view, action, after
        now = after


def points(finished: Round) -> int:
    assert finished.result
    return points_to(finished.result, LEARNER)


def deals(preset: str, rounds: int, seed: str) -> Iterator[Round]:
    for number in range(rounds):
        yield Round.deal(seed=f"{seed} {number}", rules=preset, dealer=number % 2)


@dataclass
class Evidence:
    followed: list[bool] = field(default_factory=list)
    """By the engine in self-play, wherever the rule applies."""
    followed_against_habit: list[bool] = field(default_factory=list)
    """The same, where `veteran` would break the rule."""
    gains: list[int] = field(default_factory=list)
    """In each round in which the rule changed a move."""


def watch_self_play(deal: Round, evidence: dict[Rule, Evidence]) -> None:
    for _, view, action, _ in turns(deal, (EXPERT, EXPERT)):
        usual = VETERAN.choose(view)
        for rule, found in evidence.items():
            if moves := allowed(rule, view, usual):
                followed = replace(action, melds=None) in moves
                found.followed.append(followed)
                if usual not in moves:
                    found.followed_against_habit.append(followed)


def play_with_and_without(deal: Round, opponent: Bot, evidence: dict[Rule, Evidence]) -> None:
    """The round is played once, and again from wherever a rule first changes a move."""
    plain = list(turns(deal, (VETERAN, opponent)))
    own = [(now, view, usual) for now, view, usual, _ in plain if now.turn == LEARNER]
    for rule, found in evidence.items():
        if fork := next((now for now, view, usual in own if overruling(rule, view, usual)), None):
            *_, last = turns(fork, (Pupil(rule), opponent))
            found.gains.append(points(last[-1]) - points(plain[-1][-1]))


def report(lesson: str, found: Evidence, rounds: int) -> str:
    gains = found.gains + [0] * (rounds - len(found.gains))
    findings = (
        f"{fmean(cases):.0%} of {len(cases):,}" if cases else "no cases"
        for cases in (found.followed, found.followed_against_habit)
    )
    return "{:17} engine follows: {}, and against habit {}. ".format(lesson, *findings) + (
        f"Gain {fmean(gains):+.2f} ± {1.96 * stdev(gains) / rounds**0.5:.2f} "
        f"in {rounds:,} rounds, {len(found.gains):,} of them changed"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--self-play", type=int, default=3000, help="rounds to watch")
    parser.add_argument("--opponent", type=make_bot, default="expert")
    parser.add_argument("--presets", nargs="+", choices=RULES, default=list(RULES))
    parser.add_argument("--seed", default="1")
    settings = parser.parse_args()

    for preset in settings.presets:
        evidence = {rule: Evidence() for rule in RULES[preset].values()}
        for deal in deals(preset, settings.self_play, f"watched {settings.seed}"):
            watch_self_play(deal, evidence)
        for deal in deals(preset, settings.rounds, settings.seed):
            play_with_and_without(deal, settings.opponent, evidence)
        for lesson, rule in RULES[preset].items():
            print(report(lesson, evidence[rule], settings.rounds), flush=True)


if __name__ == "__main__":
    main()
