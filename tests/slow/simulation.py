"""Slow games on devices that sleep for days, over relays that lose, keep old versions and lie.

Signatures are the page's job, so here a statement counts as signed if its player's device has written it.
"""

import json
from collections import Counter
from itertools import islice
from random import Random

import pygames
from pygames.slow.bundle import write_bundle
from pygames.slow.invite import Invite, SlowSetup
from pygames.slow.line import Line, load_link
from pygames.slow.save import SlowSave, read_slow_save, to_stored

KINDS = [
    ("monotron", 2, {}),
    ("monotron", 3, {}),
    ("monky5", 2, {}),
    ("monky5", 3, {}),
    ("monad", 2, {"goal": 1}),
    ("monad", 3, {"goal": 1}),
    ("monad", 4, {"goal": 1, "teams": True}),
]


def saves_for(game):
    """One for each player."""
    count = len(game.players)
    setup = SlowSetup.of(game, "5e" * 16, [f"{n + 1:064x}" for n in range(count)], list(game.rules.names))
    return [SlowSave.begin(Invite(setup, player, f"{player + 17:064x}")) for player in range(count)]


class Relay:
    """It has one slot for each player. What it does wrong changes from day to day."""

    def __init__(self, chance):
        self.chance, self.slots, self.old, self.fault, self.lies = chance, {}, [], None, []

    def next_day(self):
        self.fault = self.chance.choice([None, None, None, "down", "swallows", "stale", "lies", "wiped"])
        if self.fault == "wiped":
            self.slots = {}
        self.lies = self.chance.choices(self.old, k=2) if self.old and self.fault in ("stale", "lies") else []
        if self.lies and self.fault == "lies":
            self.lies = [self._forged(*self.lies)]

    def publish(self, player, bundle):
        self.old.append(bundle)
        if self.fault not in ("down", "swallows"):
            self.slots[player] = bundle

    def read(self):
        return [] if self.fault == "down" else self.lies or list(self.slots.values())

    def _forged(self, one, other):
        """More than a real relay could do, which cannot even decrypt: this is what a watcher could."""
        body = json.loads(one["body"])
        game = load_link(body["link"])
        if move := next(game.legal_moves(), None):
            line = Line(game.play(move), body["end"][0], self.chance.choice([0, 3, 99]))
            body |= {"link": line.game.link(""), "end": line.end, "forks": [[0, [move]]]}
        return {"body": json.dumps(body), "statements": one["statements"] + other["statements"]}


class Device:
    def __init__(self, save):
        self.save, self.player, self.merged, self.wakes = save, save.invite.player, set(), 0

    @property
    def replica(self):
        return self.save.replica

    def sync(self, relays):
        """As the page does it. Says whether a relay gave back what the device has."""
        found = {json.dumps(bundle): bundle for relay in relays for bundle in relay.read()}
        if not self.merged.issuperset(found):
            self.merged.update(found)
            self.save = self.save.merge(*found.values())
        own = write_bundle(self.replica.contents)
        self.merged.add(json.dumps(own))
        for relay in relays:
            if own not in relay.read():
                relay.publish(self.player, own)
        return any(own in relay.read() for relay in relays)


class Simulation:
    """Honest players have one device each. With `clashes`, some have two, and so make two different moves."""

    def __init__(self, seed, days=25):
        self.chance = chance = Random(seed)
        name, players, options = chance.choice(KINDS)
        saves = saves_for(pygames.new_game(name, players, seed=seed if name == "monad" else None, **options))
        self.clashes, self.days = chance.random() < 0.3, days
        self.devices = [Device(save) for save in saves + (chance.choices(saves, k=2) if self.clashes else [])]
        self.relays = [Relay(chance) for _ in range(3)]
        self.confirmed, self.open_from, self.counts = [], [], Counter()

    def run(self):
        for day in range(self.days):
            for relay in self.relays:
                relay.next_day()
            for device in self.chance.sample(self.devices, len(self.devices)):
                if device.wakes <= day:
                    self._visit(device)
                    device.wakes = day + self.chance.choice([1, 1, 1, 1, 2, 5])
        self._settle()
        self._check()
        return self.counts

    def _visit(self, device):
        relays = self.relays if self.chance.random() < 0.85 else []
        if self.chance.random() < 0.1:
            device.save = read_slow_save(to_stored(device.save)["text"])
        device.sync(relays)
        before = device.replica
        device.save = device.save.with_replica(self._act(before, device.player))
        moved = before.mover == device.player and device.replica.line.game.number > before.line.game.number
        if device.sync(relays) and moved and device.replica.line.has(before.line.end):
            self.confirmed.append(device.replica.line)
            self.counts["confirmed turns"] += 1

    def _act(self, replica, player):
        roll = self.chance.random()
        if replica.proposal and player in replica.voters - replica.proposal.agreed and roll < 0.8:
            return replica.answer(player, agree=roll < 0.6)
        if replica.game.over:
            return replica if replica.proposal else replica.propose(player)
        if player in replica.left:
            return replica
        if roll < 0.015:
            return replica.leave(player)
        if roll < 0.08 and (target := replica.take_back_for(player)):
            self.counts["take-backs asked for"] += 1
            self.open_from.append(target.end)
            return replica.propose(player)
        if roll < 0.3 and replica.can_idle(player) and (self.clashes or not replica.is_idle(player)):
            self.counts["orders to draw"] += 1
            return replica.set_idle(player, idle=not replica.is_idle(player))
        for _ in range(20):
            if replica.mover != player and replica.mover not in replica.left:
                break
            if replica.mover != player:
                self.open_from.append(replica.line.end)
            replica = replica.play(player, self.chance.choice(list(islice(replica.game.legal_moves(), 6))))
        return replica

    def _settle(self):
        """One relay works, and everybody looks in until nothing changes."""
        relay = self.relays[0]
        relay.fault, relay.lies = None, []
        for _ in range(8):
            before = dict(relay.slots)
            for device in self.devices:
                device.sync([relay])
            if relay.slots == before:
                return
        raise AssertionError("The devices keep publishing.")

    def _check(self):
        first = self.devices[0].replica
        for device in self.devices:
            assert device.replica.game == first.game
            assert write_bundle(device.replica.contents) == write_bundle(first.contents)
        assert len(first.statements) <= 4 * len(first.game.players)
        self.counts.update(games=1, rematches=first.line.round, forks=len(first.forks))
        self.counts["games with a take-back"] += first.line.undone > 0
        assert all(line.rank <= first.line.rank for line in self.confirmed)
        if self.clashes:
            return
        assert not first.forks
        # A turn may go only if its take-back was asked for, or if it rests on a bot's move, which any device makes.
        for line in self.confirmed:
            if line.round == first.line.round:
                kept = min([line.game.number, *(mark.at for mark in self.open_from if mark.round == line.round)])
                assert first.line.moves[:kept] == line.moves[:kept], "A confirmed turn was lost."
