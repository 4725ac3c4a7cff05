"""Every message has a text, and German is complete. site/tests/platform/texts.test.ts checks the syntax."""

import json
import re
from pathlib import Path

import pytest

import pygames
from pygames.catalogue import GAMES
from pygames.core.texts import message, say

ENGINE = Path(pygames.__file__).parent
SITE = ENGINE.parent / "site"
SOURCE = "\n".join(path.read_text("utf-8") for path in ENGINE.rglob("*.py"))
PAGE = "\n".join(path.read_text("utf-8") for path in (SITE / "src").rglob("*.ts*") if "generated" not in path.parts)


def catalogue(part, language):
    files = (part / "locales" / language).glob("*.json")
    return {key: text for path in files for key, text in json.loads(path.read_text("utf-8")).items()}


TEXTS = catalogue(ENGINE, "en")


def test_every_key_in_the_source_has_a_text():
    used = set(re.findall(r"""(?:message|Error|IllegalMove)\(\s*"(\w+\.[\w.]+)\"""", SOURCE))
    assert used
    assert used - TEXTS.keys() == set()


def test_every_text_is_used():
    assert [key for key in TEXTS if f'"{key}"' not in SOURCE + PAGE and not key.startswith("campaign.")] == []
    groups = set(re.findall(r'texts\("([\w.]+)"\)', PAGE))
    assert [key for key in catalogue(SITE, "en") if key.rpartition(".")[0] not in groups and key not in PAGE] == []


@pytest.mark.parametrize("part", [ENGINE, SITE], ids=["engine", "page"])
def test_german_has_every_text(part):
    english, german = catalogue(part, "en"), catalogue(part, "de")
    assert english.keys() == german.keys()
    assert all(english.values())
    assert all(german.values())


def test_a_key_stands_in_the_file_that_its_first_word_names_and_in_no_other():
    for path in [*ENGINE.glob("locales/*/*.json"), *SITE.glob("locales/*/*.json")]:
        assert {key.partition(".")[0] for key in json.loads(path.read_text("utf-8"))} == {path.stem}
    assert not TEXTS.keys() & catalogue(SITE, "en").keys()


def test_the_page_names_no_key_whose_area_may_not_be_loaded():
    """An area arrives with the first screen, with a module of its own folder, or with an answer of the engine.
    Only the alert waits for one."""
    plugin = (SITE / "plugins" / "catalogues.ts").read_text("utf-8")
    first = {*json.loads(re.search(r"FIRST_AREAS = (.*);", plugin)[1]), *GAMES}
    named = [
        (path.relative_to(SITE), area)
        for path in (SITE / "src").rglob("*.ts*")
        if "generated" not in path.parts
        for area in re.findall(r'(?<!refuse\({ )\bkey: "(\w+)\.', path.read_text("utf-8"))
    ]
    assert named
    assert [(path, area) for path, area in named if area not in {*first, *path.parts}] == []


def test_no_text_stands_in_the_page_s_code():
    assert re.findall(r'\b(?:en|de): "[^"]+"', PAGE) == []


def test_the_engine_s_english_keeps_to_the_syntax_that_python_reads():
    for key, text in TEXTS.items():
        values = dict.fromkeys(re.findall(r"\{(\w+?)(?:Name)?[,}]", text), 1)
        assert not re.search("[{}]|''", say(message(key, **values))), key


@pytest.mark.parametrize(("n", "words"), [(1, "1 step left"), (2, "2 steps left")])
def test_a_count_picks_its_word(n, words):
    assert say(message("monotron.prompt_steps", n=n)).startswith(words)


def test_a_list_is_said_with_and():
    assert say(message("core.shared_win", winners=["Ann", "Bob", "Cem"], reason="")) == "Ann, Bob and Cem win. "


def test_a_name_is_never_read_as_a_placeholder():
    status = message("core.wins", seat=0, reason=message("core.resigned", seat=1))
    assert say(status, ["{reason}", "\\1"]) == "{reason} wins. \\1 resigned."


def test_every_rules_page_is_in_both_languages_with_the_same_sections_and_pictures():
    def outline(language):
        pages = (ENGINE.parent / "docs" / "rules" / language).glob("*.md")
        return {page.stem: re.findall(r"(?m)^#+ |\(\.\./pictures/[^)]+", page.read_text("utf-8")) for page in pages}

    assert outline("en") == outline("de")
    assert outline("en").keys() == {*GAMES, "quest"}
