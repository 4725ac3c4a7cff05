"""Starting Chromium, and the kinds of device that it stands in for."""

from scripts.browsers import chromium_path

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # A name for loopback that the browser trusts as little as any other computer on the network.
    "--host-resolver-rules=MAP classroom.test 127.0.0.1",
    # With the microphone permission, these let two pages find each other over loopback alone.
    "--allow-loopback-in-peer-connection",
    "--disable-features=WebRtcHideLocalIpsWithMdns",
]
# V8 spends half of a short test optimising Python's interpreter, which the test then throws away. With this it checks a
# function when it is first called, and optimises only what stays busy for seconds. The benchmarks do without it.
LAZY_COMPILER = "--js-flags=--wasm-lazy-validation --wasm-tiering-budget=2000000000"
PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
TIMEOUT_MS = 60_000


def launch_options(*flags):
    return {"executable_path": chromium_path(), "args": [*FLAGS, *flags]}


def device_options(*, phone=False, **options):
    """Options for a Playwright context."""
    return (PHONE if phone else DESKTOP) | {"locale": "en-GB"} | options


def until(page, condition):
    """Waits for a JavaScript expression that may be a promise, which Playwright's own waiting takes for a yes."""
    page.evaluate(f"""async () => {{
      for (let tries = 0; !(await ({condition})); tries++) {{
        if (tries > {TIMEOUT_MS // 50}) throw new Error("Waited in vain");
        await new Promise((resolve) => setTimeout(resolve, 50));
      }}
    }}""")
