"""Puzzles, the daily four, and the wins that a player missed."""

import re
from datetime import UTC, date, datetime

from playwright.sync_api import expect

from e2e.axe import assert_accessible
from e2e.browser import until
from e2e.player import alert, button, log_lines, move_box, open_game, paste, start_game, try_move, type_move
from e2e.solver import open_puzzle, solve, verdict
from e2e.stored_games import put_entries
from pygames import puzzles
from pygames.rating.calls import rate
from tests.solving.samples import link_of, own_moves, with_a_missed_win, with_several_steps, wrong_move

MONDAY = date(2027, 1, 4)


def daily_card(page):
    return page.get_by_role("region", name="Today’s four")


def test_a_newcomer_finds_a_puzzle_and_solves_it_with_hints_by_keyboard(page):
    page.goto("./")
    page.get_by_role("link", name="More puzzles").press("Enter")
    expect(page.get_by_text(re.compile(r"0 of \d+ solved"))).to_have_count(3)
    assert_accessible(page)
    page.get_by_role("link", name="Solve a Monotron puzzle").press("Enter")
    button(page, "How to play").press("Enter")
    expect(page.get_by_role("dialog", name="New to Monotron?")).to_contain_text("leave a trail")
    page.keyboard.press("Escape")
    expect(move_box(page)).to_be_editable()
    first = page.url
    button(page, "Hint").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("will not count for your rating")
    button(page, "Show the hint").press("Enter")
    assert_accessible(page)
    while True:
        button(page, "Show move").press("Enter")
        expect(verdict(page)).to_contain_text("Play this move")
        expect(page.get_by_role("button", name=re.compile("^(Ride|Crash)"))).to_be_enabled()
        page.get_by_role("application").press("Enter")
        expect(verdict(page)).to_contain_text(re.compile("Solved|Win in"))
        if "Solved" in verdict(page).inner_text():
            break
        expect(move_box(page)).to_be_editable()
        button(page, "Hint").press("Enter")
    expect(verdict(page)).to_contain_text("Unrated")
    expect(button(page, "Next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(verdict(page)).to_contain_text("Win in")
    assert "#puzzle1-" in page.url != first


def test_a_wrong_move_is_answered_and_neither_a_reload_nor_a_second_tab_undoes_it(page):
    puzzle = with_several_steps("monky5")
    other = page.context.new_page()
    for tab in other, page:
        open_puzzle(tab, puzzle)
    type_move(page, wrong_move(puzzle))
    expect(log_lines(page)).to_have_count(puzzle.game.number + 2)
    expect(verdict(page)).to_contain_text("That’s not it")
    expect(button(page, "Try again")).to_be_focused()
    page.keyboard.press("Enter")
    expect(log_lines(page)).to_have_count(puzzle.game.number)
    expect(move_box(page)).to_be_focused()
    page.reload()
    solve(other, puzzle)
    expect(verdict(other)).to_contain_text("Solved in 2 tries")
    rating = re.search(r"First rating (\d+)", verdict(other).inner_text())[1]
    assert int(rating) < 1500
    button(page, "Puzzles").click()
    expect(page.get_by_role("region", name="MONKY5")).to_contain_text(f"Rating {rating}? 1 of")


def test_a_tap_on_monad_s_deck_or_discard_pile_does_not_lose_the_puzzle(page):
    puzzle = with_several_steps("monad")
    open_puzzle(page, puzzle)
    for pile in "Deck", "Discard":
        page.get_by_role("button", name=re.compile(f"^{pile}")).click()
    solve(page, puzzle)
    expect(log_lines(page)).to_have_count(puzzle.game.number + len(puzzle.solution))
    expect(verdict(page)).to_contain_text("Solved!")


def test_a_theme_is_practised_offline_and_the_solution_is_played_out(new_device, host):
    page = new_device(service_workers="allow")
    page.goto("./")
    until(page, "navigator.serviceWorker.controller?.state === 'activated'")
    host.stop()
    page.goto("about:blank")
    page.goto("./#/puzzles")
    monad = page.get_by_role("region", name="Monad")
    monad.get_by_text("Practise a theme").click()
    monad.get_by_role("link", name=re.compile("^Wild card")).click()
    expect(move_box(page)).to_be_editable()
    expect(button(page, "Draw")).to_be_hidden()
    button(page, "Solution").click()
    button(page, "Show the solution").click()
    expect(verdict(page)).to_contain_text(re.compile("That was the solution.*Wild card"))
    button(page, "Next").click()
    expect(move_box(page)).to_be_editable()
    assert page.url.endswith("/wild")


def test_the_daily_four_keep_a_streak_over_midnight_and_a_wrong_clock_and_give_nothing_away(new_device, host):
    page = new_device(timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce")

    def home_at(*moment):
        page.clock.set_system_time(datetime(*moment, tzinfo=UTC))
        page.goto("about:blank")
        page.goto("./")

    home_at(2027, 1, 4, 23, 30)
    daily_card(page).get_by_role("link", name="MONKY5").click()
    expect(move_box(page)).to_be_editable()
    page.clock.set_system_time(datetime(2027, 1, 5, 0, 5, tzinfo=UTC))
    solve(page, puzzle := puzzles.daily("monky5", MONDAY))
    button(page, "Copy result").click()
    result = "pygames · Jan 4, 2027\nMonotron ⬜\nMONKY5 🟩\nMonad ⬜\nQuest ⬜"
    assert page.evaluate("navigator.clipboard.readText()") == f"{result}\n{host.url}#/puzzles/daily/2027-01-04"

    home_at(2001, 1, 1)
    expect(daily_card(page)).to_contain_text("1 day in a row")
    home_at(2027, 1, 5, 12)
    expect(daily_card(page).get_by_role("link", name="Quest")).to_have_attribute("href", "#/quest/daily/2027-01-05")
    daily_card(page).get_by_role("link", name="Monotron").click()
    solve(page, puzzles.daily("monotron", date(2027, 1, 5)))
    expect(verdict(page)).to_contain_text("2 days in a row")
    paste(page, f"{result}\n{host.url}#/puzzles/daily/2027-01-04")
    page.get_by_role("link", name="MONKY5 First try").click()
    expect(log_lines(page)).to_have_count(puzzle.game.number + len(puzzle.solution))


def test_a_route_opens_with_what_a_chat_program_has_added_to_it(page):
    for day, added in enumerate(("?utm_source=chat", "&fbclid=1", ").", "”", "/?a=b"), start=1):
        page.goto(f"./#/puzzles/daily/2020-01-0{day}{added}")
        expect(page.get_by_role("region", name=f"Jan {day}, 2020")).to_be_visible()
    page.goto("./#/about.")
    expect(page.get_by_role("heading", name="Privacy")).to_be_visible()


def test_a_win_that_was_missed_becomes_a_puzzle_of_the_player_s_own(page):
    open_game(page, with_a_missed_win())
    button(page, "Review").click()
    page.get_by_role("link", name="Solve your missed win").click()
    type_move(page, "-2,1")
    expect(move_box(page)).to_be_editable()
    try_move(page, "2,1" if "-3,1" in log_lines(page).last.text_content() else "-3,1")
    expect(verdict(page)).to_contain_text("Solved")
    button(page, "Next").click()
    own = page.get_by_role("region", name="From your games").get_by_role("link")
    expect(own).to_contain_text(re.compile("MONKY5: win in 2 turns.*solved"))
    page.get_by_role("button", name="Delete: MONKY5").click()
    expect(own).to_be_hidden()
    button(page, "Undo").click()
    expect(own).to_be_visible()


def test_a_damaged_link_rating_or_attempt_names_the_cause_and_loses_nothing_else(page):
    puzzle = with_several_steps("monad")
    rating = rate(None, "earlier", 1000, 1, 1) | {"text": "{"}
    put_entries(page, {"rating/puzzles-monad": rating, f"attempt/{puzzle.id}": {"text": "{"}})
    open_puzzle(page, puzzle)
    expect(alert(page)).to_contain_text("Your try at this puzzle")
    first, *rest = own_moves(puzzle)
    type_move(page, first)
    page.goto(f"./{link_of(puzzle)[:-3]}")
    expect(alert(page)).to_contain_text("cut short")
    expect(daily_card(page)).to_be_visible()
    open_puzzle(page, puzzle)
    for move in rest:
        type_move(page, move)
    expect(verdict(page)).to_contain_text(re.compile("Solved!.*First rating"))
    expect(alert(page)).to_contain_text("rating")


def test_a_game_does_not_fetch_the_puzzles_and_a_failed_download_is_tried_again(page, host):
    start_game(page, "Monotron", "person", "person")
    type_move(page, "h12UU")
    assert not [name for name, _ in host.served if "puzzles" in name.lower()]
    host.faults["*/puzzles-*.bin"] = 503
    page.goto("./#/puzzles/monotron")
    expect(alert(page)).not_to_be_empty()
    host.faults.clear()
    page.get_by_role("link", name="Solve a Monotron puzzle").click()
    expect(move_box(page)).to_be_editable()
