"""What the solver is told about the campaign's levels."""

from __future__ import annotations

from typing import Final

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
    "the-monad": Notes(needs=("x", "4@79,59"), gems=(2, 0, 1), open_space=True),
    "no-ground": Notes(needs=("r", "g", "b")),
}
