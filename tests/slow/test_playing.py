"""What the players of a slow game can do."""

import pytest

import pygames
from pygames import GameError
from pygames.core.link import Link, read_link, write_link
from tests.backup.devices import EMPTY, upload
from tests.page import call, start
from tests.slow.devices import Device, begin, in_step, joining

A_DECK_OF_FOUR = ("trade R1 P1", "trade O1 G1", "end", "flip")


def refusal(action):
    with pytest.raises(GameError) as raised:
        action()
    return raised.value.message["key"]


def test_a_turn_reaches_the_other_seat_and_waits_in_its_inbox():
    ann, bob = begin("monky5")
    assert refusal(lambda: bob.play("1,0")) == "slow.not_your_turn"
    merged = call("slow.merge", save=bob.save, bundles=[ann.play("1,0").stored["bundle"]])
    assert (merged["own_turn"], merged["unseen"], merged["active"]) == (True, True, True)
    assert merged["summary"]["status"]["key"] == "core.your_turn"
    assert not ann.stored["own_turn"]
    assert bob.receive(ann).stored["bundle"] == ann.stored["bundle"], "Whoever receives has nothing to publish."


def test_the_picture_of_a_game_with_secrets_has_no_link_to_it():
    for game, is_linked in (("monky5", True), ("monad", False)):
        ann, _ = begin(game)
        link = call("session.position_link", handle=ann.handle, base_url="https://example.org/", number=0)
        assert ("#" in link) == is_linked


def test_nobody_moves_before_the_relays_have_been_asked():
    ann, _ = begin("monky5")
    laptop = Device(call("slow.join", link=ann.view["seats"][0]["link"])["text"], fetched=False)
    assert laptop.game["entry"] is None
    assert refusal(lambda: laptop.play("0,1")) == "slow.not_fetched"
    assert laptop.receive(ann.play("1,0")).act("fetched").moves == ["1,0"]


def test_a_move_is_refused_if_the_game_has_changed_under_it():
    ann, bob = begin("monky5")
    seen = ann.view["position"]
    ann.receive(bob.receive(ann.copy().play("1,0")).play("0,1"))
    assert refusal(lambda: ann.act("move", text="2,0", position=seen)) == "session.stale"


def test_opening_a_game_replays_what_is_new():
    ann, bob, cem = begin("monky5", 3)
    cem.receive(bob.receive(ann.play("1,0")).play("0,1")).play("2,0")
    opened = Device(call("slow.merge", save=ann.save, bundles=[cem.stored["bundle"]])["text"], fetched=False)
    shown = []
    while opened.view["replaying"]:
        shown.append(opened.game["view"]["number"])
        opened.act("replay")
    assert (shown, opened.game["view"]["number"]) == ([1, 2], 3)
    assert not opened.copy().view["replaying"]


def test_only_the_creator_has_the_others_keys_and_a_watcher_has_none():
    ann, bob = begin("monky5")
    assert [seat["link"] is not None for seat in bob.view["seats"]] == [False, True]
    watcher = joining(bob.view["watch_link"]).receive(ann.play("1,0"))
    payload = read_link(bob.view["watch_link"], "slow", 1).payload
    assert not any(bytes.fromhex(each.stored["channel"]["token"]) in payload for each in (ann, bob))
    assert (watcher.moves, watcher.view["me"], watcher.stored["actions"]) == (["1,0"], None, 0)
    assert refusal(lambda: watcher.play("0,1")) == refusal(lambda: watcher.act("resign")) == "local.not_your_seat"


def test_monad_shows_one_hand_and_has_no_link_for_watching():
    ann, bob = begin("monad", seed=0)
    for hands in (bob.game["view"]["board"]["seats"], bob.stored["preview"]["board"]["seats"]):
        assert [seat["hand"] is not None for seat in hands] == [False, True]
    assert ann.view["watch_link"] is None
    assert "watch" not in ann.share()["recipients"]
    assert ann.share()["record"] is None


def test_a_link_that_is_cut_anywhere_is_refused():
    link = begin("monky5")[1].view["seats"][1]["link"]
    payload = read_link(link, "slow", 1).payload
    for size in range(len(payload) - 1):
        with pytest.raises(GameError):
            call("slow.join", link=write_link("", Link("slow", 1, payload[:size])))
    assert call("local.open_text", handle=0, source=f"Your move!\nhttps://example.org/{link}.", now=0) == {
        "fragment": link
    }


def test_a_take_back_needs_everybody():
    ann, bob, cem = begin("monky5", 3)
    bob.receive(ann.play("1,0")).play("0,1")
    in_step(ann.receive(bob).act("propose"), bob, cem)
    assert (bob.view["take_back"], bob.stored["own_turn"]) == (0, True)
    in_step(ann, bob.act("agree"), cem)
    assert ann.moves == ["1,0", "0,1"]
    assert (ann.receive(cem.act("agree")).moves, ann.news) == ([], "slow.taken_back")
    in_step(ann.play("-1,0"), bob, cem)
    assert (bob.moves, bob.view["two_moves"]) == (["-1,0"], [])


def test_a_take_back_can_be_declined_asked_again_and_withdrawn():
    ann, bob = begin("monky5")
    bob.receive(ann.play("1,0").act("propose")).act("decline")
    assert (ann.receive(bob).view["take_back"], ann.news) == (None, "slow.no_take_back")
    assert bob.receive(ann.act("propose")).view["take_back"] == 0
    assert bob.receive(ann.act("decline")).view["take_back"] is None


def test_an_old_request_to_take_back_is_of_no_use_once_the_game_has_gone_on():
    ann, bob = begin("monky5")
    kept = bob.receive(ann.play("1,0").act("propose")).copy()
    ann.receive(bob.play("0,1"))
    in_step(ann, bob, kept.act("agree"))
    assert ann.moves == ["1,0", "0,1"]


def test_a_resignation_stands_beside_a_move_made_at_the_same_time_and_a_rematch_swaps_the_seats():
    ann, bob = begin("monky5")
    in_step(ann.play("1,0"), bob.play("resign"))
    assert (ann.moves, ann.game["winners"], ann.stored["active"]) == (["1,0", "resign 1"], [0], False)
    assert ann.act("propose").stored["active"]
    link = bob.view["seats"][1]["link"]
    in_step(ann, bob.receive(ann).act("propose"))
    assert (bob.game["view"]["players"], bob.view["me"], bob.moves) == (["Bob", "Ann"], 0, [])
    assert bob.view["seats"][0]["link"] == link
    assert joining(link).receive(ann.receive(bob.play("0,1"))).moves == ["0,1"]


def test_a_rematch_of_monad_has_one_new_deal_on_all_devices():
    ann, bob = begin("monad", seed=0)
    in_step(ann.act("resign"), bob)
    in_step(ann.act("propose"), bob.act("propose"))
    assert pygames.load(ann.share()["link"]).setup.seed == pygames.load(bob.share()["link"]).setup.seed != 0


def test_with_three_sides_a_bot_takes_a_seat_that_is_left():
    ann, bob, cem = begin("monky5", 3)
    ann.receive(bob.act("resign")).play("1,0")
    assert refusal(lambda: ann.play("0,1")) == "slow.not_your_turn"
    assert not bob.receive(ann).view["bot_to_move"]
    assert not bob.stored["active"]
    ann.act("bot_move", text="0,1")
    assert cem.receive(ann).game["entry"]


def test_monad_draws_for_a_player_while_the_deck_lasts():
    ann, bob = begin("monad", 2, *A_DECK_OF_FOUR, seed=0)
    ann.receive(bob.act("idle")).play("draw")
    assert ann.moves[4:] == ["draw"] * 2
    in_step(ann.act("idle"), bob)
    assert (bob.moves[4:], bob.view["idle"]) == (["draw"] * 4, None)


def test_an_exchange_ends_the_drawing_and_so_does_the_player():
    ann, bob = begin("monad", 2, *A_DECK_OF_FOUR, seed=0)
    ann.receive(bob.act("idle"))
    assert ann.copy().receive(bob.copy().act("stop_idle")).play("draw").moves[4:] == ["draw"]
    exchange = next(move for move in pygames.load(ann.share()["link"]).legal_moves() if move != "draw")
    assert ann.play(exchange).view["mid_turn"]
    assert not ann.play("end").view["mid_turn"]
    assert (bob.receive(ann).moves[4:], bob.view["idle"]) == ([exchange, "end"], False)


def test_there_are_no_hints_against_people():
    assert not begin("monky5")[0].view["can_hint"]
    assert not start("monky5", "person", "away").view["can_hint"]
    assert start("monky5", "person", 1).view["can_hint"]


def test_an_export_takes_the_seat_along_with_a_turn_that_was_never_sent():
    ann, _ = begin("monky5")
    older, key = ann.save, ann.stored["key"]
    call("backup.start_export", data=EMPTY)
    assert call("backup.add_slow_games", saves={key: ann.play("1,0").save, "broken": "{"}) == 1
    upload("".join(iter(lambda: call("backup.next_piece"), "")))
    assert (call("backup.check"), call("backup.slow_keys")) == ([], [key])
    assert call("backup.merge_slow_game", key=key, stored=None)["text"] == ann.save
    assert call("backup.merge_slow_game", key=key, stored=ann.save) is None
    assert Device(call("backup.merge_slow_game", key=key, stored=older)["text"]).moves == ["1,0"]


def test_an_old_link_for_the_other_seat_does_not_open_as_a_copy_with_that_hand():
    ann, bob = begin("monad", seed=0)
    for_bob = ann.play("trade R1 P1", "end").share()["link"]
    in_step(ann, bob.receive(ann.act("propose")).act("agree"))
    hands = ann.open_link(for_bob).game["view"]["board"]["seats"]
    assert (ann.moves, [seat["hand"] is not None for seat in hands]) == (["trade R1 P1"], [True, False])
