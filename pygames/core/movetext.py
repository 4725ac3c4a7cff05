"""The lines below a record's tags, with PGN's move numbers, comments, annotations and result. No game's rules."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pygames.core.errors import RecordError
from pygames.core.reading import MAX_MOVES

TAG_START = r"""\[ *[A-Za-z]\w{0,30}[ \t]*["“”„«»'‘’‚]"""
_FENCE = r"(?i)`{3,}\w*|~{3,}|\[/?(code|quote|pre)\]|</?(code|pre)>|-{2,}|_{3,}"
# A comment holds no `{`, so that one which was left open cannot swallow the moves up to the next one's end.
_COMMENT = r"#.*|;.*|\{[^{}]*\}"
# A variation starts with a move number, which tells it from a cell such as (1,0). Cells may stand inside it.
_VARIATION = r"\( ?[0-9]{1,6}[.…](?![0-9]+ ?\))(?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
_ANNOTATION = r"[!?‼⁇⁈⁉]+|\$[0-9]{1,3}(?!\S)"
_DASH = "[-‐‑‒–—−]"
_RESULT = rf"(?<!\S)(?:\*|(?:[01½]|1/2)(?:{_DASH}(?:[01½]|1/2)){{1,5}})(?!\S)"


@dataclass(frozen=True, slots=True)
class Line:
    """Moves, or the start of whatever text follows the record."""

    number: int
    text: str
    """Without its first move number, and without comments but one after `;`, which may be part of a sentence."""
    numbered: bool
    set_apart: bool
    """Whether an empty line stands before it."""
    fenced_off: bool
    """Whether a rule or the end of a code block does."""

    @property
    def is_tag(self) -> bool:
        return re.match(TAG_START, self.text) is not None

    @property
    def is_prose(self) -> bool:
        """Whether a line that is no move reads like a greeting or a signature, rather than a damaged move."""
        if self.numbered or self.is_tag or re.search(r"(?i)\b[a-z][0-9]|[0-9], ?-?[0-9]", self.text):
            return False
        words = self.text.split()
        sentence = self.text[-1] in ".,!?:" and (len(words) > 1 or words[0].istitle())
        return (
            sentence
            or self.fenced_off
            or re.match(_RESULT, self.text) is not None
            or (self.set_apart and (len(words) > 1 or words[0].istitle() or not words[0].isascii()))
        )

    @property
    def has_result(self) -> bool:
        """Whether it ends in `1-0` or the like."""
        return re.search(rf"{_RESULT}\s*$", self.text.partition(";")[0]) is not None

    @property
    def remark(self) -> str:
        """What follows a `;`, up to the next."""
        return _without_number(self.text.partition(";")[2].partition(";")[0].strip())

    def runs(self) -> list[list[str]]:
        """The words between move numbers and annotations. Each run is one move or more: only the rules can tell."""
        moves = re.sub(rf"{_RESULT}\s*$", "", self.text.partition(";")[0])
        ends = "." if "(" in moves else ".)"
        runs = re.split(rf"(?<!\S)(?:[0-9]{{1,6}}[{ends}…]+|\.\.+|…)|{_ANNOTATION}", moves)
        return [words for run in runs if (words := run.split())]


def read_movetext(lines: Sequence[str], start: int) -> list[Line]:
    """The lines from the index `start` on that hold anything but comments."""
    bare = re.sub(f"{_COMMENT}|{_VARIATION}", _blank_out, "\n".join(lines[start:])).split("\n")
    body: list[Line] = []
    set_apart, fenced_off = not lines[start - 1].strip(), False
    for number, (line, text) in enumerate(zip(lines[start:], bare, strict=False), start + 1):
        if not line.strip():
            set_apart = True
        elif re.fullmatch(_FENCE, line.strip()):
            fenced_off = True
        elif (text := text.strip().removesuffix("[/code]").strip(" \t`")) and not text.startswith(";"):
            moves = _without_number(text)
            body.append(Line(number, moves or text, moves != text, set_apart, fenced_off))
            set_apart, fenced_off = False, line.rstrip().endswith(("```", "[/code]"))
            if len(body) > MAX_MOVES:
                raise RecordError("core.too_many_moves")
    return body


def _blank_out(comment: re.Match[str]) -> str:
    """A comment's line ends stay, so that the lines keep their numbers."""
    return comment[0].partition("#")[0] if comment[0][0] == ";" else " " + "\n" * comment[0].count("\n")


def _without_number(text: str) -> str:
    return re.sub(r"^[0-9]{1,6} ?[.)…]+\s*", "", text)
