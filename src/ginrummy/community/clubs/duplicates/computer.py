"""What tells one computer opponent from another of the same name, across an upgrade."""

from functools import lru_cache
from hashlib import sha256

from ginrummy.app.daily.cards_link import COMPUTER_VERSION
from ginrummy.bots.registry import BOTS
from ginrummy.engine import Engine, Limit, Model


def computer_digest(engine: Engine, level: str) -> str:
    facts = [str(COMPUTER_VERSION), level]
    if isinstance(BOTS[level].plays_by, Limit):
        facts.append(_digest(engine.model))
    return sha256(" ".join(facts).encode()).hexdigest()


@lru_cache(maxsize=8)
def _digest(model: Model) -> str:
    digest = sha256()
    for _, numbers in sorted(model.arrays.items()):
        digest.update(numbers.values)
    return digest.hexdigest()
