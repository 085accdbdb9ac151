"""Whether a link gives its sender's analysis, each from an application of its own.

Half of the positions were played, and half are typed in with no history.
Run: uv run --dev python benchmarks/coach_links.py [POSITIONS]
"""

import asyncio
import json
import random
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice

from bot_games import play_rounds

from ginrummy import Round
from ginrummy.app import App
from ginrummy.app.host import Host, Visitor
from ginrummy.app.storage.memory import MemoryStorage
from ginrummy.coach import Position, Style
from ginrummy.coach.mining import choices
from ginrummy.engine import Engine
from ginrummy.rules.view import Phase

RULES = ("standard", "oklahoma", "classic", "oklahoma,eleven_card_deal=true,fiftieth_card=true")
ENGINE, LUCK = Engine(), random.Random(0)


def decisions() -> Iterator[Round]:
    for game in count():
        for played in play_rounds(("casual", "expert"), f"links/{game}", RULES[game % len(RULES)]):
            deciding = [now for now in choices(played) if now.phase is not Phase.LAY_OFF]
            yield from LUCK.sample(deciding, min(len(deciding), 2))


def typed(now: Round, style: Style) -> Position:
    """What they took is in any order, and half of the time some of the pile is forgotten."""
    view = now.view(now.turn)
    seen, took = Position.seen(view, style, history_known=False), list(view.opponent_known)
    seen = replace(seen, took=" ".join(map(str, LUCK.sample(took, len(took)))))
    if LUCK.random() < 0.5 or len(view.pile) < 4:
        return seen
    pile = " ".join(map(str, view.pile[-3:]))
    return replace(seen, pile=pile, stock=view.stock_count, upcard=str(view.upcard))


async def analysis(position: Position | str) -> dict:
    dispatcher = App(Host(MemoryStorage()), ENGINE).dispatcher
    request = json.dumps({"position": str(position)})
    return json.loads(await dispatcher.answer(Visitor(None), "analysis.analyse", request))


async def main() -> None:
    found = Counter()
    for number, now in enumerate(islice(decisions(), int(sys.argv[1]) if sys.argv[1:] else 500)):
        style, is_typed = LUCK.choice(list(Style)), number % 2
        sent = await analysis(typed(now, style) if is_typed else Position.of(now, opponent=style))
        is_same = (await analysis(sent["position"]))["moves"] == sent["moves"]
        found["typed" if is_typed else "played", "the same" if is_same else "different"] += 1
    for (kind, outcome), cases in sorted(found.items()):
        print(f"{cases} {kind} positions: every move's rank, figures and reasons are {outcome}")


if __name__ == "__main__":
    asyncio.run(main())
