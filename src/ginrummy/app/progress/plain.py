"""What a note from outside may be made of."""

import math
import re

KEY = re.compile(r"[\w:-]{1,40}", re.ASCII)
_LARGEST_NUMBER = 1e11


def is_plain(data: object, depth: int = 12) -> bool:
    """Whether every database and browser can hold it."""
    if isinstance(data, dict):
        data = [*data, *data.values()]
    if isinstance(data, list):
        return depth > 0 and all(is_plain(each, depth - 1) for each in data)
    if isinstance(data, str):
        return not re.search("[\0\ud800-\udfff]", data)
    return not isinstance(data, int | float) or (
        abs(data) < _LARGEST_NUMBER and not math.isnan(data)
    )
