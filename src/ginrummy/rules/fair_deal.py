"""Deals that can be checked: neither the server nor any player can steer the shuffle.

The server publishes the hash of its seed, then each player adds a seed, and after the round
all are revealed. `web/src/pages/game/fair-deal/check.ts` does the same sums in the browser.
"""

from collections.abc import Sequence
from hashlib import sha256

from ginrummy.cards import DECK
from ginrummy.rules.deals import Deck


def fingerprint(server_seed: str) -> str:
    """What the server publishes before anybody else has chosen a seed."""
    return _hash(server_seed).hex()


def deck_from(seeds: Sequence[str]) -> Deck:
    """The cards in order of the SHA-256 of `seed:seed:…:card`. The server's seed comes first."""
    key = ":".join(seeds)
    return tuple(sorted(DECK, key=lambda card: _hash(f"{key}:{card}")))


def seed_text(seeds: Sequence[str]) -> str:
    """How a game record keeps a deal's seeds: the fingerprint, then the seeds in order."""
    return " ".join([fingerprint(seeds[0]), *seeds])


# Not for players: only `ginrummy verify` prints these.
def fault_in(text: str, deck: Deck) -> str | None:
    """What is wrong with a recorded deal, if its seeds do not account for it."""
    words = text.lower().split()
    if len(words) < 2:
        return "its seed line needs a fingerprint and at least one seed"
    if fingerprint(words[1]) != words[0]:
        return "the server's seed does not match its fingerprint"
    if deck_from(words[1:]) != deck:
        return "the seeds give a different deck"
    return None


def _hash(text: str) -> bytes:
    # A record's seed can be any JSON string, even half of a surrogate pair.
    return sha256(text.encode(errors="surrogatepass")).digest()
