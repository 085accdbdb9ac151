"""A round of which only one player's cards, and the public ones, are known."""

import re
from dataclasses import dataclass, replace
from typing import Any

from ginrummy.cards import Card, Hand
from ginrummy.errors import PositionError
from ginrummy.rules.actions import BIG_GIN, TAKE, Move, Verb
from ginrummy.rules.deals import DEAD_STOCK
from ginrummy.rules.fitting_deck import fitting_deck
from ginrummy.rules.formats.schedule import Pairing
from ginrummy.rules.options import Rules
from ginrummy.rules.records.syntax import UNFINISHED, Entry, words
from ginrummy.rules.records.turns import WrittenMove, cards_on
from ginrummy.rules.round import Round
from ginrummy.rules.showdown import HAND_SIZE, MOST_DEADWOOD
from ginrummy.rules.view import Phase, StatedResult
from ginrummy.words import say

_UNKNOWN = re.compile(r"(?:\?[\s,;]*)+|\W*(?:unknown|hidden)\W*", re.I)
# Not for players: these are the words that the parser reads.
_STATED = re.compile(r"(big gin|gin|knock|undercut)\D*(\d)\D+(\d{1,4})\D*")
_KNOCKS = ("knock", "gin", "biggin")


def is_unknown(hand: Entry | None) -> bool:
    return hand is not None and bool(_UNKNOWN.fullmatch(hand.plain))


@dataclass(frozen=True)
class OneSide:
    rules: Rules
    pairing: Pairing
    hidden: int
    """The seat whose cards are unknown."""
    moves: list[WrittenMove]
    shown: Entry | None
    """That seat's cards at the end."""
    claim: Entry | None

    def replayed(self, hand: list[Card], upcard: Card | None) -> Round:
        played = self._dealt(hand, upcard)
        for index, move in enumerate(self.moves):
            is_theirs = played.turn == self.hidden and not played.is_over
            may_end = played.phase is Phase.OFFER and len(played.stock) <= DEAD_STOCK
            ends = move.said.verb in _KNOCKS or (may_end and move.action == TAKE)
            if move.said.verb in _KNOCKS and played.phase in (Phase.OFFER, Phase.DRAW):
                move.check_turn(self._number(played.turn))
                raise move.entry.error(say("record-knock-too-soon"))
            if ends and not played.is_over and self.shown is None:
                return self._as_stated(played, self.moves[index:])
            if move.said.verb in _KNOCKS and not played.is_over and self.shown:
                thrown = self._face_down(played, self.shown, move if is_theirs else None)
                if thrown and move.action is None:
                    said = move.said._replace(rest=f"{thrown} {move.said.rest}")
                    with move.entry.blamed():
                        move = WrittenMove.of(move.entry, said)
            played = self._after(played, move)
        return self._marked(played)

    def _dealt(self, hand: list[Card], upcard: Card | None) -> Round:
        _, dealer, scores = self.pairing
        # Any knock hands the turn over, whatever it throws.
        history = [(move.action or BIG_GIN, move.picked_up) for move in self.moves]
        theirs = cards_on(self.shown, "shown", None) if self.shown else ()
        try:
            deck = fitting_deck(
                self.rules, upcard, history, deals=dealer != self.hidden, dealt=hand, theirs=theirs
            )
        except PositionError as error:
            raise self.moves[vars(error)["move"]].entry.error(error.saying) from None
        return Round.deal(deck, rules=self.rules, dealer=dealer, scores=scores)

    def _after(self, played: Round, move: WrittenMove) -> Round:
        card = move.action.card if move.action else None
        if card and played.turn == self.hidden and card not in played.hands[self.hidden]:
            move.check_turn(self._number(played.turn))
            if played.phase in (Phase.DISCARD, Phase.LAY_OFF):
                player = self._number(self.hidden)
                raise move.entry.error(say("record-card-elsewhere", player=player, card=card))
        return move.after(played, self._number(played.turn))

    def _face_down(self, played: Round, shown: Entry, knock: WrittenMove | None) -> Card | None:
        """Check the cards shown against the moves. The one left over went with their `knock`."""
        with shown.blamed():
            listed = Hand(cards_on(shown, "shown", None))
        is_big = knock is not None and knock.said.verb == "biggin"
        cards_on(shown, "shown", HAND_SIZE + is_big)
        held = played.hands[self.hidden]
        if not listed <= held:
            took = played.view(1 - self.hidden).opponent_known - listed
            card = min(listed - held)
            raise shown.error(
                say("record-shown-or-taken" if took else "record-shown", card=card, took=took)
            )
        thrown = next(iter(held - listed), None)
        if knock and knock.action and knock.action.card and knock.action.card != thrown:
            raise shown.error(say("record-shown-discard", card=knock.action.card))
        return thrown

    def _as_stated(self, played: Round, last: list[WrittenMove]) -> Round:
        """With a hand unseen, only the `result` line can say what the knock scored."""
        knocker, first = played.turn, last[0]
        first.check_turn(self._number(knocker))
        if knocker != self.hidden:
            played = self._after(played, first)
            if first.action == TAKE:
                ending = last[1:]
                return self._as_stated(played, ending) if ending else self._marked(played)
        elif first.action == TAKE:
            taken = Move(knocker, Verb.TAKE, played.pile[-1])
            played, last = replace(played, moves=(*played.moves, taken)), last[1:] or last
        for move in last[1:]:
            if move.said.verb not in ("layoff", "done"):
                raise move.entry.error(say("move-round-over"))
        if self.claim and UNFINISHED in self.claim.plain.lower():
            raise self.claim.error(say("record-state-result"))
        result = self._result(last[0], knocker, played)
        moves = played.moves
        if knocker == self.hidden:
            moves += (Move(knocker, Verb.BIG_GIN if result.kind == "big_gin" else Verb.KNOCK),)
        over = replace(played, phase=Phase.OVER, turn=1 - knocker, moves=moves, result=result)
        return self._marked(over)

    def _marked(self, played: Round) -> Round:
        return replace(played, unknown_seat=self.hidden)

    def _result(self, knock: WrittenMove, knocker: int, played: Round) -> StatedResult:
        stated = _STATED.fullmatch(words(self.claim.plain)) if self.claim else None
        if self.claim is None or stated is None:
            raise (self.claim or knock.entry).error(
                say("record-needs-score", player=self._number(self.hidden))
            )
        kind: Any = stated[1].replace(" ", "_")
        winner, points = 1 - knocker if kind == "undercut" else knocker, int(stated[3])
        if int(stated[2]) != self._number(winner):
            raise self.claim.error(say("record-other-winner", player=self._number(winner)))
        kinds: tuple[str, ...]
        if played.shown is None:
            kinds = {"gin": ("gin",), "biggin": ("big_gin",)}.get(knock.said.verb, (kind,))
        else:
            gin = "big_gin" if played.moves[-1].verb is Verb.BIG_GIN else "gin"
            kinds = ("knock", "undercut") if played.shown.deadwood else (gin,)
        rules, times = self.rules, self.rules.multiplier_for(played.upcard)
        bonuses = {"gin": rules.gin_bonus, "big_gin": rules.big_gin_bonus, "knock": 0}
        margin = points / times - bonuses.get(kind, rules.undercut_bonus)
        most = played.knock_limit if kind == "undercut" else MOST_DEADWOOD
        if kind not in kinds or margin not in range(most + 1):
            raise self.claim.error(say("record-impossible-result"))
        return StatedResult(winner, knocker, ending=kind, scored=points)

    def _number(self, seat: int) -> int:
        return self.pairing.players[seat] + 1
