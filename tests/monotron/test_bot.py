"""Monotron's bot: its own state against the rules, endings against brute force, and positions with known answers."""

from itertools import islice

import pytest

import pygames
from pygames.core.chance import Chance
from pygames.core.texts import say
from pygames.monotron import coach
from pygames.monotron.bot.beam import Beam, candidate_rides
from pygames.monotron.bot.bitboard import AROUND, board_of, cells_in, flood_fill, forks
from pygames.monotron.bot.ending import longest_path, max_steps
from pygames.monotron.bot.position import position_of
from pygames.monotron.bot.territory import count_cells_roughly, count_cells_with_forks
from pygames.monotron.grid import BY_NAME, STEPS, WIDTH, longest
from pygames.monotron.rules import cells_of
from pygames.search.bot import finish
from pygames.search.budget import Budget
from tests.random_play import random_game, some_positions


def position(rows, rounds_done):
    """The top left corner of a board that Red has filled elsewhere, both turbos used, Red to move."""
    board = [row.ljust(15, "r") for row in rows.split()]
    board += ["r" * 15] * (15 - len(board))
    marks = " ".join("T" + "*" * (rounds_done - 1))
    lines = [f"|{'|'.join(row.replace('.', '_'))}|" for row in board]
    return pygames.load("\n".join([*lines, "", "     3 4 5 6 7 8 9 A B C D", f"Red  {marks}", f"Blue {marks}"]))


def random_room(chance):
    """Up to 30 cells, about a quarter of them walls, and a head among them."""
    width, top, left = 4 + chance.below(3), chance.below(11), chance.below(10)
    cells = [WIDTH * (top + y) + left + x for y in range(5) for x in range(width) if chance.below(100) >= 27]
    head = chance.pick(cells)
    return set(cells) - {head}, head


def distances(free, head):
    steps, queue = {head: 0}, [head]
    for cell in queue:
        for ahead in (cell + step for step in STEPS.values()):
            if ahead in free and ahead not in steps:
                steps[ahead] = steps[cell] + 1
                queue.append(ahead)
    del steps[head]
    return steps


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_bots_state_follows_the_rules_through_whole_games(players):
    for seed in range(12):
        history = random_game("monotron", players, seed).history()
        fast = position_of(history[0].state)
        for game in history[1:]:
            path = cells_of(game.before.state, game.last.move)
            assert fast.ride(path) == game.last.move
            fast = fast.after(path)
            assert fast == position_of(game.state)


@pytest.mark.parametrize("players", [2, 4])
def test_every_ride_of_a_beam_is_legal(players):
    for seed in range(4):
        for game in random_game("monotron", players, seed).history()[:-1]:
            fast = position_of(game.state)
            for path, _ in finish(candidate_rides(fast, Beam(2), Budget(), Chance(seed))):
                assert fast.after(path) == position_of(game.after(fast.ride(path)).state)


def test_boards_side_by_side_are_counted_as_a_plain_search_counts_each():
    for game in random_game("monotron", 2, 3).history()[2:-2]:
        fast, rival = position_of(game.state), game.state.riders[1 - game.to_move].trail[-1]
        paths = [cells_of(game.state, ride) for ride in islice(game.rules.legal_moves(game.state), 0, 300, 37)]
        ends = [(fast.free ^ board_of(path), path[-1]) for path in paths if path]
        for (free, head), (_, _, held, _, _) in zip(ends, count_cells_roughly(ends, [rival], 6), strict=True):
            mine, theirs = (distances(set(cells_in(free)), start) for start in (head, rival))
            assert held == sum(steps + 3 < theirs.get(cell, 999) for cell, steps in mine.items())


def test_a_rider_between_two_rooms_gets_only_the_larger():
    game = position("..R.... ..r.... rrrrrrr B......", 1)
    fast = position_of(game.state)
    assert sorted(map(cells_in, forks(fast.free, fast.heads[0]))) == [[BY_NAME["b1"]], [BY_NAME["d1"]]]
    assert count_cells_with_forks([(fast.free, fast.heads[0])], fast.rivals(0), 4)[0][0] == 8


def test_a_walled_off_ending_is_as_long_as_brute_force_finds():
    chance = Chance(1)
    for _ in range(150):
        cells, head = random_room(chance)
        path = finish(longest_path(board_of(cells), head, Budget()))
        assert len(path) == longest(cells, head, len(cells)) <= max_steps(board_of(cells), head)
        assert len(set(path)) == len(path)
        assert set(path) <= cells
        assert all(AROUND[cell] >> ahead & 1 for cell, ahead in zip((head, *path), path, strict=False))


def test_a_walled_off_rider_lasts_as_long_as_anybody_could():
    game = position("R.r...r ......r .r...rr ...r..r r.....r rrrrrrr B............. ............. .............", 1)
    possible = longest(game.state.free, game.state.rider.trail[-1], 99)
    start = len(game.state.rider.trail)
    while not game.state.riders[0].crashed:
        game = game.play(pygames.choose_move(game, level=5, seed=1))
    assert len(game.state.riders[0].trail) - start == possible


@pytest.mark.parametrize("level", [2, 3, 4, 5])
def test_a_door_that_can_be_shut_on_the_rival_is_shut(level):
    game = position("B.r....... ..r....... .......... rrr..R.... rrr....... rrr.......", 2)
    after = game.play(pygames.choose_move(game, level, seed=1))
    fast = position_of(after.state)
    assert flood_fill(AROUND[fast.heads[1]], fast.free).bit_count() <= 6 < 20 < max_steps(fast.free, fast.heads[0])
    assert say(coach.reason(game.state, after.last.move), game.players).startswith(("Cuts Blue off", "Traps Blue"))


def can_be_trapped(game):
    """Whether the seat to move has a ride after which the other has no full one."""
    fast = position_of(game.state)
    following = (fast.after(cells_of(game.state, ride)) for ride in game.rules.legal_moves(game.state))
    return any(len(after.any_path()) < after.round for after in following)


def test_the_upper_levels_never_end_where_they_can_be_trapped():
    game = pygames.new_game("monotron").play("h12DR").play("+l8LLD").play("UUUU").play("RRRU").play("+UURRRU")
    assert can_be_trapped(game.play("UUULL"))
    for level in (3, 4):
        for seed in range(3):
            assert not can_be_trapped(game.play(pygames.choose_move(game, level, seed)))


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_games_vary_by_more_than_turning_the_board(level):
    def shape(game):
        steps = "".join(letter for letter in " ".join(game.moves) if letter in "UDLR ")
        turned = ("UDLR", "UDRL", "DULR", "DURL", "LRUD", "LRDU", "RLUD", "RLDU")
        return min(steps.translate(str.maketrans("UDLR", letters)) for letters in turned)

    games = [pygames.new_game("monotron")] * 8
    for number in range(3):
        games = [game.play(pygames.choose_move(game, level, 3 * seed + number)) for seed, game in enumerate(games)]
    assert len(set(map(shape, games))) >= 6


def test_the_overlay_gives_each_cell_to_whoever_is_nearest():
    for game in some_positions(random_game("monotron", 3, 1), 6)[1:]:
        riders = game.state.riders
        steps = [{} if r.crashed or not r.trail else distances(game.state.free, r.trail[-1]) for r in riders]
        for seat, cells in enumerate(coach.overlay(game.view()["board"])["cells"]):
            others = steps[:seat] + steps[seat + 1 :]
            nearest = {cell for cell, n in steps[seat].items() if all(n < other.get(cell, 999) for other in others)}
            assert {BY_NAME[name] for name in cells} == nearest
