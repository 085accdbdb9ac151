"""All that a player can do, as typed requests and replies. It knows no transport.

It runs on any `asyncio` loop, with what its `Host` lends it, and loads nothing native but the
engine's module.
"""

from ginrummy.app.analysis import Analyser
from ginrummy.app.backups import Backups
from ginrummy.app.coaching import Coaching
from ginrummy.app.history import History
from ginrummy.app.host import Host
from ginrummy.app.lessons import Lessons
from ginrummy.app.lobby import Lobby
from ginrummy.app.progress.daily import DailyDeals
from ginrummy.app.progress.keeping import Keeping
from ginrummy.app.progress.keepsakes import Keepsakes
from ginrummy.app.progress.marker import Marker
from ginrummy.app.progress.overview import Overview
from ginrummy.app.progress.practice import Practice
from ginrummy.app.reviews import Reviews
from ginrummy.app.score_pad.pads import ScorePads
from ginrummy.app.tables.filing import Filing
from ginrummy.app.tables.hub import Hub
from ginrummy.coach import Coach
from ginrummy.engine import Engine


class App:
    def __init__(self, host: Host, engine: Engine) -> None:
        coach = Coach(engine)
        self.host = host
        self.tables = Hub(host, engine)
        filing = Filing(host, self.tables)
        self.lobby = Lobby(host, self.tables, filing)
        self.lessons = Lessons(host)
        self.coaching = Coaching(host, self.tables, coach)
        self.analyser = Analyser(host, coach)
        self.reviews = Reviews(host, self.tables, coach)
        self.history = History(host, self.reviews, filing)
        self.score_pads = ScorePads(host)
        self.backups = Backups(host, self.tables, filing)
        self.marker = Marker(host, self.tables, filing, coach)
        self.daily = DailyDeals(host, self.tables, self.lobby, self.marker, engine)
        self.practice = Practice(host)
        self.overview = Overview(host, self.marker, self.daily, self.practice)
        self.keeping = Keeping(host)
        self.keepsakes = Keepsakes(host)
