"""The baseline: the ride that leaves the most territory, ignoring the reply."""

from __future__ import annotations

from pygames.core.chance import Chance
from pygames.monotron.bot.beam import Beam, candidate_rides
from pygames.monotron.bot.position import position_of
from pygames.monotron.bot.territory import territory_lead
from pygames.monotron.rules import Ride, State
from pygames.search.bot import Greedy, finish
from pygames.search.budget import Budget


def _greedy_move(state: State, chance: Chance) -> Ride:
    position = position_of(state)
    found = chance.shuffled(finish(candidate_rides(position, Beam(24, (territory_lead,)), Budget(), chance)))
    return position.ride(max(found, key=lambda ride: territory_lead(ride[1]))[0])


GREEDY: Greedy[State, Ride] = _greedy_move
