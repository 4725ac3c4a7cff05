"""How the person at this device has fared against each level of bot, and which level to try next."""

from __future__ import annotations

from dataclasses import replace
from typing import TypedDict

from pygames.core.errors import RecordError
from pygames.core.stored import read_stored, write_stored
from pygames.core.texts import message
from pygames.local.save import Save
from pygames.search.bot import LEVELS
from pygames.session.identity import identity

FORMAT = 1
PRACTICE = ("Event", "Practice")
"""The tag of a game that does not count."""
SCORES = {"won": 1.0, "drawn": 0.5, "lost": 0.0}
_LOSSES_TO_STEP_DOWN = 3

Results = dict[str, tuple[int, str]]
"""The level and the score by the identity of each game, oldest first, so that no game counts twice."""


class Result(TypedDict):
    game: str
    """Its identity."""
    level: int
    score: str
    rated: bool


class Tally(TypedDict):
    levels: list[list[int]]
    """Won, drawn and lost, for each level."""
    suggested: int


class _Stored(TypedDict):
    games: Results


def read_results(text: str | None) -> Results:
    if text is None:
        return {}
    what = message("local.results")
    games = read_stored(text, what, FORMAT, _Stored)["games"]
    if not all(1 <= level <= LEVELS and score in SCORES for level, score in games.values()):
        raise RecordError("core.stored_damaged", what=what)
    return {game: (level, score) for game, (level, score) in games.items()}


def write_results(results: Results) -> str:
    return write_stored(FORMAT, games=results)


def _level_of(save: Save) -> int | None:
    """A game of one person against built-in bots counts for the weakest of them."""
    levels = [who for who in save.occupants if isinstance(who, int)]
    counts = PRACTICE not in save.game.setup.notes and len(save.people) == 1 and len(levels) == len(save.seats) - 1
    return min(levels) if counts else None


def is_rated(save: Save) -> bool:
    """A duel with a bot, played on this device from its start, with no help."""
    rules, options = save.game.rules, save.game.setup.options
    usual_start = all(rules.option(name, value).kept_in_rematch for name, value in options.items())
    return len(save.seats) == 2 and usual_start and not save.unrated and _level_of(save) is not None


def unrated(save: Save) -> Save:
    return replace(save, unrated=True) if is_rated(save) else save


def result_of(save: Save) -> Result | None:
    game, level = save.game, _level_of(save)
    if not game.over or level is None:
        return None
    me = save.people[0]
    side = next(side for side in game.rules.sides(game.setup) if me in side)
    score = "won" if set(game.winners) == set(side) else "drawn" if me in game.winners or not game.winners else "lost"
    return {"game": identity(game), "level": level, "score": score, "rated": is_rated(save)}


def with_result(results: Results, result: Result) -> Results:
    """A game's first result stands, whatever is undone and played again."""
    return results if result["game"] in results else results | {result["game"]: (result["level"], result["score"])}


def tallies(results: Results) -> dict[str, Tally]:
    by_game: dict[str, list[tuple[int, str]]] = {}
    for key, result in results.items():
        by_game.setdefault(key.rpartition("-")[0], []).append(result)
    return {
        game: {
            "levels": [[played.count((level, score)) for score in SCORES] for level in range(1, LEVELS + 1)],
            "suggested": _suggested(played),
        }
        for game, played in by_game.items()
    }


def _suggested(played: list[tuple[int, str]]) -> int:
    """Up after a win, and down after a run of losses."""
    level, score = played[-1]
    if score == "won":
        return min(LEVELS, level + 1)
    return max(1, level - 1) if played[-_LOSSES_TO_STEP_DOWN:] == [(level, "lost")] * _LOSSES_TO_STEP_DOWN else level
