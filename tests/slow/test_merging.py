"""What a merge takes, and what it does not."""

import json
from dataclasses import replace
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

import pygames
from pygames import GameError
from pygames.slow.bundle import Contents, write_bundle
from pygames.slow.line import Line
from pygames.slow.save import read_slow_save
from pygames.slow.statement import new_statement
from tests.slow.devices import begin, in_step, joining
from tests.slow.simulation import Simulation


def signed_by(device, line, **claims):
    """A bundle from a player who writes what they like, and has only their own key."""
    save = read_slow_save(device.save)
    statement = new_statement(save.invite.player, {"serial": 99, "mark": line.end, **claims})
    return write_bundle(Contents(line, (*save.replica.statements, statement)))


def line_of(device):
    return read_slow_save(device.save).replica.line


@pytest.mark.parametrize("first", range(0, 200, 25))
def test_all_devices_end_on_one_game_and_no_confirmed_turn_is_lost(first):
    counts = [Simulation(seed, days=16).run() for seed in range(first, first + 25)]
    assert sum(each["confirmed turns"] for each in counts) > 100


def test_a_third_seat_passes_on_the_moves_of_the_others():
    ann, bob, cem = begin("monky5", 3)
    assert cem.receive(bob.receive(ann.play("1,0")).play("0,1")).moves == ["1,0", "0,1"]


def test_a_seat_cannot_move_resign_or_agree_for_another():
    ann, bob = begin("monky5")
    line = line_of(ann.play("1,0"))
    bob.receive(ann)
    other_deal = Line(replace(line.game, setup=replace(line.game.setup, id="other")))
    for forged in (line.play("0,1").play("2,0"), line.play("resign 1"), line.taken_back(0), replace(line, round=1)):
        assert bob.copy().receive(signed_by(ann, forged)).moves == ["1,0"]
        assert line_of(bob.copy().receive(signed_by(ann, forged))).end == line.end
    assert line_of(begin("monky5")[1].receive(signed_by(ann, other_deal))).game.setup.id != "other"


def test_an_order_to_draw_covers_nothing_else():
    ann, bob = begin("monad", 2, "trade R1 P1", "trade O1 G1", "end", "flip", seed=0)
    line = line_of(ann.receive(bob.act("idle"))).play("draw")
    exchange = next(move for move in line.game.legal_moves() if move != "draw")
    assert exchange not in bob.receive(signed_by(ann, line.play(exchange))).moves[4:]


def test_old_bundles_change_nothing():
    ann, bob = begin("monky5")
    old = [ann.stored["bundle"], ann.play("1,0").stored["bundle"], bob.receive(ann).play("0,1").stored["bundle"]]
    save = ann.receive(bob).play("2,0").save
    assert ann.receive(*old, *reversed(old)).save == save


def test_a_seat_that_sends_two_moves_is_shown_up_and_the_one_that_was_answered_counts():
    for answered, other in (("1,0", "0,1"), ("0,1", "1,0")):
        ann, bob, cem = begin("monky5", 3)
        twin = ann.copy().play(other)
        bob.receive(ann.play(answered)).play("-1,0")
        in_step(cem.receive(twin), bob, ann, twin)
        newcomer = joining(ann.view["watch_link"]).receive(cem)
        for device in (ann, twin, bob, cem, newcomer):
            assert device.moves == [answered, "-1,0"]
            assert device.view["two_moves"] == [{"seat": 0, "number": 1, "kept": answered, "dropped": other}]


def test_of_two_unanswered_moves_all_keep_the_same_and_the_player_is_told():
    ann, _ = begin("monky5")
    one, other = ann.copy().play("1,0"), ann.copy().play("0,1")
    one_later = one.copy().receive(other)
    other.receive(one)
    assert one_later.moves == other.moves
    assert {one_later.news, other.news} == {None, "slow.move_replaced"}


def test_nobody_is_shown_up_on_another_s_word():
    ann, bob = begin("monky5")
    bundle = bob.receive(ann.play("1,0")).stored["bundle"]
    for fork in ([0, ["0,1"]], [0, ["1,0"]], [-1, ["1,0"]], [5, []]):
        body = json.dumps(json.loads(bundle["body"]) | {"forks": [fork]})
        assert ann.receive({**bundle, "body": body}).view["two_moves"] == []


def test_calling_off_the_drawing_too_late_is_not_held_against_a_player():
    ann, bob = begin("monad", 2, "trade R1 P1", "trade O1 G1", "end", "flip", seed=0)
    before = ann.copy()
    ann.receive(bob.act("idle")).play("draw")
    bob.act("stop_idle").receive(before.play("draw"))
    bob.play(next(move for move in line_of(bob).game.legal_moves() if move != "draw"))
    in_step(ann.play("draw"), bob)
    in_step(ann, bob.act("propose") if bob.view["can_take_back"] else bob.act("resign"))
    assert ann.view["two_moves"] == []


def test_ordinary_links_carry_turns_until_the_relays_are_back():
    ann, bob, cem = begin("monky5", 3)
    bob.open_link(ann.play("1,0").share()["link"]).play("0,1")
    assert cem.copy().receive(bob).moves == [], "Bob cannot vouch for Ann's move."
    cem.open_link(bob.share()["link"]).play("2,0")
    ann.open_link(cem.share()["link"]).open_link(bob.share()["link"])
    in_step(ann, bob, cem)
    assert joining(ann.view["watch_link"]).receive(bob).moves == ["1,0", "0,1", "2,0"]


def test_a_link_never_moves_for_the_player_and_a_signed_move_replaces_a_link_s():
    ann, bob, cem = begin("monky5", 3)
    game = pygames.load(ann.play("1,0").share()["link"])
    with pytest.raises(GameError, match="move of yours"):
        bob.open_link(game.play("0,1").link(""))
    cem.open_link(game.play("0,1").link("")).play("2,0")
    with pytest.raises(GameError, match="other moves"):
        cem.open_link(game.play("-1,0").link(""))
    in_step(ann, bob.receive(ann).play("-1,0"), cem)
    assert (cem.moves, cem.view["two_moves"]) == (["1,0", "-1,0"], [])


def test_a_mangled_bundle_is_taken_or_passed_over_and_never_a_fault():
    ann, bob = begin("monky5")
    good, chance = ann.play("1,0").stored["bundle"], Random(0)
    odd = [None, -1, 2**60, "", "x" * 50_000, [], [[]], {}, [0, 0, -1, ""], [0, 0, 9, "a"], [[0, [1]]], True]
    for _ in range(300):
        body, statement = json.loads(good["body"]), chance.choice(good["statements"])
        claims = json.loads(statement["text"])
        target = chance.choice([body, claims])
        target[chance.choice([*target, "vote", "refused", "idle", "stopped"])] = chance.choice(odd)
        player = chance.choice([statement["player"], -1, 7])
        statements = [{"player": player, "text": json.dumps(claims), "signature": "s"}] * chance.choice([1, 1, 100])
        assert bob.copy().receive({"body": json.dumps(body), "statements": statements}).moves in ([], ["1,0"])


def test_a_bundle_does_not_grow_with_the_number_of_turns_beyond_the_game_itself():
    game = pygames.load((Path(__file__).parents[1] / "samples" / "monad-long.record").read_text())
    replica = read_slow_save(begin("monad", 4, seed=game.setup.seed, **game.setup.options)[0].save).replica
    for move in game.moves[:200]:
        replica = replica.play(replica.mover, move)
    assert len(replica.statements) == 4


def test_a_second_move_that_is_not_legal_is_no_evidence_and_cannot_swell_the_others_saves():
    ann, bob = begin("monky5")
    line, junk = line_of(ann.play("1,0")), "é" * 6000
    bundle = signed_by(ann, line, serial=0, mark=line.mark_of([junk]))
    body = json.dumps(json.loads(bundle["body"]) | {"forks": [[0, [junk]]]}, ensure_ascii=False)
    assert bob.receive({**bundle, "body": body}).copy().moves == ["1,0"]
    assert bob.view["two_moves"] == []


def test_a_turn_that_answers_a_link_is_not_lost_to_the_seat_s_other_device():
    ann, phone = begin("monky5")
    laptop = phone.copy()
    phone.open_link(ann.play("1,0").share()["link"]).play("0,1")
    imported = read_slow_save(laptop.save).merge_save(read_slow_save(phone.save))
    assert imported.replica.game.moves == ("1,0", "0,1")
    # The laptop's event takes the place of the phone's.
    assert ann.receive(laptop.receive(phone)).moves == ["1,0", "0,1"]


def test_bundles_that_bear_each_other_out_merge_in_any_order():
    ann, bob, cem = begin("monky5", 3)
    for sender, player, move in ((ann, ann, "1,0"), (ann, bob, "0,1"), (bob, cem, "2,0"), (cem, ann, "-1,0")):
        player.open_link(sender.share()["link"]).play(move)
    bob.open_link(ann.share()["link"]).play("0,-1")
    for order in permutations((ann, bob, cem)):
        assert joining(ann.view["watch_link"]).receive(*order).moves == bob.moves
