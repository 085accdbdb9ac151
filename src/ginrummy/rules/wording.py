"""Rules in a player's words."""

from functools import lru_cache

from ginrummy.rules.formats import rules_for
from ginrummy.rules.options import PRESETS, Rules


@lru_cache(maxsize=256)
def rules_name(rules: Rules, format_name: str = "duel", player_count: int = 2) -> str:
    names = (name for name in PRESETS if rules_for(format_name, player_count, name) == rules)
    return next(names, "house").capitalize()


@lru_cache(maxsize=256)
def rules_in_words(rules: Rules) -> tuple[str, ...]:
    """One sentence for each rule that players may vary."""
    big_gin = f"Big gin earns {rules.big_gin_bonus}." if rules.big_gin else "There is no big gin."
    tie = "undercuts" if rules.tie_undercuts else "scores nothing"
    sentences = [
        _length(rules),
        _knocking(rules),
        rules.spade_doubles and "A spade as the first upcard doubles the round.",
        f"Gin earns a bonus of {rules.gin_bonus}. {big_gin}",
        rules.knock_limit and f"An undercut earns a bonus of {rules.undercut_bonus}. A tie {tie}.",
        "The deal alternates."
        if rules.next_dealer == "alternate"
        else f"The {rules.next_dealer} of a round deals the next.",
        rules.game_bonus
        and f"After the game, the winner adds {rules.game_bonus}"
        + (", or double that if nobody else won a round." if rules.shutout_doubles else "."),
        rules.box_bonus and f"After the game, each round won adds {rules.box_bonus}.",
        "You may look through the pile." if rules.open_pile else "Only the pile’s top card shows.",
    ]
    return tuple(sentence for sentence in sentences if isinstance(sentence, str))


def _length(rules: Rules) -> str:
    if rules.single_round:
        return "One round decides the game."
    if rules.hollywood:
        return (
            f"Three games to {rules.target} run at once. Your first win counts in game one, your "
            "second in one and two, and later wins in every open game. Two games win the match."
        )
    return f"The first to {rules.target} wins."


def _knocking(rules: Rules) -> str:
    if rules.knock_limit == 0:
        return "There is no knocking: only gin ends a round."
    if not rules.oklahoma:
        return f"You may knock with {rules.knock_limit} or less."
    most = f", up to {rules.knock_limit}" if rules.knock_limit < 10 else ""
    ace = "a limit of 1" if rules.oklahoma_ace_limit else "gin only"
    return f"The first upcard’s value is the knock limit{most}. An ace means {ace}."
