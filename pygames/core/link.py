"""Bytes in the fragment of a URL: `#game1-…`, that is a kind, a version, a dash and base 32.

The digits are 0-9 and a-v, which no chat program takes for formatting and which survive a change of case. The first
four give the number of the others, so that a link that was cut short is known as such and one that a mail program
wrapped can be put together again. The others hold a byte that says whether the payload is deflated, the payload, and
a CRC-32 of kind, version and both. A word may follow after a slash: `#game1-…/seat1`. The checksum does not cover it.
"""

from __future__ import annotations

import re
import zlib
from base64 import b32hexencode
from collections.abc import Iterator
from dataclasses import dataclass

from pygames.core.errors import RecordError
from pygames.core.reading import MAX_BYTES, as_text, lines_of, without_quotes

_LINK = r"(#|^\s*|(?<![0-9a-z]))([a-z]{3,12})([0-9]{1,4})-(?=([0-9a-z\s]*))"
# A suffix has no length to go by, so only the words that are known can be put together again after wrapping.
_SUFFIX = r"(?:\s*/|/\s*)(s\s*e\s*a\s*t\s*[0-9]+|w\s*a\s*t\s*c\s*h)(?![0-9a-z])|/([0-9a-z]{1,32})"
_LENGTH_DIGITS = 4
_STORED, _DEFLATED = b"\0", b"\1"
_RAW = -15  # deflate with no header of its own


@dataclass(frozen=True)
class Link:
    kind: str
    version: int
    payload: bytes
    suffix: str = ""
    """The word after the slash, in lower-case letters and digits, such as `seat1` or `watch`."""


@dataclass(frozen=True)
class _Candidate:
    """Text that starts like a link. It may be whole, broken, or only a hashtag such as #round3-again."""

    kind: str
    version: int
    digits: str
    content: bytes | None
    """None unless the checksum holds."""
    suffix: str = ""

    @property
    def fragment(self) -> str:
        return _fragment(self.kind, self.version, self.digits, self.suffix)

    @property
    def looks_real(self) -> bool:
        """Whether it has a length, and then the byte that says if the payload is deflated."""
        return re.match("[0-9a-v]{4}0[0-7]", self.digits) is not None


def link_start(kind: str) -> str:
    """A pattern for where a link's fragment begins, also if it has been percent-encoded."""
    return rf"(?i)(?:#|%(?:25)*23){kind}[0-9]+(?:-|%2d)"


def write_link(base_url: str, link: Link) -> str:
    content = min(_STORED + link.payload, _DEFLATED + zlib.compress(link.payload, 9, _RAW), key=len)
    digits = _digits(content + _checksum(link.kind, link.version, content))
    if max(len(digits), len(link.payload)) > MAX_BYTES:
        raise RecordError("core.too_large")
    length = _digits((len(digits) << 4).to_bytes(3))[:_LENGTH_DIGITS]
    return base_url.partition("#")[0] + _fragment(link.kind, link.version, length + digits, link.suffix)


def link_kind(text: str) -> str | None:
    """The kind of the link in a text, whole or not."""
    found = _find(text)
    return found.kind if found else None


def find_fragment(text: str) -> str | None:
    """The link in a text as it was written, from its `#` on. A broken link stays broken, for `read_link` to say so."""
    found = _find(text)
    return found.fragment if found else None


def read_link(source: str, kind: str, newest: int) -> Link:
    """The link in a text, which has to be of this kind and of a version up to `newest`."""
    found = _find(as_text(source))
    if not found:
        raise RecordError("core.no_link")
    if found.kind != kind:
        raise RecordError("core.other_link", kind=found.kind, wanted=kind)
    if found.version > newest:
        raise RecordError("core.newer_link")
    if found.content is None:
        raise RecordError("core.link_cut" if len(found.digits) < _length(found.digits) else "core.link_damaged")
    method, payload = found.content[:1], found.content[1:]
    return Link(kind, found.version, _inflate(payload) if method == _DEFLATED else payload, found.suffix)


def _find(text: str) -> _Candidate | None:
    """The first link whose checksum holds, a reply counting before what it quotes. Failing that, the likeliest.

    A broken link is passed over only for a whole copy of itself or for a link of another kind. Any other link of its
    kind is probably the older one that it answers, and opening that would hide the fault.
    """
    reply = without_quotes(text)
    candidates = [*(_candidates(reply) if reply != text else ()), *_candidates(text)]
    for index, whole in enumerate(candidates):
        if whole.content is not None:
            broken = (other for other in candidates[:index] if other.looks_real and other.kind == whole.kind)
            return next((other for other in broken if not whole.fragment.startswith(other.fragment)), whole)
    return max(candidates, key=lambda it: (it.looks_real, it.digits[:1] == "0", it.digits[:1].isdigit()), default=None)


def _candidates(source: str) -> Iterator[_Candidate]:
    # Each mail filter or redirect that a link passes through may percent-encode it once more.
    lines = "\n".join(lines_of(source)).lower()
    text = re.sub("%(?:25)*(2[3df])", lambda code: chr(int(code[1], 16)), lines)
    for start in re.finditer(_LINK, text):
        kind, version, run = start[2], int(start[3]), start[4]
        joined = "".join(run.split())
        length = _length(joined)
        digits = joined[:length]
        if (content := _content(digits, kind, version)) is not None:
            suffix = len(joined) == length and re.compile(_SUFFIX).match(text, start.end() + len(run.rstrip()))
            word = "".join((suffix[1] or suffix[2]).split()) if suffix else ""
            yield _Candidate(kind, version, digits, content, word)
        elif start[1] or not start.start():
            unbroken = re.split(r"\s", run, maxsplit=1)[0]
            yield _Candidate(kind, version, unbroken, None)


def _length(digits: str) -> int:
    """How many digits a link has that starts with these, as far as they tell."""
    head = re.match(f"[0-9a-v]{{{_LENGTH_DIGITS}}}", digits)
    return _LENGTH_DIGITS + (int(head[0], 32) if head else 0)


def _content(digits: str, kind: str, version: int) -> bytes | None:
    """What a link's digits hold, if they are all there and the checksum holds."""
    body = digits[_LENGTH_DIGITS:]
    if len(digits) != _length(digits) or not re.fullmatch("[0-9a-v]+", body):
        return None
    size, spare = divmod(5 * len(body), 8)
    content = (int(body, 32) >> spare).to_bytes(size)[:-4]
    return content if body == _digits(content + _checksum(kind, version, content)) else None


def _fragment(kind: str, version: int, digits: str, suffix: str) -> str:
    return f"#{kind}{version}-{digits}" + (f"/{suffix}" if suffix else "")


def _inflate(deflated: bytes) -> bytes:
    try:
        payload = zlib.decompressobj(_RAW).decompress(deflated, MAX_BYTES + 1)
    except zlib.error:
        raise RecordError("core.link_damaged") from None
    if len(payload) > MAX_BYTES:
        raise RecordError("core.too_large")
    return payload


def _checksum(kind: str, version: int, content: bytes) -> bytes:
    return zlib.crc32(f"{kind}{version}".encode() + content).to_bytes(4)


def _digits(data: bytes) -> str:
    return b32hexencode(data).decode().rstrip("=").lower()
