"""What the solver is told about the campaign's levels."""

from __future__ import annotations

from typing import Final

from pygames.quest.tiles import TILES, cell_at
from scripts.solver.proofs import Notes, Waypoint

NOTES: Final = {
    "spring-fever": Notes(needs=("s", "e")),
    "the-red-door": Notes(needs=("r", "g", "b")),
    "second-thoughts": Notes(needs=("r", "g", "r@66,26", "g@66,26")),
    "the-old-oak": Notes(needs=("r", "g", "b@38,25"), gems=(2, 1, 0)),
    "the-warren": Notes(needs=("r", "g", "b"), gems=(2, 0, 1)),
    "heavy-lifting": Notes(needs=("x", "x@27,15", "x@65,19")),
    "dead-weight": Notes(needs=("x", "7", "x@26,19", "8@26,19", "x@62,19")),
    "loose-ground": Notes(needs=("x", "%")),
    "long-way-round": Notes(needs=("x", "x@33,21", "x@62,16")),
    "trapdoors": Notes(needs=("b", "g", "8@61,18", "7@61,18")),
    "mother-lode": Notes(
        needs=("x",),
        gems=(0, 1, 2),
        waypoints=(Waypoint(((18, 12),)), Waypoint(((35, 23),)), Waypoint(((15, 23),)), Waypoint(((36, 35),))),
    ),
    "the-stockroom": Notes(
        needs=("x",),
        gems=(0, 2, 1),
        waypoints=(
            Waypoint(((17, 17),)),
            Waypoint(((17, 17),), gems=(0,)),
            Waypoint(((15, 17), (17, 17))),
            Waypoint(((15, 17), (17, 17), (26, 19))),
            Waypoint(((15, 17), (26, 18), (26, 19))),
            Waypoint(((26, 19), (26, 18), (34, 17))),
            Waypoint(((27, 20), (30, 20), (34, 17))),
        ),
    ),
    "all-aboard": Notes(needs=("=",)),
    "tick-tock": Notes(needs=("4", "5", "g", "4@60,17")),
    "crossfire": Notes(needs=("x",)),
    "wait-for-it": Notes(needs=("4", "5", "x", "4@59,20")),
    "connections": Notes(needs=("4", "g", "6")),
    "the-clock-tower": Notes(needs=("4", "5@17,57", "4@34,45", "5@34,45", "6@32,21"), gems=(2, 1, 0)),
    "overtime": Notes(needs=("4", "5", "6")),
    "head-over-heels": Notes(needs=("u",)),
    "free-fall": Notes(needs=("u",)),
    "what-goes-up": Notes(needs=("x", "7", "x@36,19", "x@72,19")),
    "both-sides": Notes(needs=("r", "g", "b", "r@68,10")),
    "storm-front": Notes(needs=("u", "4")),
    "the-monad": Notes(needs=("x", "4@79,59"), gems=(2, 0, 1), same_route=True),
    "no-ground": Notes(needs=("r", "g", "b")),
    "round-trip": Notes(needs=("v", "v@41,33", "r@41,33", "f@46,19"), gems=(1, 2, 0)),
    "flip-flop": Notes(needs=("r", "r@45,29", "b@91,29"), gems=(1, 2, 0)),
    "firm-ground": Notes(
        needs=("x", "x@37,15", "x@69,15", "7", "8", "9"),
        gems=(1, 2, 0),
        waypoints=(
            Waypoint(((29, 16),), gems=(1,)),
            Waypoint(((55, 15),), rest_on=(55, 15), checkpoint="37,15"),
            Waypoint(((41, 16),), rest_on=(41, 16), checkpoint="37,15"),
            Waypoint(((83, 15),), rest_on=(83, 15), checkpoint="69,15"),
            Waypoint(((84, 22),), rest_on=(84, 22), checkpoint="69,15"),
            Waypoint(((94, 23),), gems=(2,), checkpoint="69,15"),
        ),
    ),
    "hold-the-door": Notes(
        needs=("x", "7", "x@38,24", "8", "9"),
        gems=(2, 1, 0),
        waypoints=(
            Waypoint(((5, 24),), gems=(2,)),
            Waypoint(((5, 24), (22, 24))),
            Waypoint(((19, 24), (22, 24))),
            Waypoint(((26, 25), (29, 25))),
            Waypoint(((49, 24),), checkpoint="38,24"),
            Waypoint(((49, 24), (57, 14)), gems=(1, 0), checkpoint="38,24"),
            Waypoint(((66, 24), (57, 14)), checkpoint="38,24"),
            Waypoint(((66, 24), (66, 23)), checkpoint="38,24"),
        ),
        same_route=True,
    ),
    "fire-walk": Notes(gems=(2, 0, 1)),
    "through-train": Notes(needs=("=", "4@74,14")),
    "skydive": Notes(needs=("u", "r@37,76"), gems=(1, 2, 0)),
    "hourglass": Notes(needs=("u", "R@32,18"), same_route=True),
    "four-winds": Notes(
        needs=("e", "x", "5@42,40", "=@76,36", "u@76,36", "v@105,27", "r7", "58", "6"),
        gems=(0, 2, 1),
        waypoints=(
            Waypoint(((21, 41),), gems=(0,)),
            Waypoint(((62, 40),), checkpoint="42,40"),
            Waypoint(((142, 36),), gems=(2, 1), checkpoint="134,36"),
        ),
        last_steps=(
            lambda run: cell_at(142, 36) in run.state.crates,
            lambda run: run.state.colours_on == TILES["r"].colour,
            lambda run: run.state.colours_on == TILES["r"].colour + TILES["6"].colour,
        ),
        same_route=True,
    ),
}
