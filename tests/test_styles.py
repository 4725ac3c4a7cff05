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
