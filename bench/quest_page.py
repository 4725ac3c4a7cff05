"""Monad Quest in the browser: a tick with its crossing, the delay of a key, speed by screen rate, and memory."""

import argparse
import json
import statistics
from collections.abc import Sequence

from playwright.sync_api import Page, expect

from bench.browser import chromium, new_profile, pages_host
from e2e.browser import TIMEOUT_MS
from e2e.quest_player import FakeDisplay, open_level
from pygames import quest
from pygames.quest import calls

FRAME_MS = 1000 / 60
ROOM = "#..........#\n" * 6 + "#.@.......O#\n############\n"

# A call begins by writing its request and ends by reading its answer, so these two see the whole crossing. The
# solution's keys take the place of the player's. With `loop`, its end is left out and it begins again.
FOLLOW_TICKS = """({ solution, loop }) => {
  const { stringify, parse } = JSON;
  const sent = [];
  let ticks = 0;
  window.crossings = [];
  JSON.stringify = (value, ...rest) => {
    if (value?.name === "quest.tick") {
      value.args.keys = value.args.keys.map(() => solution[loop ? ticks++ % solution.length : ticks++] ?? "");
      sent.push([performance.now(), value.args.keys.length]);
    }
    return stringify(value, ...rest);
  };
  JSON.parse = (text, ...rest) => {
    const value = parse(text, ...rest);
    const [start, count] = (value?.result?.player && sent.shift()) || [];
    if (count === 1 && !loop) crossings.push(performance.now() - start);
    return value;
  };
}"""

TIME_DRAWING = """() => {
  const request = requestAnimationFrame.bind(window);
  window.drawings = [];
  window.requestAnimationFrame = (callback) => request((now) => {
    const start = performance.now();
    callback(now);
    drawings.push(performance.now() - start);
  });
}"""

# After each drawing, looks for the highest pixel of fur. A jump shows when that is above any seen at rest.
WATCH_JUMPS = """() => {
  const canvas = document.querySelector("[role=application]");
  const request = requestAnimationFrame.bind(window);
  const furTop = () => {
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return Math.floor(pixels.indexOf(0xff358fff) / canvas.width);
  };
  let [atRest, frames] = [Infinity, undefined];
  window.delays = [];
  window.resting = 0;
  addEventListener("keydown", ({ code }) => {
    if (code === "ArrowUp") [frames, window.resting] = [0, 0];
  });
  window.requestAnimationFrame = (callback) => request((now) => {
    callback(now);
    const top = furTop();
    if (frames === undefined && !delays.length && top >= 0) atRest = Math.min(atRest, top);
    if (frames === undefined) resting = top >= atRest ? resting + 1 : 0;
    else if (++frames && top < atRest) [frames] = [undefined, delays.push(frames)];
  });
}"""


def busiest_level() -> str:
    """The one whose frames are longest, over its solution."""

    def load(level_id: str) -> float:
        calls.start(level=calls.check_text(text=level_id)["text"], progress=None)
        return statistics.fmean(len(json.dumps(calls.tick(keys=[keys]))) for keys in quest.solution(level_id))

    return max(quest.levels(), key=load)


def of_a_frame(times: Sequence[float]) -> str:
    median, worse = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    return f"{median:.2f} ms, {median / FRAME_MS:.0%} of a frame (95th percentile {worse:.2f} ms, {len(times)} timed)"


def ticks(page: Page, level_id: str) -> None:
    open_level(page, level_id)
    page.evaluate(FOLLOW_TICKS, {"solution": quest.solution(level_id), "loop": False})
    display = FakeDisplay(page)
    # With no graphics card the page's thread paints each frame itself, and an answer would wait behind that.
    page.add_style_tag(content="main { display: none !important }")
    page.keyboard.press("ArrowDown")
    display.show(len(quest.solution(level_id)))
    print(f"A tick of {level_id} with its crossing: {of_a_frame(page.evaluate('crossings'))}")


def drawing(page: Page, level_id: str) -> None:
    open_level(page, level_id)
    page.evaluate(FOLLOW_TICKS, {"solution": quest.solution(level_id), "loop": True})
    display = FakeDisplay(page)
    page.evaluate(TIME_DRAWING)
    page.keyboard.press("ArrowDown")
    display.show(600)
    print(f"The page's own script for a frame: {of_a_frame(page.evaluate('drawings'))}")


def keys(page: Page, _: str) -> None:
    page.set_viewport_size({"width": 640, "height": 360})
    open_level(page, ROOM)
    page.keyboard.press("ArrowDown")
    page.wait_for_timeout(8000)  # until the list of keys has gone, and the view has taken its room
    page.evaluate(WATCH_JUMPS)
    for jump in range(30):
        page.wait_for_function(f"delays.length === {jump} && resting > {20 if jump else 80}", polling=37)
        page.keyboard.press("ArrowUp")
    delays = page.evaluate("delays")
    counts = ", ".join(f"{delays.count(frames)} in frame {frames}" for frames in sorted(set(delays)))
    print(f"Jumps first drawn after their key: {counts}")


def rates(page: Page, _: str) -> None:
    open_level(page, ROOM)
    display = FakeDisplay(page)
    page.keyboard.press("ArrowDown")
    for hertz in (60, 120, 144):
        before = display.show(hertz, hertz)
        print(f"Ticks a second at {hertz} Hz: {(display.show(10 * hertz, hertz) - before) / 10:.1f}")


def memory(page: Page, level_id: str) -> None:
    """The page's own heap. The engine's memory is measured in Python."""
    page.set_viewport_size({"width": 320, "height": 180})
    open_level(page, level_id)
    page.evaluate(FOLLOW_TICKS, {"solution": [*quest.solution(level_id)[:-60], "X"], "loop": True})
    display, tools = FakeDisplay(page), page.context.new_cdp_session(page)
    page.keyboard.press("ArrowDown")
    sizes = []
    for _ in range(10):
        played = display.show(1200, hertz=20)
        tools.send("HeapProfiler.collectGarbage")
        sizes.append(tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6)
    print(f"The page's heap after each minute, over {played} ticks: {' '.join(f'{size:.2f}' for size in sizes)} MB")


def main() -> None:
    parts = {part.__name__: part for part in (ticks, drawing, keys, rates, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    expect.set_options(timeout=TIMEOUT_MS)
    level_id = busiest_level()
    with (
        pages_host() as host,
        chromium() as browser,
        new_profile(browser, base_url=host.url, service_workers="block") as context,
    ):
        for part in [parts[only]] if only else parts.values():
            with context.new_page() as page:
                part(page, level_id)


if __name__ == "__main__":
    main()
