"""Storing what Home will say, together with each move, and then telling the players' pages."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import partial

from sqlalchemy import Connection

from ginrummy.app.refusals import StorageError
from ginrummy.app.storage.events import Reminded
from ginrummy.app.tables.announcements import Announcement, Listener
from ginrummy.community.commons import Commons
from ginrummy.community.inbox.endings import Ending, endings_in
from ginrummy.community.inbox.turns import Turns
from ginrummy.store.community_schema import slow_turns, unseen_endings
from ginrummy.store.schema import upsert_into


@dataclass(frozen=True)
class Clerk(Listener):
    _commons: Commons

    def before_storing(self, news: Announcement) -> None:
        before, after, entry = news.before, news.after, news.entry
        if _is_against_computer(news):
            return
        if after.slow and (news.has_game_ended or after.is_solo):
            entry.alongside.append(partial(_forget_turns, entry.table_id))
        elif after.slow and not after.is_over and (not before.slow or _has_turn_changed(news)):
            entry.alongside.append(partial(_keep_turns, entry.table_id, Turns.of(after)))
        if endings := endings_in(news):
            entry.alongside.append(partial(_keep_endings, entry.table_id, entry.at, endings))

    def after_storing(self, news: Announcement) -> None:
        # A reminder changes no list, but a page that is in view withdraws its notification.
        is_reminder = any(isinstance(event, Reminded) for event in news.entry.events)
        is_news = news.is_notable or is_reminder or _has_turn_changed(news)
        if _is_against_computer(news) or not is_news:
            return
        hub, code = self._commons.app.tables, news.entry.table_id
        if news.is_opening:
            self._commons.news.tell(news.entry.seated)
            return
        live = hub.live.get(code)
        is_routine = not (news.after.slow or news.is_notable)
        if live and news.has_round_ended and len(live.present_here) == news.after.seating.people:
            # Everybody is connected, so there is no need to read who sits here.
            seated = (each.visitor.guest for each in live.viewers if each.seat is not None)
            self._commons.news.tell(filter(None, seated))
        else:
            hub.spawn(self._tell(code, live.present if live and is_routine else set()))

    async def _tell(self, code: str, but_for_seats: set[int]) -> None:
        # Pages ask again by themselves, when they reconnect or come into view.
        with suppress(StorageError):
            seats = await self._commons.app.host.storage.members(code)
            self._commons.news.tell(g for g, seat in seats.items() if seat not in but_for_seats)


def _is_against_computer(news: Announcement) -> bool:
    return news.after.is_solo and (news.is_opening or news.before.is_solo)


def _has_turn_changed(news: Announcement) -> bool:
    return Turns.of(news.before) != Turns.of(news.after)


def _keep_turns(code: str, turns: Turns, connection: Connection) -> None:
    latest = {"turns": asdict(turns)}
    keep = upsert_into(connection, slow_turns).values(table_id=code, **latest)
    connection.execute(keep.on_conflict_do_update(index_elements=["table_id"], set_=latest))


def _forget_turns(code: str, connection: Connection) -> None:
    connection.execute(slow_turns.delete().filter_by(table_id=code))


def _keep_endings(code: str, at: float, endings: list[Ending], connection: Connection) -> None:
    rows = [{"table_id": code, "ended_at": at, **ending._asdict()} for ending in endings]
    connection.execute(upsert_into(connection, unseen_endings).on_conflict_do_nothing(), rows)
