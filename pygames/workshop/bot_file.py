"""A user's bot as it is stored, as a link and as a .py file. Nothing here runs it."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import TypedDict

from pygames.catalogue import GAMES, rules_of
from pygames.core.collection import Collection
from pygames.core.errors import GameError, RecordError
from pygames.core.link import Link, link_start, read_link, write_link
from pygames.core.reading import visible
from pygames.core.setup import MAX_NAME
from pygames.core.stored import read_stored
from pygames.core.texts import Message, message

FORMAT = 1
LINK_KIND = "bot"
MAX_CODE = 200_000
"""In characters."""
MAX_LINKS = 200


class Bot(TypedDict):
    name: str
    game: str
    """The one that it was last tried in. It may be seated in any."""
    code: str


class FoundBots(TypedDict):
    bots: list[Bot]
    problems: list[Message]
    """One for each link that cannot be read."""


def bot_name(text: str) -> str:
    """Any text, cut down to what a record takes as a player's name."""
    words = re.sub("[\0-\x1f\x7f-\x9f\ud800-\udfff]", " ", visible(text[: 10 * MAX_NAME])).split()
    return " ".join(words)[:MAX_NAME].strip() or "bot"


def is_code(text: str) -> bool:
    return re.search(r"(?:^\ufeff?|[\r\n])(?:def +choose *\(|choose *=)", text) is not None


def from_file(name: str, text: str, game: str | None = None) -> Bot:
    """It is named after the file. Its game is the first that it mentions, or else `game`."""
    code = re.sub("\r\n?", "\n", text.removeprefix("\ufeff").rstrip("\x1a\0"))
    stem = re.sub(r"(?i)(\.py|\.txt)+$", "", name[:1000])
    if "\0" in code or not code.strip() or not (".py" in name[len(stem) :].lower() or is_code(code)):
        raise RecordError("workshop.no_code", name=bot_name(name))
    mentioned = re.search("|".join(GAMES), code.lower())
    return _checked(stem, mentioned[0] if mentioned else game or next(iter(GAMES)), code)


def to_link(bot: Bot, base_url: str) -> str:
    bot = _checked(bot["name"], bot["game"], bot["code"])
    payload = f"{bot['game']}\n{bot['name']}\n{bot['code']}".encode(errors="replace")
    return write_link(base_url, Link(LINK_KIND, FORMAT, payload))


def from_link(text: str) -> Bot:
    parts = read_link(text, LINK_KIND, FORMAT).payload.decode(errors="replace").split("\n", 2)
    if len(parts) < 3:
        raise RecordError("core.link_damaged")
    return _checked(parts[1], parts[0], parts[2])


def from_links(text: str) -> FoundBots:
    """Every bot's link in a text, in its order. Bots that share a name take the one that stands before their link."""
    starts = [found.start() for found in re.finditer(link_start(LINK_KIND), text)]
    if len(starts) > MAX_LINKS:
        raise RecordError("workshop.too_many_links", n=MAX_LINKS)
    found: FoundBots = {"bots": [], "problems": []}
    labels = []
    for number, (start, end) in enumerate(pairwise([*(starts or [0]), len(text)]), 1):
        try:
            found["bots"].append(from_link(text[start:end]))
            labels.append(_label_before(text, start))
        except GameError as error:
            found["problems"].append(
                message("workshop.bad_link", n=number, why=error.message) if starts else error.message
            )
    names = [bot["name"] for bot in found["bots"]]
    for bot, label in zip(found["bots"], labels, strict=True):
        if label and names.count(bot["name"]) > 1:
            bot["name"] = bot_name(label)
    return found


def _label_before(text: str, fragment: int) -> str:
    """As in `Anna: https://…`, or in a row of a spreadsheet."""
    line = re.split("[\r\n]", text[max(0, fragment - 1000) : fragment])[-1]
    *before, _ = re.split(r"(?i)https?://", line)
    cells = re.split("[\t;]", before[0].rstrip(' \t:;,-<("')) if len(before) == 1 else [""]
    label = cells[-1].strip(' >"')
    return label if len(label) <= MAX_NAME and any(map(str.isalpha, label)) else ""


def read_bot(text: str) -> Bot:
    """As it is stored. The page writes that itself, so that no keystroke has to wait for Python."""
    return read_stored(text, message("backup.bot"), FORMAT, Bot)


def _checked(name: str, game: str, code: str) -> Bot:
    if len(code) > MAX_CODE:
        raise RecordError("workshop.too_long", name=bot_name(name), n=MAX_CODE)
    return {"name": bot_name(name), "game": rules_of(game).id, "code": code}


def _summary(text: str) -> dict[str, str]:
    bot = read_bot(text)
    return {"name": bot["name"], "game": bot["game"]}


def _merge(own: str, imported: str) -> str | None:
    return own if read_bot(own)["code"] == read_bot(imported)["code"] else None


BOTS = Collection("bot", _summary, _merge, counted="backup.counted_bots")
"""Its texts are the backup's, since a device that is offline may lack the workshop's."""
