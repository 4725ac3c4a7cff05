"""The endgame: a rider who is walled off from the rest needs only the longest path through the room."""

from __future__ import annotations

from heapq import heappop, heappush

from pygames.monotron.bot.bitboard import AROUND, BIT, DARK, NEIGHBOURS, flood_fill
from pygames.monotron.bot.position import Path
from pygames.search.bot import Steps
from pygames.search.budget import Budget

_MAX_VISITED = 30_000
"""With the branches that go with them, about 30 MB."""


def max_steps(free: int, head: int) -> int:
    """A bound that no path exceeds, and that the longest usually meets.

    Cut cells divide a room into a tree of chambers. A path passes through one chain of them and never comes back,
    and in each it alternates between the colours of the checkerboard. The chambers are found as Hopcroft and Tarjan
    find biconnected components.
    """
    depths = {head: 0}
    free |= BIT[head]

    def visit(cell: int, depth: int) -> tuple[int, int, int, int]:
        """The least depth that this branch touches, its cells in the chamber above, and the most steps beyond that
        chamber when it is left by a light cell and by a dark one (-1 for no such way out)."""
        depths[cell] = low = depth
        chamber, beyond, by_light, by_dark = BIT[cell], 0, -1, -1
        for ahead in NEIGHBOURS[cell]:
            if ahead in depths:
                low = min(low, depths[ahead])
            elif free & BIT[ahead]:
                its_low, cells, light_exit, dark_exit = visit(ahead, depth + 1)
                if its_low >= depth:
                    beyond = max(beyond, _through(cells, cell, light_exit, dark_exit))
                else:
                    low, chamber = min(low, its_low), chamber | cells
                    by_light, by_dark = max(by_light, light_exit), max(by_dark, dark_exit)
        if DARK & BIT[cell]:
            return low, chamber, by_light, max(by_dark, beyond)
        return low, chamber, max(by_light, beyond), by_dark

    return max(visit(head, 0)[2:])


def _through(chamber: int, door: int, light_exit: int, dark_exit: int) -> int:
    """The most steps from a door through a chamber and on."""
    dark = (chamber & DARK).bit_count()
    light = chamber.bit_count() - dark
    if DARK & BIT[door]:
        same, other, same_exit, other_exit = dark, light, dark_exit, light_exit
    else:
        same, other, same_exit, other_exit = light, dark, light_exit, dark_exit
    even = 2 * min(same, other) + same_exit if same_exit >= 0 else 0
    return max(even, 2 * min(same + 1, other) - 1 + other_exit)


def longest_path(free: int, head: int, budget: Budget) -> Steps[Path]:
    """The longest path there is, or the longest found when the budget ends. The first try always runs to its end."""
    best: Path = ()
    steps_to: dict[tuple[int, int], int] = {}
    upper_bound = max_steps(free, head)
    # When a try falls short, the fault is as likely to lie early as late: take the most promising branch anywhere.
    branches: list[tuple[int, int, int, Path]] = [(-upper_bound, 0, flood_fill(AROUND[head], free), ())]
    while branches and len(best) < min(upper_bound, -branches[0][0]):
        if best and (budget.used() >= 1 or len(steps_to) > _MAX_VISITED):
            break
        *_, room, path = heappop(branches)
        while room:
            ways = []
            for cell in NEIGHBOURS[path[-1] if path else head]:
                left = flood_fill(AROUND[cell], room ^ BIT[cell]) if room & BIT[cell] else None
                if left is not None and steps_to.get((left, cell), -1) < len(path):
                    steps_to[left, cell] = len(path)
                    # Among equals, hug the walls (Warnsdorff's rule).
                    openness = (AROUND[cell] & left).bit_count()
                    ways.append((-len(path) - 1 - max_steps(left, cell), openness, left, (*path, cell)))
                    budget.spend(1 + left.bit_count() // 6)
            yield
            if not ways or -min(ways)[0] <= len(best):
                break
            (*_, room, path), *others = sorted(ways)
            for way in others:
                heappush(branches, way)
        best = max(best, path, key=len)
    return best
