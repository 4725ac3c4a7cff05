"""A table on a bad network: messages are lost, repeated, late and out of order, and anybody may restart at any time.

`simulate` plays one seeded simulation and asserts what must hold. The tests run hundreds, and `bench/` ten thousand.
"""

import heapq
import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count, islice

import pygames
from pygames.catalogue import rules_of
from pygames.core.chance import Chance
from pygames.core.errors import GameError
from pygames.core.setup import TimeControl
from pygames.table.guest import Guest
from pygames.table.host import Host
from pygames.table.persistence import Membership, read_membership, write_membership
from pygames.table.table import HOST, new_table
from pygames.table.timekeeper import MAX_CREDIT
from tests.random_play import TABLES

LOST, REPEATED, LATE = 0.2, 0.15, 0.1
QUIET_SECONDS = 120
UPDATE_KEYS = {
    *("protocol", "version", "position", "round", "head", "base", "lines", "digest", "view", "lobby", "seat"),
    *("tenure", "joined", "can_take_back", "done", "refused", "refusal"),
}


def simulate(seed, moves=24):
    """After about so many moves, somebody resigns if the rules allow it. Gives a count of what happened."""
    simulation = Simulation(seed)
    while simulation.now < 100 * moves + 1000 and not simulation.finished(moves):
        simulation.something_happens(moves)
    simulation.calm_down()
    simulation.check_agreement()
    return simulation.tally


class Simulation:
    def __init__(self, seed):
        self.chance = chance = Chance(seed)
        name, players = TABLES[seed % len(TABLES)]
        rules = rules_of(name)
        game = pygames.new_game(name, players, seed=chance.bits() if rules.secrets else None)
        for _ in range(chance.pick([0, 0, 3])):
            game = game.play(self.some_move(game))
        if seed % 3 == 0:
            control = TimeControl(chance.pick([4, 15, 40]), chance.pick([0, 2]))
            game = replace(game, setup=replace(game.setup, time_control=control))
        self.invite = {"game": name, "secret": "00" * 16, "host": HOST}
        self.guests = [f"key-of-guest-{n}" for n in range(players - 1 + chance.below(2))]
        self.peers = {key: Guest(rules, HOST) for key in self.guests}
        self.peers[HOST] = Host(new_table(game, [game.to_move], rules.names, chance.bits))
        self.now, self.faulty, self.tally = 0.0, True, Counter()
        self.flying, self.order = [], count()
        self.willing = set()  # to take a move back
        self.confirmed = (self.table.round, self.table.game)
        self.times = None
        for key in self.guests:
            self.connect(key)

    @property
    def table(self):
        return self.peers[HOST].table

    def finished(self, moves):
        game = self.table.game
        stuck = not game.two_sided and game.number >= moves
        return (game.over or stuck) and self.chance.fraction() < 0.05

    def some_move(self, game):
        return self.chance.pick(list(islice(game.legal_moves(), 12)))

    def something_happens(self, moves):
        chance = self.chance
        self.run_until(self.now + 3 * chance.fraction())
        key, luck = chance.pick([HOST, *self.guests]), chance.fraction()
        with suppress(GameError):
            if luck < 0.02:
                self.restart(key)
            elif luck < 0.04 and key != HOST:
                self.connect(key, "away")
            elif luck < 0.1 and key != HOST:
                self.connect(key, chance.pick(["direct", "relay"]))
            elif luck < 0.11:
                self.reseat()
            elif luck < 0.12:
                self.peers[HOST].interrupt(self.now)
            elif luck < 0.3:
                self.chatter(key, moves)
            else:
                self.move(moves)
        self.settle()

    def move(self, moves):
        """Whoever is to move answers the position that they see, which may be an old one."""
        table = self.table
        if table.take_back and self.chance.fraction() < 0.9:
            return self.chatter(self.chance.pick([HOST, *self.guests]), moves)
        if table.bot_to_move:
            table.bot_moves(table.position, self.some_move(table.game))
        for peer in self.peers.values():
            view = peer.view()
            if not view["joined"]:
                peer.ask("join", self.chance.pick(["", "Ann", "<b>Bo</b>"]), self.now)
            elif view["game"] and view["game"]["entry"] and not table.game.over:
                known = getattr(peer, "replica", table).game or table.game
                peer.ask("move", self.some_move(known), self.now)
        return None

    def chatter(self, key, moves):
        peer = self.peers[key]
        view = peer.view()
        if not view["lobby"] or not view["game"]:
            return
        if offer := view["lobby"]["take_back"]:
            self.ask(key, self.chance.pick(["agree", "agree", "agree", "decline"]), str(offer["number"]))
        elif view["game"]["over"]:
            peer.ask("rematch", "", self.now)
        elif len(view["game"]["moves"]) >= moves:
            peer.ask("resign", "", self.now)
        else:
            self.ask(key, *self.chance.pick([("take_back", ""), ("react", "nice"), ("move", "nonsense")]))

    def ask(self, key, verb, text):
        if verb in ("take_back", "agree"):
            self.willing.add(key)
        self.peers[key].ask(verb, text, self.now)

    def reseat(self):
        table = self.table
        free = [seat for seat, holder in enumerate(table.holders) if holder is None]
        seat = self.chance.pick(free or range(len(table.holders)))
        table.give(seat, self.chance.pick([1, *(key for key in table.people if key not in table.holders)]))
        self.tally["seats given"] += 1

    def restart(self, key):
        stored = write_membership(Membership(self.invite, "token", self.peers[key]), self.now)
        self.peers[key] = read_membership(stored, self.chance.bits).peer
        self.tally["host restarts" if key == HOST else "guest restarts"] += 1
        for guest in self.guests if key == HOST else [key]:
            # The other side need not notice.
            self.peers[key].reach(guest if key == HOST else HOST, "direct", self.now)

    def connect(self, guest, route="direct"):
        self.peers[guest].reach(HOST, route, self.now)
        self.peers[HOST].reach(guest, route, self.now)

    def run_until(self, end):
        while True:
            times = [peer.due(self.now) for peer in self.peers.values()] + [self.flying[0][0] if self.flying else None]
            time = min((time for time in times if time is not None), default=end + 1)
            if time > end:
                break
            self.now = max(self.now, time)
            if self.flying and self.flying[0][0] <= self.now:
                _, _, sender, recipient, text = heapq.heappop(self.flying)
                if recipient == HOST and sender not in self.peers[HOST]._guests:
                    self.peers[HOST].reach(sender, "relay", self.now)  # the network takes a message as a sign of life
                self.peers[recipient].receive(sender, text, self.now)
            self.settle()
        self.now = end

    def settle(self):
        self.check_nothing_is_lost()
        for sender, peer in self.peers.items():
            for recipient, text in peer.flush(self.now):
                if sender == HOST:
                    self.check_no_secret(recipient, text)
                self.post(sender, recipient, text)
        self.check_clock()

    def post(self, sender, recipient, text):
        chance, copies = self.chance, 1
        self.tally["messages"] += 1
        if self.faulty:
            copies = 0 if chance.fraction() < LOST else 2 if chance.fraction() < REPEATED else 1
        for _ in range(copies):
            delay = chance.fraction() * (20 if self.faulty and chance.fraction() < LATE else 0.4)
            heapq.heappush(self.flying, (self.now + delay, next(self.order), sender, recipient, text))

    def calm_down(self):
        self.faulty = False
        for key in self.guests:
            if not self.peers[key].view()["connected"]:
                self.connect(key)
        self.run_until(self.now + QUIET_SECONDS)
        for _ in self.table.holders:
            if self.table.clock and self.table.clock.deadline:
                self.run_until(max(self.now, self.table.clock.deadline) + QUIET_SECONDS)
        assert not self.flying
        assert all(peer.due(self.now) is None for peer in self.peers.values()), "a table at rest sends nothing"

    def check_nothing_is_lost(self):
        """The host's game only grows, unless everybody agreed to go back; and no guest finds fault with it."""
        table, (old_round, old) = self.table, self.confirmed
        if table.round != old_round:
            assert old.over
            self.tally["rematches"] += 1
        elif table.game is not old:
            kept = min(old.number, table.game.number)
            assert table.game.moves[:kept] == old.moves[:kept]
            self.tally["moves"] += table.game.number - kept
            self.tally["take-backs"] += kept < old.number
            if kept < old.number:
                assert {holder for holder in table.holders if isinstance(holder, str)} <= self.willing
        self.confirmed = table.round, table.game
        for key in self.guests:
            assert self.peers[key]._trouble is None, self.peers[key]._trouble

    def check_clock(self):
        """Only the time of a person who is to move runs, never faster than time itself, and none is gained unearned."""
        table = self.table
        if not table.clock:
            return
        left, running = table.clock.left_at(self.now), table.clock.running
        assert running is None or (running == table.game.to_move and isinstance(table.holders[running], str))
        now = (self.now, left, running, table.round, table.position, list(table.holders), table.game.over)
        (then, before, was_running, round_, position, holders, was_over), self.times = self.times or now, now
        if round_ != table.round:
            return
        earned = (table.position - position) * (table.game.setup.time_control.increment + max(MAX_CREDIT.values()))
        for seat, (old, new) in enumerate(zip(before, left, strict=True)):
            if holders[seat] == table.holders[seat]:
                assert old - (self.now - then) - 0.01 <= new <= old + earned + 0.01
                assert seat == was_running or new == old or (new > old and earned)
        if table.game.over and not was_over and table.game.last.kind == "timeout":
            assert left[table.game.last.seat] == 0
            self.tally["losses on time"] += 1
        self.tally["timed steps"] += running is not None

    def check_no_secret(self, recipient, text):
        table, game, update = self.table, self.table.game, json.loads(text)
        optional = {"clock": table.clock, "start": game.has_secrets}
        assert update.keys() == UPDATE_KEYS | {key for key, is_sent in optional.items() if is_sent}
        assert "key-of-guest" not in text
        if game.rules.secrets and not game.over:
            assert str(game.setup.seed) not in text
            assert not update["head"]
            # The same position with everything dealt afresh that this guest may not know gives the same view.
            seat = table.seat_of(recipient)
            state = game.state if seat is None else game.rules.secrets.redeal(game.state, seat, self.chance)
            assert update["view"]["board"] == json.loads(json.dumps(game.rules.view(state, seat)))
            start = game.rules.secrets.redeal(game.at(0).state, 0, self.chance)
            assert update["start"]["board"] == json.loads(json.dumps(game.rules.view(start, None)))
            self.tally["secret views"] += 1

    def check_agreement(self):
        table, game = self.table, self.table.game
        for key in self.guests:
            guest, seat = self.peers[key], table.seat_of(key)
            view = guest.view()
            assert view["me"] == seat
            assert not guest.requests
            assert view["game"]["moves"] == list(game.moves)
            if game.rules.secrets and not game.over:
                assert view["game"]["view"] == json.loads(json.dumps(game.view(seat)))
            else:
                assert guest.replica.game.record() == game.record()
            if table.clock:
                assert view["clock"]["left"] == table.match.clock_view()["left"]
                assert view["clock"]["running"] is None
            self.tally["records checked"] += view["checked"]
        self.tally["games"] += 1
        self.tally["games ended"] += game.over
