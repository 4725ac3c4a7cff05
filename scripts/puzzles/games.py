"""The games between bots that puzzles are taken from. Weak bots are quick, and make the mistakes that puzzles need."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from pygames import Game, new_game
from pygames.catalogue import extra_of
from pygames.core.chance import Chance
from pygames.monad.prover import MonadProver
from pygames.monad.rules import apply
from pygames.monad.state import State
from pygames.puzzles.proving import within
from pygames.search.bot import finish
from pygames.search.budget import Budget
from pygames.thinking import bot_of, known_to_mover

GREEDY, RANDOM = 0, -1
"""Two more bots, beside the levels from 1 to 5."""

_SIDE_LINES = 200
_CHAIN_WORK = 60


def positions(name: str, number: int) -> Iterator[Game]:
    """Those of one duel and of its side lines in which a win is likely. A number always gives the same."""
    return {"monotron": _monotron, "monky5": _monky5, "monad": _monad}[name](Chance(number), number)


def bot_move(game: Game, bot: int, chance: Chance) -> Any:
    """In the rules' own form."""
    state = known_to_mover(game, chance)
    if bot == RANDOM:
        return game.rules.read_move(state, game.random_move(Random(chance.bits())).lower())
    if bot == GREEDY:
        return extra_of(game.rules, "greedy")(state, chance)
    player = bot_of(game.rules)
    return finish(player.think(state, bot, Budget(player.work[bot - 1]), chance))


def _played(game: Game, bots: Sequence[int], moves: int, chance: Chance) -> Game:
    """Each move is made by any of these bots."""
    while not game.over and game.number < moves:
        game = game.after(bot_move(game, chance.pick(bots), chance))
    return game


def _monotron(chance: Chance, number: int) -> Iterator[Game]:
    """From round 6 on, the latest first, what a random ride would have left. Some riders save their turbo for later."""
    game, saves_turbo = new_game("monotron"), chance.below(3) == 0
    for _ in range(10 if saves_turbo else chance.pick((10, 12, 14, 16))):
        if not game.over:
            ride = bot_move(game, chance.pick((1, 1, 2, RANDOM)), chance)
            too_long = saves_turbo and ride.length > game.state.round
            game = game.after(replace(ride, steps=ride.steps[:-1]) if too_long else ride)
    for before in reversed(game.history()[5:-1]):
        yield from (before.after(bot_move(before, RANDOM, chance)) for _ in range(2))


def _monky5(chance: Chance, number: int) -> Iterator[Game]:
    """What the greedy player would have left, and the game's own positions."""
    tiles = chance.pick((None, None, None, 12, 10))
    game = _played(new_game("monky5", tiles=tiles) if tiles else new_game("monky5"), (GREEDY, RANDOM), 6, chance)
    game = _played(game, (1, 2, 2), 36, chance)
    yield from (game.at(game.number - moves) for moves in (7, 5, 3, 1) if game.winners)
    for before in chance.shuffled(game.history()[11 : -3 if game.over else None])[:8]:
        yield before.after(bot_move(before, GREEDY, chance))


def _monad(chance: Chance, number: int) -> Iterator[Game]:
    """A hoarder's win is mostly easy. So the last turns are played again by a bot that squanders: it makes one random
    exchange in each turn, as long as that leaves a win of three exchanges or more."""
    game = new_game("monad", seed=number, goal=chance.pick((1, 1, 1, 1, 1, 2)))
    game = _played(game, (GREEDY,) * 15 + (2,), 130, chance)
    provers = [MonadProver(game.rules, (seat,)) for seat in range(2)]

    def has_long_win(state: State) -> bool:
        prover = provers[state.seat]
        if not 5 <= len(state.player.hand) <= 9 or state.player.monads + 1 < state.goal:
            return False
        short = finish(within(_CHAIN_WORK, prover.has_chain(state, 2)))
        return not short and bool(finish(within(_CHAIN_WORK, prover.has_chain(state, len(state.player.hand)))))

    starts = [each for each in game.history()[-30:] if not each.over and not each.state.exchanged]
    waiting, seen = [each for each in starts if has_long_win(each.state)], set[object]()
    while waiting and len(seen) < _SIDE_LINES:
        yield (line := waiting.pop(chance.below(len(waiting))))
        for move in chance.shuffled(islice(line.rules.legal_moves(line.state), 40))[:7]:
            state = replace(apply(line.state, move), seat=line.state.seat, exchanged=False, bonus_used=False)
            if (key := (state.player.hand, state.columns)) not in seen:
                seen.add(key)
                if has_long_win(state) and not (after := line.after(move)).over:
                    after = after.play("end") if move.cards else after
                    while after.to_move not in (None, line.to_move):
                        after = after.after(bot_move(after, GREEDY, chance))
                    waiting += [after] * (not after.over)
