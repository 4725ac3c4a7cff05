"""Environments for reinforcement learning: PettingZoo's for the table games, Gymnasium's for Monad Quest."""

from importlib.util import find_spec

if missing := [name for name in ("numpy", "gymnasium", "pettingzoo") if not find_spec(name)]:
    raise ModuleNotFoundError(
        f"pygames.rl needs the extra rl, since {missing[0]} is missing. In the source folder: pip install '.[rl]'",
        name=missing[0],
    )

from pygames.rl.quest import QuestEnv, quest_env
from pygames.rl.table import TableEnv, env
from pygames.rl.turn import choose_move

__all__ = ["QuestEnv", "TableEnv", "choose_move", "env", "quest_env"]
