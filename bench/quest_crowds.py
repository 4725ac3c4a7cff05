"""The dearest ticks of Monad Quest: levels packed to the limits with each kind of thing, in Pyodide and CPython.

uv run python -m bench.quest_crowds [--rounds 5] [--cpython]
"""

import argparse
from itertools import cycle, islice

from e2e.pyodide import run_in_pyodide
from pygames.quest.level_text import MAX_CROWD, MOVERS
from scripts.build import build

FRAME_MS = 1000 / 60
COLUMNS = 96

# The rows that are repeated, each a pattern that is repeated along it.
CROWDS = {
    "bats": ["v"],
    "wasps": ["w"],
    "beetles and hedgehogs": ["eh", "-"],
    "frogs": ["f", "#"],
    "flames": ["!"],
    "platforms": ["=~"],
    "cannons, packed": ["}{"],
    "cannons with long lanes": ["}" + "." * 7 + "{", "}..{"],
    "cannons behind open bridges": ["}123{"],
    "some of each": ["vw!}12{=~", "ehf", "-"],
    "gems, plates and hidden rooms": ["*7+#"],
}
# The fox runs to and fro over crumbling blocks, through gems and switches, and turns gravity.
ROOM = [
    "#" * 24,
    "#.d.......*4r*.........#",
    "#" + "." * 22 + "#",
    "#@*.7*.5.*g*..*......u.#",
    "#" + "%" * 22 + "#",
    "#" * 24,
]
KEYS = (["R"] * 130 + ["L"] * 130) * 2


def crowded(patterns: list[str], movers: int) -> str:
    """A crowd of at most so many movers, all in sight of the room, and 200 crates that fall at each turn."""
    left = {MOVERS: movers, "*": 1000 - "".join(ROOM).count("*")}
    rows = []
    for pattern in islice(cycle(patterns), 62):
        row = ""
        for tile in islice(cycle(pattern), COLUMNS - 8):
            kind = MOVERS if tile in MOVERS else tile
            left[kind] = left.get(kind, 10_000) - 1
            row += tile if left[kind] >= 0 else "."
        rows.append(row)
    middle = 31
    rows[middle:middle] = [line.center(COLUMNS - 8, "#") for line in ROOM]
    shafts = [("x" * 6 if number < 33 else "xx...." if number == 33 else "." * 6) for number in range(len(rows))]
    lines = [f"{row[:32]}#{shaft}#{row[32:]}" for row, shaft in zip(rows, shafts, strict=True)]
    return "\n".join(["O", "#" * COLUMNS, *lines, "#" * COLUMNS])


def tick_times(levels: list[str], keys: list[str], rounds: int) -> list[list[float]]:
    """For each level, the milliseconds of each tick, from JSON to JSON and with a ghost: the least of the rounds."""
    import json
    from time import perf_counter

    from pygames import bridge
    from pygames.quest.level_text import read_level
    from pygames.quest.physics import CURRENT
    from pygames.quest.replay import Replay, write_run
    from pygames.quest.run import key_bits

    def timed(name: str, **args: object) -> float:
        request = json.dumps({"name": f"quest.{name}", "args": args})
        began = perf_counter()
        answer = bridge.call(request)
        spent = perf_counter() - began
        assert answer.startswith('{"result"'), answer
        return spent * 1000

    def one_round(level: str) -> list[float]:
        ghost = write_run(Replay(read_level(level), None, CURRENT, bytes(map(key_bits, keys))))
        timed("start", level=level, progress=None, ghost=ghost)
        return [timed("tick", keys=[held]) for held in keys]

    return [list(map(min, zip(*[one_round(level) for _ in range(rounds)], strict=True))) for level in levels]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--cpython", action="store_true", help="instead of Pyodide")
    options = parser.parse_args()
    if not options.cpython:
        build()
    for title, movers in (("A new level", MAX_CROWD), ("A link from before the limit on crowds", 2000)):
        print(f"{title}: up to {movers} movers in sight")
        arguments = [crowded(patterns, movers) for patterns in CROWDS.values()], KEYS, options.rounds
        results = tick_times(*arguments) if options.cpython else run_in_pyodide(tick_times, *arguments)
        for name, times in zip(CROWDS, results, strict=True):
            mean, worst = sum(times) / len(times), max(times)
            print(f"  {name:30} mean {mean:5.2f} ms; dearest {worst:5.2f} ms, {worst / FRAME_MS:.0%} of a frame")


if __name__ == "__main__":
    main()
