"""The list of levels: earlier drafts, two tabs, backups, and levels that friends send."""

import json
import re

from playwright.sync_api import expect

from e2e.player import alert, button, paste, status
from e2e.quest_player import FakeDisplay, await_start, store, stored
from e2e.stored_games import import_file
from pygames.my_levels import calls
from tests.my_levels.made import finished, made, pack_of


def level(title):
    return f"title: {title}\n\n..........\n..........\n.@......O.\n##########\n"


def titles(page):
    return page.get_by_role("listitem").locator("b")


def test_no_draft_of_a_release_is_lost_to_a_stroke_an_import_or_another_tab(page, tmp_path):
    page.goto("./")
    store(page, "quest:draft", level("Draft"))
    store(page, "aside:draft-1", level("Replaced"))
    page.goto("./#/quest/editor")
    expect(page.get_by_role("heading", level=1)).to_have_text("Draft")
    assert stored(page, "quest:draft") == stored(page, "aside:") == []

    other = page.context.new_page()
    other.goto("./#/settings")
    parts = {"draft": level("Imported")}
    backup = {"format": 1, "kind": "pygames", "games": {}, "parts": parts, "settings": {"theme": '"dark"'}, "aside": {}}
    import_file(other, json.dumps(backup), tmp_path)
    expect(status(other)).to_have_text("Imported: 1 level for My levels and 1 setting.")
    other.goto("./#/quest/levels")
    page.get_by_role("application").press("Delete")
    expect(other.get_by_role("listitem").first).to_contain_text("Draft Not playable yet")
    assert sorted(titles(other).all_inner_texts()) == ["Draft", "Imported", "Replaced"]

    button(other, "More for Draft").press("Enter")
    other.get_by_role("textbox", name="Title").fill("Renamed")
    other.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Renamed")
    button(other, "More for Renamed").click()
    button(other, "Make a copy").click()
    expect(titles(other).first).to_have_text("Renamed (copy)")
    button(other, "More for Replaced").click()
    button(other, "Delete").click()
    expect(titles(other)).to_have_count(3)
    other.goto("./#/")
    other.get_by_text(re.compile(r"^Bin")).click()
    button(other, "Restore: Replaced").click()
    page.get_by_role("link", name="My levels").click()
    expect(titles(page)).to_have_count(4)


def test_a_level_of_two_packs_stands_in_both_and_leads_on_in_the_one_where_it_was_opened(page):
    page.goto("./")
    for name, count in (("Sunday", 2), ("Monday", 4)):
        paste(page, pack_of(made(level("Both")), made(level(f"Only {name}")), name=name)["file"])
        expect(titles(page)).to_have_count(count)
    expect(titles(page)).to_have_text(["Both", "Only Monday", "Both", "Only Sunday"])
    page.get_by_role("link", name="Both").last.click()
    await_start(page)
    display = FakeDisplay(page)
    display.play(["R"] * 60)
    expect(display.results()).to_contain_text("kept as your best time")
    page.get_by_role("link", name="Next level").click()
    expect(page).to_have_title(re.compile("Only Sunday"))
    page.goto("./#/quest/levels")
    expect(page.get_by_text("Your best")).to_have_count(2)


def test_a_pack_is_played_in_order_and_its_best_times_outlast_a_reload_and_move_with_a_backup(new_device, tmp_path):
    page = new_device(phone=True)
    cleared = finished(made(level("First")), waiting=60)
    page.goto("./")
    paste(page, pack_of(cleared, made(level("Second")))["file"])
    page.get_by_role("link", name="First Cleared in 0:01.").tap()
    await_start(page)
    display = FakeDisplay(page)
    display.play(["R"] * 60)
    expect(display.results()).to_contain_text("kept as your best time")
    page.get_by_role("link", name="Next level").tap()
    expect(page.get_by_text("Not cleared: its author")).to_be_visible()
    page.goto("./#/quest/levels")
    page.reload()
    cards = [re.compile(r"First Cleared in 0:01\.\d\d Your best: 0:00\."), re.compile("Second Not cleared No time")]
    expect(page.get_by_role("listitem")).to_have_text(cards)

    button(page, "Import").tap()
    page.get_by_role("textbox", name="Level text").fill(calls.link(saved=cleared["text"], base_url=page.url))
    page.get_by_role("dialog").get_by_role("button", name="Import").tap()
    expect(page.get_by_text("Your best: 0:00.")).to_be_visible()
    await_start(page)

    page.goto("./#/settings")
    with page.expect_download() as download:
        button(page, "Export").tap()
    expect(status(page)).to_have_text("Exported: 2 levels for My levels.")
    backup = download.value.path().read_text("utf-8")
    other = new_device()
    other.goto("./")
    button(other, "Open a record or link").click()
    with other.expect_file_chooser() as choosing:
        button(other, "Choose a file").click()
    large = (backup + " " * 1_000_000).encode()
    choosing.value.set_files({"name": "pygames.json", "mimeType": "application/json", "buffer": large})
    expect(alert(other)).to_contain_text("Open it with Import")
    other.get_by_role("link", name="Go to Import").click()
    import_file(other, backup, tmp_path)
    expect(status(other)).to_contain_text("Imported: 2 levels for My levels")
    other.goto("./#/quest/levels")
    expect(other.get_by_role("listitem")).to_have_text(cards)
