"""Touch controls, gamepads, pausing and the picture. site/tests/quest has the keyboard's layouts and the timing."""

import pytest
from playwright.sync_api import expect

from e2e.axe import assert_accessible
from e2e.player import button, status
from e2e.quest_player import FakeDisplay, await_start, open_level, progress_after, store, time_text, timer
from pygames import quest

# It takes all four keys: left for the gem, a jump over the spikes, and a crawl to the portal.
COURSE = """\
#...........##...#
#...........##...#
#...........##...#
#...........##...#
#*.@..^........O.#
##################
"""
THROUGH = ["L"] * 14 + ["R"] * 20 + ["RU"] * 14 + ["R"] * 30 + ["RD"] * 60

HIGHEST_FUR = """(canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return Math.floor(new Uint32Array(data.buffer).indexOf(0xff358fff) / canvas.width);
}"""

# The controls and captions that lie over any pixel of the fox's fur, or null if no fox is drawn.
OVER_THE_FOX = """(canvas) => {
  const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  const { left, top, width } = canvas.getBoundingClientRect();
  const scale = width / canvas.width;
  const fur = [...pixels.keys()].filter((at) => pixels[at] === 0xff358fff);
  const places = fur.map((at) => [left + (at % canvas.width) * scale, top + Math.floor(at / canvas.width) * scale]);
  const overlays = [...document.querySelectorAll("main :is(button, h1, .quest-captions p)")].filter((overlay) => {
    const box = overlay.getBoundingClientRect();
    return places.some(([x, y]) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
  });
  return fur.length ? overlays.map((overlay) => overlay.outerHTML) : null;
}"""

# What a reset of the GPU does, to every canvas that has been drawn on or from.
GPU_RESET = """() => {
  const canvases = new Set();
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (...args) {
    canvases.add(this);
    return getContext.apply(this, args);
  };
  window.resetGpu = () => {
    for (const canvas of [...canvases]) canvas.getContext("2d").reset();
    for (const canvas of [...canvases]) canvas.dispatchEvent(new Event("contextrestored"));
  };
}"""

GAMEPAD = """() => {
  window.pad = { mapping: "standard", axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, pad];
}"""


@pytest.fixture(scope="module")
def score():
    """What the library makes of the same keys."""
    run = quest.start(COURSE)
    ticks = next(tick for tick, keys in enumerate(THROUGH, 1) if (run := run.step(keys)).done)
    assert (run.gems, run.deaths) == (1, 0)
    return [time_text(ticks), "1/1", "0"]


def again(page):
    button(page, "Play again").click()
    await_start(page)


def test_a_gamepad_gives_the_run_that_the_library_gives_and_works_the_menus(page, score):
    open_level(page, COURSE)
    display = FakeDisplay(page)
    page.evaluate(GAMEPAD)
    for keys in THROUGH:
        page.evaluate(
            """(keys) => {
              pad.axes[0] = keys.includes("R") - keys.includes("L");
              pad.buttons[0].pressed = keys.includes("U");
              pad.buttons[13].pressed = keys.includes("D");
              return showFrames(1, 60, 60);
            }""",
            keys,
        )
    page.evaluate(GAMEPAD)
    expect(display.results().get_by_role("definition")).to_have_text(score)

    def press(number):
        for pressed in (True, False):
            page.evaluate("([number, pressed]) => { pad.buttons[number].pressed = pressed; }", [number, pressed])
            display.show(1)

    press(15)
    press(15)
    expect(button(page, "Play again")).to_be_focused()
    press(0)
    await_start(page)
    press(9)
    expect(status(page)).to_have_text("Paused.")


def test_two_thumbs_play_at_once_and_may_slide_between_their_keys(new_device, score):
    page = new_device(phone=True)
    open_level(page, COURSE)
    assert_accessible(page)
    display, touchscreen = FakeDisplay(page), page.context.new_cdp_session(page)

    def thumb(name, finger):
        box = button(page, name).bounding_box()
        assert min(box["width"], box["height"]) >= 44
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "id": finger}

    def touch(kind, thumbs, held, frames):
        touchscreen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": thumbs})
        expect(button(page, held)).to_have_attribute("data-held", "false" if kind == "touchEnd" else "true")
        display.show(frames)

    for width, height in ((844, 390), (375, 553)):
        page.set_viewport_size({"width": width, "height": height})
        left, right, jump, down = thumb("Left", 1), thumb("Right", 1), thumb("Jump", 2), thumb("Down", 2)
        assert left["x"] < right["x"] < width / 2 < down["x"] < jump["x"] < width
        touch("touchStart", [left], "Left", 14)
        touch("touchMove", [right], "Right", 20)
        touch("touchStart", [right, jump], "Jump", 14)
        touch("touchEnd", [jump], "Jump", 30)
        touch("touchStart", [right, down], "Down", 60)
        touch("touchEnd", [], "Down", 0)
        expect(display.results().get_by_role("definition")).to_have_text(score)
        again(page)


def test_nothing_covers_the_fox_on_a_phone_and_a_gpu_reset_leaves_the_picture_as_it_was(new_device):
    page = new_device(phone=True, reduced_motion="reduce")
    page.add_init_script(f"({GPU_RESET})()")
    page.goto("./")
    store(page, "quest:progress", progress_after(quest.levels()[:2]))
    page.goto(f"./#/quest/play/{quest.levels()[2]}")
    await_start(page)
    display, canvas = FakeDisplay(page), page.get_by_role("application")
    for width, height in ((375, 553), (390, 664), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("realFrames(2)")
        display.show(12, hertz=10)
        assert canvas.evaluate(OVER_THE_FOX) == []
        if width < height:
            game = page.locator(".quest-run-canvas").bounding_box()
            assert game["y"] + game["height"] <= button(page, "Jump").bounding_box()["y"]

    # A paused game is drawn only when it has to be, and then with no time passed.
    button(page, "Pause").tap()
    before = canvas.evaluate("(canvas) => canvas.toDataURL()")
    page.evaluate("resetGpu()")
    display.show(1)
    assert canvas.evaluate("(canvas) => canvas.toDataURL()") == before


def test_leaving_the_game_pauses_it_and_lets_go_of_every_key(page):
    open_level(page, COURSE)
    display = FakeDisplay(page)
    hide = """() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    for leave in (hide, "() => dispatchEvent(new Event('blur'))"):
        page.keyboard.down("ArrowRight")
        before = display.show(2)
        page.evaluate(leave)
        expect(status(page)).to_have_text("Paused.")
        assert display.show(30) == before
        page.keyboard.press("Enter")
        # The key was never released. Were it still held, the fox would run into the spikes.
        assert display.show(40) == before + 40
        expect(status(page)).to_have_text("Running.")

    display.play(["R"] * 30)
    expect(status(page)).to_contain_text("Ouch")
    page.keyboard.press("Escape")
    assert_accessible(page)
    button(page, "Restart level").click()
    expect(timer(page)).to_have_text("0:00.00")

    button(page, "Pause").click()
    page.get_by_role("radio", name="50%").check()
    button(page, "Resume").click()
    expect(page.get_by_text("Assist 50%")).to_be_visible()


def test_the_art_has_whole_screen_pixels_and_a_jump_shows_in_the_second_frame_after_its_key(new_device):
    page = new_device(phone=True, device_scale_factor=2.625)
    open_level(page, COURSE)
    page.wait_for_function("document.querySelector('[role=application]').style.width")
    enlarged = page.get_by_role("application").evaluate(
        "(canvas) => (canvas.getBoundingClientRect().width * devicePixelRatio) / canvas.width"
    )
    assert enlarged == pytest.approx(round(enlarged), abs=0.001)

    display, canvas = FakeDisplay(page), page.get_by_role("application")
    display.play(["X"] + [""] * 30)
    at_rest = canvas.evaluate(HIGHEST_FUR)
    page.keyboard.press("ArrowUp")
    display.show(2)
    # Breathing moves the fox's head too, by a pixel of the art: two of the canvas on this screen.
    assert 0 < canvas.evaluate(HIGHEST_FUR) < at_rest - 2
