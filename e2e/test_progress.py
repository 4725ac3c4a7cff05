"""Ratings, the home page of somebody who comes back, and the About page."""

import io
import re
import zipfile

from playwright.sync_api import expect

import pygames
from e2e.axe import assert_accessible
from e2e.player import alert, button, from_menu, log_lines, start_game, type_move
from e2e.stored_games import put_entries, release_entries
from pygames.local.results import tallies, write_results
from pygames.rating.bots import bot_ratings
from pygames.rating.calls import rate, rate_games

RESULTS = {f"monotron-{n:x}": (1 + n // 8, "lost" if n % 3 == 2 else "won") for n in range(20)}
RELEASE_RESULTS = {"results": {"text": write_results(RESULTS), "tallies": tallies(RESULTS)}}
CARRIED_OVER = rate_games(None, "monotron", write_results(RESULTS), None, 0)


def open_games(count):
    return [pygames.new_game("monotron", [f"Player {n}", "Bob"]).play("h4UU") for n in range(count)]


def resign(page):
    from_menu(page, "Resign")
    button(page.get_by_role("dialog"), "Resign").click()


def test_a_game_against_a_bot_is_rated_unless_the_player_takes_help_after_a_warning(page):
    start_game(page, "Monotron", "person", 1)
    type_move(page, "h4UU")
    expect(log_lines(page)).to_have_count(2)
    resign(page)
    after = rate(None, "game", bot_ratings("monotron")[0], 0, 0)["rating"]
    note = page.get_by_role("link", name=f"Rating {after}? \N{MINUS SIGN}{1500 - after}")
    expect(note).to_be_visible()
    page.reload()
    note.click()
    monotron = page.get_by_role("region", name="Monotron")
    expect(monotron.get_by_role("img")).to_have_accessible_name(re.compile(f"^From 1500 to {after} in 1 result"))
    assert_accessible(page)

    start_game(page, "Monotron", "person", 1)
    type_move(page, "h12UU")
    expect(log_lines(page)).to_have_count(2)
    button(page, "Undo").click()
    expect(page.get_by_role("dialog")).to_contain_text("will not count for your rating")
    button(page, "Take it back").click()
    expect(log_lines(page)).to_have_count(0)
    resign(page)
    expect(page.get_by_text("Unrated")).to_be_visible()
    page.goto("./#/progress")
    page.reload()
    expect(monotron).to_contain_text(f"{after}?1 game")


def test_the_release_s_results_become_a_rating_and_a_damaged_one_takes_no_other_with_it(page):
    solved = rate(None, "one", 1500, 1, 0)
    ratings = {"rating/puzzles-monad": {"text": "{"}, "rating/puzzles-monky5": {"text": solved["text"], "graph": 5}}
    put_entries(page, RELEASE_RESULTS | ratings)
    page.goto("./#/progress")
    expect(alert(page)).to_contain_text("rating was damaged")
    expect(page.get_by_role("region", name="Monotron")).to_contain_text(
        re.compile(rf"{CARRIED_OVER['rating']}\??20 games")
    )
    expect(page.get_by_role("region", name="MONKY5")).to_contain_text(f"{solved['rating']}?1 puzzle")
    page.get_by_role("link", name="Play").first.click()
    expect(page.get_by_role("link", name=f"Your rating: {CARRIED_OVER['rating']}")).to_be_visible()
    expect(page.get_by_role("row", name="Rating").get_by_role("cell")).to_have_text(
        [*map(str, bot_ratings("monotron"))]
    )


def test_a_newcomer_sees_the_four_games_first_and_somebody_who_comes_back_their_own(new_device):
    page = new_device(phone=True)
    page.goto("./")
    headings = page.get_by_role("heading", level=2)
    expect(headings.first).to_have_text("Monotron")
    expect(page.get_by_text("Four games you have never played")).to_be_visible()

    put_entries(page, release_entries(open_games(5)))
    page.goto("./")
    expect(headings.first).to_have_text("Resume a game")
    expect(page.get_by_text("Four games you have never played")).to_have_count(0)
    expect(page.get_by_role("link", name="Monotron: Player")).to_contain_text([f"Player {n}" for n in (4, 3, 2, 1, 0)])
    expect(page.get_by_role("link", name="Player 3")).to_be_in_viewport()


def test_about_has_the_credits_privacy_and_a_source_that_holds_what_a_build_needs(page):
    page.goto("./")
    page.get_by_role("link", name="About pygames").click()
    expect(page.get_by_role("heading", level=2)).to_have_text(["Credits", "Privacy", "Source"])
    expect(page.get_by_role("main")).to_contain_text("Brian Hilmers")
    assert_accessible(page)
    source, licences = (
        page.get_by_role("link", name=name).get_attribute("href") for name in ("Source code", "licences")
    )
    assert "preact" in page.request.get(licences).text()
    names = zipfile.ZipFile(io.BytesIO(page.request.get(source).body())).namelist()
    assert {"pygames/Makefile", "pygames/site/package-lock.json", "pygames/pygames/__init__.py"} <= set(names)
    assert not [name for name in names if "node_modules" in name or "/." in name]
