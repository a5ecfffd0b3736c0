"""The app as a static site, in a subfolder of a plain web server on the loopback."""

import base64
import functools
import gzip
import http.server
import io
import json
import os
import shutil
import threading
import zipfile
from hashlib import sha256

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

import designer
from designer.cli import main
from designer.files.shipped import FLEETS, sample_fleets
from tests.formats.test_spreadsheets import SAVED
from tests.support.pictures import SVG, picture
from tests.support.player import EQUINOX, GAMES, LEAGUE, files_in
from tests.support.serving import (
    assert_alike,
    downloaded,
    enter,
    fight,
    go,
    marks_of,
    press,
    printed_as_marked,
    settled,
    tap,
)

pytestmark = [
    pytest.mark.skipif(not shutil.which("npm"), reason="building a site needs Node.js"),
    pytest.mark.xdist_group("site"),
]
DESIGNER = f"design?file={EQUINOX}"
ASK = """async (address) => {
  const response = await (await import("./transport.js")).send(address);
  const reader = new FileReader();
  reader.readAsDataURL(await response.blob());
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result.split(",")[1])));
}"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A site with the samples as its club's files."""
    folder = tmp_path_factory.mktemp("built")
    with pytest.raises(SystemExit) as stop:
        main(["app", str(FLEETS), "--build", str(folder)])
    assert not stop.value.code
    return folder


class Host(http.server.ThreadingHTTPServer):
    def __init__(self, top):
        class Handler(http.server.SimpleHTTPRequestHandler):
            def log_message(self, *_):
                pass

        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=top))
        self.site, self.address = (
            top / "club/hullbox",
            f"http://127.0.0.1:{self.server_port}/club/hullbox/",
        )
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


@pytest.fixture
def host(built, tmp_path):
    shutil.copytree(built, tmp_path / "www/club/hullbox")
    running = Host(tmp_path / "www")
    yield running
    running.stop()


def kept(page):
    """The page, once its site is kept for use with no network."""
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    return page


def fetched(page, address):
    return base64.b64decode(page.evaluate(ASK, address))


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_site_is_small_and_has_its_licences_and_a_manifest(built):
    files = files_in(built)
    assert sum(len(gzip.compress(data, 6)) for data in files.values()) < 10_000_000
    for name in (
        "Pyodide",
        "reportlab",
        "pydantic-core",
        "Copyright (c) 2017",
        "Open Font License",
    ):
        assert name.encode() in files["licences.txt"]
    assert all(icon["src"] in files for icon in json.loads(files["manifest.json"])["icons"])


def test_it_gives_the_commands_numbers_and_cards_and_asks_no_other_host(host, window, tmp_path):
    page, asked = window("about:blank"), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(host.address)
    expect(page.get_by_role("progressbar")).to_be_visible()
    settled(page)
    for sample in sample_fleets().values():
        name = sample.relative_to(FLEETS).as_posix()
        cards = designer.export(sample, tmp_path / sample.stem).files
        theirs = unzipped(fetched(page, f"export?files={name}"))
        assert sorted(theirs) == sorted(card.name for card in cards)
        for card in cards:
            assert_alike(theirs[card.name], card.read_bytes())
        (text,) = designer.export(sample, tmp_path / "text", to="text").files
        assert fetched(page, f"export?files={name}&to=text") == text.read_bytes()
    for to in ("html", "yaml", "ftship", "svg&outlines=yes"):
        assert b"refusal" not in fetched(page, f"export?files={EQUINOX}&to={to}")[:20]
    assert all(url.startswith((host.address, "data:")) for url in asked)


def test_a_battle_in_each_game_is_fought_and_printed_with_the_network_off(
    host, window, hullbox, tmp_path
):
    page = kept(settled(window(host.address)))
    host.stop()
    page.context.set_offline(True)
    page.reload()
    for game in GAMES:
        marks = fight(settled(page), game)
        for printed, wanted in printed_as_marked(page, game, marks, hullbox, tmp_path):
            assert_alike(printed, wanted)
    go(page, "home")
    backup = unzipped(downloaded(page, "Download a backup").read_bytes())
    for name, data in backup.items():
        (tmp_path / "backup" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "backup" / name).write_bytes(data)
    assert sum(name.endswith(".battle.json") for name in backup) == len(GAMES)
    assert hullbox("check", tmp_path / "backup").status == 0


def test_two_tabs_share_their_edits_and_a_new_version_keeps_them(host, window):
    first = kept(settled(window(f"{host.address}#{DESIGNER}")))
    second = first.context.new_page()
    second.goto(f"{host.address}#{DESIGNER}")
    settled(second)
    press(first, "Armour: one less")
    expect(second.locator("#key-armour")).to_have_value("4")
    press(second, "Hull: one less")
    second.close()
    expect(first.locator("#key-hull")).to_have_value("24")

    old = (host.site / "base.css").read_bytes()
    new = old + b"body { --version: 2; }"
    (host.site / "base.css").write_bytes(new)
    worker = (host.site / "service.js").read_text()
    (host.site / "service.js").write_text(
        worker.replace(sha256(old).hexdigest(), sha256(new).hexdigest())
    )
    os.utime(host.site / "service.js", (2**31, 2**31))
    first.evaluate("navigator.serviceWorker.ready.then((each) => each.update()).then(() => true)")
    with first.expect_navigation():
        first.get_by_role("button", name="Use it now").click()
    expect(settled(first).locator("body")).to_have_css("--version", "2")
    press(first, "Undo")
    assert [first.input_value(f"#key-{key}") for key in ("armour", "hull")] == ["4", "25"]


def test_a_file_in_windows_1252_is_read(host, window, tmp_path):
    text = "game: full-thrust\nname: Éclair\nmass: 20\nhull: 6\n"
    (tmp_path / "eclair.yaml").write_bytes(text.encode("cp1252"))
    page = settled(window(host.address))
    page.locator("#files").set_input_files(tmp_path / "eclair.yaml")
    expect(page.locator("body")).to_contain_text("Éclair")


@pytest.mark.parametrize("name", ["top.png", "top.jpg", "top.svg"])
def test_a_picture_becomes_the_hull_and_is_printed(host, window, tmp_path, name):
    drawing = SVG.format("<script>window.sneaked=1</script>").encode()
    photograph = picture("white", turn=90, kind="JPEG" if name == "top.jpg" else "PNG")
    (tmp_path / name).write_bytes(drawing if name == "top.svg" else photograph)
    page = go(settled(window(host.address)), DESIGNER)
    page.locator("#looks input[type=file]").set_input_files(tmp_path / name)
    expect(page.locator(".paper image")).to_have_count(1, timeout=30_000)
    source = page.locator(".paper image").evaluate("image => image.href.baseVal")
    hull = Image.open(io.BytesIO(base64.b64decode(source.partition(",")[2]))).convert("RGBA")
    assert hull.height > hull.width and hull.getpixel((2, 2))[3] == 0
    assert b"/SMask" in fetched(page, f"pdf?files={EQUINOX}&mono=1&words=german")
    assert page.evaluate("window.sneaked") is None


def test_a_background_is_typed_and_printed_in_a_book(host, window):
    page = go(settled(window(host.address)), DESIGNER)
    field = page.locator("#key-background")
    field.evaluate("field => field.closest('details')?.setAttribute('open', '')")
    field.fill("## The long retreat\n\nThey left Vega.")
    field.blur()
    settled(page).reload()
    expect(settled(page).locator("#key-background")).to_have_value(
        "## The long retreat\n\nThey left Vega."
    )
    book = pypdfium2.PdfDocument(fetched(page, f"pdf?files={LEAGUE}&book=1"))
    text = " ".join(each.get_textpage().get_text_range() for each in book)
    assert "The long retreat" in text and "##" not in text


def test_a_workbook_is_imported(host, window, tmp_path):
    (tmp_path / "navy.xlsx").write_bytes(SAVED["a sheet for each"])
    page = settled(window(host.address))
    page.locator("#files").set_input_files(tmp_path / "navy.xlsx")
    page.get_by_role("button", name="Add 2 classes").click(timeout=60_000)
    expect(page.get_by_role("link", name="Bittern")).to_be_visible()


def test_a_later_visit_shows_the_last_screen_and_takes_presses_while_the_engine_starts(
    host, window
):
    page = go(settled(window(host.address)), DESIGNER)
    hull = int(page.locator("#key-hull").input_value())
    page.goto("about:blank")
    page.goto(host.address)
    press_twice = """async () => {
      while (!document.getElementById("key-hull-more")) await new Promise(requestAnimationFrame);
      for (const _ of [1, 2]) document.getElementById("key-hull-more").click();
      const mayLeave = dispatchEvent(new Event("beforeunload", { cancelable: true }));
      return [document.getElementById("saved").textContent, mayLeave];
    }"""
    assert page.evaluate(press_twice) == ["Starting…", False]
    expect(settled(page).locator("#key-hull")).to_have_value(str(hull + 2))
    assert page.url.endswith(DESIGNER)


def test_a_press_on_a_last_screen_that_is_out_of_date_changes_nothing(host, window):
    page = go(settled(window(host.address)), DESIGNER)
    hull = int(page.locator("#key-hull").input_value())
    page.reload()
    stale = settled(page).evaluate("JSON.stringify(localStorage)")
    page.locator("#key-hull-less").click()
    settled(page).goto(f"{host.address}licences.txt")
    page.evaluate("(stale) => Object.assign(localStorage, JSON.parse(stale))", stale)
    page.goto(host.address)
    page.locator("#key-hull-more").dispatch_event("click")
    expect(settled(page).locator("#key-hull")).to_have_value(str(hull - 1))


def test_the_workshop_finds_a_price(host, window):
    page = go(settled(window(host.address)), "rules?file=talon/drift-clans-rules.yaml")
    page.get_by_role("button", name="Find its fair price").click()
    expect(page.locator("body")).to_contain_text("is worth", timeout=120_000)


def test_a_picture_is_printed_and_full_storage_is_told(host, window, tmp_path):
    page = settled(window(host.address))
    Image.new("RGBA", (40, 30), "red").save(tmp_path / "red.png")
    page.locator("#files").set_input_files(tmp_path / "red.png")
    expect(page.locator("#toast")).to_contain_text("Added red.png")
    go(page, DESIGNER).locator("[data-open=about]").click()
    page.get_by_label("Art", exact=True).select_option("red.png")
    expect(page.locator(".paper image")).to_have_count(1)
    assert b"/Subtype /Image" in fetched(page, f"pdf?files={EQUINOX}")

    go(page, f"new-battle?fleets={LEAGUE}%0Afull-thrust/cinder-reach.yaml")
    press(page, "Begin the battle")
    tap(page, "armour-1")
    page.workers[0].evaluate(
        """() => { IDBObjectStore.prototype.put = () => {
             throw new DOMException("", "QuotaExceededError") } }"""
    )
    tap(page, "hull-2")
    expect(page.locator("#toast")).to_contain_text("storage is full")
    assert marks_of(page) == ["armour-1"]
    tap(go(page, f"fleet?file={LEAGUE}&ship=M2"), "hull-2")
    expect(page.locator("#toast")).to_contain_text("storage is full")
    assert marks_of(page) == [] and not page.locator("[data-box][aria-checked=true]").count()
    enter(go(page, DESIGNER), "Name of the class", "Lost")
    expect(page.locator(".title [role=alert]")).to_contain_text("storage is full")
    expect(page.locator("#saved")).to_have_text("Not saved")
    assert b"name: Equinox" in unzipped(fetched(page, "backup"))[EQUINOX]


def test_building_without_node_says_what_is_needed(hullbox, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "")
    result = hullbox("app", "--build", "site")
    assert "Install Node.js" in result.err and not (tmp_path / "site").exists()
