"""The rules in force, as one validated value."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Literal, TypeAlias

from ginrummy.cards import SUITS, Card, as_card
from ginrummy.errors import RulesError, excerpt
from ginrummy.words import Saying, say

_RANGES = {"target": (1, 1000), "knock_limit": (0, 10), "oklahoma_ace_limit": (0, 1)}
_RANGES |= {"gin_boxes": (0, 10), "undercut_boxes": (0, 10)}
_BONUS_RANGE = (0, 500)
_CHOICES = {
    "next_dealer": ("alternate", "winner", "loser"),
    "shutout_scope": ("bonus", "points", "points_and_bonus", "everything"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Every option of the game. The defaults are the `standard` preset."""

    target: int = 100
    knock_limit: int = 10
    """The most deadwood that a knock may show. 0 means gin only."""
    gin_bonus: int = 25
    undercut_bonus: int = 25
    big_gin: bool = True
    big_gin_bonus: int = 31
    tie_undercuts: bool = True
    oklahoma: bool = False
    """The first upcard's value lowers the knock limit."""
    oklahoma_ace_limit: int = 0
    spade_doubles: bool = False
    """A spade as the first upcard doubles the round."""
    next_dealer: Literal["alternate", "winner", "loser"] = "alternate"
    game_bonus: int = 0
    box_bonus: int = 0
    """Added after the game, for each round won."""
    shutout_doubles: bool = False
    """Part of the winner's score doubles if the loser won no round."""
    hollywood: bool = False
    single_round: bool = False
    open_pile: bool = True
    """Whether people may look through the discard pile."""
    eleven_card_deal: bool = False
    """The non-dealer gets eleven cards and starts by discarding."""
    fiftieth_card: bool = False
    """The discard that would draw the round may be taken, but only to knock."""
    shutout_scope: Literal["bonus", "points", "points_and_bonus", "everything"] = "bonus"
    """What a shutout doubles. Only `everything` includes the boxes."""
    gin_boxes: int = 0
    """Extra boxes for gin or big gin."""
    undercut_boxes: int = 0
    hollywood_plays_out: bool = False
    """All three games are finished, and the greater total wins."""

    def __post_init__(self) -> None:
        for option in fields(self):
            value = getattr(self, option.name)
            low, high = _RANGES.get(option.name, _BONUS_RANGE)
            if option.type == "bool" and not isinstance(value, bool):
                raise RulesError(say("option-not-a-switch", option=option.name))
            if option.type == "int" and not (type(value) is int and low <= value <= high):
                raise RulesError(say("option-out-of-range", option=option.name, low=low, high=high))
        for name, choices in _CHOICES.items():
            if getattr(self, name) not in choices:
                raise RulesError(say("option-not-a-choice", option=name, choices=list(choices)))
        for conflict in _conflicts(self):
            raise RulesError(conflict)

    @staticmethod
    def of(rules: RulesLike) -> Rules:
        """Read a preset's name, `oklahoma,target=200`, or a mapping of options.

        A mapping starts from its `preset` key, or else from `standard`.
        """
        if isinstance(rules, Rules):
            return rules
        if not isinstance(rules, str | Mapping):
            # Not for players: only a program can ask for this.
            raise RulesError("Rules are a preset's name or a mapping of options.")
        options = _read_options(rules) if isinstance(rules, str) else dict(rules)
        preset = str(options.pop("preset", "standard"))
        if preset not in PRESETS:
            raise RulesError(say("option-unknown-rules", text=excerpt(preset), known=list(PRESETS)))
        known = [option.name for option in fields(Rules)]
        for name in options.keys() - known:
            raise RulesError(say("option-unknown", text=excerpt(str(name)), known=known))
        return replace(PRESETS[preset], **options) if options else PRESETS[preset]

    def limit_for(self, upcard: Card | str | None) -> int:
        """The knock limit of a round that starts with this upcard."""
        if not self.oklahoma or upcard is None:
            return self.knock_limit
        card = as_card(upcard)
        return min(self.knock_limit, card.value if card.rank else self.oklahoma_ace_limit)

    def multiplier_for(self, upcard: Card | str | None) -> int:
        """What the points of a round that starts with this upcard are multiplied by."""
        if not self.spade_doubles or upcard is None:
            return 1
        return 2 if SUITS[as_card(upcard).suit] == "S" else 1

    def __str__(self) -> str:
        """The nearest preset and what differs from it, in the form that `Rules.of` reads."""
        options = asdict(self).items()
        spellings = (
            [name, *(f"{k}={str(v).lower()}" for k, v in options if v != getattr(preset, k))]
            for name, preset in PRESETS.items()
        )
        return ",".join(min(spellings, key=lambda parts: len(parts)))

    def __repr__(self) -> str:
        return f"Rules.of('{self}')"


def _conflicts(rules: Rules) -> Iterator[Saying]:
    if rules.hollywood and rules.single_round:
        yield say("option-hollywood-is-longer", one="hollywood", other="single_round")
    if rules.hollywood_plays_out and not rules.hollywood:
        yield say("option-only-one-game", one="hollywood_plays_out", other="hollywood=false")
    if rules.eleven_card_deal and rules.spade_doubles and not rules.oklahoma:
        yield say("option-no-upcard", one="eleven_card_deal", other="spade_doubles")
    if rules.shutout_scope != "bonus" and not rules.shutout_doubles:
        yield say("option-nothing-doubled", one="shutout_scope", other="shutout_doubles=false")
    for name in ("gin_boxes", "undercut_boxes"):
        if getattr(rules, name) and not rules.box_bonus:
            yield say("option-worthless-boxes", one=name, other="box_bonus=0")


RulesLike: TypeAlias = Rules | str | Mapping[str, Any]

PRESETS: Mapping[str, Rules] = {
    "standard": Rules(),
    "competition": Rules(big_gin=False),
    "modern": Rules(game_bonus=100, box_bonus=25, shutout_doubles=True),
    "classic": Rules(
        gin_bonus=20,
        undercut_bonus=10,
        big_gin=False,
        game_bonus=100,
        box_bonus=20,
        shutout_doubles=True,
        next_dealer="winner",
    ),
    "oklahoma": Rules(oklahoma=True, spade_doubles=True, target=150),
    "straight": Rules(knock_limit=0),
    "hollywood": Rules(hollywood=True),
}
STANDARD = PRESETS["standard"]

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def dealer_after(rules: Rules, dealer: int, winner: int | None) -> int:
    """The seat that deals next. After a drawn round, the same one deals again."""
    if winner is None:
        return dealer
    return {"alternate": 1 - dealer, "winner": winner, "loser": 1 - winner}[rules.next_dealer]


def _read_options(text: str) -> dict[str, Any]:
    options: dict[str, Any] = {}
    tidy = "=".join(part.strip() for part in text.lower().split("="))
    for part in tidy.replace(",", " ").replace(";", " ").split():
        name, equals, value = part.partition("=")
        if not equals:
            name, value = "preset", name
        name = name.replace("-", "_")
        if name in options:
            raise RulesError(say("option-twice", text=excerpt(name)))
        is_number = value.isascii() and value.isdigit() and len(value) < 10
        options[name] = int(value) if is_number else _SWITCHES.get(value, value)
    return options
