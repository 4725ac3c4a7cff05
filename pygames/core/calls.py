"""The page's calls that belong to no feature."""

from __future__ import annotations

from pygames.core.reading import Upload, text_of

__all__ = ["decode"]


def decode(source: Upload) -> str:
    """A file's text, for a box in which the player goes on editing it."""
    return text_of(source)
