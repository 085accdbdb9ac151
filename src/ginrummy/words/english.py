"""The English catalogue as plain text, for the library and the terminal.

Its functions match those in `web/src/lib/words/functions.ts`.
"""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType, fluent_number

_LOCALE = "en_GB"
_CATALOGUE = files(__package__).joinpath("en")
_TAG = re.compile(r"</?[a-z-]+>")
_PIPS = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})
_LEAST_GROUPED = 10_000


def in_english(id: str, facts: Mapping[str, Any]) -> str:
    """A missing message or fact is a fault of ours, and raises an error."""
    bundle = _bundle(max((area for area in _areas() if id.startswith(f"{area}-")), key=len))
    pattern = bundle.get_message(id).value
    assert pattern is not None
    text, faults = bundle.format_pattern(pattern, {name: _value(facts[name]) for name in facts})
    if faults:
        raise LookupError(f"{id}: {faults[0]}")
    return str(text).replace("\n", " ")


@cache
def _areas() -> list[str]:
    return [file.name.removesuffix(".ftl") for file in _CATALOGUE.iterdir()]


@cache
def _bundle(area: str) -> FluentBundle:
    """An id begins with its file's name, so only that file need be parsed."""
    functions: dict[str, Any] = {
        "CARD": _cards,
        "CARDS": _cards,
        "COUNT": lambda items: _value(len(_items(items))),
        "LIST": lambda items, join="and": _joined(items, join),
        "DECIMAL": lambda number, digits=1: f"{number:.{digits}f}".replace("-", "−"),
        "PERCENT": lambda chance, digits=0: f"{chance:.{digits}%}",
        "SIGNED": _signed,
    }
    bundle = FluentBundle([_LOCALE], functions, use_isolating=False)
    source = _CATALOGUE.joinpath(f"{area}.ftl").read_text("utf-8")
    bundle.add_resource(FluentResource(_TAG.sub("", source)))
    return bundle


class _Several(list[str], FluentType):
    def format(self, locale: object) -> str:
        return " ".join(self)


def _value(fact: Any) -> Any:
    if isinstance(fact, bool):
        return "yes" if fact else "no"
    if isinstance(fact, (int, float)):
        return fluent_number(fact, useGrouping=abs(fact) >= _LEAST_GROUPED)
    return _Several(map(str, fact)) if isinstance(fact, list) else str(fact)


def _items(items: str | list[str]) -> list[str]:
    return items.split() if isinstance(items, str) else items


def _cards(cards: str | list[str], join: str | None = None) -> str:
    return _joined([card.translate(_PIPS) for card in _items(cards)], join)


def _joined(items: list[str], join: str | None) -> str:
    if join is None or join == "comma":
        return (", " if join else " ").join(items)
    return format_list(items, "or" if join == "or" else "standard", _LOCALE)


def _signed(number: float, digits: int = 0) -> str:
    size = f"{abs(number):.{digits}f}"
    return size if float(size) == 0 else f"{'−' if number < 0 else '+'}{size}"
