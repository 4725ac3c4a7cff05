"""The fields of an invite. test_stored.py has the release's invite."""

import pytest

from pygames import RecordError
from pygames.core.link import Link, read_link, write_link
from pygames.table.invite import read_invite, write_invite

PLAIN = {"game": "monad", "secret": "0123456789abcdef" * 2, "host": "fedcba9876543210" * 4}
RELAYS = ["wss://relay.example.org/", "ws://192.168.1.20:8001/", "ws://[::1]:7777/nostr"]
GAME = b"\x01\x05monad"


def with_fields(fields):
    return write_link("", Link("table", 2, bytes.fromhex(PLAIN["secret"] + PLAIN["host"]) + fields))


def relay_field(url):
    return bytes([2, len(url.encode())]) + url.encode()


def test_an_invite_names_its_relays_in_tagged_fields():
    link = with_fields(GAME + b"\x02\x12relay.example.org/" + relay_field(RELAYS[1]) + relay_field(RELAYS[2]))
    assert read_invite(link) == PLAIN | {"relays": RELAYS}
    assert write_invite("", PLAIN | {"relays": RELAYS}) == link


def test_a_reader_of_version_1_says_that_an_invite_with_relays_is_newer_and_opens_one_without():
    with pytest.raises(RecordError, match="newer"):
        read_link(write_invite("", PLAIN | {"relays": RELAYS}), "table", 1)
    assert write_invite("", PLAIN | {"relays": []}) == write_invite("", PLAIN)


def test_unknown_fields_and_relays_beyond_three_are_passed_over():
    relays = [f"wss://relay{n}.example.org/" for n in range(50)]
    link = with_fields(b"\xf0\x02\xff\xfe" + GAME + b"".join(map(relay_field, relays)) + b"\xf1\x00")
    assert read_invite(link) == PLAIN | {"relays": relays[:3]}


@pytest.mark.parametrize(
    "url",
    [
        "https://example.org/",
        "wss://known.example.org@other.example.org/",
        "wss://example.org/?password=1",
        "wss://exämple.org/",
        "wss://example.org/\n",
        "wss://example.org/" + "a" * 120,
        "",
    ],
)
def test_an_address_that_is_no_plain_relay_is_neither_read_nor_written(url):
    with pytest.raises(RecordError, match="damaged"):
        read_invite(with_fields(GAME + relay_field(url)))
    assert read_invite(write_invite("", PLAIN | {"relays": [url, RELAYS[0]]}))["relays"] == RELAYS[:1]


@pytest.mark.parametrize("fields", [b"", GAME[:-1], GAME + b"\x02", GAME + b"\x09\x05abc", relay_field(RELAYS[0])])
def test_fields_that_break_off_or_lack_the_game_are_refused(fields):
    with pytest.raises(RecordError, match="damaged"):
        read_invite(with_fields(fields))
