"""Reloads, sleeping phones, a lost relay and a lost host: the game comes back."""

import re

import pytest
from playwright.sync_api import expect

import pygames
from e2e.player import alert, button, move_box, type_move
from e2e.table import all_show, asleep, device, join, only_one_can_move, panel, play, play_online, seat
from tests.random_play import random_game

pytestmark = pytest.mark.usefixtures("relay")

WHOLE = random_game("monotron", 2, 3)


def sit_down(new_device, game):
    host, guest = device(new_device), device(new_device, phone=True)
    invite = play_online(host, game)
    join(guest, invite)
    return host, guest, invite


def two_more(seated, game, whole=WHOLE):
    return play(seated, game, whole.moves[game.number : game.number + 2])


def test_guest_and_host_come_back_to_their_seats_and_hands_after_a_reload(new_device):
    whole = random_game("monad", 2, 1, goal=1)
    host, guest, _ = sit_down(new_device, whole.at(0))
    game = two_more([host, guest], whole.at(0), whole)
    for page in (guest, host):
        page.reload()
        game = two_more([host, guest], game, whole)
    # The home page leads back too.
    guest.get_by_role("link", name="Home").click()
    expect(seat(host, 1)).to_contain_text("left")
    guest.get_by_role("link", name=re.compile("Monad: .*Online")).click()
    game = two_more([host, guest], game, whole)
    only_one_can_move([host, guest], [host, guest][game.to_move])


def test_play_goes_on_without_the_relay_and_a_reload_waits_until_it_is_back(new_device, relay):
    host, guest, _ = sit_down(new_device, WHOLE.at(0))
    expect(seat(guest, 1)).to_contain_text("direct")
    game = two_more([host, guest], WHOLE.at(0))
    relay.stop()
    game = two_more([host, guest], game)
    expect(alert(guest)).to_be_empty()

    guest.reload()
    expect(alert(guest)).to_contain_text("No relay can be reached")
    all_show([guest], game)
    relay.start()
    two_more([host, guest], game)
    expect(alert(guest)).to_be_empty()


def test_a_guest_who_comes_while_the_host_sleeps_waits_and_is_seated_and_a_later_sleep_is_noticed(new_device):
    host, guest = device(new_device, phone=True), device(new_device)
    invite = play_online(host, WHOLE.at(0))
    with asleep(host):
        join(guest, invite, "Bo")
        expect(panel(guest, "Waiting for the host")).to_contain_text("The relays work, but the host does not answer")
        expect(alert(guest)).to_be_empty()
    expect(seat(guest, 1)).to_contain_text(re.compile("Bo.*You · direct"))
    game = play([host, guest], WHOLE.at(0), WHOLE.moves[:1])

    with asleep(host):
        type_move(guest, WHOLE.moves[1])
        expect(seat(guest, 0)).to_contain_text("away")
    game = two_more([host, guest], game.play(WHOLE.moves[1]))
    expect(panel(guest, "Waiting for the host")).to_have_count(0)


def test_a_guest_hosts_the_game_on_when_the_host_is_gone(new_device):
    host, guest, invite = sit_down(new_device, WHOLE.at(0))
    game = play([host, guest], WHOLE.at(0), WHOLE.moves[:3])  # the guest's own move would show before it is confirmed
    host.goto("about:blank")
    expect(seat(guest, 0)).to_contain_text("away")
    new_invite = play_online(guest)
    expect(seat(guest, 1)).to_contain_text("You · host")
    assert new_invite != invite
    join(host, new_invite)
    two_more([host, guest], game)


def test_a_second_tab_takes_the_table_over_and_the_first_steps_aside(new_device):
    first, guest, invite = sit_down(new_device, pygames.new_game("monotron"))
    game = two_more([first, guest], WHOLE.at(0))
    second = first.context.new_page()
    second.goto(invite)
    expect(first.get_by_text("open in another tab")).to_be_visible()
    expect(move_box(first)).not_to_be_editable()
    game = two_more([second, guest], game)
    button(first, "Play here").click()
    two_more([first, guest], game)


def test_a_tab_that_has_stepped_aside_does_not_offer_to_keep_drawing(new_device):
    first, _, invite = sit_down(new_device, pygames.new_game("monad", seed=1, spare=12))
    expect(button(first, "Keep drawing")).to_be_visible()
    first.context.new_page().goto(invite)
    expect(first.get_by_text("open in another tab")).to_be_visible()
    expect(button(first, "Keep drawing")).to_be_hidden()
