"""Draws the bitmaps anew: the icons from icon.svg, the preview card from the home page, and the README's screenshot.

uv run python -m scripts.pictures
"""

from __future__ import annotations

from base64 import b64encode

from playwright.sync_api import Page, sync_playwright

import pygames
from e2e.browser import launch_options
from e2e.host import Host
from scripts.build import build
from scripts.tools import ROOT, SITE

PUBLIC = SITE / "public"
QUEST = "#/quest/play/first-steps"
CARD = """
  .toasts, footer, .home header a, .home header p, .poster p, .poster small { display: none !important }
  .home { max-width: none !important; height: 630px; padding: 0 40px 30px !important; display: flex !important;
    flex-direction: column; justify-content: center; gap: 44px !important }
  .home .bar { justify-content: center } .home h1 { font-size: 104px !important; flex: none }
  .posters { grid-template-columns: repeat(4, 1fr) !important; gap: 20px !important }
  .poster h2 { font-size: 28px !important; text-align: center }
"""


def draw_icon(page: Page, name: str, size: int, *, full: bool = False) -> None:
    """A full icon has no corners of its own, and room for the shape that the system cuts it to."""
    look = "background: #0e1118; padding: 10%" if full else ""
    page.set_viewport_size({"width": size, "height": size})
    page.set_content(f'<body style="margin: 0; {look}">{(PUBLIC / "icon.svg").read_text()}')
    page.screenshot(path=PUBLIC / name, omit_background=True)


def draw_card(page: Page, url: str) -> None:
    page.set_viewport_size({"width": 1200, "height": 630})
    page.goto(url, wait_until="networkidle")
    page.add_style_tag(content=CARD)
    page.wait_for_timeout(1000)  # the canvases draw themselves at their new size
    page.screenshot(path=PUBLIC / "preview.png")


def position(name: str, players: int, moves: int) -> str:
    """The link of a game that bots have begun."""
    game = pygames.new_game(name, players, seed=5)
    while game.number < moves and not game.over:
        game = game.play(pygames.choose_move(game, level=1, seed=game.number + 3))
    return game.link("")


def draw_screenshot(page: Page, url: str) -> None:
    page.set_viewport_size({"width": 390, "height": 760})
    phones = []
    for route in (position("monotron", 3, 13), position("monky5", 3, 20), position("monad", 2, 60), QUEST):
        page.goto(url + route)
        if route == QUEST:
            page.get_by_role("button", name="Skip").click()
        page.locator("main canvas").first.wait_for()
        page.wait_for_timeout(4000)  # what is new on the screen settles
        phones.append(f'<img src="data:image/png;base64,{b64encode(page.screenshot()).decode()}">')
    page.set_viewport_size({"width": 4 * 390 + 3 * 16, "height": 760})
    page.goto("about:blank")
    style = "body { margin: 0; display: flex; gap: 16px } img { width: 390px; border-radius: 18px }"
    page.set_content(f"<style>{style}</style>{''.join(phones)}")
    page.screenshot(path=ROOT / "docs" / "screenshot.png", omit_background=True)


if __name__ == "__main__":
    with Host(build()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        tab = browser.new_page(color_scheme="dark", reduced_motion="reduce", locale="en-GB")
        draw_icon(tab, "icon-192.png", 192)
        draw_icon(tab, "icon-512.png", 512)
        draw_icon(tab, "icon-full.png", 512, full=True)
        draw_card(tab, host.url)
        draw_screenshot(browser.new_page(color_scheme="dark", locale="en-GB", has_touch=True, is_mobile=True), host.url)
