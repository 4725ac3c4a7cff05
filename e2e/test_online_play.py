"""Games between browsers over real data channels, found through a real relay."""

import re

import pytest
from playwright.sync_api import expect

import pygames
from e2e.axe import assert_accessible
from e2e.player import alert, button, from_menu, game_link, log_lines, move_box, status, to_move, try_move, type_move
from e2e.table import all_show, device, join, only_one_can_move, panel, play, play_online, record_traffic, seat
from pygames.catalogue import GAMES
from tests.random_play import random_game

pytestmark = pytest.mark.usefixtures("relay")

SEED = 9_876_543_210_123
SHORT = {"monad": {"goal": 1}}
WATCH_WAKE_LOCK = """
    window.awake = 0;
    WakeLock.prototype.request = async () => (awake++, { release: async () => awake-- });
"""


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_and_a_rematch(name, new_device):
    whole = random_game(name, 2, SEED, **SHORT.get(name, {}))
    host, guest = device(new_device), device(new_device, phone=True)
    traffic = record_traffic(guest)
    join(guest, play_online(host, whole.at(0)), "Bo")
    expect(seat(host, 1)).to_contain_text("direct")
    game = play([host, guest], whole.at(0), whole.moves[:-1])
    if game.rules.secrets:
        assert '"hand"' in traffic()
        assert str(SEED) not in traffic()
        for page in (host, guest):
            button(page, "Share").click()
            expect(alert(page)).to_contain_text("only once it is over")
            expect(page.get_by_role("textbox", name="Game link")).to_have_count(0)
    play([host, guest], game, whole.moves[-1:])

    shared = pygames.load(game_link(guest))
    assert (shared.moves, shared.players[1], shared.setup.seed) == (whole.moves, "Bo", SEED)
    for page in (host, guest):
        expect(status(page)).to_contain_text(shared.reason)
    if game.rules.secrets:
        expect(guest.get_by_text("record agrees with all that you were shown")).to_be_visible()

    button(guest, "Rematch").click()
    expect(host.get_by_text("Bo wants a rematch.")).to_be_visible()
    button(host, "Rematch").click()
    expect(seat(guest, 0)).to_contain_text(re.compile("Bo.*You"))
    expect(log_lines(host)).to_have_count(0)
    only_one_can_move([host, guest], guest)


def test_four_players_each_get_their_own_hand_and_a_spectator_none(new_device):
    whole = random_game("monad", 4, SEED, goal=1)
    pages = [device(new_device) for _ in range(5)]
    traffic = [record_traffic(page) for page in pages]
    invite = play_online(pages[0], whole.at(0))
    for number, page in enumerate(pages[1:], 1):
        expect(move_box(pages[0])).to_be_editable(editable=number == 4)
        join(page, invite, f"Guest {number}")
        if number < 4:
            expect(seat(page, number)).to_contain_text("You")
    only_one_can_move(pages, pages[0])
    button(pages[0], "Play online").click()
    expect(pages[0].get_by_text("Watching: Guest 4")).to_be_visible()

    for page in pages[1:]:
        page.wait_for_function("traffic.length")  # on a slow machine, the relay may have served until now
    round_once = next(game for game in whole.history() if len({move.seat for move in game.events()}) == 4)
    play(pages, whole.at(0), round_once.moves)
    for number in range(1, 5):
        shown = re.findall(r'"identity":"(\w)","cards":\d+,"hand":\[', traffic[number]())
        own = [each["identity"] for each in whole.view()["board"]["seats"][number : number + 1]]
        assert sorted(set(shown)) == own
        assert '"identity"' in traffic[number]()
        assert str(SEED) not in traffic[number]()


def test_players_talk_take_back_and_resign(new_device):
    game = pygames.new_game("monotron").play("h12UU")
    host, guest = device(new_device, phone=True), device(new_device, color_scheme="dark")
    guest.add_init_script(WATCH_WAKE_LOCK)
    invite = play_online(host, game)
    # The host keeps the seat to move.
    expect(seat(host, 1)).to_contain_text("You")
    expect(move_box(host)).not_to_be_editable()
    expect(host.get_by_role("img", name="QR code of the invite")).to_be_visible()
    expect(host.get_by_text("opens on this computer only")).to_be_visible()
    assert_accessible(host)
    guest.goto(invite)
    expect(seat(guest, 0)).to_contain_text("Free seat")
    assert_accessible(guest)
    name = "<img src=x onerror=alert(1)>"
    join(guest, invite, name)
    expect(host).to_have_title(re.compile("^● Your turn"))
    guest.wait_for_function("awake === 1")

    game = play([guest, host], game, ["h4DD"])
    expect(status(host)).to_have_text(to_move(f"{name}"))
    expect(guest).to_have_title(re.compile("^● Your turn"))
    expect(host).to_have_title(re.compile("^Monotron"))
    try_move(guest, "DDDD")
    expect(alert(guest)).not_to_be_empty()

    button(guest, "React").click()
    button(guest, "Nice move!").click()
    expect(host.get_by_text(f"{name}: 👏 Nice move!")).to_be_visible()

    button(host, "Take back").click()
    expect(panel(guest, "asks to take back")).to_contain_text("h4DD")
    button(panel(guest, "asks to take back"), "Decline").click()
    expect(panel(host, "You asked")).to_have_count(0)
    all_show([host, guest], game)
    button(host, "Take back").click()
    expect(button(guest, "Agree")).to_be_visible()
    assert_accessible(guest)
    button(guest, "Agree").click()
    all_show([host, guest], game.at(1))

    from_menu(guest, "Resign")
    button(guest.get_by_role("dialog"), "Resign").click()
    expect(status(host)).to_have_text(f"Blue wins. {name} resigned.")
    guest.wait_for_function("awake === 0")
    guest.get_by_role("link", name="Home").click()
    expect(guest.get_by_text("Finished games (1)")).to_be_visible()


def test_the_host_gives_seats_to_a_bot_and_to_a_players_new_browser(new_device):
    host, old, new = (device(new_device) for _ in range(3))
    invite = play_online(host, pygames.new_game("monotron", ["Ann", "Bo", "Cy"]))
    host.get_by_role("combobox", name="Who plays Bo").select_option(label="Bot, level 1")
    join(old, invite)
    expect(seat(old, 2)).to_contain_text(re.compile("Cy.*You"))
    type_move(host, "h12UU")
    expect(move_box(old)).to_be_editable()
    old.goto("about:blank")

    join(new, invite, "Cy again")
    expect(log_lines(new)).to_have_count(2)
    button(panel(host, "Waiting for Cy"), "Give the seat away").click()
    host.get_by_role("combobox", name="Who plays Cy").select_option(label="Give to Cy again")
    expect(move_box(new)).to_be_editable()
    old.goto(invite)
    expect(alert(old)).to_contain_text("changed who has your seat")
    only_one_can_move([host, old, new], new)


def test_whoever_plays_alone_fetches_no_code_for_online_play(new_device, host, dist):
    def fetched_it():
        names = [name for name, _ in host.served if name != "shared-snapshot"]
        return "config.json" in names or any(b"auth-required:" in (dist / name).read_bytes() for name in names)

    page = device(new_device, first_visit=True)
    page.goto(pygames.new_game("monotron").link("./"))
    type_move(page, "h12UU")
    assert not fetched_it()
    play_online(page)
    assert fetched_it()
