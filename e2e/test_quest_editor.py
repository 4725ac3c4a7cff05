"""The level editor: painting, trying, text in and out, links, packs and the list of levels."""

import re

from playwright.sync_api import expect

from e2e.axe import assert_accessible
from e2e.player import alert, button, paste, status
from e2e.quest_player import FakeDisplay, await_start, store, stored

SMALL = "title: <b>Mine</b>\n\n..........\n..........\n.@......O.\n##########\n"


def open_editor(page):
    page.goto("./#/quest/editor")
    expect(page.get_by_role("radio", name="Wall", exact=True)).to_be_checked()


def text_box(page):
    return page.get_by_role("textbox", name="Level text")


def import_text(page, text):
    button(page, "Import and export").click()
    text_box(page).fill(text)
    button(page, "Import").click()


def rows(page):
    button(page, "Import and export").click()
    text = text_box(page).input_value()
    button(page, "Close").click()
    return text.partition("\n\n")[2].partition("```")[0].split()


def tile(page, column, row, size):
    """Where a tile of the small level is, which lies in the middle of the canvas."""
    box = page.get_by_role("application").bounding_box()
    return box["x"] + box["width"] / 2 + (column - 4.5) * size, box["y"] + box["height"] / 2 + (row - 1.5) * size


def drag(page, start, end):
    page.mouse.move(*tile(page, *start, 24))
    page.mouse.down()
    page.mouse.move(*tile(page, *end, 24))
    page.mouse.up()


def test_a_level_is_painted_undone_tried_saved_and_sent_as_a_link(new_device):
    page = new_device()
    open_editor(page)
    assert_accessible(page)
    import_text(page, SMALL)
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Mine</b>")
    drag(page, (0, 0), (9, 0))
    page.get_by_role("radio", name="Gem").check()
    button(page, "Box").click()
    drag(page, (3, 1), (4, 2))
    painted = ["##########", "...**.....", ".@.**...O.", "##########"]
    assert rows(page) == painted
    button(page, "Undo").click()
    page.keyboard.press("Control+z")
    assert rows(page) == SMALL.split()[2:]
    button(page, "Redo").click()
    page.keyboard.press("Control+Shift+z")

    button(page, "Select and move").click()
    drag(page, (3, 1), (4, 1))
    page.keyboard.press("Control+c")
    page.mouse.move(*tile(page, 6, 1, 24))
    page.keyboard.press("Control+v")
    assert rows(page)[1] == "...**.**.."
    button(page, "Delete").click()

    button(page, "Play from here").click()
    page.mouse.click(*tile(page, 6, 2, 24))
    await_start(page)
    display = FakeDisplay(page)
    display.play(["R"] * 30)
    expect(display.results()).to_contain_text(re.compile("0/4.*does not clear"))
    page.get_by_role("link", name="Back to the editor").click()
    expect(page.get_by_text("Not cleared")).to_be_visible()

    button(page, "Try").click()
    await_start(page)
    display.show(1)
    display.play(["R"] * 60)
    expect(display.results()).to_contain_text(re.compile("4/4.*Cleared!"))
    page.get_by_role("link", name="Back to the editor").click()
    expect(button(page, "Undo")).to_be_enabled()
    page.reload()
    assert rows(page) == painted

    button(page, "Share").click()
    link = page.get_by_role("textbox", name="Level link").input_value()
    assert_accessible(page)
    friend = new_device()
    friend.goto(link)
    expect(friend.get_by_role("heading", level=1)).to_have_text("<b>Mine</b>")
    expect(friend.get_by_text("Cleared. The time to beat is 0:00.")).to_be_visible()
    display = FakeDisplay(friend)
    display.play(["R"] * 60)
    expect(display.results()).to_contain_text("This is kept as your best time.")
    button(friend, "Open in the editor").click()
    assert rows(friend) == painted

    friend.get_by_role("link", name="My levels").click()
    button(friend, "More for <b>Mine</b>").click()
    friend.get_by_role("textbox", name="Title").fill("Ours")
    assert_accessible(friend)
    button(friend, "Rename").click()
    button(friend, "Send a pack").click()
    friend.get_by_role("textbox", name="Name of the pack").fill("Both")
    for title in ("Ours", "Mine"):
        friend.get_by_role("checkbox", name=title).check()
    assert_accessible(friend)
    button(friend, "Make a pack of 2 levels").click()
    page.goto(friend.get_by_role("textbox", name="Pack link").input_value())
    expect(page.get_by_role("heading", name="Both")).to_be_visible()
    expect(page.get_by_role("listitem")).to_have_text([re.compile("^Ours Cleared"), re.compile("Mine</b> Cleared")])
    assert_accessible(page)
    button(page, "More for Ours").click()
    button(page, "Delete").click()
    expect(page.get_by_role("listitem")).to_have_count(1)
    button(page, "Undo").click()
    expect(page.get_by_role("listitem")).to_have_count(2)


def test_the_keyboard_paints_and_resizes_and_a_fault_is_named(page):
    open_editor(page)
    page.emulate_media(forced_colors="active")
    look = "(control) => getComputedStyle(control).borderWidth + getComputedStyle(control).backgroundColor"
    wall, gem = (page.get_by_role("radio", name=name, exact=True).evaluate(look) for name in ("Wall", "Gem"))
    assert wall != gem
    assert button(page, "Pencil").evaluate(look) != button(page, "Box").evaluate(look)
    page.emulate_media(forced_colors="none")

    import_text(page, SMALL.replace(".@.", ".@?"))
    expect(page.get_by_role("dialog")).to_contain_text('line 5, column 3. The character "?" is unknown.')
    assert text_box(page).evaluate("(box) => box.value.slice(box.selectionStart, box.selectionEnd)") == "?"
    assert_accessible(page)
    with page.expect_file_chooser() as choosing:
        button(page, "Open a file").click()
    saved = SMALL.replace("\n", "\r\n").encode("utf-16")
    choosing.value.set_files({"name": "level.txt", "mimeType": "text/plain", "buffer": saved})
    expect(status(page)).to_contain_text("Column 2, row 3: Start")

    page.get_by_role("application").focus()
    for key in ("ArrowRight", "@", "ArrowUp", "H", "Shift+ArrowRight", "ArrowRight", "Space", "End", "ArrowLeft"):
        page.keyboard.press(key)
    page.keyboard.press("ArrowDown")
    expect(status(page)).to_contain_text("Column 9, row 3: Portal")
    page.keyboard.press("Delete")
    expect(page.get_by_role("main")).to_contain_text("There is no portal")
    for attempt in ("Share", "Try"):
        button(page, attempt).click()
        expect(alert(page)).to_have_text("There is no portal (O).")
        button(page, "Dismiss").click()

    button(page, "Title, world and size").click()
    page.get_by_role("spinbutton", name="Columns").fill("6")
    page.get_by_role("spinbutton", name="Rows").fill("5")
    page.get_by_role("combobox", name="World").focus()
    assert_accessible(page)
    button(page, "Close").click()
    assert rows(page) == ["......", "......", "..HHH.", "..@...", "######"]


def test_one_finger_paints_two_do_not_and_a_damaged_draft_is_kept_aside(new_device):
    page = new_device(phone=True)
    page.goto("./")
    store(page, "quest:draft", "@?O")
    open_editor(page)
    assert stored(page, "aside:") == ["@?O"]
    assert_accessible(page)

    paste(page, SMALL)
    expect(status(page)).to_contain_text("Column 2, row 3: Start")
    page.touchscreen.tap(*tile(page, 5, 2, 16))
    touchscreen = page.context.new_cdp_session(page)
    first, second = ({"x": x, "y": y, "id": n} for n, (x, y) in enumerate([tile(page, 2, 0, 16), tile(page, 7, 0, 16)]))
    for kind, fingers in (("Start", [first]), ("Start", [first, second]), ("End", [])):
        touchscreen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    assert rows(page) == ["..........", "..........", ".@...#..O.", "##########"]

    def swipe(start, end):
        for kind, cells in (("Start", [start]), ("Move", [end]), ("End", [])):
            fingers = [dict(zip("xy", tile(page, *cell, 16), strict=True)) for cell in cells]
            touchscreen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
            page.wait_for_timeout(200)  # a quicker swipe is a fling, which the next tap would only stop

    button(page, "Select and move").tap()
    swipe((4, 2), (5, 2))
    button(page, "Copy").tap()
    expect(button(page, "Paste")).to_be_enabled()
    swipe((5, 2), (5, 1))
    page.touchscreen.tap(*tile(page, 1, 0, 16))
    button(page, "Paste").tap()
    assert rows(page) == ["..#.......", ".....#....", ".@......O.", "##########"]

    page.get_by_role("link", name="My levels").click()
    button(page, "Show its text").click()
    expect(text_box(page)).to_have_value("@?O")


def test_another_level_opens_with_the_pencil_and_the_alert_of_a_fault_goes_when_that_is_mended(page):
    open_editor(page)
    button(page, "Jump reach").click()
    import_text(page, SMALL.replace("O.", "O@"))
    expect(button(page, "Pencil")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_text("Not playable yet")).to_be_visible()
    button(page, "Try").click()
    expect(alert(page)).to_contain_text("Column 10, row 3")
    expect(button(page, "Show the fault")).to_be_hidden()
    page.get_by_role("application").press("Delete")
    expect(alert(page)).to_have_text("")
