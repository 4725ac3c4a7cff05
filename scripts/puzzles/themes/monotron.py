from __future__ import annotations

from collections.abc import Sequence

from pygames import Game
from pygames.monotron.bot.bitboard import AROUND, flood_fill
from pygames.monotron.bot.position import position_of
from pygames.monotron.rules import length_due


def themes(line: Sequence[Game], winning: Sequence[str]) -> dict[str, bool]:
    after, end = line[1].state, line[-1].state
    position = position_of(after)
    trapped, apart = length_due(after) < after.round, position.walled_off(after.seat)
    room = flood_fill(AROUND[position.heads[after.seat]], position.free).bit_count()
    return {
        "trap": trapped,
        "seal": apart and not trapped,
        "squeeze": not apart and not trapped,
        "turbo": all(move.startswith("+") for move in winning),
        "dead_ends": (apart or trapped) and room >= sum(range(after.round, end.round + 1)),
        "photo_finish": all(rider.crashed for rider in end.riders),
    }
