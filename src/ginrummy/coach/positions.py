"""A moment of a round, and the text that stands for it in a link."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, chain, islice
from typing import Annotated, Any, Literal, TypeAlias
from urllib.parse import parse_qsl, urlencode

from annotated_types import Interval, MaxLen

from ginrummy.cards import Card
from ginrummy.coach.analyser import forgotten_cards, typed_position
from ginrummy.coach.stories import story_of
from ginrummy.engine import Style
from ginrummy.errors import PositionError, WrongPhaseError, excerpt
from ginrummy.rules.round import Round, View
from ginrummy.validation import read_as
from ginrummy.words import say

_Card: TypeAlias = Annotated[str, MaxLen(30)]
_Line: TypeAlias = Annotated[str, MaxLen(500)]
_NUMBERS = ("mine", "theirs", "stock", "dealer")


@dataclass(frozen=True, kw_only=True)
class Position:
    """Stated by what the player on turn sees, as `typed_position` takes it, or else by its deal.

    The names are those of links and of stored mistakes, so they cannot change.
    """

    hand: _Line = ""
    pile: Annotated[str, MaxLen(1000)] = ""
    took: _Line = ""
    taken: _Card = ""
    upcard: _Card = ""
    stock: int | None = None
    story: Annotated[str, MaxLen(3000)] = ""

    deck: Annotated[str, MaxLen(200)] = ""
    """It holds the hidden cards, so a browser may have it only once the round is over."""
    dealer: Annotated[int, Interval(ge=0, le=1)] = 1
    actions: Annotated[tuple[_Line, ...], MaxLen(2000)] = ()

    rules: _Line = "standard"
    scores: tuple[int, int] = (0, 0)
    """By seat. Without a deck, the player on turn has seat 0."""
    opponent: Style = Style.QUICK
    depth: Literal["usual", "deep"] = "usual"

    @staticmethod
    def seen(view: View, opponent: Style, history_known: bool = True) -> "Position":
        """For the player on turn, before any knock."""
        # With more than two players, a side may play on with its score past the target.
        own, other = (
            min(view.scores[s], view.rules.target - 1) for s in (view.turn, 1 - view.turn)
        )
        takes = {move.card: number for number, move in enumerate(view.moves)}
        # To state what would be guessed anyway would pass it off as known.
        is_guess = not history_known and view.upcard == (*view.pile, view.barred)[0]
        return Position(
            hand=_written(view.hand),
            pile=_written(view.pile),
            # Without a story, their order is all that tells which was taken last.
            took=_written(sorted(view.opponent_known, key=takes.__getitem__)),
            taken=str(view.barred or ""),
            upcard="" if is_guess else str(view.upcard or ""),
            stock=view.stock_count if forgotten_cards(view) else None,
            story=story_of(view) if history_known else "",
            rules=str(view.rules),
            scores=(own, other),
            opponent=opponent,
        )

    @staticmethod
    def of(played: Round, index: int | None = None, opponent: Style = Style.PATIENT) -> "Position":
        """The round as it stands, or as it stood before `played.actions[index]`."""
        if played.deck is None:
            raise PositionError(say("asking-began-midway"))
        return Position(
            deck="".join(map(str, played.deck)),
            dealer=played.dealer,
            actions=tuple(map(str, played.actions[:index])),
            rules=str(played.rules),
            scores=played.scores,
            opponent=opponent,
        )

    @staticmethod
    def parse(text: str) -> "Position":
        """From the query of a link."""
        stated: dict[str, Any] = dict(parse_qsl(text))
        stated |= {name: _number(name, stated[name]) for name in _NUMBERS if name in stated}
        stated["scores"] = [stated.pop("mine", 0), stated.pop("theirs", 0)]
        stated["actions"] = stated["actions"].split(",") if "actions" in stated else []
        return read_as(Position, stated, "position")

    def __str__(self) -> str:
        facts = {name: fact for name, fact in vars(self).items() if fact != getattr(Position, name)}
        facts |= {"mine": self.scores[0] or "", "theirs": self.scores[1] or "", "scores": ""}
        facts["actions"] = ",".join(self.actions)
        return urlencode({name: fact for name, fact in facts.items() if fact != ""})

    def moved_to(self, view: View, history_known: bool | None = None) -> "Position":
        """What the player on turn sees, against the same opponent and at the same depth."""
        is_known = self.is_history_known if history_known is None else history_known
        return replace(Position.seen(view, self.opponent, is_known), depth=self.depth)

    @property
    def is_history_known(self) -> bool:
        return bool(self.deck or self.story)

    def view(self) -> View:
        """Of the player on turn."""
        if self.deck:
            if (now := self.round()).is_over:
                raise WrongPhaseError(say("asking-round-is-over"))
            return now.view(now.turn)
        return typed_position(
            self.hand,
            self.pile,
            self.took,
            just_taken=self.taken.strip() or None,
            rules=self.rules,
            scores=self.scores,
            upcard=self.upcard.strip() or None,
            stock=self.stock,
            story=self.story,
        )

    def round(self) -> Round:
        """It needs the deck. The seat to decide is its `turn`."""
        played = Round.deal(self.deck, rules=self.rules, dealer=self.dealer, scores=self.scores)
        for action in self.actions:
            played = played.apply(action)
        return played


def states_of(played: Round) -> Iterator[Round]:
    """The round as dealt, and after each of its actions."""
    dealt = replace(Position.of(played, 0).round(), unknown_seat=played.unknown_seat)
    # The last may have a result that was taken on trust, which no replay would give.
    states = accumulate(played.actions, Round.apply, initial=dealt)
    return chain(islice(states, len(played.actions)), [played])


def _written(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _number(name: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        field = "score" if name in ("mine", "theirs") else name
        raise PositionError(say("asking-not-a-number", field=field, text=excerpt(text))) from None
