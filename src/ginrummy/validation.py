"""The one validator: parsed JSON or TOML is read as a declared type, or refused by name.

Pydantic is too large and too slow to start in a browser, and cattrs converts what this refuses.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache, partial
from itertools import cycle
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    NotRequired,
    TypeAlias,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from annotated_types import Ge, GroupedMetadata, Le, Lt, MaxLen, MinLen

from ginrummy.errors import GinRummyError
from ginrummy.words import say

Kind = TypeVar("Kind")

_Reader: TypeAlias = Callable[[Any, str], Any]
"""It takes the data, and its name for an error."""

_PLAIN: dict[Any, tuple[type, ...]] = {
    str: (str,),
    int: (int,),
    float: (int, float),
    bool: (bool,),
    NoneType: (NoneType,),
}
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_LONGEST_NAME = 30


class ShapeError(GinRummyError):
    """Some data is not of the type that was declared for it."""


def read_as(kind: type[Kind], data: object, where: str) -> Kind:
    """Nothing is converted, and no unknown field is let by.

    `where` names the data in an error, as a field's name would, and is never translated.
    """
    declared: Any = kind
    found: Kind = _reader(declared)(data, where)
    return found


def is_storable(value: object) -> bool:
    """Whether every database and browser can hold this text or number."""
    if isinstance(value, str):
        return not _UNSTORABLE.search(value)
    return not isinstance(value, (int, float)) or abs(value) < 2**53


@cache
def _reader(kind: Any) -> _Reader:
    """A type is looked into only once, for every move is read this way."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda data, _: data
    if kind in _PLAIN:
        return partial(_plain, _PLAIN[kind])
    if origin is NotRequired:
        return _reader(parts[0])
    if origin is Annotated:
        read = _reader(parts[0])
        return lambda data, where: _within(parts[1:], read(data, where), where)
    if origin is Literal:
        return partial(_one_of, {part: part for part in parts})
    if origin in (Union, UnionType):
        return partial(_any_of, list(map(_reader, parts)), _by_tag(parts), NoneType in parts)
    if origin in (list, tuple):
        is_fixed = origin is tuple and ... not in parts
        return partial(
            _items, origin, list(map(_reader, parts if is_fixed else parts[:1])), is_fixed
        )
    if origin is dict:
        return partial(_named_items, _reader(parts[1]))
    if issubclass(kind, Enum):
        return partial(_one_of, {member.value: member for member in kind})
    readers = {name: _reader(hint) for name, hint in _hints(kind).items()}
    if is_dataclass(kind):
        required = {f.name for f in fields(kind) if f.default is f.default_factory is MISSING}
        return partial(_fields, kind, readers, required)
    return partial(_fields, dict, readers, kind.__required_keys__)


def _plain(types: tuple[type, ...], data: Any, where: str) -> Any:
    if type(data) not in types or not is_storable(data):
        raise ShapeError(say("data-wrong-type", where=where, wanted=types[-1].__name__))
    return data


def _one_of(choices: dict[Any, Any], data: Any, where: str) -> Any:
    if isinstance(data, bool) or not isinstance(data, (str, int)) or data not in choices:
        raise ShapeError(say("data-not-a-choice", where=where, choices=list(choices)))
    return choices[data]


def _items(make: Any, readers: list[_Reader], is_fixed: bool, data: Any, where: str) -> Any:
    if not isinstance(data, (list, tuple)):
        raise ShapeError(say("data-not-a-list", where=where))
    if is_fixed and len(data) != len(readers):
        raise ShapeError(say("data-wrong-length", where=where, length=len(readers)))
    return make(read(item, where) for read, item in zip(cycle(readers), data))


def _named_items(read: _Reader, data: Any, where: str) -> Any:
    if not isinstance(data, dict):
        raise ShapeError(say("data-not-fields", where=where))
    return {key: read(item, _inside(where, key)) for key, item in data.items()}


def _fields(make: Any, readers: dict[str, _Reader], needed: set[str], data: Any, where: str) -> Any:
    if not isinstance(data, dict):
        raise ShapeError(say("data-not-fields", where=where))
    if not needed <= data.keys() <= readers.keys():
        name = min(data.keys() - readers.keys() | needed - data.keys())
        field = _inside(where, name)
        raise ShapeError(say("data-unknown" if name in data else "data-missing", where=field))
    return make(**{key: readers[key](item, f"{where}.{key}") for key, item in data.items()})


def _any_of(
    readers: list[_Reader], tagged: dict[Any, _Reader], is_optional: bool, data: Any, where: str
) -> Any:
    if is_optional and data is None:
        return None
    if tagged and isinstance(data, dict):
        name, _ = next(iter(tagged))
        if not isinstance(tag := data.get(name), str) or (name, tag) not in tagged:
            raise ShapeError(say("data-unknown-kind", where=where, field=name))
        return tagged[name, tag](data, where)
    failures = []
    for read in readers:
        try:
            return read(data, where)
        except ShapeError as failure:
            failures.append(failure)
    raise failures[0]


def _inside(where: str, name: str) -> str:
    return f"{where}.{_UNSTORABLE.sub('?', name[:_LONGEST_NAME])}"


def _within(limits: Iterable[object], data: Any, where: str) -> Any:
    for limit in limits:
        match limit:
            case Ge(least):
                if data < least:
                    raise ShapeError(say("data-too-small", where=where, least=least))
            case Le(most):
                if data > most:
                    raise ShapeError(say("data-too-large", where=where, most=most))
            case Lt(beyond):
                if data >= beyond:
                    raise ShapeError(say("data-not-under", where=where, beyond=beyond))
            case MinLen(fewest):
                if len(data) < fewest:
                    raise ShapeError(say("data-too-short", where=where, least=fewest))
            case MaxLen(longest):
                if len(data) > longest:
                    raise ShapeError(say("data-too-long", where=where, most=longest))
            case GroupedMetadata():
                _within(limit, data, where)
    return data


def _by_tag(kinds: tuple[Any, ...]) -> dict[tuple[str, object], _Reader]:
    """A first field that is a `Literal` picks a dataclass out of a union."""
    return {
        (name, tag): _reader(kind)
        for kind in kinds
        if hasattr(kind, "__dataclass_fields__")
        for name, tags in list(_hints(kind).items())[:1]
        if get_origin(tags) is Literal
        for tag in get_args(tags)
    }


def _hints(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: hint for name, hint in hints.items() if ClassVar not in (hint, get_origin(hint))}
