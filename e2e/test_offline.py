"""After one visit the site needs no server, and a new release takes over whole, between games."""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter

import pytest
from playwright.sync_api import expect

from e2e.browser import until
from e2e.first_move import new_game, open_and_play, play_next, start_on_one_device
from e2e.player import alert, button, status
from e2e.table import play_online
from e2e.workshop import WORKSHOP_FILE, open_workshop, output, wait_until_kept, write
from pygames.catalogue import GAMES
from scripts.build import SOURCE_URL
from scripts.tools import PACKAGES, ROOT

ENGINE_FILES = ("pyodide.asm-", "pyscript-", "interpreter-", "stdlib-", "pygames-")
WAITING = "navigator.serviceWorker.getRegistration().then((each) => Boolean(each.waiting))"
# As if the tab with the game were reloading at that moment. It ends when the question has been asked again.
MISS_THE_GAME_ONCE = """() => new Promise((resolve) => {
  navigator.locks.query = async () => {
    navigator.locks.query = () => {
      delete navigator.locks.query;
      return navigator.locks.query().finally(resolve);
    };
    return {};
  };
})"""


@pytest.fixture
def page(new_device):
    return new_device(service_workers="allow", first_visit=True)


@pytest.fixture(scope="module")
def next_release(dist, tmp_path_factory):
    """A real build in which the page marks itself, and the engine calls Ada by another name."""
    root = tmp_path_factory.mktemp("release")
    for name in ("docs", "pygames", "scripts", "site"):
        shutil.copytree(ROOT / name, root / name, ignore=shutil.ignore_patterns("node_modules", "__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", root)
    (root / "site" / "node_modules").symlink_to(PACKAGES, target_is_directory=True)
    additions = {
        "site/src/main.tsx": 'document.documentElement.dataset.release = "next";',
        "pygames/bridge.py": """_encode = lambda value: json.dumps(value).replace('"Ada"', '"Lovelace"')""",
    }
    for name, line in additions.items():
        (root / name).write_text(f"{(root / name).read_text('utf-8')}\n{line}\n", "utf-8")
    build = "import pathlib, scripts.build as b; b.build_into(pathlib.Path('dist').resolve())"
    subprocess.run([sys.executable, "-c", build], cwd=root, env=os.environ | {SOURCE_URL: "source/"}, check=True)
    return root / "dist"


def wait_until_cached(page):
    until(page, "navigator.serviceWorker.controller?.state === 'activated'")


def expect_next_release(page):
    expect(page.locator("html")).to_have_attribute("data-release", "next")


def is_next_release(page):
    return page.locator("html").get_attribute("data-release") == "next"


def test_a_first_visit_downloads_little_and_nothing_twice(page, host):
    host.compress, host.max_age = True, 0
    page.goto("./")
    wait_until_cached(page)
    assert sum(size for _, size in host.served) <= 5_500_000
    large = Counter(name for name, size in host.served if size > 100_000)
    assert set(large.values()) == {1}
    left = {f"assets/{path.name}" for path in host.root.glob("assets/*")} - {name for name, _ in host.served}
    assert [name for name in left if not WORKSHOP_FILE.match(name)] == []


def test_the_page_itself_is_small(page, host):
    host.compress, host.faults["*.wasm"] = True, 404
    page.goto("./")
    expect(alert(page)).to_contain_text("could not be downloaded")
    # Playwright's "networkidle" may wait for ever, for the script of the worker that the failure ends.
    count = 0
    while count < (count := len(host.served)):
        page.wait_for_timeout(500)
    own = [size for name, size in host.served if not name.removeprefix("assets/").startswith(ENGINE_FILES)]
    assert 0 < sum(own) < 100_000


def test_after_one_visit_to_the_home_page_every_game_plays_with_the_server_stopped(page, host):
    host.max_age = 0
    page.goto("./")
    wait_until_cached(page)
    host.stop()
    for name in GAMES:
        page.goto("about:blank")
        game = open_and_play(page, f"{host.url}?utm_source=chat", new_game(name))
    page.reload()
    expect(page.get_by_role("log")).to_contain_text(game.moves[-1])
    page.goto("./#/quest/play")
    expect(status(page)).to_have_text("Move to start.")
    page.goto("./#/rules/monotron")
    expect(page.get_by_role("img").first).to_be_visible()
    page.wait_for_function("[...document.images].every((image) => image.naturalWidth || image.loading === 'lazy')")
    expect(alert(page)).to_be_empty()


def test_a_release_waits_for_the_game_in_every_tab_and_then_takes_over_whole(page, host, next_release):
    game = start_on_one_device(page)
    wait_until_cached(page)
    page.evaluate("caches.open('a-neighbour')")
    host.root = next_release
    host.served.clear()

    home = page.context.new_page()
    home.goto("./")
    until(home, WAITING)
    home.evaluate(MISS_THE_GAME_ONCE)
    game = play_next(page, game)
    page.reload()
    play_next(page, game)
    expect(status(page)).not_to_contain_text("Lovelace")
    assert (is_next_release(home), is_next_release(page)) == (False, False)
    assert not [name for name, _ in host.served if name.endswith(".wasm")]

    host.stop()
    page.goto("./#/")
    expect_next_release(page)
    expect_next_release(home)
    page.goto(new_game(second="Cy").link(host.url))
    expect(page.locator("main")).to_contain_text("Lovelace")
    kept = page.evaluate("""async () => Object.fromEntries(await Promise.all((await caches.keys()).map(async (name) =>
      [name, (await (await caches.open(name)).keys()).map((request) => request.url)])))""")
    assert "a-neighbour" in kept
    wheels = [url for urls in kept.values() for url in urls if url.endswith(".whlz")]
    assert wheels == [f"{host.url}assets/{next(next_release.glob('assets/*.whlz')).name}"]


def test_the_workshop_stays_offline_through_a_release_in_which_it_was_never_opened(page, host, next_release):
    open_workshop(page)
    write(page, "def choose(game):\n    print('still here')\n    return 'resign 0'")
    wait_until_kept(page, host)
    page.goto("./#/")
    host.root = next_release
    page.reload()
    expect_next_release(page)
    host.stop()
    page.goto("./#/bots")
    button(page, "Run").click()
    expect(output(page)).to_contain_text("still here")


def test_a_release_that_is_half_published_never_takes_over(page, host, dist, next_release):
    game = start_on_one_device(page)
    wait_until_cached(page)
    host.root = next_release
    install = """async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      const worker = registration.installing;
      while (worker?.state === "installing") await new Promise((resolve) => { worker.onstatechange = resolve });
      return Boolean(registration.waiting);
    }"""
    old = {"*.whlz": next(dist.glob("assets/*.whlz")).read_bytes(), "index.html": (dist / "index.html").read_bytes()}
    for host.faults in ({"*.whlz": 404}, *({name: content} for name, content in old.items())):
        assert not page.evaluate(install)
    page.reload()
    play_next(page, game)
    host.faults = {}
    until(page, f"({install})()")  # the first try may join the browser's own, which still had the old page


def test_a_page_whose_files_the_host_has_dropped_loads_the_new_release(new_device, host, next_release):
    page = new_device()
    host.faults["*.whlz"] = 503
    with page.expect_response(lambda response: response.url == host.url and response.request.resource_type == "fetch"):
        page.goto(new_game().link(host.url))
    expect(alert(page)).to_contain_text("could not be downloaded")
    host.root, host.faults = next_release, {}
    button(page, "Try again").click()
    expect_next_release(page)
    play_next(page, new_game())


def test_under_a_stale_release_an_invite_opens_and_a_newer_link_brings_the_update(page, host, next_release, relay):
    """Both while another tab is in a game, which is left alone."""
    game = start_on_one_device(page)
    wait_until_cached(page)
    host.root = next_release
    host.faults["assets/*"] = 404
    other = page.context.new_page()
    invite = play_online(other, new_game(second="Cy"))
    assert invite.startswith(host.url)
    assert not is_next_release(other)

    host.faults.clear()
    other.goto("./#future1-AAAA")
    expect_next_release(other)
    assert other.evaluate("performance.getEntriesByType('navigation')[0].name").endswith("#future1-AAAA")
    expect(alert(other)).not_to_be_empty()  # there is no newer one still, so here it ends
    play_next(page, game)
    assert not is_next_release(page)


def test_the_first_release_is_replaced_at_once(page, host, next_release):
    """It is known by a cache that it lacks."""
    game = start_on_one_device(page)
    wait_until_cached(page)
    assert page.evaluate("caches.delete(`pygames-site ${location.pathname} is complete`)")
    host.root = next_release
    home = page.context.new_page()
    home.goto("./")
    expect_next_release(home)
    play_next(page, game)


def test_the_site_can_be_installed_and_its_links_have_a_card(page, host):
    page.goto("./")
    browser = page.context.new_cdp_session(page)
    manifest = browser.send("Page.getAppManifest")
    assert manifest["errors"] == []
    # Every context of Playwright's is a private window.
    errors = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}

    size = """(src) => new Promise((resolve, onerror) => {
      const onload = () => resolve(`${image.width}x${image.height}`);
      const image = Object.assign(new Image(), { src, onerror, onload });
    })"""
    for icon in json.loads(manifest["data"])["icons"]:
        assert icon["sizes"] in ("any", page.evaluate(size, icon["src"]))
    assert page.evaluate(size, page.locator("link[rel=apple-touch-icon]").get_attribute("href")) == "512x512"
    assert page.evaluate(size, page.locator("meta[property='og:image']").get_attribute("content")) == "1200x630"
