"""A showdown on the terminal: both hands, the lay-offs, and the sum that gives the score."""

from rich.table import Table

from ginrummy.cli.terminal import cards_text, deadwood_text, facts, melds_text
from ginrummy.rules.showdown import Showdown


def both_hands(showdown: Showdown, knocker: str, defender: str) -> Table:
    laid = [cards_text([card]) + " on " + melds_text([meld]) for card, meld in showdown.lay_offs]
    return facts(
        (knocker, melds_text(showdown.knocker.melds)),
        ("  deadwood", deadwood_text(showdown.knocker.loose)),
        (defender, melds_text(showdown.defender.melds)),
        *(("  lays off", lay_off) for lay_off in laid),
        ("  deadwood", deadwood_text(showdown.defender.loose)),
    )


def verdict(showdown: Showdown, who_scores: str) -> str:
    """`who_scores` is the sentence's subject and verb, such as `you score`."""
    less, more = sorted((showdown.knocker_deadwood, showdown.defender_deadwood))
    sum_ = f"{more} - {less}" if showdown.knocker_deadwood else str(more)
    if showdown.bonus:
        sum_ += f" + {showdown.bonus} bonus"
    if showdown.multiplier > 1:
        sum_ = f"({sum_}) x {showdown.multiplier}"
    kind = showdown.kind.replace("_", " ").capitalize()
    return f"{kind}: {who_scores} {sum_} = {showdown.points}."
