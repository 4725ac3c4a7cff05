"""What somebody does in the workshop."""

import re
from textwrap import dedent

from playwright.sync_api import expect

from e2e.browser import until
from e2e.player import button

WORKSHOP_FILE = re.compile(r"(?i)assets/(workshop|ladder|tournament|course|full-stdlib|worker|sandboxed|seatedBots)")


def editor(page):
    return page.get_by_role("textbox", name="Bot code")


def output(page):
    return page.get_by_role("region", name="Output")


def bots(page):
    return page.get_by_role("combobox", name="Your bots")


def open_workshop(page, game=None):
    page.goto("./#/bots")
    expect(editor(page)).to_contain_text("def choose(game)")
    if game:
        page.get_by_role("combobox", name="Game", exact=True).select_option(game)


def write(page, code):
    editor(page).click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(dedent(code).lstrip())


def rename(page, name):
    button(page, "This bot").click()
    page.get_by_role("textbox", name="Name").fill(name)
    button(page, "Close").click()
    expect(bots(page).get_by_role("option", selected=True)).to_have_text(name)


def wait_until_kept(page, host):
    assets = [path.name for path in (host.root / "assets").iterdir()]
    until(page, f"Promise.all({assets}.map((name) => caches.match('assets/' + name))).then((it) => it.every(Boolean))")
