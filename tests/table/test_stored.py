"""What a browser keeps of a table, the invite link, and the page's calls."""

import json
from pathlib import Path

import pytest

from pygames import GameError, RecordError, bridge
from pygames.core.link import Link, write_link
from pygames.table import calls
from pygames.table.invite import read_invite, write_invite
from pygames.table.persistence import read_membership
from pygames.table.table import HOST
from tests.table.room import Room, monad, monotron

FORMAT1 = Path(__file__).parents[1] / "fixtures" / "format1"
INVITE = {"game": "monad", "secret": "0123456789abcdef" * 2, "host": "fedcba9876543210" * 4}


def test_a_table_of_format_1_goes_on_where_it_was():
    room = Room(monad())
    for key, name in [(HOST, "table-host.json"), ("Ann", "table-guest.json")]:
        room.peers[key] = read_membership((FORMAT1 / name).read_text(), lambda: 0).peer
    room.host = room.peers[HOST]
    assert room.sight("Ann")["scene"]["moves"] == ["trade Y1 B1", "end"]
    room.link("Ann", "relay")
    # The guest had a move on its way.
    assert room.table.game.moves == ("trade Y1 B1", "end", "trade R1 P1")
    assert room.table.game.players[1] == "Ann"
    room.ask(HOST, "resign")
    assert room.sight("Ann")["checked"]


def test_a_guest_keeps_its_game_and_seat_when_the_protocol_has_changed():
    room = Room(monotron(), "Ann")
    room.play("h12UU")
    stored = json.loads(room.stored("Ann"))
    stored["visiting"]["latest"] = {"protocol": 0}
    sight = read_membership(json.dumps(stored), lambda: 0).peer.sight()
    assert (sight["seat"], sight["scene"]["moves"]) == (1, ["h12UU"])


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


def call(name, /, **args):
    answer = json.loads(bridge.call(json.dumps({"name": f"table.{name}", "args": args})))
    assert answer.keys() == {"result"}, answer
    return answer["result"]


def test_the_page_hosts_a_game_against_a_bot_through_the_bridge():
    invite = INVITE | {"game": "monotron"}
    names = ["Rot", "Blau"]
    founded = call(
        "found",
        record=monotron().record(),
        seat=None,
        name="Ann",
        default_names=names,
        invite=invite,
        token="ab",
        base_url="",
    )
    assert call("invitation", link=founded["link"]) == invite
    assert call("sit", invite=invite, stored=founded["stored"], new_token="cd") == {"token": "ab", "hosting": True}
    position = call("give", seat=1, bot=1, watcher=None, now=0)["sight"]["position"]
    assert call("ask", verb="move", text="h12UU", position=position, now=1)["sight"]["bot_to_move"]
    while call("think"):
        pass
    step = call("move_bot", now=2)
    assert step["sight"]["own_turn"]
    assert step["sight"]["scene"]["view"]["players"][0] == "Ann"
    assert json.loads(step["stored"])["hosting"]["record"].strip() == call("record").strip()
    assert call("tick", now=3) == {"stored": None, "messages": [], "due": None, "sight": None, "news": None}
    assert call("look", at=1, now=4)["sight"]["scene"]["view"]["number"] == 1


def test_a_guest_has_no_record_of_a_game_with_secrets():
    calls.sit(INVITE, (FORMAT1 / "table-guest.json").read_text(), "")
    with pytest.raises(GameError, match="only once it is over"):
        calls.record()
