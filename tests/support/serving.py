"""The app's server, run in a thread on the loopback, and what tests need to use it in Chromium."""

import re
import shutil
import threading
from contextlib import contextmanager
from urllib.parse import quote

import pdfplumber
import pytest
from pdfminer.pdftypes import resolve1
from playwright.sync_api import expect

from designer.app.application import App
from designer.app.server import Server, listen
from designer.files.shipped import FLEETS
from designer.workspace.folder import DiskFolder
from tests.support.player import ENEMY_OF, FLEET_OF

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
at_every_size = pytest.mark.parametrize(
    "device", [DESKTOP, TABLET, PHONE], ids=["desktop", "tablet", "phone"]
)
# Watched in the page, since Playwright's own waiting soon looks only twice a second.
SETTLED = """async () => {
  const end = performance.now() + 60_000;
  while (document.body?.ariaBusy !== "false") {
    if (performance.now() > end) throw new Error("the page is still busy");
    await new Promise((next) => setTimeout(next, 10));
  }
}"""


def settled(page):
    """The page, once it has nothing on its way to the engine."""
    page.evaluate(SETTLED)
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
        page.get_by_role("button", name=name).first.click()
    return download.value.path()


@contextmanager
def served(folder, shared=False, download=None):
    """Even a shared one listens on the loopback alone."""
    server = Server(App(DiskFolder(folder), download=download), listen(0, shared=False), shared)
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        yield server
    finally:
        server.stop()
        thread.join()


def go(page, address):
    page.evaluate("address => (location.hash = address)", address)
    page.wait_for_selector(f"#screen-{address.partition('?')[0]}")
    return settled(page)


def tap(page, box):
    """Press just off the middle of a box, as a finger would."""
    shape = page.locator(f'[data-box="{box}"]')
    shape.scroll_into_view_if_needed()
    bounds = shape.bounding_box()
    page.mouse.click(bounds["x"] + bounds["width"] * 0.3, bounds["y"] + bounds["height"] * 0.6)
    settled(page)


def marks_of(page):
    page.wait_for_selector("[data-box][role=checkbox]")
    return page.eval_on_selector_all(".marked", "all => all.map((each) => each.dataset.box)")


def fight(page, game):
    """Fight a short battle of two samples, and end it. Gives each side's first ship's marks."""
    go(page, f"fleet?file={FLEET_OF[game]}")
    press(page, "Play", "link")
    page.locator(f"[id='pick-{ENEMY_OF[game]}']").click()
    press(settled(page), "Begin the battle")
    tap(page, "hull-2")
    pane(page, "Attack")
    enter(page, "Range", "2")
    for weapon in page.locator("[data-toggle=switched]:checked").all()[:0:-1]:
        weapon.click()
        settled(page)
    expect(page.locator("#odds")).to_contain_text("damage on average", timeout=20_000)
    press(page, "Enter my dice")
    for _ in range(200):  # fixed dice, so that no ship blows up
        if not page.locator("#asking").count():
            break
        page.locator("#option-0, #checked, #face-4").first.click()
        settled(page)
    press(page, "Next turn")
    expect(page.locator("#turn")).to_have_text("Turn 2")
    pane(page, "Card")
    marks = []
    for strip in page.locator(".strip").all():
        strip.get_by_role("button").first.click()
        marks.append(marks_of(settled(page)))
    assert "hull-2" in marks[0]
    page.get_by_label("More for this battle").click()
    press(page, "End the battle…", "link")
    page.wait_for_selector("#end")
    if page.locator("#mend").count():
        page.locator("#mend").click()
    press(settled(page), "Write it to the fleets")
    return marks


def printed_as_marked(page, game, marks, hullbox, folder):
    """For each side, the app's PDF, and the command's of a sample with just those boxes marked."""
    shutil.copytree(FLEETS / game, folder / game)
    for fleet, boxes in zip((FLEET_OF[game], ENEMY_OF[game]), marks, strict=True):
        first = hullbox("check", folder / fleet, "--json").json["fleets"][0]["ships"][0]["name"]
        if boxes:
            assert hullbox("damage", folder / fleet, first, "--mark", ",".join(boxes)).status == 0
        hullbox("print", folder / fleet, "--paper=a4", "--only=cards", "-o", folder / "own.pdf")
        without = quote("\n".join(("roster", "orders", "tracks", "labels", "reference")))
        go(go(page, "help"), f"print?files={fleet}&paper=a4&without={without}")
        yield drawn(downloaded(page, "Download PDF")), drawn(folder / "own.pdf")


def drawn(pdf):
    """What each page draws. The file's own bytes depend on the machine's zlib."""
    with pdfplumber.open(pdf) as document:
        streams = (each for page in document.pages for each in page.page_obj.contents)
        return b"".join(resolve1(each).get_data() for each in streams)


def assert_alike(one, other):
    """Two Pythons may round a length differently in its last place, and in nothing else."""
    number = re.compile(rb"-?\d*\.?\d+")
    words = [b"".join(number.sub(b"", each).split()) for each in (one, other)]
    assert words[0] == words[1]
    pairs = zip(number.findall(one), number.findall(other), strict=True)
    assert max(abs(float(a) - float(b)) for a, b in pairs) < 0.011
