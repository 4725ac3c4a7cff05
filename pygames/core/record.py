"""The record: tags as in PGN, then one move a line. This module knows its text, and no game's rules."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pygames.core.errors import RecordError
from pygames.core.reading import MAX_MOVES
from pygames.core.setup import Setup
from pygames.core.texts import excerpt

FORMAT = 2
"""The newest, of records and of links. Format 2 adds the time control and the loss on time."""

# Editors curl the quotes around a value. A quote inside a name is written with a backslash, or is not followed by `]`.
_TAG = r"""\[ *([A-Za-z]\w{0,30})[ \t]*["“”„«»'‘’‚]((?:\\.|[^\\]){0,4100}?)["“”«»'‘’][ \t]*\]"""
_TAG_START = r"""\[ *[A-Za-z]\w{0,30}[ \t]*["“”„«»'‘’‚]"""
_FIRST_TAG = r"""(?i)\[ *(game|format|player)[ \t]*["“”„«»'‘’‚]"""
_FENCE = r"(?i)`{3,}\w*|~{3,}|\[/?(code|quote|pre)\]|</?(code|pre)>|-{2,}|_{3,}"
_MAX_TAGS = 100

Tag = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Line:
    """A line below the tags: a move, or the start of whatever text follows the record."""

    number: int
    text: str
    """Without its move number and comment."""
    numbered: bool
    set_apart: bool
    """Whether an empty line stands before it."""
    fenced_off: bool
    """Whether a rule or the end of a code block does."""

    @property
    def is_tag(self) -> bool:
        return re.match(_TAG_START, self.text) is not None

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
            or (self.set_apart and (len(words) > 1 or words[0].istitle() or not words[0].isascii()))
        )


def tags_of(game: str, setup: Setup) -> list[Tag]:
    tags = [("Game", game)]
    if setup.id is not None:
        tags.append(("Id", setup.id))
    tags += [("Player", name) for name in setup.players]
    if setup.seed is not None:
        tags.append(("Seed", str(setup.seed)))
    for name, value in sorted(setup.options.items()):
        tags.append((name.capitalize(), str(value).lower() if isinstance(value, bool) else str(value)))
    if setup.time_control:
        tags.append(("TimeControl", str(setup.time_control)))
    return tags + list(setup.notes)


def write_record(tags: Sequence[Tag], moves: Iterable[str], version: int) -> str:
    game, *others = tags
    head = "".join(f'[{name} "{_escape(value)}"]\n' for name, value in [game, ("Format", str(version)), *others])
    body = "".join(f"{move}\n" for move in moves)
    return f"{head}\n{body}" if body else head


def read_record(lines: Sequence[str]) -> tuple[list[Tag], list[Line]] | None:
    """The tags and the lines below them, or None if the text holds no record. Text above the tags is passed over."""
    at = next((index for index, line in enumerate(lines) if re.search(_FIRST_TAG, line)), None)
    if at is None:
        return None
    first = at
    while at and (not lines[at - 1].strip() or re.match(_TAG_START, lines[at - 1].strip())):
        at -= 1
    tags: list[Tag] = []
    while at < len(lines) and (
        at == first or lines[at].strip()[:1] in ("", "#") or re.match(" *\\[(?!/)", lines[at].strip())
    ):
        tags += _tags_in(lines[at], at + 1, len(tags))
        at += 1
    return tags, _body(lines, at)


def _tags_in(line: str, number: int, so_far: int) -> list[Tag]:
    if line.strip()[:1] in ("", "#"):
        return []
    start = re.search(_TAG_START, line)
    at, tags, pattern = start.start() if start else 0, [], re.compile(rf"\s*{_TAG}")
    while tag := pattern.match(line, at):
        tags.append((tag[1], re.sub(r"""\\([\\"\]])""", r"\1", tag[2])))
        at = tag.end()
        if so_far + len(tags) > _MAX_TAGS:
            raise RecordError("core.too_many_tags", most=_MAX_TAGS)
    rest = line[at:].strip(" \t`")
    if not tags or rest[:1] not in ("", "#"):
        raise RecordError("core.bad_tag", line=number, text=excerpt(rest))
    return tags


def _body(lines: Sequence[str], start: int) -> list[Line]:
    body: list[Line] = []
    set_apart, fenced_off = not lines[start - 1].strip(), False
    for number, line in enumerate(lines[start:], start + 1):
        text = line.strip()
        if not text:
            set_apart = True
        elif re.fullmatch(_FENCE, text):
            fenced_off = True
        elif text := text.partition("#")[0].removesuffix("[/code]").strip(" \t`"):
            move = re.sub(r"^[0-9]{1,6} ?[.)…]+\s*", "", text)
            body.append(Line(number, move or text, move != text, set_apart, fenced_off))
            set_apart, fenced_off = False, line.rstrip().endswith(("```", "[/code]"))
            if len(body) > MAX_MOVES:
                raise RecordError("core.too_many_moves")
    return body


def _escape(value: str) -> str:
    """A bracket is escaped only where it could be taken for the end of the tag."""
    return re.sub(r"""(?<=[“”«»'‘’ ])\]""", r"\\]", value.replace("\\", "\\\\").replace('"', '\\"'))
