"""Reading cards as people write them. `docs/cards.md` lists the spellings."""

from ginrummy.cards.parsing.groups import groups_in
from ginrummy.cards.parsing.marks import AmbiguousCardsError as AmbiguousCardsError
from ginrummy.cards.parsing.marks import plain_text
from ginrummy.cards.parsing.runs import cards_of
from ginrummy.errors import UnknownCardError
from ginrummy.words import Saying, say


def read_cards(text: str, *, is_stack: bool = False) -> list[tuple[int, int]]:
    """Each card's suit and rank, in the order written.

    A stack is a pile, a stock or a deck. There a dash says only which card comes next.
    """
    plain = plain_text(text)
    return cards_of(plain, groups_in(plain, is_stack), is_stack)


def dash_notice(pile: str) -> Saying | None:
    """What to tell somebody whose pile has `8C-JC`, which in a hand would be four cards."""
    try:
        is_alike = read_cards(pile, is_stack=True) == read_cards(pile)
    except UnknownCardError:
        return None
    return None if is_alike else say("cards-dash-in-pile")
