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
    """The same balances in few payments: whoever owes most pays whoever is owed most."""
    balances: Counter[int] = Counter()
    for debt in owed:
        balances[debt["payer"]] -= debt["amount"]
        balances[debt["payee"]] += debt["amount"]
    payments: list[Debt] = []
    while any(balances.values()):
        (payee, credit), *_, (payer, debit) = balances.most_common()
        amount = min(credit, -debit)
        balances.update({payer: amount, payee: -amount})
        payments.append({"payer": payer, "payee": payee, "amount": amount})
    return payments
