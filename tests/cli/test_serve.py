import os
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

SERVE = """
import pathlib, signal, sys
from pygames.cli import built_site, main, serve
signal.signal(signal.SIGINT, signal.default_int_handler)  # a test run in the background inherits "ignore"
built_site.PLACES = [pathlib.Path(sys.argv[1])]
serve.USUAL_PORTS = [int(port) for port in sys.argv[2:]]
sys.exit(main(["serve"]))
"""


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        yield other_program.getsockname()[1]


@pytest.fixture
def server(small_site, taken_port):
    """With its output in a pipe, and its usual port taken."""
    command = [sys.executable, "-c", SERVE, small_site, str(taken_port), "0"]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=environment) as child:
        child.url = urlsplit(child.stdout.readline().split()[-1])
        yield child
        child.kill()


def get(server, path):
    connection = HTTPConnection(server.url.netloc, timeout=30)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


def test_the_printed_address_serves_each_file_with_the_type_that_browsers_insist_on(server, small_site, taken_port):
    assert server.url.hostname == "localhost"
    assert server.url.port != taken_port
    status, headers, body = get(server, "/?utm_source=chat")
    assert (status, headers["Cache-Control"], body) == (200, "no-cache", (small_site / "index.html").read_bytes())
    assert get(server, "/assets/index-11111111.js")[1]["Content-Type"] == "text/javascript"
    assert get(server, "/assets/python-11111111.wasm")[1]["Content-Type"] == "application/wasm"


def test_nothing_but_the_files_of_the_site_is_served(server, tmp_path):
    (tmp_path / "secret.txt").write_text("secret")
    for path in (
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/assets/",
        "/assets/gone.js",
        "/a%00b",
        "/%ed%a0%80",
        "/relay",
    ):
        status, headers, body = get(server, path)
        assert (status, headers["Cache-Control"], body) == (404, "no-cache", b"<h1>Not found</h1>"), path


@pytest.mark.skipif(os.name == "nt", reason="Ctrl+C cannot be sent to one process")
def test_ctrl_c_ends_it_quietly(server):
    for path in ("/", "/%ed%a0%80", "/" + "a" * 5000, "/%ff"):
        get(server, path)
    server.send_signal(signal.SIGINT)
    assert server.communicate(timeout=30) == ("", "")
    assert server.returncode == 0


def test_a_port_that_was_asked_for_and_is_taken_is_named(command, small_site, taken_port):
    code, _, error = command("serve", "--port", taken_port)
    assert code == 1
    assert f"Port {taken_port} is in use" in error


@pytest.mark.parametrize("port", ["65536", "-1", "http"])
def test_a_port_is_a_number_in_range(command, port):
    code, _, error = command("serve", "--port", port)
    assert code == 2
    assert "0 to 65535" in error
