"""Where the server listens, and for how long. Here, "every address" is loopback's alone."""

import re
import socket

import pytest
from support.client import Guest
from support.process import Server

from ginrummy.server import launch

LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}
ENVOY_IDLE_SECONDS = 3600
"""The longest that a usual proxy keeps an idle connection."""


@pytest.fixture
def serve(monkeypatch, tmp_path):
    create = socket.create_server

    def on_loopback(address, **options):
        return create((LOOPBACK[address[0]], address[1]), **options)

    def serving(host, while_running):
        monkeypatch.setattr(launch.uvicorn.Server, "run", while_running)
        launch.serve(host, 0, str(tmp_path / "games.db"), open_browser=False)

    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(launch, "home_network_addresses", lambda: ["127.0.0.1"])
    monkeypatch.setattr(launch, "shorten_pauses", lambda: None)
    return serving


def need_ipv6():
    try:
        with socket.socket(socket.AF_INET6) as probe:
            probe.bind(("::1", 0))
    except OSError:
        pytest.skip("This machine has no IPv6.")


@pytest.mark.parametrize("host", ["::", "::0", "0.0.0.0", ""])
def test_every_address_that_is_printed_is_served(serve, capsys, host):
    if ":" in host:
        need_ipv6()
    served = set()
    serve(host, lambda _, sockets: served.update(each.getsockname()[:2] for each in sockets))
    printed = re.findall(r"http://\[?([\d.:]*)]?:(\d+)", capsys.readouterr().out)
    assert {(address, int(port)) for address, port in printed} == served
    assert len(printed) == 2


def test_a_port_must_be_free_in_both_families(serve, monkeypatch):
    need_ipv6()
    with socket.create_server(("0.0.0.0", 0)) as other:
        taken = other.getsockname()[1]
        with pytest.raises(launch.CannotListenError, match="in use"), launch.listen("::", taken):
            pass
        monkeypatch.setattr(launch, "USUAL_PORT", taken)
        with launch.listen("::", None) as (six, four):
            assert six.getsockname()[1] == four.getsockname()[1] > taken


def test_a_proxy_is_the_one_to_close_an_idle_connection(serve):
    waits = []
    serve("0.0.0.0", lambda server, sockets: waits.append(server.config.timeout_keep_alive))
    assert waits[0] > ENVOY_IDLE_SECONDS


def test_a_host_can_turn_off_the_pairing_of_strangers(tmp_path):
    with Server(tmp_path / "games.db", "--no-strangers") as server:
        guest = Guest(server.url)
        assert guest.call("seeks.is_offered") is False
        assert guest.post("seeks.start", name="Ann", slow=False).status_code == 403


def test_a_server_makes_room_for_a_hall_of_connections(serve):
    resource = pytest.importorskip("resource")
    before = _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (1000, most))
    try:
        serve(launch.EVERY_ADDRESS, lambda *_, **__: None)
        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] > 1000
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)
