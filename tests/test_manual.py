"""The README's and the manual's examples run, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

import pygames

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def block(page, language):
    return re.search(rf"(?s)```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"))[1]


def test_the_readme_s_session():
    session = doctest.DocTestParser().get_doctest(block("README.md", "pycon"), {}, "README.md", None, 0)
    assert tuple(doctest.DocTestRunner().run(session)) == (0, 4)


def test_the_sessions_on_reinforcement_learning():
    text = "\n".join(re.findall(r"(?s)```pycon\n(.*?)```", (ROOT / "docs/rl.md").read_text("utf-8")))
    assert tuple(doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "rl.md", None, 0))) == (0, 9)


def test_the_session_on_puzzles():
    session = doctest.DocTestParser().get_doctest(block("docs/puzzles.md", "pycon"), {}, "puzzles.md", None, 0)
    assert tuple(doctest.DocTestRunner().run(session)) == (0, 7)


def test_the_record_on_the_formats_page():
    assert pygames.load(block("docs/formats.md", "text")).moves == ("h12UU", "h4DR", "resign 1")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)", page.read_text("utf-8")):
        target = page.parent / (path or page.name)
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
