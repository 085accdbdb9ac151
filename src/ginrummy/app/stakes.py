"""Who owes whom. We move no money, and name no currency."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, TypedDict

from annotated_types import Interval

_Value = Annotated[int, Interval(ge=0, le=1_000_000)]


@dataclass(frozen=True)
class Stakes:
    """In hundredths, so that sums are exact."""

    point: _Value
    game: _Value

    def of_game(self, margin: int) -> int:
        return self.game + self.point * margin


class Debt(TypedDict):
    payer: int
    payee: int
    amount: int


def debts(owed: Iterable[Debt]) -> list[Debt]:
    """The same balances, in fewer payments than there are people."""
    balances: Counter[int] = Counter()
    for debt in owed:
        balances[debt["payer"]] -= debt["amount"]
        balances[debt["payee"]] += debt["amount"]
    return payments(balances.items())


def payments(balances: Iterable[tuple[int, int]]) -> list[Debt]:
    """From what each player is up or down. Two who match go first, and then the largest."""
    left = Counter(dict(balances))
    found: list[Debt] = []
    while (credits := +left) and (debits := -left):
        matching = set(credits.values()) & set(debits.values())
        payee, payer = (_next_of(side, matching) for side in (credits, debits))
        amount = min(credits[payee], debits[payer])
        left.update({payer: amount, payee: -amount})
        found.append({"payer": payer, "payee": payee, "amount": amount})
    return found


def _next_of(amounts: Counter[int], matching: set[int]) -> int:
    return max(amounts, key=lambda player: (amounts[player] in matching, amounts[player]))
