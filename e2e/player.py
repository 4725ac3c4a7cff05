"""What a player does on the page, whatever the game. Everything is found by its role and name."""

import re

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def status(page):
    return page.get_by_role("status")


def to_move(name=None):
    """What the status says when this player, or anybody, is to move."""
    who = ".+" if name is None else re.escape(name)
    return re.compile(f"^({who} to move|Your turn, {who})$")


def alert(page):
    return page.get_by_role("alert")


def move_box(page):
    return page.get_by_role("textbox", name="Type a move")


def log_lines(page):
    return page.get_by_role("log").get_by_role("paragraph")


def moves(page):
    """The notation of each move in the log."""
    return [line.rpartition(": ")[2].strip() for line in log_lines(page).all_text_contents()]


def picture(canvas, frames=2):
    """What a canvas shows after so many frames. Two give the page time to paint what it has rendered."""
    later = """async (canvas, frames) => {
      while (frames--) await new Promise(requestAnimationFrame);
      return canvas.toDataURL();
    }"""
    return canvas.evaluate(later, frames)


def start_game(page, title, *seats):
    """From the home page. `seats` are "person", "away" or a bot's level; without them it takes the defaults."""
    page.goto("./")
    page.get_by_role("link", name=title, exact=True).click()
    if seats:
        page.get_by_role("group", name="Players").get_by_role("radio", name=str(len(seats))).check()
    for index, seat in enumerate(seats):
        page.get_by_role("combobox", name="Who plays").nth(index).select_option(str(seat))
    button(page, "Start").click()
    expect(status(page)).to_have_text(to_move())


def open_game(page, game):
    """Opens a game made with the library, with every seat on this device. In Monad that is only the seat to move."""
    if game.rules.secrets:
        return open_link(page, game.link("./"))
    page.goto("./#/")
    expect(page.get_by_role("link", name="Settings")).to_be_visible()
    paste(page, game.record())
    return wait_for_game(page)


def open_link(page, link):
    page.goto(link)
    wait_for_game(page)


def wait_for_game(page):
    page.wait_for_url("**/#/play/*")
    expect(button(page, "Share")).to_be_enabled()


def paste(page, text):
    event = """(text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }"""
    page.evaluate(event, text)


def type_move(page, move):
    """Waits until this device can move, and then until the move is in the log."""
    expect(move_box(page)).to_be_editable()
    played = log_lines(page).count()
    try_move(page, move)
    expect(log_lines(page).nth(played)).to_be_attached()


def try_move(page, move):
    move_box(page).fill(move)
    move_box(page).press("Enter")


def game_link(page):
    button(page, "Share").click()
    return page.get_by_role("textbox", name="Game link").input_value()


def give_seat_to_bot(page, seat):
    from_menu(page, "Change who plays")
    page.get_by_role("combobox", name="Who plays").nth(seat).select_option("1")
    button(page.get_by_role("dialog"), "Close").click()


def from_menu(page, name):
    button(page, "Menu").click()
    button(page.get_by_role("dialog"), name).click()
