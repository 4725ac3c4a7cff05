"""Monad Quest runs alike in CPython and in the page's 32-bit Python."""

from pygames import quest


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
