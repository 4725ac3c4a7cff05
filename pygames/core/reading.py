"""Text as it comes out of editors, mail and chat, made plain for the readers."""

from __future__ import annotations

import re
import unicodedata
from binascii import a2b_base64
from typing import Literal, TypedDict

from pygames.core.errors import RecordError

MAX_BYTES = 1_000_000
MAX_MOVES = 20_000
BACKUP_START = r'^\W*"format"[\s:0-9,]*"kind"\W*pygames"'
"""Of an export file. The page looks for it in a file that is too large to hand over."""

# Byte order marks, soft hyphens, zero-width spaces and direction marks. The joiners stay: names and emoji need them.
_INVISIBLE = dict.fromkeys(
    [0xFEFF, 0xAD, 0x200B, 0x2060, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)
_DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")


class Upload(TypedDict):
    """A file's bytes, as they cross the bridge."""

    base64: str


def text_of(source: str | Upload, most: int = MAX_BYTES) -> str:
    """What a player has pasted, or chosen as a file. An export file of any size is pointed to Import."""
    content = source if isinstance(source, str) else a2b_base64(source["base64"])
    if re.match(BACKUP_START, as_text(content[:200])):
        raise RecordError("core.backup")
    return as_text(content, most)


def as_text(source: object, most: int = MAX_BYTES) -> str:
    """The text of a string or of a file's bytes, if it is within the limit."""
    if not isinstance(source, str | bytes):
        raise RecordError("core.not_text", kind=type(source).__name__)
    if len(source) > most or (isinstance(source, str) and len(source.encode(errors="replace")) > most):
        raise RecordError("core.too_large")
    if isinstance(source, str):
        return source
    if source.startswith((b"\xff\xfe", b"\xfe\xff")):
        return source.decode("utf-16", errors="replace")
    try:
        return source.decode()
    except UnicodeDecodeError:
        return source.decode("cp1252", errors="replace")


def visible(text: str) -> str:
    """The text without what nobody sees, in one Unicode form, with one kind of space."""
    if text.isascii():
        return text
    return re.sub("[\xa0\u2000-\u200a\u202f\u205f\u3000]", " ", _normal("NFC", text.translate(_INVISIBLE)))


def lines_of(text: str) -> list[str]:
    """The lines of a text, without the `>` marks of a quoted mail."""
    return [unquoted(line) for line in split_lines(text)]


def split_lines(text: str) -> list[str]:
    """The lines of a text, with any line end."""
    return re.split("\r\n|[\n\r\x85\u2028\u2029]", visible(text).rstrip("\x1a\0"))


def unquoted(line: str, depth: int | None = None) -> str:
    """A line without the `>` marks of a quoted mail, or without the first `depth` of them."""
    if ">" not in line or depth == 0:
        return line
    return re.sub(r"^[ \t>]*> ?" if depth is None else rf"^(?:[ \t]*>){{1,{depth}}} ?", "", line)


def quote_depth(line: str) -> int:
    return line.count(">") - unquoted(line).count(">")


def without_quotes(text: str) -> str:
    """The text with each quoted line of a mail left empty."""
    return re.sub(r"(?<![^\r\n])[ \t]*>[^\r\n]*", "", text) if ">" in text else text


def plain(text: str) -> str:
    """A short piece of notation in lower case, with plain digits and dashes and single spaces."""
    if not text.isascii():
        text = _normal("NFKC", text.translate(_INVISIBLE)).translate(_DASHES)
    return " ".join(text.lower().split())


def _normal(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Normalising takes quadratic time on a long run of accents, so it goes by runs longer than any word."""
    return re.sub(r"[\0-\x7f]?[^\0-\x7f]{1,200}", lambda run: unicodedata.normalize(form, run[0]), text)
