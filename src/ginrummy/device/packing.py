"""Prints, as JSON, what `npm run site` needs from Python: files, pages, and early answers."""

import asyncio
import json
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ginrummy.app import PAGES, App
from ginrummy.app.host import Host, Visitor
from ginrummy.app.storage.memory import MemoryStorage
from ginrummy.coach.puzzles import every_puzzle_ever
from ginrummy.engine import Engine
from ginrummy.engine.host import MODULE
from ginrummy.lessons.model import TUTORIAL, all_lessons
from ginrummy.lessons.runner import NEXT

_LIBRARIES = ("annotated_types", "cachetools", "charset_normalizer")
_NOT_IN_A_BROWSER = {"arena", "cli", "community", "env", "server", "store", "training"}
_KINDS_OF_FILE = {".py", ".toml", ".json", ".jsonl", ".npz"}


def files() -> dict[str, str]:
    """Where each is, by its path among the worker's packages."""
    found = {}
    for package in ("ginrummy", *_LIBRARIES):
        spec = find_spec(package)
        assert spec and spec.origin
        top = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
        for file in sorted(top.rglob("*")) if top.is_dir() else [top]:
            inside = file.relative_to(top.parent)
            if file.suffix in _KINDS_OF_FILE and _NOT_IN_A_BROWSER.isdisjoint(inside.parts):
                found[inside.as_posix()] = str(file)
    return found


def licences() -> dict[str, str]:
    return {
        package: str(file.locate())
        for package in _LIBRARIES
        for file in metadata.files(package) or ()
        if file.name == "LICENSE"
    }


def pages() -> list[str]:
    """An id that is made later goes in the fragment, so its page is the bare section."""
    ids = {"{lesson}": list(all_lessons()), "{puzzle}": [each.id for each in every_puzzle_ever()]}
    found = []
    for page in PAGES:
        section, _, last = page.rpartition("/")
        if last in ids:
            found += [f"{section}/{each}" for each in ids[last]]
        else:
            found.append(section if last.startswith("{") else page)
    return sorted(set(found))


async def early_answers() -> list[tuple[str, object, object]]:
    """Name, request and reply, for the first pages and for the tutorial when played rightly."""
    dispatcher = App(Host(MemoryStorage()), Engine()).dispatcher
    found: list[tuple[str, object, object]] = []

    async def ask(called: str, **request: object) -> Any:
        reply = json.loads(await dispatcher.answer(Visitor(None), called, json.dumps(request)))
        found.append((called, request, reply))
        return reply

    await ask("tables.offer")
    await ask("lessons.list")
    for name in all_lessons():
        await ask("lessons.outline", name=name)
    for number, step in enumerate(all_lessons()[TUTORIAL].steps):
        inputs: list[str] = []
        for beat in step.beats:
            if (await ask("lessons.play", name=TUTORIAL, number=number, inputs=inputs))[
                "correction"
            ]:
                break
            inputs = [*inputs, beat.want[0] if beat.want else NEXT]
    return found


def main() -> None:
    packed = {"files": files(), "licences": licences(), "module": str(MODULE), "pages": pages()}
    json.dump(packed | {"answers": asyncio.run(early_answers())}, sys.stdout)


if __name__ == "__main__":
    main()
