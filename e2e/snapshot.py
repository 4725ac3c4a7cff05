"""Python's memory snapshot in the browser tests. One real first visit makes it, and other devices start from it."""

import json

from e2e.browser import device_options, until
from e2e.host import Host
from scripts.tools import ROOT, digest

SHARED = "shared-snapshot"
# The stored entry, or nothing.
STORED = """(async () => {
  const name = (await caches.keys()).find((each) => each.startsWith("pygames-python"));
  const cache = name && (await caches.open(name));
  const [request] = (await cache?.keys()) ?? [];
  const response = request && (await cache.match(request));
  return response && { cache, request, response };
})()"""
CHECKSUM = f"{STORED}.then((stored) => stored && [...stored.response.headers].join())"
DOWNLOAD = f"""async () => {{
  const {{ request, response }} = await {STORED};
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), {{ href, download: "" }}).click();
  return {{ query: new URL(request.url).search, headers: [...response.headers] }};
}}"""
# Only a page's first look finds it, so that dropping it works as it does for a player.
FIND_SHARED = """({ url, query, headers }) => {
  if (!url.startsWith(location.origin) || !globalThis.caches) return;
  caches.match = async (key, options) => {
    const found = CacheStorage.prototype.match.call(caches, key, options);
    if (!String(key).endsWith(query)) return found;
    delete caches.match;
    return (await found) ?? new Response((await fetch(url)).body, { headers });
  };
}"""


def wait_for_snapshot(page):
    until(page, STORED)


class SharedSnapshot:
    """Kept in build/ for as long as the site and the browser stay the same."""

    def __init__(self, browser, dist):
        content, about = ROOT / "build" / "snapshot.bin", ROOT / "build" / "snapshot.json"
        version = digest(browser.version.encode(), *(path.name.encode() for path in _engine_files(dist)))
        if not about.exists() or json.loads(about.read_bytes())["version"] != version:
            with Host(dist) as host, browser.new_context(**device_options(service_workers="block")) as context:
                page = context.new_page()
                page.goto(host.url)
                wait_for_snapshot(page)
                with page.expect_download() as download:
                    entry = page.evaluate(DOWNLOAD)
                download.value.save_as(content)
            about.write_text(json.dumps(entry | {"version": version}))
        self._content, self._entry = content.read_bytes(), json.loads(about.read_bytes())

    def give_to(self, context, host):
        host.extra_files[SHARED] = self._content
        context.add_init_script(f"({FIND_SHARED})({json.dumps(self._entry | {'url': host.url + SHARED})})")


def _engine_files(dist):
    names = ("pyodide*", "interpreter-*", "stdlib-*", "*.whlz")
    return sorted(path for name in names for path in (dist / "assets").glob(name))
