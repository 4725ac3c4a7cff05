"""Makes sure that the browser tests have a Chromium."""

from __future__ import annotations

import os
import shutil
import sys

from scripts.tools import run

MAC = "/Applications/{0}.app/Contents/MacOS/{1}"
WINDOWS = os.environ.get("PROGRAMFILES", "")


def chromium_path() -> str | None:
    """The browser that $CHROMIUM names, else one on PATH, else None for Playwright's own.

    The headless shell comes first: it is the same engine, and does not spend the machine on drawing a window.
    """
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return _first(os.environ.get("CHROMIUM", ""), *names)


def firefox_path() -> str | None:
    installed = (MAC.format("Firefox", "firefox"), os.path.join(WINDOWS, "Mozilla Firefox", "firefox.exe"))
    return _first(os.environ.get("FIREFOX", ""), "firefox-esr", "firefox", *installed)


def webkit_driver_path() -> str | None:
    """WebKitGTK's WebDriver, if there is also a virtual display for its window."""
    return _first("Xvfb") and _first("WebKitWebDriver")


def _first(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


if __name__ == "__main__" and not chromium_path():
    run(sys.executable, "-m", "playwright", "install", "--only-shell", "chromium")
