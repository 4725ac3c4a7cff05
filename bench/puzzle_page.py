"""How soon a puzzle answers a move in the page, and what puzzles download: `uv run python -m bench.puzzle_page`.

Each puzzle gets a wrong move at random, which the prover has to judge, and then its solution. Beside that stands the
same wrong move in an ordinary game.
"""

import argparse
import statistics
from collections import defaultdict

from playwright.sync_api import Page, expect

from bench.browser import chromium, new_profile, pages_host, spread
from bench.long_game import TIME_A_MOVE
from e2e.player import button, move_box, open_link
from e2e.solver import open_puzzle, verdict
from pygames import load, puzzles
from pygames.catalogue import GAMES
from pygames.core.chance import Chance
from tests.solving.samples import own_moves

TARGET_MS = 100
# From Enter until the move is in the log, the card says whether it was right, and both are laid out.
TIME_A_VERDICT = """(box, move) => new Promise((resolve) => {
  const [log, card] = ["[role=log]", ".puzzle"].map((each) => document.querySelector(each));
  const before = log.textContent;
  box.value = move;
  const started = performance.now();
  new MutationObserver((_, observer) => {
    if (log.textContent === before || card.dataset.mood === "plain") return;
    observer.disconnect();
    card.scrollWidth;
    resolve(performance.now() - started);
  }).observe(document.querySelector("main"), { subtree: true, childList: true, attributes: true });
  box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
})"""


def time_at_rest(page: Page, script: str, move: str) -> float:
    expect(move_box(page)).to_be_editable()
    page.wait_for_timeout(700)
    return float(move_box(page).evaluate(script, move))


def answers(page: Page, game: str, count: int) -> None:
    chance, times = Chance(1), defaultdict(list)
    for puzzle in chance.shuffled(puzzles.every(game))[:count]:
        move = chance.pick([move for move in puzzle.game.legal_moves() if not puzzle.accepts([move])])
        # With an id, the link does not find an earlier game in which this device has the other seat.
        open_link(page, load(f'[Id "{puzzle.id}"]\n{puzzle.game.record()}').link("./"))
        times["ordinary"].append(time_at_rest(page, TIME_A_MOVE, move))
        open_puzzle(page, puzzle)
        times["wrong"].append(time_at_rest(page, TIME_A_VERDICT, move))
        button(page, "Try again").click()
        times["right"] += [time_at_rest(page, TIME_A_VERDICT, each) for each in own_moves(puzzle)]
        expect(verdict(page)).to_contain_text("Solved")
    print(f"{game}: a move of an ordinary game {spread(times['ordinary'])}")
    for kind in "wrong", "right":
        ratio = statistics.median(times[kind]) / statistics.median(times["ordinary"])
        late = sum(each > TARGET_MS for each in times[kind])
        print(f"  a {kind} move {spread(times[kind])}, {ratio:.1f} times; {late} of {len(times[kind])} over 100 ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=20, help="of each game")
    wanted = parser.parse_args().puzzles
    expect.set_options(timeout=60_000)
    with (
        pages_host() as host,
        chromium() as browser,
        new_profile(browser, base_url=host.url, service_workers="block") as profile,
    ):
        tab = profile.new_page()
        for name in GAMES:
            open_link(tab, puzzles.every(name)[0].game.at(1).link("./"))
            expect(tab.locator(".board canvas")).to_be_visible()
        for_games = dict(host.served)
        for name in GAMES:
            answers(tab, name, wanted)
        added = {name: size for name, size in host.served if name not in for_games}
        add_on = sum(size for name, size in added.items() if name.endswith(".bin"))
        early = sum("puzzle" in name.lower() for name in for_games)
        print(f"download beyond a game's: {sum(added.values()) / 1000:.0f} KB, with {add_on / 1000:.0f} KB of add-on")
        print(f"files of the puzzles that a game's start fetched: {early}")
