"""What a pasted text is: a game, or a link that has a screen of its own."""

from __future__ import annotations

import re
from contextlib import suppress

from pygames.core.errors import RecordError
from pygames.core.game import LINK_KIND
from pygames.core.link import Link, find_fragment, link_kind, read_link, write_link
from pygames.core.reading import lines_of
from pygames.core.record import FORMAT, read_record
from pygames.loading import load
from pygames.local.opening import seats_for
from pygames.local.save import Save
from pygames.session.sharing import read_recipient
from pygames.workshop import bot_file

OTHER_LINKS = ("table", "slow", "puzzle", "run", "level", "bot", "pack")
_PUZZLE_ROUTE = "(?:#|%23)(/puzzles[/0-9a-z_-]*)"


def read(text: str) -> Save | str:
    """The game with its seats as a device that is new to it has them, or the fragment of another kind of link."""
    if bot_file.is_code(text):
        return bot_file.to_link(bot_file.from_file("", text), "")
    if (kind := _level_file_kind(text)) and not read_record(lines_of(text)):
        return write_link("", Link(kind, 1, text.encode(errors="replace")))
    kind = link_kind(text)
    if kind in OTHER_LINKS and not read_record(lines_of(text)) and (fragment := find_fragment(text)):
        return fragment
    if not kind and (route := re.search(_PUZZLE_ROUTE, text.lower())) and not read_record(lines_of(text)):
        return f"#{route[1]}"
    game, recipient = load(text), None
    with suppress(RecordError):  # a record has no link
        recipient = read_recipient(read_link(text, LINK_KIND, FORMAT).suffix, game)
    return Save(game, seats_for(game, recipient, by_link=kind == LINK_KIND))


def _level_file_kind(text: str) -> str | None:
    """The kind of link that carries this text, if it is a pack or a level as Monad Quest saves them."""
    lines = "\n".join(line.strip() for line in lines_of(text))
    if not re.search(r"(?im)^format *: *[0-9]+$", lines) or not re.search(r"(?im)^theme *:", lines):
        return None
    return "pack" if re.search(r"(?im)^pack *:", lines) else "level"
