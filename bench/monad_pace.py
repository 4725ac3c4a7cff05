"""The taps and seconds of short games of Monad against a bot, in Chromium: `uv run python -m bench.monad_pace`.

A scripted player chooses as level 3 does, takes 0.6 s for each tap, and uses "Keep drawing" for every draw. The peer is
the same player who draws card by card: on the same site, or with `--before` on the built site of an earlier release.
A move's seconds are those since the move before it, so the draws' seconds include the bot's draws.
"""

from __future__ import annotations

import argparse
import re
from collections import Counter

from playwright.sync_api import Page

import pygames
from bench.browser import chromium, new_profile, pages_host
from e2e.player import button, from_menu, log_lines, moves, open_link, type_move
from pygames.monad.dealing import EVEN_START

_TAP_MS = 600
_LEVEL = 3
_OWN_SEAT = 1

_NOTE_TIMES = """() => {
  const log = document.querySelector("[role=log]");
  window.times = [performance.now()];
  new MutationObserver(() => {
    while (times.length <= log.querySelectorAll("p").length) times.push(performance.now());
  }).observe(log, { subtree: true, childList: true });
}"""
_IS_DUE = """() => !/to move|Your turn/.test(document.querySelector("[role=status]").textContent) ||
  document.querySelector(".type-move input:not([readonly])")"""


def play(page: Page, url: str, start: pygames.Game, keep_drawing: bool) -> Counter[str]:
    open_link(page, f"{start.link(url)}/seat{_OWN_SEAT}")
    from_menu(page, "Change who plays")
    page.evaluate(_NOTE_TIMES)
    page.get_by_role("combobox", name="Who plays").first.select_option(str(_LEVEL))
    button(page.get_by_role("dialog"), "Close").click()
    game, cost = start, Counter[str]()
    while True:
        page.wait_for_function(_IS_DUE)
        for move in moves(page)[game.number :]:
            game = game.play(move)
        if game.over:
            break
        move = pygames.choose_move(game, level=_LEVEL, seed=1)
        taps = 1 + len(re.findall(r"[A-Z]\d", move))
        cost.update({"taps": taps, "taps for draws": move == "draw"})
        page.wait_for_timeout(taps * _TAP_MS)
        if move == "draw":
            name = "Keep drawing" if keep_drawing else re.compile("^Deck, ")
            page.get_by_role("button", name=name).click()
            log_lines(page).nth(game.number).wait_for(state="attached")
        else:
            type_move(page, move)
    times = page.evaluate("times")
    for before, move, began, ended in zip(game.history(), game.moves, times, times[1:], strict=False):
        cost["ms"] += round(ended - began)
        if move == "draw":
            cost.update({"draws": 1, "own draws": before.to_move == _OWN_SEAT, "ms for draws": round(ended - began)})
    return cost


def measure(site: str | None, games: int, spare: int, keep_drawing: bool) -> Counter[str]:
    starts = (pygames.new_game("monad", seed=seed, goal=1, spare=spare) for seed in range(games))
    with pages_host(site) as host, chromium() as browser, new_profile(browser, phone=True) as context:
        page = context.new_page()
        return sum((play(page, host.url, start, keep_drawing) for start in starts), Counter())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--before", metavar="FOLDER", help="the dist/ of an earlier release")
    args = parser.parse_args()

    peer = measure(args.before, args.games, 0, keep_drawing=False)
    costs = {"card by card": peer}
    for name, spare in {"keep drawing": 0, "keep drawing, even start": EVEN_START[2]}.items():
        costs[name] = measure(None, args.games, spare, keep_drawing=True)
    for name, cost in costs.items():
        (taps, ms), (peer_taps, peer_ms) = (
            (each["taps for draws"] / each["own draws"], each["ms for draws"] / each["draws"]) for each in (cost, peer)
        )
        print(
            f"{name}: a game takes {cost['taps'] / args.games:.0f} taps and {cost['ms'] / args.games / 1000:.0f} s, "
            f"its {cost['draws'] / args.games:.0f} draws {cost['taps for draws'] / args.games:.1f} taps and "
            f"{cost['ms for draws'] / args.games / 1000:.1f} s. A draw against the peer's: "
            f"{taps / peer_taps:.2f} of the taps, {ms / peer_ms:.2f} of the time."
        )


if __name__ == "__main__":
    main()
