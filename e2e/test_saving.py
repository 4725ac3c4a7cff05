"""What the page stores, and what it does when it cannot."""

import json

from playwright.sync_api import expect

import pygames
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
from e2e.stored_games import export_text, import_file, put_entries, release_entries
from pygames.session.identity import identity
from scripts.tools import ROOT
from tests.monotron.positions import drawn, played

FULL = """const { put } = IDBObjectStore.prototype;
window.room = 0;
IDBObjectStore.prototype.put = function (...values) {
    if (window.room-- <= 0) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, values);
}"""
DENIED = """for (const name of ["indexedDB", "localStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
}"""
RELEASE_ENTRIES = json.loads((ROOT / "tests/fixtures/format1/indexeddb.json").read_text("utf-8"))


def numbered_games(count):
    return [pygames.new_game("monotron", [f"Player {n}", "Bob"], seed=n) for n in range(count)]


def unsaved_bar(page):
    return page.get_by_role("complementary", name="Not saved")


def test_a_reload_comes_back_to_the_game_and_shows_it_before_python_is_up(page, host):
    start_game(page, "Monotron", "person", "person")
    type_move(page, "h4UU")
    page.reload()
    type_move(page, "d8RR")

    host.faults["*.wasm"] = "stall"
    page.context.route("**/*", lambda route: route.continue_())  # which switches the browser's cache off
    page.reload()
    expect(status(page)).to_have_text(to_move("Red"))
    expect(page.get_by_role("cell", name="head of Blue")).to_be_attached()
    expect(move_box(page)).not_to_be_editable()
    expect(page.get_by_role("progressbar")).to_be_visible()

    page.get_by_role("link", name="Home").click()
    resume = page.get_by_role("link", name="Monotron: Red, Blue")
    expect(resume).to_contain_text("Red to move · 2 moves")
    expect(page.get_by_role("searchbox")).to_have_count(0)


def test_two_tabs_follow_each_other_and_never_overwrite_each_other(page):
    open_game(page, played([]))
    other = page.context.new_page()
    other.goto(page.url)
    type_move(other, "h4UU")
    expect(log_lines(page)).to_have_count(1)

    # A tab that was frozen in the background has missed the news.
    other.evaluate("() => { BroadcastChannel.prototype.postMessage = () => {}; }")
    type_move(other, "d8RR")
    try_move(page, "l8LL")
    expect(alert(page)).to_contain_text("another tab")
    assert moves(page) == moves(other) == ["h4UU", "d8RR"]


def test_a_long_list_has_pages_a_search_and_a_bin(page):
    entries = {**release_entries(numbered_games(20)), **RELEASE_ENTRIES}
    entries["game:monotron-0"] = entries["game:" + identity(numbered_games(1)[0])] | {"changed": "x", "scene": {}}
    put_entries(page, entries | {"game:junk": 5, "results": {"text": 5, "tallies": {"monotron": 5}}})
    page.goto("./")
    games = page.get_by_role("link", name="Monotron: Player")
    expect(games).to_have_count(11)
    button(page, "Show more").click()
    expect(games).to_have_count(20)
    page.get_by_role("searchbox").fill("player 1")
    expect(page.get_by_text("11 games found")).to_be_visible()

    # The second tap comes once the page's guard against double taps has let go.
    button(page, "Delete: Monotron: Player 19, Bob").hover()
    for _ in range(2):
        page.mouse.down()
        page.mouse.up()
        expect(button(page, "Restore")).to_be_visible()
        expect(page.locator(".tap-shield")).to_have_count(0)
    button(page, "Delete: Monotron: Player 18, Bob").click()
    expect(games).to_have_count(9)
    button(page, "Restore").first.click()
    expect(games).to_have_count(10)

    page.reload()
    button(page, "Delete: Monotron: Host, Bob").click()
    expect(page.get_by_role("dialog")).to_contain_text("stops the game for all")
    button(page, "Stop and delete").click()
    page.get_by_text("Bin (2)").click()
    button(page, "Restore: Monotron: Player 18, Bob").click()
    expect(page.get_by_role("link", name="Player 18")).to_be_visible()
    button(page, "Empty the bin").click()
    button(page, "Delete for good").click()
    expect(page.get_by_text("Monotron: Host, Bob")).to_have_count(0)

    button(page, "Show more").click()
    page.locator("[href='#/play/monotron-0']").click()
    type_move(page, "h4UU")
    page.goto("./#/new/monotron")
    expect(button(page, "Start")).to_be_visible()


def test_with_storage_denied_play_goes_on_under_a_mark_that_covers_nothing(page):
    page.add_init_script(DENIED)
    start_game(page, "Monotron", "person", 1)
    expect(alert(page)).to_contain_text("nothing is saved")
    type_move(page, "h4UU")
    expect(log_lines(page)).to_have_count(2)
    assert "#game1-" in game_link(page)
    for route in (page.url, "./#/quest/editor", "./#/"):
        page.evaluate("(route) => { location.href = route; }", route)
        expect(page.get_by_role("main")).to_be_visible()
        bar, screen = unsaved_bar(page).bounding_box(), page.get_by_role("main").bounding_box()
        assert screen["y"] >= bar["y"] + bar["height"]
    button(page, "Delete: Monotron: Red, Blue").click()
    button(page, "Delete for good").click()
    expect(unsaved_bar(page)).to_have_count(0)


def test_an_import_into_full_storage_reports_what_it_stored_and_can_be_finished(page, tmp_path):
    page.add_init_script(FULL)
    page.goto("./#/settings")
    text = export_text(numbered_games(120))
    page.evaluate("window.room = 70")
    import_file(page, text, tmp_path)
    expect(alert(page)).to_contain_text("storage is full")
    expect(status(page)).to_contain_text("Stored so far: 50 new or updated games. The import is not complete.")
    page.evaluate("window.room = Infinity")
    import_file(page, text, tmp_path)
    expect(status(page)).to_have_text("Imported: 70 new or updated games.")


def test_an_import_can_be_cancelled_even_while_python_is_not_up(page, host, tmp_path):
    host.faults["*.wasm"] = "stall"
    page.goto("./#/settings")
    import_file(page, export_text(numbered_games(3)), tmp_path)
    button(page, "Cancel").click()
    expect(status(page)).to_have_text("Cancelled.")
    expect(button(page, "Export")).to_be_enabled()


def test_everything_moves_to_another_device_in_a_file_and_a_bad_file_is_refused_whole(new_device, tmp_path):
    old, new = new_device(), new_device()
    old.add_init_script("StorageManager.prototype.persist = async () => !(window.askedToPersist = true)")
    open_game(old, played("h4UU d8RR"))
    old.wait_for_function("window.askedToPersist")
    old.get_by_role("link", name="Home").click()
    expect(old.get_by_role("heading", name="Keep your games")).to_be_visible()
    old.get_by_role("link", name="Settings").click()
    old.get_by_role("radio", name="Dark").check()
    with old.expect_download() as download:
        button(old, "Export").click()
    expect(status(old)).to_have_text("Exported: 1 game.")
    text = download.value.path().read_text("utf-8")

    new.goto("./#/settings")
    import_file(new, text.replace("d8RR", "d8RQ"), tmp_path)
    expect(alert(new)).to_contain_text("none of it was imported")
    expect(new.get_by_role("radio", name="Dark")).not_to_be_checked()
    import_file(new, text, tmp_path)
    expect(status(new)).to_contain_text("1 new or updated game")
    expect(new.get_by_role("radio", name="Dark")).to_be_checked()
    new.get_by_role("link", name="Home").click()
    new.get_by_role("link", name="Monotron: Red, Blue").click()
    type_move(new, "RRRR")


def test_a_win_is_kept_once_and_suggests_the_next_level(page):
    open_game(page, drawn("R . ..........rrrrr ..........r...B ..........rrrrr", Red="* *", Blue="* *"))
    from_menu(page, "Change who plays")
    page.get_by_role("combobox", name="Who plays Blue").select_option("2")
    button(page, "Close").click()
    type_move(page, "RRRRR")
    expect(status(page)).to_contain_text("Red wins")
    from_menu(page, "Change who plays")
    page.get_by_role("combobox", name="Who plays Blue").select_option("5")
    button(page, "Close").click()
    button(page, "Try level 3").click()
    expect(page.get_by_role("list", name="Players")).to_contain_text("Bot, level 3")
    page.goto("./#/new/monotron")
    expect(page.get_by_role("row", name="Won").get_by_role("cell")).to_have_text(["·", "1", "·", "·", "·"])
    expect(page.get_by_role("combobox", name="Who plays Blue")).to_have_value("3")


def test_undo_at_the_curtain_shows_no_hand(page):
    start_game(page, "Monad", "person", "person")
    button(page, "Show my hand").click()
    hand = page.get_by_role("group", name="Your hand").get_by_role("button")
    expect(hand).to_have_count(6)
    trade = next(pygames.load(game_link(page)).legal_moves())
    if trade != "pass":
        type_move(page, trade)
    type_move(page, "pass" if trade == "pass" else "end")
    expect(page.get_by_role("heading", name="Pass the device to Silver")).to_be_visible()
    button(page, "Undo").click()
    expect(page.get_by_role("heading", name="Pass the device to Gold")).to_be_visible()
    expect(hand).to_have_count(0)
