from datetime import date, timedelta

import pytest

from pygames import GameError, puzzles
from pygames.catalogue import GAMES
from pygames.local.pasting import read
from pygames.solving.choosing import FIRST_RATING
from tests.page import call
from tests.solving.samples import link_of

TODAY = "2027-01-04"


def locate(route, attempts=(), **ratings):
    return call("solving.locate", route=route, today=TODAY, ratings=ratings, attempts=list(attempts))


def chosen(*args, **ratings):
    return puzzles.by_id(locate(*args, **ratings)["entry"])


def attempt(puzzle, *, decided=True, solved=False):
    return {"puzzle": puzzle.id, "decided": decided, "solved": solved}


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_starts_among_the_easy_ones_and_the_rating_takes_over(game):
    every, route = puzzles.every(game), f"#/puzzles/{game}"
    spared = {puzzles.daily(game, date.fromisoformat(TODAY) + timedelta(days)) for days in range(14)}
    for count, rating, aim in (0, 1800, FIRST_RATING), (3, 1800, 1400), (6, 1800, 1800), (6, 700, 700):
        had, new = every[:count], every[count:]
        nearest = min(abs(each.rating - aim) for each in set(new) - spared or new)
        assert abs(chosen(route, map(attempt, had), **{game: rating}).rating - aim) < nearest + 50


def test_the_next_puzzle_stays_until_it_is_decided_and_none_comes_twice_before_all_have():
    had = []
    for _ in puzzles.every("monky5"):
        puzzle = chosen("#/puzzles/monky5", had)
        had.append(attempt(puzzle))
    assert len({each["puzzle"] for each in had}) == len(puzzles.every("monky5"))
    assert chosen("#/puzzles/monky5", had).game_id == "monky5"
    begun = puzzles.by_id(had[5]["puzzle"])
    assert chosen("#/puzzles/monky5", [attempt(begun, decided=False)]) == begun


def test_practice_spares_today_s_puzzle():
    daily = puzzles.daily("monky5", date.fromisoformat(TODAY))
    assert chosen("#/puzzles/monky5", [attempt(daily, decided=False)]) != daily


@pytest.mark.parametrize("game", GAMES)
def test_a_theme_is_kept_in_the_route_of_its_puzzle_and_is_not_in_its_link(game):
    for theme in call("solving.overview", attempts=[])[game]["themes"]:
        found = locate(f"#/puzzles/{game}/{theme['id']}")
        puzzle = puzzles.by_id(found["entry"])
        assert theme["id"] in puzzle.themes
        assert (locate(found["route"]), found["link"]) == (found, link_of(puzzle))


def test_a_daily_route_gives_the_library_s_puzzle_and_an_attempt_of_its_own():
    found = locate("#/puzzles/daily/2027-03-01/monad")
    assert found["link"] == link_of(puzzles.daily("monad", date(2027, 3, 1)))
    assert (found["entry"], found["day"]) == ("2027-03-01-monad", "2027-03-01")


def test_the_overview_counts_what_is_solved():
    first, second, *_ = every = puzzles.every("monky5")
    count = call("solving.overview", attempts=[attempt(first, solved=True), attempt(second)])["monky5"]
    assert (count["solved"], count["total"]) == (1, len(every))
    assert {theme["id"] for theme in count["themes"] if theme["solved"]} == set(first.themes)


@pytest.mark.parametrize("dress", ["Try {}!", "<{}>", "> {}\r\n", "\ufeff{}.", "({})"])
def test_a_link_or_an_id_opens_as_people_paste_it(dress):
    puzzle = puzzles.every("monotron")[0]
    for route in link_of(puzzle), link_of(puzzle).upper(), f"#/puzzles/{puzzle.id}":
        assert chosen(read(dress.format(f"https://example.org/{route}"))) == puzzle


def test_a_damaged_link_or_route_names_the_cause():
    puzzle = puzzles.every("monad")[0]
    link = link_of(puzzle)
    causes = {
        link[:-4]: "cut short",
        link[:-6] + ("0" if link[-6] != "0" else "1") + link[-5:]: "damaged",
        link.replace("puzzle1", "puzzle2"): "newer",
        f"#/puzzles/{puzzle.id[:-1]}": "cut short",
        "#/puzzles/monad/trap": "no puzzles of the theme",
        "#/puzzles/daily/2027-02-30/monad": "no date",
        "#/puzzles/daily/2027-02-03/chess": "chess",
    }
    for route, cause in causes.items():
        with pytest.raises(GameError, match=cause):
            locate(route)
