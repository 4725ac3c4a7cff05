"""Moves as people write them: each is played, or its line is named."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygames
from pygames.catalogue import GAMES
from tests.monotron.positions import played
from tests.random_play import random_game

BEFORE = played("h12UU h4DR")
RECORD, HEAD = BEFORE.record(), BEFORE.at(0).record()
MONAD = next(game for game in random_game("monad", 2, 2).history() if "draw" in game.legal_moves())
NEXT_LINE = RECORD.count("\n") + 1


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize(
    "last",
    [
        *("RRRR !?", "RRRR!", "rrrr ??", "RRRR $14", "RRRR⁉", "RRRR {good}", "{at last} RRRR", "RRRR{a # b ; c}"),
        *("RRRR {two\n\nlines: UUUU\n}", "RRRR ; your turn!", "; UUUU\nRRRR", "R R R R !", "3. RRRR (3. UUUU 4. LLLL)"),
        *("RRRR *", "RRRR 1-0", "RRRR\n0–1", "RRRR\n\n1/2-1/2 {agreed}\nbye", "RRRR\n1-0 Red wins", "RRRR 4."),
    ],
)
def test_a_move_with_a_remark_is_played(last, gap):
    assert pygames.load(RECORD + gap + last) == BEFORE.play("RRRR")


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize(
    "last",
    [
        *("RRRR your turn!", "Rrrr, your turn!", "rrrr your turn", "I play RRRR.", "My move: rrrr", "*RRRR* it is!"),
        *(
            "RRR your turn!",
            "I play DDDD.",
            "RRQR your turn!",
            "DDDD !?",
            "RRRR {never closed",
            "RRRR {open LLLL {b}",
            "RRRR; LLLL",
        ),
        *("Lulu!", "RRRR (good)", "Timeout Blue", "timeout 1 sorry!", "1-0 RRRR", "RRRR 1-0 LLLL"),
    ],
)
def test_what_may_be_a_move_is_never_taken_for_a_signature(last, gap):
    with pytest.raises(pygames.RecordError, match=f"line {NEXT_LINE + len(gap)}\\b"):
        pygames.load(RECORD + gap + last)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (RECORD + "\nHi Blue,\nRRRR your turn!", f"“RRRR” on line {NEXT_LINE + 2}"),
        (RECORD + "\nHi Blue,\nRRRR {good}", f"line {NEXT_LINE + 1}"),
        (RECORD + "\n" + "Some words.\n" * 80 + "RRRR", f"line {NEXT_LINE + 1}"),
        (RECORD + "1-0\nRRRR", f"after the result, on line {NEXT_LINE + 1}"),
        (RECORD + "1-0\n\n" + RECORD, "tag among the moves"),
        ("RRRR\n\nRed wrote:\n> " + RECORD.replace("\n", "\n> "), "line 1 stands above"),
        (HEAD + "1. h12UU h4DR 2. DDDD RRRR", "line 5. “DDDD.*runs into a trail"),
        (HEAD + "1. h12UU h4DR 2. RRQR", 'line 5. "rrqr" is not a ride'),
        (HEAD + HEAD, "second record starts on line 5"),
        (HEAD + "\n" + RECORD, "second record starts on line 6"),
        ('[Player "A"]\n[Player "B"]\n[Game "monky5"]\n' * 2, "second record"),
        (MONAD.record() + "\nMy move: draw", "among other words"),
        (MONAD.record() + "\nDraw?", "among other words"),
        (RECORD + "RRRR; LLLL", "semicolon starts a comment"),
        (pygames.new_game("monky5").record() + "\n1.0", "line 6"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_move_that_is_out_of_place_is_named(text, cause):
    with pytest.raises(pygames.RecordError, match=cause):
        pygames.load(text)


@pytest.mark.parametrize(
    "text",
    [
        *("Time for lunch!", "Timo", "Dull game, sorry.", "U there?", "LOL that was close!", "URL: https://a.test/"),
        *("Well played; your move!", "See you at 5. Bye!", "Cheers :-{\nRed", "I offer a draw.", "we stand 1-0"),
        *("Thanks,\nRed\nDraw me a picture.", "Rest well!", "* sent from my phone"),
    ],
)
def test_words_that_only_resemble_moves_are_passed_over(text):
    for game in (BEFORE, MONAD):
        assert pygames.load(f"{game.record()}\n{text}") == game


def test_tags_may_have_comments_and_share_a_line_with_the_moves():
    assert pygames.load(HEAD.replace("\n", " ") + "1. h12UU h4DR") == BEFORE
    assert pygames.load(RECORD.replace("]\n", "] ; a\n{b}\n; c\n")) == BEFORE
    assert pygames.load('[Game "monotron"]\n' + RECORD) == BEFORE


def test_cells_with_spaces_and_brackets_are_no_move_numbers():
    game = pygames.new_game("monky5")
    text = game.record() + "1. (1, 0) (-1, 0)! (1... (0,1) 2. (0,2)) 2.2,0 -2, 0 1-0"
    assert pygames.load(text).moves == ("1,0", "-1,0", "2,0", "-2,0")


BETWEEN_MOVES = [
    " ",
    "\n",
    "\n\n",
    "! ",
    " ?! ",
    " $2 ",
    " {so 1-0,\nthen 2. draw?} ",
    " ; well?\n",
    " 7. ",
    " 8... ",
    " 9.",
]


@pytest.mark.parametrize(("name", "options"), [(name, {"tiles": 5} if name == "monky5" else {}) for name in GAMES])
@given(data=st.data())
def test_a_game_in_pgn_s_manner_loads_whole(name, options, data):
    game = random_game(name, 2, 2, **options).at(40)
    gaps = data.draw(st.lists(st.sampled_from(BETWEEN_MOVES), min_size=game.number, max_size=game.number))
    moves = "".join(move + gap for move, gap in zip(game.moves, gaps, strict=True))
    assert pygames.load(f"{game.at(0).record()}\n1. {moves} {data.draw(st.sampled_from(['', '*', '1-0']))}") == game
