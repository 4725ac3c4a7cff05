"""Networks that are in the way: no WebRTC, TURN alone, no relay, no HTTPS."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

import pygames
from e2e.axe import assert_accessible
from e2e.browser import device_options, launch_options
from e2e.player import alert, button, from_menu, game_link, open_game, type_move
from e2e.servers import Turn, free_port
from e2e.table import NO_WAY_THROUGH, device, join, panel, play, play_online, record_relay_events, seat
from pygames.table.invite import read_invite, write_invite
from tests.random_play import random_game

WHOLE = random_game("monotron", 2, 2)


def test_with_webrtc_blocked_a_game_travels_through_the_relay_encrypted_and_sparingly(new_device, relay):
    host, guest = device(new_device), device(new_device, phone=True)
    guest.add_init_script(NO_WAY_THROUGH)
    sent = [record_relay_events(page) for page in (host, guest)]
    invite = play_online(host, WHOLE.at(0))
    join(guest, invite, "Bo Peep")
    for page in (host, guest):
        expect(seat(page, 1)).to_contain_text("via relay")
    game = play([host, guest], WHOLE.at(0), WHOLE.moves[:2])
    guest.reload()
    game = play([host, guest], game, WHOLE.moves[2:4])

    def own_events():
        return sum(event["kind"] == 21706 for events in sent for event in events)

    before, rest = own_events(), WHOLE.moves[4:]
    play([host, guest], game, rest)
    assert len(rest) <= own_events() - before <= 3 * len(rest)
    for secret in ("Bo Peep", "protocol", max(WHOLE.moves, key=len), read_invite(invite)["secret"]):
        assert secret not in json.dumps(sent)


def test_a_browser_without_webrtc_gets_a_record_longer_than_a_relay_allows_and_a_wrong_secret_gets_nothing(
    new_device, relay
):
    whole = random_game("monad", 2, 1)
    game = next(game for game in reversed(whole.history()) if game.to_move == 0)
    assert len("".join(game.moves)) > 4096
    host, guest = device(new_device), device(new_device)
    guest.add_init_script("delete window.RTCPeerConnection")
    invite = play_online(host, game)
    # The host's public key is no secret to a relay, and is not enough.
    join(guest, write_invite(invite, read_invite(invite) | {"secret": "0" * 32}), "Eve")
    expect(panel(guest, "Waiting for the host")).to_contain_text("the host does not answer")
    expect(seat(host, 1)).to_contain_text("Free seat")

    join(guest, invite, "Bo")
    expect(seat(host, 1)).to_contain_text(re.compile("Bo.*via relay"))
    play([host, guest], game, whole.moves[game.number :])
    expect(guest.get_by_text("record agrees")).to_be_visible()


@pytest.mark.skipif(not Turn.installed() and not os.environ.get("CI"), reason="coturn is not installed")
def test_a_game_through_coturn_alone_named_in_config_json_and_in_the_settings(new_device, relay, host):
    with Turn() as turn:
        first, second = device(new_device), device(new_device)
        # Only the second goes by config.json, and neither offers an address of its own.
        first.goto("./#/settings")
        button(first, "Network settings").click()
        first.get_by_role("textbox", name="STUN and TURN servers").fill(f"“{turn.url.capitalize()}”,\xa0")
        button(first, "Save").click()
        expect(first.get_by_text("TURN needs a user name and a password.")).to_be_visible()
        assert_accessible(first)
        first.get_by_label("TURN user name").fill(turn.USER)
        first.get_by_label("TURN password").fill(turn.PASSWORD)
        hide_address(first)
        invite = play_online(first, WHOLE.at(0))
        while not any(name == "config.json" for name, _ in host.served):
            first.wait_for_timeout(50)

        host.config["iceServers"] = [{"urls": turn.url, "username": turn.USER, "credential": turn.PASSWORD}]
        second.goto("./#/settings")
        button(second, "Network settings").click()
        hide_address(second)
        join(second, invite)
        expect(seat(second, 1)).to_contain_text("direct")
        relay.stop()
        play([first, second], WHOLE.at(0), WHOLE.moves)
        assert turn.log().count("ALLOCATE processed, success") >= 2


def hide_address(page):
    page.get_by_role("checkbox", name="Hide my address").check()
    button(page, "Save").click()


def test_a_dead_relay_is_named_as_the_fault_and_one_from_the_settings_mends_it(new_device, relay, host, origins):
    dead = f"127.0.0.1:{free_port()}"
    origins.add(dead)
    host.config["relays"] = [f"ws://{dead}"]
    first, second = device(new_device), device(new_device, phone=True)
    join(second, play_online(first, WHOLE.at(0)))
    for page in (first, second):
        expect(alert(page)).to_contain_text("No relay can be reached")
        expect(panel(page, "No relay can be reached")).to_contain_text("by link")
        from_menu(page, "Network settings")
        page.get_by_role("textbox", name="Nostr relays").fill(relay.url)
        button(page, "Save").click()
    play([first, second], WHOLE.at(0), WHOLE.moves[:2])


def test_a_relay_that_turns_events_down_is_named_as_the_fault(new_device, relay):
    page = device(new_device)
    # Playwright's clock would take over the timers too.
    page.add_init_script("{ const { now } = Date; Date.now = () => now() + 2 * 3600_000; }")
    play_online(page, WHOLE.at(0))
    expect(panel(page, "The relays refuse our messages")).to_contain_text("date and time")


def test_a_config_that_cannot_be_used_is_named_and_the_game_goes_on_by_link(new_device, host):
    page = device(new_device)
    host.faults["config.json"] = b'{"relays": ["https://127.0.0.1"], "iceServers": []}'
    play_online(page, WHOLE.at(2))
    expect(alert(page)).to_contain_text("list of relays cannot be read")
    assert_accessible(page)
    host.faults.clear()
    button(page, "Try again").click()
    expect(alert(page)).to_contain_text("No relay is set up")
    button(page, "Go on by link").click()
    type_move(page, WHOLE.moves[2])
    assert pygames.load(game_link(page)) == WHOLE.at(3)


def test_without_https_the_page_says_that_online_play_needs_it(playwright, host):
    with playwright.chromium.launch(**launch_options("--host-resolver-rules=MAP games.test 127.0.0.1")) as browser:
        page = browser.new_page(**device_options(base_url=host.url.replace("127.0.0.1", "games.test")))
        page.set_default_timeout(60_000)
        open_game(page, WHOLE.at(0))
        button(page, "Play online").click()
        expect(alert(page)).to_contain_text("needs HTTPS")
        type_move(page, WHOLE.moves[0])
        page.goto(write_invite("./", {"game": "monotron", "secret": "0" * 32, "host": "1" * 64}))
        expect(panel(page, "Online play needs HTTPS")).to_be_visible()
