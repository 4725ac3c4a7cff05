"""What browsers do to a page: translate it, reset the GPU, force colours, and squeeze it to nothing."""

from playwright.sync_api import expect

import pygames
from e2e.player import button, log_lines, open_game, status, type_move
from tests.monad.positions import example, played

# As Chrome does it, but into capitals, and again whenever it is called.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ data, parentElement }) => /[a-z]/.test(data) && parentElement.translate)) {
    const font = document.createElement("font");
    font.appendChild(document.createElement("font")).append(text.data.toUpperCase());
    text.before(font);
    text.remove();
  }
}"""
# No page can reset the GPU, so this does what a reset does: every canvas, in the document or not, comes back blank.
RESETTABLE_CANVASES = """{
  const [canvases, { getContext }] = [new Set(), HTMLCanvasElement.prototype];
  HTMLCanvasElement.prototype.getContext = function (...args) {
    canvases.add(this);
    return getContext.apply(this, args);
  };
  window.resetGpu = () => {
    for (const canvas of canvases) getContext.call(canvas, "2d").reset();
    for (const type of ["contextlost", "contextrestored"]) {
      for (const canvas of canvases) canvas.dispatchEvent(new Event(type));
    }
  };
}"""
CHANGED_BY_A_RESET = """async (canvases) => {
  const pixels = async () => {
    for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
    const read = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer;
    return canvases.map((canvas) => new Uint32Array(read(canvas)));
  };
  const before = await pixels();
  resetGpu();
  return (await pixels()).map((now, at) => now.filter((pixel, i) => pixel !== before[at][i]).length / now.length);
}"""
SQUEEZE = """async (selector) => {
  const boxes = [...document.querySelectorAll(selector)];
  for (const width of [0, 0.4, 3, 40, 300]) for (const height of [0, 0.4, 3, 40, 300]) {
    for (const box of boxes) box.style.cssText = `width: ${width}px; height: ${height}px`;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  }
  for (const box of boxes) box.style.cssText = "";
}"""


def test_a_translated_page_stays_live_and_keeps_names_and_notation(new_device):
    page = new_device(reduced_motion="reduce")
    open_game(page, pygames.new_game("monotron", ["Ann", "Bob"]))
    expect(button(page, "Spawn point h4")).to_be_visible()
    page.evaluate(TRANSLATE)
    expect(status(page)).to_have_text("Ann TO MOVE")
    type_move(page, "h4UU")
    expect(status(page)).to_have_text("Bob to move")
    page.evaluate(TRANSLATE)
    expect(status(page)).to_have_text("Bob TO MOVE")
    expect(log_lines(page)).to_have_text(["Ann: h4UU"])
    expect(page.get_by_role("list", name="Players")).to_contain_text("Ann")


def test_every_board_and_preview_survives_any_size_and_is_painted_again_after_a_gpu_reset(new_device):
    page = new_device(viewport={"width": 390, "height": 664}, reduced_motion="reduce")
    page.add_init_script(RESETTABLE_CANVASES)

    def check(box, count=1):
        canvases = page.locator(f"{box} canvas")
        expect(canvases).to_have_count(count)
        # The fox takes a step whenever it is painted.
        assert max(canvases.evaluate_all(CHANGED_BY_A_RESET)) < 0.02
        page.evaluate(SQUEEZE, box)

    for game in (played(pygames.new_game("monky5"), "0,1"), played(pygames.new_game("monotron"), "h4UU"), example()):
        open_game(page, game)
        expect(page.locator(f".board > .{game.rules.id}")).to_be_visible()
        check(".board")
    page.goto("./#/")
    page.set_viewport_size({"width": 390, "height": 1600})  # what is out of sight is painted when it comes into view
    check(".preview", 4)


def test_in_forced_colours_what_is_chosen_looks_unlike_the_rest(new_device):
    page = new_device(forced_colors="active", reduced_motion="reduce")

    def differ(one, other):
        style = (
            "each => { const { backgroundColor, outline } = getComputedStyle(each); return backgroundColor + outline; }"
        )
        assert one.evaluate(style) != other.evaluate(style)

    open_game(page, played(pygames.new_game("monotron"), "h4UU", "d8RR"))
    differ(*page.get_by_role("list", name="Players").get_by_role("listitem").all())
    differ(*log_lines(page).all())
    button(page, "Turbo").click()
    differ(page.get_by_role("button", pressed=True), button(page, "Left"))
    button(page, "Menu").click()
    differ(page.get_by_text("Normal"), page.get_by_text("Slow"))
