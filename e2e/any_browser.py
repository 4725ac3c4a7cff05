"""A tab with the two abilities that the drivers of Chromium, Firefox and WebKit have in common."""

import json
import subprocess
import time
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from e2e.browser import TIMEOUT_MS, device_options
from e2e.webkit import webkit_page
from scripts.browsers import firefox_path
from scripts.tools import program


@dataclass
class Tab:
    goto: Callable[[str], object]
    evaluate: Callable[[str], object]

    def wait(self, expression):
        deadline = time.monotonic() + 2 * TIMEOUT_MS / 1000
        while not (value := self.evaluate(expression)):
            assert time.monotonic() < deadline, f"{expression}\n{self.evaluate('document.body.innerText')[:3000]}"
            time.sleep(0.05)
        return value


@contextmanager
def chromium_tab(browser):
    with browser.new_context(**device_options()) as context:
        page = context.new_page()
        yield Tab(page.goto, page.evaluate)


@contextmanager
def firefox_tab():
    command = [program("node"), Path(__file__).with_name("firefox_page.mjs"), firefox_path()]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as firefox:

        def ask(**request):
            print(json.dumps(request), file=firefox.stdin, flush=True)
            return json.loads(firefox.stdout.readline())

        yield Tab(lambda url: ask(url=url), lambda expression: ask(expression=expression))


@contextmanager
def webkit_tab(host, home):
    with webkit_page(host, home) as page:
        yield Tab(page.driver.get, page.evaluate)
