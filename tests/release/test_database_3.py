"""A database that 0.1.0 wrote, with the doubles and the gap that it could make."""

import json
from pathlib import Path

from release.databases import restore
from support.client import Guest, my_turn, play
from support.process import Server

SAVED = Path(__file__).parent
WAS = json.loads((SAVED / "database-3.json").read_text(encoding="utf-8"))
TABLES = WAS["tables"]


def guest_with(server, cookie):
    guest = Guest(server.url)
    guest.http.cookies.set("ginrummy_guest", cookie, domain="127.0.0.1")
    return guest


def test_it_opens_whole_and_what_was_doubled_counts_once(database):
    restore((SAVED / "database-3.sql").read_text(encoding="utf-8"), database, "0003")
    with Server(database) as server:
        me = guest_with(server, WAS["cookie"])

        def get(path):
            return me.http.get(f"/api/{path}").raise_for_status().json()

        def now_at(name):
            return me.join(TABLES[name]).table

        games = {game["id"]: game for game in get("history/games")["games"]}
        assert now_at("doubled") == now_at("its double")
        assert now_at("left unfinished") == TABLES["finished elsewhere"]
        for name in TABLES.keys() - {"left unfinished", "all resigned", "in play"}:
            game = games[now_at(name)]
            assert [game["won"], game["scores"]] == WAS["games"][TABLES[name]]
        assert len(games) == len(WAS["games"]) - 2 + 1
        assert games[TABLES["all resigned"]]["won"] and games[TABLES["by the clock"]]["stoodIn"]
        results = {r["level"]: (r["won"], r["lost"]) for r in get("history/progress")["results"]}
        assert results == {"simple": (0, 2), None: (1, 1)}

        daily = get(f"daily/{WAS['day']}")
        assert daily["score"]["points"] == WAS["daily"] and daily["canReview"]
        assert get(f"skill/{WAS['day']}")["rounds"] == WAS["rated"] - 3
        assert get("puzzle-ratings")["rating"] == WAS["puzzleRating"]
        kept = get("kept")["kept"]
        assert (kept["me"], kept["lesson:basics"]["step"]) == ({"name": "Zoë"}, 3)
        assert [table["id"] for table in get("tables")["tables"]] == [TABLES["in play"]]
        assert me.join(TABLES["in play"]).scene["hand"] == WAS["hand"] and me.act()

        me = guest_with(server, WAS["gap"]["cookie"])
        play([me.join(WAS["gap"]["table"])], until=my_turn)
        assert len(get("backup")["tables"]) == 1
