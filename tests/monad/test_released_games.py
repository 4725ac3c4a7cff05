"""The first release wrote these records and links, and noted each table as it was dealt and after 70 random moves."""

import json
from pathlib import Path

import pytest

import pygames

GAMES = json.loads((Path(__file__).parents[1] / "fixtures" / "format1" / "monad-games.json").read_text("utf-8"))


def table(game):
    boards = [game.view(seat)["board"] for seat in range(len(game.players))]
    seats = [board["seats"][seat] for seat, board in enumerate(boards)]
    hands = [[seat["identity"], str(seat["monads"]), *seat["hand"]] for seat in seats]
    return " / ".join(map(" ".join, [*hands, *boards[0]["columns"], boards[0]["discard"]]))


@pytest.mark.parametrize("form", ["record", "link"])
@pytest.mark.parametrize("released", GAMES)
def test_it_deals_replays_and_is_written_as_it_was(released, form):
    game = pygames.load(released[form])
    assert (table(game.at(0)), table(game)) == (released["dealt"], released["now"])
    assert (game.record(), game.link("")) == (released["record"], released["link"])
