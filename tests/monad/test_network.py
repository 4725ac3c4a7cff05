import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pygames.monad.bot.judge import NETWORK_FILE, Evaluator, trained_network
from pygames.monad.bot.network import UNITS, output, packed
from pygames.monad.bot.position import after_closing, position_of, seating_of
from tests.random_play import random_game, some_positions

WEIGHTS = json.loads(Path(NETWORK_FILE).read_text("utf-8"))


def plainly(rows):
    hidden = [max(0, sum(weights)) for weights in zip(*rows, strict=True)]
    return sum(hidden[: UNITS // 2]) - sum(hidden[UNITS // 2 :])


@given(st.lists(st.lists(st.integers(-7000, 7000), min_size=UNITS, max_size=UNITS), min_size=1, max_size=3))
def test_packed_weights_give_what_lists_of_them_would(rows):
    assert output(sum(map(packed, rows))) == plainly(rows)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_stored_network_knows_the_features_of_a_game_and_never_overflows(players):
    seen = set()

    def weight(name, unit):
        seen.add(name)
        return WEIGHTS.get(name, [0] * UNITS)[unit]

    units = [Evaluator(lambda name, unit=unit: weight(name, unit)) for unit in range(UNITS)]
    for game in some_positions(random_game("monad", players, 1), 15):
        seating, position = seating_of(game.state), after_closing(position_of(game.state))
        by_seat = zip(*(unit.seats(seating, position) for unit in units), strict=True)
        assert trained_network().seats(seating, position) == [plainly([hidden]) for hidden in by_seat]
    assert len(seen) > 100
    assert seen <= WEIGHTS.keys()
