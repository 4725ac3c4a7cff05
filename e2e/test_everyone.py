"""The shared screens for anyone, on any device: screen readers, keyboards, small screens, German, no motion."""

import pytest
from playwright.sync_api import expect

from e2e.axe import assert_accessible
from e2e.player import (
    button,
    game_link,
    log_lines,
    move_box,
    open_game,
    picture,
    start_game,
    status,
    try_move,
    type_move,
)
from pygames.catalogue import GAMES
from tests.monotron.positions import played
from tests.random_play import random_game

# Whatever can be pressed and seen, but a link in running text. A card's link is as large as its card.
SMALL_TARGETS = """() => [...document.querySelectorAll("button, a.button, select, summary, input, .saved a")]
  .filter((each) => each.checkVisibility({ opacityProperty: true }) && !each.closest(".visually-hidden, [inert]"))
  .filter((each) => { const { width, height } = each.getBoundingClientRect(); return Math.min(width, height) < 43.5; })
  .map((each) => each.ariaLabel ?? each.textContent)"""
OFF_SCREEN = """() => [...document.querySelectorAll(".board canvas, .board button, .tools button, [role=status]")]
  .filter((each) => each.checkVisibility({ opacityProperty: true }) && !each.closest(".visually-hidden"))
  .filter((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    const stage = (each.closest(".stage") ?? document.querySelector("main")).getBoundingClientRect();
    return Math.max(-left, right - innerWidth, stage.top - top, bottom - Math.min(stage.bottom, innerHeight)) > 1;
  })
  .map((each) => each.ariaLabel ?? each.textContent)"""
COUNT_SOUNDS = """{
  const start = AudioScheduledSourceNode.prototype.start;
  window.sounds = 0;
  AudioScheduledSourceNode.prototype.start = function (...args) { sounds++; return start.apply(this, args); };
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_shared_screen_passes_axe_and_fits_320_pixels(new_device, scheme):
    page = new_device(phone=True, viewport={"width": 320, "height": 568}, color_scheme=scheme, reduced_motion="reduce")

    def check(landmark):
        expect(landmark).to_be_visible()
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert page.evaluate(SMALL_TARGETS) == []

    def dialog(*path):
        for name in path:
            button(page, name).tap()
        check(page.get_by_role("dialog"))
        button(page.get_by_role("dialog"), "Close").tap()

    start_game(page, "Monotron", "person", 1)
    expect(page.locator("html")).to_have_attribute("data-theme", scheme)
    try_move(page, "h4U")
    check(button(page, "Dismiss"))
    button(page, "Dismiss").tap()
    dialog("Menu")
    dialog("Menu", "Rules")
    dialog("Menu", "Change who plays")
    dialog("Menu", "Resign")
    game_link(page)
    check(button(page, "Copy link"))
    button(page, "Close").tap()
    type_move(page, "resign")
    check(button(page, "Rematch"))
    page.get_by_role("link", name="Home").tap()
    page.get_by_text("Finished games").tap()
    check(page.get_by_role("link", name="Monotron: Red, Blue"))
    dialog("Open a record or link")
    for route, heading in [
        ("new/monotron", "Your results"),
        ("rules/monotron", "Crashing"),
        ("learn/monotron", "Lesson 1"),
        ("settings", "Your data"),
    ]:
        page.goto(f"./#/{route}")
        if route.startswith("new/"):
            # Start floats over the form until that is scrolled to its end, and axe cannot scroll a row from under it.
            page.get_by_role("heading", name=heading).scroll_into_view_if_needed()
        check(page.get_by_role("heading", name=heading))


def test_no_game_needs_scrolling_from_a_small_phone_to_a_large_desktop_upright_or_sideways(new_device):
    page = new_device(reduced_motion="reduce")
    for name in GAMES:
        open_game(page, random_game(name, 4, seed=4).at(12))
        expect(page.locator(".board canvas").first).to_be_visible()
        for width, height in [(320, 568), (568, 320), (390, 844), (844, 390), (820, 1180), (2560, 1440)]:
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function(f"() => !({OFF_SCREEN})().length")
            assert page.evaluate("document.documentElement.scrollHeight") == height


def test_a_game_is_started_and_played_by_keyboard_alone_with_a_visible_focus_and_back_and_forward_work(new_device):
    page = new_device(reduced_motion="reduce")

    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(25):
            page.keyboard.press("Tab")
            outlined = ":focus-visible, :has(> * > a:focus-visible)"
            styles = page.locator(outlined).evaluate_all(
                "all => all.map((each) => getComputedStyle(each).outlineStyle)"
            )
            assert "solid" in styles or not styles
            if target.evaluate("(element) => element === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {target}")

    page.goto("./")
    for target in (
        page.get_by_role("link", name="Monotron", exact=True),
        button(page, "Start"),
        button(page, "Spawn point d8"),
    ):
        tab_to(target)
        page.keyboard.press("Enter")
    for key in ("ArrowLeft", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(log_lines(page).first).to_have_text("Red: d8LL")
    page.go_back()
    expect(page.get_by_role("heading", name="Resume a game")).to_be_visible()
    page.go_forward()
    expect(log_lines(page).first).to_have_text("Red: d8LL")


def test_a_german_browser_gets_german_from_the_home_page_to_the_engine_s_refusals(new_device):
    page = new_device(locale="de-AT", reduced_motion="reduce")
    page.goto("./#/rules/monotron")
    expect(page.get_by_role("heading", name="Crashen")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.get_by_role("link", name="Monotron spielen").click()
    button(page, "Los").click()
    expect(status(page)).to_have_text("Du bist dran, Rot")
    page.get_by_role("textbox", name="Zug eintippen").fill("h4U")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Zu kurz: Runde 3 verlangt 3 Felder")
    page.goto("./#/settings")
    page.get_by_role("radio", name="English").check()
    page.reload()
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()


def test_moves_make_a_sound_once_the_browser_allows_it_and_the_mute_is_remembered(page):
    page.add_init_script(COUNT_SOUNDS)
    open_game(page, played([]))
    button(page, "Turbo").click()
    type_move(page, "h4UU")
    page.wait_for_function("sounds > 0")
    button(page, "Menu").click()
    button(page, "Mute").click()
    page.reload()
    button(page, "Turbo").click()
    type_move(page, "d8RR")
    type_move(page, "RRRR")
    assert page.evaluate("sounds") == 0


def test_the_board_is_sharp_at_a_fractional_ratio_holds_still_with_reduced_motion_and_keeps_drags_to_itself(new_device):
    page = new_device(phone=True, device_scale_factor=2.625, reduced_motion="reduce")
    open_game(page, played("h4UU d8RR"))
    canvas = page.get_by_role("application", name="Arena")
    expect(canvas).to_have_css("touch-action", "none")
    type_move(page, "RRRR")
    expect(move_box(page)).to_be_editable()
    assert picture(canvas, 2) == picture(canvas, 10)
    assert canvas.evaluate("(c) => Math.abs(c.width - c.getBoundingClientRect().width * devicePixelRatio)") <= 1.5
