import json

import pytest

from pygames.core.chance import Chance
from pygames.core.texts import say
from pygames.monky5.coach import COACH
from pygames.search.bot import finish
from tests.monky5.positions import CHAIN, OPEN_FOUR_ONE_SPARE, OPEN_THREE, TRAP, drawn, played
from tests.random_play import random_game, some_positions


def why(game, move):
    return say(COACH.reason(game.state, game.play(move).last.move), game.players)


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        (drawn("5 R R R R"), "5,0", "Completes the row"),
        (drawn("5 B B B B"), "5,0", "Blocks the cell where Blue"),
        (drawn("5 B B B B"), "0,1", "Blue can still complete"),
        (drawn("5 R R R"), "4,0", "Threatens five on 5,0"),
        (drawn(OPEN_THREE), "2,1", "several cells at once: -2,1 · 3,1"),
        (drawn(OPEN_THREE, "B"), "2,1", "Stops Red from making two threats"),
        (drawn(". R R \n B 5 B"), "-1,1", "Prepares two threats"),
        (drawn(OPEN_FOUR_ONE_SPARE, tiles=5), "-1,-1>1,-2", "Pins the tile that Blue needs"),
        (drawn(". . B R \n . B 5 . \n B R . .", "B"), "1,2", "trap"),
        (drawn(CHAIN), "3,1", "chain of threats"),
        (drawn("5 B B"), "3,0", "Blue has 2 tiles"),
        (drawn("B B R R R 5 R R B B B", tiles=5), "pass", "only a pass"),
    ],
)
def test_a_reason_says_what_the_move_does(game, move, words):
    assert words in why(game, move)


@pytest.mark.parametrize("players", [2, 4])
def test_every_move_has_a_reason_and_picks_that_enter_it(players):
    for game in some_positions(random_game("monky5", players, seed=1, tiles=8), 10):
        board = game.view(game.to_move)["board"]
        for text in list(game.legal_moves())[::9]:
            move = game.play(text).last.move
            assert say(COACH.reason(game.state, move), game.players)
            (offer,) = game.rules.entry(board, COACH.picks(game.state, move))["offers"]
            assert offer["move"] == text


def test_who_is_ahead():
    def ahead(game):
        return finish(COACH.chances(game.state, Chance(1)))

    assert ahead(drawn(OPEN_THREE)) == [1, 0]
    assert ahead(drawn(OPEN_THREE).play("2,1")) == [1, 0]
    assert 0.2 < ahead(played(""))[0] < 0.8
    red, blue, green = ahead(drawn(OPEN_THREE, "G", players=3))
    assert red > blue > green
    assert red + blue + green == pytest.approx(1)


def test_the_overlay_tells_threats_within_reach_from_those_that_are_not():
    def threats(game):
        found = json.loads(json.dumps(COACH.overlay(game.view(None)["board"])))["threats"]
        return {(threat["seat"], threat["cell"], threat["kind"]) for threat in found}

    assert threats(played("")) == set()
    assert threats(drawn(OPEN_THREE)) == {(0, "-2,1", "double"), (0, "2,1", "double")}
    assert {(1, "2,3", "out_of_reach"), (1, "-3,-2", "out_of_reach")} <= threats(drawn(TRAP))
    assert (1, "2,3", "five") in threats(drawn(TRAP).play("2,2"))
