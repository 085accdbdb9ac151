"""All that one player or one table can do, with a folder for each feature. It knows no transport.

It runs on any `asyncio` loop, with what its `Host` lends it, and loads nothing native but the
engine's module.
"""

import asyncio

from ginrummy.app.analysis.board import Analyser
from ginrummy.app.analysis.hints import Hints
from ginrummy.app.analysis.reviews import Reviews
from ginrummy.app.backups.games import GameBackups
from ginrummy.app.backups.notes import NoteBackups
from ginrummy.app.daily.deals import DailyDeals
from ginrummy.app.daily.sent_cards import SentCards
from ginrummy.app.dispatcher import Dispatcher
from ginrummy.app.host import Host
from ginrummy.app.lessons import Lessons
from ginrummy.app.practice.drills import Drills
from ginrummy.app.practice.puzzles import Puzzles
from ginrummy.app.progress.history import History
from ginrummy.app.progress.keepsakes import Keepsakes
from ginrummy.app.progress.overview import Overview
from ginrummy.app.rating.marker import Marker
from ginrummy.app.score_pad.pads import ScorePads
from ginrummy.app.tables.filing import Filing
from ginrummy.app.tables.finished_deals import FinishedDeals
from ginrummy.app.tables.hub import Hub
from ginrummy.app.tables.lobby import Lobby
from ginrummy.app.tables.rematches import Rematches
from ginrummy.app.tables.results import Results
from ginrummy.coach import Coach
from ginrummy.engine import Engine

PAGES = (
    *("/", "/learn", "/lessons", "/lessons/{lesson}", "/rules"),
    *("/play", "/friends", "/t/{table}", "/device", "/score"),
    *("/daily", "/deal", "/puzzles", "/puzzles/mine", "/puzzles/{puzzle}", "/drill"),
    *("/analyse", "/review", "/review/{table}", "/history"),
)
"""They are all one document, which draws whatever its address names."""


class App:
    def __init__(self, host: Host, engine: Engine) -> None:
        coach = Coach(engine)
        self.host = host
        self.tables = Hub(host, engine)
        filing = Filing(host, self.tables)
        self.lobby = Lobby(host, self.tables, filing)
        self.rematches = Rematches(host, self.tables, self.lobby)
        self.finished_deals = FinishedDeals(host, self.tables)
        self.lessons = Lessons(host)
        self.hints = Hints(host, self.tables, coach)
        self.analyser = Analyser(host, coach)
        self.reviews = Reviews(host, self.tables, coach)
        self.marker = Marker(host, self.tables, filing, coach)
        self.puzzles = Puzzles(host, coach)
        self.drills = Drills(host, coach)
        self.daily = DailyDeals(host, self.lobby, self.marker, engine)
        self.sent_cards = SentCards(host, self.tables, self.lobby, engine)
        self.history = History(host, filing)
        self.overview = Overview(host, self.marker, self.daily, self.drills)
        self.keepsakes = Keepsakes(host)
        self.score_pads = ScorePads(host)
        self.game_backups = GameBackups(host, self.tables, filing)
        self.note_backups = NoteBackups(host)
        self.tables.listeners += [Results(), self.marker, self.rematches]
        self.dispatcher = Dispatcher(host, vars(self).values())

    async def do_chores(self) -> None:
        """For as long as the host runs: all that falls due with nobody asking."""
        await asyncio.gather(self.tables.meet_deadlines(), self.marker.queue.run())
