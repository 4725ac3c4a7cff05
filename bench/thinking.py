"""How long level 5 thinks, how well it keeps to `seconds`, and how large its tables grow.

    uv run python -m bench.thinking [--page]

CPython, and the page's Python under Node, are timed by their CPU. `--page` watches two bots play in Chromium instead,
by the wall clock, which needs an idle machine.
"""

import sys
import tracemalloc
from itertools import groupby, pairwise
from typing import Any

import pygames
from bench.browser import chromium, new_profile, pages_host, spread
from e2e.player import start_game
from e2e.pyodide import run_in_pyodide
from pygames.catalogue import GAMES, rules_of
from scripts.build import build

TURNS = 7
SECONDS = 0.3

WATCH_THE_LOG = """(turns) => new Promise((resolve) => {
    const [log, moves] = [document.querySelector("[role=log]"), []];
    new MutationObserver(() => {
        for (const line of [...log.querySelectorAll("p")].slice(moves.length)) {
            moves.push([line.textContent.split(":")[0], performance.now()]);
        }
        if (moves.filter(([name], at) => name !== moves[at - 1]?.[0]).length > turns) resolve(moves);
    }).observe(log, { childList: true, subtree: true });
})"""


def turn_starts(name: str) -> list[pygames.Game]:
    """Positions at the start of a turn, from the first two thirds of a game."""
    game = pygames.new_game(name, seed=1)
    while not game.over:
        game = game.play(pygames.choose_move(game, level=3, seed=game.number))
    starts = [at for at in game.history()[1 : game.number * 2 // 3] if at.last and at.to_move != at.last.seat]
    return starts[:: max(1, len(starts) // TURNS)][:TURNS]


def think(records: list[str], seconds: float) -> list[dict[str, Any]]:
    """For each position: a move that is limited to `seconds`, and then a whole turn of fixed work, slice by slice."""
    import sys
    import time

    import pygames
    from pygames.thinking import BotSearch

    def node_cpu() -> float:
        used = __import__("js").process.cpuUsage()
        return float(used.user + used.system) / 1e6

    clock, rows = node_cpu if sys.platform == "emscripten" else time.process_time, []
    for game in map(pygames.load, records):
        pygames.choose_move(game, 3)  # so that importing and compiling are not counted
        started = clock()
        BotSearch(game, 5, 1, seconds, fixed_work=False, clock=clock).finish()
        limited, slices, seat = clock() - started, [], game.to_move
        while game.to_move == seat:
            thinking, done = BotSearch(game, 5, 1), False
            while not done:
                started = clock()
                done = thinking.run()
                slices.append(clock() - started)
            game = game.play(thinking.result)
        rows.append({"turn": sum(slices), "slice": max(slices), "limited": limited, "record": game.record()})
    return rows


def table_size(game: pygames.Game) -> float:
    tracemalloc.start()
    pygames.choose_move(game, level=5, seed=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def by_cpu(name: str) -> None:
    games = turn_starts(name)
    records = [game.record() for game in games]
    native, wasm = think(records, SECONDS), run_in_pyodide(think, records, SECONDS)
    for where, rows in (("CPython", native), ("Pyodide", wasm)):
        turns, slices, limited = ([1000 * row[key] for row in rows] for key in ("turn", "slice", "limited"))
        print(f"  {where}: a turn {spread(turns)}, longest slice {max(slices):.0f} ms,", end=" ")
        print(f"seconds={SECONDS} took {spread(limited)}")
    same = sum(one["record"] == other["record"] for one, other in zip(native, wasm, strict=True))
    print(f"  the same turn in both: {same} of {len(games)}")
    print(f"  tables: {table_size(games[len(games) // 2]):.1f} MB")


def in_the_page(name: str) -> None:
    with pages_host() as host, chromium() as browser, new_profile(browser, base_url=host.url) as context:
        page = context.new_page()
        start_game(page, rules_of(name).title, 5, 5)
        moves = page.evaluate(WATCH_THE_LOG, TURNS + 2)
    ends = [list(turn)[-1][1] for _, turn in groupby(moves, key=lambda move: move[0])][:-1]
    print(f"  Chromium: a turn {spread([end - start for start, end in pairwise(ends)])}")


if __name__ == "__main__":
    build()
    for game in GAMES:
        print(game, flush=True)
        (in_the_page if "--page" in sys.argv else by_cpu)(game)
