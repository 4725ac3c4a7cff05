"""The arguments that several commands take: which game, and in what form to print it."""

from __future__ import annotations

import argparse
import math
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from pygames.catalogue import GAMES
from pygames.cli import streams, terminal
from pygames.cli.errors import CommandError
from pygames.cli.serve import USUAL_PORTS
from pygames.core.game import Game
from pygames.core.link import link_kind
from pygames.core.reading import MAX_BYTES, as_text, plain
from pygames.core.texts import excerpt
from pygames.loading import Form, load_with_form
from pygames.starting import new_game

_MOVE_LIMIT = 10
_OWN_SITE = f"http://localhost:{USUAL_PORTS[0]}/"


@dataclass(frozen=True)
class Source:
    game: Game
    form: Form = "record"
    site: str = _OWN_SITE
    """The address in the link that the game came from."""


def whole(low: int, high: int = 10**9) -> Callable[[str], int]:
    def check(text: str) -> int:
        if not (re.fullmatch("[0-9]{1,10}", text) and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f'"{excerpt(text.strip())}" is no whole number from {low} to {high:,}')
        return int(text)

    return check


def seconds(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 < number <= 86_400:
        raise argparse.ArgumentTypeError(f'"{excerpt(text.strip())}" is no number of seconds, above 0 and up to a day')
    return number


def add_source(parser: argparse.ArgumentParser, default: str | None = None) -> None:
    about = f"a link, a file with a record, link or diagram, - for standard input, or a new game: {', '.join(GAMES)}"
    parser.add_argument("source", metavar="GAME", nargs="?" if default else None, default=default, help=about)
    parser.add_argument("--players", metavar="N|NAME,NAME…", help="of a new game (default: 2)")
    add_options(parser)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, help="for the deal and the bots (default: a fresh one)")
    parser.add_argument(
        "--option", type=_option, action="append", default=[], metavar="NAME=VALUE", help="of the rules, such as goal=3"
    )


def add_refereeing(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seconds", type=seconds, help="CPU time for a level's move (default: fixed work)")
    parser.add_argument("--limit", type=seconds, metavar="SECONDS", help="a longer move loses the game (default: 10)")
    parser.add_argument("--jobs", type=whole(1, 512), metavar="N", help="games at a time (default: cores)")
    parser.add_argument("--records", type=Path, metavar="DIR", help="write each game's record into this folder")
    add_options(parser)


def move_limit(args: argparse.Namespace) -> float:
    return float(args.limit or _MOVE_LIMIT + (args.seconds or 0))


def add_output(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument("--as", dest="form", choices=("position", "record", "link"), help=f"default: {default}")
    parser.add_argument("--site", metavar="URL", help=f"for a link (default: that of the link given, or {_OWN_SITE})")
    parser.add_argument("--seat", type=whole(0, 99), help="show the position as this seat sees it, counted from 0")


def read_source(args: argparse.Namespace, players: int = 2) -> Source:
    if plain(args.source) in GAMES:
        return Source(new_game(args.source, _players(args.players, players), seed=args.seed, **dict(args.option)))
    text = as_text(_content(args.source))
    if args.players or args.option:
        raise CommandError("--players and --option are for a new game, and this one has begun.")
    game, form = load_with_form(text)
    return Source(game, form, _site_in(text) if form == "link" else _OWN_SITE)


def _site_in(text: str) -> str:
    """The address before a game's link. Where a mail filter has wrapped that in its own, it is the inner one."""
    link = re.search(r"(?i)(?:#|%(?:25)*23)game[0-9]{1,4}(?:-|%)", text)
    before = text[max(0, link.start() - 2000) : link.start()] if link else ""
    found = re.search(r"(?i)https?(?:://|%(?:25)*3a)(?:(?!https?(?:://|%))[^\s#])+\Z", before)
    site = found[0] if found else _OWN_SITE
    while "://" not in site and unquote(site) != site:
        site = unquote(site)
    return site


def print_game(game: Game, form: str, site: str, seat: int | None) -> None:
    streams.require_output()
    if seat is not None and seat >= len(game.players):
        raise CommandError(f"There is no seat {seat}: the seats are 0 to {len(game.players) - 1}.")
    if form == "record":
        print(game.record().rstrip("\n"))
    elif form == "link":
        print(game.link(site))
    else:
        print(terminal.position(game, seat), flush=True)
        # Standard output is the position alone, ready to be posted or read again.
        print(terminal.status(game), file=sys.stderr)


def _content(source: str) -> str | bytes:
    if source == "-":
        streams.require_input()
        if sys.stdin.isatty():
            print("Paste a record, link or diagram, and end with Ctrl+D (Windows: Ctrl+Z).", file=sys.stderr)
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with open(source, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        if link_kind(source) or "://" in source or "\n" in source:
            return source
        if isinstance(error, FileNotFoundError):
            games = ", ".join(GAMES)
            raise CommandError(f'"{excerpt(source, 80)}" is no file, link or game. The games are: {games}.') from None
        raise


def _players(text: str | None, default: int) -> int | list[str]:
    if text is None:
        return default
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else text.split(",")


def _option(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals or plain(name) in ("", "game", "players", "seed"):
        raise argparse.ArgumentTypeError(f'"{excerpt(text)}" is not NAME=VALUE for an option of the rules')
    return plain(name), value
