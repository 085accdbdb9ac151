"""The errors that bad input causes. Each message names the cause in a player's words."""

from typing import Any

from ginrummy.words import Saying, say


class GinRummyError(ValueError):
    """The base of all our errors. Keyword facts become attributes, such as `error.card`."""

    def __init__(self, message: Saying | str, **facts: Any) -> None:
        """Plain text is for what only a programmer would meet."""
        super().__init__(message)
        self.__dict__.update(facts)

    @property
    def saying(self) -> Saying:
        message = self.args[0]
        return message if isinstance(message, Saying) else say("fault-unexpected", detail=message)


class UnknownCardError(GinRummyError):
    """Some text is not a card."""

    text: str


class RepeatedCardError(GinRummyError):
    """One card is in two places."""

    card: int


class CardCountError(GinRummyError):
    """There are too many cards, or too few."""

    count: int


class RulesError(GinRummyError):
    """An unknown preset or option, or an option out of range."""


class PositionError(GinRummyError):
    """A position that no round could reach."""


class IllegalMoveError(GinRummyError):
    """The rules do not allow this move now."""


class UnknownMoveError(IllegalMoveError):
    """Some text is not a move."""

    text: str


class OutOfTurnError(IllegalMoveError):
    """It is the other player's turn."""


class WrongPhaseError(IllegalMoveError):
    """The move belongs to another part of the turn."""


class CardNotHeldError(IllegalMoveError):
    """The move names a card that the player does not hold."""

    card: int


class ThrowBackError(IllegalMoveError):
    """The card just taken from the pile cannot be that turn's discard."""

    card: int


class TooMuchDeadwoodError(IllegalMoveError):
    """A knock over the limit."""

    deadwood: int
    limit: int


class InvalidMeldError(IllegalMoveError):
    """Cards shown together are neither a set nor a run."""


class CannotLayOffError(IllegalMoveError):
    """The card does not fit the meld."""

    card: int


class MissingExtraError(GinRummyError):
    """An optional dependency is not installed. The message has the command that installs it."""


class FileError(GinRummyError):
    """A file cannot be read or written, or is not text."""


class RecordError(GinRummyError):
    """A game record is illegal, malformed or cut off, or a game cannot be written as one."""

    line: int | None = None


def quote(text: str) -> str:
    """Somebody's text, made short and safe for an error that only a programmer would meet."""
    return repr(_shortened(text))


def excerpt(text: str) -> str:
    """The same for a saying, whose message has its own language's quotation marks."""
    return "".join(mark if mark.isprintable() else repr(mark)[1:-1] for mark in _shortened(text))


def _shortened(text: str) -> str:
    return text if len(text) <= 30 else text[:30] + "…"
