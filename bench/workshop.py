"""From pressing Run to the first move, beside a cold start of the sandbox: `uv run python -m bench.workshop`."""

import argparse
import statistics

from playwright.sync_api import Page, expect

from bench.browser import chromium, new_profile, pages_host, spread
from e2e.player import button
from e2e.workshop import open_workshop, output, write
from pygames.catalogue import GAMES

# Until the frame in which a new log has its first move. The game is stopped there, between two moves.
TIME_A_RUN = """(run) => new Promise((resolve) => {
  const firstMove = () => document.querySelector("[role=log] p");
  const [old, started] = [firstMove(), performance.now()];
  const isNew = (move) => move && move !== old;
  const look = () => {
    if (!isNew(firstMove())) return requestAnimationFrame(look);
    resolve(performance.now() - started);
    run.nextElementSibling.click();
  };
  run.click();
  look();
})"""
LOOP = "def choose(game):\n    print('looping')\n    while True: pass"
MOVER = "def choose(game): return game.random_move()"


def time_a_run(page: Page) -> float:
    taken = float(button(page, "Run").evaluate(TIME_A_RUN))
    expect(output(page)).to_contain_text("Stopped.")
    return taken


def after_a_loop(page: Page) -> float:
    """Run ends the loop's interpreter, and has to wait for another."""
    write(page, LOOP)
    button(page, "Run").click()
    expect(output(page)).to_contain_text("looping")
    write(page, MOVER)
    return time_a_run(page)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = range(parser.parse_args().rounds)
    expect.set_options(timeout=60_000)
    times: dict[str, list[float]] = {"as the page opens": []}
    with pages_host() as host, chromium() as browser, new_profile(browser, base_url=host.url) as profile:
        tab = profile.new_page()
        open_workshop(tab)
        time_a_run(tab)  # so that all is downloaded
        for _ in rounds:
            tab.reload()
            times["as the page opens"].append(time_a_run(tab))
        for game in GAMES:
            open_workshop(tab, game)
            times[f"the starter of {game}"] = [time_a_run(tab) for _ in rounds]
        times["while a loop runs"] = [after_a_loop(tab) for _ in rounds]
    cold = statistics.median(times["as the page opens"])
    for name, taken in times.items():
        print(f"Run, {name}: {spread(taken)}, {statistics.median(taken) / cold:.2f} of the first")
