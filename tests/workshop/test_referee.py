"""The referee and the sandbox's runner, joined as the page joins them."""

import io
import json
import pickle
import sys
from base64 import b64decode
from pathlib import Path
from textwrap import dedent

import pytest

import pygames
from pygames.arena.entrants import file_entrant
from pygames.catalogue import GAMES
from pygames.core.texts import say
from pygames.workshop import calls
from pygames.workshop.runner import Runner

STARTERS = Path(__file__).parents[2] / "site" / "src" / "workshop" / "starters"


@pytest.fixture(autouse=True)
def forget_the_bot():
    yield
    sys.modules.pop("bot", None)
    calls.end(0)


def attempt(runner, **request):
    return {"answer": runner.answer(json.dumps(request)), "exceeded": None}


def played(code, game="monky5", others=("random",), options=None):
    runner = Runner()
    turn = calls.begin(0, game, list("ABCD")[: 1 + len(others)], [None, *others], options or {}, seed=1)["turn"]
    if calls.fault_of(loaded := attempt(runner, code=dedent(code).lstrip())):
        turn = calls.answer(0, loaded)
    while not turn["ending"]:
        asked = turn["question"]
        turn = calls.answer(0, attempt(runner, question=asked)) if asked else calls.think(0).finish()
    return turn["ending"]


@pytest.mark.parametrize(("starter", "game"), [*((game, game) for game in GAMES), ("any", "monotron")])
def test_a_starter_plays_a_whole_game_and_the_same_file_moves_in_the_arena(starter, game, capsys, monkeypatch):
    path = STARTERS / f"{starter}.py"
    if not path.exists():
        pytest.skip("a game without a starter of its own gets any.py")
    ending = played(path.read_text("utf-8"), game)
    assert (ending["fault"], pygames.load(ending["record"]).over, sum(ending["points"])) == (None, True, 1)
    assert capsys.readouterr().out
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(sys, "modules", {**sys.modules})
    start = pygames.new_game(game, seed=1)
    assert len(start.play(file_entrant("starter", str(path)).load()(start, 0)).moves) == 1


@pytest.mark.parametrize(
    ("code", "line", "reason"),
    [
        ("x = 1\ndef choose(game:\n", 2, "SyntaxError"),
        ("import numpyy", 1, "ModuleNotFoundError: No module named 'numpyy'"),
        ("def pick(game): pass", None, "The code has no function choose(game)."),
        ("def choose(): pass", 1, "TypeError: choose() takes 0 positional arguments"),
        ("pass\ndef choose(game): pass", 2, "choose returned None"),
        ("def choose(game):\n  return '9,9'", 1, "It played “9,9”."),
        ("def choose(game):\n  return 'resign 1'", 1, "It resigned for another seat."),
        ("def choose(game):\n  return 'timeout 1'", 1, "It played “timeout 1”."),
        ("def choose(game):\n  game.play('9,9')", 2, "IllegalMove: "),
        ("def choose(game):\n  raise SystemExit", 2, "SystemExit"),
        ("def choose(game):\n  return choose(game)", 2, "RecursionError"),
        ("def choose(game):\n  raise ValueError('\\ud800' * 10**6)", 2, "ValueError"),
        ("class Odd(Exception):\n  __str__ = None\ndef choose(game):\n  raise Odd", 4, "bot.Odd"),
    ],
)
def test_a_fault_loses_the_game_with_its_line_and_no_frame_of_ours(code, line, reason):
    ending = played(code)
    fault = ending["fault"]
    assert (ending["points"], ending["moves"], fault["seat"], fault["line"]) == ([0, 1], 0, 0, line)
    assert say(fault["reason"]).startswith(reason)
    assert "pygames" not in fault["traceback"]
    json.dumps(fault, ensure_ascii=False).encode()


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("print(game.random_move())", "print only shows"),
        ("return game.random_move", "brackets"),
        ("return list(game.legal_moves)", "brackets"),
        ("return game.play('1,0')", "the move itself"),
        ("return 1, 0", "a single move"),
        ("return game.legal_moves()", "a single move"),
        ("return game.legal_moves()[0]", "list(game.legal_moves())"),
        ("import random; return random.choice(game.legal_moves())", "list(game.legal_moves())"),
        ("pass\ndef choose(): pass", "def choose(game):"),
        ("return input()", "nobody answers"),
        ("return “1,0”", "straight quotes"),
        ("\xa0return '1,0'", "invisible"),
        ("return 1 / 0", None),
        ("return 'None'", None),
    ],
)
def test_a_beginner_s_mistake_comes_with_what_to_do(body, advice, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    given = played(f"def choose(game):\n  {body}")["fault"]["advice"]
    assert advice in say(given) if advice else given is None


def test_a_fault_costs_a_team_its_game():
    ending = played("choose = 1", "monad", ("random", "greedy", "level1"), {"teams": True})
    assert ending["points"] == [0, 1, 0, 1]


@pytest.mark.parametrize("answer", [None, "", "{", "[" * 5000, '{"kind":"move"}', '"1,0"', "x" * 200_000])
def test_an_answer_that_the_runner_would_not_give_counts_as_a_crash(answer):
    calls.begin(0, "monky5", ["A", "B"], [None, None], {})
    fault = calls.answer(0, {"answer": answer, "exceeded": None})["ending"]["fault"]
    assert fault["reason"]["key"] == "workshop.crashed"


def test_a_legal_move_past_a_limit_does_not_count():
    calls.begin(0, "monky5", ["A", "B"], [None, None], {})
    answer = json.dumps({"kind": "move", "text": "1,0", "line": 3, "traceback": ""})
    ending = calls.answer(0, {"answer": answer, "exceeded": "time"})["ending"]
    assert (ending["moves"], ending["fault"]["reason"]["key"]) == (0, "workshop.too_slow")


def test_a_question_holds_the_own_hand_and_neither_the_seed_nor_the_other_hands():
    hands, true = set(), pygames.new_game("monad", 3, seed=987654321)
    for _ in range(10):
        turn = calls.begin(0, "monad", list(true.players), [None] * 3, {}, seed=987654321)["turn"]
        observation, _, seed = pickle.loads(b64decode(turn["question"]))
        assert (observation.setup.seed, seed == 987654321) == (None, False)
        assert true.rules.view(observation.redealt, 0) == true.view(0)["board"]
        hands.add(tuple(true.rules.view(observation.redealt, 1)["seats"][1]["hand"]))
    assert len(hands) > 5
