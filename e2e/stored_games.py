"""Saved games for a browser to start with: straight in its database, or in an export file."""

import json

from e2e.player import button
from pygames.core.game_view import game_view
from pygames.local.save import Save, write_save
from pygames.session.identity import identity

PUT = """(json) => new Promise((resolve, reject) => {
  const opening = indexedDB.open("pygames");
  opening.onupgradeneeded = () => opening.result.createObjectStore("stored");
  opening.onsuccess = () => {
    const writing = opening.result.transaction("stored", "readwrite");
    for (const [key, value] of Object.entries(JSON.parse(json))) writing.objectStore("stored").put(value, key);
    writing.oncomplete = () => resolve(opening.result.close());
    writing.onabort = () => reject(writing.error);
  };
})"""


def save_of(game):
    return write_save(Save(game, ("person",) * len(game.players)))


def release_entries(games):
    """As the first release stored these games, each a minute after the one before."""
    return {
        f"game:{identity(game)}": {
            "save": save_of(game),
            "changed": 1_780_000_000_000 + 60_000 * number,
            "scene": game_view(game, None, can_move=False),
        }
        for number, game in enumerate(games)
    }


def put_entries(page, entries):
    """From a page of the site's origin that runs none of its code."""
    page.goto("./config.json")
    page.evaluate(PUT, json.dumps(entries))


def export_text(games):
    saves = {identity(game): save_of(game) for game in games}
    return json.dumps({"format": 1, "kind": "pygames", "games": saves, "parts": {}, "settings": {}, "aside": {}})


def import_file(page, text, folder):
    (folder / "pygames.json").write_text(text, "utf-8")
    with page.expect_file_chooser() as chooser:
        button(page, "Import").click()
    chooser.value.set_files(folder / "pygames.json")
