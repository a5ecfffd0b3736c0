"""Firefox and WebKit as a system installs them, behind one small interface.

Playwright drives only its own builds of these two. So WebKit is driven by Selenium, and Firefox by
Mozilla's Marionette client, which needs no geckodriver: Debian has no package of that.
"""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from marionette_driver.marionette import Marionette
from selenium import webdriver

WIDTH, HEIGHT = 1440, 900
_PATIENCE = 120  # seconds, which only a failing test waits
_FIREFOX_PREFERENCES = {
    # Automation turns off the pop-up blocker and the PDF viewer, and a player has both.
    "dom.disable_open_during_load": True,
    "pdfjs.disabled": False,
}


class Browser:
    """A window. What differs between the two drivers is in the subclasses."""

    def __init__(self, driver):
        self.driver = driver
        self.first_tab = driver.current_window_handle

    def run(self, script):
        return self.driver.execute_script(script)

    def until(self, is_so, what):
        """Wait for a function to give something true, and return that."""
        deadline = time.monotonic() + _PATIENCE
        while not (found := is_so()):
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            time.sleep(0.05)
        return found

    def wait_for(self, expression):
        return self.until(lambda: self.run(f"return {expression}"), expression)

    def settle(self):
        """Wait until the page has nothing on its way to the engine."""
        self.wait_for("document.body?.ariaBusy === 'false'")

    def find(self, selector):
        self.wait_for(f"Boolean(document.querySelector({selector!r}))")
        return self.driver.find_element("css selector", selector)

    def click(self, selector):
        """A real click, since a script's would not be allowed to open a tab."""
        self.find(selector).click()

    def reload(self):
        self.driver.refresh()
        self.settle()

    def other_tabs(self):
        return [tab for tab in self.driver.window_handles if tab != self.first_tab]


class Firefox(Browser):
    def open(self, address):
        self.driver.navigate(address)

    def run(self, script):
        return self.driver.execute_script(script, sandbox=None)  # among the page's own globals

    def switch_to(self, tab):
        self.driver.switch_to_window(tab)

    def shows_pdf(self):
        return self.run("return Boolean(document.querySelector('.pdfViewer .page canvas'))")


class WebKit(Browser):
    def open(self, address):
        self.driver.get(address)

    def switch_to(self, tab):
        self.driver.switch_to.window(tab)

    def shows_pdf(self):
        return self.run("return document.contentType === 'application/pdf'")


def _program(*names):
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip(f"there is no {names[0]} on PATH")
    return path


@contextmanager
def firefox(folder):
    """Starts it with a new profile. Its logs go in the folder."""
    driver = Marionette(
        bin=_program("firefox-esr", "firefox"),
        port=0,
        headless=True,
        prefs=_FIREFOX_PREFERENCES,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=WIDTH, height=HEIGHT)
        yield Firefox(driver)
    finally:
        driver.cleanup()


@contextmanager
def _display():
    """WebKitGTK has no headless mode, so it gets a virtual screen."""
    command = _program("Xvfb"), "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    """Starts it with nothing stored. Its log goes in the folder."""
    program = _program("WebKitWebDriver")
    with _display() as display:
        service = webdriver.WebKitGTKService(
            program,
            log_output=str(folder / "webkit.log"),
            env=os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"},
        )
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(WIDTH, HEIGHT)
            yield WebKit(driver)
