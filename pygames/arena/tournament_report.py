"""A tournament's results, for people and for programs."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from pygames.arena.tournament import Tournament
from pygames.catalogue import rules_of
from pygames.tournament.scoring import Standing


def report(tournament: Tournament) -> str:
    rows, done, count = tournament.standings(), len(tournament.played), len(tournament.schedule)
    ranked = [row for row in rows if row["rank"]]
    games = f"{count} games" if done == count else f"{done} of {count} games"
    parts = [f"{rules_of(tournament.game).title}, {len(rows)} bots, {games}, seed {tournament.seed}"]
    if done:
        parts += [_standings(ranked), _crosstable(ranked)]
    errors = tournament.errors()
    if notes := [_note(tournament, row, errors[row["entrant"]]) for row in rows if row["entrant"] in errors]:
        parts.append("\n".join(notes))
    return "\n\n".join(parts)


def as_json(tournament: Tournament) -> dict[str, object]:
    errors, names = tournament.errors(), [each.name for each in tournament.entrants]
    return {
        "game": rules_of(tournament.game).id,
        "seed": tournament.seed,
        "complete": 0 < len(tournament.played) == len(tournament.schedule),
        "standings": [
            {key: value for key, value in row.items() if key != "entrant"}
            | {"forfeits": len(tournament.forfeits(row["entrant"])), "error": errors.get(row["entrant"])}
            for row in tournament.standings()
        ],
        "games": [
            {
                "players": [names[each.score.first], names[each.score.second]],
                "points": [each.score.points, 1 - each.score.points],
                "forfeit": each.forfeit and f"{names[each.forfeit.entrant]} {each.forfeit.cause}",
                "record": each.record,
            }
            for each in tournament.played
        ],
    }


def _standings(rows: Sequence[Standing]) -> str:
    lines = [["", "Bot", "Points", "Won", "Drawn", "Lost", "Rating", "95%"]]
    for row in rows:
        counts = (row["points"], row["wins"], row["draws"], row["losses"], row["rating"])
        interval = "{} to {}".format(*row["interval"]) if row["interval"] else ""
        lines.append([str(row["rank"]), row["name"], *map(_number, counts), interval])
    return _table(lines, "  ")


def _crosstable(rows: Sequence[Standing]) -> str:
    lines = [["", "Points against", *(str(number + 1) for number in range(len(rows)))]]
    for number, row in enumerate(rows):
        lines.append([str(number + 1), row["name"], *map(_number, row["against"][: len(rows)])])
    return _table(lines, " ", least=3)


def _note(tournament: Tournament, row: Standing, error: str) -> str:
    if not (forfeits := tournament.forfeits(row["entrant"])):
        return f"{row['name']} could not be loaded: it {error}"
    return (
        f"{row['name']} forfeited {len(forfeits)} of {row['games']} games. In game {forfeits[0].number + 1} it {error}"
    )


def _number(value: float | None) -> str:
    return "-" if value is None else str(value).removesuffix(".0")


def _table(lines: Sequence[Sequence[str]], gap: str, least: int = 0) -> str:
    """The second column has the names, and is the only one that starts at the left."""
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]

    def cell(column: int, text: str) -> str:
        padding = " " * (max(widths[column], least if column else 0) - _width(text))
        return text + padding if column == 1 else padding + text

    return "\n".join(gap.join(cell(*each) for each in enumerate(line)).rstrip() for line in lines)


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text if not unicodedata.combining(c))
