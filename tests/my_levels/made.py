"""Levels as the page makes and finishes them. Each is the entry that it would store."""

from pygames.my_levels import calls
from pygames.quest import calls as quest

SITE = "https://example.org/pygames/"
DOOR = "title: Tür\ntheme: mine\n\n......R.......\n......R.......\n.@.r..R..*.O..\n############..\n"


def made(text=DOOR, now=1):
    return calls.save(saved=None, level=text, now=now)


def run_through(entry, waiting=0):
    """Holds right, after standing for some ticks."""
    quest.start(level=calls.play(saved=entry["text"])["level"], progress=None)
    frame = quest.tick(keys=["D"] * waiting)
    while not frame["done"]:
        frame = quest.tick(keys=["R"])
    return quest.finish(progress=None)


def finished(entry, waiting=0):
    return calls.add_run(saved=entry["text"], run=run_through(entry, waiting)["run"])


def link_of(entry):
    return calls.link(saved=entry["text"], base_url=SITE)


def pack_of(*entries, name="Sunday"):
    return calls.pack(name=name, saved=[entry["text"] for entry in entries], base_url=SITE)


def read(source, as_own=False, now=1000):
    return [found["entry"] for found in calls.read(source=source, as_own=as_own, now=now).finish()]
