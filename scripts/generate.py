"""Writes the page's generated sources: the types and constants that cross the bridge, and the keys of its texts."""

from __future__ import annotations

import json

from pygames.backup.collections import COLLECTIONS
from pygames.backup.file import MAX_BACKUP_BYTES
from pygames.catalogue import GAMES
from pygames.core.reading import BACKUP_START, MAX_BYTES
from pygames.core.setup import MAX_NAME, MAX_SECONDS
from pygames.monad import cards, dealing
from pygames.monad.state import sides_of
from pygames.monky5 import rules as monky5
from pygames.monotron import entry, grid, tracker
from pygames.monotron.rules import FIRST_ROUND
from pygames.my_levels.sharing import MAX_PACK_LEVELS
from pygames.quest import physics, tiles
from pygames.quest.campaign import WORLDS
from pygames.quest.level_text import MAX_TITLE
from pygames.rating.bots import ARENA_SCORES, bot_ratings
from pygames.search.bot import LEVELS
from pygames.session.idling import idle_of
from pygames.slow.bundle import MAX_STATEMENTS
from pygames.table.invite import MAX_RELAYS
from pygames.tournament import plan
from pygames.workshop import bot_file, protocol
from scripts import bridge_types
from scripts.tools import GENERATED, SITE, write_if_changed

HEADER = "// Written by scripts/generate.py. Do not edit.\n"
CONSTANTS = {
    "BACKUP_START": BACKUP_START,
    "BOT_LEVELS": list(range(1, LEVELS + 1)),
    "BOT_RATINGS": {game: bot_ratings(game) for game in ARENA_SCORES},
    "COLLECTIONS": list(COLLECTIONS),
    "MAX_BACKUP_BYTES": MAX_BACKUP_BYTES,
    "MAX_BOT": {
        "seconds": protocol.MOVE_SECONDS,
        "megabytes": protocol.MAX_MEMORY_MB,
        "output": protocol.MAX_OUTPUT,
        "gameOutput": protocol.MAX_GAME_OUTPUT,
        "answer": protocol.MAX_ANSWER,
        "code": bot_file.MAX_CODE,
    },
    "IDLE_MOVES": {game: idle.move for game in GAMES if (idle := idle_of(game))},
    "MAX_BYTES": MAX_BYTES,
    "MAX_INVITE_RELAYS": MAX_RELAYS,
    "MAX_CLOCK_SECONDS": MAX_SECONDS,
    "MAX_NAME": MAX_NAME,
    "MAX_SLOW_STATEMENTS": MAX_STATEMENTS,
    "MONAD_GOALS": {str(players): goal for players, goal in dealing.GOALS.items()} | {"teams": dealing.TEAM_GOAL},
    "MONAD_BONUS_PAIRS": [sorted(pair, key=cards.COLOURS.index) for pair in cards.BONUS_PAIRS],
    "MONAD_COLOUR_KEYS": {colour: cards.colour_name(colour)["key"] for colour in cards.COLOURS},
    "MONAD_EVEN_START": {str(players): spare for players, spare in dealing.EVEN_START.items()},
    "MONAD_RANKS": [
        {"word": cards.RANK_WORDS.get(rank, "common"), "points": points, "key": cards.rank_name(rank)["key"]}
        for rank, points in cards.POINTS.items()
    ],
    "MONAD_TEAMS": sides_of(4, teams=True),
    "MONAD_WARM": cards.WARM,
    "MONOTRON_COLUMNS": grid.COLUMNS,
    "MONOTRON_ROUNDS": {"first": FIRST_ROUND, "printed": tracker.PRINTED_ROUNDS},
    "MONOTRON_TURBO": entry.TURBO,
    "MONKY5_REPETITIONS": monky5.REPETITIONS,
    "MONKY5_TILES": {"fewest": monky5.FEWEST_TILES, "usual": monky5.TILES, "most": monky5.MOST_TILES},
    "QUEST_CHARACTERS": {
        tile.kind: each for each, tile in tiles.TILES.items() if tile.kind in ("air", "start", "portal", "wall")
    },
    "QUEST_COLOURS": [1 << index for index in range(tiles.COLOURS)],
    "QUEST_MAX_PACK_LEVELS": MAX_PACK_LEVELS,
    "QUEST_MAX_TITLE": MAX_TITLE,
    "QUEST_ROW_STRIDE": tiles.ROW_STRIDE,
    "QUEST_TICKS_PER_SECOND": physics.TICKS_PER_SECOND,
    "QUEST_TILE": physics.TILE // physics.PIXEL,
    "QUEST_WORLD_NAMES": {world.theme: world.name for world in WORLDS},
    "TOURNAMENT": {"format": plan.FORMAT, "entrants": plan.MAX_ENTRANTS},
}


def write() -> None:
    modules = bridge_types.generate() | {"constants": _constants()}
    for old in GENERATED.glob("*.ts"):
        if old.stem not in modules:
            old.unlink()
    for name, text in modules.items():
        write_if_changed(GENERATED / f"{name}.ts", f"{HEADER}{text}".encode())
    write_if_changed(SITE / "src" / "platform" / "generated" / "textKeys.ts", f"{HEADER}{_text_keys()}".encode())


def _constants() -> str:
    return "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in CONSTANTS.items())


def _text_keys() -> str:
    keys = (key for path in sorted((SITE / "locales" / "en").glob("*.json")) for key in json.loads(path.read_bytes()))
    return "export type TextKey =" + "".join(f"\n  | {json.dumps(key)}" for key in keys) + ";\n"


if __name__ == "__main__":
    write()
