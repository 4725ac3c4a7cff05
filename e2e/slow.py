"""What people do in a game over days."""

from playwright.sync_api import expect

from e2e.player import button, type_move


def start_over_days(page, game, *names):
    """Gives the invite links."""
    page.goto(f"./#/new/{game}")
    page.get_by_role("radio", name="With a friend").check()
    page.get_by_role("radio", name="Over days").check()
    page.get_by_role("group", name="Players").get_by_role("radio", name=str(len(names))).check()
    for seat, name in enumerate(names, 1):
        page.get_by_role("textbox", name=f"Name of seat {seat}").fill(name)
    button(page, "Start").click()
    return invites(page, len(names) - 1)


def invites(page, count):
    boxes = page.get_by_role("textbox", name="Invite link")
    expect(boxes).to_have_count(count)
    return [box.input_value() for box in boxes.all()]


def close_panel(page):
    button(page, "Close").first.click()


def send_move(page, move):
    type_move(page, move)
    await_sent(page)


def await_sent(page):
    expect(page.get_by_text("Sent", exact=True)).to_be_visible()


def go_away(page):
    page.goto("about:blank")
