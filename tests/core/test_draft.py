"""Random moves, and moves built step by step."""

import random
from dataclasses import replace
from itertools import islice

import pytest

import pygames
from pygames.arena.observation import game_from_observation, observe
from pygames.catalogue import GAMES
from pygames.core.chance import Chance
from tests.monad.positions import position
from tests.random_play import random_game, some_positions

BIG_HAND = "R1 R1 O1 O1 Y1 Y1 P1 P1 B1 B1 G1 G1 " + " ".join(c + r for r in "2345" for c in "ROYPBG")


def moves_from(draft):
    assert draft.move or draft.next_steps, draft
    if draft.move:
        yield draft.move
    for step in draft.next_steps:
        yield from moves_from(draft.add(step))


def small_positions(name):
    finished = random_game(name, 2, seed=2)
    games = [*some_positions(finished, 12), finished.before]
    return [game for game in games if len(list(islice(game.legal_moves(), 401))) <= 400]


@pytest.mark.parametrize("name", GAMES)
def test_each_legal_move_has_one_series_of_steps_and_no_step_is_a_dead_end(name):
    for game in small_positions(name):
        assert sorted(moves_from(game.draft())) == sorted(game.legal_moves())


@pytest.mark.parametrize(
    "game",
    [
        pygames.new_game("monotron"),
        random_game("monky5", 2, 1, tiles=5).at(12),
        position("R1 R1 O1 Y1 P1 B1 R2 P2 Y3", exchanged=True),
        position("R1 P1", ""),
    ],
    ids=["spawn and turbo", "lift", "leap, bonus and buy", "no pass"],
)
def test_a_random_move_can_be_any_legal_move_and_no_other(game):
    rng, legal, seen = random.Random(1), set(game.legal_moves()), set()
    for _ in range(10_000):
        seen.add(game.random_move(rng))
        if seen >= legal:
            break
    assert seen == legal == set(moves_from(game.draft()))


def test_a_hand_with_too_many_buys_to_list_has_random_moves_and_steps():
    game, rng = position(BIG_HAND, deck="R1"), random.Random(1)
    moves = [game.random_move(rng) for _ in range(200)]
    assert any(move.startswith("buy monad") for move in moves)
    for move in moves[:20]:
        draft = game.draft()
        for word in game.play(move).moves[-1].split():
            draft = draft.add(word.swapcase())
        assert draft.move == move


@pytest.mark.parametrize("name", GAMES)
def test_the_game_that_a_bot_is_given_has_the_same_random_moves(name):
    for game in some_positions(random_game(name, 2, seed=2), 5):
        given = game_from_observation(observe(game, 0, Chance(1)), None)
        assert given.random_move(rng=random.Random(3)) == game.random_move(rng=random.Random(3))
        assert given.draft().next_steps == game.draft().next_steps


def test_the_module_random_is_drawn_from_unless_there_is_an_rng():
    game, rng = pygames.new_game("monotron"), random.Random(5)
    random.seed(5)
    own = [game.random_move(rng) for _ in range(5)]
    assert [game.random_move() for _ in range(5)] == own
    with pytest.raises(pygames.OptionError, match=r"random\.Random"):
        game.random_move(rng=5)


def test_in_a_game_without_a_step_tree_each_move_is_one_step():
    game = pygames.new_game("monotron")
    game = replace(game, rules=replace(game.rules, step_tree=None))
    assert game.draft().next_steps == tuple(game.legal_moves())
    assert game.draft().add("H4uu").move == "h4UU"
    assert game.random_move() in game.legal_moves()


def test_a_step_that_cannot_follow_is_refused_with_those_that_can():
    game = pygames.new_game("monky5")
    for step in ("5,5", None):
        with pytest.raises(pygames.IllegalMove, match="These can: -1,0 0,-1 0,1 1,0"):
            game.draft().add(step)
    with pytest.raises(pygames.IllegalMove, match="complete"):
        game.draft().add("1,0").add("2,0")
    for ask in (game.resign(0).draft, game.resign(0).random_move):
        with pytest.raises(pygames.IllegalMove, match="over"):
            ask()
