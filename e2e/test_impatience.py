"""A player who is quicker than Python, as on a slow phone or while a bot thinks. No press may be lost."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from e2e.player import button, from_menu, log_lines, moves, open_game, status
from e2e.table import device, join, play_online
from tests.monotron.positions import played

MOVES = ["h12UU", "h4DR", "LLLL", "RRRD"]

# The page's calls go to the worker over a port.
HOLD_CALLS = """() => {
  const send = MessagePort.prototype.postMessage;
  const held = [];
  MessagePort.prototype.postMessage = function (...call) { held.push([this, call]); };
  return () => {
    MessagePort.prototype.postMessage = send;
    for (const [port, call] of held) send.apply(port, call);
    return held.length;
  };
}"""


@contextmanager
def python_busy(page):
    release = page.evaluate_handle(HOLD_CALLS)
    yield
    assert release.evaluate("release => release()"), "No call was held"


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
    with python_busy(playing):
        button(playing, "Previous move").click()
        button(playing, "Previous move").click()
        playing.get_by_role("log").press("ArrowLeft")
        playing.get_by_role("log").press("ArrowLeft")
        button(playing, "Next move").click()
    expect(heads(playing)).to_have_count(1)
    expect(log_lines(playing).first).to_have_attribute("aria-current", "true")


def test_the_slider_of_a_review_stays_where_it_is_put_and_one_tries_again_from_there(playing):
    from_menu(playing, "Resign")
    button(playing.get_by_role("dialog"), "Resign").click()
    button(playing, "Review").click()
    slider = playing.get_by_role("slider")
    expect(slider).to_have_value("5")
    with python_busy(playing):
        slider.press("Home")
        button(playing, "Share").click()  # It redraws the screen.
        slider.press("ArrowRight")
        expect(slider).to_have_value("1")
        button(playing, "Try again from here").click()
    expect(status(playing)).to_have_text("Blue to move")
    assert moves(playing) == MOVES[:1]


@pytest.mark.usefixtures("relay")
@pytest.mark.parametrize("online", [False, True])
def test_the_choice_of_who_plays_stays_through_a_redraw(new_device, online):
    page = device(new_device)
    open_game(page, played(MOVES))
    if online:
        play_online(page)
    else:
        from_menu(page, "Change who plays")
    choice = page.get_by_role("combobox", name="Who plays Blue")
    with python_busy(page):
        choice.select_option(label="Bot, level 1")
        button(page, "Play online" if online else "Share").dispatch_event("click")  # It redraws the screen.
        choice.press("ArrowDown")
    expect(page.get_by_role("list", name="Players", include_hidden=True)).to_contain_text("Bot, level 2")
