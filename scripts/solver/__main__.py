"""`python -m scripts.solver [LEVEL…]` writes the solutions and proofs of campaign levels, by default of all.

Given the path of a level's file, it only says whether that level can be finished with every gem.
"""

from __future__ import annotations

import argparse
import gc
import json
import sys
from pathlib import Path

from pygames.core.errors import GameError
from pygames.core.reading import as_text
from pygames.quest import campaign
from pygames.quest.key_encoding import write_key_lines
from pygames.quest.level import Level, build
from pygames.quest.level_text import LevelSpec, read_level
from pygames.quest.physics import TICKS_PER_SECOND
from pygames.quest.run import start_run
from pygames.quest.tiles import cell_at
from scripts.solver import proofs
from scripts.solver.notes import NOTES
from scripts.solver.search import SearchResult


class ProofFailed(Exception):
    pass


def keys_of(outcome: SearchResult, task: str) -> bytes:
    if outcome.keys is None:
        run = outcome.furthest
        stuck = f"{task}: no way among {outcome.expanded} states. The best had {run.gems} gems, at {run.cell}."
        raise ProofFailed(f"{stuck} Commas show where the search has been.\n{picture(run.level, outcome.reached)}")
    print(f"  {task}: {len(outcome.keys) / TICKS_PER_SECOND:.1f} s of play, {outcome.expanded} states")
    return outcome.keys


def picture(level: Level, marked: set[int]) -> str:
    return "\n".join(
        "".join("," if tile == "." and cell_at(column, row) in marked else tile for column, tile in enumerate(line))
        for row, line in enumerate(row.ljust(level.spec.columns, ".") for row in level.spec.rows)
    )


def states_without(spec: LevelSpec, need: str, last_first: list[int]) -> int:
    """`last_first` is the checkpoints, backwards."""
    mechanism, _, place = need.partition("@")
    broken = proofs.without(spec, mechanism)
    if not place and proofs.is_locked_out(broken):
        print(f"  without {need}: a door stays shut")
        return 0
    stretch = [proofs.place(cell) for cell in last_first].index(place) if place else 0
    first = start_run(broken, last_first[stretch] if place else None)
    outcome = proofs.any_way(first, last_first[:stretch])
    if outcome.keys is not None:
        path = {cell_at(*run.cell) for run in proofs.replay(first, outcome.keys)}
        raise ProofFailed(f"It can be finished without {need}, along the commas.\n{picture(broken, path)}")
    if not outcome.exhausted:
        raise ProofFailed(f"The search for a way without {need} did not come to an end.")
    print(f"  without {need}: no way among {outcome.expanded} states")
    return outcome.expanded


def prove(level_id: str) -> None:
    spec, notes = campaign.campaign_spec(level_id), NOTES.get(level_id, proofs.Notes())
    level = build(spec)
    solution = keys_of(proofs.collect_all(level, notes), "solution")
    clumsy = keys_of(proofs.collect_all(build(spec, proofs.CLUMSY), notes), "clumsy")
    gold = keys_of(proofs.fastest_way(build(spec, proofs.CAREFUL), solution, notes), "gold")
    last_touched = {run.checkpoint: run.ticks for run in proofs.replay(start_run(level), solution)}
    safe_checkpoints: list[int] = []
    from_checkpoints = {}
    for checkpoint in sorted(proofs.checkpoints(level), key=lambda cell: -last_touched.get(cell, 0)):
        outcome = proofs.from_checkpoint(level, checkpoint, safe_checkpoints, notes)
        keys = keys_of(outcome, f"from {proofs.place(checkpoint)}")
        from_checkpoints[proofs.place(checkpoint)] = " ".join(write_key_lines(keys).split())
        safe_checkpoints.append(checkpoint)

    proof: proofs.Proof = {
        "version": spec.version,
        "no_way_without": {need: states_without(spec, need, safe_checkpoints) for need in notes.needs},
        "clumsy": " ".join(write_key_lines(clumsy).split()),
        "from_checkpoints": from_checkpoints,
    }
    Path(campaign.FOLDER, f"{level_id}.keys").write_text(write_key_lines(solution), encoding="utf-8")
    Path(campaign.FOLDER, f"{level_id}.gold").write_text(write_key_lines(gold), encoding="utf-8")
    (proofs.FOLDER / f"{level_id}.json").write_text(json.dumps(proof, indent=2) + "\n", encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.solver", description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="a campaign level's id, or the path of a level")
    failed = False
    gc.disable()  # the search keeps millions of objects and makes no cycles
    for name in parser.parse_args().levels or campaign.levels():
        print(name, flush=True)
        try:
            if Path(name).is_file():
                level = build(read_level(as_text(Path(name).read_bytes())))
                print(write_key_lines(keys_of(proofs.collect_all(level, proofs.Notes()), "solution")), end="")
            else:
                prove(name)
        except (ProofFailed, GameError) as error:
            print(f"  {error}", file=sys.stderr, flush=True)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
