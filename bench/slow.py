"""Slow games: `uv run python -m bench.slow simulation`, `size` or `inbox`.

`simulation` stops at the first game in which something goes wrong. The other two use a browser and relays on loopback.
"""

import argparse
import json
import statistics
import time
from collections import Counter
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from playwright.sync_api import BrowserType, Page, WebSocket, expect

import pygames
from bench.browser import chromium, new_profile, pages_host, spread
from e2e.host import Host
from e2e.player import from_menu, open_link, type_move
from e2e.servers import sdk_relay
from e2e.slow import invites, start_over_days
from pygames.catalogue import GAMES
from pygames.core.game import Game
from tests.slow.simulation import Simulation

SAMPLES = Path(__file__).parent.parent / "tests" / "samples"
RELAYS = 3

# Notes when the home page, and then its inbox, is first in a frame.
WATCH = """
const note = (name, selector) => document.querySelector(selector)
  ? setTimeout(() => { window[name] = performance.now(); })
  : requestAnimationFrame(() => note(name, selector));
note("shownAt", "main.home");
note("inboxAt", ".inbox canvas");
"""


def simulation(first: int, games: int) -> None:
    tally: Counter[str] = Counter()
    for seed in range(first, first + games):
        try:
            tally += Simulation(seed).run()
        except Exception as error:
            error.add_note(f"The seed was {seed}.")
            raise
        if tally["games"] % 500 == 0:
            print(f"{tally['games']} games", flush=True)
    for event, count in sorted(tally.items()):
        print(f"{event}: {count:,}")
    print(f"No fault, in {time.process_time():.0f} s of CPU time.")


def longest_games() -> dict[str, Game]:
    """The samples repeat themselves and pack well, so there is also a random Monad game that puts off its end."""
    games = {path.stem: pygames.load(path.read_text("utf-8")) for path in sorted(SAMPLES.glob("*-longest.record"))}
    game, chance = pygames.new_game("monad", 4, seed=1), Random(1)
    while not game.over:
        moves = list(islice(game.legal_moves(), 20))
        tries = (game.play(move) for move in chance.sample(moves, len(moves)))
        game = next((each for each in tries if not each.over), None) or game.play(moves[0])
    return games | {"monad at random": game}


def size(browser: BrowserType, url: str) -> None:
    """Of the event for the last turn but one. Every seat has opened the game, and so has a statement in it."""
    for name, game in longest_games().items():
        events: list[str] = []
        last = next(at for at in range(game.number - 2, 0, -1) if game.at(at).to_move != game.at(at + 1).to_move)
        with new_profile(browser, base_url=url, service_workers="block") as profile:
            page = profile.new_page()
            page.on("websocket", partial(_collect_events, events))
            open_link(page, game.at(last).link("./"))
            from_menu(page, "Go on over days")
            links, own = invites(page, len(game.players) - 1), page.url
            for link in links:
                page.goto(link)
                expect(page.get_by_role("log")).to_contain_text(game.moves[last - 1])
                expect(page.get_by_role("status")).to_contain_text("to move")
            page.goto(own)
            expect(page.get_by_text("Invited", exact=True)).to_have_count(0)
            page.wait_for_timeout(15_000)  # until the seats have nothing more to tell each other
            events.clear()
            type_move(page, game.moves[last])
            page.wait_for_timeout(15_000)
        largest = max(map(len, events))
        print(f"{name}, {last + 1} moves, {len(game.players)} seats: {len(events)} events for {RELAYS} relays,")
        print(f"  of {largest:,} bytes (limit: 16,000); an invite link has {len(links[0]):,} characters")


def _collect_events(events: list[str], socket: WebSocket) -> None:
    socket.on("framesent", lambda frame: events.append(str(frame)) if json.loads(frame)[0] == "EVENT" else None)


def visit(page: Page, moment: str) -> float:
    page.goto("./")
    shown = float(page.wait_for_function(f"window.{moment}").json_value())
    expect(page.get_by_role("progressbar")).to_have_count(0)
    page.goto("about:blank")
    return shown


def inbox(browser: BrowserType, url: str, games: int, rounds: int) -> None:
    with ExitStack() as stack:
        none, one, many = pages = [
            stack.enter_context(new_profile(browser, base_url=url, service_workers="block")).new_page() for _ in "123"
        ]
        for page, count in ((one, 1), (many, games)):
            for number in range(count):
                start_over_days(page, list(GAMES)[number % len(GAMES)], "Ann", f"Friend {number}")
        many.goto("./")
        expect(many.get_by_text("Not sent yet")).to_have_count(0, timeout=0)
        for page in pages:
            page.add_init_script(WATCH)
            page.goto("about:blank")
            visit(page, "shownAt")
        sockets: list[WebSocket] = []
        many.on("websocket", lambda socket: sockets.append(socket))
        many.goto("./")
        many.wait_for_timeout(5000)
        many.goto("about:blank")
        print(f"a refresh of {games} games: {len(sockets)} connections for {RELAYS} relays")
        cases = {
            "the home page with none": (none, "shownAt"),
            f"the home page with {games}": (many, "shownAt"),
            "the inbox with one": (one, "inboxAt"),
            f"the inbox with {games}": (many, "inboxAt"),
        }
        times: dict[str, list[float]] = {name: [] for name in cases}
        for _ in range(rounds):
            for name, case in cases.items():
                times[name].append(visit(*case))
        base = statistics.median(times["the home page with none"])
        for name, taken in times.items():
            print(f"{name}: {spread(taken)}, {statistics.median(taken) / base:.2f} times")


def with_relays(stack: ExitStack) -> Host:
    host: Host = stack.enter_context(pages_host())
    host.config = {"relays": [stack.enter_context(sdk_relay()) for _ in range(RELAYS)], "iceServers": []}
    return host


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["simulation", "size", "inbox"])
    parser.add_argument("--games", type=int, help="10,000 to simulate, or 50 in the inbox")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--rounds", type=int, default=9)
    args = parser.parse_args()
    if args.what == "simulation":
        simulation(args.first, args.games or 10_000)
        return
    expect.set_options(timeout=60_000)
    with ExitStack() as stack:
        url, browser = with_relays(stack).url, stack.enter_context(chromium())
        if args.what == "size":
            size(browser, url)
        else:
            inbox(browser, url, args.games or 50, args.rounds)


if __name__ == "__main__":
    main()
