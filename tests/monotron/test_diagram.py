import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import pygames
from tests.monotron.positions import DIAGRAM, drawn, played, rows_of, tracker_of
from tests.random_play import random_game


def each_line(change):
    return "\n".join(map(change, DIAGRAM.splitlines()))


def quoted(text):
    return "".join(f"> {line}\n" for line in text.splitlines())


POSTED = {
    "crlf and bom": "\ufeff" + DIAGRAM.replace("\n", "\r\n"),
    "utf-16 file": DIAGRAM.encode("utf-16"),
    "quoted twice": each_line(lambda line: f"> > {line}".rstrip()),
    "indented": each_line(lambda line: f"\t{line}"),
    "spaces for empty cells": DIAGRAM.replace("_", " "),
    "no-break spaces": DIAGRAM.replace(" ", "\xa0"),
    "squeezed spaces": re.sub(" +", " ", DIAGRAM),
    "tabs in the tracker": re.sub(r"(?m)^(\w*) {2,}", r"\1\t", DIAGRAM),
    "tabs between all marks": re.sub(r"(?<=[\w*]) +|(?m:^) +(?=3)", "\t", DIAGRAM),
    "tabs in the rows alone": re.sub(r"(?m)^[A-Z].*", lambda row: "\t".join(row[0].split()), DIAGRAM),
    "tabs in the heading alone": re.sub(r"(?m)^ +3.*", lambda row: "\t\t" + "\t".join(row[0].split()), DIAGRAM),
    "two tabs after a name": re.sub(r"(?m)^(\w*) {2,}", r"\1\t\t", DIAGRAM),
    "a remark after a tab": re.sub(r"(?m)^(\w*) {2,}", r"\1\t", DIAGRAM).replace("T * *", "T * *\t2"),
    "above the one that it answers": DIAGRAM + quoted(str(played("h4UU"))),
    "double spaced": DIAGRAM.replace("\n", "\n\n"),
    "escaped underscores": DIAGRAM.replace("_", "\\_"),
    "en dash": DIAGRAM.replace("1 -", "1 –"),
    "dash left out": DIAGRAM.replace("1 -", "1"),
    "remarks on the board": each_line(lambda line: f"{line}  <- Emma | look!" if "E|" in line else line),
    "remarks on the tracker": DIAGRAM.replace("T * *", "T * *   2 to go").replace("1 -", "1 - out, sorry"),
    "row numbers": "\n".join(f"{n:2} {line}" if "|" in line else line for n, line in enumerate(DIAGRAM.split("\n"))),
    "in a post": f"My move:\n[code]{DIAGRAM}[/code]\nYour turn, James",
    "in a chat": f"here\n```\n{DIAGRAM}```\nthoughts?",
    "text straight below": DIAGRAM + "Your turn, James",
}


@pytest.mark.parametrize("text", POSTED.values(), ids=POSTED)
def test_a_diagram_reads_the_same_as_people_post_it(text):
    assert pygames.load(text) == pygames.load(DIAGRAM)


def test_a_sentence_straight_below_a_first_round_is_no_rider():
    assert pygames.load(f"{played('h4UU')}\nYour move!").players == ("Red", "Blue")


def test_of_two_diagrams_the_later_position_is_read():
    later = str(pygames.load(DIAGRAM).play("DDDDDDDD"))
    assert str(pygames.load(f"{DIAGRAM}\nThen:\n{later}")) == str(pygames.load(f"{later}\n\nWas:\n{DIAGRAM}")) == later


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_position_of_a_game_loads_back_from_its_diagram(players):
    for game in (game for seed in range(4) for game in random_game("monotron", players, seed).history()):
        loaded = pygames.load(str(game))
        assert (str(loaded), loaded.to_move, loaded.winners) == (str(game), game.to_move, game.winners)


@pytest.mark.parametrize(
    ("names", "letters"),
    [
        (["Ann", "Anton", "Nina", "Xavier"], "atnv"),
        (["Émile", "李", "Bo", "Bo"], "eabo"),
        (["Mr T", "Player 2", "T", "A name that is far longer"], "mpta"),
    ],
)
def test_riders_get_different_letters_and_keep_their_names(names, letters):
    game = played("h4UU d8LL l8RR h12DD", names)
    assert "".join(rows_of(game)[y][x] for x, y in [(7, 3), (3, 7), (11, 7), (7, 11)]) == letters
    for shown in game.history():
        assert (pygames.load(str(shown)).players, str(pygames.load(str(shown)))) == (tuple(names), str(shown))


NAME_PARTS = [
    *"><_ *T-—`~.|#;{}3x",
    "[/code]",
    '[Game "monotron"]',
    '[Player "a"]',
    "#game1-0",
    "|" * 8,
    "3 4 5 6 7 8 9",
]
NAMES = st.lists(st.sampled_from(NAME_PARTS) | st.characters(exclude_categories=["C"]), min_size=1, max_size=4).map(
    "".join
)


@settings(max_examples=200, deadline=None)
@given(st.lists(NAMES, min_size=2, max_size=4), st.sampled_from([0, 1, 2, 4, 9, 100]))
@example(["Ann", "Bob", ">_<"], 0)
@example([">_<", "> Bob", ">", "---"], 1)
@example(['[Game "monotron"]', '[Player "a"]', '[Player "b"]'], 0)
@example(["|" * 8] * 4, 4)
def test_any_names_come_back_from_a_diagram_and_a_record_quoted_or_not(names, moves):
    try:
        game = played(random_game("monotron", len(names), 1).moves[:moves], names)
    except pygames.OptionError:
        return
    for text in (str(game), game.record()):
        for sent in (text, f"You wrote:\n{quoted(quoted(text))}"):
            loaded = pygames.load(sent)
            assert (loaded.players, str(loaded)) == (game.players, str(game))


def test_a_long_name_that_has_yet_to_spawn_is_read_from_a_tracker_with_tabs():
    game = played("h4UU", ["Barbara", "Mr T", "Alexander"])
    board, _, tracker = str(game).partition("\n\n")
    assert str(pygames.load(board + "\n" + re.sub(" {2,}", "\t", tracker) + "\nYour move!")) == str(game)


def test_one_letter_of_the_poster_s_own_choice_is_placed():
    assert rows_of(drawn("aA qQ", Ann="*", Anton="*"))[:2] == ["aA" + "_" * 13, "nN" + "_" * 13]


def test_an_x_is_the_head_of_the_rider_who_crashed_there():
    game = drawn("rrX.Xbb . gG yY", Red="* 2", Blue="* 1", Green="*", Yellow="*")
    assert (rows_of(game)[0][:7], game.to_move) == ("rrR_Bbb", 2)


def test_a_crash_after_ten_steps_or_more_is_read_as_a_number_or_a_letter():
    for count in ("10", "A"):
        assert tracker_of(drawn("rR bB", Red="* " * 8 + count, Blue="* " * 8))[0].endswith("* 10")


def test_free_spawn_points_are_shown_until_all_have_spawned():
    assert ["".join(rows_of(played(moves))).count("x") for moves in ("", "h4UU", "h4UU d8LL")] == [4, 3, 0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DIAGRAM.replace("|_|j|j|d|d|d|_|_|_|_|_|_|_|_|_|\n", ""), "has 14 rows"),
        (DIAGRAM.replace("|J|j|", "|J|"), "line 3 has 14 cells"),
        (DIAGRAM.replace("|J|j|", "|J|j|j|"), "line 3 has 16 cells"),
        (DIAGRAM.replace("|J|j|", "|J|q|"), '"q" on line 3 belongs to no rider'),
        (DIAGRAM.replace("|J|", "|j|"), "James needs one head"),
        (DIAGRAM.replace("|J|j|", "|J|J|"), "James needs one head, in upper case, and has 2"),
        (DIAGRAM.partition("\n\n")[0], "no tracker"),
        (DIAGRAM.partition("Emma")[0], "has 1 row"),
        (DIAGRAM.replace("Emma    *", "Emma    * *"), "gives Emma more turns"),
        (DIAGRAM.replace("* * T * *", "T * T * *"), "gives James two turbos"),
        (DIAGRAM.replace("1 -", "6 -"), "crash after 6 steps in round 6"),
        (re.sub(r"(?m)\*$", "*" + " *" * 8, DIAGRAM), "past round F"),
        (re.sub(r"(?m)\*$", "*" + " *" * 60, DIAGRAM), "past round F"),
    ],
)
def test_a_damaged_diagram_names_the_cause(text, cause):
    with pytest.raises(pygames.RecordError, match=cause):
        pygames.load(text)
