"""One sentence that tells two moves apart."""

from dataclasses import dataclass

from ginrummy.coach.themes import Theme


@dataclass(frozen=True, slots=True)
class Reason:
    """The sentence names its cards, so that it reads as well under either move."""

    theme: Theme
    text: str
    is_specific: bool = True
    """False where no countable fact favours the better move, and the sentence says so."""
