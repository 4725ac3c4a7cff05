"""The page for addresses that a host does not know, and live play through `pygames serve --relay`."""

import subprocess
import sys
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import expect

from e2e.first_move import new_game
from e2e.player import log_lines, type_move
from e2e.table import device, join, play, play_online
from tests.random_play import random_game


@pytest.fixture
def classroom(dist, origins):
    """The address of `pygames serve --relay`, under a name that is no secure context."""
    command = [sys.executable, "-m", "pygames", "serve", "--relay", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1].replace("localhost", "classroom.test")
            origins.add(urlsplit(url).netloc)
            yield url
        finally:
            server.kill()


def test_a_link_whose_hash_was_encoded_leads_to_the_site_with_its_fragment(page, host):
    fragment = new_game().link("") + "/seat1"
    host.faults["index.html"] = b"<h1>Home</h1>"  # which spares starting Python five times
    once = quote(fragment, safe="")
    for path in (quote(fragment), once, quote(once), f"index.html{once}", f"a/b/{once}", f"a/b{fragment}"):
        page.goto(host.url + path + ("" if "#" in path else "?utm_source=mail"), wait_until="commit")
        expect(page).to_have_url(host.url + fragment)


def test_any_other_unknown_address_offers_the_way_home_and_makes_no_loop(new_device, host):
    page = new_device(locale="de-CH")
    page.goto("old/page")
    expect(page.get_by_role("link", name="Zu den Spielen")).to_have_attribute("href", host.url)
    host.faults["index.html"] = (host.root / "404.html").read_bytes()
    page.goto("%23game1-00", wait_until="commit")
    expect(page).to_have_url(host.url + "#game1-00")
    expect(page.get_by_role("heading", name="Diese Seite gibt es nicht")).to_be_visible()


def test_two_pages_play_through_the_server_s_own_relay_over_plain_http(new_device, classroom):
    whole = random_game("monotron", 2, 2)
    host, guest = device(new_device), device(new_device, phone=True)
    guest.add_init_script("delete window.RTCPeerConnection")  # so that the moves take the relay too
    host.goto(classroom + quote(whole.at(0).link("")), wait_until="commit")
    type_move(host, whole.moves[0])
    assert not host.evaluate("isSecureContext")
    join(guest, play_online(host), "Bo")
    expect(log_lines(guest)).to_have_count(1)
    play([host, guest], whole.at(1), whole.moves[1:4])
