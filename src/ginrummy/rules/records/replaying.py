"""Playing one written round through the rules."""

import re
from typing import NamedTuple

from ginrummy.cards import Card, Hand, parse_cards, quote
from ginrummy.rules.actions import DONE, DRAW, VERB_PATTERN, Action, parse_move
from ginrummy.rules.deals import Deck, remaining
from ginrummy.rules.game import Game
from ginrummy.rules.options import Rules
from ginrummy.rules.records.record import MOST_MOVES
from ginrummy.rules.records.syntax import MOVES, Entry
from ginrummy.rules.records.writing import result_text
from ginrummy.rules.view import Phase

_CARD_COUNTS = {"hand 1": 10, "hand 2": 10, "upcard": 1}
_FACTS = (*_CARD_COUNTS, "stock", "seed", "result")
_SEATING = re.compile(r"(?:players? (?:1 (?:vs? |and )?2|2 (?:vs? |and )?1) ?)?(?:dealer ([12]))?")
_BEFORE_A_VERB = re.compile(rf"\b(?={VERB_PATTERN})", re.I)
_CLAIMED = re.compile(r"\d+|big gin|gin|knock|undercut|draw|unfinished")


class _WrittenMove(NamedTuple):
    entry: Entry
    action: Action
    picked_up: Card | None


class WrittenRound:
    """A round's lines. All are gathered first, because the draws may be what gives the stock."""

    def __init__(self, title: Entry) -> None:
        self._title = title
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
        elif name in _FACTS:
            self._facts[name] = entry
        else:
            raise entry.error(
                f"{quote(name or entry.value)} is neither a turn, such as '1: draw 4C, discard KD',"
                f" nor one of: {', '.join(_FACTS)}, round, end."
            )

    def replayed(
        self, game: Game | None, rules: Rules, scores: tuple[int, int], following: Entry
    ) -> Game:
        """The game after this round. With no `game` yet, it starts from the rules and scores."""
        game = self._dealt(game, rules, scores)
        for move in self._moves:
            game = _played(game, move)
        claim = self._facts.get("result")
        goes_on = not claim and following.key == "end" and "unfinished" in following.plain.lower()
        if game.round.phase is Phase.LAY_OFF and not goes_on:
            game = game.apply(DONE) if game.round.lay_offs else game.defended()
        if claim and game.round.result:
            check_claim(claim, result_text(game.round.result))
        elif not game.round.is_over and (claim or following.key == "round"):
            raise (claim or following).error(
                f"Round {len(game.rounds)} is not over: player {game.round.turn + 1} is to move."
            )
        return game

    def _dealt(self, game: Game | None, rules: Rules, scores: tuple[int, int]) -> Game:
        title, number = self._title, len(game.rounds) + 1 if game else 1
        if title.number not in (None, number):
            raise title.error(f"Round {number} comes next, not round {title.number}.")
        seating = _SEATING.fullmatch(_words(title.plain))
        if seating is None or not (game or seating[1]):
            raise title.error(f"Write this line as 'round {number}: players 1 2, dealer 2'.")
        if game is None:
            dealer = int(seating[1]) - 1
            deck = self._deck(dealer)
            with title.blamed():
                return Game.start(rules, dealer=dealer, deck=deck, scores=scores)
        with title.blamed():
            dealer = game.next_dealer
        if seating[1] and int(seating[1]) != dealer + 1:
            raise title.error(f"Under these rules player {dealer + 1} deals this round.")
        return game.deal(self._deck(dealer))

    def _deck(self, dealer: int) -> Deck:
        cards: list[Card] = []

        def place(more: list[Card], entry: Entry) -> None:
            cards.extend(more)
            with entry.blamed():
                Hand(cards)

        for name in (f"hand {2 - dealer}", f"hand {dealer + 1}", "upcard", "stock"):
            if entry := self._facts.get(name):
                place(_cards(entry, name), entry)
            elif name != "stock":
                raise self._title.error(f"This round has no '{name}' line.")
        draws = [move for move in self._moves if move.action == DRAW]
        for draw in draws[len(cards) - sum(_CARD_COUNTS.values()) :]:
            if draw.picked_up is None:
                raise draw.entry.error("Name the card drawn, or list it on the 'stock' line.")
            place([draw.picked_up], draw.entry)
        return (*cards, *remaining(cards, seed=0))


def check_claim(entry: Entry, truth: str) -> None:
    """A result may leave out its last figures or its ending, but what it says must be so."""
    said, true = (_CLAIMED.findall(_words(text)) for text in (entry.plain, truth))
    figures = [word for word in said if word.isdigit()]
    true_figures = [word for word in true if word.isdigit()]
    if not set(said) <= set(true) or figures != true_figures[: len(figures)]:
        raise entry.error(f"The moves give '{truth}', not {quote(entry.plain)}.")


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+|\d+", text.lower())).replace("biggin", "big gin")


def _cards(entry: Entry, name: str) -> list[Card]:
    with entry.blamed():
        cards = parse_cards(entry.plain)
    if len(cards) != _CARD_COUNTS.get(name, len(cards)):
        raise entry.error(f"'{name}' has {len(cards)} cards, but needs {_CARD_COUNTS[name]}.")
    return cards


def _played(game: Game, move: _WrittenMove) -> Game:
    entry, action, picked_up = move
    before = game.round
    # With nothing to lay off the round ends at the knock, which a person need not know.
    if action == DONE and before.is_over and before.shown:
        return game
    if entry.number not in (None, before.turn + 1) and not before.is_over:
        raise entry.error(f"It is player {before.turn + 1}'s turn, not player {entry.number}'s.")
    with entry.blamed():
        game = game.apply(action)
    if picked_up and picked_up != (card := game.round.moves[-1].card):
        where = "stock" if action == DRAW else "pile"
        raise entry.error(f"The top card of the {where} is {card}, not {picked_up}.")
    return game
