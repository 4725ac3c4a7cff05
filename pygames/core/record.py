"""The record: tags as in PGN, then one move a line. This module knows its text, and no game's rules."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pygames.core.errors import RecordError
from pygames.core.movetext import TAG_START, Line, read_movetext
from pygames.core.setup import Setup
from pygames.core.texts import excerpt

FORMAT = 2
"""The newest, of records and of links. Format 2 adds the time control and the loss on time."""

# Editors curl the quotes around a value. A quote inside a name is written with a backslash, or is not followed by `]`.
_TAG = r"""\[ *([A-Za-z]\w{0,30})[ \t]*["“”„«»'‘’‚]((?:\\.|[^\\]){0,4100}?)["“”«»'‘’][ \t]*\]"""
_FIRST_TAG = r"""(?i)\[ *(game|format|player)[ \t]*["“”„«»'‘’‚]"""
_MAX_TAGS = 100

Tag = tuple[str, str]


@dataclass(frozen=True)
class Record:
    above: Sequence[str]
    """The lines of other text before the tags."""
    tags: list[Tag]
    body: list[Line]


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
    body = "\n".join([*moves, ""])
    return f"{head}\n{body}" if body else head


def read_record(source: Sequence[str]) -> Record | None:
    """The record in these lines, or None if they hold none."""
    first = next((index for index, line in enumerate(source) if re.search(_FIRST_TAG, line)), None)
    if first is None:
        return None
    lines, at = list(source), first
    while at and (not lines[at - 1].strip() or re.match(TAG_START, lines[at - 1].strip())):
        at -= 1
    above = lines[:at]
    tags: list[tuple[int, Tag]] = []
    while at < len(lines) and (at == first or _is_remark(lines[at]) or re.match(r"\s*\[(?!/)", lines[at])):
        if not _is_remark(lines[at]):
            found, rest = _tags_in(lines[at], at + 1, len(tags))
            tags += [(at + 1, tag) for tag in found]
            if rest:
                lines[at] = rest
                break
        at += 1
    _refuse_second_record(tags)
    return Record(above, [tag for _, tag in tags], read_movetext(lines, at))


def _is_remark(text: str) -> bool:
    """Whether the text is empty, or only a comment."""
    return re.fullmatch(r"\s*(?:\{[^{}]*\}\s*)*(?:[#;].*)?", text) is not None


def _tags_in(line: str, number: int, so_far: int) -> tuple[list[Tag], str]:
    """The tags, and what follows them if a chat program has put the first moves on the same line."""
    start = re.search(TAG_START, line)
    at, tags, pattern = start.start() if start else 0, [], re.compile(rf"\s*{_TAG}")
    while tag := pattern.match(line, at):
        tags.append((tag[1], re.sub(r"""\\([\\"\]])""", r"\1", tag[2])))
        at = tag.end()
        if so_far + len(tags) > _MAX_TAGS:
            raise RecordError("core.too_many_tags", most=_MAX_TAGS)
    rest = line[at:].strip(" \t`")
    if not tags or not (_is_remark(rest) or re.match(r"\{|1 ?[.)]", rest)):
        raise RecordError("core.bad_tag", line=number, text=excerpt(rest))
    return tags, "" if _is_remark(rest) else rest


def _refuse_second_record(tags: Sequence[tuple[int, Tag]]) -> None:
    """The tags of a record without moves run on into those of the next, whose players would join its game."""
    names = [name.lower() for _, (name, _) in tags]
    games = [index for index, name in enumerate(names) if name == "game"]
    for again in games[1:]:
        if any("player" in names[:split] and "player" in names[split:] for split in (games[0], again)):
            raise RecordError("core.second_record", line=tags[again][0])


def _escape(value: str) -> str:
    """A bracket is escaped only where it could be taken for the end of the tag."""
    return re.sub(r"""(?<=[“”«»'‘’ ])\]""", r"\\]", value.replace("\\", "\\\\").replace('"', '\\"'))
