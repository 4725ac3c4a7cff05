"""The level text: a few settings, and then one character a tile."""

from __future__ import annotations

import re
import zlib
from collections import Counter
from dataclasses import dataclass
from itertools import product
from typing import Final, Literal, get_args

from pygames.core.errors import RecordError
from pygames.core.reading import as_text, lines_of, plain
from pygames.core.texts import Message, excerpt, message
from pygames.quest.entities import MAX_LIFT_WIDTH
from pygames.quest.tiles import TILES

Theme = Literal["meadow", "mine", "clockwork", "sky"]
THEMES: Final[tuple[Theme, ...]] = get_args(Theme)

FORMAT: Final = 1
MAX_COLUMNS: Final = 2000
MAX_ROWS: Final = 500
MAX_TILES: Final = 200_000
"""Columns times rows."""
MAX_TITLE: Final = 60
MAX_HINT: Final = 200
MAX_TIMER: Final = 60
MOVERS: Final = "=ehvwf!{}"
MAX_CROWD: Final = 500
"""Of the movers in any square of four by four districts, which is more than a frame holds."""
_DISTRICT: Final = 48
_QUOTAS: Final = (
    ("x", 200, "quest.too_many_crates"),
    ("*", 1000, "quest.too_many_gems"),
    (MOVERS, 2000, "quest.too_many_movers"),
    ("OC^sudrgb456789", 20_000, "quest.too_many_fixtures"),
)

_SETTING: Final = r"\s*+([A-Za-z][A-Za-z_-]{2,}+)\s*+:\s*+(.*)"
# What word processors and phones make of dashes and of three dots.
_TYPOGRAPHY: Final = str.maketrans({" ": ".", "…": "...", "—": "--", **dict.fromkeys("‐‑‒–−", "-")})


class LevelError(RecordError):
    """A fault in a level's text. Lines and columns count from 1, as in an editor."""

    def __init__(self, line: int, column: int, cause: Message) -> None:
        super().__init__("quest.fault_at", line=line, column=column, cause=cause)
        self.line, self.column, self.cause = line, column, cause


@dataclass(frozen=True, slots=True)
class LevelSpec:
    rows: tuple[str, ...]
    """With `.` for air, and none at the end of a row."""
    title: str = ""
    title_de: str = ""
    hint: str = ""
    hint_de: str = ""
    theme: Theme = "meadow"
    timer: int = 4
    """How many seconds a timed switch lasts."""

    @property
    def columns(self) -> int:
        return max(map(len, self.rows), default=0)

    @property
    def gems(self) -> int:
        return sum(row.count("*") for row in self.rows)

    @property
    def version(self) -> str:
        """Changes with anything that could change a run, and with nothing else."""
        playable = "\n".join([str(self.timer), *self.rows])
        return f"{zlib.crc32(playable.encode()):08x}"


def write_level(spec: LevelSpec) -> str:
    settings = {"format": FORMAT, "title": spec.title, "title-de": spec.title_de, "hint": spec.hint}
    settings |= {"hint-de": spec.hint_de, "theme": spec.theme, "timer": spec.timer}
    columns = max(1, spec.columns)
    lines = [f"{name}: {value}" for name, value in settings.items() if value]
    return "\n".join([*lines, "", *(row.ljust(columns, ".") for row in spec.rows), ""])


def read_level(source: str) -> LevelSpec:
    spec, first_line = read_draft(source)
    check_playable(spec, first_line)
    return spec


def read_draft(source: str) -> tuple[LevelSpec, int]:
    """A level that may still lack a start or a portal, and the line of its first row."""
    lines = lines_of(as_text(source))
    first, end = _fenced(lines)
    settings: dict[str, str] = {}
    for index in range(first, end):
        if setting := re.fullmatch(_SETTING, lines[index].rstrip()):
            _read_setting(settings, setting, index + 1)
            first = index + 1
        elif lines[index].strip():
            break
    # Without settings, an empty line on top is a row of air like any other, so that rows count as they are seen.
    while settings and first < end and not lines[first].strip():
        first += 1
    while end > first and not lines[end - 1].strip():
        end -= 1
    theme = next((theme for theme in THEMES if theme == settings.get("theme")), LevelSpec(()).theme)
    title, title_de, hint, hint_de = (settings.get(name, "") for name in ("title", "title-de", "hint", "hint-de"))
    timer = int(settings.get("timer", LevelSpec(()).timer))
    return LevelSpec(_read_rows(lines[first:end], first + 1), title, title_de, hint, hint_de, theme, timer), first + 1


def drawn_columns(source: str, spec: LevelSpec, first_line: int) -> int:
    """The width of a draft with the columns of air at its right, as far as the limits go."""
    rows = lines_of(source)[first_line - 1 :][: len(spec.rows)]
    drawn = max((len(row.rstrip().translate(_TYPOGRAPHY)) for row in rows), default=1)
    return min(drawn, MAX_COLUMNS, MAX_TILES // max(1, len(rows)))


def check_playable(spec: LevelSpec, first_line: int) -> None:
    text = "\n".join(spec.rows)
    if "@" not in text:
        raise _fault(text, first_line, 0, message("quest.no_start"))
    if text.count("@") > 1:
        raise _fault(text, first_line, text.index("@", text.index("@") + 1), message("quest.second_start"))
    if "O" not in text:
        raise _fault(text, first_line, len(text), message("quest.no_portal"))
    if (too_wide := text.find("=" * (MAX_LIFT_WIDTH + 1))) >= 0:
        raise _fault(text, first_line, too_wide + MAX_LIFT_WIDTH, message("quest.lift_too_wide", most=MAX_LIFT_WIDTH))


def check_uncrowded(spec: LevelSpec, first_line: int) -> None:
    """For a level that is being made. Links from before this limit may exceed it, and still play."""
    if sum(row.count(mover) for row in spec.rows for mover in MOVERS) <= MAX_CROWD:
        return
    crowds: Counter[tuple[int, int]] = Counter()
    for row, line in enumerate(spec.rows):
        for mover in re.finditer(f"[{MOVERS}]", line):
            across, down = mover.start() // _DISTRICT, row // _DISTRICT
            for square in product(range(across, across + 4), range(down, down + 4)):
                crowds[square] += 1
                if crowds[square] > MAX_CROWD:
                    raise LevelError(first_line + row, mover.end(), message("quest.too_crowded", most=MAX_CROWD))


def _check_quotas(text: str, first_line: int) -> None:
    for characters, most, key in _QUOTAS:
        if sum(map(text.count, characters)) > most:
            offsets = [offset for offset, character in enumerate(text) if character in characters]
            raise _fault(text, first_line, offsets[most], message(key, most=most))


def _fault(text: str, first_line: int, offset: int, cause: Message) -> LevelError:
    return LevelError(first_line + text.count("\n", 0, offset), offset - text.rfind("\n", 0, offset), cause)


def _fenced(lines: list[str]) -> tuple[int, int]:
    """The lines between a pair of ``` marks, as a chat has them, or else all."""
    fences = [index for index, line in enumerate(lines) if line.lstrip().startswith("```")]
    return (fences[0] + 1, fences[1]) if len(fences) >= 2 else (0, len(lines))


def _read_setting(settings: dict[str, str], setting: re.Match[str], line: int) -> None:
    name, value = plain(setting[1]).replace("_", "-"), " ".join(setting[2].split())
    column = setting.start(2) + 1
    if name in ("title", "title-de", "hint", "hint-de"):
        most = MAX_TITLE if name.startswith("title") else MAX_HINT
        if len(value) > most:
            raise LevelError(line, column + most, message("quest.too_long", name=name, most=most))
        if control := re.search("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]", value):
            raise LevelError(line, column + control.start(), _unknown(control[0]))
    elif name == "theme":
        value = plain(value)
        if value not in THEMES:
            raise LevelError(line, column, message("quest.unknown_theme", themes=list(THEMES)))
    elif name == "timer":
        seconds = re.fullmatch(r"0*([0-9]{1,2})(?:[.,]0+)? ?(?:s|seconds?|sekunden?)?", plain(value))
        if not seconds or not 1 <= int(seconds[1]) <= MAX_TIMER:
            raise LevelError(line, column, message("quest.bad_timer", most=MAX_TIMER))
        value = seconds[1]
    elif name == "format":
        if plain(value) != str(FORMAT):
            raise LevelError(line, column, message("quest.newer_level"))
    else:
        raise LevelError(line, setting.start(1) + 1, message("quest.unknown_setting", name=excerpt(name)))
    if settings.setdefault(name, value) != value:
        raise LevelError(line, setting.start(1) + 1, message("quest.setting_twice", name=name))


def _read_rows(lines: list[str], first_line: int) -> tuple[str, ...]:
    if len(lines) > MAX_ROWS:
        raise LevelError(first_line + MAX_ROWS, 1, message("quest.too_many_rows", most=MAX_ROWS))
    rows = []
    for number, line in enumerate(lines, first_line):
        row = line.rstrip().translate(_TYPOGRAPHY).rstrip(".")
        if len(row) > MAX_COLUMNS:
            raise LevelError(number, MAX_COLUMNS + 1, message("quest.too_many_columns", most=MAX_COLUMNS))
        if len(row) * len(lines) > MAX_TILES:
            cause = message("quest.too_many_tiles", most=MAX_TILES)
            raise LevelError(number, MAX_TILES // len(lines) + 1, cause)
        if unknown := set(row).difference(TILES):
            column = min(map(line.index, unknown))
            raise LevelError(number, column + 1, _unknown(line[column]))
        rows.append(row)
    _check_quotas("\n".join(rows), first_line)
    return tuple(rows)


def _unknown(character: str) -> Message:
    if character == "\t":
        return message("quest.tab")
    return message("quest.unknown_tile", character=character if character.isprintable() else f"U+{ord(character):04X}")
