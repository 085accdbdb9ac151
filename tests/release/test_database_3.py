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

        def now_at(name):
            return me.join(TABLES[name]).table

        games = {game["id"]: game for game in me.call("progress.games")["games"]}
        assert now_at("doubled") == now_at("its double")
        assert now_at("left unfinished") == TABLES["finished elsewhere"]
        for name in TABLES.keys() - {"left unfinished", "all resigned", "in play"}:
            game = games[now_at(name)]
            assert [game["won"], game["scores"]] == WAS["games"][TABLES[name]]
        assert len(games) == len(WAS["games"]) - 2 + 1
        assert games[TABLES["all resigned"]]["won"] and games[TABLES["by the clock"]]["stoodIn"]
        results = {r["level"]: (r["won"], r["lost"]) for r in me.call("progress.results")}
        assert results == {"simple": (0, 2), None: (1, 1)}

        daily = me.call("daily.show", day=WAS["day"])
        assert daily["score"]["points"] == WAS["daily"] and daily["canReview"]
        assert me.call("progress.skill", today=WAS["day"])["rounds"] == WAS["rated"] - 3
        assert me.call("practice.puzzle_ratings")["rating"] == WAS["puzzleRating"]
        drills = me.call("practice.drills", today=WAS["day"])["drills"]
        assert len(drills) == 5
        for drill in drills:
            [action, *_] = me.call("practice.question", position=drill["position"])["scene"][
                "legal"
            ]
            answer = {"key": drill["key"], "today": WAS["day"], "action": action}
            assert me.call("practice.answer_drill", **answer)["reason"]
        kept = me.call("progress.kept")
        assert (kept["me"], kept["lesson:basics"]["step"]) == ({"name": "Zoë"}, 3)
        assert [table["id"] for table in me.call("tables.unfinished")] == [TABLES["in play"]]
        assert me.join(TABLES["in play"]).scene["hand"] == WAS["hand"] and me.act()

        me = guest_with(server, WAS["gap"]["cookie"])
        play([me.join(WAS["gap"]["table"])], until=my_turn)
        assert len(me.call("backups.save_games")["tables"]) == 1
