"""When a table is worth a notification, and what that says. It is told nothing of the cards."""

import unicodedata
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeAlias

from ginrummy.app.storage import events
from ginrummy.app.tables.announcements import Announcement, Listener
from ginrummy.app.tables.lobby import NO_NAME
from ginrummy.app.tables.state import Table
from ginrummy.community.notifications import outbox
from ginrummy.words import Saying, say

Occasion: TypeAlias = Literal["challenge", "paired", "turn", "limit"]

_HOUR, _DAY = 3600, 24 * 3600
_RIGHT_TO_LEFT = {"R", "AL"}


@dataclass(frozen=True)
class Notice:
    title: Saying
    body: Saying
    seconds_kept: int
    """By the push service, for a device that is off."""


class Occasions(Listener):
    def before_storing(self, news: Announcement) -> None:
        before, entry = _occasions(news.before), news.entry
        seats = {seat for seat, why in _occasions(news.after).items() if why != before.get(seat)}
        if seats := seats - _actors(news):
            add = partial(outbox.add, code=entry.table_id, seats=seats, now=entry.at)
            entry.alongside.append(add)


def notice_for(table: Table, seat: int, now: float) -> Notice | None:
    """As the table stands, so that nothing is sent which is no longer true."""
    occasion, asker = _occasions(table).get(seat), table.settings.challenger
    if occasion is None:
        return None
    if occasion == "challenge" and asker is not None:
        name, is_slow = _shown(table.seats[asker].name), bool(table.slow)
        title = say("notice-rematch" if table.settings.follows else "notice-challenge", name=name)
        return Notice(title, say("notice-pace", isSlow=is_slow), 7 * _DAY if is_slow else _HOUR)
    others = [each for n, each in enumerate(table.seats) if n != seat and each.is_person]
    names = [_shown(each.name) for each in others if not each.is_out]
    if occasion == "paired":
        body = say("notice-opponent", names=names, isSlow=bool(table.slow))
        return Notice(say("notice-paired"), body, 7 * _DAY if table.slow else _HOUR)
    body = say("notice-waiting", names=names)
    limit = table.slow.runs_out_at(seat) if table.slow else None
    if occasion == "limit" and limit and limit > now:
        hours = max(round((limit - now) / _HOUR), 1)
        return Notice(say("notice-limit", hours=hours), body, int(limit - now))
    return Notice(say("notice-turn"), body, 7 * _DAY)


def _occasions(table: Table) -> dict[int, Occasion]:
    asker, slow = table.settings.challenger, table.slow
    if asker is not None and table.is_in_play and not table.has_dealt:
        seated = {n for n, seat in enumerate(table.seats) if seat.is_person and not seat.is_out}
        if asked := table.yet_to_accept if table.is_full else seated - {asker}:
            return dict.fromkeys(asked, "challenge")
    if table.is_in_tournament and not table.has_dealt:
        return dict.fromkeys(table.waited_for, "paired")
    if slow is None:
        return {}
    reminded = {seat for seat, wait in slow.waits.items() if wait.reminded_at}
    return {seat: "limit" if seat in reminded else "turn" for seat in table.waited_for}


def _actors(news: Announcement) -> set[int]:
    """Whoever did this knows of it. Strangers are seated by the server."""
    match news.entry.events:
        case [events.Moved(seat=seat) | events.Readied(seat=seat), *_]:
            return {seat}
    is_sitting = not (news.is_opening or news.after.settings.strangers)
    return set(news.entry.seated.values()) if is_sitting else set()


def _shown(name: str) -> Saying | str:
    if name == NO_NAME:
        return say("common-guest")
    # Unless it is fenced off, such a name turns the words around it too.
    turns = any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in name)
    return f"\u2068{name}\u2069" if turns else name
