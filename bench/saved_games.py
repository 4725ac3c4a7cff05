"""The home page, export and import with many saved games: `uv run python -m bench.saved_games home` or `backup`."""

import argparse
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import BrowserType, Page, expect

import pygames
from bench.browser import chromium, new_profile, pages_host, spread
from e2e.player import button, status
from e2e.stored_games import import_file, put_entries, release_entries
from pygames.catalogue import GAMES
from pygames.core.game import Game

FEW = 3

# Notes when the first saved game is in a frame, and the longest task that held the page up.
WATCH = """
window.longestTask = 0;
new PerformanceObserver((list) => {
  for (const { duration } of list.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
}).observe({ type: "longtask" });
const look = () => document.querySelector("a[href^='#/play/']")
  ? setTimeout(() => { window.listed = performance.now(); })
  : requestAnimationFrame(look);
look();
"""


def played_by_bots(name: str, seed: int) -> Game:
    game = pygames.new_game(name, seed=seed)
    while not game.over:
        game = game.play(pygames.choose_move(game, level=2, seed=seed))
    return game


def collection(originals: list[Game], count: int) -> Iterator[Game]:
    """Copies that each have an id of their own. Every tenth stops halfway, as do the first few."""
    for number in range(count):
        game = originals[number % len(originals)]
        game = game.at(game.number // 2) if number % 10 == 0 or number < FEW else game
        yield replace(game, setup=replace(game.setup, id=f"{number:010x}"))


def device(stack: ExitStack, browser: BrowserType, url: str, games: list[Game]) -> Page:
    """A profile with these games as the first release stored them, which are the slowest to read."""
    page = stack.enter_context(new_profile(browser, base_url=url, service_workers="block")).new_page()
    entries = list(release_entries(games).items())
    for start in range(0, len(entries), 500):
        put_entries(page, dict(entries[start : start + 500]))
    page.add_init_script(WATCH)
    return page


def visit(page: Page) -> float:
    page.goto("about:blank")
    page.goto("./")
    listed = float(page.wait_for_function("window.listed").json_value())
    expect(page.get_by_role("progressbar")).to_have_count(0)
    return listed


def longest_task(page: Page) -> str:
    longest = page.evaluate("() => { const longest = longestTask; longestTask = 0; return longest; }")
    return f"longest task {longest:.0f} ms" if longest else "no task of 50 ms"


def home(browser: BrowserType, url: str, games: list[Game], rounds: int) -> None:
    with ExitStack() as stack:
        few, many = device(stack, browser, url, games[:FEW]), device(stack, browser, url, games)
        print(f"the very first visit: {visit(few):.0f} ms with {FEW} games, {visit(many):.0f} ms with {len(games)}")
        times: dict[Page, list[float]] = {few: [], many: []}
        for _ in range(rounds):
            for page, taken in times.items():
                taken.append(visit(page))
                page.goto("about:blank")
        ratio = statistics.median(times[many]) / statistics.median(times[few])
        print(f"later visits: {spread(times[few])} and {spread(times[many])}, {ratio:.2f} times")
        many.goto("./")
        many.wait_for_function("window.listed")
        longest_task(many)
        for query in ("monad", "monotron"):
            started = time.perf_counter()
            many.get_by_role("searchbox").fill(query)
            many.wait_for_function("document.querySelector('main').textContent.includes('found')", polling="raf")
            print(f"a search for {query}: {1000 * (time.perf_counter() - started):.0f} ms, {longest_task(many)}")


def export(page: Page, what: str) -> str:
    visit_settings(page)
    started = time.perf_counter()
    with page.expect_download(timeout=0) as download:
        button(page, "Export").click()
    text = download.value.path().read_text("utf-8")
    print(f"  export {what}: {time.perf_counter() - started:.1f} s, {len(text) / 1e6:.1f} MB, {longest_task(page)}")
    return text


def visit_settings(page: Page) -> None:
    page.goto("./#/settings")
    expect(button(page, "Export")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    longest_task(page)


def backup(browser: BrowserType, url: str, games: list[Game], folder: Path) -> float:
    """Gives the seconds of the import."""
    print(f"{len(games)} games, of {statistics.mean(game.number for game in games):.0f} moves on average")
    with ExitStack() as stack:
        text = export(device(stack, browser, url, games), "of the first release's saves")
    with ExitStack() as stack:
        page = device(stack, browser, url, [])
        visit_settings(page)
        import_file(page, text, folder)
        page.wait_for_function("document.querySelector('main progress')?.value > 20")
        started = time.perf_counter()
        page.evaluate("document.querySelector('main progress + button').click()")
        page.wait_for_function("!document.querySelector('main progress')", polling="raf")
        print(f"  Cancel takes effect after {1000 * (time.perf_counter() - started):.0f} ms")
        started = time.perf_counter()
        import_file(page, text, folder)
        expect(status(page)).to_contain_text(f"Imported: {len(games):,} new", timeout=0)
        seconds = time.perf_counter() - started
        print(f"  import: {seconds:.1f} s, {longest_task(page)}")
        export(page, "after that")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["home", "backup"])
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--rounds", type=int, default=9)
    args = parser.parse_args()
    expect.set_options(timeout=60_000)
    originals = [played_by_bots(name, seed) for seed in range(3) for name in GAMES]
    games = list(collection(originals, args.games))
    with pages_host() as host, chromium() as browser, tempfile.TemporaryDirectory() as folder:
        if args.what == "home":
            home(browser, host.url, games, args.rounds)
        else:
            tenth, whole = (backup(browser, host.url, games[:n], Path(folder)) for n in (args.games // 10, args.games))
            print(f"ten times as many games take {whole / tenth:.1f} times as long to import")


if __name__ == "__main__":
    main()
