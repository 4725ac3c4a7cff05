"""What to do about the mistakes that a first bot usually has, where Python's own words do not say."""

from __future__ import annotations

import re

from pygames.core.texts import Message, message
from pygames.workshop.protocol import Answer

_ADVICE = {
    r"returned None$": message("workshop.advice_return"),
    r"returned <(bound method|function) |raised TypeError: .*'method'": message("workshop.advice_brackets"),
    r"returned <\w+ game of ": message("workshop.advice_play"),
    r"returned ([\[(]|<generator )": message("workshop.advice_text"),
    r"raised TypeError: .*'generator' (has no len|object is not subscriptable)": message("workshop.advice_list"),
    r"raised TypeError: choose\(\) (takes|missing) ": message("workshop.advice_argument"),
    r"raised EOFError: EOF when reading a line": message("workshop.advice_input"),
    r"raised SyntaxError: invalid character '[“”„‘’‚]'": message("workshop.advice_quotes"),
    r"raised SyntaxError: invalid non-printable character": message("workshop.advice_invisible"),
}


def advice_for(answer: Answer) -> Message | None:
    said = f"{answer['kind']} {answer['text'][:300]}"
    return next((advice for pattern, advice in _ADVICE.items() if re.match(pattern, said)), None)
