"""The text diagram in which the game is played in forums: the board, and the tracker below it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from string import ascii_lowercase

from pygames.core.errors import RecordError
from pygames.core.reading import quote_depth, unquoted
from pygames.core.setup import Setup, player_name
from pygames.core.texts import excerpt
from pygames.monotron.grid import SIZE, STEPS, WIDTH
from pygames.monotron.position import HEADS, TRAILS, write_position
from pygames.monotron.rules import FIRST_ROUND, State, free_spawns
from pygames.monotron.tracker import Row, read_tracker, write_tracker

_MAX_DIAGRAMS = 60

NumberedLine = tuple[int, str]


def write_diagram(state: State, names: Sequence[str], seat: int | None = None) -> str:
    symbols = dict.fromkeys(free_spawns(state) if not state.rider.marks else (), "x")
    for letter, rider in zip(letters_for(names), state.riders, strict=True):
        symbols |= dict.fromkeys(rider.trail, letter) | dict.fromkeys(rider.trail[-1:], letter.upper())
    rows = ("|" + "".join(f"{symbols.get(WIDTH * y + x, '_')}|" for x in range(SIZE)) for y in range(SIZE))
    tracker = write_tracker(names, [rider.marks for rider in state.riders], state.round - FIRST_ROUND + 1)
    return "\n".join([" _" * SIZE, *rows, "", *tracker])


def letters_for(names: Sequence[str]) -> list[str]:
    """Each rider's initial. Where that is taken, or is x: another letter of the name, or of the alphabet."""
    spellings = [[c for c in _unaccented(name).lower() if c in ascii_lowercase] for name in names]
    letters = [""] * len(names)
    for choices in ([spelling[:1] for spelling in spellings], [[*s, *ascii_lowercase] for s in spellings]):
        for seat, wanted in enumerate(choices):
            letters[seat] = letters[seat] or next((c for c in wanted if c != "x" and c not in letters), "")
    return letters


def read_diagram(lines: Sequence[str], quoted: bool) -> Setup | None:
    """Of several diagrams, as in a post that repeats the one before, the one that has come furthest."""
    setups: list[tuple[int, Setup]] = []
    tracker_end = 0
    for rows in _boards([(n, unquoted(line)) for n, line in enumerate(lines, 1) if quoted or not quote_depth(line)]):
        if rows[-1][0] <= tracker_end:
            continue  # names that are full of bars
        if len(setups) == _MAX_DIAGRAMS:
            raise RecordError("monotron.too_many_diagrams", most=_MAX_DIAGRAMS)
        symbols = _symbols(rows)
        spaced_out = rows[1][0] - rows[0][0] > 1
        below = enumerate(lines[rows[-1][0] : rows[-1][0] + 40], rows[-1][0] + 1)
        tracker = read_tracker([line for line in below if unquoted(line[1]).strip() or not spaced_out])
        tracker_end = tracker[-1].line
        position = write_position(_by_seat(symbols, tracker, rows), [row.marks for row in tracker])
        players = tuple(player_name(row.name) for row in tracker)
        setups.append((len(position), Setup(players, options={"position": position})))
    return max(setups, key=lambda found: found[0])[1] if setups else None


def _boards(lines: Sequence[NumberedLine]) -> Iterator[list[NumberedLine]]:
    filled = (line for line in lines if line[1].strip())
    for is_board, group in groupby(filled, key=lambda line: line[1].count("|") >= 8):
        if is_board and len(rows := list(group)) >= 3:
            yield rows


def _symbols(rows: Sequence[NumberedLine]) -> dict[int, str]:
    """What stands in each cell that is not free."""
    if len(rows) != SIZE:
        raise RecordError("monotron.rows", line=rows[0][0], n=len(rows))
    symbols: dict[int, str] = {}
    for y, (number, line) in enumerate(rows):
        drawn = re.search(r"\|(?:[^|]{0,3}\|)+", line.replace("\\_", "_"))
        cells = [_unaccented(cell.strip()) for cell in drawn[0].split("|")[1:-1]] if drawn else []
        if len(cells) != SIZE:
            raise RecordError("monotron.columns", line=number, n=len(cells))
        symbols |= {WIDTH * y + x: cell for x, cell in enumerate(cells) if cell not in ("", "_", ".", "x")}
    return symbols


def _by_seat(symbols: dict[int, str], tracker: Sequence[Row], rows: Sequence[NumberedLine]) -> list[str]:
    """The rows of the option `position`."""
    letters = letters_for([row.name for row in tracker])
    drawn = {sign.lower() for sign in symbols.values() if sign != "X"}
    # People have their own ways to tell two riders with one initial apart. One such letter can be placed.
    unknown = [letter for letter in drawn.difference(letters) if letter.isalpha() and len(letter) == 1]
    unseen = [seat for seat, row in enumerate(tracker) if row.marks and not row.gone and letters[seat] not in drawn]
    if len(unknown) == len(unseen) == 1:
        letters[unseen[0]] = unknown[0]
    cells = {}
    for cell, sign in symbols.items():
        if sign == "X":
            cells[cell] = HEADS[_crashed_at(cell, symbols, tracker, letters, rows[cell // WIDTH][0])]
        elif sign.lower() in letters:
            cells[cell] = (TRAILS if sign.islower() else HEADS)[letters.index(sign.lower())]
        else:
            raise RecordError("monotron.whose", line=rows[cell // WIDTH][0], sign=excerpt(sign))
    return ["".join(cells.get(WIDTH * y + x, "0") for x in range(SIZE)) for y in range(SIZE)]


def _crashed_at(cell: int, symbols: dict[int, str], tracker: Sequence[Row], letters: list[str], line: int) -> int:
    """Whose head an X is: a crashed rider's who has no other, and whose trail leads up to it."""
    seats = [s for s, row in enumerate(tracker) if row.crashed and letters[s].upper() not in symbols.values()]
    if not seats:
        raise RecordError("monotron.whose", line=line, sign="X")

    def touches(seat: int, head: int) -> bool:
        return any(symbols.get(head + step) == letters[seat] for step in STEPS.values())

    others = [other for other, sign in symbols.items() if sign == "X" and other != cell]
    return min(seats, key=lambda seat: (not touches(seat, cell), any(touches(seat, other) for other in others)))


def _unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
