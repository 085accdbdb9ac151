"""What a pad's finished games come to, for stakes."""

from collections.abc import Iterable
from itertools import combinations, cycle

from ginrummy.app.score_pad.messages import PadSheet
from ginrummy.app.stakes import Stakes


def balances(sheets: Iterable[PadSheet], stakes: Stakes | None, players: int) -> list[int]:
    """What each player is up or down. Every two sides settle the difference between them."""
    found = [0] * players
    for sheet in sheets:
        if stakes is None or sheet["winner"] is None:
            continue
        won = [column["winner"] for column in sheet["columns"]]
        worth = {
            team: stakes.point * sheet["totals"][side] + stakes.game * won.count(side)
            for side, team in enumerate(sheet["sides"])
        }
        for few, many in combinations(sorted(worth, key=len), 2):
            # Partners each settle with one opponent, and one who plays alone with all of them.
            for one, other in zip(cycle(few), many):
                found[one] += worth[few] - worth[many]
                found[other] -= worth[few] - worth[many]
    return found
