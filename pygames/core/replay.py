"""Plays a record's moves, and finds where they end and other text begins.

Text is passed over only when it cannot be meant as a move. In doubt, the record is refused with that line's number.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from pygames.core.errors import GameError, IllegalMove, NotationError, RecordError
from pygames.core.game import Game
from pygames.core.movetext import Line
from pygames.core.reading import plain
from pygames.core.record import Record
from pygames.core.texts import excerpt

_NEARBY_LINES = 50
"""So many lines above and below the moves are searched word by word for a stray move."""
_WORDS_SEARCHED = 40
_MOVES_COMPARED = 50
_LONGEST_GAP = 4
"""A move's first words are notation again within so many more: `1,0`, then `1,0 > 2, 0`."""


def replay(game: Game, record: Record) -> Game:
    """The game after the record's moves."""
    game = _play_lines(game, record.body)
    # A reply that adds its move above the record that it quotes.
    for number, text in list(enumerate(record.above, 1))[-_NEARBY_LINES:]:
        if not text.strip().istitle() and _is_legal(game, text):
            raise RecordError("core.move_above", line=number)
    return game


def _play_lines(game: Game, lines: Sequence[Line]) -> Game:
    for index, line in enumerate(lines):
        try:
            game = _play_line(game, line)
        except GameError as error:
            if line.is_tag:
                raise RecordError("core.tag_among_moves", line=line.number) from None
            _refuse_move_among_words(game, line, first=True)
            if not _is_other_text(game, line) or _next_move(game, lines[index + 1 :]):
                raise RecordError("core.bad_line", line=line.number, cause=error.message) from None
            break
        if line.has_result:
            rest = lines[index + 1 :]
            if rest and rest[0].is_tag:
                raise RecordError("core.tag_among_moves", line=rest[0].number)
            if late := _next_move(game, rest):
                raise RecordError("core.move_after_result", line=late.number)
            break
    return game


def _play_line(game: Game, line: Line) -> Game:
    try:
        return game.play(line.text)
    except GameError:
        runs = line.runs()
        # `Draw?` and `Lulu!` would be moves once their punctuation is taken for an annotation.
        if line.is_prose and re.match("[A-Z][a-z]", line.text):
            raise
    before = game
    for words in runs:
        at = 0
        while at < len(words):
            game, at = _play_longest(game, words, at, several=game is not before or len(runs) > 1)
    if game is not before and _is_notation(game, line.remark):
        raise NotationError("core.move_after_semicolon", text=excerpt(line.remark))
    return game


def _play_longest(game: Game, words: Sequence[str], start: int, several: bool) -> tuple[Game, int]:
    """Plays as many of the words from `start` on as make one legal move. Gives the game, and where that move ends.

    On a line of `several` moves, a refusal says which one it is about.
    """
    played: tuple[Game, int] | None = None
    illegal: GameError | None = None
    end = understood = start
    while end < min(len(words), understood + _LONGEST_GAP) and not game.over:
        end += 1
        text = " ".join(words[start:end])
        try:
            played, understood = (game.play(text), end), end
        except NotationError:
            continue
        except GameError as error:
            illegal, understood = IllegalMove("core.one_of_several", text=excerpt(text), cause=error.message), end
    if illegal and several and not played:
        raise illegal
    return played or (game.play(" ".join(words[start:])), len(words))


def _is_other_text(game: Game, line: Line) -> bool:
    return line.is_prose and not _is_notation(game, line.text) and not _starts_like_a_move(game, line)


def _starts_like_a_move(game: Game, line: Line) -> bool:
    """Whether a sentence is really a move with a slip in it: `Flip.`, `Uuuq`, `RRQR your turn!`, `Resign Red`."""
    words = line.text.split()
    stem = plain(words[0])[:-1]
    if game.over:
        return False
    if stem in ("resig", "resign") or (stem in ("timeou", "timeout") and len(words) <= 2):
        return True
    if len(stem) >= 3 and any(move.lower().startswith(stem) for move in islice(game.legal_moves(), _MOVES_COMPARED)):
        return True
    word = words[0].rstrip(".,;!?")
    if not (3 <= len(word) <= 20 and word.isalpha()) or word.istitle():
        return False
    but_one = (word[:at] + word[at + 1 :] for at in range(len(word)) if word.isupper() and len(word) > 3)
    return any(_is_notation(game, text) for text in (word, *but_one))


def _next_move(game: Game, lines: Sequence[Line]) -> Line | None:
    """The first line with a move, among those below what seemed to be the end of the record."""
    for index, line in enumerate(lines):
        if line.is_tag:
            break  # an older record, quoted below the new one
        if _is_legal(game, line.text):
            return line
        if index < _NEARBY_LINES:
            first = next(iter(line.runs()), [])
            if not line.is_prose and any(_is_notation(game, text) for text in (line.text, " ".join(first))):
                return line
            _refuse_move_among_words(game, line, first=False)
    return None


def _refuse_move_among_words(game: Game, line: Line, first: bool) -> None:
    """`RRRR your turn!`, `I play RRRR` and `My move: draw` hold a move. `I offer a draw` does not."""
    if not line.is_prose and first:
        return  # it is refused anyway, with a closer cause
    words = [word.strip(".,:;!?*_\"'“”„()[]{}") for word in line.text.split()[:_WORDS_SEARCHED]]
    starts = [" ".join(words[:count]) for count in range(1, _LONGEST_GAP + 1) if first or not words[0].istitle()]
    after_colon = re.sub("[.!?]", "", line.text.rpartition(":")[2]) if ":" in line.text else ""
    capitals = [word for word in words if word.isupper()]
    for text in (*starts, after_colon, *capitals):
        if _is_legal(game, text) or (first and text in capitals and len(text) > 3 and _is_notation(game, text)):
            raise RecordError("core.move_among_words", line=line.number, text=excerpt(text.strip())) from None


def _is_legal(game: Game, text: str) -> bool:
    try:
        game.play(text)
    except GameError:
        return False
    return True


def _is_notation(game: Game, text: str) -> bool:
    """Whether the text is a move of this game, legal or not. Nothing is once the game is over."""
    try:
        game.play(text)
    except GameError as error:
        return not (isinstance(error, NotationError) or game.over)
    return True
