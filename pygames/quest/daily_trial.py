"""The level of each date's time trial."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import date
from typing import Final

from pygames.core.errors import OptionError
from pygames.core.texts import excerpt

# A date keeps its level in every release, so this list never changes. Other levels need a second list, from a later
# date on. Neighbours are from different worlds, and no secret level is given away.
_ROUND: Final = (
    "over-and-under", "loose-ground", "head-over-heels", "tick-tock", "the-red-door", "dead-weight",
    "storm-front", "crossfire", "first-steps", "trapdoors", "both-sides", "all-aboard",
    "the-old-oak", "heavy-lifting", "free-fall", "connections", "spring-fever", "mother-lode",
    "what-goes-up", "wait-for-it", "second-thoughts", "long-way-round", "the-monad", "the-clock-tower",
)  # fmt: skip
_FIRST_DAY: Final = date(2026, 12, 25)


def trial_level(day: str) -> str:
    """The campaign level for a date such as "2027-01-31"."""
    if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", day):
        with suppress(ValueError):
            return _ROUND[(date.fromisoformat(day) - _FIRST_DAY).days % len(_ROUND)]
    raise OptionError("quest.no_date", text=excerpt(day))
