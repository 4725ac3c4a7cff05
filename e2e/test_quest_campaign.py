"""Monad Quest from the home page on: the map, a finished level, saved progress and run links."""

import re

from playwright.sync_api import expect

from e2e.axe import assert_accessible
from e2e.player import alert, button
from e2e.quest_player import FakeDisplay, await_start, time_text
from pygames import quest

FIRST, SECOND = quest.levels()[:2]


def marker(page, label):
    return page.get_by_role("link", name=re.compile(f"^{label} "))


def solved(level_id):
    """The solution from its first key, where the page's clock starts."""
    ticks = quest.solution(level_id)
    assert ticks[0]
    return ticks


def test_the_first_level_is_two_taps_away_and_is_finished_with_real_keys_saved_and_raced_by_a_friend(new_device):
    page = new_device()
    page.goto("./")
    page.get_by_role("link", name="Monad Quest").click()
    page.get_by_role("link", name=re.compile("^Play")).click()
    await_start(page)
    assert_accessible(page)

    keys, display = solved(FIRST), FakeDisplay(page)
    display.play(keys)
    results, time = display.results(), time_text(len(keys))
    expect(results.get_by_role("definition")).to_have_text([time, "3/3", "0"])
    expect(results.get_by_role("link", name="Next level")).to_be_focused()
    button(page, "Share this run").click()
    link = page.get_by_role("textbox", name="Run link").input_value()
    assert_accessible(page)

    button(page, "Play again").click()
    expect(page.get_by_text(f"Race the ghost: {time}")).to_be_visible()
    page.goto("./#/quest")
    page.reload()
    expect(marker(page, "1-1")).to_have_accessible_name(re.compile(f"3 of 3 gems · best time {time}"))
    expect(marker(page, "1-2")).to_have_attribute("aria-current", "step")
    assert_accessible(page)

    friend = new_device()
    friend.goto(link)
    expect(friend.get_by_text(f"Race the ghost: {time}")).to_be_visible()
    display = FakeDisplay(friend)
    display.play(["X", "", "X", "", "", "X", *keys])
    expect(display.results()).to_contain_text("0:00.10 behind the ghost")

    friend.goto(link[:-20])
    expect(alert(friend)).to_contain_text("cut")
    expect(friend.get_by_role("heading", name="Mossy Meadows")).to_be_visible()


def test_a_closed_level_says_what_opens_it_on_the_map_and_by_its_address(new_device):
    page = new_device(phone=True, locale="de", color_scheme="dark", viewport={"width": 320, "height": 568})
    page.goto("./#/quest")
    page.get_by_role("button", name=re.compile("^2-1 ")).tap()
    expect(alert(page)).to_contain_text(re.compile(r"Tor.* \d+ .*Edelstein"))
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert_accessible(page)
    page.goto(f"./#/quest/play/{SECOND}")
    expect(alert(page)).to_contain_text("noch nicht")
    page.wait_for_url("**/#/quest")
    page.get_by_role("link", name="Anleitung").tap()
    expect(page.get_by_role("heading", name="Steuerung")).to_be_visible()
    assert_accessible(page)
