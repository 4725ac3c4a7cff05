"""One text for all the positions that are the same puzzle: turned, mirrored, shifted or with colours swapped."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import permutations

from pygames import Game
from pygames.monad.cards import COOL, WARM
from pygames.monotron.bot.bitboard import cells_in, exits_of, flood_fill
from pygames.monotron.bot.position import position_of
from pygames.monotron.grid import WIDTH

Point = tuple[int, int]


def canonical(game: Game) -> str:
    name = game.rules.id
    return name + min({"monotron": _monotron, "monky5": _monky5, "monad": _monad}[name](game))


def _monotron(game: Game) -> Iterator[str]:
    """Only the cells that a rider can still get to count."""
    position = position_of(game.state)
    room = cells_in(flood_fill(exits_of(position.heads), position.free))
    parts = [[divmod(cell, WIDTH) for cell in cells] for cells in (room, *([head] for head in position.heads))]
    return (f"{image} {position.round} {position.seat} {position.turbos}" for image in _images(parts))


def _monky5(game: Game) -> Iterator[str]:
    state = game.state
    return _images([list(state.own), list(state.tiles[1 - state.seat]), [(0, 0)]])


def _monad(game: Game) -> Iterator[str]:
    """The hand, the wild colour and the columns. Warm and cool can swap, and so can the three bonus pairs."""
    player = game.state.player
    for order in permutations(range(len(WARM))):
        for sides in (WARM, COOL), (COOL, WARM):
            swap = str.maketrans(WARM + COOL, "".join(side[at] for side in sides for at in order))
            hand = sorted(card.translate(swap) for card in player.hand)
            yield f"{hand} " + f"{player.identity} {game.state.columns}".translate(swap)


def _images(parts: Sequence[Sequence[Point]]) -> Iterator[str]:
    for _ in range(4):
        parts = [[(y, -x) for x, y in part] for part in parts]
        for image in parts, [[(-x, y) for x, y in part] for part in parts]:
            left, top = map(min, zip(*(point for part in image for point in part), strict=True))
            yield str([sorted((x - left, y - top) for x, y in part) for part in image])
