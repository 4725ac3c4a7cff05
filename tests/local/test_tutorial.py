import pytest

from pygames.catalogue import GAMES, rules_of
from pygames.core.texts import say
from pygames.local.tutorial import lessons_of
from tests.monotron.positions import played
from tests.page import Tab

LESSONS = [(game, index) for game in GAMES for index in range(len(lessons_of(game)))]


def attempt(game, index, names, moves):
    return Tab("local.lesson", game=game, index=index, names=names).play(*moves).view


@pytest.mark.parametrize(("game", "index"), LESSONS)
def test_a_lesson_is_open_until_its_solution_is_played(game, index):
    names = rules_of(game).names
    solution = attempt(game, index, names, [])["solution"]
    tries = [attempt(game, index, names, solution[:count]) for count in range(len(solution) + 1)]
    assert [each["verdict"] for each in tries] == ["open"] * len(solution) + ["done"]
    assert [each["game"]["entry"] is not None for each in tries] == [True] * len(solution) + [False]
    assert say(tries[0]["task"], names) != say(tries[0]["praise"], names)


@pytest.mark.parametrize(("index", "move"), [(2, "LLLLD"), (3, "LLLLD"), (4, "DDDDD")])
def test_a_move_that_misses_the_point_is_told_so(index, move):
    assert attempt("monotron", index, ["Red", "Blue"], [move])["verdict"] == "missed"


def test_the_trap_in_the_lesson_wins_the_game():
    assert attempt("monotron", 2, ["Red", "Blue"], ["ULULD"])["game"]["view"]["winners"] == [0]


def test_the_turbo_lesson_cannot_be_done_without_the_turbo():
    lesson = lessons_of("monotron")[4]
    game = played(lesson.moves)
    assert {move[0] for move in game.legal_moves() if lesson.achieved(game.play(move))} == {"+"}
