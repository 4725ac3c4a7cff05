"""A puzzle's id: five characters from a hash of its position, and one that checks them."""

from __future__ import annotations

import zlib

from pygames.core.errors import RecordError
from pygames.core.reading import plain
from pygames.core.texts import excerpt

# With no vowels, an id spells no word. Their number is prime, so the check catches any one slip and any two swapped.
_DIGITS = "0123456789bcdfghjkmnpqrstvwxz"
_LENGTH = 6
_MAX_TEXT = 100


def id_for(position: str) -> str:
    number, base = zlib.crc32(position.encode()), len(_DIGITS)
    body = "".join(_DIGITS[number // base**place % base] for place in range(_LENGTH - 1))
    return next(body + digit for digit in _DIGITS if _checks_out(body + digit))


def read_id(text: object) -> str:
    """The id in any letter case, and with the spaces or the full stop that copying brings along."""
    if not isinstance(text, str) or len(text) > _MAX_TEXT:
        raise RecordError("puzzles.bad_id", text=excerpt(text))
    word = plain(text).replace(" ", "").strip("\"'“”„‘’`<>()[].,;:!?")
    if not (word.isascii() and word.isalnum()) or len(word) > _LENGTH:
        raise RecordError("puzzles.bad_id", text=excerpt(text))
    if len(word) < _LENGTH:
        raise RecordError("puzzles.cut_id", text=word)
    if not set(word) <= set(_DIGITS) or not _checks_out(word):
        raise RecordError("puzzles.damaged_id", text=word)
    return word


def _checks_out(word: str) -> bool:
    return sum(place * _DIGITS.index(digit) for place, digit in enumerate(word, 1)) % len(_DIGITS) == 1
