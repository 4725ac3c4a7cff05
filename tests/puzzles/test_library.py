"""The puzzles as a library: how many there are, their ids, and which belongs to a date."""

import hashlib
import subprocess
import sys
from collections import Counter
from datetime import date, datetime, timedelta
from itertools import pairwise

import pytest

from pygames import IllegalMove, NotationError, OptionError, RecordError, puzzles
from pygames.puzzles.themes import THEMES

GAMES = ("monotron", "monky5", "monad")
MONDAY = date(2027, 1, 4)


def dailies(game, days, first=MONDAY):
    return [puzzles.daily(game, first + timedelta(day)) for day in range(days)]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_400_puzzles_with_five_themes_to_practise(game):
    every = puzzles.every(game)
    themes = Counter(theme for puzzle in every for theme in puzzle.themes)
    assert len(every) >= 400
    assert all(puzzle.themes for puzzle in every)
    assert themes.keys() == THEMES[game].keys()
    assert sum(count >= 20 for count in themes.values()) >= 5
    assert [puzzle.rating for puzzle in every] == sorted(puzzle.rating for puzzle in every)


def test_they_range_from_one_turn_to_three_and_in_monad_from_three_exchanges_to_six():
    for game in "monotron", "monky5":
        assert {puzzle.turns for puzzle in puzzles.every(game)} >= {1, 2, 3}
    assert {len(puzzle.solution) for puzzle in puzzles.every("monad")} >= {3, 4, 5, 6}


def test_an_id_leads_to_one_puzzle():
    assert all(puzzles.by_id(puzzle.id) is puzzle for game in GAMES for puzzle in puzzles.every(game))


@pytest.mark.parametrize("form", ["{}", " {}\r\n", "{}.", "“{}”", "\ufeff{}", "({})", "{}\u200b", "\xa0{}"])
def test_an_id_is_read_as_people_copy_it(form):
    puzzle = puzzles.every("monad")[0]
    assert puzzles.by_id(form.format(puzzle.id.upper())) is puzzle


def test_any_one_slip_in_an_id_is_called_damage():
    good = puzzles.every("monky5")[0].id
    slips = [
        good[:at] + letter + good[at + 1 :] for at in range(6) for letter in "0123456789abcdefghijklmnopqrstuvwxyz"
    ]
    slips += [good[:at] + good[at + 1] + good[at] + good[at + 2 :] for at in range(5)]
    for text in set(slips) - {good}:
        with pytest.raises(RecordError, match="is damaged"):
            puzzles.by_id(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("b0f", "cut short"),
        ("", "no puzzle's id"),
        (None, "no puzzle's id"),
        ("b0ftjcc", "no puzzle's id"),
        pytest.param("x" * 10**6, "no puzzle's id", id="long"),
        ("100000", "in this release"),
    ],
)
def test_another_bad_id_names_the_cause(text, cause):
    with pytest.raises(RecordError, match=cause):
        puzzles.by_id(text)


@pytest.mark.parametrize("game", GAMES)
def test_no_daily_puzzle_comes_twice_within_any_year(game):
    last_seen = {}
    for day, puzzle in enumerate(dailies(game, 1500)):
        assert day - last_seen.get(puzzle.id, -999) > 366
        last_seen[puzzle.id] = day


@pytest.mark.parametrize("game", GAMES)
def test_every_week_gets_harder_from_monday_to_sunday(game):
    ratings = [puzzle.rating for puzzle in dailies(game, 7 * 70)]
    for monday in range(0, len(ratings), 7):
        assert all(one <= next_one for one, next_one in pairwise(ratings[monday : monday + 7]))
        assert ratings[monday] < ratings[monday + 3] < ratings[monday + 6]


@pytest.mark.parametrize(
    ("game", "first", "digest"),
    [
        ("monotron", "w79k5k", "e0911a0156122fa0"),
        ("monky5", "7hh0r2", "4b74c96587a2381c"),
        ("monad", "xjg578", "e521971dd861b047"),
    ],
)
def test_a_date_keeps_its_puzzle_and_an_id_its_position(game, first, digest):
    """Never change these. The days cover the whole schedule twice, and with it every puzzle of the first set."""
    days = dailies(game, 1000)
    text = "".join(f"{puzzle.id} {puzzle.turns} {puzzle.game.moves}" for puzzle in days)
    assert (days[0].id, hashlib.sha256(text.encode()).hexdigest()[:16]) == (first, digest)


def test_any_date_has_a_puzzle_and_a_time_of_day_does_not_matter():
    assert puzzles.daily("monad", date.min) != puzzles.daily("monad", date.max)
    assert puzzles.daily(" MONKY5", datetime(2027, 1, 4, 23, 59)) is puzzles.daily("monky5", MONDAY)


def test_bad_arguments_name_the_cause():
    puzzle = puzzles.every("monky5")[-1]
    with pytest.raises(OptionError, match="A date is needed"):
        puzzles.daily("monad", "2027-01-04")
    with pytest.raises(OptionError, match="chess"):
        puzzles.every("chess")
    with pytest.raises(OptionError, match="A list of moves"):
        puzzle.accepts(puzzle.solution[0])
    with pytest.raises(NotationError):
        puzzle.accepts(["there"])
    with pytest.raises(IllegalMove):
        puzzle.accepts(["0,0"])


@pytest.mark.parametrize("game", GAMES)
def test_every_start_of_a_solution_is_accepted_and_giving_up_is_not(game):
    puzzle = puzzles.every(game)[-1]
    assert all(puzzle.accepts(puzzle.solution[:count]) for count in range(len(puzzle.solution) + 1))
    assert puzzle.accepts(move.lower() for move in puzzle.solution)
    assert not puzzle.accepts([f"resign {puzzle.game.to_move}"])


def test_a_game_starts_without_the_puzzles():
    code = "import sys, pygames; pygames.choose_move(pygames.new_game('monky5'), 1); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "pygames.monky5.bot" in modules
    assert "puzzles" not in modules
    assert "prover" not in modules
