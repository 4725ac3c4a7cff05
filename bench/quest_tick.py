"""The cost of a tick of Monad Quest in CPython: by level, by the size of a level, and in memory over ten minutes.

uv run python -m bench.quest_tick [--rounds 7]
"""

import argparse
import gc
import json
import random
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from statistics import median
from time import process_time

from pygames import bridge, quest
from pygames.quest.campaign import campaign_spec
from pygames.quest.level_text import write_level
from pygames.quest.physics import TICKS_PER_SECOND


def request(name: str, **args: object) -> str:
    return json.dumps({"name": f"quest.{name}", "args": args})


def simulation(level: str, keys: list[str]) -> float:
    """Microseconds for `step` alone."""
    run = quest.start(level)
    began = process_time()
    for held in keys:
        run = run.step(held)
    assert run.done
    return (process_time() - began) / len(keys) * 1e6


def with_frame(level: str, keys: list[str]) -> float:
    """Microseconds for all that Python does for the page: from the JSON of the keys to the JSON of the frame."""
    bridge.call(request("start", level=level, progress=None))
    ticks = [request("tick", keys=[held]) for held in keys]
    began = process_time()
    answers = [bridge.call(tick) for tick in ticks]
    spent = process_time() - began
    assert json.loads(answers[-1])["result"]["done"]
    return spent / len(keys) * 1e6


def enlarged(level_id: str, copies: int) -> str:
    """The level with working copies of itself beside it, far enough apart that none is in sight of the next."""
    spec = campaign_spec(level_id)
    rows = [row.ljust(spec.columns + 64, ".") for row in spec.rows]
    return write_level(replace(spec, rows=tuple(row + row.replace("@", ".") * (copies - 1) for row in rows)))


def ratio(measure: Callable[[str, list[str]], float], level_id: str, rounds: int) -> str:
    small, large, keys = enlarged(level_id, 1), enlarged(level_id, 10), quest.solution(level_id)
    pairs = [(measure(small, keys), measure(large, keys)) for _ in range(rounds)]
    ratios = [second / first for first, second in pairs]
    cost = median(first for first, _ in pairs)
    return f"{cost:5.1f} µs; ten times as large: {median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})"


def memory_by_minute(level: str) -> list[int]:
    """Bytes in use after each minute of random keys."""
    chance, sizes = random.Random(1), []
    tracemalloc.start()
    bridge.call(request("start", level=level, progress=None))
    for _ in range(10):
        for _ in range(60 * TICKS_PER_SECOND // 12):
            bridge.call(request("tick", keys=[chance.choice(["R", "R", "RU", "RU", "L", "LU", "RD", "U"])] * 12))
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    return sizes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    costs = {
        name: min(with_frame(enlarged(name, 1), quest.solution(name)) for _ in range(2)) for name in quest.levels()
    }
    busiest = max(costs, key=costs.__getitem__)
    print(
        f"A tick with its frame: {min(costs.values()):.0f} to {costs[busiest]:.0f} µs. The busiest level is {busiest}."
    )
    for level_id in (busiest, "what-goes-up"):  # in which turning gravity sets every crate of every copy moving
        print(f"{level_id}\n  step alone  {ratio(simulation, level_id, rounds)}")
        print(f"  with frame  {ratio(with_frame, level_id, rounds)}")
    sizes = memory_by_minute(enlarged(busiest, 1))
    print(f"Memory after 1 minute: {sizes[0] // 1000} kB; after 10: {sizes[-1] // 1000} kB.")


if __name__ == "__main__":
    main()
