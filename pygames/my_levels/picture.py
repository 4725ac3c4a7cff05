"""The part of a level that stands for it in the list."""

from __future__ import annotations

from dataclasses import replace
from typing import Final, TypedDict

from pygames.quest.frame import Sprite, sprites_at_start
from pygames.quest.layout import LevelLayout, layout_of
from pygames.quest.level import build
from pygames.quest.level_text import LevelSpec

COLUMNS: Final = 40
ROWS: Final = 22


class LevelPicture(TypedDict):
    layout: LevelLayout
    sprites: list[Sprite]


def picture_of(spec: LevelSpec) -> LevelPicture:
    """Around the start, with more in view ahead and above. Without a start, the bottom left corner."""
    starts = ((tiles.index("@"), row) for row, tiles in enumerate(spec.rows) if "@" in tiles)
    column, row = next(starts, (0, len(spec.rows)))
    left = max(0, min(column - COLUMNS // 4, spec.columns - COLUMNS))
    top = max(0, min(row - ROWS * 3 // 4, len(spec.rows) - ROWS))
    level = build(replace(spec, rows=tuple(tiles[left : left + COLUMNS] for tiles in spec.rows[top : top + ROWS])))
    return {"layout": layout_of(level), "sprites": sprites_at_start(level)}
