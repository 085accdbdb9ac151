"""A written move, and playing it through the rules."""

from typing import NamedTuple

from ginrummy.cards import Card, parse_cards
from ginrummy.rules.actions import BIG_GIN, DONE, DRAW, Action
from ginrummy.rules.move_names import UsualMove
from ginrummy.rules.records.syntax import Entry
from ginrummy.rules.round import Round
from ginrummy.words import say


class WrittenMove(NamedTuple):
    entry: Entry
    said: UsualMove
    action: Action | None
    """None for a knock or gin that does not name its discard."""
    picked_up: Card | None

    @staticmethod
    def of(entry: Entry, said: UsualMove) -> "WrittenMove":
        if said.names_no_card:
            return WrittenMove(entry, said, None, None)
        return WrittenMove(entry, said, *said.parsed())

    def check_turn(self, on_turn: int) -> None:
        if self.entry.number not in (None, on_turn):
            raise self.entry.error(say("record-out-of-turn", due=on_turn, found=self.entry.number))

    def after(self, before: Round, on_turn: int) -> Round:
        entry, said, action, picked_up = self
        # With nothing to lay off the round ends at the knock, which a person need not know.
        if action == DONE and before.is_over and before.shown:
            return before
        if not before.is_over:
            self.check_turn(on_turn)
        with entry.blamed():
            if said.verb == "gin" and not before.is_over:
                action = said.played_in(before.view(before.turn))
            if action == BIG_GIN and said.verb == "gin":
                raise entry.error(say("record-gin-or-big-gin"))
            after = before.apply(action or said.parsed()[0])
        if picked_up and picked_up != (card := after.moves[-1].card):
            raise entry.error(
                say(
                    "record-top-of-stock" if action == DRAW else "record-top-of-pile",
                    card=card,
                    named=picked_up,
                )
            )
        return after


def cards_on(entry: Entry, name: str, needed: int | None) -> list[Card]:
    with entry.blamed():
        cards = parse_cards(entry.plain, is_stack=name == "stock")
    if needed not in (None, len(cards)):
        raise entry.error(say("record-card-count", key=name, count=len(cards), needed=needed))
    return cards
