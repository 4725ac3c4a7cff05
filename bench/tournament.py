"""A class's tournament in the page, beside `pygames tournament` with the same bots.

uv run python -m bench.tournament [--bots 25]
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from playwright.sync_api import BrowserContext, Page, expect

from bench.browser import chromium, new_profile, pages_host, spread
from bench.page import renderers
from e2e.player import button
from e2e.tournament import RANDOM, drop, open_tournament, progress
from scripts.tools import SITE

WINS_IF_IT_CAN = """import random

def choose(game):
    moves = list(game.legal_moves())
    wins = [move for move in moves if game.play(move).winners]
    return random.choice(wins or moves)
"""
STARTER = (SITE / "src" / "workshop" / "starters" / "monky5.py").read_text("utf-8")
KINDS = (RANDOM, WINS_IF_IT_CAN, STARTER)

WATCH = """() => {
  window.longest = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) window.longest = Math.max(window.longest, duration);
  }).observe({ type: "longtask" });
}"""
# From a click on the other view to the frame after it has been painted.
SWITCH_VIEW = """() => new Promise((resolve) => {
  const started = performance.now();
  document.querySelector("input[type=radio]:not(:checked)").click();
  requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now() - started)));
})"""


def megabytes(context: BrowserContext, page: Page) -> tuple[float, float]:
    """The page's JavaScript heap, and the resident memory of all renderers, with every Python."""
    session = context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")["usedSize"]
    session.detach()
    return heap / 1e6, sum(int((folder / "statm").read_text().split()[1]) for folder in renderers()) * 4096 / 1e6


def in_the_page(files: dict[str, str]) -> float:
    total = len(files) * (len(files) - 1)
    with pages_host() as host, chromium() as browser, new_profile(browser, base_url=host.url) as profile:
        page = profile.new_page()
        open_tournament(page)
        drop(page, files)
        expect(progress(page)).to_contain_text(f"{len(files)} bots")
        page.get_by_role("radio", name="MONKY5").click()
        page.evaluate(WATCH)
        began, clicks, sixths = perf_counter(), [], 0
        button(page, "Start").click()
        expect(progress(page)).to_contain_text("MONKY5:")
        while sixths < 6:
            page.wait_for_timeout(2000)
            clicks.append(page.evaluate(SWITCH_VIEW))
            played = int(re.findall(r" (\d+) ", progress(page).inner_text().replace(",", ""))[0])
            if 6 * played // total > sixths:
                sixths, seconds = 6 * played // total, perf_counter() - began
                heap, resident = megabytes(profile, page)
                longest = page.evaluate("() => { const ms = longest; longest = 0; return ms; }")
                print(f"{played} games in {seconds:.0f} s: heap {heap:.1f} MB, renderers {resident:.0f} MB,", end=" ")
                print(f"longest task since {longest:.0f} ms" if longest else "no task over 50 ms since", flush=True)
        expect(page.get_by_role("region", name="Errors")).to_be_hidden()
        print(f"changing the view: {spread(clicks)}")
    return seconds


def by_the_command(files: dict[str, str]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        for name, code in files.items():
            Path(folder, name).write_text(code, "utf-8")
        began = perf_counter()
        subprocess.run(
            [sys.executable, "-m", "pygames", "tournament", "monky5", folder], check=True, capture_output=True
        )
        return perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=25)
    files = {f"bot{n}.py": KINDS[n % len(KINDS)] for n in range(parser.parse_args().bots)}
    expect.set_options(timeout=120_000)
    page, command = in_the_page(files), by_the_command(files)
    print(f"the page: {page:.0f} s, {page / command:.1f} times the command's {command:.0f} s")


if __name__ == "__main__":
    main()
