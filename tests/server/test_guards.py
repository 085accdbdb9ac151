import json
import mimetypes
import re
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from support.client import PATIENCE, Guest
from support.process import Server, served_here
from support.words import english
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from ginrummy.app.refusals import MOST_OPEN_TABLES
from ginrummy.server import launch, limits, site
from ginrummy.server.cookies import COOKIE
from ginrummy.server.site import API
from ginrummy.store.database import open_database


def test_pages_carry_a_content_security_policy(server):
    for path in ("/", "/learn", "/play", "/rules", "/healthz"):
        reply = httpx.get(server.url + path)
        assert reply.status_code == 200
        assert "default-src 'self'" in reply.headers["content-security-policy"]
    assert httpx.get(f"{server.url}/docs").status_code == 404


def test_other_sites_cannot_write_or_connect(server):
    me = Guest(server.url).open("beginner")
    for origin in ("http://elsewhere.example", "null", "http://127.0.0.1:1"):
        reply = me.http.post(f"{API}/devices.offer", json={}, headers={"Origin": origin})
        assert (reply.status_code, "another site" in english(reply.json()["error"])) == (403, True)
        with pytest.raises(InvalidStatus), me.connect(me.table, origin=origin):
            pass
    assert (
        me.http.post(f"{API}/devices.offer", json={}, headers={"Origin": server.url}).status_code
        == 200
    )


def test_a_token_is_stored_hashed_and_stays_out_of_invitations(server):
    me = Guest(server.url).open(None)
    token = me.http.cookies[COOKIE]
    assert len(token) >= 43
    assert "HttpOnly" in me.post("tables.visit", code=me.table).headers["set-cookie"]
    stored = b"".join(file.read_bytes() for file in Path(server.database).parent.iterdir())
    assert me.table.encode() in stored
    assert token.encode() not in stored
    invitation = me.call("invitations.link", code=me.table)
    assert (invitation["url"], invitation["onlyHere"]) == (f"{server.url}/t/{me.table}", True)


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"opponents": ["wizard"]}, 400, "no computer player called"),
        ({"opponents": []}, 400, "opponents"),
        ({"opponents": [None, None]}, 400, "not for 3 players"),
        ({"opponents": [None], "format": "melee"}, 400, "no “melee” format"),
        ({"opponents": [None], "rules": "texas"}, 400, "no “texas” rules"),
        ({"opponents": [None], "rules": {"target": -1}}, 400, "target must be"),
        ({"opponents": [None], "name": "x" * 21}, 400, "at most 20"),
        ({"opponents": [None], "name": "x" * 200_000}, 413, "at most 131,072 bytes"),
    ],
)
def test_bad_tables_are_refused(server, body, status, cause):
    reply = Guest(server.url).post("tables.open", **body)
    assert (reply.status_code, cause in english(reply.json()["error"])) == (status, True), (
        reply.text
    )


def test_an_unknown_table_is_named_as_such(server):
    for code in ("ZZZZZZZZ", "x", "%00"):
        reply = Guest(server.url).post("tables.visit", code=code)
        assert (reply.status_code, "no table" in english(reply.json()["error"])) == (404, True)


def test_a_huge_frame_closes_the_socket_and_harms_nothing(server):
    me = Guest(server.url).open(None)
    with pytest.raises(ConnectionClosed, match=r"1009|no close frame"):
        me.refusal("x" * (limits.MOST_FRAME_BYTES + 1))
    assert me.join(me.table).snapshot["you"] == 0


def test_limits_on_tables_messages_and_requests(tmp_path, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(limits, "time", clock)
    with served_here(site.create_site(open_database(str(tmp_path / "games.db")))) as url:
        me = Guest(url)
        for _ in range(MOST_OPEN_TABLES):
            table = me.call("tables.open", opponents=[None])["id"]
        refusal = me.post("tables.open", opponents=[None]).json()["error"]
        assert "unfinished games" in english(refusal)

        with me.connect(table) as talk:
            for _ in range(limits.MESSAGE_BURST + 1):
                talk.send('{"type": "ping"}')
            answers = []
            while (answer := json.loads(talk.recv(PATIENCE)))["type"] != "error":
                answers.append(answer["type"])
        assert answers.count("pong") == limits.MESSAGE_BURST
        assert "Too many messages" in english(answer["error"])

        # The first call had no cookie.
        left = limits.REQUEST_BURST - MOST_OPEN_TABLES - 1
        assert [me.post("nothing").status_code for _ in range(left + 1)] == [404] * left + [429]
        assert Guest(url).open(None).snapshot["you"] == 0
        clock.monotonic = lambda: 1
        assert me.post("tables.offer").status_code == 200


def test_a_busy_port_is_passed_over_unless_it_was_asked_for(server, tmp_path, monkeypatch):
    monkeypatch.setattr(launch, "USUAL_PORT", server.port)
    with launch.listen("127.0.0.1", None) as [listener]:
        assert listener.getsockname()[1] > server.port

    command = [sys.executable, "-m", "ginrummy", "--port", str(server.port)]
    done = subprocess.run(
        [*command, "--database", tmp_path / "x.db"], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"Port {server.port} is in use" in done.stderr


def test_on_the_home_network_the_invitation_carries_an_address_that_works_there(
    monkeypatch, tmp_path
):
    served = []
    monkeypatch.setattr(launch, "_listener", lambda *_: socket.create_server(("127.0.0.1", 0)))
    monkeypatch.setattr(launch, "home_network_addresses", lambda: ["192.168.1.20"])
    monkeypatch.setattr(launch, "shorten_pauses", lambda: None)
    with monkeypatch.context() as briefly:
        briefly.setattr(launch.uvicorn.Server, "run", lambda self, sockets: served.append(self))
        launch.serve(launch.EVERY_ADDRESS, None, str(tmp_path / "x.db"), open_browser=False)
    with served_here(served[0].config.app) as url:
        me = Guest(url)
        table = me.call("tables.open", opponents=[None])["id"]
        invitation = me.call("invitations.link", code=table)
    assert re.fullmatch(rf"http://192\.168\.1\.20:\d+/t/{table}", invitation["url"])
    assert not invitation["onlyHere"]


def test_the_real_server_never_repeats_a_deal(tmp_path):
    with Server(tmp_path / "games.db", repeatable=False) as server:
        guests = [Guest(server.url).open("simple") for _ in range(3)]
        assert len({guest.snapshot["nextDeals"][0]["fingerprint"] for guest in guests}) == 3


def test_the_policy_names_this_hosts_socket_and_takes_nothing_else_from_the_header(server):
    def policy(**headers):
        return httpx.get(server.url, headers=headers).headers["content-security-policy"]

    host = server.url.removeprefix("http://")
    assert policy().endswith(f"connect-src 'self' ws://{host} wss://{host}")
    assert policy(host="x; script-src *").endswith("connect-src 'self'")


@pytest.mark.parametrize("host", ["[", "[::1", "a:b:c", "[x]:1", "a b/c"])
def test_a_malformed_host_is_no_failure_of_the_servers(server, host):
    reply = Guest(server.url).http.post(f"{API}/devices.offer", json={}, headers={"Host": host})
    assert reply.status_code in (200, 400)


def test_files_get_their_types_whatever_the_system_says(tmp_path):
    files = {path.suffix: path for path in site.STATIC.rglob("*.*")}
    for suffix in files:
        mimetypes.add_type("text/x-wrong", suffix)
    with served_here(site.create_site(open_database(str(tmp_path / "games.db")))) as url:
        get, paths = Guest(url).http.get, (f.relative_to(site.STATIC) for f in files.values())
        types = {p.suffix: get(f"/static/{p.as_posix()}").headers["content-type"] for p in paths}
    assert types[".js"].startswith("text/javascript")
    assert [suffix for suffix, kind in types.items() if "wrong" in kind] == []


def test_a_second_server_on_one_file_exits_and_a_killed_one_leaves_no_lock(tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "games.db")
    command = [sys.executable, "-m", "ginrummy", "--no-browser", "--port", "0", "--database"]
    with Server(tmp_path / "games.db") as first:
        for name in ("games.db", "link.db"):
            done = subprocess.run(
                [*command, tmp_path / name], capture_output=True, text=True, timeout=60
            )
            assert (done.returncode, "already serving" in done.stderr) == (2, True)
        first.kill()
        first.start()


def test_two_servers_on_one_host_share_a_cookie_without_losing_games(server, tmp_path):
    me = Guest(server.url).open(None)
    with Server(tmp_path / "other.db") as other:
        theirs = me.http.post(f"{other.url}{API}/tables.open", json={"opponents": [None]}).json()[
            "id"
        ]
        phone = Guest(other.url).open(None)
        secret = phone.call("devices.offer")["url"].partition("#")[2]
        me.http.post(f"{other.url}{API}/devices.merge", json={"secret": secret}).raise_for_status()
        for url, tables in ((server.url, {me.table}), (other.url, {theirs, phone.table})):
            assert {
                each["id"] for each in me.http.post(f"{url}{API}/tables.unfinished", json={}).json()
            } == tables


def test_visits_without_a_cookie_store_nothing(tmp_path):
    with Server(tmp_path / "games.db") as server, closing(sqlite3.connect(server.database)) as file:
        table = Guest(server.url).open(None).table
        before = list(file.iterdump())
        for cookie in ("", f"{COOKIE}=short", f"{COOKIE}={'x' * 43}"):
            reply = httpx.post(
                f"{server.url}{API}/tables.visit", json={"code": table}, headers={"Cookie": cookie}
            )
            assert len(reply.cookies[COOKIE]) == 43
        assert list(file.iterdump()) == before


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", "/api/options"),
        ("POST", "/api/tables"),
        ("POST", "/api/tables/ABCD2345/help/hint"),
        ("POST", "/api/00000000/tables.offer"),
    ],
)
def test_an_older_pages_request_is_told_to_reload(server, method, path):
    reply = Guest(server.url).http.request(method, path)
    assert (reply.status_code, "Reload the page" in english(reply.json()["error"])) == (410, True)


@pytest.mark.parametrize("path", ["/api/tables/{}/socket", "/api/00000000/tables/{}"])
def test_an_older_pages_socket_is_told_to_reload(server, path):
    table = Guest(server.url).open(None).table
    with connect(server.url.replace("http", "ws") + path.format(table), proxy=None) as older:
        assert "Reload the page" in english(json.loads(older.recv(PATIENCE))["error"])
        with pytest.raises(ConnectionClosed, match="4410"):
            older.recv(PATIENCE)
