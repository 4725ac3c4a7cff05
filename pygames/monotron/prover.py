"""A complete search for a forced win in a duel. docs/puzzles.md says why it may leave out what it does."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from itertools import islice
from typing import NamedTuple

from pygames.monotron.bot.bitboard import AROUND, BIT, DARK, NEIGHBOURS, board_of, flood_fill, passable
from pygames.monotron.bot.ending import max_steps
from pygames.monotron.bot.position import Path, position_of
from pygames.monotron.bot.territory import territory
from pygames.monotron.grid import WIDTH
from pygames.monotron.rules import FIRST_ROUND, LAST_ROUND, Ride, State
from pygames.search.bot import Steps
from pygames.search.prover import Prover

_CHAMBERS_FROM = 12
"""For a path of so many steps, the slow and tight bound pays."""
_KILLERS = 3

Rides = Generator[Path | None, None, None]
"""Rides as they are found, and None for each unit of work in between."""


class Duel(NamedTuple):
    """A position as the rider to move sees it. Neither has crashed."""

    free: int
    head: int
    rival: int
    turbo: bool
    rival_turbo: bool
    round: int
    seat: int

    @property
    def rival_round(self) -> int:
        """The round of the rival's next ride."""
        return self.round + self.seat

    def after(self, path: Path) -> Duel:
        free, _, rival, turbo, rival_turbo, round_, seat = self
        for cell in path:
            free ^= BIT[cell]
        return Duel(free, rival, path[-1], rival_turbo, turbo and len(path) == round_, round_ + seat, 1 - seat)


class MonotronProver(Prover[State, Ride]):
    def good_moves(self, state: State, turns: int, most: int = 1) -> Steps[list[Ride]]:
        if len(state.riders) > 2 or state.round == FIRST_ROUND or any(rider.crashed for rider in state.riders):
            return (yield from super().good_moves(state, turns, most))
        (attacker,) = self.side
        last_round = min(LAST_ROUND, state.round + turns - (state.seat <= attacker))
        paths = yield from _Search(attacker, last_round).good_rides(duel_of(state), most)
        return [position_of(state).ride(path) for path in paths]

    def any_move(self, state: State) -> Steps[Ride]:
        yield
        position = position_of(state)
        return position.ride(position.any_path())


def duel_of(state: State) -> Duel:
    rider, rival = state.rider, state.riders[1 - state.seat]
    free, heads = board_of(state.free), (rider.trail[-1], rival.trail[-1])
    return Duel(free, *heads, rider.has_turbo, rival.has_turbo, state.round, state.seat)


class _Search:
    """The attacker has to win by the end of `last_round`."""

    def __init__(self, attacker: int, last_round: int) -> None:
        self._attacker, self._last_round = attacker, last_round
        self._paths = Paths()
        self._known: dict[Duel, bool] = {}
        self._killers: dict[tuple[int, int], list[Path]] = {}
        """By round and head, the latest rides that were good."""

    def good_rides(self, duel: Duel, most: int) -> Steps[list[Path]]:
        if not (yield from self._paths.find(duel.free, duel.head, duel.round)):
            return (yield from self._good_crashes(duel, most))
        found: list[Path] = []
        settled = yield from self._settled(duel)
        if settled == () or (settled and most == 1):
            return [settled[: duel.round]] if settled else []
        for path in self._candidates(duel):
            if path is None:
                yield
            elif path not in found and not (yield from self._succeeds(duel.after(path))):
                found.append(path)
                killers = self._killers.setdefault((duel.round, duel.head), [])
                killers[:] = list(dict.fromkeys([path, *killers]))[:_KILLERS]
                if len(found) == most:
                    break
        return found

    def _succeeds(self, duel: Duel) -> Steps[bool]:
        """Whether the rider to move wins in time, or as the defender prevents that."""
        if duel.round > self._last_round:
            return duel.seat != self._attacker
        if duel not in self._known:
            self._known[duel] = bool((yield from self.good_rides(duel, 1)))
        return self._known[duel]

    def _good_crashes(self, duel: Duel, most: int) -> Steps[list[Path]]:
        attacks, in_time = duel.seat == self._attacker, duel.round <= self._last_round
        if (attacks and not in_time) or (duel.seat == 1 and (attacks or in_time)):
            return []
        steps = len((yield from self._paths.longest(duel.free, duel.head, duel.round)))
        found = []
        # A tie is a shared win, which is enough for the defender.
        for path in self._traps(duel, steps, steps + (not attacks)) if in_time else all_rides(duel, steps):
            if path is None:
                yield
            else:
                found.append(path)
                if len(found) == most:
                    break
        return found

    def _settled(self, duel: Duel) -> Steps[Path | None]:
        """Where the result no longer depends on the rival's rides: a path for the rider to move that succeeds, or an
        empty one if there is none. Otherwise None. The rider has room for this ride."""
        free, head, rival, _, _, round_, seat = duel
        attacks, last, paths = seat == self._attacker, self._last_round, self._paths
        if round_ > last or (round_ == last and not (attacks and seat == 0)):
            return () if attacks else (yield from paths.find(free, head, round_))
        if flood_fill(AROUND[head], free) & AROUND[rival]:
            return None
        # Walled off from each other, the longer path wins. The first seat is a ride ahead while the second is to move.
        lead = round_ * seat
        due = sum(range(duel.rival_round if attacks else round_, last + 1))
        if attacks:
            defence = len((yield from paths.longest(free, rival, due)))
            return () if defence == due else (yield from paths.find(free, head, max(round_, defence + lead + 1)))
        path = yield from paths.longest(free, head, due)
        if len(path) < due and (yield from paths.find(free, rival, len(path) - lead + 1)):
            return ()
        return path

    def _candidates(self, duel: Duel) -> Rides:
        """The likeliest rides first, and then all that could succeed."""
        lengths = range(duel.round, duel.round + 1 + duel.turbo)
        attacks = duel.seat == self._attacker
        for path in tuple(self._killers.get((duel.round, duel.head), ())):
            if len(path) in lengths and not board_of(path) & ~duel.free:
                yield path
        if attacks:
            for length in lengths:
                yield from self._traps(duel, length, sum(range(duel.rival_round, self._last_round + 1)))
            if duel.rival_round == self._last_round:
                return
        else:
            yield from _roomiest_ride(duel)
        # Rides that follow each other in the search start alike, so each first step takes its turn.
        for length in lengths:
            searches = [all_rides(duel, length, (cell,)) for cell in NEIGHBOURS[duel.head] if duel.free & BIT[cell]]
            while searches:
                for search in tuple(searches):
                    batch = list(islice(search, 2))
                    yield from batch
                    if not batch:
                        searches.remove(search)

    def _traps(self, duel: Duel, length: int, steps: int) -> Rides:
        """Every ride of this length that leaves the rival no path of so many steps.

        A ride is given up as soon as the rival has such a path among the cells that it can no longer get to.
        """
        escapes: list[int] = []
        seen: set[tuple[int, int]] = set()
        stack: list[tuple[int, int, Path]] = [(duel.free, duel.head, ())] if steps else []
        while stack:
            free, head, path = stack.pop()
            safe, front = free, BIT[head]
            for _ in range(length - len(path)):
                front = (front << 1 | front >> 1 | front << WIDTH | front >> WIDTH) & safe
                safe ^= front
            if len(seen) % 4 == 0:
                yield None
            if any(escape & safe == escape for escape in escapes):
                continue
            if AROUND[duel.rival] & safe and (escape := (yield from self._paths.find(safe, duel.rival, steps))):
                escapes = [board_of(escape), *escapes[:7]]
            elif len(path) == length:
                yield path
            else:
                for cell in NEIGHBOURS[head]:
                    if free & BIT[cell] and (key := (free ^ BIT[cell], cell)) not in seen:
                        seen.add(key)
                        stack.append((*key, (*path, cell)))


def all_rides(duel: Duel, length: int, start: Path = ()) -> Rides:
    """Of rides that cover the same cells and end on the same one, only the first."""
    seen: set[tuple[int, int]] = set()
    stack = [(duel.free ^ board_of(start), (duel.head, *start))]
    while stack:
        free, cells = stack.pop()
        if len(cells) > length:
            yield cells[1:]
            continue
        for cell in NEIGHBOURS[cells[-1]]:
            if free & BIT[cell] and (key := (free ^ BIT[cell], cell)) not in seen:
                seen.add(key)
                stack.append((key[0], (*cells, cell)))
                if len(seen) % 24 == 0:
                    yield None


def _roomiest_ride(duel: Duel) -> Iterator[Path | None]:
    """The ride that keeps the most territory at each step, unless that leads into a dead end."""
    free, cells = duel.free, [duel.head]
    while len(cells) <= duel.round:
        ways = [cell for cell in NEIGHBOURS[cells[-1]] if free & BIT[cell]]
        if not ways:
            return
        if len(ways) > 1:
            rooms = {cell: territory(free ^ BIT[cell], cell, AROUND[duel.rival]).bit_count() for cell in ways}
            ways.sort(key=rooms.__getitem__)
            yield None
        cells.append(ways[-1])
        free ^= BIT[ways[-1]]
    yield tuple(cells[1:])


class Paths:
    """Exact answers about the paths of one rider who is left alone."""

    def __init__(self) -> None:
        self._too_long: dict[tuple[int, int], int] = {}
        """By room and head, the fewest steps that are known not to fit."""

    def longest(self, free: int, head: int, most: int) -> Steps[Path]:
        for steps in range(min(most, flood_fill(AROUND[head], free).bit_count()), 0, -1):
            if path := (yield from self.find(free, head, steps)):
                return path
        return ()

    def find(self, free: int, head: int, steps: int) -> Steps[Path]:
        """A path of so many steps, at least one. It is empty if there is none."""
        room = flood_fill(AROUND[head], free)
        if room.bit_count() < steps or self._too_long.get((room, head), steps + 1) <= steps:
            return ()
        yield
        if len(path := _along_the_walls(room, head, steps)) == steps:
            return path
        if _may_fit(room, head, steps):
            if steps >= _CHAMBERS_FROM:
                yield from [None] * (room.bit_count() // 16)
            if steps < _CHAMBERS_FROM or max_steps(room, head) >= steps:
                for cell in NEIGHBOURS[head]:
                    if room & BIT[cell] and (rest := (yield from self.find(room ^ BIT[cell], cell, steps - 1))):
                        return (cell, *rest)
        self._too_long[room, head] = steps
        return ()


def _along_the_walls(free: int, head: int, steps: int) -> Path:
    """Always to the cell with the fewest ways on, but at least one (Warnsdorff's rule). It is usually long enough."""
    path = []
    for _ in range(steps):
        best, fewest = -1, 6
        for cell in NEIGHBOURS[head]:
            if free & BIT[cell] and (ways := (AROUND[cell] & free).bit_count() or 5) < fewest:
                best, fewest = cell, ways
        if best < 0:
            break
        path.append(head := best)
        free ^= BIT[head]
    return tuple(path)


def _may_fit(room: int, head: int, steps: int) -> bool:
    """All cells but the last are passed through, and their colours on a checkerboard alternate."""
    cells = passable(room | BIT[head]) & room
    same = (cells & DARK if DARK & BIT[head] else cells & ~DARK).bit_count()
    return cells.bit_count() - same >= steps // 2 and same >= (steps - 1) // 2


PROVER = MonotronProver
