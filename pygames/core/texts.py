"""What the engine has to say, as a key and values that any language can put into words.

A key `monotron.blocked` stands in `pygames/locales/<language>/monotron.json`, in ICU's message syntax. Python itself
speaks English, and knows as much of the syntax as that needs: `{n}`, `{n, plural, one {# step} other {# steps}}`, and
`{seatName}` for the name of the seat that the value `seat` gives.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Sequence
from functools import cache
from typing import Any, TypedDict


class Message(TypedDict):
    key: str
    values: dict[str, str | int | list[str] | Message]


def message(key: str, /, **values: str | int | list[str] | Message) -> Message:
    return {"key": key, "values": values}


def say(what: Message, names: Sequence[str] = ()) -> str:
    """Put a message into English words."""
    values = what["values"]

    def fill(slot: re.Match[str]) -> str:
        name, one, many = slot.groups()
        if name.endswith("Name") and isinstance(seat := values[name.removesuffix("Name")], int):
            return names[seat] if seat < len(names) else say(message("core.seat", n=seat + 1))
        value = values[name]
        if isinstance(value, dict):
            return say(value, names)
        if isinstance(value, list):
            return " and ".join(filter(None, [", ".join(value[:-1]), *value[-1:]]))
        return str(value) if one is None else (one if value == 1 else many).replace("#", str(value))

    text = _catalogue(what["key"].partition(".")[0])[what["key"]]
    return re.sub(r"\{(\w+)(?:, plural, one \{([^{}]*)\} other \{([^{}]*)\})?\}", fill, text)


def excerpt(value: object, most: int = 30) -> str:
    """A user's input, made short and printable enough to quote in a message."""
    if isinstance(value, int) and value.bit_length() > 4 * most:
        return "…"  # Python refuses to write out a very long number
    text = str(value)
    return "".join(c if c.isprintable() else "?" for c in text[:most]) + ("…" if len(text) > most else "")


@cache
def _catalogue(package: str) -> dict[str, str]:
    engine = os.path.dirname(os.path.dirname(__file__))
    if os.path.exists(own := os.path.join(engine, package, "texts.json")):
        return {key: _in_icu_syntax(text["en"]) for key, text in _json(own).items()}
    return _json(os.path.join(engine, "locales", "en", f"{package}.json"))


def _in_icu_syntax(text: str) -> str:
    """A game that was written against the first release has a `texts.json` of its own, in an older syntax."""
    text = re.sub(r"\{@(\w+)\}", r"{\1Name}", text)
    return re.sub(r"\{(\w+)\|(.*?)\|(.*?)\}", r"{\1, plural, one {\2} other {\3}}", text)


def _json(path: str) -> dict[str, Any]:
    with open(path, encoding="utf-8") as file:
        content: dict[str, Any] = json.load(file)
    return content
