"""A run's keys, a byte a tick, run-length encoded: as text for solutions and as bytes for links."""

from __future__ import annotations

from itertools import groupby
from typing import Final

from pygames.quest.run import KEY_TEXTS, key_bits

_MAX_REPEAT: Final = 255


def write_key_lines(keys: bytes) -> str:
    """Such as `R12 RU6 6`: twelve ticks of right, six of right and up, and six of nothing."""
    words = [f"{KEY_TEXTS[held]}{len(list(ticks))}" for held, ticks in groupby(keys)]
    return "".join(" ".join(words[first : first + 24]) + "\n" for first in range(0, len(words), 24))


def read_key_lines(text: str) -> bytes:
    keys = bytearray()
    for stretch in text.split():
        letters = stretch.rstrip("0123456789")
        keys += bytes([key_bits(letters)]) * int(stretch[len(letters) :])
    return bytes(keys)


def run_length_encode(keys: bytes) -> tuple[bytes, bytes]:
    """The keys and their repeat counts, kept apart because that compresses better."""
    held, lengths = bytearray(), bytearray()
    for bits, ticks in groupby(keys):
        whole, rest = divmod(len(list(ticks)), _MAX_REPEAT)
        parts = [_MAX_REPEAT] * whole + [rest] * (rest > 0)
        held += bytes([bits]) * len(parts)
        lengths += bytes(parts)
    return bytes(held), bytes(lengths)


def run_length_decode(held: bytes, lengths: bytes) -> bytes:
    return b"".join(bytes([bits]) * length for bits, length in zip(held, lengths, strict=True))
