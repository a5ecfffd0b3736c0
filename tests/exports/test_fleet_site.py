"""The fleet site and embedded cards, in a real browser, opened from a folder."""

import io
import json
import os
import re
import sys
import time
import tracemalloc
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from urllib.parse import unquote

import pdfplumber
import pytest
import yaml
from PIL import Image, ImageChops
from playwright.sync_api import expect

import designer
from designer.files.shipped import FLEETS
from designer.reading.inputs import read
from designer.render import html
from designer.workspace.workspace import Workspace

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
SAMPLES = [
    "delta-vector/orbital-patrol",
    "full-thrust/meridian-league",
    "sky-galleons/canal-squadron",
    "starmada/regency-navy",
    "talon/terran-watch",
]
at_both_widths = pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
for_each_game = pytest.mark.parametrize("sample", SAMPLES)


@pytest.fixture
def visit(browser):
    """Opens a file. The test fails if a page has a script error or asks for anything remote."""
    contexts, faults = [], []

    def note(request):
        if not request.url.startswith(("file:", "data:", "blob:")):
            faults.append(request.url)

    def open_page(file="site/index.html", device=DESKTOP, **options):
        contexts.append(browser.new_context(offline=True, **device, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", note)
        page.goto(Path(file).resolve().as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def export(hullbox):
    def run(*arguments):
        result = hullbox("export", *arguments, "--to", "html", "-o", "site")
        assert result.status == 0, result.err

    return run


@pytest.fixture
def picket(write, cruiser):
    """Writes a fleet of the test cruiser, given what each ship's entry says."""

    def save(*ships, name="Picket", file="picket.yaml", **more):
        entries = [{"design": "Trial", **ship} for ship in ships or [{"name": "Ash"}, {}]]
        fleet = {"game": "full-thrust", "name": name, "designs": [cruiser], "ships": entries}
        return write(file, fleet | more)

    return save


def box(page, name, ship=0):
    return page.locator(".ship").nth(ship).locator(f'[data-box="{name}"]')


def struck(page, ship=0):
    boxes = page.locator(".ship").nth(ship).locator("[data-struck]")
    return sorted(boxes.evaluate_all("all => all.map(box => box.dataset.box)"))


def press(page, name, which=0):
    page.get_by_role("button", name=name).nth(which).click()


def download(page, which=0):
    """Saves the fleet as `after.yaml`, and returns each ship's damage."""
    with page.expect_download() as started:
        press(page, "Download", which)
    started.value.save_as("after.yaml")
    fleet = yaml.safe_load(Path("after.yaml").read_text("utf-8"))
    return [ship.get("damage", {}) for ship in fleet["ships"] or []]


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@at_both_widths
def test_a_mark_is_seen_survives_a_reload_and_can_be_undone(export, picket, visit, device):
    export(picket())
    page = visit(device=device)
    clear = box(page, "hull-1").evaluate("box => getComputedStyle(box).fill")
    for name in ("hull-1", "pds#2-1"):
        box(page, name).tap() if device is PHONE else box(page, name).click()
    page.reload()
    assert (struck(page), struck(page, 1)) == (["hull-1", "pds#2-1"], [])
    expect(box(page, "hull-1")).not_to_have_css("fill", clear)
    expect(page.locator(".tally").first).to_have_text("Now: hull −1, pds#2 out")
    press(page, "Undo")
    assert struck(page) == ["hull-1"]
    box(page, "hull-1").click()
    assert struck(page) == []
    expect(page.locator(".slash")).to_have_count(0)


def test_reset_clears_the_fleet_and_is_itself_undone(export, picket, visit):
    export(picket())
    page = visit()
    expect(page.get_by_role("button", name="Reset")).to_be_disabled()
    box(page, "hull-1").click()
    box(page, "armour-1", 1).click()
    press(page, "Reset")
    page.reload()
    assert struck(page) + struck(page, 1) == []
    page.keyboard.press("Control+z")
    assert struck(page) + struck(page, 1) == ["hull-1", "armour-1"]


def test_a_finger_that_just_misses_marks_the_nearest_box(export, picket, visit):
    export(picket())
    page = visit(device=PHONE)
    box(page, "armour-2").scroll_into_view_if_needed()
    place = box(page, "armour-2").bounding_box()
    page.touchscreen.tap(place["x"] + place["width"] / 2, place["y"] - 6)
    assert box(page, "armour-2").bounding_box() == place
    page.locator(".card").first.tap(position={"x": 150, "y": 20})
    assert struck(page) == ["armour-2"]


def near(page, name, x, y, dx=0, dy=0):
    """Presses at a share of the way across and down a box, and some pixels on from there."""
    target = page.locator(f'[data-box="{name}"]').first
    target.evaluate("box => box.scrollIntoView({block: 'center'})")
    place = target.bounding_box()
    point = place["x"] + x * place["width"] + dx, place["y"] + y * place["height"] + dy
    touch = page.viewport_size == PHONE["viewport"]
    (page.touchscreen.tap if touch else page.mouse.click)(*point)


def marked(page):
    return sorted(page.locator(".marked").evaluate_all("all => all.map(box => box.dataset.box)"))


@at_both_widths
def test_a_near_miss_marks_a_salvo_and_not_its_magazine(export, visit, device):
    export(FLEETS / "full-thrust/meridian-league.yaml")
    page = visit(device=device)
    for name, *place in [
        ("salvo-1", 0.25, 0.5, -6, 0),
        ("salvo-1", 0, 0.5, -4, 0),
        ("salvo-3", 0.5, 0, 0, -6),
        ("salvo-3", 0.5, 0, 6, 0),
        ("salvo-3", 1, 1, 6, 0),
        ("salvo-2", 0.5, 1, 0, -1),
        ("magazine-1", 0, 0, -2, 0),
    ]:
        near(page, name, *place)
        assert marked(page) == [name], place
        page.keyboard.press("Control+z")


def test_a_magazine_has_a_button_and_the_mouse_shows_its_aim(export, visit):
    export(FLEETS / "full-thrust/meridian-league.yaml")
    page = visit()
    press(page, "Magazine out")
    assert marked(page) == ["magazine-1"]
    expect(page.get_by_role("button", name="Magazine out", pressed=True)).to_have_count(1)
    near(page, "salvo-1", 0.25, 0.5, -6)
    expect(page.locator(".aimed")).to_have_attribute("data-box", "salvo-1")


@for_each_game
def test_every_box_takes_a_tap_on_it_however_crowded(export, visit, sample):
    export(*sorted((FLEETS / sample).parent.glob("*.yaml"))[-3:])
    page = visit(device=PHONE)
    missed = page.locator(".card svg").evaluate_all(
        """cards => cards.flatMap(card => {
            const boxes = [...card.querySelectorAll("[data-box]")].map(element => ({element}));
            nest(boxes);
            const meant = box => aim(boxes, new DOMPoint(centred(box).x, centred(box).y));
            return boxes.filter(box => !box.held.length && meant(box) !== box);
        }).map(box => box.element.dataset.box)"""
    )
    assert missed == []


def test_the_keyboard_reaches_and_marks_every_box(export, picket, visit):
    export(picket({}))
    page = visit()
    page.locator(".roster a").focus()
    page.keyboard.press("Tab")
    count = page.get_by_role("checkbox").count()
    for key in ["ArrowLeft"] * count + ["Space", "ArrowRight"] * count:
        page.keyboard.press(key)
    assert page.get_by_role("checkbox", checked=True).count() == count > 30


def test_shift_marks_a_track_up_to_a_box_in_one_step(export, picket, visit):
    export(picket())
    page = visit()
    box(page, "hull-1").focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Shift+Enter")
    assert struck(page) == [f"hull-{n}" for n in range(1, 7)]
    box(page, "hull-3").click(modifiers=["Shift"])
    assert struck(page) == ["hull-1", "hull-2"]
    press(page, "Undo")
    assert len(struck(page)) == 6


def test_the_download_adds_marks_and_repairs_to_earlier_damage(export, picket, visit, hullbox):
    hurt = {"name": "Ash", "damage": {"hull": 2, "out": ["pds", "ftl"]}}
    export(picket(hurt, {"name": "Elm"}, {"name": "Yew", "damage": {"hull": 18}}))
    page = visit()
    for name in ("hull-3", "hull-9", "armour-1", "beam-2#2-1", "pds-1"):
        box(page, name).click()
    expect(box(page, "pds-1")).to_have_css("fill", "rgb(255, 255, 255)")
    press(page, "Destroyed", 1)
    assert download(page) == [
        {"hull": [1, 2, 3, 9], "armour": 1, "out": ["ftl", "beam-2 F FS AS"]},
        {"destroyed": True},
        {"hull": 18},
    ]
    assert hullbox("check", "after.yaml").status == 0

    export("after.yaml")
    page.reload()
    expect(page.locator(".marked")).to_have_count(0)
    assert struck(page) == ["armour-1", "beam-2#2-1", "ftl-1", *(f"hull-{n}" for n in (1, 2, 3, 9))]


def test_fighters_count_once_and_endurance_is_only_an_aid(export, visit):
    export(FLEETS / "full-thrust/meridian-league.yaml")
    page = visit()
    box(page, "fighters-1").first.click()
    box(page, "endurance-1").last.click()
    assert struck(page) == ["endurance-1", "fighters-1", "fighters-1"]
    assert download(page)[0] == {"spent": {"fighters": 1}}


def test_clearing_a_fired_one_shot_gives_it_back(export, write, visit):
    design = {"name": "Dart", "mass": 30, "hull": 9, "thrust": 2, "systems": ["2x scattergun"]}
    ship = {"design": "Dart", "damage": {"spent": {"scattergun": 2}}}
    fleet = {"game": "full-thrust", "name": "Darts", "faction": "kravak", "designs": [design]}
    export(write("darts.yaml", fleet | {"ships": [ship]}), "--force")
    page = visit()
    box(page, "scattergun#2-1").click()
    assert download(page) == [{"spent": {"scattergun": 1}}]


@for_each_game
def test_hullbox_reads_a_download_with_every_box_marked(export, visit, hullbox, sample):
    export(source := FLEETS / f"{sample}.yaml")
    page = visit()
    page.locator(".ship").first.locator("[data-box]").evaluate_all(
        """all => all.forEach(box => box.hasAttribute("data-struck")
            || box.dispatchEvent(new MouseEvent("click", {bubbles: true})))"""
    )
    assert not any(download(page)[1:])
    before, after = (read([Path(each)], Workspace()).fleets[0] for each in (source, "after.yaml"))
    assert hullbox("check", "after.yaml").status == 0
    assert [(s.id, s.name, s.price) for s in after.ships] == [
        (s.id, s.name, s.price) for s in before.ships
    ]
    drawn = page.locator(".ship").first.locator("[data-box]")
    drawn = set(drawn.evaluate_all("all => all.map(box => box.dataset.box)"))
    aids = {name for name in drawn if re.match(r"endurance-|.*-(red|yellow)-", name)}
    report = hullbox("check", "after.yaml", "--json").json
    assert set(report["fleets"][0]["ships"][0]["marked"]) == drawn - aids


@pytest.mark.parametrize(
    "sample", [*SAMPLES, "full-thrust/savasku-brood", "full-thrust/phalon-shoal"]
)
def test_any_boxes_that_are_marked_come_back_the_same(export, visit, hullbox, sample):
    export(FLEETS / f"{sample}.yaml")
    page, wanted = visit(), []
    for index in range(page.locator(".ship").count()):
        ship = page.locator(".ship").nth(index)
        names = ship.locator("[data-box]").evaluate_all("all => all.map(box => box.dataset.box)")
        names = sorted(
            {name for name in names if not re.match(r"endurance-|.*-(red|yellow)-", name)}
        )
        wanted.append(set(Random(index).sample(names, min(len(names), 8))))
        for name in wanted[-1]:
            ship.locator(f'[data-box="{name}"]').first.dispatch_event("click")
    download(page)
    ships = hullbox("check", "after.yaml", "--json").json["fleets"][0]["ships"]
    assert [set(ship["marked"]) for ship in ships] == wanted


@at_both_widths
def test_all_five_games_fit_the_screen(export, visit, device):
    export(*(FLEETS / f"{sample}.yaml" for sample in SAMPLES))
    page = visit(device=device)
    page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    expect(page.locator(".fleet .reference")).to_have_count(5)
    ids = page.locator("[id]").evaluate_all("all => all.map(each => each.id)")
    assert len(ids) == len(set(ids))
    assert fits(page)
    small = box(page, "hull-1").bounding_box()["width"]
    press(page, "Zoom")
    assert box(page, "hull-1").bounding_box()["width"] > max(small, 24)
    assert fits(page)


def test_it_reads_without_javascript(export, picket, visit):
    export(picket({"name": "Ash", "damage": {"hull": 1}}))
    page = visit(device=PHONE, java_script_enabled=False)
    page.get_by_text("Ledger").click()
    for part, text in ((".roster", "Ash"), (".ledger table", "Total"), (".reference", "Screen")):
        assert text in page.locator(part).inner_text()
    assert page.locator(".card [data-struck]").is_visible()
    assert page.get_by_role("button").count() == 0


def test_names_stay_text_and_every_link_leads_somewhere(export, picket, visit):
    names = ["</script><b>Oak</b>", 'Q "&" A: #1?', "Варяг", "{{ title }}", "No", "W" * 60]
    export(picket(*({"name": name} for name in names), name="<i>Флот</i> 100%"))
    page = visit(device=PHONE)
    assert page.title() == "<i>Флот</i> 100%"
    assert page.locator(".roster bdi").all_inner_texts() == names
    assert fits(page)
    ids = page.locator("[id]").evaluate_all("all => all.map(each => each.id)")
    links = page.locator("a").evaluate_all("all => all.map(a => a.getAttribute('href'))")
    assert {unquote(link[1:]) for link in links if link[0] == "#"} <= set(ids)
    files = {Path("site", unquote(link)) for link in links if link[0] != "#"}
    assert files == {*Path("site").glob("*.pdf"), *Path("site").glob("cards/*.svg")}
    assert len(files) == len(names) + 1
    download(page)
    assert [ship.name for ship in read([Path("after.yaml")], Workspace()).fleets[0].ships] == names


def test_fleets_on_one_page_keep_their_own_marks(export, picket, visit):
    export(picket({}), picket({}, file="twin.yaml"))
    page = visit()
    box(page, "hull-1", 1).click()
    page.reload()
    assert (download(page, 0), download(page, 1)) == ([{}], [{"hull": 1}])


def answers(page):
    return page.locator(".offer button:visible").all_inner_texts()


def backdate(minutes=10):
    """A battle is fought some while after its export."""
    os.utime("site/index.html", (then := time.time() - 60 * minutes, then))


@for_each_game
def test_a_later_export_offers_the_last_battles_marks(export, visit, sample):
    export(FLEETS / f"{sample}.yaml")
    backdate()
    page = visit(device=PHONE)
    page.get_by_role("checkbox", checked=False).first.press("Space")
    page.reload()
    made = marked(page)
    assert made and not answers(page)

    export(FLEETS / f"{sample}.yaml")
    for _ in range(2):
        page.reload()
        page.get_by_role("checkbox").last.tap()
        page.keyboard.press("Control+z")
        assert (marked(page), answers(page)) == ([], ["Carry on", "Start afresh"])
    expect(page.get_by_role("button", name="Carry on")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Download")).to_be_disabled()
    assert fits(page)
    press(page, "Carry on")
    page.reload()
    assert (marked(page), answers(page)) == (made, [])
    press(page, "Undo")
    assert marked(page) == []


def test_a_repaired_fleet_starts_afresh_and_a_slip_can_be_undone(export, picket, visit, hullbox):
    export(picket())
    backdate()
    page = visit()
    box(page, "hull-1").click()
    download(page)
    assert hullbox("repair", "after.yaml").status == 0
    export("after.yaml")
    page.reload()
    press(page, "Start afresh")
    page.reload()
    assert (struck(page), answers(page)) == ([], [])
    press(page, "Undo")
    assert struck(page) == ["hull-1"]
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_a_battle_outlasts_midnight_but_not_a_night(export, picket, visit):
    export(picket({}), picket({}, file="twin.yaml"))
    page = visit(timezone_id="UTC")
    page.clock.set_fixed_time(evening := datetime(2020, 3, 1, 23, 30, tzinfo=UTC))
    box(page, "hull-1").click()
    box(page, "hull-2", 1).click()
    page.clock.set_fixed_time(evening + timedelta(hours=2))
    page.reload()
    assert (marked(page), answers(page)) == (["hull-1", "hull-2"], [])
    page.clock.set_fixed_time(evening + timedelta(hours=8))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert (marked(page), len(answers(page))) == ([], 4)
    page.reload()
    expect(page.locator(".offer").first).to_contain_text("1 mark from March 1")
    press(page, "Carry on", 1)
    page.reload()
    assert (marked(page), len(answers(page))) == (["hull-2"], 2)


def test_a_page_with_no_date_carries_on_after_a_reload(export, picket, visit):
    export(picket())
    page = visit()
    page.add_init_script(
        "Object.defineProperty(document, 'lastModified', {get: () => new Date().toString()})"
    )
    page.reload()
    box(page, "hull-1").click()
    page.wait_for_timeout(1100)
    page.reload()
    assert (marked(page), answers(page)) == (["hull-1"], [])


def store_as_first_release(page, key, *marks):
    saved = json.dumps({"marks": marks, "steps": [[mark] for mark in marks]})
    page.evaluate("([key, saved]) => localStorage.setItem(key, saved)", [key, saved])
    page.reload()


@pytest.mark.parametrize("same_boxes", [True, False])
def test_the_first_releases_marks_are_offered(export, picket, visit, same_boxes):
    export(picket())
    page = visit()
    key = json.loads(page.locator(".fleet script").text_content())["key"]
    store_as_first_release(page, key if same_boxes else "hullbox:picket:0", "0/hull-1", "1/pds-1")
    assert (marked(page), leftover(page).count()) == ([], 0)
    press(page, "Carry on")
    page.reload()
    assert marked(page) == ["hull-1", "pds-1"]
    press(page, "Undo")
    assert marked(page) == ["hull-1"]
    export(picket({"name": "Oak"}, {}))
    page.reload()
    assert (marked(page), answers(page)) == ([], [])


def test_old_marks_of_another_fleet_or_already_in_the_file_are_not_offered(export, picket, visit):
    export(picket({"damage": {"hull": 1}}))
    page = visit()
    store_as_first_release(page, "hullbox:picket:0", "0/hull-1")
    store_as_first_release(page, "hullbox:picket-2:0", "0/hull-2")
    assert answers(page) == []


def leftover(page):
    return page.locator(".leftover:visible")


def download_leftover(page):
    """Returns the name and the text of the file that the notice offers."""
    with page.expect_download() as started:
        press(page, "Download them")
    return started.value.suggested_filename, Path(started.value.path()).read_text("utf-8")


@pytest.mark.parametrize(
    ("ships", "keys"),
    [
        ([{"name": "Oak"}, {"name": "Elm"}], {}),
        ([{"name": "Elm"}, {"name": "Ash"}], {}),
        ([{"name": "Elm"}], {}),
        ([{"name": "Ash", "damage": {"hull": 5}}, {"name": "Elm"}], {}),
        ([{"name": "Ash"}, {"name": "Elm"}], {"limit": 900}),
    ],
    ids=["renamed", "reordered", "removed", "damaged", "another limit"],
)
def test_a_changed_fleet_offers_the_earlier_marks_as_a_file(export, picket, visit, ships, keys):
    export(picket({"name": "Ash"}, {"name": "Elm"}))
    page = visit(device=PHONE)
    box(page, "hull-1").click()
    box(page, "pds-1", 1).click()
    export(picket(*ships, **keys))
    page.reload()
    assert marked(page) == []
    assert fits(page)
    box(page, "armour-1").click()
    page.reload()
    expect(leftover(page)).to_contain_text("2 marks")
    name, text = download_leftover(page)
    assert name == "picket-earlier.yaml"
    assert [(ship["name"], ship["damage"]) for ship in yaml.safe_load(text)["ships"]] == [
        ("Ash", {"hull": 1}),
        ("Elm", {"out": ["pds"]}),
    ]
    press(page, "Dismiss")
    page.reload()
    assert (leftover(page).count(), marked(page)) == (0, ["armour-1"])


@pytest.mark.parametrize(
    ("presses", "offered"), [(["Download"], 0), (["Reset"], 0), (["Download", "Undo"], 1)]
)
def test_only_marks_that_no_download_has_are_offered(export, picket, visit, presses, offered):
    export(picket())
    page = visit()
    box(page, "hull-1").click()
    box(page, "hull-2").click()
    for name in presses:
        download(page) if name == "Download" else press(page, name)
        page.reload()
    export(picket({"name": "Oak"}))
    page.reload()
    assert leftover(page).count() == offered


def test_each_earlier_export_is_offered_in_turn_and_keeps_its_marks(export, picket, visit):
    export(picket({"name": "Oak"}))
    page = visit()
    for name in ("Ash", "Elm"):
        box(page, "hull-1").click()
        export(picket({"name": name}))
        page.reload()
    for name in ("Ash", "Oak"):
        assert f"name: {name}" in download_leftover(page)[1]
        press(page, "Dismiss")
    assert leftover(page).count() == 0
    export(picket({"name": "Oak"}))
    backdate()
    page.reload()
    press(page, "Carry on")
    assert marked(page) == ["hull-1"]


@pytest.mark.parametrize("more", [{}, {"time": 1583105400000}], ids=["first", "dated"])
def test_marks_stored_with_no_file_are_offered_as_a_list(export, picket, visit, more):
    export(picket({}))
    page = visit()
    saved = json.dumps({"marks": ["0/hull-1", "2/destroyed"], "steps": []} | more)
    page.evaluate("saved => localStorage.setItem('hullbox:picket:0', saved)", saved)
    page.evaluate("saved => localStorage.setItem('hullbox:picket-2:0', saved)", saved)
    page.reload()
    assert download_leftover(page) == ("picket-earlier.txt", "Ship 1: hull-1\nShip 3: destroyed\n")
    press(page, "Dismiss")
    assert leftover(page).count() == 0


def test_a_changed_design_offers_its_marks_as_a_list(export, write, cruiser, visit):
    export(write("trial.yaml", cruiser))
    page = visit()
    box(page, "hull-1").click()
    export(write("trial.yaml", cruiser | {"hull": 17}))
    page.reload()
    assert download_leftover(page) == ("trial-earlier.txt", "Ship 1: hull-1\n")


@pytest.mark.parametrize("way", ["keys", "buttons"])
def test_undo_and_redo_follow_the_marks_across_fleets_and_reloads(export, picket, visit, way):
    export(picket({}), picket({}, file="twin.yaml"))
    page = visit()
    made = [("hull-1", 1), ("hull-2", 0), ("hull-3", 1), ("hull-4", 1)]
    for name, ship in made:
        box(page, name, ship).click()
    for action, keys, counts in [("Undo", "z", [3, 2, 1, 0]), ("Redo", "Shift+Z", [1, 2, 3])]:
        for count in counts:
            page.reload()
            page.keyboard.press(f"Control+{keys}") if way == "keys" else press(page, action)
            assert marked(page) == [name for name, _ in made[:count]]
            expect(box(page, *made[count - (action == "Redo")])).to_be_in_viewport()
    box(page, "armour-1").click()
    page.reload()
    expect(page.get_by_role("button", name="Redo", disabled=True)).to_have_count(2)


def test_two_tabs_share_their_marks_and_history(export, picket, visit):
    export(picket())
    page = visit()
    other = page.context.new_page()
    other.goto(page.url)
    box(page, "hull-1").click()
    expect(other.locator(".marked")).to_have_count(1)
    press(other, "Undo")
    expect(page.locator(".marked")).to_have_count(0)


@at_both_widths
def test_the_storage_warning_is_in_sight_until_it_is_dismissed(export, picket, visit, device):
    export(picket(), picket(file="twin.yaml"))
    page = visit(device=device)
    warning = page.get_by_role("alert")
    expect(warning).to_have_count(0)
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('closed'); }})"
    )
    page.reload()
    for part in (page.locator("h2").first, box(page, "hull-1", 3), page.locator("footer")):
        part.scroll_into_view_if_needed()
        expect(warning).to_be_in_viewport(ratio=0.99)
    assert warning.bounding_box()["height"] < page.viewport_size["height"] / 6
    press(page, "Dismiss")
    box(page, "hull-1").click()
    assert marked(page) == ["hull-1"]
    expect(warning).to_have_count(0)


@pytest.mark.parametrize("script", ["on", "off", "blocked"])
def test_the_page_says_when_its_script_is_not_running(export, picket, visit, write, script):
    export(picket())
    if script == "blocked":
        policy = """<meta http-equiv="Content-Security-Policy" content="script-src 'none'">"""
        text = Path("site/index.html").read_text("utf-8")
        write("site/index.html", text.replace("<head>", f"<head>{policy}"))
    page = visit(device=PHONE, java_script_enabled=script != "off")
    place = page.get_by_text("Marking boxes needs JavaScript").bounding_box()
    assert place is None if script == "on" else place["y"] < 100


def test_a_browser_that_stores_nothing_says_so_and_still_marks(export, picket, visit):
    export(picket())
    page = visit()
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    box(page, "hull-1").click()
    expect(page.get_by_role("alert")).to_contain_text("will not store")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    assert download(page) == [{"hull": 1}, {}]


def test_spoilt_storage_gives_a_clean_sheet(export, picket, visit):
    export(picket())
    page = visit()
    box(page, "hull-1").click()
    for junk in ("{", '{"marks": 3, "steps": [4]}'):
        page.evaluate("junk => localStorage.setItem(localStorage.key(0), junk)", junk)
        page.reload()
        assert struck(page) == []
        expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_loose_designs_and_an_empty_fleet_have_a_site_too(export, write, cruiser, visit, hullbox):
    export(
        write("none.yaml", {"game": "talon", "name": "None yet", "ships": []}),
        write("t.yaml", cruiser),
    )
    page = visit()
    box(page, "hull-1").click()
    assert struck(page) == ["hull-1"]
    expect(page.get_by_role("button", name="Download")).to_have_count(1)
    assert download(page) == []
    assert hullbox("check", "after.yaml").status == 0


def test_the_site_is_repeatable_and_its_pdf_holds_the_ships(export, picket):
    def files():
        return {path: path.read_bytes() for path in Path("site").rglob("*.*")}

    export(picket())
    first = files()
    export(picket())
    assert files() == first
    with pdfplumber.open("site/picket.pdf") as pdf:
        assert "Ash" in pdf.pages[0].extract_text()


def test_an_illegal_fleet_needs_force_and_says_so(export, picket, hullbox):
    assert hullbox("export", picket(limit=10), "--to", "html", "-o", "site").status == 1
    assert not Path("site").exists()
    export("picket.yaml", "--force")
    assert "NOT LEGAL" in Path("site/index.html").read_text("utf-8")


def differing(first, second):
    """The share of pixels that differ by more than antialiasing can explain."""
    images = [Image.open(io.BytesIO(each)).convert("L") for each in (first, second)]
    counts = ImageChops.difference(*images).histogram()
    return sum(counts[96:]) / sum(counts)


@at_both_widths
def test_a_card_looks_the_same_alone_among_others_and_as_an_image(
    hullbox, picket, write, visit, device
):
    ships = [{"name": name, "damage": {"hull": 7}} for name in ("Варяг", "Ash", "Ash II")]
    hullbox("export", picket(*ships), FLEETS / "talon/terran-watch.yaml", "-o", "all")
    hullbox("export", "picket.yaml", "--theme", "sepia", "-o", "all/sepia")
    cards = [path.read_text("utf-8") for path in sorted(Path("all").rglob("*.svg"))]
    own = Path("all/варяг.svg").read_text("utf-8")
    head = (
        "<!doctype html><meta charset=utf-8><style>body{font:italic 30px serif;letter-spacing:3px}"
        "#it{position:fixed;inset:0;width:340px;height:600px;background:#fff}"
        "#it>*{display:block;width:100%;height:100%}</style>"
    )

    page = visit(write("page.html", ""), device)

    def shot(card, others=()):
        write("page.html", f"{head}{''.join(others)}<div id=it>{card}</div>")
        page.reload()
        ids = page.locator("[id]").evaluate_all("all => all.map(each => each.id)")
        assert len(ids) == len(set(ids))
        return page.locator("#it").screenshot()

    alone = shot(own)
    assert differing(alone, shot(own, [card for card in cards if card != own])) == 0
    assert differing(alone, shot('<img src="all/варяг.svg">')) < 0.001
    assert differing(alone, shot(own.replace("<use ", "<g "))) > 0.001


HOSTILE = (
    "text-transform:uppercase;unicode-bidi:bidi-override;text-anchor:end;writing-mode:vertical-rl;"
    "text-orientation:upright;font:italic small-caps 900 expanded 30px/3 serif;font-kerning:none;"
    "font-variant-numeric:oldstyle-nums;font-feature-settings:'smcp';font-size-adjust:.9;"
    "letter-spacing:3px;word-spacing:9px;text-shadow:2px 2px red;text-decoration:underline;"
    "dominant-baseline:hanging;white-space:pre;text-indent:9px;text-emphasis:dot;color:red;"
    "-webkit-text-stroke:1px red;-webkit-text-fill-color:red;-webkit-text-security:disc;"
    "text-rendering:optimizeSpeed"
)


@for_each_game
def test_an_inline_card_takes_no_text_style_from_its_page(hullbox, write, visit, sample):
    hullbox("export", FLEETS / f"{sample}.yaml", "-o", "all")
    card = min(Path("all").glob("*.svg")).read_text("utf-8").strip()
    page = visit(write("page.html", ""))

    def shot(host, card=card):
        place = "<style>div,svg{display:block;width:700px;height:700px}</style>"
        write("page.html", f"<!doctype html><meta charset=utf-8>{place}<div {host}>{card}</div>")
        page.reload()
        return page.screenshot()

    plain, hostile = shot(""), f'dir=rtl lang=tr style="{HOSTILE}"'
    assert differing(plain, shot(hostile)) == 0
    assert page.locator("text").first.evaluate("t => getComputedStyle(t).pointerEvents") == "none"
    assert page.locator("svg style").count() == 0
    painted = card.replace('<text fill="none"', "<text")  # as a line that needs the reader's font
    assert differing(shot("", painted), shot(hostile, painted)) == 0
    assert differing(shot("", painted), shot(hostile, painted.replace("all:initial;", ""))) > 0.001
    assert differing(shot("", ""), shot("style=visibility:hidden")) == 0


def test_a_page_is_made_in_little_more_than_its_own_size(tmp_path, monkeypatch):
    def measured(title, chapters):
        cards = [card for ship in chapters[0].sheets for card in ship.cards.values()]
        held = sum(sys.getsizeof(value) for card in cards for value in vars(card).values())
        html.page(title, [])  # which loads what any page needs
        tracemalloc.start()
        data = html.page(title, [*chapters] * 20)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert held < sum(len(card.markup) for card in cards) / 2
        assert peak < 1.5 * len(data)
        return data

    monkeypatch.setattr("designer.exports.site.page", measured)
    designer.export(FLEETS / "full-thrust/meridian-league.yaml", tmp_path, to="html")
