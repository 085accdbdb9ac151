"""Playing one written round through the rules."""

import re
from typing import NamedTuple

from ginrummy.cards import DECK_MASK, Card, Hand, parse_cards, quote
from ginrummy.rules.actions import DONE, DRAW, VERB_PATTERN, Action, parse_move
from ginrummy.rules.deals import Deck
from ginrummy.rules.formats.schedule import Pairing
from ginrummy.rules.options import Rules
from ginrummy.rules.records.record import MOST_MOVES
from ginrummy.rules.records.syntax import MOVES, UNFINISHED, Entry, words
from ginrummy.rules.records.writing import result_text
from ginrummy.rules.round import Round
from ginrummy.rules.view import Phase

_CARDS_ABOVE_THE_STOCK = 21
_BEFORE_A_VERB = re.compile(rf"\b(?={VERB_PATTERN})", re.I)
_CLAIMED = re.compile(r"\d+|big gin|gin|knock|undercut|draw|unfinished")


class _WrittenMove(NamedTuple):
    entry: Entry
    action: Action
    picked_up: Card | None


class WrittenRound:
    """A round's lines. All are gathered first, because the draws may be what gives the stock."""

    def __init__(self, title: Entry, number: int, pairing: Pairing) -> None:
        self._title, self._number, self._pairing = title, number, pairing
        self._hands = [f"hand {player + 1}" for player in pairing.players]
        self._fact_names = (*self._hands, "upcard", "stock", "seed", "result")
        self._facts: dict[str, Entry] = {}
        self._moves: list[_WrittenMove] = []

    @property
    def seed(self) -> str | None:
        return self._facts["seed"].text if "seed" in self._facts else None

    def add(self, entry: Entry) -> None:
        name = entry.key if entry.number is None else f"{entry.key} {entry.number}"
        if entry.key == MOVES or (entry.key == "player" and _BEFORE_A_VERB.match(entry.value)):
            with entry.blamed():
                for text in _BEFORE_A_VERB.split(entry.plain)[1:]:
                    self._moves.append(_WrittenMove(entry, *parse_move(text)))
            if len(self._moves) > MOST_MOVES:
                raise entry.error(f"A round has at most {MOST_MOVES:,} moves.")
        elif name in self._facts:
            raise entry.error(f"This round already has its '{name}' line.")
        elif name in self._fact_names:
            self._facts[name] = entry
        else:
            raise entry.error(
                f"{quote(name or entry.value)} is neither a turn, such as '1: draw 4C, discard KD',"
                f" nor one of: {', '.join(self._fact_names)}, round, end."
            )

    def replayed(self, rules: Rules, following: Entry) -> Round:
        """The round as far as it is written. `following` is the line after its last."""
        players, dealer, scores = self._pairing
        played = Round.deal(self._deck(dealer), rules=rules, dealer=dealer, scores=scores)
        for move in self._moves:
            played = _after(played, move, players[played.turn] + 1)
        claim = self._facts.get("result")
        goes_on = claim is not None and UNFINISHED in claim.plain.lower()
        if played.phase is Phase.LAY_OFF and not goes_on:
            played = played.apply(DONE) if played.lay_offs else played.defended()
        if not (played.is_over or goes_on) and (claim or following.key == "round"):
            raise (claim or following).error(
                f"Round {self._number} is not over: player {players[played.turn] + 1} is to move."
            )
        if claim:
            check_claim(claim, result_text(played.result, players))
        return played

    def _deck(self, dealer: int) -> Deck:
        cards: list[Card] = []

        def place(more: list[Card], entry: Entry) -> None:
            cards.extend(more)
            with entry.blamed():
                Hand(cards)

        for name in (self._hands[1 - dealer], self._hands[dealer], "upcard", "stock"):
            if entry := self._facts.get(name):
                place(_cards(entry, name), entry)
            elif name != "stock":
                raise self._title.error(f"This round has no '{name}' line.")
        draws = [move for move in self._moves if move.action == DRAW]
        for draw in draws[len(cards) - _CARDS_ABOVE_THE_STOCK :]:
            if draw.picked_up is None:
                raise draw.entry.error("Name the card drawn, or list it on the 'stock' line.")
            place([draw.picked_up], draw.entry)
        return (*cards, *(Hand(DECK_MASK) - Hand(cards)))


def check_claim(entry: Entry, truth: str) -> None:
    """A result may leave out its last figures or its ending, but what it says must be so."""
    said, true = (_CLAIMED.findall(words(text)) for text in (entry.plain, truth))
    figures = [word for word in said if word.isdigit()]
    true_figures = [word for word in true if word.isdigit()]
    if not set(said) <= set(true) or figures != true_figures[: len(figures)]:
        raise entry.error(f"The moves give '{truth}', not {quote(entry.plain)}.")


def _cards(entry: Entry, name: str) -> list[Card]:
    with entry.blamed():
        cards = parse_cards(entry.plain)
    needed = {"hand": 10, "upcard": 1}.get(entry.key, len(cards))
    if len(cards) != needed:
        raise entry.error(f"'{name}' has {len(cards)} cards, but needs {needed}.")
    return cards


def _after(before: Round, move: _WrittenMove, on_turn: int) -> Round:
    entry, action, picked_up = move
    # With nothing to lay off the round ends at the knock, which a person need not know.
    if action == DONE and before.is_over and before.shown:
        return before
    if entry.number not in (None, on_turn) and not before.is_over:
        raise entry.error(f"It is player {on_turn}'s turn, not player {entry.number}'s.")
    with entry.blamed():
        after = before.apply(action)
    if picked_up and picked_up != (card := after.moves[-1].card):
        where = "stock" if action == DRAW else "pile"
        raise entry.error(f"The top card of the {where} is {card}, not {picked_up}.")
    return after
