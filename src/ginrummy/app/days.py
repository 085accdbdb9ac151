"""Dates. The browser says which day it is, so that days turn at the player's own midnight."""

from datetime import date

from ginrummy.app.refusals import RefusalError
from ginrummy.cards import quote

_YEARS = range(2020, 2200)


def read_day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    if day is None or day.isoformat() != text:
        raise RefusalError(f"{quote(text)} is not a date such as 2026-03-14. Check the link.")
    if day.year not in _YEARS:
        raise RefusalError(f"There are no deals in {day.year}. Check the link, and your clock.")
    return day
