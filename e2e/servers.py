"""Other people's servers for online play, on loopback: the relays of `nostr-relay` and `nostr-sdk`, and coturn."""

import asyncio
import json
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from nostr_sdk import (
    LocalRelayBuilder,
    LocalRelayBuilderNip42,
    LocalRelayBuilderNip42Mode,
    RateLimit,
    uniffi_set_event_loop,
)

from scripts.tools import from_conda_forge, install_group

PATIENCE = 120
# The newest Python for which the relay's signature library has wheels.
RELAY_PYTHON = (3, 13)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class _Server:
    """A process that listens on a port. After `stop`, it starts again on the same one."""

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="pygames-"))
        self._process = None

    def start(self):
        if self._process:
            return
        with (self.folder / "log").open("a") as log:
            self._process = subprocess.Popen(self._command(), cwd=self.folder, stdout=log, stderr=log)
        deadline = time.monotonic() + PATIENCE
        while not self._listens():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"{type(self).__name__} did not start:\n{self.log()}")
            time.sleep(0.1)

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

    def log(self):
        return (self.folder / "log").read_text()

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class Relay(_Server):
    """With the checks that it ships with, among them a limit of 4,096 characters for an event."""

    @property
    def url(self):
        return f"ws://127.0.0.1:{self.port}"

    def wipe(self):
        """It comes back with nothing stored."""
        self.stop()
        for file in self.folder.glob("events.sqlite3*"):
            file.unlink()
        self.start()

    def _command(self):
        validators = [f"nostr_relay.validators.{name}" for name in ("is_not_too_large", "is_signed", "is_recent")]
        config = {
            "storage": {"sqlalchemy.url": "sqlite+aiosqlite:///events.sqlite3", "validators": validators},
            "gunicorn": {"bind": f"127.0.0.1:{self.port}"},
        }
        (self.folder / "relay.yaml").write_text(json.dumps(config))
        # Under uvicorn it is one process, and listens on 127.0.0.1.
        return [_relay_program(), "-c", "relay.yaml", "serve", "--use-uvicorn"]


def _relay_program():
    own = sys.version_info[:2] <= RELAY_PYTHON
    version = ".".join(map(str, sys.version_info[:2] if own else RELAY_PYTHON))
    folder = install_group(
        "relay", version, lambda: sys.executable if own else from_conda_forge("python", version) or version
    )
    assert folder, "nostr-relay could not be installed."
    return folder / "nostr-relay"


@contextmanager
def sdk_relay(*, per_minute=600, work_bits=0, auth=False):
    """The address of a `nostr-sdk` relay. Its limit of events is for each connection."""
    builder = LocalRelayBuilder().addr("127.0.0.1").rate_limit(RateLimit(max_reqs=20, notes_per_minute=per_minute))
    if work_bits:
        builder = builder.min_pow(work_bits)
    if auth:
        builder = builder.nip42(LocalRelayBuilderNip42(mode=LocalRelayBuilderNip42Mode.BOTH))
    relay = builder.build()

    async def start():
        uniffi_set_event_loop(asyncio.get_running_loop())  # it is global, and the command's relay sets it too
        await relay.run()
        return f"ws://127.0.0.1:{urlsplit(str(await relay.url())).port}/"

    with ThreadPoolExecutor() as thread:  # this one's event loop is Playwright's
        url = thread.submit(asyncio.run, start()).result()
    try:
        yield url
    finally:
        relay.shutdown()


@contextmanager
def delayed(url, seconds):
    """The address of a proxy that holds back whatever a relay says after the handshake, with None for ever."""

    def forward(source, target, delay):
        with suppress(OSError):
            target.sendall(source.recv(65_536))
            while data := source.recv(65_536):
                if delay is not None:
                    time.sleep(delay)
                    target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)

    def carry(client):
        with suppress(OSError), client, socket.create_connection(("127.0.0.1", urlsplit(url).port)) as relay:
            threading.Thread(target=forward, args=(client, relay, 0), daemon=True).start()
            forward(relay, client, seconds)

    def accept(server):
        with suppress(OSError):
            while True:
                threading.Thread(target=carry, args=(server.accept()[0],), daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=accept, args=(server,), daemon=True).start()
        yield f"ws://127.0.0.1:{server.getsockname()[1]}/"
        with suppress(OSError):
            server.shutdown(socket.SHUT_RDWR)  # ends the wait in `accept`


@contextmanager
def difficult_relays():
    """Addresses by what is wrong with each. Only "slow" and "auth" can carry a whole game."""
    with ExitStack() as stack:
        start = stack.enter_context
        yield {
            "dead": f"ws://127.0.0.1:{free_port()}/",
            "silent": start(delayed(start(sdk_relay()), None)),
            "slow": start(delayed(start(sdk_relay()), 1.5)),
            "limited": start(sdk_relay(per_minute=2)),
            "work": start(sdk_relay(work_bits=28)),
            "auth": start(sdk_relay(auth=True)),
        }


class Turn(_Server):
    USER, PASSWORD = "test", "secret"

    @property
    def url(self):
        return f"turn:127.0.0.1:{self.port}"

    @staticmethod
    def installed():
        return shutil.which("turnserver") is not None

    def _command(self):
        return [
            *("turnserver", "-n", "--listening-ip=127.0.0.1", "--relay-ip=127.0.0.1", f"--listening-port={self.port}"),
            *("--lt-cred-mech", f"--user={self.USER}:{self.PASSWORD}", "--realm=test", "--allow-loopback-peers"),
            *("--no-tls", "--no-dtls", "--no-cli", "--verbose", "--log-file=stdout", "--relay-threads=1"),
            *(f"--pidfile={self.folder / 'pid'}", f"--db={self.folder / 'users'}"),
        ]
