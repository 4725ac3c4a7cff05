"""What a browser keeps of a table, the invite link, and the page's calls."""

import json
from pathlib import Path

import pytest

from pygames import GameError, RecordError
from pygames.core.link import Link, write_link
from pygames.table.invite import read_invite, write_invite
from pygames.table.persistence import read_membership
from pygames.table.table import HOST
from tests.page import Device, Tab, call
from tests.table.room import Room, monad, monotron

FORMAT1 = Path(__file__).parents[1] / "fixtures" / "format1"
INVITE = {"game": "monad", "secret": "0123456789abcdef" * 2, "host": "fedcba9876543210" * 4}


def test_a_table_of_format_1_goes_on_where_it_was():
    room = Room(monad())
    for key, name in [(HOST, "table-host.json"), ("Ann", "table-guest.json")]:
        room.peers[key] = read_membership((FORMAT1 / name).read_text(), lambda: 0).peer
    room.host = room.peers[HOST]
    assert room.view("Ann")["game"]["moves"] == ["trade Y1 B1", "end"]
    room.link("Ann", "relay")
    # The guest had a move on its way.
    assert room.table.game.moves == ("trade Y1 B1", "end", "trade R1 P1")
    assert room.table.game.players[1] == "Ann"
    room.ask(HOST, "resign")
    assert room.view("Ann")["checked"]


def test_a_guest_keeps_its_game_and_seat_when_the_protocol_has_changed():
    room = Room(monotron(), "Ann")
    room.play("h12UU")
    stored = json.loads(room.stored("Ann"))
    stored["visiting"]["latest"] = {"protocol": 0}
    view = read_membership(json.dumps(stored), lambda: 0).peer.view()
    assert (view["me"], view["game"]["moves"]) == (1, ["h12UU"])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"format":1', '"format":2', "newer"),
        ('"holders":["host"', '"holders":["nobody"', "damaged"),
        ('"version":', '"Version":', "damaged"),
        ("}}", "", "damaged"),
    ],
)
def test_a_stored_table_that_cannot_be_read_says_why(old, new, words):
    with pytest.raises(RecordError, match=words):
        read_membership(Room(monotron(), "Ann").stored(HOST).replace(old, new), lambda: 0)


def test_an_invite_of_format_1_reads_the_same_however_it_was_pasted():
    link = (FORMAT1 / "table-invite.txt").read_text().strip()
    assert write_invite("https://example.org/pygames/", INVITE) == link
    for text in (link.upper(), f"Join me: <{link}>!", f"\ufeff> {link[:90]}\r\n> {link[90:]}"):
        assert read_invite(text) == INVITE


def test_an_invite_that_is_cut_short_or_for_an_unknown_game_is_refused():
    with pytest.raises(RecordError, match="cut"):
        read_invite(write_invite("", INVITE)[:-1])
    with pytest.raises(RecordError, match="damaged"):
        read_invite(write_link("", Link("table", 1, b"short")))
    with pytest.raises(RecordError, match="newer release"):
        read_invite(write_invite("", INVITE | {"game": "chess"}))


def test_the_page_hosts_a_game_against_a_bot_through_the_bridge():
    invite, source = INVITE | {"game": "monotron"}, Device().open(monotron().record()).handle
    created = Tab("table.create", source=source, name="Ann", default_names=["Rot", "Blau"], invite=invite, token="ab")
    assert call("table.invitation", link=created.opened["fragment"]) == invite | {"name": "Ann"}
    tab = Tab("table.open", invite=invite, stored=created.save, new_token="cd")
    assert (tab.opened["token"], tab.view["hosting"]) == ("ab", True)
    assert tab.act("give", seat=1, bot=1).play("h12UU").view["bot_to_move"]
    assert tab.let_the_bot_move().view["own_turn"]
    assert tab.game["view"]["players"][0] == "Ann"
    assert json.loads(tab.save)["hosting"]["record"].strip() == tab.share()["record"].strip()
    assert tab.act("tick").reply == {"stored": None, "messages": [], "due": None, "view": None, "kept": 2, "news": None}
    assert tab.act("look", at=1).game["view"]["number"] == 1
    with pytest.raises(GameError, match="your own seat"):
        tab.play("resign 1")
    assert tab.play("Resign").game["winners"] == [1]


def test_a_guest_has_no_record_of_a_game_with_secrets():
    tab = Tab("table.open", invite=INVITE, stored=(FORMAT1 / "table-guest.json").read_text(), new_token="")
    with pytest.raises(GameError, match="only once it is over"):
        tab.share()
