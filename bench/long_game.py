"""What a move costs in the page late in a long game, beside an early one: `uv run python -m bench.long_game`."""

import statistics
from pathlib import Path

from playwright.sync_api import Page, expect

import pygames
from bench.browser import chromium, new_profile, pages_host, spread
from e2e.player import log_lines, move_box, open_link
from pygames import Game

SAMPLE = Path(__file__).parent.parent / "tests" / "samples" / "monad-long.record"
EARLY, LATE, TRIES = 10, 1000, 25

# From Enter until the move is in the log and that is laid out. Waiting for a frame would round both to the same.
TIME_A_MOVE = """(box, move) => new Promise((resolve) => {
  const log = document.querySelector("[role=log]");
  box.value = move;
  const started = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    log.scrollWidth;
    resolve(performance.now() - started);
  }).observe(log, { subtree: true, childList: true });
  box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
})"""


def time_a_move(page: Page, game: Game, number: int, attempt: int) -> float:
    """Each attempt is a game of its own, so that the link does not find the last one."""
    before = pygames.load(f'[Id "{number}-{attempt}"]\n{game.at(number).record()}')
    open_link(page, before.link("./"))
    expect(log_lines(page)).to_have_count(number)
    expect(move_box(page)).to_be_editable()
    page.wait_for_timeout(700)
    return float(move_box(page).evaluate(TIME_A_MOVE, game.moves[number]))


if __name__ == "__main__":
    expect.set_options(timeout=60_000)
    long_game = pygames.load(SAMPLE.read_bytes())
    with pages_host() as host, chromium() as browser, new_profile(browser, base_url=host.url) as profile:
        tab = profile.new_page()
        pairs = [[time_a_move(tab, long_game, start + n, n) for start in (EARLY, LATE)] for n in range(TRIES)]
    early, late = zip(*pairs, strict=True)
    print(f"a move from move {EARLY} on: {spread(early)}; from move {LATE} on: {spread(late)},", end=" ")
    print(f"{statistics.median(late) / statistics.median(early):.2f} times")
