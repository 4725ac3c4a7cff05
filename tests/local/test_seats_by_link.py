"""A person keeps their own seat and hand, whenever a link is sent."""

import pytest

import pygames
from tests.monad.positions import DEAL
from tests.page import Device, start

MONAD = {"deal": DEAL, "identities": "Y B"}


def hands(tab):
    return [seat["hand"] is not None for seat in tab.game["view"]["board"]["seats"]]


@pytest.mark.parametrize("moves", [(), ("trade Y1 B1",), ("trade Y1 B1", "end")], ids=len)
def test_the_friend_gets_their_own_seat_and_hand_whenever_the_link_is_sent(moves):
    ann, bob = Device(), Device()
    ann.start("monad", "person", "away", **MONAD).play(*moves)
    assert (bob.open(ann.tab.share()["link"]).view["me"], hands(bob.tab)) == (1, [False, True])
    ann.tab.play(*("trade Y1 B1", "end")[len(moves) :])
    assert hands(bob.open(ann.tab.share()["link"])) == [False, True]
    assert hands(ann.open(bob.tab.play("flip").share()["link"])) == [True, False]


def test_opening_one_s_own_link_does_not_show_the_friend_s_hand():
    ann = Device()
    link = ann.start("monad", "person", "away", **MONAD).play("trade Y1 B1", "end").share()["link"]
    assert hands(ann.open(link)) == [True, False]


@pytest.mark.parametrize(
    ("game", "seats", "recipients"),
    [
        ("monotron", ("person", "away", "away"), [1, 2, 0, "watch"]),
        ("monotron", ("person", 1, "away"), [2, 0, "watch"]),
        ("monotron", ("person", "person"), [0, 1, "watch"]),
        ("monotron", ("person", 1), [0, "watch"]),
        ("monotron", (1, 1), ["watch"]),
        ("monotron", ("away", "away"), ["watch", 0, 1]),
        ("monad", ("person", 1), ["watch", 0]),
    ],
)
def test_a_link_says_whom_it_is_for(game, seats, recipients):
    tab = start(game, *seats)
    assert tab.share()["recipients"] == recipients
    for recipient in recipients:
        link = tab.share(recipient=recipient)["link"]
        assert link.endswith("/watch" if recipient == "watch" else f"/seat{recipient}")
        assert Device().open(link).view["me"] == (None if recipient == "watch" else recipient)
        assert pygames.load(link).players == tuple(tab.game["view"]["players"])


def test_of_two_people_at_one_device_the_link_is_for_the_one_whose_hand_is_not_on_show():
    assert start("monad", "person", "person").act("show_hand", seat=0).share()["recipient"] == 1


def test_a_watcher_sees_no_hand_and_takes_a_seat_only_from_a_link_that_gives_one():
    ann, cem = start("monad", "person", "away", **MONAD), Device()
    assert (hands(cem.open(ann.share(recipient="watch")["link"])), cem.tab.view["link_due"]) == ([False, False], False)
    assert hands(cem.open(ann.play("trade Y1 B1").share(recipient="watch")["link"])) == [False, False]
    assert hands(cem.open(ann.share()["link"])) == [False, True]


@pytest.mark.parametrize("suffix", ["", "/seat7", "/other"])
def test_a_link_that_names_no_seat_gives_the_seat_to_move(suffix):
    assert Device().open(pygames.new_game("monotron").play("h12UU").link("") + suffix).view["me"] == 1


def test_a_device_can_correct_which_seat_is_its_own():
    tab = Device().open(pygames.new_game("monad", **MONAD).link("")).act("keep_only", seat=1)
    assert (tab.reload().view["seats"], hands(tab)) == (["away", "person"], [False, True])


def test_after_a_move_the_sender_waits_and_moves_for_the_friend_only_after_taking_the_seat():
    tab = start("monotron", "person", "away").play("h12UU")
    assert (tab.game["entry"], tab.view["waiting_for"], tab.view["link_due"]) == (None, 1, True)
    assert tab.act("seat", seat=1, who="person").play("h4DR").view["link_due"] is False


def test_the_end_has_to_be_sent_by_the_device_on_which_it_came_about():
    ann = start("monotron", "person", "away").play("resign")
    assert (ann.view["link_due"], ann.reload().view["link_due"]) == (True, True)
    bob = Device().open(ann.share()["link"])
    assert (bob.view["link_due"], bob.view["me"], bob.game["winners"]) == (False, 1, [1])


def test_whoever_leaves_still_has_to_send_the_bot_s_moves_and_is_not_seated_again():
    ann, bob = Device(), Device()
    ann.start("monotron", "person", "away", "away").act("resign").let_the_bot_move()
    assert (ann.tab.view["link_due"], ann.tab.share()["recipient"]) == (True, 1)
    game = pygames.load(bob.open(ann.tab.share()["link"]).share()["link"])
    for _ in range(2):
        game = game.play(next(game.legal_moves()))
    assert ann.open(game.link("") + "/seat0").view["bot_to_move"]
