"""Online play between two browsers on this machine, beside a bare data channel and a plain start of the page.

uv run python -m bench.online [--moves 30] [--reloads 3]
"""

import argparse
import os
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from statistics import median

from playwright.sync_api import BrowserType, Page, expect

from bench.browser import chromium, moment_when, new_profile, pages_host, spread
from e2e.browser import TIMEOUT_MS
from e2e.host import Host
from e2e.player import alert, move_box, open_game
from e2e.servers import Relay
from e2e.table import NO_WAY_THROUGH, join, play, play_online, seat
from pygames import Game
from pygames.catalogue import GAMES
from tests.random_play import random_game

FRAME_MS = 1000 / 60
CAN_MOVE = """() => document.querySelector("input[aria-label='Type a move']:read-write")"""
# Both pages read the same machine's clock. A move counts as shown in the first frame that has it in the log.
STOPWATCH = """() => {
    const now = () => performance.timeOrigin + performance.now();
    addEventListener("keydown", () => { window.entered = now(); }, true);
    window.shown = {};
    const log = document.querySelector("[role=log]");
    new MutationObserver(() => {
        const count = log.querySelectorAll("p").length;
        requestAnimationFrame(() => { shown[count] ??= now(); });
    }).observe(log, { childList: true, subtree: true });
}"""
DESCRIBE = """async (offer) => {
    window.bare = new RTCPeerConnection({ iceServers: [] });
    window.channel = bare.createDataChannel("bare", { negotiated: true, id: 0 });
    if (offer) {
        channel.onmessage = ({ data }) => channel.send(data);
        await bare.setRemoteDescription(offer);
    }
    await bare.setLocalDescription();
    while (bare.iceGatheringState !== "complete") await new Promise((go) => setTimeout(go, 20));
    return bare.localDescription.toJSON();
}"""
ROUND_TRIP = """async () => {
    const sent = performance.now();
    await new Promise((back) => { channel.onmessage = back; channel.send("h12UU"); });
    return performance.now() - sent;
}"""


@contextmanager
def two_devices(browser: BrowserType, site: Host) -> Iterator[list[Page]]:
    with ExitStack() as stack:
        options = {"permissions": ["microphone"], "base_url": site.url}
        yield [stack.enter_context(new_profile(browser, **options)).new_page() for _ in range(2)]


def time_moves(pages: list[Page], whole: Game, moves: int) -> tuple[list[float], list[float]]:
    """From Enter to the other screen, and after each move one round trip of a bare channel between the same pages."""
    join(pages[1], play_online(pages[0], whole.at(0)))
    expect(seat(pages[1], 1)).to_contain_text("You · direct")
    answer = pages[1].evaluate(DESCRIBE, pages[0].evaluate(DESCRIBE))
    pages[0].evaluate("(answer) => bare.setRemoteDescription(answer)", answer)
    pages[0].wait_for_function("channel.readyState === 'open'")
    for page in pages:
        page.evaluate(STOPWATCH)
    delays, trips = [], []
    for number, played in enumerate(whole.events()[:moves], 1):
        mover, other = pages[played.seat], pages[1 - played.seat]
        move_box(mover).fill(played.text)
        mover.wait_for_timeout(1000)  # in which the last move's animation ends
        mover.keyboard.press("Enter")
        mover.wait_for_timeout(300)  # asking would disturb what is measured
        delays.append(other.wait_for_function(f"shown[{number}]").json_value() - mover.evaluate("entered"))
        trips.append(pages[0].evaluate(ROUND_TRIP))
    return delays, trips


def time_reload(page: Page) -> float:
    page.wait_for_timeout(2000)
    page.reload(wait_until="commit")
    return moment_when(page, CAN_MOVE)


def time_reloads(pages: list[Page], whole: Game, count: int) -> dict[str, list[float]]:
    """From a reload to being able to move again."""
    pages[1].goto("about:blank")  # the tables before have used up this page's budget of events
    open_game(pages[0], whole.at(0))
    times = {"a game on one device": [time_reload(pages[0]) for _ in range(count)]}
    join(pages[1], play_online(pages[0]))
    expect(move_box(pages[0])).to_be_editable()
    times["the host"], times["a guest"] = [], []
    for _ in range(count):
        # The host can move at once. It is back when it also has its guest.
        time_reload(pages[0])
        times["the host"].append(moment_when(pages[0], "() => /direct/.test(document.body.textContent)"))
    play(pages, whole.at(0), whole.moves[:1])
    times["a guest"] = [time_reload(pages[1]) for _ in range(count)]
    return times


def time_fallback(pages: list[Page], game: Game) -> float:
    pages[1].add_init_script(NO_WAY_THROUGH)
    pages[1].goto("about:blank")
    join(pages[1], play_online(pages[0], game))
    began = time.monotonic()
    expect(seat(pages[1], 1)).to_contain_text("via relay")
    return time.monotonic() - began


def time_diagnosis(page: Page, site: Host, game: Game) -> float:
    """The slowest way for a relay to fail: it takes the connection and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as mute:
        site.config = {"relays": [f"ws://127.0.0.1:{mute.getsockname()[1]}"], "iceServers": []}
        open_game(page, game)
        began = time.monotonic()
        play_online(page)
        expect(alert(page)).to_contain_text("No relay can be reached")
        return time.monotonic() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=30)
    parser.add_argument("--reloads", type=int, default=3)
    arguments = parser.parse_args()
    expect.set_options(timeout=TIMEOUT_MS)
    with Relay() as relay, pages_host() as site, chromium() as browser:
        site.config = {"relays": [relay.url], "iceServers": []}
        with two_devices(browser, site) as pages:
            print("| a move of | shown after | bare round trip | frames beyond it |\n|---|---|---|---|")
            for name in GAMES:
                delays, trips = time_moves(pages, random_game(name, 2, 3), arguments.moves)
                frames = (median(delays) - median(trips)) / FRAME_MS
                print(f"| {name} | {spread(delays)} | {spread(trips)} | {frames:.1f} |", flush=True)
            first = next(iter(GAMES))
            reloads = time_reloads(pages, random_game(first, 2, 4), arguments.reloads)
            start = median(reloads["a game on one device"])
            print("\n| a reload of | back after | beyond a page start |\n|---|---|---|")
            for who, times in reloads.items():
                print(f"| {who} | {spread(times)} | {(median(times) - start) / 1000:.1f} s |", flush=True)
            seated = time_fallback(pages, random_game(first, 2, 5).at(0))
            print(f"\nWith WebRTC blocked, a guest is seated through the relay {seated:.1f} s after Join.")
            told = time_diagnosis(pages[0], site, random_game(first, 2, 6).at(0))
            print(f"A relay that never answers is reported {told:.1f} s after Play online.")
    print(f"Load average over five minutes: {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
