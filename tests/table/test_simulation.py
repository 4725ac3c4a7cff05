from collections import Counter

import pytest

from pygames.table import persistence
from pygames.table.host import Host
from pygames.table.table import Table
from tests.table.simulation import simulate


def test_on_a_bad_network_everybody_ends_on_the_hosts_game_with_no_move_lost_and_no_secret_sent():
    tally = sum((simulate(seed, moves=12) for seed in range(200)), Counter())
    for event in (
        "host restarts",
        "guest restarts",
        "take-backs",
        "rematches",
        "seats given",
        "records checked",
        "losses on time",
    ):
        assert tally[event] >= 10, event
    assert tally["moves"] > 10 * tally["games"]


def leak_a_hand(monkeypatch):
    update = Host._update

    def leaky(self, peer, guest, now):
        sent = update(self, peer, guest, now)
        return sent | {"view": sent["view"] and self.table.game.view(0)}

    monkeypatch.setattr(Host, "_update", leaky)


def forget_the_last_move(monkeypatch):
    record = persistence._record
    monkeypatch.setattr(persistence, "_record", lambda head, lines: record(head, lines[:-1]))


def take_back_unasked(monkeypatch):
    monkeypatch.setattr(Table, "_all_agree", lambda self, seats: True)


def refill_the_clock_on_a_restart(monkeypatch):
    monkeypatch.setattr(persistence, "Clock", lambda left: None)


@pytest.mark.parametrize("fault", [refill_the_clock_on_a_restart, leak_a_hand, forget_the_last_move, take_back_unasked])
def test_the_simulation_finds_a_planted_fault(fault, monkeypatch):
    fault(monkeypatch)
    with pytest.raises(AssertionError):
        sum((simulate(seed, moves=14) for seed in range(40)), Counter())
