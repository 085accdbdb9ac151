"""Reading parsed JSON or TOML as a declared type.

Pydantic does this for the server, but it is too large and too slow to start for a browser.
"""

from collections.abc import Iterable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from annotated_types import Ge, GroupedMetadata, Le, Lt, MaxLen, MinLen

from ginrummy.errors import GinRummyError

Kind = TypeVar("Kind")

_PLAIN: dict[Any, tuple[tuple[type, ...], str]] = {
    str: ((str,), "text"),
    int: ((int,), "a whole number"),
    float: ((int, float), "a number"),
    bool: ((bool,), "true or false"),
    NoneType: ((NoneType,), "nothing"),
}


class ShapeError(GinRummyError):
    """Some data is not of the type that was declared for it."""


def read_as(kind: type[Kind], data: object, where: str) -> Kind:
    """`where` names the data in an error. Nothing is converted, and no unknown field is let by."""
    found: Kind = _read(kind, data, where)
    return found


def _read(kind: Any, data: Any, where: str) -> Any:
    if kind in _PLAIN:
        return _checked(type(data) in _PLAIN[kind][0], data, where, _PLAIN[kind][1])
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Any:
        return data
    if origin is NotRequired:
        return _read(parts[0], data, where)
    if origin is Annotated:
        return _within(parts[1:], _read(parts[0], data, where), where)
    if origin is Literal:
        is_one = any(type(data) is type(part) and data == part for part in parts)
        return _checked(is_one, data, where, f"one of {parts}")
    if origin in (Union, UnionType):
        return _read_any_of(parts, data, where)
    if origin in (list, tuple):
        _checked(isinstance(data, list), data, where, "a list")
        kinds = parts if origin is tuple else parts * len(data)
        _checked(len(kinds) == len(data), data, where, f"a list of {len(kinds)}")
        return origin(_read(part, item, where) for part, item in zip(kinds, data, strict=True))
    if origin is None and issubclass(kind, Enum):
        return kind(_checked(data in list(kind), data, where, f"one of {', '.join(kind)}"))
    _checked(isinstance(data, Mapping), data, where, "a set of fields")
    if origin is dict:
        return {key: _read(parts[1], item, f"{where}.{key}") for key, item in data.items()}
    declared, required = _fields_of(kind)
    for name in sorted(data.keys() - declared.keys() | required - data.keys()):
        raise ShapeError(f"{where}.{name} is {'not known' if name in data else 'missing'}.")
    return kind(**{key: _read(declared[key], item, f"{where}.{key}") for key, item in data.items()})


def _within(limits: Iterable[object], data: Any, where: str) -> Any:
    for limit in limits:
        match limit:
            case Ge(least):
                _checked(data >= least, data, where, f"{least} or more")
            case Le(most):
                _checked(data <= most, data, where, f"{most} or less")
            case Lt(beyond):
                _checked(data < beyond, data, where, f"under {beyond}")
            case MinLen(fewest):
                _checked(len(data) >= fewest, data, where, f"at least {fewest} long")
            case MaxLen(longest):
                _checked(len(data) <= longest, data, where, f"at most {longest} long")
            case GroupedMetadata():
                _within(limit, data, where)
    return data


def _read_any_of(kinds: tuple[Any, ...], data: object, where: str) -> Any:
    if isinstance(data, Mapping):
        kinds = tuple(kind for kind in kinds if data.get("kind") in _tags_of(kind)) or kinds
    failures = []
    for kind in kinds:
        try:
            return _read(kind, data, where)
        except ShapeError as failure:
            failures.append(failure)
    raise failures[0]


def _tags_of(kind: Any) -> tuple[object, ...]:
    """What its field `kind` may be, which picks it out of a union."""
    is_tagged = hasattr(kind, "__dataclass_fields__")
    return get_args(_fields_of(kind)[0].get("kind")) if is_tagged else ()


@cache
def _fields_of(kind: Any) -> tuple[dict[str, Any], set[str]]:
    """Of a dataclass or a TypedDict: each field's type, and those that have no default."""
    declared = get_type_hints(kind, include_extras=True)
    if not is_dataclass(kind):
        return declared, set(kind.__required_keys__)
    required = {f.name for f in fields(kind) if f.default is f.default_factory is MISSING}
    return {f.name: declared[f.name] for f in fields(kind)}, required


def _checked(holds: bool, data: Any, where: str, wanted: str) -> Any:
    if not holds:
        raise ShapeError(f"{where} must be {wanted}.")
    return data
