"""Monad Quest as a Gymnasium environment."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import pygames
from pygames import quest, rl
from pygames.rl.quest import KEYS
from pygames.rl.quest_sight import PLANES

RIGHT = KEYS.index("R")


def marked(seen, plane):
    """As columns and rows from the player's feet."""
    return [(column - 10, row - 7) for row, column in np.argwhere(seen["cells"][:, :, PLANES.index(plane)]).tolist()]


def run_right(env, steps):
    for _ in range(steps):
        seen, reward, terminated, truncated, info = env.step(RIGHT)
        yield seen, reward, terminated, truncated, info
        if terminated or truncated:
            return


@pytest.mark.filterwarnings("error")
def test_gymnasium_s_own_checks():
    check_env(rl.quest_env())
    assert gymnasium.make("pygames/Quest-v0", level="the-red-door").reset(seed=1)[1]["ticks"] == 0


def test_every_level_stays_in_the_space_under_random_keys():
    for level in quest.levels():
        env = rl.quest_env(level, ticks=12)
        env.action_space.seed(1)
        for _ in range(25):
            assert env.step(env.action_space.sample())[0] in env.observation_space, level


def test_a_gem_and_the_portal_are_seen_and_rewarded():
    env = rl.quest_env(".......\n@.*...O\n#######")
    seen, _ = env.reset()
    assert (marked(seen, "gem"), marked(seen, "portal")) == ([(2, 0)], [(6, 0)])
    assert marked(seen, "solid") == [(column, 1) for column in range(7)]
    steps = list(run_right(env, 50))
    assert [reward for _, reward, *_ in steps if reward] == [0.1, 1]
    assert marked(steps[-1][0], "gem") == []
    assert steps[-1][2:4] == (True, False)
    assert marked(env.reset()[0], "gem") == [(2, 0)]


def test_a_door_is_solid_until_its_switch_is_thrown():
    env = rl.quest_env("........\n@.r..R.O\n########")
    seen, _ = env.reset()
    assert marked(seen, "red") == [(2, 0), (5, 0)]
    assert (5, 0) in marked(seen, "solid")
    *_, (seen, *_) = run_right(env, 4)
    assert marked(seen, "door")[0] not in marked(seen, "solid")


def test_spikes_cost_a_little_and_time_cuts_the_episode_off():
    env = rl.quest_env(".....\n@.^.O\n#####", seconds=1)
    assert marked(env.reset()[0], "deadly") == [(2, 0)]
    steps = list(run_right(env, 50))
    assert (len(steps), steps[-1][2:4]) == (15, (False, True))
    assert sum(reward for _, reward, *_ in steps) == pytest.approx(-0.1 * steps[-1][4]["deaths"]) != 0


def test_what_does_not_exist_is_refused():
    with pytest.raises(pygames.OptionError):
        rl.quest_env("no-such-level")
    with pytest.raises(pygames.IllegalMove, match="0 to 9"):
        rl.quest_env().step(10)
