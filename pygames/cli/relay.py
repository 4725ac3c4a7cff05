"""The Nostr relay of `pygames serve --relay`. Needs the extra `relay`.

It listens on loopback, and the site's server passes WebSockets on to it. So the site's address is also the relay's:
there is one port to let through a firewall, and invites stay good when the server is started again.
"""

from __future__ import annotations

import asyncio
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from nostr_sdk import (
    Event,
    LocalRelay,
    LocalRelayBuilder,
    RateLimit,
    WritePolicy,
    WritePolicyResult,
    uniffi_set_event_loop,
)

MAX_CONNECTIONS = 300
EVENTS_A_MINUTE = 600
"""For each connection, not each address: a class may share one."""
MAX_SUBSCRIPTIONS = 100
MAX_STORED_BYTES = 64_000_000
_OVERHEAD_BYTES = 1000


class StorageLimit(WritePolicy):  # type: ignore[misc]  # nostr-sdk has no types
    """Left to itself, the relay would keep 75,000 events of up to 64 KB each in memory."""

    def __init__(self) -> None:
        self._sizes: dict[int, int] = {}
        self._total = 0

    async def admit_event(self, event: Event, socket_addr: str) -> WritePolicyResult:
        if not event.kind().is_ephemeral():
            slot, size = _slot_of(event), len(event.as_json().encode())
            growth = max(0, size + _OVERHEAD_BYTES - self._sizes.get(slot, 0))
            if self._total + growth > MAX_STORED_BYTES:
                return WritePolicyResult.REJECT("this relay is full until it is started again")
            self._sizes[slot] = self._sizes.get(slot, 0) + growth
            self._total += growth
        return WritePolicyResult.ACCEPT()


def _slot_of(event: Event) -> int:
    """The same for events that replace each other, by NIP-01."""
    kind = event.kind()
    if not (kind.is_replaceable() or kind.is_addressable()):
        return hash(event.id().to_hex())
    tags = (tag.to_vec() for tag in event.tags() if kind.is_addressable())
    name = next((tuple(tag[1:2]) for tag in tags if tag[:1] == ["d"]), ())
    return hash((kind.as_u16(), event.author().to_hex(), name))


class Relay:
    def __init__(self, port: int) -> None:
        self._port = port

    def connect(self, client: socket.socket, handshake: bytes) -> None:
        """Carries a WebSocket, whose opening request has been read, until either side closes it."""
        with socket.create_connection(("127.0.0.1", self._port)) as relay:
            for end in (client, relay):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            client.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, True)  # a phone leaves without a word
            relay.sendall(handshake)
            answers = threading.Thread(target=_forward, args=(relay, client), daemon=True)
            answers.start()
            _forward(client, relay)
            answers.join()


def _forward(source: socket.socket, target: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(65_536):
            target.sendall(data)
    for end in (source, target):
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)


@contextmanager
def running_relay() -> Iterator[Relay]:
    _raise_open_file_limit()
    loop = asyncio.new_event_loop()  # on which the relay calls its policy
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    uniffi_set_event_loop(loop)
    relay, port = asyncio.run_coroutine_threadsafe(_start(), loop).result()
    try:
        yield Relay(port)
    finally:
        relay.shutdown()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


async def _start() -> tuple[LocalRelay, int]:
    limits = RateLimit(max_reqs=MAX_SUBSCRIPTIONS, notes_per_minute=EVENTS_A_MINUTE)
    builder = LocalRelayBuilder().addr("127.0.0.1").max_connections(MAX_CONNECTIONS).max_filter_limit(500)
    relay = builder.rate_limit(limits).write_policy(StorageLimit()).build()
    await relay.run()
    return relay, urlsplit(str(await relay.url())).port or 0


def _raise_open_file_limit() -> None:
    """A connection takes three descriptors here, and macOS starts a process with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < 4 * MAX_CONNECTIONS:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (4 * MAX_CONNECTIONS, hard))
