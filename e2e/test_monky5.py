"""MONKY5's board, played as a person would: the test looks for the dark tile marked 5, and counts cells from there."""

import pytest
from playwright.sync_api import expect

import pygames
from e2e.axe import assert_accessible
from e2e.player import alert, button, from_menu, log_lines, move_box, moves, status

# Red has four across and a spare tile below the neutral one. Its tile on 2,0 holds two of Blue's.
LAID = ["0,1", "-1,0", "0,-1", "1,0", "-1,1", "-2,0", "1,1", "-2,1", "2,0", "2,-1", "2,1", "3,0"]

FIND_NEUTRAL_TILE = """async (canvas) => {
  const frame = () => new Promise(requestAnimationFrame);
  const look = () => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const isSlate = (r, g, b) => r > 36 && r < 100 && g - r >= 2 && g - r <= 5 && b - g >= 7 && b - g <= 13;
    const rows = [];
    for (let y = 0; y < height; y++) {
      const xs = [];
      for (let x = 0, at = 4 * y * width; x < width; x++, at += 4) {
        if (isSlate(data[at], data[at + 1], data[at + 2])) xs.push(x);
      }
      if (xs.length > 12) rows.push({ y, left: xs[0], right: xs.at(-1) + 1 });
    }
    if (!rows.length) return null;
    const [{ left, right }, scale] = [rows[rows.length >> 1], canvas.clientWidth / width];
    const unit = (right - left) / 0.93;
    return [(left + right) / 2, (rows[0].y + rows.at(-1).y) / 2 + 0.04 * unit, unit].map((value) => value * scale);
  };
  for (let before = null, until = Date.now() + 60_000; Date.now() < until; ) {
    await frame();
    await frame();
    const now = look();
    if (now && `${now}` === `${before}`) return now;
    before = now;
  }
  throw new Error("The neutral tile is not to be seen, or does not come to rest.");
}"""


def table(page):
    return page.get_by_role("application")


def neutral_tile(page):
    """Its centre on the canvas and the size of a cell, once the camera is at rest."""
    return table(page).evaluate(FIND_NEUTRAL_TILE)


def place_of(page, cell):
    (x, y, unit), box = neutral_tile(page), table(page).bounding_box()
    across, up = map(int, cell.split(","))
    return box["x"] + x + across * unit, box["y"] + y - up * unit


def tap(page, cell):
    page.touchscreen.tap(*place_of(page, cell))


def lay_by_touch(page, cell, confirmation):
    played, place = log_lines(page).count(), place_of(page, cell)
    page.touchscreen.tap(*place)
    expect(button(page, f"{confirmation} {cell}")).to_be_visible()
    assert log_lines(page).count() == played, "one tap must not commit a move"
    page.touchscreen.tap(*place)
    expect(log_lines(page)).to_have_count(played + 1)
    expect(button(page, f"{confirmation} {cell}")).to_be_hidden()


def cell_button(page, words):
    return page.get_by_role("table", name="The table, cell by cell").get_by_role("button", name=words, exact=True)


def open_position(page, played, **options):
    """From a record, which puts a person in every seat."""
    game = pygames.new_game("monky5", **options)
    for move in played:
        game = game.play(move)
    page.goto("./")
    button(page, "Open a record or link").click()
    page.get_by_role("textbox", name="Record, diagram or link").fill(game.record())
    button(page, "Open").click()
    expect(move_box(page)).to_be_editable()


def test_a_game_is_set_up_and_played_to_its_end_by_touch_on_a_phone(new_device):
    page = new_device(phone=True)
    page.goto("./")
    page.get_by_role("link", name="MONKY5", exact=True).click()
    players, count = page.get_by_role("group", name="Players"), page.get_by_role("list", name="The count to five")
    players.get_by_role("radio", name="3").check()
    page.get_by_role("group", name="Who is youngest?").get_by_role("radio", name="Green").check()
    expect(count.get_by_role("listitem")).to_have_text(["1: Green", "2: Red", "3: Blue", "4: Green", "5: Red"])
    assert_accessible(page)
    players.get_by_role("radio", name="2").check()
    page.get_by_role("combobox", name="Who plays").nth(1).select_option("person")
    page.get_by_role("slider", name="Tiles each").fill("6")
    button(page, "Start").click()
    expect(move_box(page)).to_be_editable()

    tap(page, "1,1")
    expect(alert(page)).to_contain_text("A corner is not enough")
    stocks = page.get_by_role("list", name="Tiles in stock").get_by_role("listitem")
    expect(stocks).to_have_text(["Red: 6", "Blue: 6"])
    for cell in LAID:
        lay_by_touch(page, cell, "Lay on")
    expect(stocks).to_have_text(["Red: 0", "Blue: 0"])

    tap(page, "2,0")
    expect(page.get_by_text("lifting it would cut off 2 tiles")).to_be_visible()
    expect(cell_button(page, "2,-1: Blue, would be cut off")).to_be_attached()
    tap(page, "0,-1")
    expect(cell_button(page, "0,-1: Red, lifted")).to_be_attached()
    assert_accessible(page)
    lay_by_touch(page, "3,1", "Move to")
    expect(status(page)).to_contain_text("Red wins")
    expect(page.get_by_text("MONKY5!", exact=True)).to_be_visible()
    assert moves(page) == [*LAID, "0,-1>3,1"]


def test_mouse_keyboard_and_screen_reader_each_move_a_tile(new_device):
    page = new_device(reduced_motion="reduce")
    open_position(page, LAID[:-1], tiles=6)
    page.mouse.click(*place_of(page, "3,1"))
    expect(log_lines(page)).to_have_count(12)

    start, end = place_of(page, "0,-1"), place_of(page, "0,2")
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()
    expect(log_lines(page)).to_have_count(13)

    for key in ["ArrowDown"] * 3 + ["ArrowRight"] * 2:
        page.keyboard.press(key)
    expect(page.get_by_role("paragraph").filter(has_text="2,-1: Blue, can be lifted")).to_be_attached()
    for key in ["Enter", "ArrowLeft", "Enter"]:
        page.keyboard.press(key)
    expect(log_lines(page)).to_have_count(14)

    cell_button(page, "0,2: Red, last move, can be lifted").dispatch_event("click")
    cell_button(page, "1,2: open").dispatch_event("click")
    button(page, "Move to 1,2").click()
    expect(log_lines(page)).to_have_count(15)
    assert moves(page)[11:] == ["3,1", "0,-1>0,2", "2,-1>1,-1", "0,2>1,2"]


def test_the_camera_follows_the_tiles_until_a_drag_the_wheel_or_a_pinch_takes_over(new_device):
    page = new_device(phone=True, reduced_motion="reduce")
    open_position(page, [f"{x},0" for x in range(1, 8)])
    x, y, unit = fitted = neutral_tile(page)
    box = table(page).bounding_box()
    assert 0 < x - 1.5 * unit < x + 8.5 * unit < box["width"] + 8
    x, y = box["x"] + x, box["y"] + y

    page.mouse.move(x + unit, y + unit)
    page.mouse.down()
    page.mouse.move(x + unit + 60, y + unit, steps=3)
    page.mouse.up()
    assert neutral_tile(page)[0] == pytest.approx(fitted[0] + 60, abs=2)
    button(page, "Show all tiles").click()
    assert neutral_tile(page) == fitted

    page.mouse.move(x, y)
    page.mouse.wheel(0, -400)
    expect(button(page, "Show all tiles")).to_be_visible()
    assert neutral_tile(page)[2] > 1.2 * unit
    button(page, "Show all tiles").click()
    assert neutral_tile(page) == fitted

    fingers = page.context.new_cdp_session(page)
    for kind, spread in [("touchStart", 20), ("touchMove", 30), ("touchMove", 40), ("touchEnd", 0)]:
        points = [{"x": x, "y": y + side * spread} for side in (-1, 1) if spread]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert neutral_tile(page)[2] == pytest.approx(2 * unit, rel=0.08)
    assert (len(moves(page)), page.evaluate("visualViewport.scale")) == (7, 1)


def test_the_coach_shows_threats_and_a_hint_with_its_reason(new_device):
    page = new_device(color_scheme="dark")
    open_position(page, LAID[:-1], tiles=6)
    from_menu(page, "Show threats")
    expect(cell_button(page, "3,1: open, five for Red")).to_be_attached()
    button(page, "Hint").click()
    expect(page.get_by_text("Blocks the cell where Red would make five.")).to_be_visible()
    expect(button(page, "Lay on 3,1")).to_be_visible()
    assert_accessible(page)


def test_a_player_whose_tiles_are_all_pinned_passes_with_one_button(new_device):
    page = new_device(phone=True, reduced_motion="reduce")
    open_position(page, ["1,0", "2,0", "3,0", "4,0", "5,0", "6,0", "7,0", "8,0", "9,0", "10,0"], tiles=5)
    button(page, "Pass").tap()
    expect(page.get_by_text("Red had to pass.")).to_be_visible()
    assert moves(page)[-1] == "pass"
