"""A position as the bot holds it. It trusts that the rides it is given are legal."""

from __future__ import annotations

from typing import NamedTuple, TypeVar

from pygames.monotron.bot.bitboard import AROUND, BIT, CRASHED, NEIGHBOURS, UNSPAWNED, board_of, exits_of, flood_fill
from pygames.monotron.grid import STEPS
from pygames.monotron.rules import FIRST_ROUND, LAST_ROUND, Ride, State

T = TypeVar("T")

Path = tuple[int, ...]
"""The cells of a ride."""

_LETTERS = {step: letter for letter, step in STEPS.items()}


class Position(NamedTuple):
    free: int
    trails: tuple[int, ...]
    heads: tuple[int, ...]
    turbos: tuple[bool, ...]
    round: int
    seat: int
    crashes: tuple[tuple[int, int], ...]
    """The seat and the steps of each crash in this round."""
    winners: tuple[int, ...] = ()

    @property
    def riding(self) -> list[int]:
        return [seat for seat, head in enumerate(self.heads) if head != CRASHED]

    def rivals(self, seat: int) -> list[int]:
        """The heads of the others who still ride."""
        return [head for other, head in enumerate(self.heads) if other != seat and head != CRASHED]

    def walled_off(self, seat: int) -> bool:
        """Whether no other rider can get at this one's cells, even when the trails of the crashed have gone."""
        free = self.free
        for trail, head in zip(self.trails, self.heads, strict=True):
            if head == CRASHED and len(self.riding) > 1:
                free |= trail
        room = flood_fill(AROUND[self.heads[seat]], free)
        return not room & (exits_of(self.rivals(seat)) | ~self.free)

    def after(self, path: Path) -> Position:
        seat, round_, crashes, cells = self.seat, self.round, self.crashes, board_of(path)
        free, trails = self.free ^ cells, _replaced(self.trails, seat, self.trails[seat] | cells)
        heads = _replaced(self.heads, seat, path[-1] if len(path) >= round_ else CRASHED)
        turbos = _replaced(self.turbos, seat, False) if len(path) > round_ else self.turbos
        if len(path) < round_:
            crashes += ((seat, len(path)),)
        while True:
            seat += 1
            if seat == len(heads):
                if winners := _winners(heads, crashes, round_):
                    return Position(free, trails, heads, turbos, round_, self.seat, crashes, winners)
                round_, seat, crashes = round_ + 1, 0, ()
            if heads[seat] != CRASHED:
                return Position(free, trails, heads, turbos, round_, seat, crashes)
            free, trails = free | trails[seat], _replaced(trails, seat, 0)

    def ride(self, path: Path) -> Ride:
        """A path in the rules' form."""
        head = self.heads[self.seat]
        cells = path if head == UNSPAWNED else (head, *path)
        steps = "".join(_LETTERS[cells[at] - cells[at - 1]] for at in range(1, len(cells)))
        return Ride(path[0] if head == UNSPAWNED else None, steps)

    def any_path(self) -> Path:
        """A legal ride without the turbo: of the round's length, or else a longest one."""

        def search(free: int, cell: int, most: int) -> Path:
            best: Path = ()
            for ahead in NEIGHBOURS[cell]:
                if len(best) < most and free & BIT[ahead]:
                    best = max(best, (ahead, *search(free ^ BIT[ahead], ahead, most - 1)), key=len)
            return best

        return search(self.free, self.heads[self.seat], self.round)


def position_of(state: State) -> Position:
    riders = state.riders
    turns = state.round - FIRST_ROUND + 1
    last_marks = [(seat, rider.marks[-1]) for seat, rider in enumerate(riders) if rider.marks]
    return Position(
        board_of(state.free),
        tuple(board_of(rider.trail) for rider in riders),
        tuple(CRASHED if rider.crashed else rider.trail[-1] if rider.trail else UNSPAWNED for rider in riders),
        tuple(rider.has_turbo for rider in riders),
        state.round,
        state.seat,
        tuple((seat, mark) for seat, mark in last_marks if isinstance(mark, int) and len(riders[seat].marks) == turns),
        state.outcome.winners if state.outcome else (),
    )


def _winners(heads: tuple[int, ...], crashes: tuple[tuple[int, int], ...], round_: int) -> tuple[int, ...]:
    completed = tuple(seat for seat, head in enumerate(heads) if head != CRASHED)
    if completed:
        return completed if len(completed) == 1 or round_ == LAST_ROUND else ()
    most = max(steps for _, steps in crashes)
    return tuple(seat for seat, steps in crashes if steps == most)


def _replaced(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
