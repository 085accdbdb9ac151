"""What players can say to each other. A phrase is known by its place in `PHRASES`."""

from ginrummy.words import say

PHRASES = (
    say("lobby-phrase-hello"),
    say("lobby-phrase-good-luck"),
    say("lobby-phrase-well-played"),
    say("lobby-phrase-oops"),
    say("lobby-phrase-one-moment"),
    say("lobby-phrase-thanks"),
)
# Not for players: logs hold these texts.
AS_STORED = ("Hello!", "Good luck!", "Well played!", "Oops!", "One moment…", "Thanks for the game!")
