import json
from base64 import b64encode

import pytest

from pygames import GameError
from pygames.core.texts import say
from pygames.workshop.bot_file import BOTS, MAX_CODE, MAX_LINKS
from tests.page import call

CODE = "# Jörg's MONKY5 bot\ndef choose(game):\n\treturn game.random_move()\n"
BOT = {"name": "Jörg", "game": "monky5", "code": CODE}


def link(**changes):
    return call("workshop.link", bot=BOT | changes, base_url="https://example.org/")


def from_file(name, content):
    return call("workshop.read_file", name=name, source={"base64": b64encode(content).decode()}, game="monad")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_is_the_same_bot_however_it_was_saved(encoding, line_end):
    assert from_file("Jo\u0308rg.PY.txt", CODE.replace("\n", line_end).encode(encoding)) == BOT


def test_any_file_name_makes_a_player_s_name_and_the_game_on_show_stands_in():
    bot = from_file("a\tb" + "c" * 99 + ".py", b"pass")
    assert (bot["name"], bot["game"]) == ("a b" + "c" * 37, "monad")


@pytest.mark.parametrize(
    ("content", "reason"), [(b" \n", "no Python"), (b"PK\3\4\0\0a", "no Python"), (b"#" * (MAX_CODE + 1), "too long")]
)
def test_what_is_no_bot_is_refused_by_name(content, reason):
    with pytest.raises(GameError, match=f"“ada.*{reason}"):
        from_file("ada.py", content)


def test_a_file_of_another_kind_is_a_bot_only_if_it_reads_like_one():
    assert from_file("Jörg.txt", CODE.encode()) == BOT
    with pytest.raises(GameError, match="no Python"):
        from_file("game.txt", b'[Game "monad"]')


def test_a_link_survives_a_mail_and_opens_the_workshop_wherever_it_is_pasted():
    whole = link()
    mailed = "\r\n".join(f"> {whole[at : at + 60]}" for at in range(0, len(whole), 60))
    assert call("workshop.read_link", text=mailed) == BOT
    assert call("local.open_text", handle=1, source=mailed, now=0) == {"fragment": whole[whole.index("#") :]}


def test_pasted_code_opens_the_workshop():
    fragment = call("local.open_text", handle=1, source=CODE, now=0)["fragment"]
    assert call("workshop.read_link", text=fragment) == BOT | {"name": "bot"}


def test_of_many_links_each_broken_one_is_named_and_the_rest_open():
    found = call("workshop.read_links", text=f"Ada: {link(name='Ada')}\n{link()[:-5]}, {link(name='Cem').upper()}")
    assert [bot["name"] for bot in found["bots"]] == ["Ada", "Cem"]
    assert [say(problem)[:7] for problem in found["problems"]] == ["Link 2:"]
    with pytest.raises(GameError, match="more than 200 links"):
        call("workshop.read_links", text=" ".join([link()] * (MAX_LINKS + 1)))


@pytest.mark.parametrize("line", ["{}: {}", "{} - {}", "29.12. 10:15\t{}\t{}", '"{}","{}"', "> {} <{}>"])
def test_bots_of_one_name_take_the_names_that_a_list_gives_them(line):
    same = link(name="My bot")
    rows = [line.format("Ada M.", same), line.format("Jörg", same), line.format("Cem", link(name="Rex")), f"4. {same}"]
    found = call("workshop.read_links", text="\r\n".join(rows))
    assert [bot["name"] for bot in found["bots"]] == ["Ada M.", "Jörg", "Rex", "My bot"]


def test_an_import_keeps_both_versions_of_a_bot_unless_the_code_is_the_same():
    own, renamed, changed = (json.dumps({"format": 1, **BOT, **it}) for it in ({}, {"name": "B"}, {"code": "pass"}))
    assert BOTS.entry(own) == {"name": "Jörg", "game": "monky5", "text": own}
    assert (BOTS.merge(own, renamed), BOTS.merge(own, changed)) == (own, None)
