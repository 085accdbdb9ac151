"""The name of every page and request. Each host serves these, so that a page works with any.

A call takes the visitor, and then by name: the parts of its path in braces, a dataclass for its
body, and any others from its query.
"""

from collections.abc import Callable, Coroutine
from typing import Any, Literal, NamedTuple

from ginrummy.app import App

PAGES = (
    *("/", "/learn", "/lessons", "/lessons/{lesson}", "/rules"),
    *("/play", "/friends", "/t/{table}", "/device", "/score"),
    *("/daily", "/deal", "/drill"),
    *("/puzzles", "/puzzles/{puzzle}", "/analyse", "/review", "/review/{table}", "/history"),
)
"""They are all one document, which draws whatever its address names."""


class Route(NamedTuple):
    method: Literal["GET", "POST"]
    path: str
    call: Callable[..., Coroutine[Any, Any, Any]]
    caller: Literal["anyone", "maybe_guest", "guest"] = "anyone"
    """Whether it needs to know who asks, and whether a newcomer must be given an identity."""
    reply: Literal["json", "large_json", "file"] = "json"


def routes_of(app: App) -> tuple[Route, ...]:
    lobby, coaching, reviews, history = app.lobby, app.coaching, app.reviews, app.history
    pads = app.score_pads
    return (
        Route("GET", "options", lobby.offer),
        Route("POST", "tables", lobby.open, "guest"),
        Route("GET", "tables", lobby.open_tables, "maybe_guest"),
        # This gives the browser the identity that its connection will need.
        Route("POST", "tables/{code}/visit", lobby.visit, "guest"),
        Route("POST", "tables/{code}/rematch", lobby.rematch, "guest"),
        Route("GET", "tables/{code}/deals", lobby.deals),
        Route("GET", "tables/{code}/deals/{number}", lobby.deal),
        Route("GET", "tables/{code}/record", lobby.record, reply="file"),
        Route("POST", "tables/{code}/help/{kind}", coaching.help, "maybe_guest"),
        Route("GET", "tables/{code}/review", reviews.rounds, "maybe_guest"),
        Route("GET", "tables/{code}/review/{deal}", reviews.review, "maybe_guest", "large_json"),
        Route("POST", "records", reviews.read_upload),
        Route("POST", "records/review", reviews.review_upload, reply="large_json"),
        Route("GET", "history", history.whole, "maybe_guest", "large_json"),
        Route("GET", "history/games", history.games, "maybe_guest"),
        Route("GET", "history/progress", history.progress, "maybe_guest"),
        Route("GET", "backup", app.backups.save, "maybe_guest", "large_json"),
        Route("POST", "backup", app.backups.restore, "guest"),
        Route("GET", "pads", pads.headings, "maybe_guest"),
        Route("GET", "pads/{pad_id}", pads.show, "maybe_guest"),
        Route("POST", "pads/{pad_id}", pads.write, "guest"),
        Route("POST", "pads/{pad_id}/try", pads.try_out, "maybe_guest"),
        Route("POST", "showdowns", pads.settle_hands),
        Route("GET", "backup/pads", pads.save, "maybe_guest", "large_json"),
        Route("POST", "backup/pads", pads.restore, "guest"),
        Route("GET", "backup/progress", app.keeping.save, "maybe_guest", "large_json"),
        Route("POST", "backup/progress", app.keeping.restore, "guest"),
        Route("GET", "kept", app.keepsakes.kept, "maybe_guest"),
        Route("POST", "kept", app.keepsakes.keep, "guest"),
        Route("GET", "today/{today}", app.overview.today, "maybe_guest"),
        Route("GET", "skill/{today}", app.overview.skill, "maybe_guest"),
        Route("POST", "tables/{code}/marks", app.marker.mark, "maybe_guest"),
        Route("GET", "daily/{day}", app.daily.show, "maybe_guest"),
        Route("POST", "daily/{day}", app.daily.start, "guest"),
        Route("GET", "tables/{code}/deals/{number}/link", app.daily.link, "maybe_guest"),
        Route("GET", "sent", app.daily.sent),
        Route("POST", "sent", app.daily.play_sent, "guest"),
        Route("GET", "drills/{today}", app.practice.drills, "maybe_guest"),
        Route("POST", "drills/{key}", app.practice.answer_drill, "maybe_guest"),
        Route("GET", "puzzle-ratings", app.practice.puzzle_ratings, "maybe_guest"),
        Route("POST", "puzzle-ratings/{puzzle_id}", app.practice.answer_puzzle, "guest"),
        Route("GET", "lessons", app.lessons.catalogue),
        Route("GET", "lessons/{name}", app.lessons.outline),
        Route("POST", "lessons/{name}/{number}", app.lessons.play),
        Route("GET", "puzzles", coaching.puzzles),
        Route("GET", "puzzles/{puzzle_id}", coaching.puzzle),
        Route("POST", "puzzles/{puzzle_id}", coaching.answer_puzzle),
        Route("POST", "retry/question", coaching.ask_again),
        Route("POST", "retry/answer", coaching.answer_again),
        Route("POST", "analyse/cards", app.analyser.read_cards),
        Route("POST", "analyse", app.analyser.analyse),
        Route("POST", "analyse/deeper", app.analyser.deepen),
        Route("POST", "analyse/play", app.analyser.play_on),
    )
