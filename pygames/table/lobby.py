"""Who is at a table, as everybody there is told."""

from __future__ import annotations

from collections.abc import Callable, Container

from pygames.table.protocol import Lobby, ReactionEvent, Route, SeatInfo
from pygames.table.table import HOST, Table


def lobby_of(
    table: Table, route_to: Callable[[str], Route], left: Container[object], reactions: list[ReactionEvent]
) -> Lobby:
    """`left` has the keys of those who have said that they are going."""

    def seat_info(seat: int) -> SeatInfo:
        holder = table.holders[seat]
        info: SeatInfo = {
            "taken": holder is not None,
            "bot": holder if isinstance(holder, int) else None,
            "route": route_to(holder) if isinstance(holder, str) else None,
            "host": holder == HOST,
        }
        if holder in left:
            info["left"] = True
        if table.is_newcomer(seat):
            info["newcomer"] = table.people[holder].name if isinstance(holder, str) else ""
        return info

    return {
        "places": [seat_info(seat) for seat in range(len(table.holders))],
        "watchers": [
            {"id": person.id, "name": person.name, "route": route_to(key), "host": key == HOST}
            for key, person in table.people.items()
            if key not in table.holders and route_to(key) != "away"
        ],
        "take_back": table.take_back,
        "rematch": table.rematch,
        "shouts": reactions,
        "two_sided": table.game.two_sided,
    }
