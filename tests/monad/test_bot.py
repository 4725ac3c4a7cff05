from dataclasses import replace
from functools import cache

import pytest

import pygames
from pygames.core.chance import Chance
from pygames.core.texts import say
from pygames.monad.bot.options import may_close, options
from pygames.monad.bot.position import after_closing, after_exchange, position_of, seating_of
from pygames.monad.cards import CARDS
from pygames.monad.coach import COACH
from pygames.monad.greedy import GREEDY
from pygames.monad.moves import legal_moves
from pygames.monad.rules import apply, closing_action, must_exchange, rank_earned
from pygames.monad.state import EXCHANGES, Action, Move
from pygames.search.bot import finish
from tests.monad.positions import board, hand, position
from tests.random_play import some_positions


@cache
def match(seed, players=2, **options):
    """Level 3 at seat 0 against hoarders."""
    game, chance = pygames.new_game("monad", players, seed=seed, **options), Chance(seed)
    while not game.over:
        game = game.after(GREEDY(game.state, chance)) if game.to_move else game.play(pygames.choose_move(game, 3, seed))
    return game


def whole_turn(game, level):
    while game.to_move == 0:
        game = game.play(pygames.choose_move(game, level, seed=1))
    return game


@pytest.mark.parametrize(("players", "teams"), [(2, False), (3, False), (4, True)])
def test_the_fast_position_follows_the_rules(players, teams):
    for game in some_positions(match(1, players, teams=teams, goal=2), 100):
        state = game.state
        seating, position = seating_of(state), position_of(state)
        identity = seating.identities[state.seat]
        assert may_close(position, identity) != must_exchange(state)
        if not must_exchange(state):
            assert after_closing(position) == position_of(apply(state, Move(closing_action(state))))
        offered = options(position, identity)
        for exchange in offered:
            assert after_exchange(seating, position, exchange) == position_of(apply(state, exchange.move()))
        legal = [move for move in legal_moves(state) if move.action in EXCHANGES]
        assert {(step.action, step.row + 1) for step in offered} == {(m.action, rank_earned(state, m)) for m in legal}
        assert {(frozenset(step.move().cards), step.bonus) for step in offered if step.action is Action.TRADE} == {
            (frozenset(move.cards), move.bonus) for move in legal if move.action is Action.TRADE
        }


@pytest.mark.parametrize(
    ("held", "tops"),
    [
        ("R1 R1 O1 Y1 P1 B1 B1 G1", "Y2 G5"),  # the spare Commons get the wild card, and six colours a Quint
        ("R1 B1 G2 O3 P4 R5", "R2 B3 O4 G5"),  # a ladder from the bottom to the top
        ("R2 P2 O4 B4 G4", "R3 O3 R4 R5 Y2"),  # the small bonus has to be declined
        ("R5 O5 R2 O2 R1 R1", ""),  # exactly 80 points
        ("Y3 G2 B5", ""),  # the wild card belongs with the highest partner
    ],
)
def test_it_finds_the_chain_that_wins_in_this_turn(held, tops):
    assert whole_turn(position(held, tops=tops, deck="G1", goal=1), level=5).winners == (0,)


def can_win_in_this_turn(state):
    """By the rules themselves, with every legal exchange."""
    seen, left = set(), [state]
    while left:
        before = left.pop()
        for move in legal_moves(before):
            if move.action in EXCHANGES:
                after = apply(before, move)
                if after.player.monads:
                    return True
                if (key := (after.player.hand, after.columns, after.bonus_used)) not in seen:
                    seen.add(key)
                    left.append(after)
    return False


def test_it_wins_in_this_turn_whenever_brute_force_can():
    chance, wins = Chance(1), []
    for _ in range(60):
        high = chance.shuffled(CARDS[6:24])
        held = [*chance.shuffled(CARDS[:6] * 2)[:4], *high[:3], chance.pick(CARDS[24:])]
        game = position(" ".join(held), tops=" ".join(high[3:]), deck="G1", goal=1)
        if can_win_in_this_turn(game.state):
            wins.append(whole_turn(game, 5))
    assert [game.winners for game in wins] == [(0,)] * len(wins)
    assert sum(game.number > 2 for game in wins) >= 10


@pytest.mark.parametrize("level", [4, 5])
def test_it_takes_the_wild_card_that_would_win_the_game_for_the_other(level):
    game = whole_turn(position("R1 G1", "O1 P1 R5", tops="B2 G2", deck="Y1 Y1", goal=1), level)
    assert "B2" in hand(game)


def test_a_narrow_beam_does_not_lose_a_win_that_starts_badly():
    assert whole_turn(position("R1 R1 O1 Y1 P1 B1 B1 G1", tops="Y2 G5", deck="G1", goal=1), 4).winners == (0,)


@pytest.mark.parametrize("level", [1, 5])
def test_it_takes_a_bonus_that_comes_with_a_monad(level):
    game = position("R5 P5", " ".join(CARDS[6:18]), tops="G4")
    assert pygames.choose_move(game, level, seed=1) == "trade R5 P5 bonus"


def last_to_pass(monads):
    """A Tri can be bought, but need not be."""
    game = position("R1 O1 Y1 R1 G2", " ".join(card for card in CARDS[6:12] if card != "G2"), monads=monads)
    me, other = game.state.players
    return replace(game, state=replace(game.state, players=(me, replace(other, passed=True))))


@pytest.mark.parametrize("level", range(1, 6))
def test_it_ends_the_game_by_a_pass_when_it_leads_and_not_when_it_is_behind(level):
    assert pygames.choose_move(last_to_pass((1, 0)), level, seed=1) == "pass"
    assert pygames.choose_move(last_to_pass((0, 1)), level, seed=1).startswith("buy tri")


def all_but_stuck(passed, monads):
    """Four seats, of which the first alone can do more than pass."""
    game = position("R1 O1 Y1 R1 G2", "R2 O2", "P2 B2", "Y2", monads=monads, goal=3)
    players = tuple(replace(player, passed=seat in passed) for seat, player in enumerate(game.state.players))
    return replace(game, state=replace(game.state, players=players))


@pytest.mark.parametrize("passed", [(), (3,), (1, 3), (2, 3), (1, 2, 3)])
def test_the_fast_position_ends_by_passes_when_the_rules_do(passed):
    game = all_but_stuck(passed, monads=(1, 0, 1, 0))
    position = position_of(game.state)
    while not game.over:
        assert 0 not in position.needs
        game, position = game.play("pass"), after_closing(position)
    assert tuple(seat for seat, need in enumerate(position.needs) if not need) == game.winners == (0, 2)
    assert position == position_of(game.state)


@pytest.mark.parametrize("level", [4, 5])
def test_it_sees_that_its_pass_lets_the_others_end_the_game(level):
    assert pygames.choose_move(all_but_stuck((3,), monads=(1, 0, 0, 0)), level, seed=1) == "pass"
    assert pygames.choose_move(all_but_stuck((3,), monads=(0, 1, 0, 0)), level, seed=1).startswith("buy tri")


def test_it_leaves_that_wild_card_to_a_partner():
    game = position("R1 G1", "", "O1 P1 G5", "", tops="R2 G2", deck="Y1 Y1 B1 B1", goal=1, teams=True)
    assert board(whole_turn(game, 5))["columns"][0][0] == "R2"


@pytest.mark.parametrize(
    ("goal", "monads", "spends"), [(2, (0, 1), True), (5, (0, 1), False), (5, (3, 4), False), (5, (1, 0), True)]
)
def test_in_a_long_game_level_1_spends_its_commons_carelessly_only_when_it_leads(goal, monads, spends):
    game = position("R1 O1 Y1 P1 B1", "R1 G1", deck="G1 Y1 O1 P1 B1", monads=monads, goal=goal)
    assert any(pygames.choose_move(game, 1, seed) != "draw" for seed in range(8)) == spends


def test_it_holds_its_own_against_the_hoarder():
    assert sum(match(seed, goal=2).winners == (0,) for seed in range(8)) >= 6


def test_the_network_beats_counting_points_from_either_seat():
    wins = [0, 0]
    for seed in range(12):
        game, seat = pygames.new_game("monad", seed=seed, goal=1), seed % 2
        while not game.over:
            game = game.play(pygames.choose_move(game, 4 if game.to_move == seat else 3, seed))
        wins[seat] += game.winners == (seat,)
    assert min(wins) >= 4


def test_the_hoarder_draws_when_it_may_and_otherwise_takes_the_most_points():
    assert GREEDY(position("R5 B5", deck="B1").state, Chance(1)).action is Action.DRAW
    assert GREEDY(position("R1 B1 R3 P3").state, Chance(1)) == Move(Action.TRADE, ("R3", "P3"), bonus=True)


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        (position("R5 B5", goal=1), "trade R5 B5", "ends the game"),
        (position("R4 B4 G5", goal=1), "trade R4 B4", "Leads on to a Monad"),
        (position("R3 P3", deck="B1"), "trade R3 P3 bonus", "2 more cards"),
        (position("Y2 P3"), "trade Y2 P3", "stands for a Tri and gets a Quad"),
        (position("R1 R1 O1 Y1 P1 B1 B1 G1"), "trade R1 B1", "leap to a Quint"),
        (position("R1 B1", tops="Y2"), "trade R1 B1", "wild for you"),
        (position("R1 B1", tops="B2"), "trade R1 B1", "from West"),
        (position("R1 B1", deck="G1"), "draw", "2 of the 6 colours"),
        (position("R1 O1 Y1 P1 B1 G1", discard="R1 B1 G1"), "flip", "you hold 7 of the 12"),
        (position("R1 B1", discard="R1 B1"), "flip", "West will be the first"),
        (position("R1 B1", discard="R1"), "flip", "back into play"),
        (position("R1 O1 Y1 R1 G2", "R2 O2 Y2 P2 B2"), "pass", "for a better turn"),
        (last_to_pass((1, 0)), "pass", "Ends the game"),
    ],
)
def test_the_coach_gives_a_reason_in_the_words_of_the_game(game, move, words):
    assert words in say(COACH.reason(game.state, game.play(move).last.move), game.players)


def test_the_coach_sees_who_is_ahead():
    def chances(game):
        return finish(COACH.chances(game.state, Chance(1)))

    assert chances(position("R5 B5", goal=1)) == chances(last_to_pass((1, 0))) == [1, 0]
    assert chances(last_to_pass((0, 0))) == [0.5, 0.5]
    behind = chances(position("R1 O1", "R1 O1 Y1 Y1 P1 P1 B1 G1 G1 B2 R5", monads=(0, 2), deck="B1"))
    assert 0.01 <= behind[0] < 0.2
    assert sum(behind) == pytest.approx(1)
