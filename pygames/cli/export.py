"""Write the site into a folder, for any static host.

Over an earlier export it replaces the site's own files, and keeps config.json and everything else.
"""

from __future__ import annotations

import argparse
import html
import os
import re
from pathlib import Path

from pygames.cli.built_site import built_site
from pygames.cli.errors import CommandError
from pygames.cli.export_manifest import MANIFEST, exported_files, hash_of, write_manifest
from pygames.cli.files import write_atomically

# The page names the other files and the service worker announces the release, so a live folder gets them last.
_WRITTEN_LAST = ("index.html", "sw.js")
_THE_HOSTS_OWN = ("config.json", "404.html")
"""Kept where the host has written or changed them."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder, or an earlier export")
    parser.add_argument("--url", type=_url, help="where the site will be; chat programs need it to show the picture")


def run(args: argparse.Namespace) -> None:
    site, folder = built_site(), args.folder
    _check(folder, site)
    old = exported_files(folder)
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()}
    if args.url:
        address = html.escape(args.url).encode()
        files["index.html"] = files["index.html"].replace(b'content="./', b'content="' + address)
    for name in _THE_HOSTS_OWN:
        if name not in old and (folder / name).exists() and (folder / name).read_bytes() != files.get(name):
            files.pop(name, None)
    new = {name: hash_of(content) for name, content in files.items() if name != "config.json"}
    folder.mkdir(parents=True, exist_ok=True)
    write_manifest(folder, new | old)  # so that an export which is broken off can be run again
    for name in sorted(files, key=lambda name: (name in _WRITTEN_LAST, name)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / name, files[name])
    for name in old.keys() - new.keys():
        (folder / name).unlink()
    write_manifest(folder, new)
    print(f"The site is in {folder}")


def _check(folder: Path, site: Path) -> None:
    if Path(os.path.realpath(folder)).is_relative_to(site):
        raise CommandError(f"{site} is where the site is copied from. Name another folder.")
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file. Name a folder.")
    # A checkout of a publishing branch has hidden files, and the name of its domain.
    used = any(not path.name.startswith(".") and path.name != "CNAME" for path in folder.glob("*"))
    if used and not (folder / MANIFEST).exists() and not any(folder.glob("assets/pygames-*.whl*")):
        raise CommandError(f"{folder} holds other files, which could be overwritten. Name a new or empty folder.")


def _url(text: str) -> str:
    if not (text.isprintable() and re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text)):
        raise argparse.ArgumentTypeError("give the site's whole address, such as https://example.org/pygames/")
    return text.removesuffix("index.html").rstrip("/") + "/"
