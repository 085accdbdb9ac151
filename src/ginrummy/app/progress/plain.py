"""What a note from outside may be made of."""

import re

from ginrummy.validation import is_storable

KEY = re.compile(r"[\w:-]{1,40}", re.ASCII)
_LARGEST_NUMBER = 1e11


def is_plain(data: object, depth: int = 12) -> bool:
    """Whether every database and browser can hold it."""
    if isinstance(data, dict):
        data = [*data, *data.values()]
    if isinstance(data, list):
        return depth > 0 and all(is_plain(each, depth - 1) for each in data)
    return is_storable(data) and not (
        isinstance(data, int | float) and abs(data) >= _LARGEST_NUMBER
    )
