"""Drawing on the terminal. Nothing here reads text as markup, so a user's text stays text."""

import io
import sys
from collections.abc import Iterable

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ginrummy.cards import SUITS, Card, Hand

_RED_SUITS = "DH"


def console(*, stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="replace")
    return Console(file=stream, markup=False, emoji=False, highlight=False)


def cards_text(cards: Iterable[Card]) -> Text:
    """Suit symbols in colour, or letters where the terminal has no symbols."""
    symbols = (sys.stdout.encoding or "").lower().startswith("utf")
    return Text(" ").join(
        Text(card.pretty if symbols else str(card), "red" if SUITS[card.suit] in _RED_SUITS else "")
        for card in cards
    )


def melds_text(melds: Iterable[Hand]) -> Text:
    shown = (Text.assemble(("[", "dim"), cards_text(meld), ("]", "dim")) for meld in melds)
    return Text(" ").join(shown) or Text("none", "dim")


def deadwood_text(loose: Hand) -> Text:
    """The count, and then its cards from the highest."""
    highest_first = sorted(loose, key=lambda card: -card.rank)
    return Text.assemble((f"{loose.points:<4}", "bold"), cards_text(highest_first))


def facts(*rows: tuple[str, Text | str]) -> Table:
    """Labels in one column, and their values in the next."""
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for label, value in rows:
        table.add_row(label, value)
    return table
