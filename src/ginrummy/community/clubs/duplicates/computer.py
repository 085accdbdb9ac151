"""What tells one computer opponent from another of the same name, across an upgrade."""

from functools import lru_cache
from hashlib import sha256

from ginrummy.app.daily.cards_link import COMPUTER_VERSION
from ginrummy.bots.registry import BOTS
from ginrummy.engine import Engine, Limit, Model, Style
from ginrummy.engine.model import first_model, shipped_model


def computer_digest(engine: Engine, level: str) -> str:
    facts = [str(COMPUTER_VERSION), level, *map(_digest, _models(engine, level))]
    return sha256(" ".join(facts).encode()).hexdigest()


def _models(engine: Engine, level: str) -> list[Model]:
    """Those that its moves depend on, as `bot_for` chooses them."""
    if not isinstance(BOTS[level].plays_by, Limit):
        return []
    if engine.model:
        return [engine.model]
    return [first_model()] if BOTS[level].faults else list(map(shipped_model, Style))


@lru_cache(maxsize=8)
def _digest(model: Model) -> str:
    digest = sha256()
    for _, numbers in sorted(model.arrays.items()):
        digest.update(numbers.values)
    return digest.hexdigest()
