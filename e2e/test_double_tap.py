"""A second tap does nothing new. site/tests/ui/doubleTap.test.ts has the guard's rules; here it meets real screens."""

import pytest
from playwright.sync_api import expect

import pygames
from e2e.player import button, open_game, status, to_move, try_move

FOUR_IN_A_ROW = ["0,1", "1,0", "1,1", "-1,0", "2,1", "0,-1", "3,1", "0,-2"]


@pytest.fixture
def phone(new_device):
    return new_device(phone=True, viewport={"width": 390, "height": 664}, reduced_motion="reduce")


def double_tap(control, outcome):
    """The second tap comes once the first has had its `outcome`, and is dated 400 ms after it on any machine."""
    control.tap(trial=True)
    page, box = control.page, control.bounding_box()
    screen, now = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")
    for delay, off in [(0, 0), (0.4, 4)]:
        finger = {"x": box["x"] + box["width"] / 2 + off, "y": box["y"] + box["height"] / 2}
        for kind, points in [("touchStart", [finger]), ("touchEnd", [])]:
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": now + delay})
        expect(outcome).to_be_visible()


def test_a_second_tap_skips_no_result_and_no_lesson_and_makes_or_deletes_no_second_game(phone):
    game = pygames.new_game("monky5")
    for move in FOUR_IN_A_ROW:
        game = game.play(move)
    open_game(phone, game)
    button(phone, "4,1: open").dispatch_event("click")
    double_tap(button(phone, "Lay on 4,1"), button(phone, "Rematch"))
    double_tap(button(phone, "Rematch"), status(phone).filter(has_text=to_move()))

    phone.goto("./#/new/monotron")
    double_tap(button(phone, "Start"), phone.get_by_role("application"))
    expect(phone.get_by_role("region")).to_have_count(0)

    phone.goto("./#/learn/monotron")
    expect(phone.get_by_role("heading", name="Lesson 1 of")).to_be_visible()
    try_move(phone, "l8LL")
    double_tap(phone.get_by_role("link", name="Next lesson"), phone.get_by_role("heading", name="Lesson 2 of"))
    # A deliberate press on the spot of the last one is not lost.
    for number in (3, 4):
        phone.get_by_role("link", name="Skip").tap()
        expect(phone.get_by_role("heading", name=f"Lesson {number} of")).to_be_visible()

    phone.goto("./#/")
    bins = phone.get_by_role("button", name="Delete").filter(visible=True)
    expect(bins).to_have_count(2)
    double_tap(bins.first, button(phone, "Restore").first)
    phone.reload()
    expect(bins).to_have_count(1)
