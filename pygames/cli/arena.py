"""Play a match between bots, your own included.

Every deal is played once from each seat. For example: pygames arena monotron mybot:choose level2
"""

from __future__ import annotations

import argparse
from functools import partial
from pathlib import Path

from pygames.arena.entrants import NAMES, NoSuchBot, entrant
from pygames.arena.match import Match, Result
from pygames.arena.report import report, run_with_progress
from pygames.catalogue import GAMES
from pygames.cli import arguments, streams
from pygames.cli.errors import CommandError
from pygames.cli.files import write_atomically
from pygames.core.chance import fresh_seed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("bots", metavar="BOT", nargs="+", help=f"{NAMES}; the last one fills any seats that are left")
    parser.add_argument("--games", type=arguments.whole(1, 100_000), default=100, metavar="N", help="default: 100")
    parser.add_argument("--players", type=arguments.whole(1, 99), metavar="N", help="default: one for each bot")
    arguments.add_refereeing(parser)


def run(args: argparse.Namespace) -> None:
    streams.require_output()
    try:
        match = _match(args)
        if args.records:
            args.records.mkdir(parents=True, exist_ok=True)
        results = run_with_progress(match, args.jobs, partial(_write_record, args.records, match))
    except NoSuchBot as error:
        raise CommandError(str(error)) from None
    print(report(match, results))


def _write_record(folder: Path | None, match: Match, result: Result) -> None:
    if folder:
        sides = " against ".join(match.entrants[index].name for index in result.entrants)
        notes = "".join(f"# {note}\n" for note in (sides, result.forfeit) if note)
        write_atomically(
            folder / f"{result.number + 1:03}.txt", (result.game.record() + notes).encode(errors="replace")
        )


def _match(args: argparse.Namespace) -> Match:
    limit = arguments.move_limit(args)
    entrants = [entrant(name, args.seconds) for name in args.bots]
    seed = fresh_seed() % 1_000_000 if args.seed is None else args.seed
    match = Match(
        args.game, entrants, args.games, args.players or max(2, len(entrants)), seed, dict(args.option), limit
    )
    if len(entrants) > len(match.sides()):
        raise CommandError(f"There are {len(entrants)} bots for {len(match.sides())} sides.")
    return match
