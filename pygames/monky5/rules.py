"""The rules of MONKY5. docs/rules/en/monky5.md has them in words."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pygames.core.errors import IllegalMove, OptionError
from pygames.core.rules import Outcome
from pygames.core.setup import Setup
from pygames.core.texts import message
from pygames.monky5.group import DIRECTIONS, NEUTRAL, Cell, beside, held_by, line_through, name_of, open_cells

ROW = 5
TILES = 16
FEWEST_TILES, MOST_TILES = 5, 40
REPETITIONS = 3
QUIET_TURNS = 50

Tiles = tuple[frozenset[Cell], ...]
"""The tiles on the table, seat by seat."""


@dataclass(frozen=True, slots=True)
class Move:
    """A tile is laid, or lifted and laid elsewhere. With neither, it is a pass."""

    cell: Cell | None
    lifted: Cell | None = None


PASS = Move(None)


@dataclass(frozen=True, slots=True)
class State:
    tiles: Tiles
    seat: int
    tiles_each: int = TILES
    youngest: int = 0
    recent: tuple[Move, ...] = ()
    """The last move of each seat that has made one, the latest last."""
    earlier: tuple[tuple[int, Tiles], ...] = ()
    """The seat to move and the tiles before each turn since the last tile was laid."""
    outcome: Outcome | None = None

    @property
    def own(self) -> frozenset[Cell]:
        return self.tiles[self.seat]

    @property
    def group(self) -> frozenset[Cell]:
        return frozenset([NEUTRAL]).union(*self.tiles)

    @property
    def turns_left(self) -> int:
        """How many turns, of all players together, may go by with no tile laid."""
        return QUIET_TURNS * len(self.tiles) - len(self.earlier)

    @property
    def times_seen(self) -> int:
        return 1 + self.earlier.count((self.seat, self.tiles))

    def stock(self, seat: int) -> int:
        return self.tiles_each - len(self.tiles[seat])


def start(setup: Setup) -> State:
    players, youngest = len(setup.players), setup.number("youngest", 0)
    if youngest >= players:
        raise OptionError("monky5.youngest_seat", last=players - 1, youngest=youngest)
    # Five seats are counted clockwise, the youngest player being one.
    return State((frozenset(),) * players, (youngest + 4) % players, setup.number("tiles", TILES), youngest)


def apply(state: State, move: Move) -> State:
    if move.cell is None:
        check_pass(state)
        return end_turn(state, move, state.own)
    check_lift(state, move.lifted)
    check_landing(state, move.cell, move.lifted)
    return end_turn(state, move, state.own - {move.lifted} | {move.cell})


def check_pass(state: State) -> None:
    """Ruling: a player with no legal move passes, and only such a player."""
    if state.stock(state.seat):
        raise IllegalMove("monky5.pass_stock")
    if free := liftable(state):
        raise IllegalMove("monky5.pass_liftable", cell=name_of(free[0]))


def check_lift(state: State, tile: Cell | None) -> None:
    """A player whose tiles are all laid moves one of their own instead, and no tile may be cut off."""
    stock = state.stock(state.seat)
    if tile is None:
        if not stock:
            raise IllegalMove("monky5.no_stock")
    elif stock:
        raise IllegalMove("monky5.stock_left", n=stock)
    elif tile == NEUTRAL:
        raise IllegalMove("monky5.neutral")
    elif tile not in state.group:
        raise IllegalMove("monky5.no_tile", cell=name_of(tile))
    elif tile not in state.own:
        raise IllegalMove("monky5.not_yours", cell=name_of(tile))
    # Ruling: the others must hold together while the tile is in the air.
    elif held := held_by(state.group).get(tile):
        raise IllegalMove("monky5.pinned", cell=name_of(tile), n=len(held))


def check_landing(state: State, cell: Cell, lifted: Cell | None) -> None:
    others = state.group - {lifted}
    if cell == lifted:
        raise IllegalMove("monky5.same_cell")
    if cell in others:
        raise IllegalMove("monky5.taken", cell=name_of(cell))
    if others.isdisjoint(beside(cell)):
        if lifted in beside(cell):
            raise IllegalMove("monky5.only_itself", cell=name_of(cell))
        raise IllegalMove("monky5.apart", cell=name_of(cell))


def end_turn(state: State, move: Move, own: frozenset[Cell]) -> State:
    seat, players = state.seat, len(state.tiles)
    laid = len(own) > len(state.own)
    after = replace(
        state,
        tiles=(*state.tiles[:seat], own, *state.tiles[seat + 1 :]),
        seat=(seat + 1) % players,
        recent=(*state.recent, move)[-players:],
        earlier=() if laid else (*state.earlier, (seat, state.tiles)),
    )
    if move.cell is not None and (rows := rows_through(own, move.cell)):
        return replace(after, outcome=Outcome((seat,), message("monky5.row", n=max(map(len, rows)))))
    # Ruling: two ways to a draw, since careful players would otherwise go on for ever.
    if after.times_seen == REPETITIONS:
        return replace(after, outcome=Outcome((), message("monky5.repetition")))
    if not after.turns_left:
        return replace(after, outcome=Outcome((), message("monky5.quiet", n=QUIET_TURNS)))
    return after


def rows_through(own: frozenset[Cell], cell: Cell) -> list[list[Cell]]:
    """The winning rows with a tile on this cell. Ruling: a line of more than five wins too."""
    return [line for direction in DIRECTIONS if len(line := line_through(own, cell, direction)) >= ROW]


def liftable(state: State) -> list[Cell]:
    """The tiles of the seat to move that hold on to no other."""
    return sorted(state.own - held_by(state.group).keys())


def landings(state: State, lifted: Cell | None) -> list[Cell]:
    """Where a tile can go, from the stock or lifted from the table."""
    return sorted(open_cells(state.group - {lifted}) - {lifted})


def legal_moves(state: State) -> Iterator[Move]:
    sources = [None] if state.stock(state.seat) else liftable(state)
    for lifted in sources:
        yield from (Move(cell, lifted) for cell in landings(state, lifted))
    if not sources:
        yield PASS
