"""One written round: who plays it, and its moves played through the rules."""

import re
from typing import NamedTuple

from ginrummy.cards import DECK_MASK, Card, Hand
from ginrummy.errors import excerpt
from ginrummy.rules.actions import DONE, DRAW
from ginrummy.rules.deals import dealt_places, stacked
from ginrummy.rules.formats.match import Match
from ginrummy.rules.formats.schedule import Pairing
from ginrummy.rules.move_names import ANY_NAME, usual_moves
from ginrummy.rules.options import Rules
from ginrummy.rules.records.one_side import OneSide, is_unknown
from ginrummy.rules.records.record import MOST_MOVES
from ginrummy.rules.records.syntax import MOVES, UNFINISHED, Entry, words
from ginrummy.rules.records.turns import WrittenMove, cards_on
from ginrummy.rules.records.writing import result_text
from ginrummy.rules.round import Round
from ginrummy.rules.view import Phase
from ginrummy.words import Saying, say

# Not for players: these are the words that the parser reads.
_SEATING = re.compile(r"(?:players? (\d) (?:vs? |and )?(\d) ?)?(?:dealer (\d))?")
_SHOWN = re.compile(r"shown[\s_]*(\d)\b[\s:=：,;.]*(.*)", re.I)
_A_MOVE = re.compile(ANY_NAME, re.I)
# Not for players: these are the words that the parser reads.
_CLAIMED = re.compile(r"\d+|big gin|gin|knock|undercut|draw|unfinished")


class Seating(NamedTuple):
    """A round's first line, with players numbered from 0. The schedule supplies the rest."""

    title: Entry
    players: frozenset[int] | None
    dealer: int | None

    @staticmethod
    def read(title: Entry, number: int) -> "Seating":
        if title.number not in (None, number):
            raise title.error(say("record-round-order", due=number, found=title.number))
        said = _SEATING.fullmatch(words(title.plain))
        if said is None or (number == 1 and not said[3]):
            raise title.error(say("record-round-shape", round=number))
        players = frozenset({int(said[1]) - 1, int(said[2]) - 1}) if said[1] else None
        return Seating(title, players, int(said[3]) - 1 if said[3] else None)

    def dealing_seat(self, match: Match) -> int:
        """The seat of the dealer named here, whoever the schedule expects to deal."""
        players = self._named(match).players
        if self.dealer not in players:
            raise self.title.error(
                say("record-dealer-seated", first=players[0] + 1, second=players[1] + 1)
            )
        return players.index(self.dealer)

    def pairing(self, match: Match) -> Pairing:
        pairing = self._named(match)
        dealer = pairing.players[pairing.dealer]
        if self.dealer not in (None, dealer):
            raise self.title.error(say("record-dealer-due", player=dealer + 1))
        return pairing

    def _named(self, match: Match) -> Pairing:
        due = match.due
        if not due:
            raise self.title.error(
                say("record-game-over") if match.is_over else say("record-earlier-round")
            )
        named = [each for each in due if self.players in (None, frozenset(each.players))]
        if len(named) != 1:
            pairs = [
                say("record-pair", first=first + 1, second=second + 1)
                for (first, second), _, _ in due
            ]
            raise self.title.error(say("record-pair-due", pairs=pairs))
        return named[0]


class WrittenRound:
    """A round's lines. All are gathered first, because the draws may be what gives the stock."""

    def __init__(self, title: Entry, number: int, pairing: Pairing) -> None:
        self._title, self._number, self._pairing = title, number, pairing
        self._hands = [f"hand {player + 1}" for player in pairing.players]
        self._shown = [f"shown {player + 1}" for player in pairing.players]
        self._fact_names = (*self._hands, "upcard", "stock", *self._shown, "seed", "result")
        self._facts: dict[str, Entry] = {}
        self._moves: list[WrittenMove] = []
        self._seen: list[Card] = []

    @property
    def seed(self) -> str | None:
        return self._facts["seed"].text if "seed" in self._facts else None

    def add(self, entry: Entry) -> None:
        # In a heading this is a tag's name, so it is no keyword.
        if shown := _SHOWN.fullmatch(f"{entry.key}: {entry.value}" if entry.key else entry.value):
            entry = Entry(entry.line, "shown", int(shown[1]), shown[2])
        name = entry.key if entry.number is None else f"{entry.key} {entry.number}"
        if entry.key == MOVES or (entry.key == "player" and _A_MOVE.match(entry.value)):
            with entry.blamed():
                self._moves += [WrittenMove.of(entry, said) for said in usual_moves(entry.plain)]
            if len(self._moves) > MOST_MOVES:
                raise entry.error(say("record-most-moves", most=MOST_MOVES))
        elif name in self._facts:
            raise entry.error(say("record-line-twice", key=name))
        elif name in self._fact_names:
            self._facts[name] = entry
        else:
            raise entry.error(
                say(
                    "record-not-a-turn",
                    text=excerpt(name or entry.value),
                    keys=(*self._fact_names, "round", "end"),
                )
            )

    def replayed(self, rules: Rules, following: Entry) -> Round:
        """The round as far as it is written. `following` is the line after its last."""
        players = self._pairing.players
        hidden = [seat for seat in (0, 1) if is_unknown(self._facts.get(self._hands[seat]))]
        played = self._one_side(rules, hidden) if hidden else self._both_sides(rules)
        claim = self._facts.get("result")
        goes_on = claim is not None and UNFINISHED in claim.plain.lower()
        if played.phase is Phase.LAY_OFF and not goes_on:
            played = played.apply(DONE) if played.lay_offs else played.defended()
        if not (played.is_over or goes_on) and (claim or following.key == "round"):
            raise (claim or following).error(
                say("record-round-not-over", round=self._number, player=players[played.turn] + 1)
            )
        if claim:
            check_claim(claim, result_text(played.result, players))
        return played

    def _both_sides(self, rules: Rules) -> Round:
        players, dealer, scores = self._pairing
        hands = [self._hand(rules, seat) for seat in (1 - dealer, dealer)]
        self._refuse(say("record-only-if-unknown"), *self._shown)
        rest = self._upcard(rules) + self._placed("stock", None)
        draws = [move for move in self._moves if move.action == DRAW]
        for draw in draws[len(self._seen) - dealt_places(rules).stock :]:
            if draw.picked_up is None:
                raise draw.entry.error(say("record-name-draw"))
            rest += self._place([draw.picked_up], draw.entry)
        deck = stacked(hands, (*rest, *(Hand(DECK_MASK) - Hand(self._seen))))
        played = Round.deal(deck, rules=rules, dealer=dealer, scores=scores)
        for move in self._moves:
            played = move.after(played, players[played.turn] + 1)
        return played

    def _one_side(self, rules: Rules, hidden: list[int]) -> Round:
        if len(hidden) == 2:
            raise self._facts[self._hands[1]].error(say("record-both-unknown"))
        [seat] = hidden
        self._refuse(say("record-not-if-unknown"), "stock", "seed", self._shown[1 - seat])
        shown, claim = self._facts.get(self._shown[seat]), self._facts.get("result")
        hand, upcard = self._hand(rules, 1 - seat), self._upcard(rules)
        side = OneSide(rules, self._pairing, seat, self._moves, shown, claim)
        return side.replayed(hand, upcard[0] if upcard else None)

    def _hand(self, rules: Rules, seat: int) -> list[Card]:
        places = dealt_places(rules).hands[seat == self._pairing.dealer]
        return self._placed(self._hands[seat], len(places))

    def _upcard(self, rules: Rules) -> list[Card]:
        if dealt_places(rules).upcard is not None:
            return self._placed("upcard", 1)
        self._refuse(say("record-no-upcard"), "upcard")
        return []

    def _placed(self, name: str, count: int | None) -> list[Card]:
        """The cards on a line, which may be left out if any number will do."""
        entry = self._facts.get(name)
        if entry is None and count:
            is_hand = name in self._hands
            raise self._title.error(
                say("record-needs-hand" if is_hand else "record-needs-line", key=name)
            )
        return self._place(cards_on(entry, name, count), entry) if entry else []

    def _place(self, cards: list[Card], entry: Entry) -> list[Card]:
        self._seen += cards
        with entry.blamed():
            Hand(self._seen)
        return cards

    def _refuse(self, cause: Saying, *names: str) -> None:
        for name in names:
            if name in self._facts:
                raise self._facts[name].error(cause)


def check_claim(entry: Entry, truth: str) -> None:
    """A result may leave out its last figures or its ending, but what it says must be so."""
    said, true = (_CLAIMED.findall(words(text)) for text in (entry.plain, truth))
    figures = [word for word in said if word.isdigit()]
    true_figures = [word for word in true if word.isdigit()]
    if not set(said) <= set(true) or figures != true_figures[: len(figures)]:
        raise entry.error(say("record-wrong-result", truth=truth, text=excerpt(entry.plain)))
