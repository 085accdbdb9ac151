"""`ginrummy solve`."""

import json
from typing import Annotated, Any

from typer import Argument, Option

from ginrummy.cards import Hand
from ginrummy.cli.hand_files import read_hands
from ginrummy.cli.hands import layout_json, read_hand
from ginrummy.cli.options import JsonFlag
from ginrummy.errors import GinRummyError
from ginrummy.melds.layouts import MOST_CARDS, best_discard, best_layout


def solve(
    cards: Annotated[
        list[str] | None,
        Argument(metavar="CARDS", help="1 to 11 cards, such as 10h, Th or T♥.", show_default=False),
    ] = None,
    file: Annotated[
        str | None, Option(metavar="FILE", help="Read a hand a line; - is standard input.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Find a hand's best melds and least deadwood, and with eleven cards its best discard.

    Examples:
      ginrummy solve "7H 7D 7C 4S 5S 6S KD 9H 3D 2C"
      ginrummy solve as 2s 3s 4h 5h 6h 9c 9d 9h 3d kd --json
      ginrummy solve --file hands.txt
    """
    if bool(cards) == (file is not None):
        raise GinRummyError('Give either cards, as in solve "7H 7D 7C KD", or --file with a path.')
    hands = [read_hand(" ".join(cards or []))] if file is None else read_hands(file)
    for index, hand in enumerate(hands):
        if as_json:
            print(json.dumps(_solution(hand)), flush=file == "-")
        else:
            _print_solution(hand, is_first=index == 0)


def _solution(hand: Hand) -> dict[str, Any]:
    solution = {"hand": str(hand), **layout_json(best_layout(hand))}
    if len(hand) == MOST_CARDS:
        card = best_discard(hand)
        solution |= {"discard": str(card), "after_discard": layout_json(best_layout(hand - card))}
    return solution


def _print_solution(hand: Hand, is_first: bool) -> None:
    from ginrummy.cli.terminal import cards_text, console, deadwood_text, facts, melds_text

    layout = best_layout(hand)
    rows = [("Melds", melds_text(layout.melds)), ("Deadwood", deadwood_text(layout.loose))]
    if len(hand) == MOST_CARDS:
        card = best_discard(hand)
        left = best_layout(hand - card).deadwood
        rows.append(("Discard", cards_text([card]) + f", which leaves {left or 'gin'}"))
    out = console()
    if not is_first:
        out.print()
    out.print(facts(*rows))
