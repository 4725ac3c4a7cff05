"""The command line. Each command is a module here, with a docstring, `add_arguments(parser)` and `run(args)`.

A command refuses by raising a CommandError or a GameError. The exit code is 0 for success, 1 for a refusal, 2 for
wrong usage and 130 after Ctrl+C.
"""

from __future__ import annotations

import argparse
import re
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module, metadata

from pygames.cli import streams
from pygames.cli.errors import CommandError
from pygames.core.errors import GameError

COMMANDS = ("serve", "export", "play", "show", "move", "arena", "tournament")


def main(argv: Sequence[str] | None = None) -> int:
    streams.prepare()
    try:
        return _run(_parse(sys.argv[1:] if argv is None else argv))
    finally:
        streams.flush_or_discard()


def _run(args: argparse.Namespace) -> int:
    try:
        with _exit_on_termination():
            args.run(args)
        print(end="", flush=True)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 1  # the reader has what it wanted
    except (CommandError, GameError, OSError) as error:
        with suppress(OSError):
            print(f"pygames {args.command}: {_cause(error)}", file=sys.stderr)
        return 1
    return 0


@contextmanager
def _exit_on_termination() -> Iterator[None]:
    """`kill` and a closed terminal unwind the stack as Ctrl+C does, so that no bot or temporary file is left."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    with ExitStack() as stack:
        for number in numbers:
            if signal.getsignal(number) == signal.SIG_DFL and threading.current_thread() is threading.main_thread():
                signal.signal(number, lambda received, _: sys.exit(128 + received))
                stack.callback(signal.signal, number, signal.SIG_DFL)
        yield


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    # A move such as -1,2 would be taken for an option, unless it holds a space.
    words = [re.sub(r"^(?=-\d)", " ", word) for word in argv]
    parser = argparse.ArgumentParser(prog="pygames", description="Monotron, MONKY5, Monad and Monad Quest.")
    parser.add_argument("--version", action="version", version=f"pygames {_version()}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"pygames.cli.{name}")
        about = module.__doc__ or ""
        command = commands.add_parser(name, help=about.partition("\n")[0], description=about)
        module.add_arguments(command)
        command.set_defaults(command=name, run=module.run)
        if words[:1] == [name]:
            return command.parse_intermixed_args(words[1:])  # so that an option may stand between two moves
    return parser.parse_args(words)


def _version() -> str:
    try:
        return metadata.version("pygames")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)
