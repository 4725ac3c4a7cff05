"""What a table costs a relay: four players without WebRTC, on one working relay that takes 30 events a minute.

uv run python -m bench.relays [--game monad] [--moves 30] [--idle-minutes 10]
"""

import argparse
import os
import time
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

from playwright.sync_api import Page, expect

from bench.browser import chromium, new_profile, pages_host, spread
from bench.online import STOPWATCH
from e2e.browser import TIMEOUT_MS
from e2e.player import move_box
from e2e.servers import free_port, sdk_relay
from e2e.table import join, play_online, record_relay_events, seat
from pygames import Game
from pygames.catalogue import GAMES
from tests.random_play import random_game

PLAYERS, MOVE_SECONDS, TARGET_MS = 4, 4, 2000


def time_moves(pages: list[Page], whole: Game, moves: int) -> list[float]:
    """For each move, from Enter to the last of the other screens. A late move does not hold up the next."""
    for page in pages:
        page.evaluate(STOPWATCH)
    entered, began = [], time.monotonic()
    for number, played in enumerate(whole.events()[:moves]):
        mover = pages[played.seat]
        move_box(mover).fill(played.text)
        mover.wait_for_timeout(max(0, 1000 * (began + number * MOVE_SECONDS - time.monotonic())))
        mover.keyboard.press("Enter")
        entered.append((mover, mover.evaluate("entered")))
        mover.wait_for_timeout(1000)  # asking would disturb what is measured
    first_with = "(n) => Object.entries(shown).find(([count]) => count >= n)?.[1]"
    return [
        max(page.wait_for_function(first_with, arg=number).json_value() for page in pages if page is not mover) - at
        for number, (mover, at) in enumerate(entered, 1)
    ]


def row(title: str, values: Sequence[float]) -> str:
    return f"| {title} | {' | '.join(f'{round(value, 2):g}' for value in values)} |"


def take_counts(sent: list[list[Any]]) -> list[int]:
    counts = [len(events) for events in sent]
    for events in sent:
        events.clear()
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="monad", choices=list(GAMES))
    parser.add_argument("--moves", type=int, default=30)
    parser.add_argument("--idle-minutes", type=float, default=10)
    arguments = parser.parse_args()
    expect.set_options(timeout=TIMEOUT_MS)
    whole = random_game(arguments.game, PLAYERS, 1)
    with sdk_relay(per_minute=30) as relay, pages_host() as site, chromium() as browser, ExitStack() as stack:
        site.config = {"relays": [f"ws://127.0.0.1:{free_port()}", relay], "iceServers": []}
        pages = [stack.enter_context(new_profile(browser, base_url=site.url)).new_page() for _ in range(PLAYERS)]
        for page in pages:
            page.add_init_script("delete window.RTCPeerConnection")
        sent = [record_relay_events(page) for page in pages]
        invite = play_online(pages[0], whole.at(0))
        for number, page in enumerate(pages[1:], 1):
            expect(seat(join(page, invite), number)).to_contain_text("You · via relay")
        print("| events of | the host | guest 1 | guest 2 | guest 3 |\n|---|---|---|---|---|")
        print(row("sitting down", take_counts(sent)), flush=True)

        delays = time_moves(pages, whole, arguments.moves)
        counts = take_counts(sent)
        print(row("a move", [count / len(delays) for count in counts]))
        print(row("a minute of play", [count * 60 / MOVE_SECONDS / len(delays) for count in counts]), flush=True)

        pages[0].wait_for_timeout(10_000)  # in which the last move is confirmed
        take_counts(sent)
        pages[0].wait_for_timeout(60_000 * arguments.idle_minutes)
        hourly = [count * 60 / arguments.idle_minutes for count in take_counts(sent)]
        print(row(f"an idle hour, from {arguments.idle_minutes:g} minutes", hourly))
    in_time = sum(delay <= TARGET_MS for delay in delays)
    print(f"\nAll others see a move after {spread(delays)}: {in_time} of {len(delays)} within {TARGET_MS} ms.")
    print(f"Load average over five minutes: {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
