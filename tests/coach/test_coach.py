from dataclasses import replace

import pytest

import pygames
from pygames.catalogue import GAMES, extra_of, rules_of
from pygames.coach import baseline
from pygames.coach.hint import hint
from pygames.coach.review import review_of
from pygames.core.chance import Chance
from pygames.core.texts import say
from pygames.search.bot import finish
from tests.random_play import random_game, some_positions


def played(name, moves):
    game = pygames.new_game(name)
    for move in moves.split():
        game = game.play(move)
    return game


def reviewed(game):
    return finish(review_of(game))


@pytest.mark.parametrize("name", [name for name in GAMES if extra_of(rules_of(name), "coach")])
@pytest.mark.parametrize("players", [2, 3])
def test_any_move_has_a_reason_and_a_bots_move_has_picks_that_enter_it(name, players):
    for after in random_game(name, players, players).history()[1:60]:
        game, coach = after.before, baseline.coach_of(after)
        assert say(coach.reason(game.state, after.last.move), game.players)
        assert game.rules.entry(game.view(game.to_move)["board"], coach.picks(game.state, after.last.move))["prompt"]
        chosen = game.play(pygames.choose_move(game, level=1, seed=1)).last
        entry = game.rules.entry(game.view(game.to_move)["board"], coach.picks(game.state, chosen.move))
        assert chosen.text in [offer["move"] for offer in entry["offers"]]


def test_a_hint_is_the_same_whatever_the_other_hands_hold():
    for game in some_positions(random_game("monad", 3, 3), 2):
        dealt_otherwise = replace(game, state=game.rules.secrets.redeal(game.state, game.to_move, Chance(5)))
        assert finish(hint(game)) == finish(hint(dealt_otherwise))


def test_a_review_finds_the_move_that_threw_the_game_away():
    game = played("monotron", "h12DR +l8LLD UUUU RRRU +UURRRU UUULL")
    while not game.over:
        game = game.play(pygames.choose_move(game, level=3, seed=1))
    review = reviewed(game)
    assert (len(review["ahead"]), review["ahead"][-1], review["progress"]) == (game.number + 1, [1, 0], 1)
    (turn,) = (turn for turn in review["turns"] if turn["played"] == "UUULL")
    assert (turn["number"], turn["seat"]) == (5, 1)
    assert turn["chance_played"] < 0.15 < turn["chance_better"]
    assert game.at(5).play(turn["better"]["move"]).number == 6
    assert [offer["move"] for offer in turn["played_entry"]["offers"]] == ["UUULL"]
    assert review["deciding"] == 5


@pytest.mark.parametrize("seed", range(4))
def test_the_deciding_move_is_the_losers_also_where_the_winner_slipped(seed):
    game = pygames.new_game("monky5")
    while not game.over:
        game = game.play(pygames.choose_move(game, level=1, seed=seed))
    review = finish(review_of(game, readers=[1 - game.winners[0]]))
    (deciding,) = (turn for turn in review["turns"] if turn["number"] == review["deciding"])
    assert deciding["seat"] not in game.winners


def test_resigning_is_no_mistake_that_the_review_corrects():
    review = reviewed(pygames.new_game("monotron").resign(0))
    assert (review["ahead"][-1], review["turns"], review["deciding"]) == ([0, 1], [], None)


def test_a_game_without_a_coach_of_its_own_still_gets_hints(monkeypatch):
    monkeypatch.setattr(baseline, "extra_of", lambda rules, part: None)
    game = played("monky5", "1,0 -1,0 2,0 0,1 3,0 0,-1 4,0 -2,0")
    advice = finish(hint(game))
    assert (advice["move"], advice["picks"], say(advice["reason"])) == ("5,0", ["5,0"], "Wins the game.")
    assert sum(finish(baseline.coach_of(game).chances(game.state, Chance(1)))) == pytest.approx(1)
