"""Monad Quest runs alike in CPython and in the page's 32-bit Python, whose small stack holds its largest data."""

from pygames import quest
from pygames.quest.campaign import gold_keys
from pygames.quest.level_text import MAX_TILES
from pygames.quest.replay import MAX_RUN_TICKS


def replay_the_campaign():
    import zlib

    from pygames import quest

    ends = {}
    for level_id in quest.levels():
        run, trace = quest.start(level_id), 0
        for keys in quest.solution(level_id):
            run = run.step(keys)
            trace = zlib.crc32(f"{run.body.x} {run.body.y} {run.state.colours_on}".encode(), trace)
        ends[level_id] = [run.done, run.gems, run.deaths, trace]
    return ends


def test_every_solution_takes_the_same_path_in_the_page(in_pyodide):
    ends = in_pyodide(replay_the_campaign)
    assert {level_id: end[:3] for level_id, end in ends.items()} == {name: [True, 3, 0] for name in quest.levels()}
    assert ends == replay_the_campaign()


def replay_the_gold_runs():
    from pygames import quest
    from pygames.quest import calls
    from pygames.quest.medals import gold_run

    return [calls.open_link(link=gold_run(level_id))["ticks"] for level_id in quest.levels()]


def test_every_gold_run_reaches_the_portal_in_the_page(in_pyodide):
    assert in_pyodide(replay_the_gold_runs) == [len(gold_keys(level_id)) for level_id in quest.levels()]


def open_export_and_drop_the_largest():
    import gc
    import json
    import random

    from pygames import bridge
    from pygames.quest.campaign import WORLDS
    from pygames.quest.replay import MAX_RUN_TICKS

    def call(name, **args):
        answer = json.loads(bridge.call(json.dumps({"name": f"quest.{name}", "args": args})))
        assert "result" in answer, answer
        return answer["result"]

    # Keys that change at every tick make the longest link, and a crouch keeps the fox near the start.
    level, chance = WORLDS[0].levels[0], random.Random(1)
    call("start", level=level, progress=None)
    ending = call("tick", keys=["R"] * 600)["ticks"]
    keys = [*chance.choices(["D", "LD", ""], k=MAX_RUN_TICKS - ending - 1), "X", *["R"] * ending]
    call("start", level=level, progress=None)
    call("tick", keys=keys)
    result = call("finish", progress=None)
    opened = call("open_link", link=call("run_link", run=result["run"], base_url="https://example.org/"))
    ghost_ticks = call("start", level=level, progress=call("merge_progress", progress=None, other=result["progress"]))[
        "ghost_ticks"
    ]
    call("tick", keys=["R"] * 600)

    # As many tiles, crates, gems, creatures and spikes as the limits allow, and one hidden room of most of the level.
    contents = ("x" * 200 + "*" * 1000 + "e#" * 2000 + "^" * 19_999).ljust(97 * 1998, ".")
    inside = [f"#{contents[row * 1998 :][:1998]}#" for row in range(97)]
    text = "\n".join(["@O", "#+" + "#" * 1998, *inside, "#" * 2000])
    shared = call("open_link", link=call("level_link", level=text, base_url=""))
    layout = call("start", level=shared["level"], progress=None)["layout"]
    done = call("tick", keys=["R"] * 20)["done"]

    call("start", level="@O", progress=None)
    gc.collect()
    hidden = len(layout["hidden_rooms"][0])
    return [opened["ticks"], ghost_ticks, layout["columns"] * layout["rows"], hidden > 150_000, done]


def test_the_longest_run_and_the_largest_level_open_export_and_are_dropped(in_pyodide):
    assert in_pyodide(open_export_and_drop_the_largest) == [MAX_RUN_TICKS, MAX_RUN_TICKS, MAX_TILES, True, True]
