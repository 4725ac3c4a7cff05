"""A position or a result as a picture with its link."""

import struct

from playwright.sync_api import expect

import pygames
from e2e.player import button, open_game
from e2e.solver import open_puzzle, solve
from e2e.test_coach import lost_by_blue
from tests.solving.samples import with_several_steps

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file], text }) => { window.shared = { type: file.type, text }; };
"""
WRITTEN = """
const { fillText } = CanvasRenderingContext2D.prototype;
window.written = [];
CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
  if (this.canvas.height === 1440) window.written.push(text);
  fillText.call(this, text, ...rest);
};
"""


def test_a_result_is_saved_as_a_picture(page):
    open_game(page, lost_by_blue())
    button(page, "Share a picture").click()
    expect(page.get_by_role("dialog").get_by_role("img", name="Monotron: Red wins")).to_be_visible()
    with page.expect_download() as download:
        button(page, "Save").click()
    png = download.value.path().read_bytes()
    assert (download.value.suggested_filename, png[1:4]) == ("monotron.png", b"PNG")
    assert struct.unpack(">II", png[16:24]) == (1080, 1440)


def test_a_picture_of_monad_has_a_row_for_each_seat_and_shows_no_hand(page):
    page.add_init_script(WRITTEN)
    open_game(page, pygames.new_game("monad", ["Ann", "Bob"], seed=1))
    button(page, "Share").click()
    button(page, "Share a picture").click()
    expect(page.get_by_role("img", name="Monad: Ann to move")).to_be_visible()
    written = page.evaluate("window.written")
    assert (written.count("Ann"), written.count("Bob")) == (2, 2)
    assert "QUINT" in written
    assert "COMMON" not in written


def test_a_phone_sends_the_position_on_show_with_a_link_to_that_position(new_device):
    page = new_device(phone=True)
    page.add_init_script(SHARE_SHEET)
    game = lost_by_blue().at(5)
    open_game(page, game)
    button(page, "Previous move").click()
    button(page, "Share").click()
    button(page, "Share a picture").click()
    expect(page.get_by_role("img", name="Red to move, after 4 moves")).to_be_visible()
    button(page.get_by_role("dialog"), "Send").click()
    shared = page.wait_for_function("window.shared").json_value()
    assert shared["type"] == "image/png"
    assert pygames.load(shared["text"]).moves == game.moves[:4]


def test_a_solved_puzzles_picture_gives_nothing_away(page):
    def picture():
        button(page, "Share").click()
        button(page, "Share a picture").click()
        expect(page.get_by_role("img", name=f"win in {puzzle.turns} turns?")).to_be_visible()
        with page.expect_download() as download:
            button(page, "Save").click()
        button(page.get_by_role("dialog"), "Close").click()
        button(page, "Close").click()
        return download.value.path().read_bytes()

    puzzle = with_several_steps("monky5")
    open_puzzle(page, puzzle)
    unsolved = picture()
    solve(page, puzzle)
    assert picture() == unsolved


def test_a_monad_puzzles_picture_shows_the_solvers_hand_alone(page):
    page.add_init_script(WRITTEN)
    puzzle = with_several_steps("monad")
    open_puzzle(page, puzzle)
    button(page, "Share").click()
    button(page, "Share a picture").click()
    expect(page.get_by_role("img", name="win in this turn?")).to_be_visible()
    seat = puzzle.game.to_move
    commons = [card for card in puzzle.game.view(seat)["board"]["seats"][seat]["hand"] if card.endswith("1")]
    assert page.evaluate("window.written").count("COMMON") == len(commons) > 0
