"""Make moves in a game, and print it in the form in which it came.

A file is left as it is. For example: pygames move post.txt RRUL
"""

from __future__ import annotations

import argparse
import sys

from pygames.arena.moves import play_chosen
from pygames.cli import arguments
from pygames.cli.errors import CommandError
from pygames.core.errors import GameError
from pygames.core.texts import excerpt
from pygames.search.bot import LEVELS
from pygames.thinking import choose_move


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_source(parser)
    parser.add_argument("moves", metavar="MOVE", nargs="*", help="in the game's notation")
    parser.add_argument("--bot", type=arguments.whole(1, LEVELS), metavar="LEVEL", help="then let a bot make a move")
    arguments.add_output(parser, default="the form in which it came, and for a new game its record")


def run(args: argparse.Namespace) -> None:
    if not args.moves and not args.bot:
        raise CommandError("Give a move, or --bot LEVEL. For example: pygames move monotron h12UU")
    source = arguments.read_source(args)
    game = source.game
    for move in args.moves:
        try:
            game = play_chosen(game, move)
        except GameError as error:
            raise CommandError(f"{excerpt(move.strip())}: {error}") from None
    if args.bot and not (args.moves and game.over):
        move = choose_move(game, args.bot, args.seed)
        print(f"The bot plays {move}", file=sys.stderr)
        game = game.play(move)
    arguments.print_game(game, args.form or source.form, args.site or source.site, args.seat)
