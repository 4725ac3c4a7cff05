"""The weekly check of the default relays, here on relays of its own."""

import subprocess
from contextlib import ExitStack

from e2e.servers import free_port, sdk_relay
from scripts.tools import SITE, program


def check(*urls):
    command = [program("node"), "--experimental-websocket", SITE / "scripts" / "check-relays.mjs", *urls]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


def test_the_check_passes_with_four_working_relays_and_fails_with_three(shared_relay, dist):
    shared_relay.start()
    with ExitStack() as stack:
        kinds = [{}, {"auth": True}, {"per_minute": 30}, {"work_bits": 28}]
        urls = [f"ws://127.0.0.1:{free_port()}", *(stack.enter_context(sdk_relay(**kind)) for kind in kinds)]
        four, three = check(shared_relay.url, *urls), check(*urls)
    assert (four.returncode, three.returncode) == (0, 1), four.stdout + four.stderr
    assert "3 of 5 relays work" in three.stdout
    assert f"{urls[0]} unreachable" in three.stdout
    assert "pow:" in three.stdout
