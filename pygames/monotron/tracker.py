"""The tracker under a diagram: a heading that names the rounds, and a row of marks for each seat."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pygames.core.errors import RecordError
from pygames.monotron.rules import Mark

_ROUNDS = "3456789ABCDEF"
PRINTED_ROUNDS = 11
_HEADING = r"(?<!\S)3(\s+)4\s+5\s+6\s+7\s+8\s+9(?!\S)"
_DASHES = "-‐‑‒–—−"


@dataclass(frozen=True)
class Row:
    name: str
    marks: tuple[Mark, ...]

    @property
    def crashed(self) -> bool:
        return any(isinstance(mark, int) for mark in self.marks)

    @property
    def gone(self) -> bool:
        return "-" in self.marks


def write_tracker(names: Sequence[str], marks: Sequence[Sequence[Mark]], rounds: int) -> list[str]:
    width = max(8, *(len(name) + 2 for name in names))
    rows = zip(["", *names], [_ROUNDS[: max(rounds, PRINTED_ROUNDS)], *marks], strict=True)
    return [(name.ljust(width) + " ".join(map(str, row))).rstrip() for name, row in rows]


def read_tracker(lines: Sequence[tuple[int, str]]) -> list[Row]:
    """The rows in the numbered lines that follow a board."""
    texts = [line[:400].expandtabs() for _, line in lines]
    found = next(((at, match) for at, text in enumerate(texts) if (match := re.search(_HEADING, text))), None)
    if not found:
        raise RecordError("monotron.no_tracker")
    at, heading = found
    rows: list[Row] = []
    for text in texts[at + 1 :]:
        if not text.strip(" `~" + _DASHES) or text.strip().startswith("[/"):
            if rows:
                break
            continue
        row = _row(text, heading.start(), len(heading[1]))
        # A line with no mark is the text below the diagram if it is too wide for a name, or once all have spawned.
        too_wide = len(rows) >= 2 and 1 < heading.start() <= len(row.name)
        if not row.marks and (too_wide or any(len(above.marks) > 1 for above in rows)):
            break
        rows.append(row)
    if not 2 <= len(rows) <= 4:
        raise RecordError("monotron.tracker_rows", line=lines[at][0], n=len(rows))
    return rows


def _row(text: str, column: int, gap: int) -> Row:
    """`column` is where the heading starts and `gap` how far apart its rounds stand; a wider gap starts a remark."""
    text = text.rstrip()
    if len(text) <= column:
        return Row(text.strip(), ())
    # Two spaces end a name. Where a forum has squeezed them into one, the first mark does.
    parts = re.match(r"\s*(\S.*?) {2,}(?=[*Tt]+(?!\S))", text) or re.match(r"\s*(\S.*?) (?=[*T]+(?!\S))", text)
    if not parts or "  " in parts[1]:
        return Row(re.split(" {2,}", text.strip())[0], ())
    name = re.split(r" (?=\*+(?!\S))", parts[1])[0] if len(parts[1]) > column else parts[1]
    marks: list[Mark] = []
    for word in re.split(rf" {{{gap + 1},}}", text[parts.start(1) + len(name) :].strip())[0].split():
        crashed = Row(name, tuple(marks)).crashed
        if crashed and not word.strip(_DASHES):
            marks.append("-")
        elif not word.upper().strip("*T"):
            marks += ["*" if sign == "*" else "T" for sign in word]
        elif not crashed and re.fullmatch("1[0-4]|[0-9A-E]", word):
            marks.append(int(word, 10 if word.isdigit() else 16))
        else:
            break
    return Row(name, tuple(marks))
