"""Back, a reload and a double click on every kind of control, and edits that cross each other."""

import json
import re
import shutil
from collections.abc import Callable
from contextlib import contextmanager
from typing import NamedTuple

import pytest
import yaml
from playwright.sync_api import expect

from designer.files.shipped import FLEETS
from tests.support.player import ENEMY_OF, EQUINOX, EVENT, LEAGUE, files_in, hold_an_event
from tests.support.serving import enter, go, marks_of, press, settled

HERALD = "starmada/regency-navy/herald.yaml"
HEADLAND = "talon/terran-watch/headland.yaml"
RECORD = "meridian-league-v-cinder-reach.battle.json"
DESIGNER, FLEET = f"design?file={EQUINOX}", f"fleet?file={LEAGUE}"
CAMPAIGN, YAML = f"{FLEET}&tab=campaign", f"{DESIGNER}&tab=yaml"
BEAM = f"{DESIGNER}&chosen=systems.0"
BATTLE = f"battle?file={RECORD}&ship=1/Even Hand"
OTHER = "design?file=full-thrust/meridian-league/azimuth.yaml"
TEXT = (FLEETS / EQUINOX).read_text(encoding="utf-8")
SLOWER = TEXT.replace("thrust: 4", "thrust: 2")
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.yaml"));
  dataTransfer.items[0].__proto__.webkitGetAsEntry = () => null; // only a real drop has entries
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


class Club:
    """A few of the samples, and what a test does to them behind the page's back."""

    def __init__(self, folder, player):
        self.folder, self.player = folder, player
        for fleet in (LEAGUE, ENEMY_OF["full-thrust"]):
            classes = fleet.removesuffix(".yaml")
            shutil.copytree(FLEETS / classes, folder / classes)
            shutil.copy(FLEETS / fleet, folder / fleet)
        for design in (HERALD, HEADLAND):
            (folder / design).parent.mkdir(parents=True)
            shutil.copy(FLEETS / design, folder / design)

    def restore(self, files):
        for name in files_in(self.folder).keys() - files.keys():
            (self.folder / name).unlink()
        for name, data in files.items():
            (self.folder / name).write_bytes(data)

    def read(self, file, *path):
        value = yaml.safe_load((self.folder / file).read_bytes())
        for step in path:
            value = value.get(step) if isinstance(value, dict) else value[step]
        return value

    def names(self):
        return [ship.get("name") for ship in self.read(LEAGUE, "ships")]

    def edit(self, file, old, new):
        text = (self.folder / file).read_text(encoding="utf-8")
        assert old in text
        (self.folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")

    def changed(self):
        samples = files_in(FLEETS)
        return {name for name, data in files_in(self.folder).items() if samples.get(name) != data}

    def funds(self):
        self.player.go("fleet", file=LEAGUE)
        self.player.do("set", path=["funds"], value="5000")

    def refit(self):
        self.funds()
        self.edit(EQUINOX, "armour: 5", "armour: 4")

    def placed(self):
        self.edit(EQUINOX, "systems:", "places: {beam-3: [4, 0]}\nsystems:")

    def fighters(self):
        loadout = "loadout: [fighters, fighters type=fast]"
        self.edit(LEAGUE, "name: High Noon", f"name: High Noon, {loadout}")

    def battle(self):
        self.player.go("new-battle", fleets=f"{LEAGUE}\n{ENEMY_OF['full-thrust']}")
        self.player.press("begin")

    def threshold(self):
        self.battle()
        self.player.do("mark", ship="1/Even Hand", box="hull-7", on=True)

    def attack(self):
        self.battle()
        self.player.view(ship="1/Even Hand", target="2/Flint", range="9")
        self.player.press("enter-dice")


@pytest.fixture
def club(folder, player):
    return Club(folder, player)


@contextmanager
def held(page, pattern="**/api/**"):
    """Nothing that the page asks meanwhile is answered until the end."""
    routes, is_holding = [], [True]
    page.route(pattern, lambda route: routes.append(route) if is_holding else route.fallback())
    yield
    is_holding.clear()
    for route in routes:
        route.fallback()
    settled(page)


def unaware(page):
    """Meanwhile the page does not notice that a file has changed."""
    return held(page, "**/api/stamp*")


def cut_off_once(page, route):
    page.route(re.compile(rf"/api/{route}\?"), lambda route: route.abort(), times=1)


def aim(page, selector):
    control = page.locator(selector).first
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    page.mouse.move(box["x"] + box["width"] * 0.45, box["y"] + box["height"] * 0.55)


def click(page, count=1):
    """The first or the second half of a double click, wherever the pointer is."""
    page.mouse.down(click_count=count)
    page.mouse.up(click_count=count)


def twice(page, is_slow, first, second):
    if is_slow:
        with held(page):
            first()
            second()
    else:
        first()
        settled(page)
        second()
    settled(page)


def double_click(page, selector, is_slow):
    aim(page, selector)
    twice(page, is_slow, lambda: click(page), lambda: click(page, 2))


def back(page):
    """Go back, and wait only until the page has heard of it."""
    page.evaluate(
        """() => new Promise((heard) => {
             addEventListener("hashchange", () => heard(), { once: true });
             history.back();
           })"""
    )


def reload(page):
    page.once("dialog", lambda dialog: dialog.accept())
    page.reload()
    return settled(page)


def edits_of(page):
    """The edits that the page sends from now on."""
    sent = []

    def note(request):
        if request.method == "POST" and "/dry-run" not in request.url:
            sent.append(json.loads(request.post_data)["do"])

    page.on("request", note)
    return sent


both_ways = pytest.mark.parametrize("is_slow", [True, False], ids=["unanswered", "answered"])


class Case(NamedTuple):
    """A control, and what using it leaves at `where`: a file, a path, and perhaps a function."""

    setup: Callable | None
    address: str
    selector: str
    where: tuple
    wanted: object
    typed: tuple[str, str] | str | None = None


def found(club, where):
    *path, last = where
    return last(club.read(*path)) if callable(last) else club.read(*where)


SHIPS, SYSTEMS, DUE = (LEAGUE, "ships"), (EQUINOX, "systems"), (RECORD, "due", 0)
# fmt: off
ONCE = {
    "stock": Case(None, FLEET, "#stock .button", (*SHIPS, len), 12),
    "palette": Case(None, DESIGNER, "#offer-systems-pds", (*SYSTEMS, 6), "4x pds"),
    "funds": Case(Club.funds, CAMPAIGN, "#earn button", (LEAGUE, "funds"), 5200,
                  ("#amount", "200")),
    "log": Case(None, CAMPAIGN, "#write-log button", (LEAGUE, "log", len), 1, ("#happened", "Won")),
    "damage": Case(Club.battle, f"{BATTLE}&pane=ship", "#hit button",
                   (RECORD, "ships", "1/Even Hand", "damage"), {"armour": 1}, ("#points", "1")),
    "variant": Case(Club.refit, DESIGNER, "#variant-1", (EQUINOX, "armour"), 5),
    "battery": Case(None, f"design?file={HERALD}&chosen=batteries.0", "#inspector .quietly",
                    (HERALD, "batteries", len), 1),
    "curve-row": Case(None, f"design?file={HEADLAND}", ".short [id$=remove]",
                      (HEADLAND, "curve", len), 4),
    "turn": Case(Club.battle, BATTLE, ".next-turn", (RECORD, "turn"), 2),
    "switch": Case(None, f"{FLEET}&ship=M9", "#free", (*SHIPS, 8, "free"), True),
    "label": Case(None, f"{FLEET}&ship=M9", "[for=free]", (*SHIPS, 8, "free"), True),
    "arc": Case(None, BEAM, "#chosen-arc-FP text", (*SYSTEMS, 0), "beam-3 F FS"),
    "tile": Case(Club.threshold, BATTLE, "#check-1", (*DUE, "ticked"), [1]),
}
# What a double click leaves, on the controls that count every tap.
EVERY_TAP = {
    "stepper": Case(None, DESIGNER, "#key-hull-more", (EQUINOX, "hull"), 27),
    "size": Case(None, BEAM, "#chosen-size-less", (*SYSTEMS, 0, lambda text: text[:6]), "beam-1"),
    "curve": Case(None, f"design?file={HEADLAND}", ".short [id$=more]",
                  (HEADLAND, "curve", 0), "3-5-3"),
    "turn-arcs": Case(None, BEAM, "#turn-starboard", (*SYSTEMS, 0), "beam-3 FS AS A"),
    "later": Case(None, f"{FLEET}&ship=M1", "#later", (*SHIPS, 2, "name"), "High Noon"),
    "nudge": Case(Club.placed, BEAM, "#nudge-next", (EQUINOX, "places", "beam-3", 0), 8),
    "face": Case(Club.attack, BATTLE, "#face-2", (*DUE, "dice"), [2, 2]),
    "box": Case(None, f"{FLEET}&ship=M2", "[data-box=hull-1]", (*SHIPS, 1, "damage"), None),
    # But a row that has gone passes no tap on to the next, which is of its kind.
    "last-of-a-line": Case(None, DESIGNER, "#systems-1-less", (*SYSTEMS, 1), "beam-2 F FS AS"),
    "last-of-a-load": Case(Club.fighters, f"{FLEET}&ship=M1", "#load-0-count-less",
                           (*SHIPS, 0, "loadout", len), 1),
}
TYPED = {
    "text": Case(None, DESIGNER, "#key-name", (EQUINOX, "name"), "Solstice", "Solstice"),
    "number": Case(None, DESIGNER, "#key-hull", (EQUINOX, "hull"), 20, "20"),
    "ship": Case(None, FLEET, "#ship-1-name", (*SHIPS, 1, "name"), "Odd Hand", "Odd Hand"),
    "textarea": Case(None, f"{FLEET}&ship=M2", "#ship-notes", (*SHIPS, 1, "notes"), "Old", "Old"),
    "yaml": Case(None, YAML, "#text", (EQUINOX, "thrust"), 2, SLOWER),
}
# fmt: on


@pytest.mark.parametrize("name", ONCE | EVERY_TAP)
def test_a_control_that_is_double_clicked_or_overtaken_by_back(name, club, app):
    setup, address, selector, where, wanted, typed = (ONCE | EVERY_TAP)[name]
    if setup:
        setup(club)
    page, before = app("help"), files_in(club.folder)
    sent = edits_of(page)

    def begin():
        club.restore(before)
        sent.clear()
        go(page, address)
        if typed:
            page.fill(*typed)

    for is_slow in (True, False):
        begin()
        double_click(page, selector, is_slow)
        assert found(club, where) == wanted, f"{is_slow=}"
        assert (name in EVERY_TAP or len(sent) == 1) and not page.locator(".message").count()
        go(page, "help")

    begin()
    aim(page, selector)
    with held(page):
        click(page)
        back(page)
    expect(page.locator("#screen-help")).to_be_visible()
    after = files_in(club.folder)
    assert after[where[0]] != before[where[0]]
    assert name in EVERY_TAP or found(club, where) == wanted
    page.go_forward()
    reload(page)
    assert (files_in(club.folder), len(sent)) == (after, 1)
    if typed:
        expect(page.locator(typed[0])).to_have_value("")


@pytest.mark.parametrize("name", TYPED)
def test_what_is_typed_goes_to_its_own_file_on_back_or_a_reload(name, club, app):
    _, address, selector, where, wanted, typed = TYPED[name]
    page, before = app("help"), files_in(club.folder)
    for earlier, leave in ((f"{OTHER}&tab=yaml", back), ("home", back), ("help", reload)):
        club.restore(before)
        go(go(page, earlier), address).fill(selector, typed)
        leave(page)
        assert settled(page) and (found(club, where), club.changed()) == (wanted, {where[0]})


def test_refused_text_is_told_of_on_leaving_and_waits_in_its_field(club, app):
    page = go(app(OTHER), DESIGNER)
    page.fill("#key-mass", "lots")
    back(page)
    expect(page.locator("#toast")).to_contain_text("“lots” was not saved")
    page.go_forward()
    for _ in range(2):
        expect(page.locator("#key-mass")).to_have_value("lots")
        expect(page.locator("#key-mass-message")).to_contain_text("should be a number")
        reload(page)
    assert not club.changed()
    page.fill("#key-mass", "90")
    back(page)
    assert settled(page) and (club.read(EQUINOX, "mass"), club.changed()) == (90, {EQUINOX})


def test_refused_text_does_not_pass_to_the_next_row(club, app):
    page = app(f"{DESIGNER}&chosen=systems.6")
    page.fill("#systems-6", "lots")
    page.keyboard.press("Enter")
    page.wait_for_selector(".message")
    press(page, "Remove")
    expect(page.locator("#systems-6")).to_have_value("2")
    go(page, "help")
    assert club.read(*SYSTEMS, 6) == "2x fire-control"


def test_text_that_could_not_be_sent_is_saved_on_leaving(club, app):
    page = app(DESIGNER)
    cut_off_once(page, "design")
    enter(page, "Name of the class", "Solstice")
    assert not club.changed()
    go(page, "help")
    assert club.read(EQUINOX, "name") == "Solstice"


def test_a_form_keeps_its_text_until_it_is_sent(club, app):
    page = go(app(OTHER), CAMPAIGN)
    enter(page, "Name of the fleet", "Old Guard")
    before = files_in(club.folder)
    page.locator("#happened").press_sequentially("Lost")
    page.keyboard.press("Control+z")  # which is for the text
    page.fill("#happened", "Won")
    back(page)
    settled(page).go_forward()
    expect(reload(page).locator("#happened")).to_have_value("Won")
    assert files_in(club.folder) == before
    with held(page):
        page.press("#happened", "Enter")
        page.fill("#happened", "And then")
    expect(page.locator("#happened")).to_have_value("And then")
    assert "Won" in str(club.read(LEAGUE, "log", -1))


@both_ways
def test_enter_twice_is_one_act(is_slow, club, app):
    page = app(CAMPAIGN)
    keys = [lambda: page.keyboard.press("Enter")] * 2
    page.fill("#happened", "Won")
    twice(page, is_slow, *keys)
    go(page, DESIGNER).fill("#systems-1", "0")
    twice(page, is_slow, *keys)
    assert (len(club.read(LEAGUE, "log")), club.read(*SYSTEMS, 1)) == (1, "beam-2 F FS AS")


def test_enter_twice_in_a_search_adds_its_match_once(club, app):
    page = app(DESIGNER)
    page.wait_for_selector("[data-offer]")
    with held(page):
        page.locator("#find").press_sequentially("pds\n\n")
    expect(page.locator("#systems-6")).to_have_value("4")
    assert settled(page) and club.read(*SYSTEMS, slice(5, 7)) == ["magazine mass=6", "4x pds"]


def test_presses_that_only_resemble_a_double_click_all_count(club, app):
    page = app(FLEET)
    page.wait_for_selector("#stock .button")
    with held(page):
        for index in (0, 1, 0):
            page.locator("#stock .button").nth(index).click()
    assert len(club.names()) == 14
    go(page, f"{FLEET}&ship=M9")
    for count, label in enumerate(("[for=free]", "[for=destroyed]"), start=1):
        aim(page, label)
        click(page, count)  # as a browser counts a quick finger's taps on two neighbours
        settled(page)
    assert club.read(*SHIPS, 8, "free") and club.read(*SHIPS, 8, "damage", "destroyed")


def test_enter_that_is_held_down_presses_once(club, app):
    page = app(FLEET)
    page.locator("#stock .button").first.focus()
    twice(page, False, *[lambda: page.keyboard.down("Enter")] * 2)
    assert len(club.names()) == 12


def test_a_select_is_saved_on_its_own_screen(club, app):
    page = go(app(OTHER), f"{FLEET}&ship=M2")
    page.dblclick("#class")
    page.keyboard.press("Escape")
    with held(page):
        page.select_option("#class", label="Lodestar")
        back(page)
    page.go_forward()
    expect(reload(page).locator("#class :checked")).to_have_text("Lodestar")
    assert "lodestar" in club.read(*SHIPS, 1, "design") and club.changed() == {LEAGUE}


@both_ways
def test_a_double_click_follows_one_link_picks_once_and_downloads_once(is_slow, club, app):
    page, downloads = app(), []
    page.on("download", lambda download: downloads.append(download))
    double_click(page, "a[href='#new-ship']", is_slow)
    back(page)
    expect(page.locator("#screen-home")).to_be_visible()

    go(page, f"new-battle?fleets={LEAGUE}")
    double_click(page, pick := f"[id='pick-{ENEMY_OF['full-thrust']}']", is_slow)
    expect(reload(page).locator(pick)).to_have_attribute("aria-pressed", "true")

    go(page, FLEET)
    double_click(page, "#file-menu summary", is_slow)
    expect(page.locator("#file-menu")).to_have_attribute("open", "")

    go(page, f"share?file={LEAGUE}")
    with page.expect_download():
        double_click(page, "#as-file", is_slow)
    with page.expect_download(), held(page):
        page.dblclick("#as-file")
        page.press("#as-file", "Enter")
        back(page)
    assert (len(reload(page) and downloads), club.changed()) == (2, set())


def test_the_second_click_does_not_follow_a_link_that_has_come_under_it(club, app):
    page = app(f"share?file={LEAGUE}")
    aim(page, "a.help")
    click(page)
    page.wait_for_selector("#screen-help")
    page.evaluate("document.querySelector('a.help').href = '#library'")
    click(settled(page), 2)
    assert page.evaluate("location.hash") == "#help"


def test_a_drag_keeps_to_its_ship_and_its_screen(club, app):
    page = go(app(OTHER), FLEET)

    def drag(meanwhile):
        page.hover("#ship-0 .grip")
        page.mouse.down()
        aim(page, "#ship-2 .grip")
        meanwhile()
        page.mouse.up()
        settled(page)

    def insert():
        club.edit(LEAGUE, "ships:\n", "ships:\n  - {design: Sextant, name: Newcomer}\n")
        expect(page.locator("#ship-0-name")).to_have_value("Newcomer")

    double_click(page, "#ship-0 .grip", is_slow=False)
    drag(insert)
    expect(page.locator("#toast")).to_contain_text("changed outside")
    assert club.names()[:3] == ["Newcomer", "High Noon", "Even Hand"]
    drag(lambda: back(page) or settled(page))
    assert club.names()[:3] == ["High Noon", "Even Hand", "Newcomer"]
    assert reload(page) and club.changed() == {LEAGUE}


def test_a_file_that_is_dropped_twice_just_before_back_is_taken_once_where_it_fell(club, app):
    hold_an_event(club.folder)
    page, before = go(app(), f"event?file={EVENT}"), club.changed()
    entry = "{game: full-thrust, name: Late, player: West, limit: 400, ships: [Equinox]}"
    # The file is slow to read, so that the screen has changed by the time that it is sent.
    page.evaluate(
        """() => { const read = FileReader.prototype.readAsDataURL; window.reads = [];
             FileReader.prototype.readAsDataURL = function (file) {
               reads.push(() => read.call(this, file)) } }"""
    )
    sent = edits_of(page)
    for _ in range(2):
        page.evaluate(DROP, entry)
    back(page)
    with held(settled(page)), page.expect_request("**/api/event*"):
        page.evaluate("reads.forEach((read) => read())")
    (new,) = reload(page) and club.changed() - before
    assert (new.partition("/")[0], sent) == ("spring-open-entries", ["take-files"])


@pytest.mark.parametrize("is_noticed", [True, False], ids=["noticed", "unnoticed"])
@pytest.mark.parametrize(
    ("address", "selector", "typed", "outside", "where", "wanted"),
    [
        (DESIGNER, "#systems-6", "12", ("systems:\n", "systems:\n  - needle-beam F\n"),
         (*SYSTEMS, slice(6, 8)), ["magazine mass=6", "12x pds"]),
        (FLEET, "#ship-1-name", "Odd", ("ships:\n", "ships:\n  - {design: Sextant, name: New}\n"),
         (*SHIPS, lambda ships: [ship["name"] for ship in ships[:3]]), ["New", "High Noon", "Odd"]),
        (f"design?file={HEADLAND}", ".short input >> nth=3", "03", ("curve: [", "curve: [0-6-4, "),
         (HEADLAND, "curve", slice(3)), ["0-6-4", "1-5-3", "3-4-3"]),
    ],
    ids=["system", "ship", "curve-row"],
)  # fmt: skip
def test_typing_follows_its_row_past_one_that_is_inserted_outside(
    address, selector, typed, outside, where, wanted, is_noticed, club, app
):
    page = app(address)
    rows = page.locator("[data-thing]").count()
    page.fill(selector, typed[0])
    if is_noticed:
        club.edit(where[0], *outside)
        expect(page.locator("[data-thing]")).to_have_count(rows + 1)
        page.keyboard.type(typed[1:])
    else:
        with unaware(page):
            club.edit(where[0], *outside)
            page.keyboard.type(f"{typed[1:]}\n")
            expect(page.locator(".message")).to_contain_text("changed outside")
    page.keyboard.press("Enter")
    assert settled(page) and found(club, where) == wanted


def test_typing_stops_when_its_row_is_deleted_outside(club, app):
    page = app(DESIGNER)
    page.fill("#systems-6", "1")
    club.edit(EQUINOX, "  - 3x pds\n", "")
    expect(page.locator("#toast")).to_contain_text("“1” was not saved")
    page.keyboard.type("2\n")
    assert settled(page) and club.read(*SYSTEMS, 6) == "2x fire-control"


def test_text_is_merged_with_an_outside_edit_to_other_lines(club, app):
    page = app(YAML)
    with held(page):
        page.fill("#text", SLOWER)
        club.edit(EQUINOX, "name: Equinox", "name: Solstice")
        page.wait_for_selector("body[aria-busy=true]")
        page.keyboard.type("notes: Old")
    both = f"{SLOWER.replace('name: Equinox', 'name: Solstice')}notes: Old"
    expect(page.locator("#text")).to_have_value(both)
    page.keyboard.type("er")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert (club.folder / EQUINOX).read_text(encoding="utf-8") == f"{both}er"


@pytest.mark.parametrize(("choice", "thrust"), [("Save mine", 2), ("Put it back", 6)])
def test_text_that_clashes_with_an_outside_edit_waits_for_a_choice(choice, thrust, club, app):
    page = go(app(), YAML)
    with held(page):
        page.fill("#text", SLOWER)
        club.edit(EQUINOX, "thrust: 4", "thrust: 6")
    expect(page.locator("#text-message")).to_contain_text("same lines")
    press(page, "Ledger")
    press(page, "YAML")
    back(page)
    expect(page.locator("#toast")).to_contain_text("was not saved")
    page.go_forward()
    expect(reload(page).locator("#text")).to_have_value(SLOWER)
    assert club.read(EQUINOX, "thrust") == 6
    press(page, choice)
    expect(page.locator("#text")).to_have_value(re.compile(f"thrust: {thrust}"))
    assert club.read(EQUINOX, "thrust") == thrust


def test_an_arrow_or_a_stepper_steps_from_what_is_typed(club, app):
    page = app(DESIGNER)
    for step in (lambda: page.keyboard.press("ArrowUp"), lambda: page.click("#key-hull-more")):
        enter(page, "Hull", "26")
        page.dblclick("#key-hull")
        page.keyboard.type("20")
        step()
        expect(page.locator("#key-hull")).to_have_value("21")
        assert club.read(EQUINOX, "hull") == 21
    page.fill("#systems-1", "0")
    page.keyboard.press("ArrowUp")
    assert settled(page) and club.read(*SYSTEMS, 1) == "beam-2 F FS AS"


def test_ticks_outlast_a_reload_and_a_second_devices_late_answer_is_told(club, app):
    club.threshold()
    first, second = app(BATTLE), app(BATTLE)
    first.click("#check-1")
    expect(reload(settled(first)).locator("#check-1")).to_have_attribute("aria-pressed", "true")
    expect(second.locator("#checked")).to_contain_text("1 failed")
    with unaware(second):
        first.click("#checked")
        before = settled(first) and club.read(RECORD)
        second.click("#check-2")
        expect(second.locator("#toast")).to_contain_text("answered already")
    assert club.read(RECORD) == before


def test_a_box_that_could_not_be_saved_is_not_left_marked(club, app):
    club.battle()
    page = app(BATTLE)
    marks_of(page)
    cut_off_once(page, "battle")
    page.dispatch_event("[data-box=hull-1]", "click")
    assert marks_of(settled(page)) == []


def delete(page, name):
    page.get_by_label(f"More for {name}", exact=True).click()
    press(page, "Delete")


@both_ways
def test_undo_takes_one_step_for_a_double_click_and_two_for_two_keys(is_slow, club, app):
    page, names = app(FLEET), club.names()
    for _ in range(4):
        page.click("#open-0")
        press(settled(page), "Remove from the fleet")
    double_click(page, "#toast button", is_slow)
    assert club.names() == names[3:]
    double_click(page, "#undo", is_slow)
    assert club.names() == names[2:]
    twice(reload(page), is_slow, *[lambda: page.keyboard.press("Control+z")] * 2)
    assert not club.changed()


def test_two_deleted_classes_come_back_from_home(app, folder):
    for name in ("One", "Two"):
        (folder / f"{name}.yaml").write_text(TEXT.replace("Equinox", name), encoding="utf-8")
    page, before = app(), files_in(folder)
    for name in ("One", "Two"):
        delete(page, name)
    assert not files_in(folder)
    go(page, "help")
    with held(page):
        page.click("#undo")
        back(page)
    press(reload(page), "Undo")
    assert files_in(folder) == before


def test_the_keys_undo_a_withdrawal_and_not_the_events_last_edit(club, app):
    hold_an_event(club.folder)
    page = app(f"event?file={EVENT}")
    press(page, "Remove condition 2")
    before = files_in(club.folder)
    press(page, re.compile("^Withdraw"))
    assert files_in(club.folder) != before
    page.keyboard.press("Control+z")
    assert settled(page) and files_in(club.folder) == before


@pytest.mark.parametrize("other", [OTHER, FLEET], ids=["another-file", "same-file"])
def test_a_notices_undo_never_takes_another_devices_step(other, club, app):
    mine, theirs = app(f"{FLEET}&ship=M1"), app(other)
    press(mine, "Remove from the fleet")
    reload(theirs).fill("#key-name", "Theirs")
    theirs.keyboard.press("Enter")
    settled(theirs)
    mine.click("#toast button")
    expect(settled(mine).locator("#toast")).not_to_be_empty()
    assert club.read(other.partition("=")[2], "name") == "Theirs"
    assert ("High Noon" in club.names()) == (other == OTHER)


def test_a_picture_that_arrives_between_two_taps_does_not_undo_the_first(club, app):
    page, pictures = app("help"), []
    portrait = re.compile(r"/api/portrait\?")
    page.route(portrait, lambda route: pictures.append(route))
    with page.expect_request(portrait):
        go(page, f"{FLEET}&ship=M2")
    aim(page, "[data-box=hull-1]")
    with held(page):
        click(page)
        pictures[0].continue_()
        expect(page.locator(".plan-room > *")).to_have_count(1)
        click(page, 2)
    assert found(club, (*SHIPS, 1, "damage")) is None
