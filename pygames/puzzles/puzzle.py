"""One puzzle, and the line of text that it is stored as."""

from __future__ import annotations

from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from pygames.catalogue import rules_of
from pygames.core.bits import Packer, Unpacker
from pygames.core.errors import OptionError
from pygames.core.game import Game
from pygames.core.texts import excerpt
from pygames.puzzles import proving
from pygames.search.job import Job
from pygames.starting import game_from_tags

_MAX_MOVES = 256


@dataclass(frozen=True)
class Puzzle:
    """Its game is replayed only when it is asked for. Attributes that the manual does not name are internal."""

    id: str
    game_id: str
    rating: int
    turns: int
    """The solver wins by force within this many turns of their own."""
    themes: tuple[str, ...]
    options: str = field(repr=False)
    """Of the game, with its seed: `goal=1,seed=7`, or `-` for none."""
    packed: str = field(repr=False)
    """In base 64: how many moves lead to the puzzle, how many to the end of its solution, and those moves."""

    @property
    def game(self) -> Game:
        """The solver is `game.to_move`."""
        return self._replayed[0]

    @property
    def solution(self) -> tuple[str, ...]:
        """The moves of both sides, to the end of the game."""
        return self._replayed[1]

    def accepts(self, moves: Iterable[str]) -> bool:
        """Whether the win is still forced, within `turns`, after these moves of both sides."""
        if isinstance(moves, str | bytes) or not isinstance(moves, Iterable):
            raise OptionError("puzzles.not_moves", value=excerpt(moves))
        game, played = self.game, []
        solver = game.rules.to_move(game.state)
        for move in moves:
            game = game.play(move)
            played.append(game.last.text if game.last else move)
        if tuple(played) == self.solution[: len(played)]:
            return True
        turns = self.turns - proving.turns_used(self.game, game)
        return turns >= 0 and bool(Job(proving.wins(game, solver, turns)).finish())

    @cached_property
    def _replayed(self) -> tuple[Game, tuple[str, ...]]:
        options = [option.partition("=")[::2] for option in self.options.split(",") if option != "-"]
        names = rules_of(self.game_id).names[:2]
        game = game_from_tags([("Game", self.game_id), *(("Player", name) for name in names), *options])
        bits, packing = Unpacker(a2b_base64(self.packed + "==")), game.rules.packing
        assert packing
        start, end = bits.take(_MAX_MOVES), bits.take(_MAX_MOVES)
        for _ in range(end):
            game = game.after(packing.unpack(game.state, bits))
        return game.at(start), game.moves[start:]


def read_puzzle(game_id: str, line: str) -> Puzzle:
    id_, rating, turns, themes, options, packed = line.split()
    return Puzzle(id_, game_id, int(rating), int(turns), tuple(themes.split(",")), options, packed)


def write_puzzle(puzzle: Puzzle) -> str:
    return f"{puzzle.id} {puzzle.rating} {puzzle.turns} {','.join(puzzle.themes)} {puzzle.options} {puzzle.packed}"


def pack_game(solved: Game, start: int) -> tuple[str, str]:
    """The `options` and `packed` of the puzzle that begins after so many moves of this duel."""
    bits, packing, setup = Packer(), solved.rules.packing, solved.setup
    assert packing
    bits.put(start, _MAX_MOVES)
    bits.put(solved.number, _MAX_MOVES)
    for (state, _), event in zip(solved.past, solved.events(), strict=True):
        packing.pack(state, event.move, bits)
    options = [f"{name}={value}" for name, value in {**setup.options, "seed": setup.seed}.items() if value is not None]
    return ",".join(options) or "-", b2a_base64(bits.packed()).decode().rstrip("=\n")
