"""Writing, keeping, sharing and seating bots. test_sandbox.py has what they cannot do."""

import json
import re

from playwright.sync_api import expect

import pygames
from e2e.axe import assert_accessible
from e2e.browser import until
from e2e.player import alert, button, game_link, log_lines, moves, paste, status, type_move, wait_for_game
from e2e.stored_games import import_file, put_entries
from e2e.workshop import WORKSHOP_FILE, bots, editor, open_workshop, output, rename, wait_until_kept, write
from pygames.local.save import seated, write_save
from pygames.workshop.bot_file import to_link

FAILS_ON_ITS_SECOND_MOVE = """
    def helper(game):
        return game.play("nonsense")

    def choose(game):
        print("<b>thinking</b>", len(game.moves))
        if game.moves:
            helper(game)
        return "1,0"
"""
LEFTMOST = """
    asked = []
    def choose(game):
        asked.append(1)
        assert len(asked) != 3, "third time"
        return min(game.legal_moves(), key=lambda move: int(move.split(",")[0]))
"""


def test_run_plays_the_starter_and_shows_a_fault_with_its_line_and_position(page):
    page.goto("./")
    page.get_by_role("link", name="Write a bot in Python").click()
    button(page, "Run").click()
    expect(output(page)).to_contain_text(re.compile(r"1\. \w+Room around me: \d+.*(wins|draw)"))
    expect(page.locator(".board canvas")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("combobox", name="Game", exact=True).select_option("monky5")
    expect(editor(page)).to_contain_text("A MONKY5 bot")
    write(page, FAILS_ON_ITS_SECOND_MOVE)
    page.keyboard.press("ControlOrMeta+Enter")
    expect(status(page)).to_have_text("My bot loses by a fault.")
    expect(log_lines(page)).to_have_count(2)
    expect(output(page)).to_contain_text("1. 1,0<b>thinking</b> 03. …<b>thinking</b> 2")
    assert re.findall(r'File "(.*)", line (\d+)', output(page).inner_text()) == [("bot.py", "7"), ("bot.py", "2")]
    expect(page.locator(".fault-line")).to_have_text('return game.play("nonsense")')
    button(page, "1. 1,0").click()
    expect(log_lines(page).first).to_have_attribute("aria-current", "true")
    button(page, "Go to line 2").click()
    expect(editor(page)).to_be_focused()
    page.keyboard.type(")")
    expect(page.locator(".fault-line")).to_have_count(0)
    button(page, "Run").click()
    expect(editor(page)).to_contain_text("SyntaxError: unmatched ')'")
    write(page, "def choose(game): print(1)")
    button(page, "Run").click()
    for place in editor(page), output(page):
        expect(place).to_contain_text("print only shows it")


def test_bots_save_themselves_follow_other_tabs_and_come_back_from_the_bin(page):
    open_workshop(page)
    write(page, "def choose(game): return 'first'")
    rename(page, "Ada")
    button(page, "New bot").click()
    expect(bots(page).get_by_role("option")).to_have_text(["Ada", "My bot"])
    bots(page).select_option(label="Ada")
    expect(editor(page)).to_contain_text("'first'")
    page.reload()
    expect(editor(page)).to_contain_text("'first'")

    other = page.context.new_page()
    open_workshop(other)
    write(other, "def choose(game): return 'second'")
    expect(editor(page)).to_contain_text("'second'")
    other.close()

    button(page, "This bot").click()
    button(page, "Delete").click()
    expect(bots(page).get_by_role("option")).to_have_text(["My bot"])
    page.get_by_role("link", name="Home").click()
    page.get_by_text("Bin (1)").click()
    page.get_by_role("button", name="Restore").click()
    page.get_by_role("link", name="Write a bot in Python").click()
    bots(page).select_option(label="Ada")
    expect(editor(page)).to_contain_text("'second'")


def test_a_bot_travels_as_a_link_and_as_a_file(new_device, tmp_path):
    code = "# Zoë's\ndef choose(game):\n    return game.random_move()\n"
    author, reader = new_device(), new_device(phone=True)
    open_workshop(author, "monad")
    write(author, code)
    button(author, "Share").click()
    expect(author.get_by_text("Give it a name")).to_be_visible()
    author.get_by_role("textbox", name="Name").press_sequentially("Zoë")
    button(author, "Close").click()
    button(author, "Share").click()
    link = author.get_by_role("textbox", name="Bot link").input_value()
    with author.expect_download() as saving:
        button(author, "Save as Zoë.py").click()
    assert saving.value.path().read_text("utf-8") == code

    reader.goto(link[:-9])
    expect(alert(reader)).to_contain_text("cut")
    reader.goto(link)
    expect(editor(reader)).to_contain_text("# Zoë's")
    expect(reader.get_by_role("combobox", name="Game", exact=True)).to_have_value("monad")
    button(reader, "Keep it").click()
    reader.wait_for_url("**/#/bots")
    paste(reader, f"Here it is again: {link}")
    (tmp_path / "From Notepad.py").write_bytes(code.replace("Zoë", "Jörg").replace("\n", "\r\n").encode("utf-16"))
    reader.wait_for_url("**/#/bots")
    reader.reload()
    button(reader, "This bot").click()
    reader.locator("input[type=file]").set_input_files(tmp_path / "From Notepad.py")
    expect(editor(reader)).to_contain_text("# Jörg's")
    expect(bots(reader).get_by_role("option")).to_have_text(["From Notepad", "Zoë"])


def test_an_export_takes_the_bots_along(new_device):
    old, new = new_device(), new_device()
    open_workshop(old)
    write(old, "def choose(game): return 'exported'")
    rename(old, "Ada")
    old.goto("./#/settings")
    with old.expect_download() as saving:
        button(old, "Export").click()
    new.goto("./#/settings")
    new.locator("input[type=file]").set_input_files(saving.value.path())
    expect(status(new)).to_contain_text("1 bot")
    open_workshop(new)
    expect(editor(new)).to_contain_text("'exported'")
    expect(bots(new).get_by_role("option")).to_have_text(["Ada"])


def test_a_bot_is_played_against_and_seated_also_after_a_reload_and_a_fault(page):
    open_workshop(page, "monky5")
    write(page, LEFTMOST)
    button(page, "Play against it").click()
    wait_for_game(page)
    expect(log_lines(page)).to_have_count(1)
    page.reload()
    for move in ("1,0", "2,0", "3,0"):
        type_move(page, move)
    expect(page.get_by_role("region", name="My bot cannot move")).to_contain_text("Line 4: AssertionError: third time")
    button(page, "Ask it again").click()
    expect(log_lines(page)).to_have_count(7)
    assert moves(page)[::2] == ["-1,0", "-2,0", "-3,0", "-4,0"]

    page.goto("./#/new/monky5")
    page.get_by_role("group", name="Players").get_by_role("radio", name="3").check()
    for seat in range(3):
        page.get_by_role("combobox", name="Who plays").nth(seat).select_option(label="Your bot: My bot")
    button(page, "Start").click()
    page.get_by_role("link", name="Open its code").click()
    expect(editor(page)).to_contain_text("third time")
    write(page, LEFTMOST.replace("!= 3", "> 0"))
    page.go_back()
    expect(log_lines(page).nth(9)).to_be_attached()


def test_only_who_opens_the_workshop_downloads_it_and_it_then_works_offline(new_device, host):
    host.max_age = 0
    page = new_device(service_workers="allow")
    page.goto("./")
    until(page, "navigator.serviceWorker.controller?.state === 'activated'")
    fetched = {name for name, _ in host.served}
    assert [name for name in fetched if WORKSHOP_FILE.match(name)] == []
    texts = b"".join((host.root / name).read_bytes() for name in fetched if name.endswith((".js", ".css")))
    assert [word for word in (b"cm-editor", b"Bot workshop", b"Bot-Werkstatt", b"allow-scripts") if word in texts] == []

    open_workshop(page)
    wait_until_kept(page, host)
    host.stop()
    page.reload()
    write(page, "import statistics\ndef choose(game):\n    print(statistics.mean([1, 2]))\n    return 'resign 0'")
    button(page, "Run").click()
    expect(output(page)).to_contain_text("1.5")


def test_a_failed_download_is_said_and_tried_again(page, host):
    host.faults["assets/full-stdlib*"] = 503
    open_workshop(page)
    expect(page.get_by_text("could not be fetched")).to_be_visible()
    button(page, "Run").click()
    expect(output(page)).to_have_text("Stopped.")
    host.faults.clear()
    button(page, "Try again").click()
    button(page, "Run").click()
    expect(output(page)).to_contain_text("Room around me")
    expect(page.get_by_text("could not be fetched")).to_be_hidden()


def test_a_link_and_a_seated_bot_outlast_a_failed_download_of_the_referee(page, host):
    code = "def choose(game):\n    return game.random_move()\n"
    host.max_age, host.faults = 0, {"assets/workshop-*.bin": 503}
    page.goto(to_link({"name": "Zed", "game": "monky5", "code": code}, host.url))
    expect(page.get_by_text("could not be fetched")).to_be_visible()
    expect(editor(page)).to_contain_text("A Monotron bot")
    host.faults.clear()
    button(page, "Try again").click()
    expect(page.get_by_text("This bot came in a link")).to_be_visible()
    steps = page.evaluate("history.length")
    button(page, "Play against it").dblclick()
    wait_for_game(page)
    expect(log_lines(page)).to_have_count(1)
    assert page.evaluate("history.length") == steps + 1  # one game

    for lacking in "assets/seatedBots-*", "assets/workshop-*.bin":
        host.faults = {lacking: 503}
        page.reload()
        expect(log_lines(page).first).to_be_attached()
        if len(played := moves(page)) == 1:
            type_move(page, "-1,0" if played == ["1,0"] else "1,0")
        expect(page.get_by_role("region", name="Zed cannot move")).to_contain_text("could not be loaded")
    host.faults.clear()
    button(page, "Ask it again").click()
    expect(log_lines(page)).to_have_count(3)

    host.faults = {"assets/full-stdlib*": 503}
    page.reload()
    expect(log_lines(page)).to_have_count(3)
    type_move(page, next(pygames.load(game_link(page)).legal_moves()))
    expect(page.get_by_role("region", name="Zed cannot move")).to_contain_text("Python for bots could not be fetched")


def test_a_seated_bot_that_was_deleted_is_said_to_be_gone_and_offers_no_code(page):
    save = write_save(seated(pygames.new_game("monotron"), ["bot/gone", "person"]))
    put_entries(page, {"game:with-a-bot": {"save": save, "changed": 1}})
    page.goto("./#/play/with-a-bot")
    panel = page.get_by_role("region", name="cannot move")
    expect(panel).to_contain_text("no longer on this device")
    expect(panel.get_by_role("link")).to_have_count(0)
    expect(button(panel, "Change who plays")).to_be_visible()


def test_bots_are_exported_and_imported_without_any_file_of_the_workshop(new_device, host, tmp_path):
    host.faults["assets/workshop-*"] = 503
    old, new = new_device(), new_device()
    bot = {"name": "Zed", "game": "monky5"}
    put_entries(old, {"bot/1": bot | {"text": json.dumps({"format": 1, **bot, "code": "pass"})}})
    for page in old, new:
        page.goto("./#/settings")
    with old.expect_download() as download:
        button(old, "Export").click()
    import_file(new, download.value.path().read_text("utf-8"), tmp_path)
    expect(new.get_by_text("Imported: 1 bot")).to_be_visible()
