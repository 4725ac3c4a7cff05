"""Games from a record, a link or a diagram. Every move is replayed through the rules."""

from __future__ import annotations

import copyreg
import re
from contextlib import suppress
from typing import Literal

from pygames.catalogue import GAMES, rules_of
from pygames.core.bits import Unpacker
from pygames.core.errors import GameError, RecordError
from pygames.core.game import LINK_KIND, LINK_MOVES, LINK_TIMEOUT, Game
from pygames.core.link import link_kind, read_link
from pygames.core.reading import MAX_MOVES, as_text, lines_of, split_lines, unquoted, without_quotes
from pygames.core.record import FORMAT, read_record
from pygames.core.replay import replay
from pygames.starting import game_from_tags

Form = Literal["record", "link", "position"]


def load(text: str | bytes) -> Game:
    """Read the game in a record, a link or a Monotron diagram, whatever text stands around it."""
    return load_with_form(text)[0]


def load_with_form(source: str | bytes) -> tuple[Game, Form]:
    """The game in a text, and what it was read from. A reply counts before what it quotes."""
    text = as_text(source)
    reply = without_quotes(text)
    try:
        found = (reply != text and _find(reply, text, quoted=False)) or _find(text, text, quoted=True)
    except RecordError:
        raise
    except GameError as error:
        raise RecordError("core.unreadable", cause=error.message) from None
    if found:
        return found
    if link_kind(text):
        read_link(text, LINK_KIND, FORMAT)  # which says what kind of link it is
    raise RecordError("core.no_game" if text.strip() else "core.empty")


# A game is pickled and copied as its record, since its rules are functions.
copyreg.pickle(Game, lambda game: (load, (game.record(),)))


def _find(part: str, text: str, quoted: bool) -> tuple[Game, Form] | None:
    """The game in a part of the text. A diagram is read from the whole, since a name in it may start with `>`."""
    lines = lines_of(part)
    if "|" in part:
        lines = _without_tracker(lines, text, quoted)
    if record := read_record(lines):
        return replay(game_from_tags(record.tags), record), "record"
    if link_kind(rest := "\n".join(lines)) == LINK_KIND:
        return _unpack(read_link(rest, LINK_KIND, FORMAT).payload), "link"
    game = _diagram(text, quoted)
    return (game, "position") if game else None


def _diagram(text: str, quoted: bool) -> Game | None:
    lines = split_lines(text)
    for rules in map(rules_of, GAMES):
        if rules.read_diagram and (setup := rules.read_diagram(lines, quoted)):
            return Game.begin(rules, setup)
    return None


def _without_tracker(lines: list[str], text: str, quoted: bool) -> list[str]:
    """The lines, with those left empty in which a diagram names a player: a name may look like a tag or a link."""
    with suppress(GameError):  # a broken diagram does no harm beside a record or a link
        if game := _diagram(text, quoted):
            names = {unquoted(name).strip() for name in game.players}
            return ["" if re.split(" {2,}", line.strip())[0] in names else line for line in lines]
    return lines


def _unpack(payload: bytes) -> Game:
    bits = Unpacker(payload)
    game = game_from_tags(line.partition(" ")[::2] for line in bits.take_text().split("\n"))
    count, forfeit = bits.take(LINK_MOVES), bits.take(256)
    if count > MAX_MOVES:
        raise RecordError("core.too_many_moves")
    packing = game.rules.packing
    for _ in range(count):
        if game.over:
            raise RecordError("core.link_damaged")
        game = game.after(packing.unpack(game.state, bits)) if packing else game.play(bits.take_text())
    on_time, seat = divmod(forfeit - 1, LINK_TIMEOUT)
    return game.forfeit("timeout" if on_time else "resign", seat) if forfeit else game
