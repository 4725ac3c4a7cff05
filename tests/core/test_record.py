import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygames
from tests.monotron.positions import played

GAME = played("h12UU h4DR RRRR RRRR", ["Zoë", "Blue"])
RECORD = GAME.record()
HEAD, _, MOVES = RECORD.partition("\n\n")


def each_line(change):
    return "\n".join(map(change, RECORD.splitlines()))


def test_a_record_is_tags_and_then_one_move_a_line():
    assert RECORD == '[Game "monotron"]\n[Format "1"]\n[Player "Zoë"]\n[Player "Blue"]\n\nh12UU\nh4DR\nRRRR\nRRRR\n'


SENT = {
    "crlf and bom": "\ufeff" + RECORD.replace("\n", "\r\n"),
    "cr": RECORD.replace("\n", "\r"),
    "utf-16 file": RECORD.encode("utf-16"),
    "windows-1252 file": RECORD.encode("cp1252"),
    "decomposed accent": RECORD.replace("ë", "e\u0308"),
    "other case": RECORD.replace("Game", "GAME")
    .replace("Player", "player")
    .replace("mono", "Mono")
    .replace("RR", "rr"),
    "curly quotes": RECORD.replace(' "', " “").replace('"]', "”]"),
    "german quotes": RECORD.replace(' "', " „").replace('"]', "“]"),
    "no-break and zero-width spaces": RECORD.replace(" ", "\xa0").replace("\n", "\u200b\n"),
    "indented, with trailing spaces": each_line(lambda line: f"\t  {line}  "),
    "quoted": "On Monday, Zoë wrote:\n" + each_line(lambda line: f">> {line}"),
    "double spaced": RECORD.replace("\n", "\n\n"),
    "no empty line": RECORD.replace("\n\n", "\n"),
    "tags on one line": HEAD.replace("\n", " ") + "\n" + MOVES,
    "no format": RECORD.replace('[Format "1"]\n', ""),
    "numbers and comments": f"# ours\n{HEAD}\n\n1. h12UU   # a comment\n2.h4DR\n# hm\n3) RRRR\n4... RRRR#!",
    "in a mail": f"Hi Blue,\n\nhere it is [at last]:\n\n{RECORD}\nCheers,\nZoë\n-- \nSent from my phone",
    "a sentence straight after": RECORD + "Your move!",
    "in a chat": f"look: ```{RECORD}```\nyour turn",
    "in a forum": f"[code]\n{RECORD}[/code]\nthoughts",
    "above the one that it answers": f"{RECORD}\nBlue wrote:\n> " + GAME.at(2).record().replace("\n", "\n> "),
    "below the one that it answers": "> " + GAME.at(2).record().replace("\n", "\n> ") + f"\n{RECORD}",
    "quoted, with the last move added below": "> " + GAME.at(3).record().replace("\n", "\n> ") + "\nRRRR",
    "with its link": f"{RECORD}\nOr open {GAME.link('https://example.org/')}",
}


@pytest.mark.parametrize("text", SENT.values(), ids=SENT)
def test_a_record_reads_the_same_as_people_send_it(text):
    assert pygames.load(text).record() == RECORD


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (RECORD.replace("h4DR", "h4DRQ"), 'line 7. "h4drq" is not a ride'),
        (RECORD.replace("h4DR", "h12DR"), "line 7. A first turn starts on a free spawn point"),
        (RECORD + "UUQ\n", "line 10"),
        (RECORD + "\nUUQ\n", "line 11"),
        (RECORD + "\nUuuuq\n", "line 11"),
        (RECORD + "resign 0.", "line 10"),
        (RECORD + "\nResign Blue", "line 11"),
        (pygames.new_game("monad", seed=1).record() + "Trade.", "line 6"),
        (RECORD + "not a move\n", "line 10"),
        (RECORD + "\n5. Oh dear\n", "line 11"),
        (RECORD.replace("h4DR", "\nSorry, I forgot.\nh4DR"), "line 8"),
        (RECORD.replace("h4DR", "\nSorry, I forgot."), "line 8"),
        (RECORD + "resign 0\nUUUUU", "line 11. The game is over"),
        (RECORD + "\n" + RECORD, "tag among the moves, on line 11"),
        (RECORD.replace('"1"', '"3"'), "newer format"),
        (RECORD.replace('"1"', '"one"'), "Format must be a whole number"),
        ('[TimeControl "3 min"]\n' + RECORD, "seconds plus increment"),
        ('[TimeControl "0+2"]\n' + RECORD, "from 1 to 86400"),
        (RECORD + "timeout", "line 10. Say whose time"),
        (RECORD + "timeout 2", "line 10. seat must be"),
        (RECORD + "timeout 1\nUUUUU", "line 11. The game is over"),
        (pygames.new_game("monotron", 3).record() + "timeout 1", "two sides"),
        (RECORD.replace("monotron", "chess"), 'no game "chess"'),
        (RECORD.replace('[Game "monotron"]\n', ""), "no Game tag"),
        ('[Game "monotron"]', "no Player tag"),
        (RECORD.replace('[Player "Blue"]\n', ""), "2 to 4 players, not 1"),
        (RECORD.replace('"Blue"]', '"Blue'), "Bad tag on line 4"),
        (RECORD.replace("[Format", "[Formt"), 'no option "formt"'),
        ('[Game "monad"]\n' + RECORD, "Game stands twice"),
        ('[Game "monad"][Player "A"][Player "B"]', "no Seed tag"),
        ("", "empty"),
        ("Dear Zoë, it is your move.", "no game record"),
        (None, "not NoneType"),
        (RECORD + "#" * 1_000_000, "1 MB"),
        (RECORD + "#" + "ë" * 500_000, "1 MB"),
        (RECORD + "RRRR\n" * 20_000, "20,000 moves"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_damaged_record_names_the_cause(text, cause):
    with pytest.raises(pygames.RecordError, match=cause):
        pygames.load(text)


@pytest.mark.parametrize(
    ("written", "kept"), [("180+2", "180+2"), (" 180 + 2", "180+2"), ("300", "300+0"), ("-", None)]
)
def test_a_time_control_is_read_as_in_pgn(written, kept):
    record = pygames.load(f'[timecontrol "{written}"]\n{RECORD}').record()
    assert f'[TimeControl "{kept}"]' in record if kept else record == RECORD


def test_loading_keeps_the_tags_it_finds_and_invents_none():
    record = RECORD.replace("[Player", '[Id "x1"]\n[Player', 1).replace("\n\n", '\n[Seed "5"]\n[Event "Lunch"]\n\n')
    assert pygames.load(record).record() == pygames.load(pygames.load(record).link("")).record() == record


@given(st.text(st.one_of(st.sampled_from("\"\\[]#>“”'’` <&"), st.characters()), max_size=20))
def test_any_name_that_is_accepted_comes_back_from_record_and_link(name):
    try:
        game = pygames.new_game("monotron", [name, '[Game "x"] #game1-0'])
    except pygames.OptionError:
        assert not (name.isprintable() and name.strip())
        return
    assert pygames.load(game.record()).players == pygames.load(game.link("")).players == game.players
