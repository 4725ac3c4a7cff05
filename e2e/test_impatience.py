"""A player who is quicker than Python, as on a slow phone or while a bot thinks. No press may be lost."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from e2e.player import button, from_menu, log_lines, moves, open_game, status, to_move
from e2e.table import device, join, play_online
from tests.monotron.positions import played

MOVES = ["h12UU", "h4DR", "LLLL", "RRRD"]

# The page's calls go to the worker over a port.
HOLD_CALLS = """(names) => {
  const post = MessagePort.prototype.postMessage;
  const calls = [];
  MessagePort.prototype.postMessage = function (...call) {
    if (names.some((name) => JSON.stringify(call).includes(name))) calls.push(() => post.apply(this, call));
    else post.apply(this, call);
  };
  const send = () => calls.splice(0).forEach((call) => call());
  return { calls, send, end() { MessagePort.prototype.postMessage = post; send(); } };
}"""


@contextmanager
def one_press_behind(page, *calls):
    """Gives `press(control, key)`, after which Python has answered every press but that one."""
    held = page.evaluate_handle(HOLD_CALLS, list(calls))
    behind = False

    def press(control, key):
        nonlocal behind
        control.press(key)
        if behind:
            held.evaluate("held => held.send()")
        page.wait_for_function("held => held.calls.length", arg=held)
        behind = True

    yield press
    held.evaluate("held => held.end()")


def heads(page):
    return page.get_by_role("cell", name="head of")


@pytest.fixture(params=["here", "online"])
def playing(request, new_device):
    """The page of somebody in a game of `MOVES`: on one device, or as a guest."""
    page = device(new_device)
    if request.param == "here":
        open_game(page, played(MOVES))
    else:
        request.getfixturevalue("relay")
        join(page, play_online(device(new_device), played(MOVES)))
        expect(button(page, "Join")).to_be_hidden()
    expect(log_lines(page)).to_have_count(len(MOVES))
    return page


def test_every_step_through_the_history_counts(playing):
    expect(heads(playing)).to_have_count(2)
    with one_press_behind(playing, "look") as press:
        press(button(playing, "Previous move"), "Enter")
        press(button(playing, "Previous move"), "Enter")
        press(playing.get_by_role("log"), "ArrowLeft")
        press(playing.get_by_role("log"), "ArrowLeft")
        press(button(playing, "Next move"), "Enter")
    expect(heads(playing)).to_have_count(1)
    expect(log_lines(playing).first).to_have_attribute("aria-current", "true")


def test_every_step_of_the_slider_counts_and_one_tries_again_from_where_it_stands(playing):
    from_menu(playing, "Resign")
    button(playing.get_by_role("dialog"), "Resign").click()
    button(playing, "Review").click()
    slider = playing.get_by_role("slider")
    with one_press_behind(playing, "look") as press:
        for key in ("Home", "ArrowRight", "ArrowRight", "ArrowRight"):
            press(slider, key)
        expect(slider).to_have_value("3")
        button(playing, "Try again from here").click()
    expect(status(playing)).to_have_text(to_move("Blue"))
    assert moves(playing) == MOVES[:3]


@pytest.mark.usefixtures("relay")
@pytest.mark.parametrize("online", [False, True])
def test_every_step_through_the_choice_of_who_plays_counts(new_device, online):
    page = device(new_device)
    open_game(page, played(MOVES))
    if online:
        play_online(page)
        play_online(page)  # Asked for, the lobby stays open when the seats are taken.
    else:
        from_menu(page, "Change who plays")
    choice = page.get_by_role("combobox", name="Who plays Blue")
    choice.select_option(label="Bot, level 1")
    players = page.get_by_role("list", name="Players")
    expect(players).to_contain_text("Bot, level 1")
    with one_press_behind(page, "seat") as press:
        for _ in range(3):
            press(choice, "ArrowDown")
    expect(players).to_contain_text("Bot, level 4")
