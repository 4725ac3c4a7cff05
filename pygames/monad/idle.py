"""The move that a player of a slow game may have made for them, for as long as everybody makes it."""

IDLE = "draw"
