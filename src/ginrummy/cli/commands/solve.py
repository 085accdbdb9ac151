"""`ginrummy solve`."""

import json
from typing import Annotated, Any

from typer import Argument, Option

from ginrummy.cards import Card, Hand
from ginrummy.cli.hands import layout_json, read_hand, read_hands
from ginrummy.cli.options import JsonFlag, RulesOption, UpcardOption
from ginrummy.errors import GinRummyError
from ginrummy.melds.layouts import MOST_CARDS, best_discard, best_layout, deadwood
from ginrummy.rules.options import Rules
from ginrummy.rules.showdown import HAND_SIZE, Ending


def solve(
    cards: Annotated[
        list[str] | None,
        Argument(metavar="CARDS", help="1 to 11 cards, such as 10h, Th or T♥.", show_default=False),
    ] = None,
    file: Annotated[
        str | None, Option(metavar="FILE", help="Read a hand a line; - is standard input.")
    ] = None,
    rules: RulesOption = "standard",
    upcard: UpcardOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find a hand's best melds, least deadwood and best discard, and whether it may knock.

    Examples:
      ginrummy solve "7H 7D 7C 4S 5S 6S KD 9H 3D 2C"
      ginrummy solve as 2s 3s 4h 5h 6h 9c 9d 9h 3d kd --json
      ginrummy solve "AS-4S 789H 9C 2D 3D" --rules oklahoma --upcard 6H
      ginrummy solve --file hands.txt
    """
    if bool(cards) == (file is not None):
        raise GinRummyError('Give either cards, as in solve "7H 7D 7C KD", or --file with a path.')
    read = Rules.of(rules)
    if read.oklahoma and upcard is None:
        raise GinRummyError("Under these rules the first upcard sets the limit: add --upcard 9H.")
    limit = read.knock_limit if upcard is None else read.limit_for(Card.parse(upcard))
    hands = [read_hand(" ".join(cards or []))] if file is None else read_hands(file)
    for index, hand in enumerate(hands):
        ending = _best_ending(hand, read, limit)
        if as_json:
            print(json.dumps(_solution(hand, limit, ending)), flush=file == "-")
        else:
            _print_solution(hand, limit, ending, is_first=index == 0)


def _best_ending(hand: Hand, rules: Rules, limit: int) -> Ending | None:
    """How the hand could end the round, after its best discard if it has eleven cards."""
    if len(hand) == MOST_CARDS and rules.big_gin and deadwood(hand) == 0:
        return "big_gin"
    left = deadwood(hand - best_discard(hand) if len(hand) == MOST_CARDS else hand)
    if len(hand) < HAND_SIZE or left > limit:
        return None
    return "knock" if left else "gin"


def _solution(hand: Hand, limit: int, ending: Ending | None) -> dict[str, Any]:
    solution = {"hand": str(hand), **layout_json(best_layout(hand))}
    if len(hand) == MOST_CARDS:
        card = best_discard(hand)
        solution |= {"discard": str(card), "after_discard": layout_json(best_layout(hand - card))}
    return solution | {"knock_limit": limit, "may_knock": ending is not None, "ending": ending}


def _print_solution(hand: Hand, limit: int, ending: Ending | None, is_first: bool) -> None:
    from ginrummy.cli.terminal import (
        cards_text,
        console,
        deadwood_text,
        facts,
        melds_text,
        sentence,
    )

    layout = best_layout(hand)
    rows = [("Melds", melds_text(layout.melds)), ("Deadwood", deadwood_text(layout.loose))]
    if len(hand) == MOST_CARDS:
        card = best_discard(hand)
        left = best_layout(hand - card).deadwood
        rows.append(("Discard", cards_text([card]) + f", which leaves {left or 'gin'}"))
    if len(hand) >= HAND_SIZE:
        rule = f"the limit is {limit}" if limit else "only gin ends the round"
        answers = {None: f"No: {rule}", "knock": f"Yes: {rule}"}
        answers |= {"gin": "Yes: it is gin", "big_gin": "Yes: it is big gin"}
        rows.append(("May knock", sentence(answers[ending])))
    out = console()
    if not is_first:
        out.print()
    out.print(facts(*rows))
