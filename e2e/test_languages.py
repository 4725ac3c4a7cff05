"""A third language touches no code."""

import re

from playwright.sync_api import expect

import pygames
from e2e.eyes import SMALL_PHONE, Eyes
from e2e.player import alert, button, log_lines
from e2e.pseudo_language import PLURAL_SIGNS, build_site_with_it, in_words
from tests.monad.positions import DEAL, played

NOT_TRANSLATED = re.compile(r"\b(pygames|py|games|Monotron|MONKY5|Monad Quest|Monad|English|Deutsch)\b")


def test_a_long_winded_language_is_only_catalogues_and_still_fits_a_small_phone(new_device, host, tmp_path):
    host.root = build_site_with_it(tmp_path)
    page = new_device(has_touch=True, reduced_motion="reduce")
    eyes = Eyes(page, [SMALL_PHONE])

    def look(screen, *wanted):
        eyes.look(f"{screen} in the pseudo-language", *wanted)
        english = [
            text for text in page.evaluate("screenTexts()") if re.search("[A-Za-z]{3}", NOT_TRANSLATED.sub("", text))
        ]
        eyes.flaws += [f"{screen}: not translated: {text}" for text in english]

    def control(name):
        return button(page, in_words(name))

    def show(game):
        page.goto(game.link("./"))
        expect(log_lines(page)).to_have_count(game.number)
        expect(page.locator(".board canvas")).to_be_visible()

    page.goto("./#/settings")
    page.get_by_role("radio", name="русский").check()
    look("settings", page.get_by_role("heading", name=in_words("Settings")))

    page.goto("./#/new/monad")
    look("set-up", control("Start"))
    for goal, form in [(1, "one"), (2, "few"), (5, "many")]:
        expect(page.get_by_text(f"{goal} {in_words('Monads')}{PLURAL_SIGNS[form]}")).to_be_visible()

    names = [in_words(name) for name in ("Ann", "Bob")]
    show(played(pygames.new_game("monotron", names), "h4UU", "d8RR"))
    look("Monotron", control("Turbo"))
    control("Menu").click()
    look("menu", control("Resign"))
    page.keyboard.press("Escape")

    show(played(pygames.new_game("monky5", names), "0,1", "1,0", "resign 0"))
    look("result", control("Rematch"))

    show(played(pygames.new_game("monad", names, deal=DEAL), "trade Y1 B1"))
    page.get_by_role("button", name=in_words("Bi column")).click()
    look("Monad", control("Clear the selection"))
    control("Share").click()
    look("share", page.get_by_role("textbox", name=in_words("Game link")))

    page.goto("./#/")
    expect(page.get_by_role("heading", name=in_words("Resume a game"))).to_be_visible()
    look("home")
    eyes.assert_no_flaws()


def test_a_screen_whose_texts_did_not_load_never_shows_their_keys(page, host):
    host.faults["assets/settings-texts-*"] = 503
    page.goto("./")
    for _ in range(2):
        page.get_by_role("link", name="Settings").click()
        expect(page.get_by_role("heading", name="Not loaded")).to_be_visible()
        page.go_back()
    page.get_by_role("link", name="Settings").click()
    host.faults.clear()
    page.get_by_role("button", name="Load again").click()
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()


def test_an_alert_whose_text_did_not_load_says_so_and_does_not_show_its_key(page, host, relay):
    host.faults["assets/table-texts-*"] = 503
    page.goto("./#/new/monad/friend")
    button(page, "Start").click()
    expect(page.get_by_role("textbox", name="Invite link")).to_be_visible()
    button(page, "Share").click()
    expect(alert(page)).to_contain_text("A part of the page could not be loaded.")
