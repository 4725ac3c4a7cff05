"""Standard input, output and error, which may be closed, full, or in any encoding."""

from __future__ import annotations

import io
import os
import sys

from pygames.cli.errors import CommandError


def prepare() -> None:
    # A closed descriptor would be given to the next file or pipe that is opened, and output would land there.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115 (or `print` would fall back on standard output)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A player's name may be in any script, whatever the locale, and a file's name in none.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def require_input() -> None:
    if sys.stdin is None:
        raise CommandError("Standard input is closed.")


def require_output() -> None:
    if sys.stdout is None:
        raise CommandError("Standard output is closed.")


def ask(prompt: str) -> str:
    """A typed line. Raises EOFError at the end of the input."""
    require_input()
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    typed = input(prompt)
    if not sys.stdin.isatty():
        print(typed)
    return typed


def flush_or_discard() -> None:
    """Python flushes once more as it exits, and must not complain then of output that cannot be written."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
