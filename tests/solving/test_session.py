import json

import pytest

from pygames import GameError, puzzles
from pygames.catalogue import GAMES
from pygames.core.chance import Chance
from pygames.training.own import from_game, link_to
from tests.page import Tab, call
from tests.solving.samples import MISSED_AT, link_of, own_moves, with_a_missed_win, with_several_steps, wrong_move
from tests.solving.solver import Solver


@pytest.fixture(params=GAMES, scope="module")
def puzzle(request):
    return with_several_steps(request.param)


@pytest.fixture
def solver(puzzle):
    return Solver(link_of(puzzle))


def played(solver, puzzle):
    return tuple(solver.game["moves"][puzzle.game.number :])


def test_looking_at_a_puzzle_stores_nothing_and_shows_the_move_that_led_to_it(solver, puzzle):
    assert (solver.phase, solver.save, solver.view["turns_left"]) == ("solving", None, puzzle.turns)
    assert solver.opened["since"]["number"] == puzzle.game.number - 1


def test_the_solution_is_answered_move_by_move_and_scores_a_point(solver, puzzle):
    solver.play(*own_moves(puzzle))
    assert (solver.phase, played(solver, puzzle), solver.view["score"]) == ("solved", puzzle.solution, 1)
    assert solver.view["result"] == {"mistakes": 0, "hinted": False, "solved": True}


def test_a_wrong_move_is_refuted_on_the_board_and_costs_the_point_for_good(solver, puzzle):
    solver.play(wrong_move(puzzle))
    shown = played(solver, puzzle)
    assert (solver.phase, solver.view["score"], solver.game["entry"]) == ("wrong", 0, None)
    assert len(shown) > 1 or solver.game["over"]
    assert not puzzle.accepts(shown)
    for again in solver.reload(), solver.act("retry"):
        assert (again.phase, played(again, puzzle)) == ("solving", ())
        assert again.play(*own_moves(puzzle)).view["result"] == {"mistakes": 1, "hinted": False, "solved": True}
        assert again.view["score"] == 0


def test_a_reload_goes_on_after_the_moves_that_were_right(solver, puzzle):
    first, *rest = own_moves(puzzle)
    again = solver.play(first).reload()
    assert (played(again, puzzle), again.view["begun"]) == (played(solver, puzzle), True)
    assert again.play(*rest).view["score"] == 1


def test_a_hint_gives_the_idea_and_then_the_move_and_leaves_the_puzzle_unrated(solver, puzzle):
    idea, move = solver.act("hint").view["hint"], solver.act("hint").view["hint"]
    assert (idea["move"], move["move"]) == (None, puzzle.solution[0])
    assert len(idea["picks"]) < len(move["picks"])
    entry = call("session.entry", game=puzzle.game_id, board=solver.game["view"]["board"], picks=move["picks"])
    assert move["move"] in [offer["move"] for offer in entry["offers"]]
    solver.play(wrong_move(puzzle)).act("retry").play(*own_moves(puzzle))
    assert (solver.view["score"], solver.view["result"]["hinted"]) == (None, True)


def test_the_solution_is_played_out_and_solving_it_afterwards_changes_no_result(solver, puzzle):
    solver.act("solution")
    assert (solver.phase, played(solver, puzzle), solver.reload().phase) == ("shown", puzzle.solution, "shown")
    solver.act("restart").play(wrong_move(puzzle)).act("retry").play(*own_moves(puzzle))
    assert (solver.view["score"], solver.view["result"]) == (0, {"mistakes": 0, "hinted": False, "solved": False})


def test_a_button_that_is_pressed_twice_takes_no_right_move_back_and_is_not_refused(solver, puzzle):
    before = played(solver.play(own_moves(puzzle)[0]), puzzle)
    assert played(solver.act("retry"), puzzle) == before != ()
    solver.act("solution").act("solution").act("hint").act("retry")
    assert (solver.phase, played(solver, puzzle)) == ("shown", puzzle.solution)
    assert solver.view["result"] == {"mistakes": 0, "hinted": False, "solved": False}


def test_a_solved_puzzle_opens_as_it_ended_or_afresh(solver, puzzle):
    solver.play(*own_moves(puzzle))
    afresh = solver.reload(afresh=True)
    assert (solver.reload().phase, afresh.phase, afresh.view["rated"]) == ("solved", "solving", False)


@pytest.mark.parametrize("text", ["nonsense", "resign", "resign 0", "timeout 1", ""])
def test_what_is_no_move_is_refused_and_is_no_mistake(solver, text):
    with pytest.raises(GameError):
        solver.play(text)
    assert solver.act("hint").view["score"] is None


def test_a_second_move_before_the_answer_is_refused():
    puzzle = with_several_steps("monky5")
    solver, (first, second, *_) = Solver(link_of(puzzle)), own_moves(puzzle)
    Tab.act(solver, "move", text=first)
    with pytest.raises(GameError):
        Tab.act(solver, "move", text=second)
    assert played(solver.settle(), puzzle) == puzzle.solution[:2]


@pytest.mark.parametrize("move", ["2,1", "-2,1"])
def test_every_move_that_still_wins_is_accepted(move):
    solver = Solver(link_to(from_game(with_a_missed_win().at(MISSED_AT), 2).payload)).play(move)
    assert (solver.phase, solver.view["turns_left"]) == ("solving", 1)
    last = solver.act("hint").act("hint").view["hint"]["move"]
    assert solver.play(last).phase == "solved"


def test_monad_offers_no_draw_and_shows_no_other_hand():
    puzzle = with_several_steps("monad")
    solver = Solver(link_of(puzzle))
    assert solver.game["entry"]["offers"] == []
    assert solver.game["view"]["board"] == json.loads(json.dumps(puzzle.game.view(puzzle.game.to_move)["board"]))


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_tried_the_verdict_is_the_library_s_and_the_hints_lead_to_the_win(game):
    chance = Chance(1)
    for puzzle in chance.shuffled(puzzles.every(game))[:6]:
        solver = Solver(link_of(puzzle))
        while solver.phase != "solved":
            position, before = puzzle.game, played(solver, puzzle)
            for move in before:
                position = position.play(move)
            move = chance.pick(list(position.legal_moves()))
            assert (solver.play(move).phase != "wrong") == puzzle.accepts([*before, move])
            if solver.phase == "wrong":
                solver.play(solver.act("hint").act("hint").view["hint"]["move"])
                assert solver.phase != "wrong"


def test_the_moves_of_a_damaged_attempt_count_as_far_as_they_go(solver, puzzle):
    stored = json.loads(solver.play(own_moves(puzzle)[0]).save)
    again = Solver(solver.link, json.dumps(stored | {"moves": [*stored["moves"], "nonsense"]}))
    assert played(again, puzzle) == played(solver, puzzle)
    with pytest.raises(GameError, match=r"Your try at this puzzle .*damaged"):
        Solver(solver.link, "{")
