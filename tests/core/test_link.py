import re
import textwrap
import zlib
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygames
from pygames.core import link
from pygames.core.bits import Packer, Unpacker
from pygames.core.link import Link, find_fragment, link_kind, read_link, write_link
from tests.random_play import SITE, random_game

GAME = random_game("monotron", 2, seed=2)
LINK = GAME.link(SITE)
START = LINK.index("-") + 1


def test_the_game_is_in_the_fragment_in_characters_that_chat_leaves_alone():
    assert re.fullmatch(re.escape(SITE) + "#game1-[0-9a-v]+", LINK)
    assert GAME.link(SITE + "#/play/old") == LINK


SENT = {
    "in a sentence": f"Your move ({LINK}). See you!",
    "words straight after": f"{LINK} and good luck",
    "in brackets": f"<{LINK}>",
    "markdown": f"[our game]({LINK}),",
    "upper case": LINK.upper(),
    "wrapped and quoted": "".join(f"> {line}\r\n" for line in textwrap.wrap(LINK, 60, break_on_hyphens=False)),
    "wrapped at the dash": LINK.replace("-", "-\n"),
    "invisible breaks": "\u200b".join(textwrap.wrap(LINK, 10)),
    "added query": LINK.replace("#", "?utm_source=chat#"),
    "query at the end": LINK + "?utm_source=chat",
    "escaped hash": LINK.replace("#", "%23"),
    "below the one that it answers": f"> {GAME.at(2).link(SITE)}\n\n{LINK}",
    "fragment alone": LINK.partition("#")[2],
    "after a tag that looks like one": f"#round3-again {LINK}",
    "after a tag with a number": f"#round3-1st #game1-2026 {LINK}",
    "fragment in a sentence": f"Paste this: {LINK.partition('#')[2]} please",
    "in a mail filter's address": f"https://filter.test/?url={quote(LINK, safe='')}&data=05%7C01",
    "encoded twice": f"https://filter.test/?url={quote(quote(LINK, safe=''), safe='')}&sdata=x",
    "shortened, then whole": f"{LINK[:70]}… <{LINK}>",
}


@pytest.mark.parametrize("text", SENT.values(), ids=SENT)
def test_a_link_reads_the_same_as_people_send_it(text):
    assert pygames.load(text) == GAME
    assert (link_kind(text), find_fragment(text)) == ("game", LINK.removeprefix(SITE))


def test_a_broken_link_is_not_replaced_by_the_older_one_below_it():
    for quoted in ("> ", ""):
        text = f"{LINK[:-9]}\n\n--- Original message ---\n{quoted}{GAME.at(2).link(SITE)}"
        for source in (text, find_fragment(text)):
            with pytest.raises(pygames.RecordError, match="cut short"):
                pygames.load(source)


def test_a_link_of_any_kind_is_found_behind_a_hashtag():
    invite = write_link(SITE, Link("table", 1, b"secret"))
    assert link_kind(f"#round3-again join me: {invite}") == "table"
    assert link_kind(f"#round3-1st {invite[:-3]}") == "table"
    assert find_fragment("No link here, not even on day1-2.") is None


@pytest.mark.parametrize("suffix", ["seat1", "watch"])
def test_a_suffix_survives_wrapping_case_and_encoding(suffix):
    sent = Link("game", 1, b"moves", suffix)
    url = write_link(SITE, sent)
    assert url == write_link(SITE, Link("game", 1, b"moves")) + f"/{suffix}"
    wrapped = [f"> {url[:at]}\r\n> {url[at:]}\r\n> 2 more moves" for at in range(url.index("-") + 1, len(url))]
    for text in (url.upper(), quote(url, safe=""), quote(quote(url, safe="")), f"({url}).", f"{url}/?a=b", *wrapped):
        assert read_link(text, "game", 1) == sent
        assert find_fragment(text) == url.removeprefix(SITE)


@pytest.mark.parametrize("after", ["/", "/ and so on", " / watch this", " and/watch", " watch"])
def test_words_after_a_link_are_no_suffix(after):
    assert read_link(LINK + after, "game", 1).suffix == ""


def test_a_link_cut_anywhere_is_refused_as_cut():
    for end in range(START, len(LINK)):
        for after in ("", "… and so on", " " + "abc " * 100):
            with pytest.raises(pygames.RecordError, match="cut short"):
                pygames.load(LINK[:end] + after)


def test_any_changed_character_is_refused():
    for at in range(START, len(LINK)):
        for other in {"0", "v", "z", f"{int(LINK[at], 32) ^ 1:x}"[0]} - {LINK[at]}:
            with pytest.raises(pygames.RecordError, match=r"damaged|cut short"):
                pygames.load(LINK[:at] + other + LINK[at + 1 :])


@pytest.mark.parametrize(("start", "cause"), [("#game3-", "newer release"), ("#run1-", 'of the kind "run"')])
def test_another_version_or_kind_is_refused_as_such(start, cause):
    with pytest.raises(pygames.RecordError, match=cause):
        pygames.load(LINK.replace("#game1-", start))


def test_a_link_that_unpacks_past_the_size_limit_is_refused(monkeypatch):
    with monkeypatch.context() as lenient:
        lenient.setattr(link, "MAX_BYTES", 10**9)
        bomb = write_link(SITE, Link("game", 1, bytes(20_000_000)))
    with pytest.raises(pygames.RecordError, match="1 MB"):
        pygames.load(bomb)


def test_a_link_that_claims_too_many_moves_is_refused():
    bits = Packer()
    bits.put_text("Game monotron\nPlayer A\nPlayer B")
    bits.put(20_001, 1 << 16)
    bits.put(0, 256)
    with pytest.raises(pygames.RecordError, match="20,000 moves"):
        pygames.load(write_link(SITE, Link("game", 1, bits.packed())))


@given(st.binary(max_size=300) | st.binary(max_size=5).map(lambda part: part * 200) | st.binary().map(zlib.compress))
def test_any_payload_comes_back(payload):
    assert read_link(write_link(SITE, Link("run", 3, payload)), "run", 3) == Link("run", 3, payload)


@given(st.lists(st.integers(1, 70_000).flatmap(lambda count: st.tuples(st.integers(0, count - 1), st.just(count)))))
def test_any_choices_come_back(choices):
    packer = Packer()
    for choice, count in choices:
        packer.put(choice, count)
    unpacker = Unpacker(packer.packed())
    assert [(unpacker.take(count), count) for _, count in choices] == choices
