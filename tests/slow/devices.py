"""Slow games through the bridge, as the page drives them. Handing a bundle over stands in for a relay."""

import pygames
from pygames.slow.save import read_slow_save, to_stored
from tests.page import Tab, call

NAMES = ["Ann", "Bob", "Cem", "Dee"]


def keys_for(count):
    tokens, public = ([f"{start + n:064x}" for n in range(count)] for start in (17, 1))
    return {"secret": "5e" * 16, "tokens": tokens, "public": public}


class Device(Tab):
    def __init__(self, save, fetched=True):
        super().__init__("slow.resume", save=save, fetched=fetched)

    @property
    def stored(self):
        return to_stored(read_slow_save(self.save))

    @property
    def moves(self):
        return self.game["moves"]

    def receive(self, *sources):
        """From devices, or bundles as they are."""
        bundles = [each.stored["bundle"] if isinstance(each, Device) else each for each in sources]
        self.act("reload", text=call("slow.merge", save=self.save, bundles=bundles)["text"])
        self.news = self.reply["news"] and self.reply["news"]["key"]
        return self.act("look", at=None)

    def open_link(self, link):
        source = Tab("local.open_text", source=link).handle
        self.act("reload", text=call("slow.follow_link", save=self.save, source=source)["text"])
        return self.act("look", at=None)

    def copy(self):
        return Device(self.save)


def joining(link):
    return Device(call("slow.join", link=link)["text"])


def begin(game, players=2, *moves, **options):
    """A device for each seat, all in step, from a game in which these moves were made."""
    if game == "monky5":
        options["youngest"] = -4 % players  # so that the first seat begins
    played = pygames.new_game(game, NAMES[:players], **options)
    for move in moves:
        played = played.play(move)
    source = Tab("local.open_text", source=played.link("") + "/seat0").handle
    names = list(played.rules.names)
    first = Device(call("slow.create", source=source, keys=keys_for(players), default_names=names)["text"])
    return in_step(first, *(joining(seat["link"]) for seat in first.view["seats"][1:]))


def in_step(*devices):
    for _ in range(2):
        for device in devices:
            device.receive(*devices)
    assert len({device.stored["bundle"]["body"] for device in devices}) == 1
    return devices
