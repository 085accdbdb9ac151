"""What a browser may send to a table. No message names its sender: the cookie does."""

import unicodedata
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from ginrummy.server import limits
from ginrummy.server.refusals import RefusalError, TooLargeError, malformed

PHRASES = ("Hello!", "Good luck!", "Well played!", "Oops!", "One moment…", "Thanks for the game!")


class Move(BaseModel):
    type: Literal["move"]
    ply: int
    action: str


class OnBoard(BaseModel):
    """Make the best lay-offs, or undo one's own last move."""

    type: Literal["defend", "undo"]
    ply: int


class Ready(BaseModel):
    type: Literal["ready"]
    deal: int
    seed: str = Field(pattern="^[0-9a-f]{16,64}$")


class Sit(BaseModel):
    type: Literal["sit"]
    name: str
    seat: int | None = None


class SeatBot(BaseModel):
    type: Literal["seat_bot"]
    seat: int
    level: str


class AboutSeat(BaseModel):
    """Let a bot stand in there or, before the game, free the seat."""

    type: Literal["stand_in", "unseat"]
    seat: int


class AllowHelp(BaseModel):
    type: Literal["allow_help"]
    allow: bool


class Say(BaseModel):
    type: Literal["say"]
    phrase: int = Field(ge=0, lt=len(PHRASES))


class Watch(BaseModel):
    type: Literal["watch"]
    seat: int | None


class Plain(BaseModel):
    type: Literal["resign", "back", "ping"]


Message: TypeAlias = (
    Move | OnBoard | Ready | Sit | SeatBot | AboutSeat | AllowHelp | Say | Watch | Plain
)
_READER: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def read_message(data: str | bytes) -> Message:
    if len(data.encode() if isinstance(data, str) else data) > limits.MOST_MESSAGE_BYTES:
        raise TooLargeError(f"A message may hold at most {limits.MOST_MESSAGE_BYTES:,} bytes.")
    try:
        return _READER.validate_json(data)
    except ValidationError as error:
        raise malformed(error.errors()) from None


def clean_name(text: str) -> str:
    """A name on one line, without invisible characters that could disturb the text around it."""
    joiners = "\u200c\u200d"  # Emoji and several scripts need these.
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    visible = (
        c for c in spaced if c in joiners or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    name = "".join(visible).strip(" " + joiners)
    if not name:
        raise RefusalError("Please type a name, so that the others know who you are.")
    if len(name) > limits.MOST_NAME_LENGTH:
        raise RefusalError(f"A name may have at most {limits.MOST_NAME_LENGTH} characters.")
    return name
