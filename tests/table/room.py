"""A table on a perfect network."""

import json

import pygames
from pygames.core.chance import Chance
from pygames.core.texts import say
from pygames.table.guest import Guest
from pygames.table.host import Host
from pygames.table.persistence import Membership, read_membership, write_membership
from pygames.table.table import HOST, new_table

SEED = 9_876_543_210_123
DEAL = (
    "Y1 B1 R1 G1 O1 O1 / R1 Y1 P1 P1 B1 G1 / B2 Y2 R2 O2 P2 G2 / "
    "R3 O3 Y3 P3 B3 G3 / R4 O4 Y4 P4 B4 G4 / R5 O5 Y5 P5 B5 G5"
)


def monotron(players=2):
    return pygames.new_game("monotron", players)


def monad():
    return pygames.new_game("monad", 2, deal=DEAL, identities="Y B")


class Room:
    """The host has seat 0, and the guests join in the order given. Each request takes five seconds."""

    def __init__(self, game, *guests):
        self.host = Host(new_table(game, [0], game.rules.names, Chance(1).bits))
        self.peers, self.now, self.wire = {HOST: self.host}, 0.0, []
        self.invite = {"game": game.rules.id, "secret": "00" * 16, "host": HOST}
        for key in guests:
            self.arrive(key)
            self.ask(key, "join", key)

    @property
    def table(self):
        return self.peers[HOST].table

    def arrive(self, key):
        self.peers[key] = Guest(self.table.game.rules, HOST)
        self.link(key, "direct")

    def link(self, key, route):
        self.peers[key].reach(HOST, route, self.now)
        self.host.reach(key, route, self.now)
        self.settle()

    def ask(self, key, verb, text=""):
        """Gives the host's refusal, if there is one."""
        self.peers[key].ask(verb, text, self.now)
        self.settle()
        news = None if key == HOST else self.peers[key].news()
        return news and say(news)

    def play(self, *moves):
        for move in moves:
            assert self.ask(self.table.holders[self.table.game.to_move], "move", move) is None

    def settle(self):
        for _ in range(5):
            while messages := [(key, *each) for key, peer in self.peers.items() for each in peer.flush(self.now)]:
                self.wire += messages
                for sender, recipient, text in messages:
                    self.peers[recipient].receive(sender, text, self.now)
            self.now += 1

    def view(self, key):
        return self.peers[key].view()

    def stored(self, key):
        return write_membership(Membership(self.invite, "11" * 32, self.peers[key]))

    def restart(self, key):
        self.peers[key] = read_membership(self.stored(key), Chance(2).bits).peer
        self.host = self.peers[HOST]

    def message(self, key, verb, text="", **changes):
        """A request as a guest's own program would write it, without the guest's checks."""
        request = {"id": self.table.people[key].done + 1, "verb": verb, "position": self.table.position, "text": text}
        message = {"protocol": 1, "version": 0, "count": 0, "digest": 0, "asking": False}
        return json.dumps(message | {"requests": [request | changes]})

    def next_update(self, key):
        """What the host would send this guest now. It is not delivered."""
        return json.loads(dict(self.host.flush(self.now + 100))[key])
