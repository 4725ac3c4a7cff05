"""Games that travel: as links, records and diagrams."""

from playwright.sync_api import expect

import pygames
from e2e.player import (
    alert,
    button,
    game_link,
    log_lines,
    move_box,
    moves,
    open_game,
    open_link,
    status,
    to_move,
    type_move,
)
from tests.monotron.positions import DIAGRAM, played

CLIPBOARD = ["clipboard-read", "clipboard-write"]
DRAGGED_FILE = """(bytes) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], "game.txt"));
  return data;
}"""


def saved_games(page):
    page.get_by_role("link", name="Home").click()
    return page.get_by_role("link", name="Monotron:")


def test_two_people_play_by_sending_the_link_to_and_fro(new_device):
    ann, bo = new_device(), new_device(phone=True)
    open_link(ann, played([], ["<b>Ann</b>", "Bo"]).link("./"))
    expect(status(ann)).to_have_text(to_move("<b>Ann</b>"))
    type_move(ann, "h4UU")
    expect(move_box(ann)).not_to_be_editable()
    first = game_link(ann)
    assert first.endswith("/seat1")
    bo.goto(first.replace("#", "?utm_source=chat#") + ").")
    type_move(bo, "d8RR")
    ann.goto(game_link(bo))
    expect(ann.get_by_text("1 new move in this game.")).to_be_visible()
    type_move(ann, "RRRR")

    ann.goto(first)
    expect(ann.get_by_text("That was an earlier position.")).to_be_visible()
    expect(log_lines(ann)).to_have_count(3)
    ann.goto(first[:-11])
    expect(alert(ann)).to_contain_text("cut short")
    ann.goto(pygames.load(first).play("l8LL").link("./"))
    expect(ann.get_by_text("opened as a copy")).to_be_visible()
    expect(saved_games(ann)).to_contain_text(["2 moves", "3 moves"])


def test_back_and_forward_work_on_a_page_that_was_opened_with_a_chat_program_s_query(page):
    page.goto("./?fbclid=AbC")
    page.get_by_role("link", name="Monotron", exact=True).click()
    button(page, "Start").click()
    expect(status(page)).to_have_text(to_move())
    page.go_back()
    expect(page.get_by_role("link", name="Monotron:")).to_be_visible()
    page.go_forward()
    expect(status(page)).to_have_text(to_move())


def test_a_record_and_a_diagram_are_copied_downloaded_pasted_and_dropped(new_device, tmp_path):
    page = new_device(permissions=CLIPBOARD)
    game = played("h4UU d8RR", ["Zoë", "Bo"])
    open_game(page, game)
    assert pygames.load(game_link(page)) == game
    button(page, "Copy: Diagram").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == str(game)
    with page.expect_download() as download:
        button(page, "Download: Record").click()
    assert download.value.path().read_text("utf-8") == game.record()
    type_move(page, "RRRR")
    expect(page.get_by_role("textbox", name="Game link")).to_have_value(game.play("RRRR").link(page.url) + "/seat1")

    page.evaluate("text => navigator.clipboard.writeText(text)", game.play("RRRR").play("DDDD").link(page.url))
    button(page, "Close").click()
    page.keyboard.press("ControlOrMeta+v")
    expect(log_lines(page)).to_have_count(4)

    page.get_by_role("link", name="Home").click()
    page.evaluate("text => navigator.clipboard.writeText(text)", DIAGRAM)
    page.keyboard.press("ControlOrMeta+v")
    expect(status(page)).to_have_text(to_move("James"))

    later = played("RRRR DDDD DDDDD RRRRR", game=game)
    dropped = page.evaluate_handle(DRAGGED_FILE, list(later.record().replace("\n", "\r\n").encode("utf-16")))
    page.get_by_role("main").dispatch_event("drop", {"dataTransfer": dropped})
    expect(status(page)).to_have_text(to_move("Zoë"))
    assert moves(page) == list(later.moves)

    page.get_by_role("link", name="Home").click()
    button(page, "Open a record or link").click()
    box = page.get_by_role("textbox", name="Record, diagram or link")
    box.fill(later.record() + "LLLLQ")
    button(page, "Open").click()
    expect(page.get_by_role("dialog")).to_contain_text("Bad move on line 12")
    expect(box).to_have_value(later.record() + "LLLLQ")
    (tmp_path / "huge.txt").write_text("#" * 1_000_001)
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a file").click()
    chooser.value.set_files(tmp_path / "huge.txt")
    expect(page.get_by_role("dialog")).to_contain_text("limit of 1 MB")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Monotron: Zoë").click()
    expect(move_box(page)).to_be_editable()
    assert moves(page) == list(later.moves)


def test_the_link_goes_to_the_system_s_share_sheet_where_there_is_one(page):
    page.add_init_script("navigator.share = async (data) => { document.title = data.url; }")
    open_game(page, played("h4UU"))
    link = game_link(page)
    button(page, "Send…").click()
    expect(page).to_have_title(link)
