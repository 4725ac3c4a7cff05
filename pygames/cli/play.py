"""Play in the terminal, with people and bots.

For example: pygames play monotron human level2
"""

from __future__ import annotations

import argparse
import os
import shlex
from collections.abc import Mapping
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from pygames.arena.bot_process import BotFailure, BotProcess
from pygames.arena.entrants import NAMES, NoSuchBot, entrant
from pygames.arena.moves import play_chosen
from pygames.cli import arguments, streams, terminal
from pygames.cli.errors import CommandError
from pygames.cli.files import write_atomically
from pygames.coach.hint import hint
from pygames.core.chance import fresh_seed
from pygames.core.errors import GameError
from pygames.core.game import Game
from pygames.core.texts import say
from pygames.local.save import Save
from pygames.local.turns import undo_target
from pygames.search.bot import finish
from pygames.session.match import Seat

_HELP = "Type a move, or: moves, hint, undo, resign, record, quit."
_MOVES_LISTED = 30
_BOT_SECONDS = 600


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_source(parser)
    about = f"human, {NAMES} (default: human level3); the last one fills any seats that are left"
    parser.add_argument("seats", metavar="SEAT", nargs="*", help=about)
    parser.add_argument("--save", type=Path, metavar="FILE", help="keep the record in this file, to play on from later")


def run(args: argparse.Namespace) -> None:
    streams.require_output()
    if args.source == "-":
        raise CommandError("Standard input is where the moves are typed. Give the game as a file or a link.")
    seats = args.seats or ["human", "level3"]
    game = arguments.read_source(args, max(2, len(seats))).game
    if len(seats) > len(game.players):
        raise CommandError(f"{len(seats)} seats were given for a game of {len(game.players)} players.")
    if args.save and args.save.exists() and os.path.realpath(args.save) != os.path.realpath(args.source):
        raise CommandError(f"{args.save} exists. To play on from it: {_resume_command(game, args.save)}")
    seats += seats[-1:] * (len(game.players) - len(seats))
    try:
        with ExitStack() as stack:
            bots = {
                at: BotProcess(entrant(name), _BOT_SECONDS) for at, name in enumerate(seats) if name.lower() != "human"
            }
            for bot in bots.values():
                stack.callback(bot.stop)
                bot.start()
            _play(game, bots, fresh_seed() if args.seed is None else args.seed, args.save)
    except NoSuchBot as error:
        raise CommandError(f"{error} A person is human.") from None


def _play(game: Game, bots: Mapping[int, BotProcess], seed: int, save: Path | None) -> None:
    people = [seat for seat in range(len(game.players)) if seat not in bots]
    shown_seat = people[0] if len(people) == 1 else None
    if people:
        print(_HELP)
    saved = None
    try:
        while True:
            if save:
                write_atomically(save, game.record().encode())
                saved = game
            if (seat := game.to_move) is None:
                break
            if seat in bots:
                game = _bot_turn(game, seat, bots[seat], seed)
                continue
            if game.rules.secrets and seat != shown_seat:
                terminal.clear()
                streams.ask(f"{game.players[seat]}, press Enter to see your hand. ")
                shown_seat = seat
            game = _own_turn(game, seat, people)
    except (EOFError, KeyboardInterrupt, CommandError, OSError) as reason:
        print(f"\nTo play on: {_resume_command(game, save if saved is game else None)}")
        if not isinstance(reason, EOFError):
            raise
    else:
        print(f"\n{terminal.position(game, shown_seat)}\n\n{terminal.status(game)}")


def _bot_turn(game: Game, seat: int, bot: BotProcess, seed: int) -> Game:
    try:
        after = bot.play(game, seed)
    except BotFailure as failure:
        raise CommandError(f"The bot for {game.players[seat]} {failure}") from None
    print(f"{game.players[seat]} plays {after.moves[-1]}", flush=True)
    return after


def _own_turn(game: Game, seat: int, people: list[int]) -> Game:
    print(f"\n{terminal.position(game, seat)}\n")
    while True:
        typed = streams.ask(f"{game.players[seat]}> ").strip()
        match typed.lower():
            case "quit" | "exit" | "q":
                raise EOFError
            case "" | "help" | "?":
                print(f"{_HELP} A move looks like this: {next(game.legal_moves())}")
            case "moves":
                moves = list(islice(game.legal_moves(), _MOVES_LISTED + 1))
                print("; ".join(moves[:_MOVES_LISTED]) + ("; and more" if moves[_MOVES_LISTED:] else ""))
            case "hint":
                advice = finish(hint(game))
                print(f"{advice['move']}: {say(advice['reason'], game.players)}")
            case "record":
                print("The record would give the deal away." if game.rules.secrets else game.record())
            case "undo":
                seats = tuple[Seat, ...]("person" if at in people else 1 for at in range(len(game.players)))
                if earlier := undo_target(Save(game, seats)):
                    return earlier
                print("There is no move that can be taken back.")
            case command:
                try:
                    after = game.resign(seat) if command == "resign" else play_chosen(game, typed)
                except GameError as error:
                    print(error)
                    continue
                if after.last and after.last.seat == seat:
                    return after
                print("You can only resign for yourself.")


def _resume_command(game: Game, file: Path | None) -> str:
    if file:
        return shlex.join(["pygames", "play", str(file), "--save", str(file)])
    return f"pygames play '{game.link('')}'"
