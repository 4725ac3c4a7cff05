"""The workshop's tournament, ladder and course, with bots in the real sandbox."""

import csv
import re

from playwright.sync_api import expect

from e2e.axe import assert_accessible
from e2e.eyes import Eyes
from e2e.player import alert, button, log_lines, paste, status
from e2e.test_eyes import phone
from e2e.tournament import RANDOM, RESIGNS, drop, drop_folder, links, open_tournament, progress, standings

LONG_MS = 120_000
RAISES = "def choose(game):\n    return 1 / 0\n"
SLOW = "import time\ndef choose(game):\n    time.sleep(0.3)\n    return f'resign {game.to_move}'\n"


def test_a_class_s_tournament_from_links_and_files_to_the_csv(page):
    open_tournament(page)
    paste(page, links({"=1+1": RANDOM, "<b>Bea</b>": RAISES}, "monotron") + "\nhttps://example.org/#bot1-AAAA")
    expect(page.get_by_text("2 bots added.")).to_be_visible()
    expect(page.get_by_text("Link 3")).to_be_visible()
    expect(page.get_by_role("radio", name="Monotron")).to_be_checked()
    drop(page, {"broken.py": "x = 1\ndef choose(game)\n", "empty.py": "", "links.txt": links({"=1+1": RANDOM})})
    expect(page.get_by_text("1 bot added. 1 was in the list already.")).to_be_visible()
    expect(page.get_by_text("empty.py:")).to_be_visible()
    page.get_by_role("combobox", name="Add a bot…").select_option("level1")
    page.get_by_role("textbox", name="Name of bot 4").fill("007")
    button(page, "Start").click()

    expect(progress(page)).to_have_text("Monotron: all 6 games played", timeout=LONG_MS)
    expect(standings(page).nth(2)).to_have_text(re.compile(r"3 <b>Bea</b> rating \d+ ± \d+ 0"))
    expect(standings(page).nth(3)).to_contain_text("broken did not load")
    errors = page.get_by_role("region", name="Errors")
    expect(errors).to_contain_text("broken did not load. Line 2: SyntaxError")
    expect(errors).to_contain_text("<b>Bea</b> lost 4 games by a fault. Line 2: ZeroDivisionError")

    with page.expect_download() as saved:
        button(page, "Save as CSV").click()
    rows = {row["name"]: row for row in csv.DictReader(saved.value.path().read_text("utf-8-sig").splitlines())}
    assert rows.keys() == {"'=1+1", "'007", "'<b>Bea</b>", "broken"}
    assert float(rows["'=1+1"]["points"]) + float(rows["'007"]["points"]) == 6
    assert rows["'007"]["'<b>Bea</b>"] == "2"

    page.get_by_role("radio", name="Crosstable").check()
    page.get_by_role("row").last.get_by_role("cell").nth(1).click()
    expect(page.get_by_role("combobox", name="Game to replay").get_by_role("option")).to_have_count(2)
    expect(status(page)).to_contain_text("<b>Bea</b> loses by a fault. Line 2: ZeroDivisionError")
    page.keyboard.press("Escape")

    paste(page, links({"Late": RANDOM}))
    expect(alert(page)).to_contain_text("This tournament has begun.")
    button(page, "Show the code of broken").click()
    expect(page.get_by_role("textbox", name="Bot code")).to_contain_text("x = 1")
    page.go_back()
    button(page, "New tournament").click()
    button(page, "Keep the bots").click()
    expect(progress(page)).to_have_text("4 bots, 12 games")


def test_the_bots_get_the_options_that_were_chosen(page):
    open_tournament(page)
    tells = "def choose(game):\n    raise ValueError(game.view()['board']['goal'])\n"
    paste(page, links({"Ann": tells, "Bob": tells}, "monad"))
    page.get_by_role("radio", name="Medium").click()
    expect(page.get_by_role("radio", name="Medium")).to_be_checked()
    button(page, "Start").click()
    expect(page.get_by_role("region", name="Errors")).to_contain_text("ValueError: 2", timeout=LONG_MS)


def test_it_goes_on_after_a_reload_and_a_second_tab_follows(page):
    open_tournament(page)
    drop(page, {"ann.py": SLOW, "bob.py": SLOW, "cem.py": SLOW})
    page.get_by_role("radio", name="10").click()
    expect(progress(page)).to_have_text("3 bots, 30 games")
    button(page, "Start").click()
    expect(progress(page)).to_have_text(re.compile(r": [1-9]\d? of 30"), timeout=LONG_MS)
    page.reload()
    button(page, "Pause").click()
    expect(progress(page)).to_have_text(re.compile(r": [1-9]\d? of 30"))

    projector = page.context.new_page()
    projector.goto("./#/bots/tournament")
    expect(button(projector, "Continue")).to_be_visible()
    button(page, "Continue").click()
    expect(progress(projector)).to_contain_text("all 30 games played", timeout=LONG_MS)
    expect(standings(projector)).to_have_text([re.compile(rf"1 {name} .* 10") for name in ("ann", "bob", "cem")])


def test_a_folder_without_two_bots_that_load_stays_in_the_list_which_says_why(page, tmp_path):
    for name, text in {"ann.py": RESIGNS, "bob.py": "import numpy\n", "._ann.py": "x", "notes.txt": "x"}.items():
        (tmp_path / name).write_text(text)
    open_tournament(page)
    drop_folder(page, tmp_path)
    expect(progress(page)).to_have_text("2 bots, 2 games")
    button(page, "Start").click()
    expect(alert(page)).to_contain_text("Fewer than two", timeout=LONG_MS)
    expect(page.get_by_role("list", name="Bots")).to_contain_text("Line 1: ModuleNotFoundError")


def test_a_folder_for_each_pupil_names_their_bots(page, tmp_path):
    open_tournament(page)
    drop_folder(page, tmp_path)
    expect(alert(page)).to_contain_text("no .py file")
    for name in "Anna/bot.py", "Ben/bot.py.txt", "Cem/mine.py", "__MACOSX/x.py":
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(RANDOM)
    drop_folder(page, tmp_path)
    expect(progress(page)).to_have_text("3 bots, 6 games")
    names = page.get_by_role("list", name="Bots").get_by_role("textbox").all()
    assert [name.input_value() for name in names] == ["Anna/bot", "Ben/bot", "mine"]
    drop(page, {"all.zip": "PK", "essay.docx": "PK"})
    expect(page.get_by_text("all.zip: Unpack it")).to_be_visible()
    expect(page.get_by_text("essay.docx: This is neither")).to_be_visible()


def test_the_ladder_stops_at_the_first_rung_that_is_not_beaten_and_keeps_its_games(page):
    page.goto("./#/bots")
    expect(page.get_by_role("textbox", name="Bot code")).to_be_visible()
    paste(
        page,
        "import pygames  # Monotron\ndef choose(game):\n"
        "    return pygames.choose_move(game, 1) if 'Random' in game.players else 1 / 0\n",
    )
    expect(page.get_by_role("textbox", name="Bot code")).to_contain_text("1 / 0")
    page.get_by_role("link", name="Ladder").click()
    button(page, "Climb").click()
    rung = page.get_by_role("region", name="Level 1")
    expect(rung).to_contain_text("10 games lost by a fault. Line 3: ZeroDivisionError", timeout=LONG_MS)
    expect(button(page, "Climb")).to_be_visible()
    page.reload()
    expect(progress(page)).to_have_text("Your bot beats Random.")
    expect(rung).to_contain_text("0 of 10: 0% (95% interval: 0% to 28%)")
    expect(page.get_by_role("region", name="Level 2").get_by_role("button")).to_have_text(["Play"])

    page.get_by_role("region", name="Random").get_by_role("button", name="Game 2:").click()
    expect(log_lines(page).first).to_contain_text("Random")
    expect(status(page)).to_contain_text("win")
    button(page, "Play the moves").click()
    expect(button(page, "Back to the game")).to_be_visible()
    expect(button(page, "Play the moves")).to_be_visible()
    expect(button(page, "Back to the game")).to_be_hidden()


def test_a_step_of_the_course_plays_and_opens_in_the_editor(page):
    page.goto("./#/bots/course")
    page.get_by_role("link", name="Next step").click()
    expect(page.get_by_role("insertion").filter(has_text="def score")).to_be_visible()
    button(page, "Play 10 games").click()
    expect(page.get_by_role("region", name="Random")).to_contain_text(" of 10: ", timeout=LONG_MS)
    button(page, "Open in the editor").click()
    expect(page.get_by_role("textbox", name="Bot code")).to_contain_text("step 2")
    page.get_by_role("link", name="Course").click()
    expect(progress(page)).to_contain_text("Step 2")


def screens(page):
    page.goto("./#/bots/course/4")
    yield "course", progress(page)
    page.get_by_role("link", name="Ladder").click()
    page.get_by_role("region", name="Random").get_by_role("button", name="Play").click()
    expect(page.get_by_text(" of 10: ")).to_be_visible(timeout=LONG_MS)
    yield "ladder", button(page, "Climb")
    page.get_by_role("button", name="Game 1:").click()
    expect(log_lines(page).first).to_be_attached()
    yield "replay", button(page, "Play the moves")
    page.keyboard.press("Escape")
    open_tournament(page)
    page.get_by_role("radio", name="MONKY5").click()
    page.get_by_text("Options").click()
    yield "empty tournament", button(page, "Open files")
    names = ["Wolfgang Amadeus Mozart", "Maria Anna Thekla", *(f"Pupil {n}" for n in range(22))]
    drop(page, {f"{name}.py": RESIGNS if n % 6 else RANDOM for n, name in enumerate(names)} | {"Zoe.py": "import np"})
    expect(progress(page)).to_have_text("25 bots, 600 games")
    yield ("list of bots",)
    button(page, "Start").click()
    expect(progress(page)).to_have_text(re.compile(r": ([3-9]\d|\d{3}) of 552"), timeout=LONG_MS)
    button(page, "Pause").click()
    yield "standings", button(page, "Continue")
    page.set_viewport_size({"width": 1280, "height": 720})
    for row in standings(page).all():
        expect(row).to_be_in_viewport(ratio=0.9)
    page.get_by_role("radio", name="Crosstable").check()
    yield ("crosstable",)


def test_all_that_these_screens_need_is_in_sight(new_device):
    eyes = Eyes(phone(new_device))
    for screen, *wanted in screens(eyes.page):
        eyes.look(screen, *wanted)
        assert_accessible(eyes.page)
    eyes.assert_no_flaws()
