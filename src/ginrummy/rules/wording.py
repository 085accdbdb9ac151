"""Rules in a player's words."""

from dataclasses import replace
from functools import lru_cache

from ginrummy.rules.options import PRESETS, Rules
from ginrummy.words import Saying, say

# `competition` is for programmers. To a player who turns big gin off, it is a house rule.
_NAMES = {
    "standard": say("variant-rules-standard"),
    "modern": say("variant-rules-modern"),
    "classic": say("variant-rules-classic"),
    "oklahoma": say("variant-rules-oklahoma"),
    "straight": say("variant-rules-straight"),
    "hollywood": say("variant-rules-hollywood"),
}
_DEALERS = {
    "alternate": say("variant-deal-alternates"),
    "winner": say("variant-winner-deals"),
    "loser": say("variant-loser-deals"),
}


@lru_cache(maxsize=256)
def rules_name(rules: Rules) -> Saying:
    """The preset that these rules follow, however long the game is, or else "House rules"."""
    played = _at_any_length(rules)
    names = (name for preset, name in _NAMES.items() if _at_any_length(PRESETS[preset]) == played)
    return next(names, say("variant-rules-house"))


def _at_any_length(rules: Rules) -> Rules:
    return replace(rules, target=1, single_round=False)


@lru_cache(maxsize=256)
def rules_in_words(rules: Rules) -> tuple[Saying, ...]:
    """A sentence or two for each rule that players may vary. The game's length is first."""
    scope, box = rules.shutout_scope, rules.box_bonus
    doubles = rules.shutout_doubles and scope in ("bonus", "points_and_bonus")
    sentences = [
        _length(rules),
        rules.eleven_card_deal and say("variant-eleven-cards"),
        _knocking(rules),
        rules.eleven_card_deal and rules.oklahoma and say("variant-upcard-out-of-play"),
        rules.fiftieth_card and say("variant-fiftieth-card"),
        rules.spade_doubles and say("variant-spade-doubles"),
        say(
            "variant-gin-bonus",
            bonus=rules.gin_bonus,
            hasBigGin=rules.big_gin,
            bigBonus=rules.big_gin_bonus,
        ),
        rules.knock_limit and _undercut(rules),
        _DEALERS[rules.next_dealer],
        rules.game_bonus and say("variant-game-bonus", bonus=rules.game_bonus, doubles=doubles),
        scope in ("points", "points_and_bonus") and say("variant-points-double"),
        box and say("variant-box-bonus", bonus=box),
        rules.gin_boxes and say("variant-gin-boxes", bonus=rules.gin_boxes * box),
        rules.undercut_boxes and say("variant-undercut-boxes", bonus=rules.undercut_boxes * box),
        scope == "everything" and say("variant-everything-doubles"),
        say("variant-open-pile") if rules.open_pile else say("variant-closed-pile"),
    ]
    return tuple(sentence for sentence in sentences if isinstance(sentence, Saying))


def _length(rules: Rules) -> Saying:
    if rules.single_round:
        return say("variant-one-round")
    if rules.hollywood:
        return say("variant-three-games", target=rules.target, playsOut=rules.hollywood_plays_out)
    return say("variant-target", target=rules.target)


def _knocking(rules: Rules) -> Saying:
    if rules.knock_limit == 0:
        return say("variant-gin-only")
    if not rules.oklahoma:
        return say("variant-knock-limit", limit=rules.knock_limit)
    return say(
        "variant-upcard-limit",
        limit=rules.knock_limit,
        isCapped=rules.knock_limit < 10,
        aceAllowsOne=bool(rules.oklahoma_ace_limit),
    )


def _undercut(rules: Rules) -> Saying:
    if rules.tie_undercuts:
        return say("variant-undercut-or-equal", bonus=rules.undercut_bonus)
    return say("variant-undercut", bonus=rules.undercut_bonus)
