"""Dates. The browser says which day it is, so that days turn at the player's own midnight."""

from datetime import date

from ginrummy.app.refusals import RefusalError
from ginrummy.errors import excerpt
from ginrummy.words import say

_YEARS = range(2020, 2200)


def read_day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    if day is None or day.isoformat() != text:
        raise RefusalError(say("refusal-not-a-date", text=excerpt(text)))
    if day.year not in _YEARS:
        raise RefusalError(say("refusal-no-such-year", year=day.year))
    return day
