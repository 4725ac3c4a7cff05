"""Writing a file so that a full disk or Ctrl+C leaves it as it was."""

from __future__ import annotations

import errno
import os
import secrets
import shutil
from pathlib import Path


def check_writable(path: Path) -> None:
    """For a command to refuse before its long work, and not after it."""
    target = Path(os.path.realpath(path))
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise OSError(errno.EACCES, "This is no file that may be overwritten", str(path))
    if not os.access(target.parent, os.W_OK):
        number = errno.EACCES if target.parent.exists() else errno.ENOENT
        raise OSError(number, os.strerror(number), str(path))


def write_atomically(path: Path, content: bytes) -> None:
    target = Path(os.path.realpath(path))  # a symbolic link stays one
    temporary = target.with_name(f".pygames-{secrets.token_hex(4)}.tmp")
    try:
        check_writable(path)
        try:
            with temporary.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, temporary)
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
