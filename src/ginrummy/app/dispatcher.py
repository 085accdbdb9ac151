"""The one way in. Every host hands a call's name and JSON to this, and sends back what it gives.

A method's signature declares the call: after the visitor, its parameters are the request's fields,
and it returns the reply. `web/src/lib/wire.ts` is generated from those.
"""

import inspect
import json
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict, TypeVar

from ginrummy.app.host import Host, Visitor
from ginrummy.app.refusals import NotFoundError, RefusalError
from ginrummy.validation import read_as
from ginrummy.words import say

_Method: TypeAlias = Callable[..., Coroutine[Any, Any, Any]]
_Declared = TypeVar("_Declared", bound=_Method)
Needs: TypeAlias = Literal["nobody", "maybe_guest", "guest"]
"""Whether a call must know who asks, and whether a newcomer must be given an identity."""
Large: TypeAlias = Literal["request", "reply", None]
"""Which of the two can run to a megabyte."""

as_json = json.JSONEncoder(separators=(",", ":"), default=vars, check_circular=False).encode


@dataclass(frozen=True)
class Call:
    name: str
    method: _Method
    needs: Needs
    large: Large

    @cached_property
    def request(self) -> Any:
        """Its type."""
        _visitor, *parameters = inspect.signature(self.method).parameters.values()
        declare: Any = TypedDict
        return declare(
            self.name,
            {
                p.name: p.annotation if p.default is p.empty else NotRequired[p.annotation]
                for p in parameters
            },
        )


def call(
    name: str, needs: Needs = "nobody", *, large: Large = None
) -> Callable[[_Declared], _Declared]:
    """Offer a feature's method to pages."""

    def declare(method: _Declared) -> _Declared:
        vars(method)["call"] = Call(name, method, needs, large)
        return method

    return declare


class Dispatcher:
    def __init__(self, host: Host, features: Iterable[object]) -> None:
        self.calls: dict[str, Call] = {}
        self._host = host
        self.add(*features)

    def add(self, *features: object) -> None:
        for feature in features:
            for name, method in inspect.getmembers(type(feature), inspect.isfunction):
                if declared := vars(method).get("call"):
                    self.calls[declared.name] = replace(declared, method=getattr(feature, name))

    def find(self, name: str) -> Call:
        if name not in self.calls:
            is_alone = self._host.is_players_own
            raise NotFoundError(say("refusal-needs-server" if is_alone else "refusal-no-call"))
        return self.calls[name]

    async def answer(self, visitor: Visitor, name: str, request: str | bytes) -> str:
        found = self.find(name)
        reply = await found.method(visitor, **read_json(found.request, request, "request"))
        if found.large == "reply":
            return await self._host.work.run(visitor, partial(as_json, reply), can_wait=True)
        return as_json(reply)


def read_json(kind: Any, text: str | bytes, where: str) -> Any:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise RefusalError(say("data-not-json", where=where)) from None
    return read_as(kind, data, where)
