"""The one validator for stored and received JSON: a value is checked against a type annotation."""

from __future__ import annotations

import json
import math
import re
import types
import typing
from collections import abc
from functools import cache
from itertools import accumulate
from operator import call
from typing import Any, TypeGuard, TypeVar, get_args, get_origin

T = TypeVar("T")
Check = abc.Callable[[Any], bool]

_DEEPEST = 64
_EXACT = 1 << 53  # beyond it, the page would round a whole number


def parse_json(text: str, most: int) -> object:
    """The value in a JSON text of at most this length, or None."""
    if len(text) > most or _too_deep(text):
        return None
    try:
        return json.loads(text, parse_float=_finite, parse_constant=_finite)
    except ValueError:
        return None


def fits(value: object, schema: type[T]) -> TypeGuard[T]:
    """Whether a JSON value has this type. Keys that a TypedDict does not name are let pass, for later releases.

    Raises TypeError for a type that JSON cannot hold.
    """
    hint: Any = schema
    return _check(hint)(value)


def _too_deep(text: str) -> bool:
    """Parsing recurses, and the browser's interpreter does not always survive running out of stack."""
    if text.count("[") + text.count("{") <= _DEEPEST:
        return False
    brackets = re.sub(r'"(?:[^"\\]++|\\.?)*+"?|[^"\[\]{}]++', "", text)
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0) > _DEEPEST


def _finite(digits: str) -> float:
    if not math.isfinite(number := float(digits)):
        raise ValueError(digits)
    return number


@cache
def _check(hint: Any) -> Check:
    origin, args = get_origin(hint), get_args(hint)
    if hint in (Any, object):
        return lambda value: True
    if hint is int:
        return lambda value: type(value) is int and abs(value) < _EXACT
    if hint is float:
        return lambda value: type(value) is float or (type(value) is int and abs(value) < _EXACT)
    if hint in (str, bool, list, dict, types.NoneType):
        return lambda value: type(value) is hint
    if typing.is_typeddict(hint):
        return lambda value: (
            type(value) is dict
            and all(check(value[key]) if key in value else optional for key, check, optional in _fields(hint))
        )
    if origin is typing.Literal:
        kinds = set(map(type, args))
        return lambda value: type(value) in kinds and value in args
    if origin in (typing.Required, typing.NotRequired):
        return _check(args[0])
    if origin in (typing.Union, types.UnionType):
        choices = [_check(each) for each in args]
        return lambda value: any(check(value) for check in choices)
    if origin is tuple and args[-1] is not ...:
        checks = [_check(each) for each in args]
        return lambda value: type(value) is list and len(value) == len(args) and all(map(call, checks, value))
    if origin in (list, tuple, abc.Sequence):
        item = _check(args[0])
        return lambda value: type(value) is list and all(map(item, value))
    if origin in (dict, abc.Mapping) and args[0] is str:
        entry = _check(args[1])
        return lambda value: type(value) is dict and all(map(entry, value.values()))
    raise TypeError(f"JSON cannot be checked against {hint}.")


@cache
def _fields(schema: Any) -> list[tuple[str, Check, bool]]:
    return [
        (key, _check(hint), get_origin(hint) is typing.NotRequired or key in schema.__optional_keys__)
        for key, hint in typing.get_type_hints(schema, include_extras=True).items()
    ]
