"""A class that was renamed in a style sheet but not in the markup would fail without a sound."""

import re
from pathlib import Path

SOURCES = Path(__file__).parent.parent / "site" / "src"


def test_every_class_in_the_markup_is_in_a_style_sheet():
    styled = {
        name for path in SOURCES.rglob("*.css") for name in re.findall(r"\.([a-z][\w-]*)", path.read_text("utf-8"))
    }
    unstyled = {
        f"{path.name}: {name}"
        for path in SOURCES.rglob("*.tsx")
        for classes in re.findall(r'\bclass="([^"]*)"', path.read_text("utf-8"))
        for name in classes.split()
        if name not in styled
    }
    assert not unstyled


def test_no_ancestor_of_the_log_is_styled_by_what_it_holds():
    """Any move would then restyle every move before it."""
    sheets = (Path(__file__).parent.parent / "site" / "src").rglob("*.css")
    css = "\n".join(sheet.read_text("utf-8") for sheet in sheets)
    assert ":has(" in css
    assert re.findall(r"(?:root|html|body|main|\.game|\.history)(?<!-body):has\(.*", css) == []
