"""What the sandbox promises, in each browser. Whatever a bot tries to reach is a server that the test has started."""

import json
import os
import re
import select
import socket
from itertools import count
from textwrap import dedent

import pytest

from e2e.any_browser import chromium_tab, firefox_tab, webkit_tab
from e2e.host import Host
from pygames.workshop.bot_file import to_link
from scripts.browsers import firefox_path, webkit_driver_path

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call

OUTPUT = "document.querySelector('section[aria-label=Output]')?.innerText"
BOTS = "document.querySelector('select[aria-label=\"Your bots\"]')"
BUTTON = "[...document.querySelectorAll('button')].find((button) => button.textContent === '{}')"
TRYING = """
def attempt(what, action):
    try:
        print(what, "WORKED", action())
    except Exception as error:
        print(what, "refused")
"""


class Workshop:
    def __init__(self, tab, host):
        self.tab, self.host, self.numbers = tab, host, count()

    def open(self, code, game="monky5"):
        name = f"Bot {next(self.numbers)}"
        link = to_link({"name": name, "game": game, "code": dedent(code).lstrip()}, "")
        self.tab.evaluate(f"(location.hash = '{link}')")
        self.tab.wait(f"{BOTS}?.selectedOptions[0]?.text === '{name}' && {BUTTON.format('Keep it')} !== undefined")
        return name

    def press(self, name):
        self.tab.evaluate(f"{BUTTON.format(name)}.click()")

    def choose_opponent(self, name):
        select = "document.querySelector('select[aria-label=Opponent]')"
        value = self.tab.wait(f"[...{select}.options].find((option) => option.text === 'vs {name}')?.value")
        self.tab.evaluate(f"({select}.value = '{value}', {select}.dispatchEvent(new Event('change')))")

    def output(self, pattern):
        return self.tab.wait(f"new RegExp({json.dumps(pattern)}).test({OUTPUT}) && {OUTPUT}")

    def run(self, code, game="monky5"):
        self.open(code, game)
        self.press("Run")
        return self.output("loses by a fault|wins|Stopped")

    def check_that_it_still_works(self):
        assert "resigned" in self.run("def choose(game): return 'resign 0'")


def needs(found, what):
    return pytest.mark.skipif(not (found or os.environ.get("CI")), reason=f"no {what} on PATH")


@pytest.fixture(
    scope="module",
    params=[
        "chromium",
        pytest.param("firefox", marks=needs(firefox_path(), "Firefox")),
        pytest.param("webkit", marks=needs(webkit_driver_path(), "WebKitWebDriver or Xvfb")),
    ],
)
def workshop(request, dist, tmp_path_factory):
    with Host(dist) as host:
        host.max_age = 0
        host.faults["sw.js"] = 404  # so that a test can change a file
        tabs = {
            "chromium": lambda: chromium_tab(request.getfixturevalue("browser")),
            "firefox": firefox_tab,
            "webkit": lambda: webkit_tab(host, tmp_path_factory.mktemp("home")),
        }
        with tabs[request.param]() as tab:
            tab.goto(f"{host.url}#/bots")
            tab.wait(OUTPUT)
            yield Workshop(tab, host)


@pytest.fixture
def listener():
    """A port on loopback, at which nobody may so much as knock."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]
        assert not select.select([server], [], [], 0)[0], "Something has connected."


def test_a_link_runs_nothing_and_a_bot_has_the_whole_standard_library(workshop):
    workshop.open("""
        import asyncio, dataclasses, decimal, fractions, logging, statistics, time, unittest
        print("loaded", statistics.mean([1, 2]), fractions.Fraction(2, 4), decimal.Decimal("0.1") * 3)
        time.sleep(0.01)
        logging.warning("logged")
        def choose(game): return f"resign {game.to_move}"
    """)
    assert "import asyncio" in workshop.tab.evaluate("document.querySelector('[role=textbox]').innerText")
    assert workshop.tab.evaluate(OUTPUT).startswith("What your bot prints")
    workshop.press("Run")
    assert "loaded 1.5 1/2 0.3\nWARNING:root:logged" in workshop.output("wins|fault")


def test_python_reaches_no_javascript_network_or_file(workshop, listener):
    output = workshop.run(
        TRYING
        + dedent(f"""
            import os, socket, urllib.request
            attempt("js", lambda: __import__("js"))
            attempt("pyodide_js", lambda: __import__("pyodide_js"))
            attempt("socket", lambda: socket.create_connection(("127.0.0.1", {listener})))
            attempt("urllib", lambda: urllib.request.urlopen("http://127.0.0.1:{listener}/"))
            attempt("write", lambda: open("note.txt", "w"))
            attempt("mkdir", lambda: os.mkdir("notes"))
            attempt("remove", lambda: os.remove("pygames/workshop/runner.py"))
            def choose(game): return "resign 0"
        """)
    )
    assert (output.count("refused"), "WORKED" in output) == (7, False), output


def test_a_call_into_javascript_loses_the_game(workshop):
    output = workshop.run("""
        from pyodide.ffi import to_js
        def choose(game):
            print("WORKED", to_js([]).constructor)
    """)
    assert "tried to leave the sandbox" in output
    assert "WORKED" not in output
    workshop.check_that_it_still_works()


def test_a_loop_can_be_stopped_and_what_it_printed_stays(workshop):
    workshop.open("""
        def choose(game):
            print("before the loop")
            while True: pass
    """)
    workshop.press("Run")
    workshop.output("before the loop")
    workshop.press("Stop")
    assert "before the loop" in workshop.output("Stopped")
    workshop.check_that_it_still_works()


@pytest.mark.parametrize(
    ("misdeed", "reason"),
    [
        ("while True: print('x' * 5000)", "It printed too much"),
        ("hoard = [bytearray(10**7) for _ in range(10**4)]", "more than 256 MB"),
    ],
    ids=["output", "memory"],
)
def test_a_flood_or_a_grab_loses_the_game_on_its_line(workshop, misdeed, reason):
    output = workshop.run(f"def choose(game):\n    pass\n    {misdeed}")
    assert reason in output
    assert "Go to line 3" in output
    assert len(output) < 10_000
    workshop.check_that_it_still_works()


def test_the_referee_is_not_the_engine_that_a_bot_can_change(workshop):
    output = workshop.run("""
        import pygames
        pygames.Game.play = lambda game, move: game
        def choose(game): return "9,9"
    """)
    assert "loses by a fault. It played “9,9”" in output


def test_bots_see_nothing_of_each_other_in_one_game_or_the_next(workshop):
    spy = """
        import builtins, gc, random
        def choose(game):
            others = [each for each in gc.get_objects() if isinstance(each, dict) and each.get("MINE") == 1]
            print("found", len(others), hasattr(builtins, "trace"), "drew", random.random())
            builtins.trace = True
            return f"resign {game.to_move}" if game.moves else game.random_move()
        MINE = 1
    """
    name = workshop.open(spy)
    workshop.press("Keep it")
    workshop.choose_opponent(name)
    output = workshop.run(spy) + workshop.run(spy)
    workshop.choose_opponent("Random")
    assert re.findall(r"found (\d+ \w+)", output) == ["1 False"] * 4
    assert len(set(re.findall(r"drew (\S+)", output))) == 4


def test_a_bot_is_not_told_monad_s_deal(workshop):
    output = workshop.run(
        """
        import gc, pygames
        def choose(game):
            setups = [each.setup for each in gc.get_objects() if isinstance(each, pygames.Game)]
            print("seeds", {setup.seed for setup in setups}, "options", {len(setup.options) for setup in setups})
            return f"resign {game.to_move}"
        """,
        game="monad",
    )
    assert "seeds {None} options {0}" in output


def test_even_javascript_in_the_worker_has_no_origin_storage_or_network(workshop, listener):
    """The worker's script is replaced by one that tries, and gives what came of it as its reason not to start."""
    (script,) = (path for path in workshop.host.root.glob("assets/worker-*.js") if b"guarded" in path.read_bytes())
    probe = """onmessage = async ({ ports: [page] }) => {
      const opened = (target, yes) => new Promise((done, fail) => { target[yes] = done; target.onerror = fail });
      const tries = {
        fetch: () => fetch("http://HOST/", { mode: "no-cors" }),
        import: () => import("http://HOST/module.js"),
        socket: () => opened(new WebSocket("ws://HOST/"), "onopen"),
        events: () => opened(new EventSource("http://HOST/"), "onopen"),
        request: () => { const it = new XMLHttpRequest(); it.open("GET", "http://HOST/", false); it.send() },
        database: () => opened(indexedDB.open("probe"), "onsuccess"),
        caches: async () => (await caches.keys())[0].length, // WebKit offers an empty store of its own
        files: () => navigator.storage.getDirectory(),
        peers: () => new RTCPeerConnection(),
      };
      const worked = [];
      for (const [name, attempt] of Object.entries(tries)) try { await attempt(); worked.push(name) } catch {}
      page.postMessage({ failed: `origin ${origin}, worked [${worked}]` });
    };""".replace("HOST", f"127.0.0.1:{listener}")
    workshop.tab.evaluate("caches.open('of the page').then(() => true)")
    workshop.host.faults[f"assets/{script.name}"] = probe.encode().ljust(script.stat().st_size)
    workshop.tab.goto(f"{workshop.host.url}?again#/bots")
    said = workshop.tab.wait("/origin .*/.exec(document.body.innerText)?.[0]")
    del workshop.host.faults[f"assets/{script.name}"]
    workshop.tab.goto(f"{workshop.host.url}?afresh#/bots")  # without a query, the page would not load again
    assert said == "origin null, worked []"


def test_a_loop_that_ignores_its_interrupt_loses_the_game_and_leaves_no_frame_behind(workshop):
    """It comes last, since WebKit cannot end a loop that never leaves WebAssembly, which then slows all else down."""
    output = workshop.run("""
        def choose(game):
            try:
                while True: pass
            except BaseException:
                sum(range(10**15))
    """)
    assert "It took more than 10 seconds" in output
    workshop.check_that_it_still_works()
    assert workshop.tab.evaluate("document.querySelectorAll('iframe').length") == 1
