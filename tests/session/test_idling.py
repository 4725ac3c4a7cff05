"""Keep drawing, on this device and at a live table. tests/slow has it over days."""

import pytest

import pygames
from pygames import GameError
from pygames.core.texts import say
from pygames.local.save import Save, write_save
from pygames.table.table import HOST
from tests.monad.positions import HIGHER, played
from tests.page import Tab
from tests.slow.devices import begin, in_step
from tests.table.room import Room

WARM_AND_COOL = f"R1 R1 O1 O1 Y1 Y1 / P1 P1 B1 B1 G1 G1 / {HIGHER}"
NOTHING_NEW = "R1 P1 O1 B1 Y1 G1"
"""Each seat draws only colours that it holds."""
A_LEAP_FOR_ANN = "R1 P1 G1 B1 Y1 G1"


def dealt(deck):
    return pygames.new_game("monad", deal=f"{WARM_AND_COOL} / {deck}", identities="Y B", spare=6)


def local(game, *seats):
    return Tab("local.resume", save=write_save(Save(game, seats)))


def bot_plays(tab, *moves):
    for move in moves:
        tab.act("bot_move", text=move)
    return tab


def test_it_draws_until_the_deck_is_gone_and_not_from_the_next_deck():
    tab = local(dealt(NOTHING_NEW), "person", 1).act("idle")
    assert (tab.game["moves"], tab.view["idle"]) == (["draw"], True)
    bot_plays(tab, "draw", "draw", "buy bi P1 P1 B1", "end")
    assert (tab.game["moves"][:5], tab.view["idle"]) == (["draw"] * 5, False)
    bot_plays(tab.act("idle"), "flip")
    assert (tab.game["moves"][7:], tab.view["idle"]) == (["draw", "flip"], False)


def test_it_stops_for_a_new_kind_of_exchange_and_goes_on_when_asked():
    tab = bot_plays(local(dealt(A_LEAP_FOR_ANN), "person", 1).act("idle"), "draw", "draw")
    assert (len(tab.game["moves"]), tab.view["idle"]) == (4, False)
    assert say(tab.view["new_choice"]) == "Drawing stopped: a leap is now in reach."
    assert (len(tab.act("idle").game["moves"]), tab.view["new_choice"]) == (5, None)


def test_one_tap_stops_it():
    tab = local(dealt(NOTHING_NEW), "person", 1).act("idle").act("stop_idle")
    assert tab.view["idle"] is False
    assert bot_plays(tab, "draw").game["moves"] == ["draw"] * 2


def test_a_reload_stops_it():
    tab = local(dealt(NOTHING_NEW), "person", 1).act("idle").reload()
    assert bot_plays(tab, "draw").game["moves"] == ["draw"] * 2


def test_two_people_on_one_device_pass_it_on_once():
    tab = local(dealt(NOTHING_NEW), "person", "person").act("show_hand", seat=0).act("idle")
    assert tab.act("show_hand", seat=1).act("idle").game["moves"] == ["draw"] * 6


def test_whoever_holds_the_device_can_stop_it_for_the_other_person():
    tab = local(dealt(NOTHING_NEW), "person", "person").act("show_hand", seat=0).act("idle").act("show_hand", seat=1)
    assert (tab.view["idle"], tab.view["others_idle"]) == (False, True)
    tab.act("stop_idle").act("move", text="draw")
    assert (tab.game["moves"], tab.view["pass_to"], tab.view["others_idle"]) == (["draw"] * 2, 0, False)


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        (pygames.new_game("monad", seed=1), ("person", 1)),
        (played(dealt(NOTHING_NEW), "buy bi R1 R1 O1"), ("person", 1)),
        (dealt(NOTHING_NEW), ("person", "away")),
        (dealt(NOTHING_NEW), (1, 1)),
        (pygames.new_game("monky5"), ("person", 1)),
    ],
    ids=["no deck", "after an exchange", "by link", "bots alone", "another game"],
)
def test_where_it_is_not_offered(game, seats):
    tab = local(game, *seats)
    assert tab.view["idle"] is None
    with pytest.raises(GameError):
        tab.act("idle")


class LiveTable:
    """The host and a guest, each through a session."""

    def __init__(self, game):
        room = Room(game, "Bob")
        self.tabs = {
            key: Tab("table.open", invite=room.invite, stored=room.stored(key), new_token="") for key in room.peers
        }
        self.act(HOST, "reach", peer="Bob", route="direct")
        self.act("Bob", "reach", peer=HOST, route="direct")

    def act(self, key, kind, **fields):
        mail = [(key, *each) for each in self.tabs[key].act(kind, **fields).reply["messages"]]
        for _ in range(8):
            while mail:
                sender, recipient, text = mail.pop(0)
                reply = self.tabs[recipient].act("receive", peer=sender, text=text).reply
                mail += [(recipient, *each) for each in reply["messages"]]
            mail = [(at, *each) for at, tab in self.tabs.items() for each in tab.act("tick", after=1).reply["messages"]]
        return self.tabs[key]


def test_at_a_live_table_each_device_draws_for_its_own_player():
    table = LiveTable(dealt(NOTHING_NEW))
    assert table.act("Bob", "idle").view["idle"]
    assert table.act(HOST, "move", text="draw").game["moves"] == ["draw"] * 2
    assert table.act(HOST, "idle").game["moves"] == ["draw"] * 6
    assert not any(tab.view.get("idle") for tab in table.tabs.values())


def test_at_a_live_table_an_exchange_and_a_new_choice_stop_it():
    table = LiveTable(dealt(A_LEAP_FOR_ANN))
    table.act("Bob", "idle")
    host = table.act(HOST, "idle")
    assert (len(host.game["moves"]), host.view["new_choice"]["key"]) == (4, "monad.idle_leap")
    table.act(HOST, "move", text="trade R1 G1")
    assert table.act(HOST, "move", text="end").game["moves"][4:] == ["trade R1 G1", "end"]
    assert table.tabs["Bob"].view["idle"] is False


def test_over_days_a_new_choice_stops_it_on_every_device():
    ann, bob = begin("monad", 2, deal=f"{WARM_AND_COOL} / {A_LEAP_FOR_ANN}", identities="Y B", spare=6)
    bob.receive(ann.act("idle")).act("idle")
    in_step(ann.receive(bob), bob)
    assert (ann.moves, ann.view["idle"], ann.view["new_choice"]["key"]) == (["draw"] * 4, False, "monad.idle_leap")
