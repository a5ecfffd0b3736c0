"""The app's server, run in a thread on the loopback, and what tests need to use it in Chromium."""

import threading
from contextlib import contextmanager

import pytest

from designer.app.application import App
from designer.app.server import Server, listen
from designer.workspace.folder import DiskFolder

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
at_every_size = pytest.mark.parametrize(
    "device", [DESKTOP, TABLET, PHONE], ids=["desktop", "tablet", "phone"]
)


def settled(page):
    """The page, once it has nothing on its way to the engine."""
    page.wait_for_selector("body[aria-busy=false]", timeout=60_000)
    return page


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=isinstance(name, str)).first.click()
    settled(page)


def enter(page, label, text):
    page.get_by_label(label, exact=True).first.fill(text)
    page.keyboard.press("Enter")
    settled(page)


def pane(page, name):
    """Choose one of a narrow screen's tabs. A wide screen shows them all."""
    tab = page.get_by_role("group", name="Panes").get_by_role("button", name=name)
    if tab.count():
        tab.click()
        settled(page)


def downloaded(page, name):
    with page.expect_download(timeout=60_000) as download:
        page.get_by_role("button", name=name).click()
    return download.value.path()


@contextmanager
def served(folder, shared=False):
    """Even a shared one listens on the loopback alone."""
    server = Server(App(DiskFolder(folder)), listen(0, shared=False), shared)
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        yield server
    finally:
        server.stop()
        thread.join()
