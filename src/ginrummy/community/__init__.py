"""What needs other people or other devices, and so a server. It uses `store/` directly."""

import asyncio
import logging

from sqlalchemy import Engine

from ginrummy.app import App
from ginrummy.app.refusals import StorageError
from ginrummy.app.tables.announcements import Listener
from ginrummy.community import accounts, card_answers, clubs, inbox, notifications, people, seeks
from ginrummy.community.commons import Commons, Worker
from ginrummy.community.links import Invitations
from ginrummy.community.news import News
from ginrummy.store.guests import GuestStore

PAGES = ("/anyone", "/clubs", "/clubs/{rest:path}", "/join/{invitation}", "/results/{link}")
"""Beside the application's."""


class Community:
    """Adds its calls and its listeners to the application. Making it reads nothing."""

    def __init__(self, app: App, database: Engine, *, pairs_strangers: bool = True) -> None:
        self.guests, self.news = GuestStore(database, app.host.now), News()
        commons = Commons(app, database, self.guests, self.news, pairs_strangers)
        # People come first, so that the rest never see a seat that a block has withheld.
        parts = (people, inbox, notifications, accounts, seeks, card_answers, clubs)
        features = [Invitations(app), *(each for part in parts for each in part.features(commons))]
        app.dispatcher.add(*features)
        app.tables.listeners += [each for each in features if isinstance(each, Listener)]
        self.workers = [each for each in features if isinstance(each, Worker)]

    async def do_chores(self) -> None:
        await asyncio.gather(*map(_keep_working, self.workers))


async def _keep_working(worker: Worker) -> None:
    while True:
        await asyncio.sleep(worker.seconds_between_looks)
        try:
            await worker.do_due()
        except StorageError:
            pass  # It has been logged, and the work is still due.
        except Exception:
            logging.getLogger(__name__).exception("A chore failed")
