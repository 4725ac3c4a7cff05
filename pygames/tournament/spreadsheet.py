"""The standings and the crosstable as CSV, in which a spreadsheet takes every name for text."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Mapping, Sequence

from pygames.tournament.scoring import Standing

COLUMNS = ("name", "rank", "points", "games", "wins", "draws", "losses", "rating", "low", "high", "error")
_DAY_OR_MONTH = "jan|feb|mar|mär|mrz|apr|may|mai|jun|jul|aug|sep|oct|okt|nov|dec|dez|mon|tue|wed|thu|fri|sat|sun"
# What starts with a letter and is converted all the same: a date, a truth value, an amount of money.
_CONVERTED = re.compile(rf"(?i)(?:{_DAY_OR_MONTH})[a-z]*[ ,./-]*\d.*|true|false|wahr|falsch|(?:eur|usd|chf) ?[\d.,]+")


def write_csv(
    rows: Sequence[Standing], errors: Mapping[int, str], headings: Sequence[str] = COLUMNS, *, comma: bool = False
) -> str:
    """Where a decimal `comma` is the custom, spreadsheets expect semicolons, and would take 1.5 for a date."""

    def number(value: float | None) -> str:
        return "" if value is None else str(value).removesuffix(".0").replace(".", "," if comma else ".")

    # The mark tells Excel that this is UTF-8.
    file = io.StringIO()
    file.write("\ufeff")
    writer = csv.writer(file, delimiter=";" if comma else ",")
    writer.writerow([*headings, *(_as_text(row["name"]) for row in rows)])
    for row in rows:
        counts = (row["rank"], row["points"], row["games"], row["wins"], row["draws"], row["losses"], row["rating"])
        writer.writerow(
            [
                _as_text(row["name"]),
                *map(number, (*counts, *(row["interval"] or (None, None)))),
                _as_text(errors.get(row["entrant"], "")),
                *map(number, row["against"]),
            ]
        )
    return file.getvalue()


def _as_text(text: str) -> str:
    """With an apostrophe wherever a formula, a number or a date could start, whichever sign separates the cells."""
    line = re.sub(r'([,;][ "]*)(?=[=+@-])', r"\1'", " ".join(text.split()))
    harmless = not line or line[0].isalpha() or unicodedata.category(line[0]) == "So"
    return line if harmless and not _CONVERTED.fullmatch(line) else f"'{line}"
