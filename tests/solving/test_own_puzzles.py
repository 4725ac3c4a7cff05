import pytest

import pygames
from pygames import GameError
from pygames.search.bot import finish
from pygames.solving.missed import missed_wins
from pygames.solving.task import read_task
from pygames.training.attempt import ATTEMPTS, Attempt, write_attempt
from pygames.training.own import OWN_PUZZLES, from_game, link_to
from tests.backup.test_collections import exported, imported
from tests.page import Tab, call
from tests.solving.samples import MISSED_AT, with_a_missed_win
from tests.solving.solver import Solver


def found_in(game):
    return call("solving.missed", handle=Tab("local.open_text", source=game.record()).handle, time=7)


def test_a_missed_win_becomes_a_puzzle_whose_link_names_nobody():
    game = with_a_missed_win(["Ann", "Bob"])
    (found,) = found_in(game)
    task = read_task(found["link"])
    assert (task.game.moves, task.turns, task.game.players) == (game.moves[:MISSED_AT], 2, ("Red", "Blue"))
    assert Solver(found["link"]).view["rated"] is False


def test_the_rival_s_missed_win_a_win_that_was_taken_and_an_unfinished_game_give_none():
    game = with_a_missed_win()
    assert finish(missed_wins(game, [1])) == []
    assert found_in(game.at(MISSED_AT).play("2,1").play("3,1").play("-2,1")) == []
    assert found_in(game.at(MISSED_AT + 2)) == []


def test_among_three_players_a_win_in_one_turn_is_found_and_a_link_to_a_longer_one_is_refused():
    game = pygames.new_game("monky5", 3)
    for x in range(4):
        game = game.play(f"{x},1").play(f"{x},-1").play(f"{x + 1},0" if x < 3 else "-1,0")
    (found,) = finish(missed_wins(game.play("0,2"), [game.to_move]))
    assert (found.game.moves, found.turns) == (game.moves, 1)
    assert Solver(link_to(found.payload)).play("0,2").phase == "wrong"
    with pytest.raises(GameError, match="no forced win"):
        Solver(link_to(from_game(game, 2).payload))


def test_a_link_to_a_position_with_no_forced_win_is_refused():
    for game in pygames.new_game("monky5"), with_a_missed_win():
        with pytest.raises(GameError, match="no forced win"):
            Solver(link_to(from_game(game, 2).payload))


def test_own_puzzles_and_attempts_are_exported_and_the_further_attempt_stays():
    (found,) = found_in(with_a_missed_win())
    failed, solved = (write_attempt(Attempt(found["id"], mistakes=1, solved=done)) for done in (False, True))
    file = exported({"puzzle/a": found["text"], "attempt/a": solved, "attempt/b": failed})
    assert imported(file, {}, "puzzle")["entries"] == {"puzzle/a": OWN_PUZZLES.entry(found["text"])}
    merged = imported(file, {"attempt/a": failed, "attempt/b": solved}, "attempt")
    assert merged["entries"] == {"attempt/a": ATTEMPTS.entry(solved)}
