"""What a decision turns on, and the lesson that teaches it."""

from enum import StrEnum

from ginrummy.words import Saying, say


class Theme(StrEnum):
    """The idea that separates a better move from a worse one."""

    PILE = "pile"
    OUTS = "outs"
    DEAD_CARDS = "dead-cards"
    SAFETY = "safety"
    READING = "reading"
    HIGH_CARDS = "high-cards"
    KNOCKING = "knocking"
    ENDGAME = "endgame"
    SCORE = "score"

    @property
    def lesson(self) -> str:
        """The id of the strategy lesson that treats it."""
        return _ABOUT[self][0]

    @property
    def label(self) -> Saying:
        """A heading, such as `Safe discards`."""
        return _ABOUT[self][1]

    @property
    def habit(self) -> str:
        """The mistake in English, such as `Discarding risky cards`."""
        return str(_ABOUT[self][2])


_ABOUT = {
    Theme.PILE: ("01-the-pile", say("theme-pile"), say("theme-pile-habit")),
    Theme.OUTS: ("02-outs", say("theme-outs"), say("theme-outs-habit")),
    Theme.DEAD_CARDS: ("03-dead-cards", say("theme-dead-cards"), say("theme-dead-cards-habit")),
    Theme.SAFETY: ("04-safe-discards", say("theme-safety"), say("theme-safety-habit")),
    Theme.READING: ("05-reading", say("theme-reading"), say("theme-reading-habit")),
    Theme.HIGH_CARDS: ("06-high-pairs", say("theme-high-cards"), say("theme-high-cards-habit")),
    Theme.KNOCKING: ("07-knock-or-play-on", say("theme-knocking"), say("theme-knocking-habit")),
    Theme.ENDGAME: ("08-endgame", say("theme-endgame"), say("theme-endgame-habit")),
    Theme.SCORE: ("09-the-score", say("theme-score"), say("theme-score-habit")),
}
