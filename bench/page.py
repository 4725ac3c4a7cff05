"""How soon the page answers, at rest and while a bot thinks, and whether it leaks: `uv run python -m bench.page`."""

import statistics
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, expect

from bench.browser import chromium, new_profile, pages_host, spread
from e2e.player import button, move_box, moves, start_game, status, to_move, type_move
from tests.monotron.positions import played

TRIES, GAMES, WARM_UP = 20, 50, 10

# From a click to the frame after the change that it causes. Each of them needs an answer from Python.
TIME_A_CLICK = """([name, watched]) => new Promise((resolve) => {
  const started = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => resolve(performance.now() - started));
  }).observe(document.querySelector(watched), { subtree: true, characterData: true, attributes: true });
  document.querySelector(`[aria-label="${name}"]`).click();
})"""


def answers(page: Page) -> None:
    start_game(page, "Monotron", "person", 5)
    type_move(page, "h12UU")
    steps, at_rest, thinking = [], [], []
    expect(move_box(page)).to_be_editable()
    ride = next(played(moves(page)).legal_moves())
    for attempt in range(TRIES):
        expect(move_box(page)).to_be_editable()
        for name in ({"U": "Up", "D": "Down", "L": "Left", "R": "Right"}[ride[0]], "Step back"):
            steps.append(page.evaluate(TIME_A_CLICK, [name, ".ride-controls"]))
        at_rest.append(page.evaluate(TIME_A_CLICK, ["Previous move", ".players"]))
        button(page, "Back to the game").click()
        type_move(page, ride)
        thinking.append(page.evaluate(TIME_A_CLICK, ["Previous move", ".players"]))
        expect(status(page)).to_have_text(to_move("Blue"), timeout=1)
        button(page, "Undo").click()
        if attempt == 0:
            button(page, "Take it back").click()
    print(f"a step of a ride: {spread(steps)}")
    print(f"a step back in the history: {spread(at_rest)}; while level 5 thinks: {spread(thinking)},", end=" ")
    print(f"{statistics.median(thinking) / statistics.median(at_rest):.1f} times")


def megabytes(context: BrowserContext, page: Page) -> tuple[float, float]:
    """The JavaScript heap of the page, and the resident memory of its process, which holds Python too."""
    session = context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")["usedSize"]
    pages = [int((folder / "statm").read_text().split()[1]) for folder in renderers()]
    return heap / 1e6, max(pages) * 4096 / 1e6


def renderers() -> list[Path]:
    """This benchmark's own renderer processes, on Linux."""
    family, found = [Path("/proc/self")], []
    for process in family:
        children = " ".join(path.read_text() for path in process.glob("task/*/children")).split()
        family += [Path("/proc", child) for child in children]
        if b"--type=renderer" in (process / "cmdline").read_bytes():
            found.append(process)
    return found


def memory(context: BrowserContext, page: Page) -> None:
    button(page, "Menu").click()
    page.get_by_role("radio", name="Fast").check()
    start_game(page, "Monotron", 1, 1)
    for game in range(1, GAMES + 1):
        expect(button(page, "Rematch")).to_be_visible()
        if game in (WARM_UP, GAMES):
            heap, process = megabytes(context, page)
            print(f"after {game} games: JavaScript heap {heap:.1f} MB, the whole tab with Python {process:.0f} MB")
        url = page.url
        button(page, "Rematch").click()
        page.wait_for_function("(old) => location.href !== old", arg=url)
        expect(status(page)).to_have_text(to_move())


if __name__ == "__main__":
    expect.set_options(timeout=60_000)
    with pages_host() as host, chromium() as browser, new_profile(browser, base_url=host.url) as profile:
        tab = profile.new_page()
        answers(tab)
        memory(profile, tab)
