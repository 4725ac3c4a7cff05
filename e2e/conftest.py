"""Every browser test gets the built site under a sub-path, and fails on a page error or a request to another origin."""

from urllib.parse import urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from e2e.browser import LAZY_COMPILER, TIMEOUT_MS, device_options, launch_options
from e2e.host import Host
from e2e.pyodide import run_in_pyodide
from e2e.servers import Relay
from e2e.snapshot import SharedSnapshot
from scripts.build import build
from scripts.tools import ROOT

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def dist():
    with FileLock(ROOT / "build" / "site.lock"):
        return build()


@pytest.fixture(scope="session")
def in_pyodide(dist):
    """`in_pyodide(function, *args)` runs a function that stands alone in the page's Python, with no browser."""
    return run_in_pyodide


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**launch_options(LAZY_COMPILER)) as started:
        yield started


@pytest.fixture(scope="session")
def shared_snapshot(browser, dist):
    with FileLock(ROOT / "build" / "site.lock"):
        return SharedSnapshot(browser, dist)


@pytest.fixture
def host(dist):
    with Host(dist) as started:
        yield started


@pytest.fixture
def origins(host):
    """Where pages may connect to. A test adds its own relay or second host as `127.0.0.1:port`."""
    return {urlsplit(host.url).netloc}


@pytest.fixture
def problems():
    """Page errors and foreign requests. A test that causes one on purpose checks this list and clears it."""
    found = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def new_device(browser, host, origins, problems, shared_snapshot):
    """Opens a page in a browser with nothing stored; `page.context.new_page()` is a second tab.

    It takes `phone=True` and Playwright's options for a context. `page.goto("#/…")` is relative to the site. The
    service worker copies the whole site on every new device, so it runs only with `service_workers="allow"`.
    Python starts from a snapshot, as on every visit but the first, unless `first_visit=True`.
    """
    contexts = []

    def check_origin(url):
        address = urlsplit(url)
        if address.scheme in ("http", "https", "ws", "wss") and address.netloc not in origins:
            problems.append(f"A request to another origin: {url}")

    def open_device(*, first_visit=False, **options):
        defaults = {"base_url": host.url, "service_workers": "block"}
        context = browser.new_context(**device_options(**defaults | options))
        contexts.append(context)
        if not first_visit:
            shared_snapshot.give_to(context, host)
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda error: problems.append(f"Page error: {error.error.stack or error.error}"))
        context.on("request", lambda request: check_origin(request.url))
        context.on("page", lambda page: page.on("websocket", lambda socket: check_origin(socket.url)))
        return context.new_page()

    yield open_device
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def shared_relay():
    with Relay() as started:
        yield started


@pytest.fixture
def relay(shared_relay, host, origins):
    """A Nostr relay on loopback, which the site's config.json names as its only one. A test may stop it."""
    shared_relay.start()
    host.config = {"relays": [shared_relay.url], "iceServers": []}
    origins.add(urlsplit(shared_relay.url).netloc)
    return shared_relay


@pytest.fixture
def page(new_device):
    """A desktop, on a blank page."""
    return new_device()
