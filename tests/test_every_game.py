"""What holds for every game in the catalogue, at every player count."""

import copy
import json
import pickle
from itertools import islice

import pytest

import pygames
from pygames.catalogue import GAMES
from pygames.core.chance import Chance
from pygames.core.texts import say
from tests.random_play import SITE, TABLES, random_game, some_positions


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0]}-{table[1]}")
def finished(request):
    name, players = request.param
    return random_game(name, players, seed=players)


def test_a_game_ends_with_a_reason(finished):
    assert finished.to_move is None
    assert finished.reason
    assert set(finished.winners) <= set(range(len(finished.players)))
    assert list(finished.legal_moves()) == []
    with pytest.raises(pygames.IllegalMove, match="over"):
        finished.play(finished.moves[-1])


def test_each_listed_move_is_accepted_in_any_case_and_listed_once(finished):
    for game in some_positions(finished, 12):
        assert (game.over, game.winners, game.reason) == (False, (), None)
        moves = list(islice(game.legal_moves(), 60))
        assert len(set(moves)) == len(moves) > 0
        for move in moves:
            assert game.play(move).last.text == game.play(f" {move.swapcase()} ").last.text == move


def test_a_move_leaves_the_old_game_as_it_was(finished):
    for game in some_positions(finished, 3):
        before = game.record(), json.dumps(game.view(0))
        game.play(next(game.legal_moves()))
        assert (game.record(), json.dumps(game.view(0))) == before


def test_each_half_entered_move_can_be_completed(finished):
    chance = Chance(1)
    for game in some_positions(finished, 12):
        board = json.loads(json.dumps(game.view(game.to_move)["board"]))
        for _ in range(3):
            picks = []
            while True:
                entry = game.rules.entry(board, picks)
                assert entry["next"] or entry["offers"], picks
                assert say(entry["prompt"], game.players)
                for offer in entry["offers"]:
                    assert say(offer["label"], game.players)
                    assert game.play(offer["move"]).number == game.number + 1
                if not entry["next"]:
                    break
                picks.append(chance.pick(entry["next"]))


def test_views_are_json_for_every_seat(finished):
    for game in [*some_positions(finished, 4), finished]:
        for seat in [None, *range(len(game.players))]:
            view = game.view(seat)
            assert json.loads(json.dumps(view)) == view
        assert str(game)


def test_records_and_links_load_back(finished):
    for game in (finished.at(0), finished.at(finished.number // 2), finished):
        for text in (game.record(), game.link(SITE)):
            loaded = pygames.load(text)
            assert loaded.record() == game.record()
            assert loaded.view(0) == game.view(0)


def test_two_sides_can_resign_at_any_time_and_more_cannot(finished):
    game = finished.at(3)
    if len(game.players) > 2:
        with pytest.raises(pygames.IllegalMove, match="two sides"):
            game.resign(0)
        return
    for seat in (0, 1):
        resigned = game.resign(seat)
        assert (resigned.winners, resigned.moves[-1]) == ((1 - seat,), f"resign {seat}")
        assert pygames.load(resigned.record()) == pygames.load(resigned.link(SITE)) == resigned


def test_a_seeded_bot_makes_the_same_legal_move_every_time(finished):
    for game in some_positions(finished, 3):
        move = pygames.choose_move(game, level=1, seed=7)
        assert game.play(move).last.text == move == pygames.choose_move(game, level=1, seed=7)


def test_a_bot_with_next_to_no_time_still_moves(finished):
    for game in some_positions(finished, 3):
        assert game.play(pygames.choose_move(game, level=5, seconds=1e-6)).number == game.number + 1


@pytest.mark.parametrize("name", GAMES)
def test_a_game_can_be_copied_and_pickled(name):
    game = random_game(name, 2, seed=2)
    assert copy.deepcopy(game) == pickle.loads(pickle.dumps(game)) == game
