"""The times that earn a medal in a campaign level. They follow from its gold run, and gems do not matter."""

from __future__ import annotations

from functools import cache
from typing import Final, Literal, TypedDict

from pygames.quest.campaign import campaign_spec, gold_keys
from pygames.quest.physics import CURRENT, TICKS_PER_SECOND
from pygames.quest.replay import Replay, write_run

Medal = Literal["bronze", "silver", "gold"]
MEDALS: Final[tuple[Medal, ...]] = ("bronze", "silver", "gold")


class MedalTimes(TypedDict):
    """The most ticks that earn each. They are whole seconds."""

    bronze: int
    silver: int
    gold: int


@cache
def medal_times(level_id: str) -> MedalTimes:
    ticks = len(gold_keys(level_id))

    def allowing(percent: int, seconds: int) -> int:
        return (seconds - ticks * percent // -(100 * TICKS_PER_SECOND)) * TICKS_PER_SECOND

    return {"bronze": allowing(250, 5), "silver": allowing(160, 2), "gold": allowing(115, 1)}


def medal_for(level_id: str, ticks: int) -> Medal | None:
    times = medal_times(level_id)
    return next((medal for medal in reversed(MEDALS) if ticks <= times[medal]), None)


def is_at_least(medal: Medal | None, least: Medal) -> bool:
    return medal in MEDALS[MEDALS.index(least) :]


def gold_run(level_id: str) -> str:
    """As a stored run, to race as a ghost."""
    return write_run(Replay(campaign_spec(level_id), level_id, CURRENT, gold_keys(level_id)))
