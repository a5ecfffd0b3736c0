"""The app in Firefox and WebKit, served and as a static site: an edit, a mark and a print."""

import shutil

import pytest

from designer.cli import main
from designer.files.shipped import FLEETS
from tests.app.test_static_site import Host
from tests.support import other_browsers
from tests.support.player import EQUINOX, LEAGUE
from tests.support.serving import served

# One at a time, so that the site is built once.
pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("other-browsers")]

# Keeps the next file from the page until `release()`, by when the click can open no tab.
HOLD_THE_FILE = """
const read = Response.prototype.blob;
const released = new Promise((resolve) => (window.release = resolve));
Response.prototype.blob = function () { return released.then(() => read.call(this)); };
"""


@pytest.fixture(scope="module", autouse=True)
def home(tmp_path_factory):
    """One history for the whole file, since its server outlasts each test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HULLBOX_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="module", params=["served", "static"])
def address(request, home, tmp_path_factory):
    """Gives the address of an app that has the samples."""
    top = tmp_path_factory.mktemp(request.param)
    if request.param == "served":
        with served(shutil.copytree(FLEETS, top / "mine")) as server:
            yield server.address()
        return
    if not shutil.which("npm"):
        pytest.skip("building a site needs Node.js")
    with pytest.raises(SystemExit) as stop:
        main(["app", str(FLEETS), "--build", str(top / "club/hullbox")])
    assert not stop.value.code
    host = Host(top)
    yield host.address
    host.stop()


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def window(request, address, tmp_path_factory):
    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp("logs")) as browser:
        browser.open(address)
        browser.settle()
        yield browser


def go(window, address):
    window.switch_to(window.first_tab)
    window.run(f"location.hash = {address!r}")
    window.find(f"#screen-{address.partition('?')[0]}")
    window.settle()


def test_an_edit_and_a_mark_are_still_there_after_a_reload(window):
    go(window, f"design?file={EQUINOX}")
    armour = "return Number(document.getElementById('key-armour').value)"
    before = window.run(armour)
    window.click("#key-armour-less")
    window.settle()
    window.reload()
    assert window.run(armour) == before - 1

    go(window, f"fleet?file={LEAGUE}&ship=M1")
    box = "[data-box=hull-2]"
    checked = f"return document.querySelector({box!r}).ariaChecked"
    was_marked = window.run(checked) == "true"  # the browsers share a served folder
    window.click(box)
    window.settle()
    window.reload()
    assert window.run(checked) == ("false" if was_marked else "true")


def test_print_opens_its_tab_at_the_press_and_shows_the_pdf_there(window):
    go(window, f"print?files={EQUINOX}&force=yes")
    window.run(HOLD_THE_FILE)
    window.click("#open-pdf")
    (tab,) = window.until(window.other_tabs, "a tab")
    window.run("release()")
    window.switch_to(tab)
    window.until(window.shows_pdf, "the PDF")
    assert window.run("return location.protocol") == "blob:"
    window.driver.close()


def test_print_closes_its_tab_and_says_why_if_there_is_no_pdf(window):
    go(window, f"print?files={EQUINOX}")
    window.run("document.getElementById('open-pdf').dataset.download = 'pdf?files=gone.yaml'")
    window.click("#open-pdf")
    # Read in one step, since each redraw replaces the message.
    message = window.wait_for("document.getElementById('open-pdf-message')?.textContent")
    assert "does not exist" in message
    window.until(lambda: not window.other_tabs(), "the tab to close")
