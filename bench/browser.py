"""What the benchmarks in the browser share: the site as GitHub Pages would serve it, and a browser with a profile."""

import statistics
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, BrowserType, Page, sync_playwright

from e2e.browser import TIMEOUT_MS, device_options, launch_options
from e2e.host import Host
from scripts.build import build


def pages_host(root: str | Path | None = None) -> Host:
    """Serves the built site, or another folder, compressed and with `max-age=600`."""
    return Host(root or build(), compress=True)


@contextmanager
def chromium() -> Iterator[BrowserType]:
    with sync_playwright() as playwright:
        yield playwright.chromium


@contextmanager
def new_profile(browser: BrowserType, *flags: str, **options: Any) -> Iterator[BrowserContext]:
    """A Playwright context with caches on disk, as a person's browser has. An ordinary one never caches Pyodide."""
    settings = launch_options("--enable-precise-memory-info", *flags) | device_options(**options)
    with tempfile.TemporaryDirectory() as folder, browser.launch_persistent_context(folder, **settings) as context:
        context.set_default_timeout(TIMEOUT_MS)
        yield context


def moment_when(page: Page, condition: str, argument: object = None) -> float:
    """Milliseconds from the start of the navigation to the frame in which a JavaScript function holds."""
    watch = f"(argument) => ({condition})(argument) && performance.now()"
    return float(page.wait_for_function(watch, arg=argument, polling="raf").json_value())


def spread(values: Sequence[float], unit: str = "ms") -> str:
    return f"{statistics.median(values):.0f} {unit} ({min(values):.0f} to {max(values):.0f})"
