"""How many messages a table sends over the relays. site/tests/net/network.test.ts turns such counts into events."""

import json
from collections import Counter

from pygames.table.table import HOST
from tests.random_play import random_game
from tests.table.room import Room

WHOLE = random_game("monad", 4, 1)


def relayed(*guests):
    room = Room(WHOLE.at(0), *guests)
    for key in guests:
        room.link(key, "relay")
    wait(room, 30)
    room.wire.clear()
    return room


def wait(room, seconds):
    for _ in range(seconds):
        while messages := [(key, *each) for key, peer in room.peers.items() for each in peer.flush(room.now)]:
            room.wire += messages
            for sender, recipient, text in messages:
                room.peers[recipient].receive(sender, text, room.now)
        room.now += 1


def play(room, moves, seconds):
    """Gives how many moves each made."""
    movers = Counter()
    for move in moves:
        key = room.table.holders[room.table.game.to_move]
        room.peers[key].ask("move", move, room.now)
        movers[key] += 1
        wait(room, seconds)
    return movers


def test_in_brisk_play_a_move_is_one_update_for_each_guest_and_confirmations_are_rare():
    room = relayed("Ann", "Bo", "Cy", "Watcher")
    movers = play(room, WHOLE.moves[:45], 4)
    sent = Counter(sender for sender, _, _ in room.wire)
    assert sent[HOST] == 4 * 45
    for key in ("Ann", "Bo", "Cy", "Watcher"):
        assert sent[key] - movers[key] <= 45 // 8
    assert max(len(json.loads(text)["lines"]) for sender, _, text in room.wire if sender == HOST) <= 9


def test_in_a_pause_each_guest_confirms_once_before_the_host_would_repeat_itself():
    room = relayed("Ann", "Bo", "Cy")
    movers = play(room, WHOLE.moves[:1], 600)
    assert Counter(sender for sender, _, _ in room.wire) == Counter(["Ann", "Bo", "Cy", *[HOST] * 3]) + (
        movers - Counter([HOST])
    )
