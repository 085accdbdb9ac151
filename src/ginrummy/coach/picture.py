"""The opponent's likeliest hands, and what each of two moves would do against them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ginrummy.cards import Hand
from ginrummy.coach import facts
from ginrummy.coach.study import Study, shown_layout
from ginrummy.melds.layouts import best_layout, least_after_discard
from ginrummy.rules.actions import Action, Verb
from ginrummy.rules.round import View
from ginrummy.rules.showdown import settle
from ginrummy.rules.view import Phase
from ginrummy.words import Saying, say

_SAMPLES, _SHOWN = 200, 3
_LEAST_SHARE = 0.03
_HOW_OFTEN = {"mostly": 0.5, "often": 0.2, "sometimes": 0.08, "rarely": 0.0}
"""In words, since the samples' shares differ a little from the chances that the coach quotes."""


@dataclass(frozen=True, slots=True)
class LikelyHand:
    """A guess that stands for all the sampled hands which the moves would meet alike."""

    hand: Hand
    how_often: Saying
    effects: tuple[Saying, ...]


def likely_hands(study: Study, actions: Sequence[Action]) -> list[LikelyHand]:
    """The commonest first. After a knock there is nothing left to guess."""
    view = study.view
    if view.phase is Phase.LAY_OFF:
        return []
    hands = study.engine.sample_hands(view, _SAMPLES, study.opponent)
    groups: dict[tuple[object, ...], list[Hand]] = defaultdict(list)
    for hand in hands:
        groups[tuple(_effect(view, action, hand) for action in actions)].append(hand)
    if sum(len(group) >= _LEAST_SHARE * _SAMPLES for group in groups.values()) == 1:
        # The moves meet every hand alike, so what is left to show is how far along they are.
        groups = defaultdict(list)
        for hand in hands:
            groups[len(best_layout(hand).melds),].append(hand)
    common = sorted(groups.values(), key=len, reverse=True)[:_SHOWN]
    return [
        _typical(study, actions, each) for each in common if len(each) >= _LEAST_SHARE * _SAMPLES
    ]


def _typical(study: Study, actions: Sequence[Action], group: list[Hand]) -> LikelyHand:
    holds, view = study.beliefs.holds, study.view
    # The likeliest cards make the best hands, so it is picked from those of middling deadwood.
    ordered = sorted(group, key=lambda hand: best_layout(hand).deadwood)
    middle = ordered[len(ordered) // 3 : len(ordered) - len(ordered) // 3]
    hand = max(middle, key=lambda hand: sum(holds[card] for card in hand))
    often = next(word for word, least in _HOW_OFTEN.items() if len(group) >= least * _SAMPLES)
    effects = (_effect(view, action, hand) for action in actions)
    return LikelyHand(
        hand,
        say("advice-how-often", often=often, deadwood=best_layout(hand).deadwood),
        tuple(dict.fromkeys(filter(None, effects))),
    )


def _effect(view: View, action: Action, hand: Hand) -> Saying | None:
    if (card := action.card) is None or (action.verb is Verb.DISCARD and facts.discard_draws(view)):
        return None
    if action.verb is Verb.KNOCK:
        shown = shown_layout(view, action)
        showdown = settle(view.hand - card, hand, shown.melds, view.rules, upcard=view.upcard)
        return say("advice-knock-effect", undercut=showdown.kind == "undercut", left=shown.deadwood)
    is_gin = least_after_discard(int(hand | card), 1 << card) == 0
    effect = "gin" if is_gin else "meld" if card in facts.outs(hand) else "nothing"
    return say("advice-discard-effect", effect=effect, card=card)
