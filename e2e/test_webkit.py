"""The whole site in Safari's engine, with one start of the browser."""

import os

import pytest
from playwright.sync_api import expect
from selenium.webdriver import ActionChains, Keys

from e2e.first_move import new_game, play_next
from e2e.player import log_lines
from e2e.snapshot import CHECKSUM
from e2e.table import device, play_online
from e2e.webkit import webkit_page
from pygames.catalogue import GAMES
from scripts.browsers import webkit_driver_path


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call
@pytest.mark.skipif(not (webkit_driver_path() or os.environ.get("CI")), reason="no WebKitWebDriver or Xvfb on PATH")
def test_webkit_plays_each_game_starts_from_the_snapshot_and_joins_through_the_relay(host, relay, new_device, tmp_path):
    with webkit_page(host, tmp_path) as webkit:
        for game in map(new_game, GAMES):
            webkit.driver.get(game.link(host.url))
            webkit.wait(lambda: "#/play/" in webkit.driver.current_url)
            move = next(game.legal_moves())
            webkit.type_move(move)

        snapshot = webkit.wait(lambda: webkit.evaluate(CHECKSUM))
        webkit.wait(lambda: webkit.evaluate("navigator.serviceWorker.controller?.state") == "activated")
        webkit.driver.refresh()
        webkit.wait(lambda: move in webkit.text("log"))

        webkit.driver.get(f"{host.url}#/quest/play")
        webkit.wait(lambda: webkit.text("status") == "Move to start.")
        ActionChains(webkit.driver).key_down(Keys.ARROW_RIGHT).perform()
        webkit.wait(lambda: webkit.text("timer") > "0:00.50")
        ActionChains(webkit.driver).key_up(Keys.ARROW_RIGHT).perform()

        # This build of WebKit has no WebRTC.
        friend, game = device(new_device), new_game(second="Cy")
        webkit.driver.get(play_online(friend, game))
        webkit.press("Join")
        game = play_next(friend, game)
        webkit.wait(lambda: game.moves[-1] in webkit.text("log"))
        webkit.type_move(next(game.legal_moves()))
        expect(log_lines(friend)).to_have_count(2)

        # Any start without the snapshot would have made another.
        assert webkit.evaluate(CHECKSUM) == snapshot
        assert webkit.errors() == ""
