"""Serve the site from this computer.

With --relay, live games need no internet. For a class on one Wi-Fi: pygames serve --relay --host 0.0.0.0
"""

from __future__ import annotations

import argparse
import errno
import os
import sys
import threading
import webbrowser
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pygames.cli.built_site import built_site
from pygames.cli.errors import CommandError
from pygames.cli.web_server import WebServer, host_and_port

if TYPE_CHECKING:
    from pygames.cli.relay import Relay

# A browser keeps saved games by port, so the port should be the same each time, and no other program's favourite.
USUAL_PORTS = range(7529, 7549)
_LOOPBACK = "127.0.0.1"
_EVERY_ADDRESS = ("", "0.0.0.0", "::")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", help="0.0.0.0 lets other devices in (default: localhost only)")
    parser.add_argument("--port", type=_port, help=f"0 takes any (default: {USUAL_PORTS[0]}, or the next free one)")
    parser.add_argument("--open", action="store_true", help="open the site in a browser, if there is one")
    parser.add_argument("--relay", action="store_true", help="also run a relay, and have the site use no other server")


def run(args: argparse.Namespace) -> None:
    site, host = built_site(), _LOOPBACK if args.host is None else args.host
    ports = USUAL_PORTS if args.port is None else [args.port]
    with _relay() if args.relay else nullcontext() as relay, _listen(host, ports, site, relay) as server:
        port = server.server_address[1]
        url = _url("localhost" if host in (_LOOPBACK, *_EVERY_ADDRESS) else host, port)
        with suppress(KeyboardInterrupt):
            print(f"Serving pygames at {url}", flush=True)
            shared = _print_for_other_devices(host, port) if args.host is not None else None
            if relay and shared:
                url = shared
                print(f"Start live games at {url} on this computer too: an invite holds the address it was made at.")
            elif relay:
                print("Live games use a relay on this computer. To let other devices in: --host 0.0.0.0")
            print(end="", flush=True)
            if args.open and _has_screen():
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            server.serve_forever()


def _relay() -> AbstractContextManager[Relay]:
    try:
        from pygames.cli.relay import running_relay
    except ImportError as error:
        raise CommandError(
            f'--relay needs the extra "relay" ({error}). In a checkout of pygames: pip install ".[relay]"'
        ) from None
    return running_relay()


def _listen(host: str, ports: range | list[int], site: Path, relay: Relay | None) -> WebServer:
    for port in ports:
        try:
            return WebServer(host, port, site, relay)
        except (OSError, TypeError, UnicodeError) as error:  # the last two for a host that is no name at all
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                cause = getattr(error, "strerror", None) or error
                raise CommandError(f"Cannot listen on {host}, port {port}: {cause}.") from error
    raise CommandError(f"Port {ports[0]} is in use. Choose another with --port, or any with --port 0.")


def _print_for_other_devices(host: str, port: int) -> str | None:
    """Gives the address in the QR code, if there is one."""
    try:
        from pygames.cli.network import own_addresses, qr_code
    except ImportError:
        print('With the extra "relay", the address for other devices would be shown here, as a QR code.')
        return None
    urls = [_url(address, port) for address in (own_addresses() if host in _EVERY_ADDRESS else [host])]
    if not urls:
        print("This computer is on no network, so no other device can reach it yet.")
        return None
    print(f"\n{qr_code(urls[0])}\nScan this, or open {urls[0]}")
    if urls[1:]:
        print(f"On this computer's other networks: {' '.join(urls[1:])}")
    return urls[0]


def _url(host: str, port: int) -> str:
    return f"http://{host_and_port(host, port)}/"


def _has_screen() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)
