from playwright.sync_api import expect

import pygames
from e2e.arena import arena, place_of, ride_by_tapping
from e2e.player import (
    alert,
    button,
    from_menu,
    game_link,
    log_lines,
    move_box,
    moves,
    open_game,
    start_game,
    status,
    to_move,
    try_move,
    type_move,
)
from tests.monotron.positions import played


def test_a_whole_game_against_the_bot_by_touch_and_its_link_in_a_second_browser(new_device):
    page = new_device(phone=True)
    start_game(page, "Monotron")
    game = played([])
    while not game.over:
        ride_by_tapping(page, game, pygames.choose_move(game, level=1, seed=game.number))
        expect(log_lines(page)).to_have_count(game.number + 2)
        game = played(moves(page))
    expect(status(page)).to_contain_text(game.reason)
    expect(move_box(page)).not_to_be_editable()

    friend = new_device()
    friend.goto(game_link(page))
    expect(status(friend)).to_have_text(status(page).inner_text())
    assert moves(friend) == list(game.moves)

    button(page, "Rematch").tap()
    expect(status(page)).to_have_text(to_move("Blue"))
    expect(page.get_by_role("list", name="Players")).to_have_text("Red Bot, level 2Blue You")


def test_a_ride_is_dragged_or_steered_by_keys_and_counts_only_once_confirmed(page):
    open_game(page, played("h4UU d8RR"))
    page.mouse.move(*place_of(page, "h2"))
    page.mouse.down()
    for cell in ["i2", "j2", "j3", "j2", "k2", "o2"]:
        page.mouse.move(*place_of(page, cell))
    page.mouse.up()
    expect(button(page, "Ride")).to_be_enabled()
    page.mouse.click(*place_of(page, "j2"))
    expect(button(page, "2 left")).to_be_disabled()
    assert moves(page) == ["h4UU", "d8RR"]
    for key in ["ArrowDown", "ArrowUp", "ArrowUp", "Backspace", "ArrowDown", "ArrowDown", "t", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(log_lines(page).nth(2)).to_contain_text("+RRDDR")
    expect(arena(page)).to_be_focused()

    page.keyboard.press("ArrowLeft")
    expect(alert(page)).to_contain_text("runs into a trail at e8")
    try_move(page, "UU")
    expect(alert(page)).to_contain_text("round 4 takes 4 cells")
    expect(move_box(page)).to_have_value("UU")
    assert len(moves(page)) == 3
    row = page.get_by_role("table", name="The board, cell by cell").get_by_role("row").nth(4)
    expect(row.get_by_role("cell").nth(10)).to_have_text("head of Red")


def test_undo_redo_history_and_resigning_against_the_bot(page):
    start_game(page, "Monotron", "person", 1)
    expect(button(page, "Undo")).to_be_disabled()
    type_move(page, "h4uu")
    expect(log_lines(page)).to_have_count(2)
    both = moves(page)
    button(page, "Undo").click()
    button(page, "Take it back").click()
    expect(log_lines(page)).to_have_count(0)
    button(page, "Redo").click()
    expect(log_lines(page)).to_have_count(2)
    assert moves(page) == both

    button(page, "Previous move").click()
    expect(move_box(page)).not_to_be_editable()
    expect(page.get_by_role("cell", name="head of")).to_have_count(1)
    button(page, "Back to the game").click()
    expect(move_box(page)).to_be_editable()

    from_menu(page, "Resign")
    button(page.get_by_role("dialog"), "Resign").click()
    expect(status(page)).to_have_text("Blue wins. Red resigned.")


def test_of_three_riders_one_who_leaves_hands_the_seat_to_a_bot(page):
    open_game(page, played("h4UU", 3))
    from_menu(page, "Leave the game")
    button(page, "Leave").click()
    expect(status(page)).to_have_text(to_move("Green"))
    expect(page.get_by_role("list", name="Players")).to_contain_text("Blue Bot")


def test_the_tutorial_is_played_on_the_real_board(new_device):
    page = new_device(phone=True)
    page.goto("./#/new/monotron")
    page.get_by_role("link", name="Learn to play").tap()
    ride_by_tapping(page, played([]), "l8LL")
    expect(status(page)).to_have_text("Well done")
    page.get_by_role("link", name="Next lesson").tap()
    expect(page.get_by_role("heading", name="Lesson 2 of")).to_be_visible()
    page.get_by_role("link", name="Skip").tap()
    expect(page.get_by_role("heading", name="Lesson 3 of")).to_be_visible()
    type_move(page, "LLLLD")
    expect(status(page)).to_have_text("Not quite")
    button(page, "Show me").tap()
    expect(status(page)).to_have_text("Well done")
    expect(page.get_by_text("Blue crashed, and you")).to_be_visible()


def test_a_phone_held_sideways_lists_the_log_where_no_panel_is(new_device):
    page = new_device(phone=True, viewport={"width": 844, "height": 390})
    open_game(page, pygames.new_game("monotron").play("l8RD").play("d8RR").play("LLLU"))
    for line in log_lines(page).all():
        expect(line).to_be_in_viewport(ratio=0.9)
    button(page, "Share").tap()
    expect(page.get_by_role("textbox", name="Game link")).to_be_in_viewport()
    expect(log_lines(page).last).to_be_in_viewport()
    expect(log_lines(page).first).not_to_be_in_viewport()
