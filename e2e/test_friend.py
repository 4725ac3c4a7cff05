"""The way to a game with a friend, and clocks."""

import re

import pytest
from playwright.sync_api import expect

import pygames
from e2e.player import button, game_link, move_box, paste, status, type_move, wait_for_game
from e2e.table import asleep, device, join, panel, play, play_online, seat
from tests.monotron.positions import played


def radio(page, name):
    return page.get_by_role("radio", name=name, exact=True)


def seconds_left(page, number):
    minutes, seconds = seat(page, number).get_by_role("timer").text_content().split(":")
    return 60 * int(minutes) + float(seconds)


@pytest.mark.usefixtures("relay")
def test_from_the_home_page_to_a_timed_game_with_a_friend(new_device):
    host, guest = device(new_device, phone=True), device(new_device)
    host.goto("./")
    host.get_by_role("link", name="Monotron with a friend").click()
    expect(radio(host, "Live")).to_be_checked()
    host.get_by_role("textbox", name="Your name").fill("Ann")
    radio(host, "Own").check()
    host.get_by_role("spinbutton", name="Minutes each").fill("0.05")
    host.get_by_role("link", name="Rules").click()
    host.go_back()
    expect(host.get_by_role("spinbutton", name="Minutes each")).to_have_value("0.05")
    button(host, "Start").click()
    invite = host.get_by_role("textbox", name="Invite link").input_value()

    with asleep(host):
        guest.goto(invite)
        expect(panel(guest, "Ann invites you to Monotron")).to_be_visible()
        expect(panel(guest, "Monotron in brief")).to_contain_text("0.05 min each")
        expect(panel(guest, "Monotron in brief").get_by_role("listitem")).to_have_count(3)
    # The host is still typing when the table fills.
    host.get_by_role("textbox", name="Your name").fill("Annabel")
    join(guest, invite, "Bo")
    expect(status(host)).to_have_text("Your turn, Ann")
    host.get_by_role("textbox", name="Your name").press("Enter")
    expect(status(guest)).to_have_text("Annabel to move")

    type_move(host, "h12UU")
    type_move(guest, "h4DR")
    for page in (host, guest):
        expect(status(page)).to_have_text("Bo wins. Annabel ran out of time.")
    assert pygames.load(game_link(guest)).record().endswith('[TimeControl "3+0"]\n\nh12UU\nh4DR\ntimeout 0\n')

    button(host, "Close").click()
    button(host, "Rematch").click()
    expect(guest.get_by_text("Annabel wants a rematch.")).to_be_visible()
    button(host, "Withdraw").click()
    expect(guest.get_by_text("Annabel wants a rematch.")).to_be_hidden()
    guest.get_by_role("link", name="Home").click()
    expect(host.get_by_text("Bo has left.")).to_be_visible()
    expect(button(host, "Rematch")).to_be_hidden()


@pytest.mark.usefixtures("relay")
def test_a_guest_who_hosts_on_keeps_an_unsent_move_and_everybody_gets_their_own_seat_back(new_device):
    ann, bo = device(new_device), device(new_device)
    game = played("", ["Ann", "Bo", "Cy"])
    invite = play_online(ann, game)
    button(ann.get_by_role("group", name="Which seat is yours?"), "Cy").click()
    join(bo, invite)
    ann.get_by_role("combobox", name="Who plays Bo").select_option(label="Bot, level 1")
    expect(status(bo)).to_have_text("Your turn, Ann")
    with asleep(ann):
        type_move(bo, "h12UU")
        expect(status(bo)).to_have_text("Your move is not sent yet")
        expect(panel(bo, "Waiting for the host")).to_contain_text("h12UU has not reached the host")
        button(bo, "Play online").click()
        again = bo.get_by_role("textbox", name="Invite link").input_value()
    assert again != invite
    expect(bo.get_by_role("log")).to_contain_text("h12UU")
    join(ann, again)
    expect(status(ann)).to_have_text("Your turn, Cy")
    for page in (ann, bo):
        page.get_by_role("link", name="Home").click()
        expect(page.get_by_role("link", name="Monotron:")).to_have_count(1)


def test_time_on_one_device_runs_in_the_background_and_survives_a_reload(page):
    # As in a background tab at its slowest, no timer of the page fires.
    page.add_init_script("""
        const timeout = setTimeout;
        window.setTimeout = (run, ms) => timeout(run, window.throttled && ms > 500 ? 1e8 : ms);
    """)
    page.goto("./")
    expect(page.get_by_role("link", name="Settings")).to_be_visible()
    page.evaluate("window.throttled = true")
    paste(page, played("h12UU h4DR").record().replace("\n\n", '\n[TimeControl "600+30"]\n\n'))
    wait_for_game(page)
    expect(seat(page, 0).get_by_role("timer")).to_have_text(re.compile("^9:(5[0-6]|[0-4])"))
    page.reload()
    expect(move_box(page)).to_be_editable()
    assert seconds_left(page, 0) < 599
    assert seconds_left(page, 1) == 600
    play([page, page], played("h12UU h4DR"), ["RRRR"])
    assert 500 < seconds_left(page, 0) < 629
