"""Writes `src/lib/wire.ts`, the types of every call and message, and `public/wire.txt`.

The second is a digest of the first. It is in every address under `/api/`, so a server can tell
a page that was built for other types.
"""

import inspect
import json
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from hashlib import sha256
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from sqlalchemy import create_engine

from ginrummy.app import App
from ginrummy.app.host import Host
from ginrummy.app.storage.memory import MemoryStorage
from ginrummy.app.tables import messages
from ginrummy.community import Community
from ginrummy.engine import Engine

WEB = Path(__file__).parent.parent
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", Any: "unknown"}
PLAIN |= {None: "null", NoneType: "null"}

named: dict[str, Any] = {}
declarations: dict[str, str] = {}


def spelled(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Annotated, NotRequired):
        return spelled(parts[0])
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(spelled, parts)))
    if origin is list or ... in parts:
        return f"({spelled(parts[0])})[]"
    if origin is tuple:
        return f"[{', '.join(map(spelled, parts))}]"
    if origin is dict:
        return f"{{ [key: string]: {spelled(parts[1])} }}"
    return PLAIN.get(kind) or declared(kind)


def declared(kind: Any) -> str:
    name = kind.__name__
    if name not in named:
        named[name] = kind
        if issubclass(kind, Enum):
            declarations[name] = f"type {name} = {' | '.join(map(json.dumps, kind))};"
        else:
            declarations[name] = f"interface {name} {fields_of(kind)}"
    if named[name] is not kind:
        raise SystemExit(f"{kind.__module__} and {named[name].__module__} both have a {name}.")
    return name


def fields_of(kind: Any) -> str:
    if is_dataclass(kind):
        optional = {each.name for each in fields(kind) if each.default is not MISSING}
    else:
        optional = kind.__optional_keys__
    hints = get_type_hints(kind).items()
    lines = (f"{name}{'?' * (name in optional)}: {spelled(hint)};" for name, hint in hints)
    return "{\n" + "\n".join(lines) + "\n}" if hints else "Record<string, never>"


def main() -> None:
    app = App(Host(MemoryStorage()), Engine())
    Community(app, create_engine("sqlite://"))
    calls = [
        f'"{name}": {{\nrequest: {fields_of(call.request)};\n'
        f"reply: {spelled(inspect.signature(call.method).return_annotation)};\n}};"
        for name, call in sorted(app.dispatcher.calls.items())
    ]
    unions = [f"type {n} = {spelled(getattr(messages, n))};" for n in ("Message", "Update")]
    declared(messages.Snapshot)
    everything = ["interface Calls {\n" + "\n".join(calls) + "\n}", *unions]
    everything += [declarations[name] for name in sorted(declarations)]
    for_guests = sorted(n for n, call in app.dispatcher.calls.items() if call.needs == "guest")
    everything.append(f"const NEED_A_GUEST: (keyof Calls)[] = {json.dumps(for_guests)};")
    types = "".join(f"export {each}\n" for each in everything)
    digest = sha256(types.encode()).hexdigest()[:8]
    heading = "// Made by `npm run types` from the Python, which explains each."
    text = f'{heading}\n\nexport const WIRE = "{digest}";\n\n{types}'
    (WEB / "src/lib/wire.ts").write_text(text, encoding="utf-8")
    (WEB / "public/wire.txt").write_text(f"{digest}\n", encoding="ascii")


if __name__ == "__main__":
    main()
