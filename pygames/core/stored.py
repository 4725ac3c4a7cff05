"""The envelope of what the page stores: a JSON object with a `format` number."""

from __future__ import annotations

import json
from typing import TypedDict, TypeVar

from pygames.core.errors import RecordError
from pygames.core.schema import fits, parse_json
from pygames.core.texts import Message

T = TypeVar("T")


class _Envelope(TypedDict):
    format: int


def write_stored(version: int, **fields: object) -> str:
    return json.dumps({"format": version, **fields}, separators=(",", ":"))


def read_stored(text: str, what: Message, newest: int, schema: type[T]) -> T:
    """The object in the text, checked to fit a TypedDict. `what` names it in a refusal."""
    stored = parse_json(text, len(text))
    if fits(stored, _Envelope):
        if stored["format"] > newest:
            raise RecordError("core.stored_newer", what=what)
        if fits(stored, schema):
            return stored
    raise RecordError("core.stored_damaged", what=what)
