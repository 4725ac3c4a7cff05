"""Networks that are in the way: no WebRTC, TURN alone, bad relays, a wrong clock, no HTTPS.

Budgets, back-off and timeouts are in site/tests/net, on fake timers.
"""

import json
import os
import re
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import pygames
from e2e.axe import assert_accessible
from e2e.player import alert, button, from_menu, game_link, type_move
from e2e.servers import Turn, difficult_relays, free_port, sdk_relay
from e2e.table import NO_WAY_THROUGH, device, join, panel, play, play_online, record_relay_events, seat
from pygames.table.invite import read_invite
from tests.random_play import random_game

WHOLE = random_game("monotron", 2, 2)
COUNT_WEBRTC = """
    window.webRtcUses = 0;
    window.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(config) { super(config); webRtcUses++; }
    };
"""


def use_relays(host, origins, *urls):
    host.config["relays"] = list(urls)
    origins.update(urlsplit(url).netloc for url in urls)


def test_with_webrtc_blocked_a_record_longer_than_a_relay_allows_travels_through_it_encrypted(new_device, relay):
    whole = random_game("monad", 2, 1)
    game = next(game for game in reversed(whole.history()) if game.to_move == 0)
    assert len("".join(game.moves)) > 4096
    host, guest = device(new_device), device(new_device, phone=True)
    guest.add_init_script(NO_WAY_THROUGH)
    sent = [record_relay_events(page) for page in (host, guest)]
    invite = play_online(host, game)
    join(guest, invite, "Bo Peep")
    expect(seat(host, 1)).to_contain_text(re.compile("Bo Peep.*via relay"))
    guest.reload()
    play([host, guest], game, whole.moves[game.number :])
    expect(guest.get_by_text("record agrees")).to_be_visible()
    for secret in ("Bo Peep", "protocol", max(whole.moves, key=len), read_invite(invite)["secret"]):
        assert secret not in json.dumps(sent)


def test_a_guest_who_hides_their_address_plays_on_a_list_of_difficult_relays(new_device, host, origins):
    with difficult_relays() as relays:
        use_relays(host, origins, *relays.values())
        first, second = device(new_device), device(new_device, phone=True)
        second.add_init_script(COUNT_WEBRTC)
        invite = play_online(first, WHOLE.at(0))
        assert set(read_invite(invite).get("relays", [])) <= {relays[kind] for kind in ("slow", "limited", "auth")}
        second.goto(invite)
        expect(seat(second, 0)).to_contain_text("host")
        join_hidden(second, invite)
        play([first, second], WHOLE.at(0), WHOLE.moves[:4])
        expect(seat(first, 1)).to_contain_text("via relay")
        assert second.evaluate("webRtcUses") == 0

        from_menu(second, "Network settings")
        button(second, "Test my connection").click()
        for kind, verdict in {"dead": "No answer", "work": "Refuses: “pow:", "auth": "Works", "slow": "Works"}.items():
            expect(probe_of(second, relays[kind])).to_contain_text(verdict)
        expect(second.get_by_text("You can play online")).to_be_visible()
        assert_accessible(second)
        button(second.get_by_role("dialog"), "Close").click()
        expect(button(second, "Test my connection")).to_be_focused()


def test_over_plain_http_devices_whose_clocks_are_ten_minutes_off_connect_directly(new_device, host, origins):
    with sdk_relay() as url:
        use_relays(host, origins, url.replace("127.0.0.1", "classroom.test"))
        origins.add(f"classroom.test:{host.port}")
        pages = [new_device(base_url=host.url.replace("127.0.0.1", "classroom.test")) for _ in range(2)]
        for page, minutes in zip(pages, (-10, 10), strict=True):
            # Playwright's clock would take over the timers too.
            page.add_init_script(f"{{ const {{ now }} = Date; Date.now = () => now() + {minutes} * 60_000; }}")
        began, sent = time.time(), [record_relay_events(page) for page in pages]
        invite = play_online(pages[0], WHOLE.at(0))
        assert not pages[0].evaluate("isSecureContext")
        expect(panel(pages[0], "Waiting for 1 more player")).to_contain_text("on this network only")
        button(pages[0], "Copy link").click()
        name = pages[0].get_by_role("textbox", name="Your name")
        name.press("ControlOrMeta+V")
        expect(name).to_have_value(re.compile("^http://classroom.test"))
        name.fill("")
        join(pages[1], invite)
        for page in pages:
            expect(seat(page, 1)).to_contain_text("direct")
        counts = [len(events) for events in sent]
        play(pages, WHOLE.at(0), WHOLE.moves[:4])
        assert [len(events) for events in sent] == counts
        assert all(began - 60 < event["created_at"] < time.time() + 60 for events in sent for event in events)


@pytest.mark.skipif(not Turn.installed() and not os.environ.get("CI"), reason="coturn is not installed")
def test_a_game_through_coturn_alone_named_in_config_json_and_in_the_settings(new_device, relay, host):
    with Turn() as turn:
        # With the microphone permission, Chromium would drop STUN's answer as an address that it already knows.
        first, second = new_device(reduced_motion="reduce"), device(new_device)
        announced = record_relay_events(first)
        # Only the second has TURN from config.json, and neither offers an address of its own.
        stun = turn.url.replace("turn:", "stun:")
        host.config["iceServers"] = [{"urls": stun}]
        first.goto("./#/settings")
        button(first, "Network settings").click()
        first.get_by_role("textbox", name="STUN and TURN servers").fill(f"“{turn.url.capitalize()}”,\xa0")
        button(first, "Save").click()
        expect(first.get_by_text("TURN needs a user name and a password.")).to_be_visible()
        assert_accessible(first)
        first.get_by_label("TURN user name").fill(turn.USER)
        for password, verdict in (("wrong", "Refuses: “401"), (turn.PASSWORD, "Works")):
            first.get_by_label("TURN password").fill(password)
            button(first, "Test my connection").click()
            expect(probe_of(first, turn.url)).to_contain_text(verdict)
            expect(probe_of(first, stun)).to_contain_text("Works")
            first.keyboard.press("Escape")
        first.get_by_role("checkbox", name="Hide my address").check()
        button(first, "Save").click()
        invite = play_online(first, WHOLE.at(0))
        while not any(event["content"].startswith("here") for event in announced):  # it has read config.json
            first.wait_for_timeout(50)

        host.config["iceServers"] = [{"urls": turn.url, "username": turn.USER, "credential": turn.PASSWORD}]
        join_hidden(second, invite)
        expect(seat(second, 1)).to_contain_text("direct")
        relay.stop()
        play([first, second], WHOLE.at(0), WHOLE.moves)
        assert turn.log().count("ALLOCATE processed, success") >= 2


def join_hidden(page, invite):
    page.goto(invite)
    page.get_by_role("checkbox", name="Hide my address").check()
    button(page, "Join").click()


def probe_of(page, url):
    """A server's line in "Test my connection"."""
    test = page.get_by_role("dialog", name="Test my connection")
    return test.get_by_role("listitem").filter(has=page.get_by_text(url.rstrip("/"), exact=True))


def test_failing_relays_are_named_with_their_reason_and_one_from_the_settings_mends_it(
    new_device, relay, host, origins
):
    dead = f"ws://127.0.0.1:{free_port()}"
    with sdk_relay(work_bits=28) as demanding:
        use_relays(host, origins, dead, demanding)
        first, second = device(new_device), device(new_device, phone=True)
        invite = play_online(first, WHOLE.at(0))
        expect(panel(first, "The relays refuse our messages")).to_contain_text(re.compile("says: “pow: .*28”"))
        button(first, "Test my connection").click()
        expect(first.get_by_text("No relay works from here")).to_be_visible()
        first.keyboard.press("Escape")
    join(second, invite)
    for page in (first, second):
        expect(alert(page)).to_contain_text("No relay can be reached")
        expect(panel(page, "No relay can be reached")).to_contain_text("by link")
        from_menu(page, "Network settings")
        page.get_by_role("textbox", name="Nostr relays").fill(relay.url)
        button(page, "Save").click()
    play([first, second], WHOLE.at(0), WHOLE.moves[:2])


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
