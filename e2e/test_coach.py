"""Hints, the overlay and the review."""

import re

from playwright.sync_api import expect

import pygames
from e2e.axe import assert_accessible
from e2e.player import button, from_menu, log_lines, moves, open_game, picture, start_game, status, to_move, type_move
from e2e.table import device, join, play, play_online


def arena(page):
    return page.get_by_label(re.compile("^Arena"))


def until_picture(page, test, other):
    page.wait_for_function(f"picture => document.querySelector('canvas').toDataURL() {test} picture", arg=other)


def test_a_hint_is_entered_on_the_board_with_its_reason_and_the_overlay_shows_territory(new_device):
    page = new_device(phone=True, reduced_motion="reduce")
    start_game(page, "Monotron", "person", "person")
    type_move(page, "h12UU")
    type_move(page, "h4DR")
    expect(status(page)).to_have_text(to_move("Red"))

    bare = picture(arena(page))
    from_menu(page, "Show territory")
    until_picture(page, "!==", bare)
    from_menu(page, "Show territory")
    until_picture(page, "===", bare)

    button(page, "Hint").click()
    hint = page.get_by_role("region", name="Hint")
    expect(hint).to_contain_text(re.compile(r"^\+?[UDLR]{4,5} .* \d+ cells"))
    assert_accessible(page)
    hinted = hint.get_by_role("code").inner_text().strip()
    arena(page).press("Enter")
    expect(log_lines(page)).to_have_count(3)
    assert moves(page)[-1] == hinted
    expect(hint).to_be_hidden()

    button(page, "Hint").click()
    button(page, "Undo").click()
    expect(log_lines(page)).to_have_count(2)
    expect(hint).to_be_hidden()


def lost_by_blue():
    game = pygames.new_game("monotron")
    for move in ("h12DR", "+l8LLD", "UUUU", "RRRU", "+UURRRU", "UUULL"):
        game = game.play(move)
    while not game.over:
        game = game.play(pygames.choose_move(game, level=3, seed=1))
    return game


def test_a_review_shows_the_move_that_lost_and_lets_one_try_again(page):
    game = lost_by_blue()
    open_game(page, game)
    finished = page.url
    expect(button(page, "Hint")).to_be_hidden()

    button(page, "Review").click()
    review = page.get_by_role("region", name="Who was ahead")
    expect(review.get_by_role("slider")).to_have_attribute("aria-valuetext", re.compile("Red 100% and Blue 0%"))
    expect(review.get_by_role("progressbar")).to_be_hidden()
    expect(button(review, "Blue: 6. UUULL")).to_have_attribute("aria-pressed", "true")
    expect(review).to_contain_text(re.compile(r"That left Blue a chance of \d+%. Better, with \d+%: \+?[UDLR]{5} \w+"))
    assert_accessible(page)

    button(review, "Try again from here").dblclick()
    page.wait_for_url(lambda url: url != finished)
    expect(status(page)).to_have_text(to_move("Blue"))
    assert moves(page) == list(game.moves[:5])
    page.go_back()
    expect(page).to_have_url(finished)
    expect(status(page)).to_contain_text("Red wins")


def test_a_review_leaves_a_phone_the_whole_arena(new_device):
    page = new_device(phone=True, viewport={"width": 390, "height": 664})
    open_game(page, lost_by_blue())
    button(page, "Review").click()
    expect(button(page, "Blue: 6. UUULL")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    expect(arena(page)).to_be_in_viewport(ratio=0.98)
    expect(button(page, "Try again from here")).to_be_in_viewport(ratio=0.98)


def test_the_better_move_of_a_review_can_be_changed_on_the_board_and_then_tried(page):
    game = lost_by_blue()
    open_game(page, game)
    finished = page.url
    button(page, "Review").click()
    review = page.get_by_role("region", name="Who was ahead")
    button(review, "Blue: 6. UUULL").click()
    button(page, "Step back").click()
    expect(button(page, "1 left")).to_be_visible()

    button(page, "Previous move").click()
    expect(button(page, "1 left")).to_be_hidden()
    button(review, "Blue: 6. UUULL").click()
    expect(page.get_by_role("button", name=re.compile("^Ride"))).to_be_enabled()

    for key in ("Escape", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft", "Enter"):
        arena(page).press(key)
    page.wait_for_url(lambda url: url != finished)
    expect(status(page)).to_have_text(to_move("Red"))
    assert moves(page) == list(game.moves[:6])


def test_an_online_game_has_no_help_until_it_is_over_and_then_a_review(new_device, relay):
    host, guest = device(new_device), device(new_device, phone=True)
    game = pygames.new_game("monotron")
    open_game(host, game)
    from_menu(host, "Show territory")
    join(guest, play_online(host))
    play([host, guest], game, ["h12UU", "h4DR"])
    for page in (host, guest):
        expect(button(page, "Hint")).to_be_hidden()
    button(host, "Menu").click()
    expect(button(host, "Show territory")).to_be_hidden()
    button(host, "Resign").click()
    button(host.get_by_role("dialog"), "Resign").click()

    button(guest, "Review").click()
    review = guest.get_by_role("region", name="Who was ahead")
    review.get_by_role("slider").press("Home")
    expect(review.get_by_role("slider")).to_have_value("0")
    review.get_by_role("slider").press("ArrowRight")
    expect(review.get_by_role("slider")).to_have_value("1")
    button(review, "Try again from here").click()
    guest.wait_for_url("**/#/play/*")
    expect(button(guest, "Hint")).to_be_enabled()
    assert moves(guest) == ["h12UU"]
