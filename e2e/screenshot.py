"""Takes screenshots of the built site, for looking at: `uv run python -m e2e.screenshot --help`."""

import argparse

from playwright.sync_api import expect, sync_playwright

from e2e.browser import TIMEOUT_MS, device_options, launch_options
from e2e.host import Host
from scripts.build import build


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", help="writes OUT-phone.png and OUT-desktop.png")
    parser.add_argument("fragment", nargs="?", default="", help="a route or a game link's fragment, with its #")
    parser.add_argument("--do", default="", help="Python to run first, with `page`, `expect` and `shot(name)`")
    parser.add_argument("--wait", type=float, default=1, help="seconds to wait before the picture")
    parser.add_argument("--only", choices=["phone", "desktop"])
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--locale", default="en-GB")
    args = parser.parse_args()
    expect.set_options(timeout=TIMEOUT_MS)
    with Host(build()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        for kind in [args.only] if args.only else ["phone", "desktop"]:
            look = {"locale": args.locale, "color_scheme": "dark" if args.dark else "light"}
            options = device_options(phone=kind == "phone", base_url=host.url, service_workers="block", **look)
            with browser.new_context(**options) as context:
                photograph(context.new_page(), kind, args)


def photograph(page, kind, args):
    def shot(name=""):
        page.wait_for_timeout(args.wait * 1000)
        path = "-".join(filter(None, [args.out, name, kind])) + ".png"
        page.screenshot(path=path, scale="css")
        print(path)

    page.set_default_timeout(TIMEOUT_MS)
    page.on("console", lambda line: print(f"console.{line.type}: {line.text}"))
    page.on("pageerror", lambda error: print(f"page error: {error.stack or error}"))
    page.goto(f"./{args.fragment}")
    exec(args.do, {"page": page, "expect": expect, "shot": shot})
    shot()


if __name__ == "__main__":
    main()
