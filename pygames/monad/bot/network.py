"""A small neural network that costs hardly more than a sum of weights.

A feature has a weight for each hidden unit, and all of them lie side by side in one integer. So one addition adds a
feature to every unit, and a few more operations cut all units off at zero and add them up: the first half for the seat,
and the second half against it. Whole numbers give the same result on any machine.
"""

from __future__ import annotations

from collections.abc import Sequence

UNITS = 48
_BITS = 20
_HALF = UNITS // 2 * _BITS
_FIRST_HALF = (1 << _HALF) - 1
_LANE = (1 << _BITS) - 1
_MIDDLE = 1 << _BITS - 1


def packed(weights: Sequence[int]) -> int:
    total = 0
    for weight in reversed(weights):
        total = (total << _BITS) + weight
    return total


_SIGNS = packed([_MIDDLE] * UNITS)


def output(hidden: int) -> int:
    """Of the sum of some packed features. Each unit, and the output, has to stay within half a million of zero."""
    hidden += _SIGNS
    positive = hidden & _SIGNS
    hidden &= positive - (positive >> _BITS - 1)
    # Dividing by a lane of ones leaves the sum of the lanes, as dividing by nine leaves the sum of the digits.
    return ((hidden & _FIRST_HALF) - (hidden >> _HALF) + _MIDDLE) % _LANE - _MIDDLE
