"""The page's one door: a JSON string in, a JSON string out.

A request is `{"name": "<area>.<function>", "args": {…}}`, for a function that `pygames/<area>/calls.py` lists in its
`__all__`. The answer has one key: `result`, `refusal` (the message of a GameError) or `fault` (a traceback).

A function that returns a `Job` is run for one slice. If that is not enough, the answer is `pending`, with the job's
progress, and it is kept under the request's `id`. `{"id": …}` runs the next slice, and `"cancel": true` drops it.

A function of an add-on answers `missing`, with the add-on's name, until a request has brought it along as `add_on`.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from pygames import add_on
from pygames.catalogue import GAMES, rules_of
from pygames.core.errors import GameError
from pygames.search.job import Job
from pygames.starting import new_game

_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode
_jobs: dict[int, Job[object]] = {}


def call(request: str) -> str:
    try:
        return _encode(_answer(json.loads(request)))
    except GameError as error:
        return _encode({"refusal": error.message})
    except Exception:
        import traceback  # slow to import, and a sound engine never needs it

        return _encode({"fault": traceback.format_exc()})


def _answer(request: dict[str, Any]) -> dict[str, object]:
    if request.get("cancel"):
        _jobs.pop(request["id"], None)
        return {"result": None}
    if "add_on" in request:
        add_on.install(request["add_on"])
    try:
        found = _function(request["name"])(**request["args"]) if "name" in request else _jobs.pop(request["id"])
    except ModuleNotFoundError as error:
        if "add_on" in request or not (missing := add_on.holding(error.name or "")):
            raise
        return {"missing": missing}
    if not isinstance(found, Job):
        return {"result": found}
    if found.run():
        return {"result": found.result}
    _jobs[request["id"]] = found
    return {"pending": found.progress}


def warm_up() -> None:
    """Open a link and make a move in each game, so that all they need is imported and every pattern compiled. The page
    keeps a snapshot of the memory after this, and starts from that."""
    for game in GAMES:
        begun = new_game(game, rules_of(game).fewest, seed=0)
        _function("local.open_text")(handle=0, source=begun.link(""), now=0)
        reply = _function("session.act")(handle=0, action={"kind": "move", "text": next(begun.legal_moves())}, now=0)
        _function("local.resume")(handle=0, save=reply["stored"]["text"], now=0)
    _function("session.close")(handle=0)


@cache
def _function(name: str) -> Callable[..., Any]:
    area, _, function = name.partition(".")
    calls = import_module(f"pygames.{area}.calls")
    if function not in calls.__all__:
        raise LookupError(f"The bridge has no call {name!r}.")
    found: Callable[..., Any] = getattr(calls, function)
    return found
