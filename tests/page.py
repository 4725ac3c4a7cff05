"""The page's side of the bridge, with a dictionary for its storage."""

import json
from itertools import count

from pygames import GameError, bridge

_ids = count(1)


def call(name, /, on_progress=lambda progress: None, **args):
    request = {"id": next(_ids)}
    answer = json.loads(bridge.call(json.dumps(request | {"name": name, "args": args})))
    while "pending" in answer:
        on_progress(answer["pending"])
        answer = json.loads(bridge.call(json.dumps(request)))
    if "refusal" in answer:
        raise GameError(answer["refusal"]["key"], **answer["refusal"]["values"])
    assert "result" in answer, answer["fault"]
    return answer["result"]


class Tab:
    """One open session, put together from its replies as the page does it."""

    def __init__(self, opener, /, now=0, **args):
        self.handle, self.now, self.view, self.save = next(_ids), now, None, None
        timed = {} if opener in ("local.lesson", "solving.start") else {"now": now}
        self.opened = call(opener, handle=self.handle, **args, **timed)
        self.take(self.opened.get("reply", self.opened))

    def take(self, reply):
        if view := reply["view"]:
            for key in ("moves", "movers", "log") if view["game"] and reply["kept"] else ():
                view["game"][key] = self.game[key][: reply["kept"]] + view["game"][key]
            self.view = view
        self.save, self.reply = reply["stored"]["text"] if reply["stored"] else self.save, reply

    @property
    def game(self):
        return self.view["game"]

    def act(self, kind, after=0, **fields):
        self.now += after
        action = {"kind": kind, "position": self.view["position"], **fields}
        self.take(call("session.act", handle=self.handle, action=action, now=self.now))
        return self

    def play(self, *moves, after=0):
        for move in moves:
            self.act("move", after, text=move)
        return self

    def let_the_bot_move(self):
        return self.act("bot_move", text=call("session.think", handle=self.handle))

    def share(self, **args):
        return call("session.share", handle=self.handle, base_url="https://example.org/", **args)

    def reload(self):
        return Tab("local.resume", save=self.save)


class Device:
    """It has saved games, and one of them open."""

    def __init__(self, saves=()):
        self.saves, self.tab, self.key = dict(saves), None, None

    def start(self, game, *seats, **settings):
        self.tab = start(game, *seats, **settings)
        self.key = self.tab.opened["key"]
        return self.tab

    def open(self, text):
        if self.tab:
            self.saves[self.key] = self.tab.save
        self.tab = tab = Tab("local.open_text", source=text)
        if self.saves:
            tab.opened = call("local.place", handle=tab.handle, saves=self.saves, keep_seats=True, now=0)
            tab.take(tab.opened["reply"])
        self.key = tab.opened["key"]
        return tab


def start(game, *seats, time_control="", **options):
    names = ["Ann", "Bob", "Cem", "Dee"][: len(seats)]
    settings = {"game": game, "names": names, "options": options, "time_control": time_control}
    return Tab("local.start", settings=settings, seats=seats)
