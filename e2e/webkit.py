"""WebKitGTK, which has Safari's engine. Playwright drives only its own build of WebKit, so Selenium drives this."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from e2e.browser import TIMEOUT_MS
from scripts.browsers import webkit_driver_path

# WebDriver tells nothing of a page's errors, so the page notes them, across reloads.
NOTE_ERRORS = b"""<head><script>
  const note = (error) => { sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n` };
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
</script>"""


class WebKitPage:
    def __init__(self, driver):
        self.driver = driver

    def wait(self, condition):
        patience = WebDriverWait(self.driver, TIMEOUT_MS / 1000, 0.1, [StaleElementReferenceException])
        try:
            return patience.until(lambda _: condition())
        except Exception as error:
            error.add_note(f"The page says: {self.evaluate('document.body.innerText')}\n{self.errors()}")
            raise

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def find(self, selector, by=By.CSS_SELECTOR):
        return self.wait(lambda: self.driver.find_elements(by, selector))[0]

    def text(self, role):
        return self.evaluate(f"document.querySelector('[role={role}]')?.textContent ?? ''")

    def press(self, name):
        self.find(f"//button[normalize-space() = '{name}'][not(@disabled)]", By.XPATH).click()

    def type_move(self, move):
        self.find("input[aria-label='Type a move']:read-write").send_keys(move + Keys.ENTER)
        self.wait(lambda: move in self.text("log"))

    def errors(self):
        return self.evaluate("sessionStorage.errors ?? ''")


@contextmanager
def webkit_page(host, home):
    """A window on a display of its own. All that the browser writes goes into the folder `home`."""
    host.extra_files["index.html"] = (host.root / "index.html").read_bytes().replace(b"<head>", NOTE_ERRORS)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            settings = {
                "PATH": os.environ["PATH"],
                "HOME": str(home),
                "LANG": "C.UTF-8",
                "DISPLAY": f":{display.stdout.readline().strip()}",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no graphics card
            }
            service = webdriver.WebKitGTKService(webkit_driver_path(), env=settings)
            with webdriver.WebKitGTK(service=service) as driver:
                yield WebKitPage(driver)
        finally:
            display.terminate()
