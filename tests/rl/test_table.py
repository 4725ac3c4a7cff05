"""The table games as PettingZoo environments."""

import copy
import pickle
import runpy
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, seed_test

import pygames
from pygames import rl
from pygames.core.chance import Chance
from pygames.rl.monad import WORDS
from pygames.rl.turn import Turn

ROOT = Path(__file__).parents[2]
SETUPS = [
    ("monotron", {}),
    ("monotron", {"players": 4}),
    ("monky5", {}),
    ("monky5", {"players": 3, "tiles": 5, "youngest": 1}),
    ("monad", {"goal": 1}),
    ("monad", {"players": 4, "teams": True, "goal": 1}),
]


def take(env, *steps):
    for step in steps:
        env.step({step: action for action, step in env.legal_actions.items()}[step])


def moves_of(turn):
    for action in turn.actions:
        after = turn.after(action)
        yield from moves_of(after) if after.game is turn.game else [after.game.moves[-1]]


# PettingZoo knows by name which of its own environments may have a mask, and warns of all others.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("game", "options"), SETUPS)
def test_pettingzoo_s_own_tests(game, options):
    env = rl.env(game, seed=1, **options)
    for agent in env.agents:
        env.action_space(agent).seed(1)
    api_test(env, num_cycles=200)
    seed_test(lambda: rl.env(game, **options), num_cycles=50)


@pytest.mark.parametrize(("game", "options"), SETUPS)
def test_a_whole_game_stays_in_its_spaces_and_rewards_the_winners(game, options):
    env, rng, rewards = rl.env(game, seed=3, **options), Random(3), {}
    for agent in env.agent_iter():
        _, rewards[agent], terminated, _, _ = env.last(observe=False)
        for other in env.agents:
            seen = env.observe(other)
            assert seen in env.observation_space(other)
            assert set(np.flatnonzero(seen["action_mask"])) == (set(env.legal_actions) if other == agent else set())
        env.step(None if terminated else rng.choice(sorted(env.legal_actions)))
    winners = pygames.load(env.game.record()).winners
    assert env.game.over
    assert [rewards[agent] for agent in env.possible_agents] == [
        (1 if seat in winners else -1) if winners else 0 for seat in range(len(rewards))
    ]


@pytest.mark.parametrize(
    ("name", "options", "moves"), [("monotron", {}, 5), ("monky5", {"tiles": 5}, 14), ("monad", {}, 40)]
)
def test_the_actions_make_each_legal_move_in_exactly_one_way(name, options, moves):
    game, rng = pygames.new_game(name, seed=2, **options), Random(2)
    for _ in range(moves):
        assert sorted(moves_of(Turn(game))) == sorted(game.legal_moves())
        game = game.play(game.random_move(rng))


# With two players the unseen cards are all in one hand, so nothing is dealt afresh. The next test has that case.
@pytest.mark.parametrize("players", [3, 4])
def test_monad_s_observation_is_the_same_whatever_the_others_hide(players):
    env, rng, changed = rl.env("monad", players, seed=players), Random(1), 0
    for _ in range(40):
        game = env.game
        for seat, agent in enumerate(env.agents):
            state = game.rules.secrets.redeal(game.state, seat, Chance(rng.getrandbits(64)))
            other_deal = Turn(pygames.Game(game.rules, game.setup, state, None))
            assert data_equivalence(env.observe(agent), other_deal.observe(seat), exact=True)
            changed += state != game.state
        env.play(game.random_move(rng))
    assert changed > 10


def test_a_monad_seat_sees_its_own_hand_and_not_the_other_s_nor_a_card_that_it_has_picked():
    columns = " / ".join(" ".join(f"{colour}{rank}" for colour in "ROYPBG") for rank in "2345")
    one, other = (
        rl.env("monad", deal=f"{hand} / {columns}", identities="R B")
        for hand in ("R1 R1 O1 P1 B1 B1 / O1 Y1 Y1 P1 G1 G1", "R1 O1 O1 P1 P1 B1 / R1 Y1 Y1 B1 G1 G1")
    )
    assert list(one.observe("player_0")["observation"][:6]) == [2, 1, 0, 1, 2, 0]
    assert list(other.observe("player_0")["observation"][:6]) == [1, 2, 0, 2, 1, 0]
    assert data_equivalence(*(env.observe("player_0")["observation"][30:] for env in (one, other)), exact=True)
    before = one.observe("player_1")
    take(one, "trade", "R1")
    assert data_equivalence(one.observe("player_1"), before, exact=True)
    assert [WORDS[n] for n in np.flatnonzero(one.observe("player_0")["observation"][-len(WORDS) :])] == ["R1", "trade"]


def test_a_ride_shows_as_it_is_made_and_waits_for_the_turbo():
    env = rl.env("monotron")
    take(env, "h12", "U", "L")
    seen = env.observe("player_0")["observation"]
    assert np.argwhere(seen[:, :, 0]).tolist() == [[10, 6], [10, 7], [11, 7]]
    assert np.argwhere(seen[:, :, 1]).tolist() == [[10, 6]]
    assert env.legal_actions == {0: "U", 1: "D", 2: "L", 8: "stop"}
    take(env, "stop")
    assert (env.game.moves, env.agent_selection) == (("h12UL",), "player_1")
    assert np.array_equal(env.observe("player_1")["observation"][:, :, 4:6], seen[:, :, :2])


@pytest.mark.parametrize(("x", "y"), [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_monky5_s_window_slides_to_hold_all_tiles_in_one_line(x, y):
    env = rl.env("monky5", tiles=5)
    for n in range(1, 11):
        take(env, f"{n * x},{n * y}")
    seen = env.observe(env.agent_selection)["observation"]
    assert seen.shape[:2] == (13, 13)
    assert seen[:, :, :3].sum(axis=(0, 1)).tolist() == [5, 5, 1]
    assert np.argwhere(seen[:, :, 2]).tolist() == [[6 - 5 * y, 6 - 5 * x]]
    assert env.legal_actions == {169: "pass"}


@pytest.mark.parametrize("action", [0, -1, 99, None, "h4", 4.5, np.array([4, 5])])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    env = rl.env("monotron")
    with pytest.raises(pygames.IllegalMove, match="These can: 4 5 6 7"):
        env.step(action)
    env.step(np.array(4))
    assert env.legal_actions == {0: "U", 1: "D", 2: "L", 3: "R"}


def test_a_seed_deals_as_in_a_new_game_and_fixes_the_deals_after_it():
    def deals(seed):
        env = rl.env("monad")
        return [env.reset(seed=given) or env.game for given in (seed, None, None)]

    assert deals(np.int64(7))[0] == pygames.new_game("monad", seed=7)
    assert deals(7) == deals(7)
    assert len({*deals(7), *deals(8)}) == 6


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_from_the_middle_of_a_move_by_itself(copied):
    env = rl.env("monotron")
    take(env, "h12", "U")
    other = copied(env)
    take(other, "U", "stop")
    assert (env.game.moves, other.game.moves) == ((), ("h12UU",))


def test_options_are_checked_at_once():
    with pytest.raises(pygames.OptionError, match="tiles"):
        rl.env("monky5", tiles=3)
    with pytest.raises(ValueError, match="render_mode"):
        rl.env("monky5", render_mode="rgb_array")
    assert rl.env("monky5", render_mode="ansi").render() == str(pygames.new_game("monky5"))


def test_without_the_extra_the_import_says_what_to_install():
    done = subprocess.run([sys.executable, "-S", "-c", "from pygames import rl"], cwd=ROOT, capture_output=True)
    assert b"pygames.rl needs the extra rl" in done.stderr.splitlines()[-1]


def test_the_example_learns_to_beat_random_moves():
    example = runpy.run_path(str(ROOT / "examples" / "train_agent.py"))
    assert example["score"](example["train"](150), 20) >= 0.9
