"""Prints the JSON Schema of every request and reply, for `npm run types` in `web/`."""

import json
from dataclasses import is_dataclass
from functools import reduce
from operator import or_
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from typing_extensions import is_typeddict

from ginrummy.app import replies, requests
from ginrummy.app.progress import keepsakes, messages
from ginrummy.app.score_pad import entries
from ginrummy.app.score_pad import messages as pad_messages
from ginrummy.server import links

_UNIONS: dict[str, Any] = {"Message": requests.Message, "Update": replies.Update}


class _ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # Each title would become a type of its own.

    def tuple_schema(self, schema: Any) -> JsonSchemaValue:
        """The converter reads tuples only as older drafts spelled them."""
        found = super().tuple_schema(schema)
        if "prefixItems" in found:
            found["items"] = found.pop("prefixItems")
        return found


def schema() -> dict[str, Any]:
    kinds = [
        kind
        for module in (requests, replies, messages, keepsakes, entries, pad_messages, links)
        for kind in vars(module).values()
        if (is_dataclass(kind) or is_typeddict(kind)) and kind.__module__ == module.__name__
        if not kind.__name__.startswith("_")
    ]
    kinds.remove(requests.Visitor)
    kinds.remove(keepsakes.Keepsakes)
    everything: Any = reduce(or_, kinds)
    found = TypeAdapter(everything).json_schema(schema_generator=_ForTypeScript)
    for name, union in _UNIONS.items():
        found["$defs"][name] = {"anyOf": TypeAdapter(union).json_schema()["anyOf"]}
    return {"$defs": found["$defs"]}


if __name__ == "__main__":
    print(json.dumps(schema()))
