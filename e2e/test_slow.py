"""Games over days, on a real relay."""

import re

import pytest
from playwright.sync_api import expect

import pygames
from e2e.player import button, from_menu, game_link, log_lines, move_box, moves, open_link, status, type_move
from e2e.slow import await_sent, close_panel, go_away, invites, send_move, start_over_days
from e2e.table import device, join, panel, play, play_online


def open_from_inbox(page):
    page.goto("./")
    expect(page).to_have_title("(1) Your turn · pygames")
    panel(page, "Your turn").get_by_role("link").click()


def test_two_people_who_are_never_online_together_finish_a_game(new_device, relay):
    ann, bob, bobs_laptop = (device(new_device) for _ in range(3))
    (invite,) = start_over_days(ann, "monotron", "Ann", "Bob")
    send_move(ann, "h12UU")
    go_away(ann)

    bob.goto(invite)
    expect(status(bob)).to_have_text("Your turn, Bob")
    assert "slow1-" not in bob.url
    expect(button(bob, "Hint")).to_be_hidden()
    send_move(bob, "h4DR")
    go_away(bob)

    # Bob's move is now on his device alone. He only looks at the home page, which publishes it again.
    relay.wipe()
    with bob.expect_websocket() as opened:
        bob.goto("./")
    opened.value.wait_for_event("framereceived", lambda frame: re.match(r'\["OK", ?"\w+", ?true', frame))
    go_away(bob)

    open_from_inbox(ann)
    game = pygames.new_game("monotron").play("h12UU").play("h4DR")
    send_move(ann, third := next(game.legal_moves()))
    go_away(ann)

    bobs_laptop.goto(invite)
    expect(status(bobs_laptop)).to_have_text("Your turn, Bob")
    assert moves(bobs_laptop) == [*game.moves, third]
    from_menu(bobs_laptop, "Resign")
    button(bobs_laptop.get_by_role("dialog"), "Resign").click()
    expect(status(bobs_laptop)).to_have_text("Ann wins. Bob resigned.")
    button(bobs_laptop, "Rematch").click()
    expect(button(bobs_laptop, "Withdraw")).to_be_visible()
    await_sent(bobs_laptop)
    go_away(bobs_laptop)

    open_from_inbox(ann)
    expect(status(ann)).to_have_text("Ann wins. Bob resigned.")
    button(ann, "Rematch").click()
    expect(status(ann)).to_have_text("Bob to move")
    expect(log_lines(ann)).to_have_count(0)


def test_a_game_by_link_goes_on_over_days_and_by_link_again_while_no_relay_works(new_device, relay):
    ann, bob = device(new_device), device(new_device)
    open_link(ann, pygames.new_game("monky5", ["Bob", "Ann"]).play("1,0").link("./"))
    from_menu(ann, "Go on over days")
    bob.goto(*invites(ann, 1))
    expect(ann.get_by_role("textbox", name="Invite link")).to_be_hidden()
    send_move(ann, "0,1")
    expect(status(bob)).to_have_text("Your turn, Bob")
    button(ann, "Take back").click()
    button(bob, "Agree").click()
    expect(status(ann)).to_have_text("Your turn, Ann")

    relay.stop()
    type_move(ann, "0,-1")
    expect(panel(ann, "Queued on this device")).to_be_visible()
    bob.goto(game_link(ann))
    close_panel(ann)
    type_move(bob, "2,0")
    assert "#/slow/" in bob.url
    relay.start()
    for page in (bob, ann):
        page.evaluate("dispatchEvent(new Event('online'))")
    await_sent(bob)
    expect(move_box(ann)).to_be_editable()
    assert moves(ann) == ["1,0", "0,-1", "2,0"]


@pytest.mark.usefixtures("relay")
def test_monad_draws_for_a_player_who_is_away_and_an_export_takes_the_seat_along(new_device):
    ann, bob, anns_laptop = (device(new_device) for _ in range(3))
    game = pygames.new_game("monad", ["Ann", "Bob"], seed=0)
    for move in ("trade R1 P1", "trade O1 G1", "end", "flip"):
        game = game.play(move)
    open_link(bob, game.link("./") + "/seat1")
    from_menu(bob, "Go on over days")
    (invite,) = invites(bob, 1)
    button(bob, "Keep drawing").click()
    expect(button(bob, "Stop drawing")).to_be_visible()
    await_sent(bob)
    go_away(bob)

    ann.goto(invite)
    expect(panel(ann, "This game rests on trust")).to_be_visible()
    type_move(ann, "draw")
    expect(log_lines(ann)).to_have_count(6)
    ann.goto("./#/settings")
    expect(ann.get_by_text("The file will hold the keys")).to_be_visible()
    with ann.expect_download() as download:
        button(ann, "Export").click()

    anns_laptop.goto("./#/settings")
    anns_laptop.locator("input[type=file]").set_input_files(download.value.path())
    expect(status(anns_laptop)).to_contain_text("1 new or updated game")
    anns_laptop.get_by_role("link", name="Home").click()
    anns_laptop.get_by_role("link", name="Monad with Bob").click()
    expect(log_lines(anns_laptop)).to_have_count(6)


@pytest.mark.usefixtures("relay")
def test_a_live_game_whose_host_is_gone_goes_on_over_days(new_device):
    host, guest = device(new_device), device(new_device)
    game = pygames.new_game("monotron")
    join(guest, play_online(host, game), "Bob")
    play([host, guest], game, ["h12UU"])
    go_away(host)
    from_menu(guest, "Go on over days")
    (invite,) = invites(guest, 1)
    send_move(guest, "h4DR")
    host.goto(invite)
    expect(status(host)).to_have_text("Your turn, Red")
    assert moves(host) == ["h12UU", "h4DR"]
    # And back to live play, each in their own seat.
    join(guest, play_online(host))
    play([host, guest], game.play("h12UU").play("h4DR"), ["RRRR", "RRRR"])
