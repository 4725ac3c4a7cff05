"""Looks at a screen as a person would: is every control in reach, every text in its box, and the board readable?

With PYGAMES_SCREENSHOTS set to a folder, all that is looked at is also saved there.
"""

import os
import re
from pathlib import Path

from playwright.sync_api import expect

SMALL_PHONE, PHONE_WITH_BARS, SIDEWAYS, DESKTOP = SIZES = (375, 553), (390, 664), (844, 390), (1280, 800)
SCRIPT = Path(__file__).with_name("eyes.js")

# A resize takes a few frames to reach the boards. Only a flaw that stays is one.
LOOK = """async ([wanted, largeFont]) => {
  for (let tries = 0; ; tries++) {
    for (let frame = 0; frame < 3; frame++) await nextFrame();
    const flaws = document.querySelector(".tap-shield") ? null : findFlaws(wanted, largeFont);
    if (flaws && (!flaws.length || tries >= 5)) return flaws;
  }
}"""


class Eyes:
    """Make it before the page loads. It gathers flaws, so that one run names them all."""

    def __init__(self, page, sizes=SIZES):
        self.page, self.sizes, self.flaws = page, sizes, []
        self._browser = page.context.new_cdp_session(page)
        page.add_init_script(path=SCRIPT)

    def look(self, screen, *wanted, large_font=False):
        """At every size. `wanted` have to be in view with no scrolling. `large_font` adds a look with 32 pixels."""
        for locator in wanted:
            expect(locator).to_be_visible()
        # The size that the screen was opened at comes first, and differs from one screen to the next.
        self.sizes = sorted(self.sizes, key=lambda size: size != tuple(self.page.viewport_size.values()))
        for size in self.sizes:
            self._look_at(screen, size, wanted)
        if large_font:
            self._browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
            for size in (DESKTOP, PHONE_WITH_BARS):
                self._look_at(f"{screen} in a large font", size, [], large_font=True)
            self._browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})

    def assert_no_flaws(self):
        assert not self.flaws, "\n".join(["", *self.flaws])

    def _look_at(self, screen, size, wanted, large_font=False):
        width, height = size
        self.page.set_viewport_size({"width": width, "height": height})
        flaws = self.page.evaluate(LOOK, [[locator.element_handle() for locator in wanted], large_font])
        self.flaws += [f"{screen} at {width}x{height}: {flaw}" for flaw in flaws]
        if folder := os.environ.get("PYGAMES_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, re.sub(r"\W+", "-", f"{screen} {width}") + ".png"))
