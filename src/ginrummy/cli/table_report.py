"""A game on the terminal, as one seat sees it."""

from itertools import takewhile

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from ginrummy.cli.terminal import (
    both_hands,
    cards_text,
    deadwood_text,
    facts,
    melds_text,
    sentence,
    verdict,
)
from ginrummy.melds.layouts import best_discard, best_layout, deadwood
from ginrummy.rules.actions import Move, Verb
from ginrummy.rules.deals import DEAD_STOCK, set_aside
from ginrummy.rules.round import View
from ginrummy.rules.sheet import Sheet
from ginrummy.rules.view import Phase, is_last_offer

YOU = 0
_LOW_STOCK = 6
_DEEDS = {
    Verb.PASS: "passed the {}",
    Verb.TAKE: "took the {}",
    Verb.DRAW: "drew from the stock",
    Verb.DISCARD: "discarded the {}",
    Verb.KNOCK: "knocked",
    Verb.BIG_GIN: "melded all eleven cards",
}


def opening(view: View, opponent: str) -> str:
    dealer = "You deal." if view.dealer == YOU else f"{opponent} deals."
    limit = f"Knock with {view.knock_limit} or less." if view.knock_limit else "Gin only."
    doubled = " This round counts double." if view.rules.multiplier_for(view.upcard) > 1 else ""
    aside = (f" The {card.pretty} is out of play." for card in set_aside(view.rules, view.upcard))
    return f"{dealer} {limit}{doubled}{''.join(aside)}"


def news(view: View, opponent: str) -> Text:
    """What has happened since you last chose."""
    theirs = list(takewhile(lambda move: move.seat != YOU, reversed(view.moves)))[::-1]
    if theirs:
        return sentence(f"{opponent} {' and '.join(map(_deed, theirs))}.")
    if view.phase is Phase.DISCARD and view.moves and (card := view.moves[-1].card):
        return sentence(f"You {'took' if view.barred else 'drew'} the {card.pretty}.")
    return Text()


def position(view: View) -> Table:
    layout = best_layout(view.hand)
    count = deadwood_text(layout.loose)
    if view.phase is Phase.DISCARD:
        card = best_discard(view.hand, view.barred)
        count += sentence(f"  ({deadwood(view.hand - card)} after the {card.pretty})", "dim")
    hand = [("Melds", melds_text(layout.melds)), ("Deadwood", count)]
    return facts(*hand) if view.phase is Phase.DISCARD else facts(*_middle(view), *hand)


def ending(view: View, opponent: str) -> RenderableType:
    result = view.result
    if result is None or result.showdown is None:
        why = "the stock ran out" if view.stock_count <= DEAD_STOCK else "nobody would draw"
        return Text(f"No winner: {why}.", "bold")
    names = ("You", opponent) if result.knocker == YOU else (opponent, "You")
    who, colour = ("you score", "green") if result.winner == YOU else (f"{opponent} scores", "red")
    said = Text(verdict(result.showdown, who), f"bold {colour}")
    return Group(both_hands(result.showdown, *names), Text(), said)


def score(sheet: Sheet, opponent: str) -> str:
    def pair(points: tuple[int, ...]) -> str:
        return f"you {points[YOU]}, {opponent} {points[1 - YOU]}"

    lines = [
        f"{f'Game {number}' if sheet.rules.hollywood else 'Score'}: {pair(column.scores)}."
        for number, column in enumerate(sheet.columns, 1)
    ]
    if sheet.winner is not None and sheet.totals != sheet.scores:
        lines.append(f"With everything counted: {pair(sheet.totals)}.")
    return "\n".join(lines)


def _middle(view: View) -> list[tuple[str, Text]]:
    *buried, top = view.pile
    pile = Text.assemble(cards_text([top]), style="bold")
    if buried and view.rules.open_pile:
        pile = Text.assemble(pile, Text.assemble("  over ", cards_text(buried[::-1]), style="dim"))
    stock = Text(str(view.stock_count))
    if is_last_offer(view):
        stock.append("  You may take the last discard, but only to knock.", "yellow")
    elif view.stock_count <= _LOW_STOCK:
        stock.append(f"  At {DEAD_STOCK}, the round ends with no winner.", "yellow")
    return [("Stock", stock), ("Pile", pile)]


def _deed(move: Move) -> str:
    return _DEEDS[move.verb].format(move.card.pretty if move.card else "")
