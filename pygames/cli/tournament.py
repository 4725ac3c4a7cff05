"""Play all against all between folders of bots, single files and built-in bots.

In a folder, each .py file is a bot with a function choose(game). For example: pygames tournament monky5 class/ level2
"""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from pygames.arena.entrants import NAMES, NoSuchBot
from pygames.arena.match import cores
from pygames.arena.progress import Progress
from pygames.arena.roster import roster
from pygames.arena.tournament import Played, Tournament, play_tournament
from pygames.arena.tournament_report import as_json, report
from pygames.catalogue import GAMES
from pygames.cli import arguments, streams
from pygames.cli.errors import CommandError
from pygames.cli.files import check_writable, write_atomically
from pygames.core.chance import fresh_seed
from pygames.starting import new_game
from pygames.tournament.spreadsheet import write_csv

_MOST_GAMES = 200_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("bots", metavar="BOT_OR_FOLDER", nargs="+", help=f"a folder, {NAMES}")
    parser.add_argument(
        "--games", type=arguments.whole(1, 100_000), default=2, metavar="N", help="for each pair (default: 2)"
    )
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the standings and every game into this file")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="write the standings for a spreadsheet")
    arguments.add_refereeing(parser)


def run(args: argparse.Namespace) -> None:
    streams.require_output()
    tournament = _tournament(args)
    if args.records:
        args.records.mkdir(parents=True, exist_ok=True)
    for file in filter(None, (args.json, args.csv)):
        check_writable(file)
    loading = playing = Progress()

    def on_loaded(done: int) -> None:
        nonlocal playing
        playing = Progress()
        loading.show(done, len(tournament.entrants), "bots loaded")

    def on_played(played: Played) -> None:
        if args.records:
            write_atomically(args.records / f"{played.number + 1:03}.txt", played.record.encode(errors="replace"))
        playing.show(len(tournament.played), len(tournament.schedule), "games")

    loading.show(0, len(tournament.entrants), "bots loaded")
    try:
        play_tournament(tournament, args.jobs or cores(), on_loaded, on_played)
    except BaseException:
        playing.clear()
        if tournament.played:
            _publish(tournament, args)
        raise
    playing.clear()
    _publish(tournament, args)
    if not tournament.played:
        raise CommandError("Fewer than two bots could be loaded.")


def _publish(tournament: Tournament, args: argparse.Namespace) -> None:
    """A reader that closes the pipe does not cost the files, nor a full disk the table."""
    try:
        if args.json:
            write_atomically(args.json, json.dumps(as_json(tournament), indent=2).encode() + b"\n")
        if args.csv:
            write_atomically(args.csv, write_csv(tournament.standings(), tournament.errors()).encode())
    finally:
        print(report(tournament))


def _tournament(args: argparse.Namespace) -> Tournament:
    options = dict(args.option)
    new_game(args.game, 2, seed=0, **options)  # which refuses what does not fit
    try:
        entrants = roster(args.bots, args.seconds)
    except NoSuchBot as error:
        raise CommandError(str(error)) from None
    if len(entrants) < 2:
        raise CommandError("A tournament needs two bots or more.")
    if (games := len(entrants) * (len(entrants) - 1) * -(-args.games // 2)) > _MOST_GAMES:
        raise CommandError(f"That makes {games:,} games, and the most is {_MOST_GAMES:,}. --games is for each pair.")
    seed = fresh_seed() % 1_000_000 if args.seed is None else args.seed
    return Tournament(args.game, entrants, args.games, seed, options, arguments.move_limit(args))
