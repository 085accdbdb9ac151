"""What players are told. Logic gives an id and facts, and a catalogue has the whole sentence.

`docs/words.md` describes the catalogues, which are the folders here.
"""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Saying:
    """Something to tell a player, in no language yet. `str` gives it in English."""

    id: str
    facts: dict[str, Any] = field(hash=False)

    def __str__(self) -> str:
        return self.in_language("en")

    def in_language(self, language: str) -> str:
        """One that `plain_text.language_for` has chosen."""
        # Fluent is slow to load, and is left out of the static site, whose pages do their own.
        from ginrummy.words.plain_text import in_language

        return in_language(language, self.id, self.facts)


def say(id: str, /, **facts: object) -> Saying:
    """A fact is a number, a flag, text, cards, another saying, or a list of those."""
    return Saying(id, {name: _as_json(fact) for name, fact in facts.items()})


def _as_json(fact: object) -> object:
    if isinstance(fact, (list, tuple)):
        return [_as_json(each) for each in fact]
    # A card is a kind of `int`, but travels as its name.
    return fact if type(fact) in (bool, int) or isinstance(fact, (float, Saying)) else str(fact)
