"""Both kinds of environment render as text."""

from __future__ import annotations

from pygames.core.texts import excerpt

RENDER_MODES = ["ansi", "human"]


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode is 'ansi', 'human' or None, not {excerpt(repr(mode))}.")
    return mode


def rendered(mode: str | None, text: str) -> str | None:
    if mode == "human":
        print(text, end="\n\n")
    return text if mode == "ansi" else None
