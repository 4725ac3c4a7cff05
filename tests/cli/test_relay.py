"""`pygames serve --relay`, spoken to over loopback as a page would."""

import json
import sys
import threading
from contextlib import ExitStack
from http.client import HTTPConnection

import ifaddr
import pytest
import segno
from nostr_sdk import EventBuilder, Keys, Kind, Tag, Timestamp
from websockets.sync.client import connect

from pygames.cli import relay
from pygames.cli.web_server import WebServer

EPHEMERAL, ADDRESSABLE = 21_706, 30_078


@pytest.fixture
def address(small_site):
    with relay.running_relay() as running, WebServer("127.0.0.1", 0, small_site, running) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"127.0.0.1:{server.server_address[1]}"
        server.shutdown()


@pytest.fixture
def printed(command, small_site, monkeypatch):
    """What `pygames serve` prints. Whatever it is told, it listens on loopback, and for no time."""

    def run(*words):
        bound, bind = [], WebServer.server_bind

        def on_loopback(server):
            bound.append(server.server_address[0])
            server.server_address = ("127.0.0.1", 0)
            bind(server)

        monkeypatch.setattr(WebServer, "server_bind", on_loopback)
        monkeypatch.setattr(WebServer, "serve_forever", lambda server: None)
        return *command("serve", *words), bound

    return run


def config(address, path="/config.json", **headers):
    connection = HTTPConnection(address, timeout=30)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return json.load(response)


def open_socket(address):
    return connect(config(address)["relays"][0], proxy=None)


def receive(socket):
    return json.loads(socket.recv(timeout=30))


def publish(socket, kind, content, name="", at=1):
    draft = EventBuilder(Kind(kind), content).tags([Tag.parse(["d", name])]).custom_created_at(Timestamp.from_secs(at))
    socket.send(f'["EVENT",{draft.finalize(Keys.parse("01" * 32)).as_json()}]')
    return receive(socket)[2:]


def test_the_site_names_this_relay_alone_as_the_browser_named_the_site(address):
    for host in ("classroom.test:7529", "192.168.1.20:7529", "[fd00::1]:80", "laptop"):
        assert config(address, Host=host) == {"relays": [f"ws://{host}/relay"], "iceServers": []}
    assert config(address, "/./%63onfig.json?a", Host='a"/b')["relays"] == [f"ws://{address}/relay"]
    assert config(address, Host="a.test", **{"X-Forwarded-Proto": "https"})["relays"] == ["wss://a.test/relay"]


def test_a_class_of_thirty_on_one_address_is_carried_even_in_a_burst(address):
    with ExitStack() as stack:
        teacher, *pupils = (stack.enter_context(open_socket(address)) for _ in range(31))
        teacher.send(json.dumps(["REQ", "all", {"kinds": [EPHEMERAL]}]))
        assert receive(teacher) == ["EOSE", "all"]
        for text in (f"{seat} {count}" for seat in range(30) for count in range(2 if seat else 100)):
            assert publish(pupils[int(text.split()[0])], EPHEMERAL, text) == [True, ""]
            assert receive(teacher)[2]["content"] == text


def test_what_it_keeps_is_bounded_and_a_full_relay_still_carries_live_games(address, monkeypatch):
    monkeypatch.setattr(relay, "MAX_STORED_BYTES", 25_000)
    with open_socket(address) as socket:
        assert "65536 bytes" in publish(socket, EPHEMERAL, "x" * 66_000)[1]
        assert [publish(socket, ADDRESSABLE, "x" * 10_000, name)[0] for name in "abc"] == [True, True, False]
        assert "full" in publish(socket, 1, "x" * 10_000)[1]
        assert publish(socket, ADDRESSABLE, "y" * 10_000, "a", at=2)[0]
        assert publish(socket, EPHEMERAL, "x" * 10_000)[0]
        socket.send(json.dumps(["REQ", "kept", {}]))
        assert sorted(message[2]["content"][0] for message in iter(lambda: receive(socket), ["EOSE", "kept"])) == [
            "x",
            "y",
        ]


def test_it_stays_on_loopback_unless_asked(printed):
    code, out, _, bound = printed("--relay")
    assert (code, bound, "█" in out) == (0, ["127.0.0.1"], False)


def test_with_a_host_it_shows_the_address_on_the_wi_fi_as_a_qr_code(printed, monkeypatch):
    ips = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "192.168.1.20"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setenv("NO_COLOR", "1")
    _, out, _, bound = printed("--relay", "--host", "0.0.0.0")
    url = out.partition("Scan this, or open ")[2].split()[0]
    assert (bound, url.startswith("http://192.168.1.20:")) == (["0.0.0.0"], True)
    drawn = [line for line in out.splitlines() if line.startswith(("█", "▀"))]
    dark = [[sign in halves for sign in line[4:-4]] for line in drawn for halves in (" ▄", " ▀")]
    wanted = [list(map(bool, row)) for row in segno.make_qr(url).matrix]
    assert dark[4 : 4 + len(wanted)] == wanted
    del adapters[1:]
    assert "on no network" in printed("--relay", "--host", "0.0.0.0")[1]


def test_without_the_extra_only_the_relay_is_refused(printed, monkeypatch):
    for name in ("relay", "network"):
        monkeypatch.delitem(sys.modules, f"pygames.cli.{name}", raising=False)
    for name in ("nostr_sdk", "segno", "ifaddr"):
        monkeypatch.setitem(sys.modules, name, None)
    code, _, error, _ = printed("--relay")
    assert (code, 'pip install ".[relay]"' in error) == (1, True)
    assert printed("--host", "0.0.0.0")[0] == 0
