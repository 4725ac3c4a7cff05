"""Python's way into the page, and what the player sees when it is blocked."""

import re

import pytest
from playwright.sync_api import expect

from e2e.browser import until
from e2e.first_move import new_game, open_and_play, play_next
from e2e.player import alert, button, game_link, start_game, try_move
from e2e.snapshot import CHECKSUM, STORED, wait_for_snapshot

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
# Changes a text of the engine's in the stored memory. Python would run on, and nothing else would notice.
FLIP_BYTES = f"""async () => {{
  const {{ cache, request, response }} = await {STORED};
  const bytes = new Uint8Array(await response.arrayBuffer());
  const found = [...new TextDecoder("latin1").decode(bytes).matchAll(/The bridge has no call/g)];
  for (const {{ index }} of found) bytes[index] ^= 32;
  await cache.put(request, new Response(bytes, {{ headers: response.headers }}));
  return found.length;
}}"""
# Runs before all else in the worker. Any use of wasm-gc leaves a mark, where an old iPhone would crash.
WATCH_WASM_GC = """
  const { Instance, instantiate } = WebAssembly;
  globalThis.wasmGc = [];
  WebAssembly.Instance = function (module, imports) {
    const instance = new Instance(module, imports);
    if (instance.exports.trampoline_call) wasmGc.push("trampoline");
    return instance;
  };
  WebAssembly.instantiate = (module, imports) => {
    if (String(imports?.env?.JsvError_Check).includes("[native code]")) wasmGc.push("error marker");
    return instantiate(module, imports);
  };
"""
NO_MODULES_THROUGH_PORTS = {
    "sender": 'throw new DOMException("no", "DataCloneError")',
    "receiver": 'return post.call(this, ["unreadable"])',
}
UNREADABLE_IS_AN_ERROR = """
  const Channel = MessageChannel;
  globalThis.MessageChannel = function () {
    const channel = new Channel();
    channel.port1.addEventListener("message", ({ data, target }) => {
      if (data[0] === "unreadable") target.dispatchEvent(new MessageEvent("messageerror"));
    });
    return channel;
  };
"""


@pytest.fixture
def page(new_device):
    return new_device(first_visit=True)


def retry(page):
    button(page, "Try again").click()


def run_first_in_worker(host, code):
    (script,) = host.root.glob("assets/interpreter-*")
    host.faults["*/interpreter-*"] = f"{{{code}}}\n".encode() + script.read_bytes()


def python_files(host):
    return [name for name, _ in host.served if name.endswith((".wasm", ".whlz", ".zip")) or "pyscript" in name]


def test_the_home_page_is_there_while_python_downloads_and_a_stall_is_noticed(page, host):
    host.faults["*.wasm"] = "stall"  # after half of it
    page.clock.install()
    page.goto("./")
    expect(page.get_by_role("heading", name="Monotron")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_accessible_name(re.compile(r"\b[56]\d%"))

    def has_stalled():
        page.clock.fast_forward(30_000)
        return "stalled" in alert(page).inner_text()

    assert any(has_stalled() for _ in range(200))
    host.faults.clear()
    retry(page)
    open_and_play(page, host.url)


def test_a_failed_load_says_why_and_a_retry_goes_on_with_the_game(page, host, dist):
    wheel = next(dist.glob("assets/*.whlz"))
    faults = [
        ("*/pyscript-*", 503, "could not be downloaded.*pyscript.*503"),
        ("*.wasm", 404, "could not be downloaded.*wasm.*404"),
        ("*.wasm", "cut", "could not be downloaded.*wasm"),
        ("*/stdlib-*", b"<h1>Log in to the hotel's network</h1>", "could not be downloaded.*stdlib.*bytes"),
        ("*/interpreter-*", 500, "could not be downloaded.*interpreter"),
        ("*.whlz", bytes(wheel.stat().st_size), "could not be started"),
    ]
    game, host.max_age = new_game(), 0
    for number, (pattern, fault, reason) in enumerate(faults):
        host.faults = {pattern: fault}
        retry(page) if number else page.goto(game.link(host.url))
        expect(alert(page)).to_contain_text(re.compile(reason))
    host.faults = {}
    retry(page)
    play_next(page, game)
    expect(alert(page)).to_be_empty()


def test_a_retry_does_not_take_the_wrong_file_from_the_cache_again(page, host):
    host.faults["*.whlz"] = b"<h1>Log in to the hotel's network</h1>"
    page.goto("./")
    expect(alert(page)).to_contain_text("could not be downloaded")
    host.faults.clear()
    retry(page)
    open_and_play(page, host.url)


@pytest.mark.parametrize(
    "lack", ["delete window.WebAssembly", "WebAssembly.validate = () => false", "delete Array.prototype.toSorted", None]
)
def test_a_browser_that_is_too_old_is_told_so_before_it_downloads_python(new_device, host, problems, lack):
    page = new_device(locale="de-AT")
    if lack:
        page.add_init_script(lack)
    else:
        host.faults["*/index-*.js"] = b"a syntax of the future"
    page.goto("./")
    expect(alert(page)).to_contain_text("Dieser Browser kann die Spiele nicht ausführen")
    assert python_files(host) == []
    assert len(problems) == (0 if lack else 1)
    problems.clear()


@pytest.mark.parametrize("file", ["*/texts-en-*", "*/index-*.js"])
def test_a_page_without_its_texts_or_its_script_is_not_blank(page, host, file):
    host.faults = {file: 503, "*.wasm": "stall"}
    page.goto("./")
    expect(alert(page)).to_contain_text("could not be loaded")
    del host.faults[file]
    button(page, "Load again").click()
    expect(page.get_by_role("heading", name="Monotron")).to_be_visible()


def test_the_texts_do_not_wait_for_the_script(page, host):
    host.faults["*/index-*.js"] = "stall"
    with page.expect_response("**/texts-en-*"):
        page.goto("./", wait_until="commit")


def test_an_old_ipad_gets_no_wasm_gc_and_a_mac_does_not_share_its_snapshot(new_device, host):
    run_first_in_worker(host, WATCH_WASM_GC)
    page = new_device(user_agent=IPAD, first_visit=True)
    page.add_init_script(
        "Object.defineProperty(navigator, 'maxTouchPoints', { value: location.search === '?mac' ? 0 : 5 })"
    )
    for number, (device, used) in enumerate([("ipad", []), ("ipad2", []), ("mac", ["error marker", "trampoline"])]):
        game = new_game(second=f"Bob {number}")
        page.goto(game.link(f"{host.url}?{device}"))
        try_move(page, "nonsense")  # an exception, which passes the error marker
        expect(alert(page)).to_contain_text("nonsense")
        play_next(page, game)
        assert page.workers[0].evaluate("wasmGc") == used
        wait_for_snapshot(page)
        assert len(page.workers) == 1
    until(page, f"{STORED}.then((stored) => stored?.request.url.endsWith('false'))")


@pytest.mark.parametrize("end", NO_MODULES_THROUGH_PORTS)
def test_a_browser_that_cannot_send_a_module_sends_its_bytes(new_device, host, end):
    run_first_in_worker(host, UNREADABLE_IS_AN_ERROR)
    page = new_device()
    page.add_init_script(f"""
      const post = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (message, ...rest) {{
        if (message[1] instanceof WebAssembly.Module) {NO_MODULES_THROUGH_PORTS[end]};
        post.call(this, message, ...rest);
      }};
    """)
    open_and_play(page, host.url)


def test_a_plain_host_on_the_local_network_will_do(page, host, origins):
    """With no HTTPS a browser withholds caches, locks and service workers; and this host knows no type for .wasm."""
    host.types[".wasm"] = "application/octet-stream"
    origins.add(f"classroom.test:{host.port}")
    open_and_play(page, host.url.replace("127.0.0.1", "classroom.test"))
    assert page.evaluate("isSecureContext") is False


@pytest.mark.parametrize("redirects", [True, False])
def test_a_link_survives_a_missing_slash_and_an_added_query(new_device, host, redirects):
    host.adds_slash = redirects
    open_and_play(new_device(), host.url.rstrip("/") + "?fbclid=AbC")


def test_a_start_from_the_snapshot_draws_new_random_numbers_and_a_damaged_snapshot_is_replaced(page, host):
    def new_link():
        page.goto("about:blank")
        start_game(page, "Monotron")
        return game_link(page)

    page.goto("./")
    wait_for_snapshot(page)
    assert new_link() != new_link()

    sound = page.evaluate(CHECKSUM)
    assert page.evaluate(FLIP_BYTES) > 0
    page.goto("about:blank")
    open_and_play(page, host.url)
    until(page, f"{CHECKSUM}.then((now) => now && now !== {sound!r})")
    expect(alert(page)).to_be_empty()


def test_a_screen_that_cannot_be_fetched_says_so_and_comes_back_with_the_network(page, host):
    host.faults["*/Settings-*.js"] = 503
    page.goto("./#/settings")
    expect(page.get_by_role("heading", name="Not loaded")).to_be_visible()
    host.faults.clear()
    page.context.set_offline(True)
    page.context.set_offline(False)
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()
