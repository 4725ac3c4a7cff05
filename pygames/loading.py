"""Games from a record, a link or a diagram. Every move is replayed through the rules."""

from __future__ import annotations

import copyreg
from collections.abc import Sequence
from itertools import islice
from typing import get_args

from pygames.catalogue import GAMES, rules_of
from pygames.core.bits import Unpacker
from pygames.core.errors import GameError, NotationError, RecordError
from pygames.core.events import Forfeit
from pygames.core.game import LINK_KIND, LINK_MOVES, LINK_TIMEOUT, Game
from pygames.core.link import link_kind, read_link
from pygames.core.reading import MAX_MOVES, as_text, lines_of, plain, without_quotes
from pygames.core.record import FORMAT, Line, read_record
from pygames.starting import game_from_tags

_LOOK_AHEAD = 50


def load(text: str | bytes) -> Game:
    """Read the game in a record, a link or a Monotron diagram, whatever text stands around it."""
    text = as_text(text)
    try:
        return _read(text)
    except RecordError:
        raise
    except GameError as error:
        raise RecordError("core.unreadable", cause=error.message) from None


# A game is pickled and copied as its record, since its rules are functions.
copyreg.pickle(Game, lambda game: (load, (game.record(),)))


def _read(text: str) -> Game:
    reply = without_quotes(text)
    if game := (reply != text and _find(reply)) or _find(text):
        return game
    if link_kind(text):
        read_link(text, LINK_KIND, FORMAT)  # which says what kind of link it is
    raise RecordError("core.no_game" if text.strip() else "core.empty")


def _find(text: str) -> Game | None:
    lines = lines_of(text)
    if record := read_record(lines):
        tags, body = record
        return _replay(game_from_tags(tags), body)
    if link_kind(text) == LINK_KIND:
        return _unpack(read_link(text, LINK_KIND, FORMAT).payload)
    for rules in map(rules_of, GAMES):
        if rules.read_diagram and (setup := rules.read_diagram(lines)):
            return Game.begin(rules, setup)
    return None


def _replay(game: Game, body: Sequence[Line]) -> Game:
    for index, line in enumerate(body):
        try:
            game = game.play(line.text)
        except GameError as error:
            if line.is_tag:
                raise RecordError("core.tag_among_moves", line=line.number) from None
            no_move = isinstance(error, NotationError) or game.over
            prose = no_move and line.is_prose and not _is_nearly_a_move(game, line)
            if prose and not _goes_on(game, body[index + 1 : index + _LOOK_AHEAD]):
                break
            raise RecordError("core.bad_line", line=line.number, cause=error.message) from None
    return game


def _is_nearly_a_move(game: Game, line: Line) -> bool:
    """Whether the first word, but for its last letter, is how a move starts: `Flip.`, `Uuuq`, `Resign Red`."""
    stem = plain(line.text).partition(" ")[0][:-1]
    moves = [] if game.over else [*get_args(Forfeit), *islice(game.legal_moves(), _LOOK_AHEAD)]
    return len(stem) >= 3 and any(move.lower().startswith(stem) for move in moves)


def _goes_on(game: Game, lines: Sequence[Line]) -> bool:
    """Whether moves follow a line of prose, which then is a fault inside the record and not the end of it."""
    for line in lines:
        if line.is_tag:
            break  # an older record, quoted below the new one
        try:
            game.play(line.text)
        except GameError as error:
            if isinstance(error, NotationError) or game.over or line.is_prose:
                continue
        return True
    return False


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
