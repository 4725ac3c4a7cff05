"""The tracker under a diagram: a heading that names the rounds, and a row of marks for each seat."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pygames.core.errors import RecordError
from pygames.core.reading import quote_depth, unquoted
from pygames.monotron.rules import Mark

_ROUNDS = "3456789ABCDEF"
PRINTED_ROUNDS = 11
_HEADING = r"(?<!\S)3(\s+)4\s+5\s+6\s+7\s+8\s+9(?!\S)"
_WIDEST = 400
_DASHES = "-‐‑‒–—−"


@dataclass(frozen=True)
class Row:
    name: str
    marks: tuple[Mark, ...]
    line: int

    @property
    def crashed(self) -> bool:
        return any(isinstance(mark, int) for mark in self.marks)

    @property
    def gone(self) -> bool:
        return "-" in self.marks


def write_tracker(names: Sequence[str], marks: Sequence[Sequence[Mark]], rounds: int) -> list[str]:
    width = max(8, *(len(name) + 2 for name in names))
    # A dot stands in for the first mark where a bare name would be taken for the end of the tracker.
    cells = [row or ("." if _is_no_row(name) else "") for name, row in zip(names, marks, strict=True)]
    rows = zip(["", *names], [_ROUNDS[: max(rounds, PRINTED_ROUNDS)], *cells], strict=True)
    return [(name.ljust(width) + " ".join(map(str, row))).rstrip() for name, row in rows]


def read_tracker(lines: Sequence[tuple[int, str]]) -> list[Row]:
    """The rows in the numbered lines that follow a board."""
    at = next((at for at, (_, line) in enumerate(lines) if re.search(_HEADING, unquoted(line)[:_WIDEST])), None)
    if at is None:
        raise RecordError("monotron.no_tracker")
    # A `>` beyond those before the heading is part of a name.
    (heading_number, heading), *below = ((n, unquoted(line, quote_depth(lines[at][1]))) for n, line in lines[at:])
    first_rounds = re.search(_HEADING, heading[:_WIDEST].expandtabs())
    assert first_rounds
    column, gap = first_rounds.start(), len(first_rounds[1])
    rows: list[Row] = []
    for number, line in below:
        text = _without_tabs(line[:_WIDEST], column, gap)
        row = Row(*_name_and_marks(text, column, gap), number)
        if not row.marks and _is_no_row(row.name) and not text.rstrip().endswith("  ."):
            if rows:
                break
            continue
        # A line with no mark is the text below the diagram if it is too wide for a name, or once all have spawned.
        too_wide = len(rows) >= 2 and 1 < column <= len(row.name) and ("\t" not in heading or _is_sentence(row.name))
        if not row.marks and (too_wide or any(len(above.marks) > 1 for above in rows)):
            break
        rows.append(row)
    if not 2 <= len(rows) <= 4:
        raise RecordError("monotron.tracker_rows", line=heading_number, n=len(rows))
    return rows


def _is_no_row(text: str) -> bool:
    """Whether a line is empty, a rule, the end of a code block or a quotation."""
    return not text.strip(" `~>" + _DASHES) or re.match(r"\[/|>+ ", text) is not None


def _is_sentence(text: str) -> bool:
    return text[-1] in ".,!?:" or len(text.split()) > 2


def _without_tabs(line: str, column: int, gap: int) -> str:
    """A row with spaces for its tabs. A tab ends the name, parts two marks or starts a remark, however wide it is."""
    cells = [cell.strip() for cell in line.split("\t") if cell.strip()]
    if len(cells) < 2 or re.search(r"  [*Tt]| \*", cells[0]):
        return line.expandtabs()
    name, first, *others = cells
    row = f"{name:{column}}  {first}"
    for cell in others:
        is_number = " " not in first and re.fullmatch("[0-9A-E]{1,2}", cell)
        is_mark = is_number or re.match(rf"[*Tt ]+$|[0-9A-E]{{1,2}} [{_DASHES}]|[{_DASHES}]+$", cell)
        row += " " * (1 if is_mark else gap + 1) + cell
    return row


def _name_and_marks(text: str, column: int, gap: int) -> tuple[str, tuple[Mark, ...]]:
    """`column` is where the heading starts and `gap` how far apart its rounds stand; a wider gap starts a remark."""
    text = text.rstrip()
    if len(text) <= column and "  " not in text.strip():
        return text.strip(), ()
    # Two spaces end a name. Where a forum has squeezed them into one, the first mark does.
    parts = re.match(r"\s*(\S.*?) {2,}(?=[*Tt]+(?!\S))", text) or re.match(r"\s*(\S.*?) (?=[*T]+(?!\S))", text)
    if not parts or "  " in parts[1]:
        return re.split(" {2,}", text.strip())[0], ()
    name = re.split(r" (?=\*+(?!\S))", parts[1])[0] if len(parts[1]) > column else parts[1]
    marks: list[Mark] = []
    for word in re.split(rf" {{{gap + 1},}}", text[parts.start(1) + len(name) :].strip())[0].split():
        crashed = any(isinstance(mark, int) for mark in marks)
        if crashed and not word.strip(_DASHES):
            marks.append("-")
        elif not word.upper().strip("*T"):
            marks += ["*" if sign == "*" else "T" for sign in word]
        elif not crashed and re.fullmatch("1[0-4]|[0-9A-E]", word):
            marks.append(int(word, 10 if word.isdigit() else 16))
        else:
            break
    return name, tuple(marks)
