"""The app in Chromium, used as a player would use it, with the files checked on disk."""

import re

import pdfplumber
import pytest
import yaml
from playwright.sync_api import expect

from designer import games
from designer.files.shipped import FLEETS
from designer.findings import input_error
from designer.searches import pricing
from designer.workspace.folder import DiskFolder
from tests.conftest import ROOT
from tests.support.player import ENEMY_OF, EQUINOX, EVENT, GAMES, LEAGUE, hold_an_event
from tests.support.serving import (
    DESKTOP,
    PHONE,
    TABLET,
    at_every_size,
    downloaded,
    enter,
    fight,
    go,
    marks_of,
    pane,
    press,
    printed_as_marked,
    settled,
    tap,
)

AXE = ROOT / "node_modules/axe-core/axe.min.js"
DESIGNER = f"design?file={EQUINOX}"
BATTLE = "battle?file=meridian-league-v-cinder-reach.battle.json"
SCREENS = [
    "home",
    "new-ship?game=full-thrust",
    "new-fleet",
    "campaign?repair=full",
    f"{DESIGNER}&chosen=systems.1&pane=chosen",
    f"{DESIGNER}&tab=ledger&pane=add",
    "design?file=talon/talon-wing/shrike.yaml&tab=yaml",
    "design?file=starmada/regency-navy/herald.yaml&chosen=batteries.0&pane=chosen",
    f"fleet?file={LEAGUE}&fill=yes",
    f"fleet?file={LEAGUE}&pane=side",
    f"fleet?file={LEAGUE}&tab=campaign",
    f"fleet?file={LEAGUE}&ship=M1&tab=campaign&pane=side",
    f"print?files={LEAGUE}",
    f"text?file={EQUINOX}",
    "help",
    "library",
    "new-event",
    "new-game",
    "rules?file=talon/drift-clans-rules.yaml&pane=form",
    "rules?file=broadsides/salt-brethren-rules.yaml&pane=results",
    "rules?file=talon/drift-clans-rules.yaml&tab=hulls",
    "rules?file=talon/drift-clans-rules.yaml&tab=bans",
    f"improve?file={EQUINOX}&stopped=yes",
    "game?file=broadsides/broadsides.yaml",
    "design?file=broadsides/trade-wind-squadron/fair-warning.yaml",
    f"event?file={EVENT}",
    f"event?file={EVENT}&pane=entries",
    f"new-fleet?event={EVENT}",
    f"share?file={LEAGUE}",
    f"new-battle?fleets={LEAGUE}",
    f"{BATTLE}&ship=1/Even Hand",
    f"{BATTLE}&pane=attack&switched=fighters",
    f"{BATTLE}&pane=ship&ship=1/Even Hand",
    f"{BATTLE}&pane=log",
    BATTLE.replace("battle?", "aftermath?"),
    f"trial?first={EQUINOX}&second={EQUINOX}&battles=8",
    f"trial?first={LEAGUE}&stopped=yes",
    f"trial?first={LEAGUE}&second=talon/talon-wing.yaml",
]


@pytest.fixture
def battle(samples, player):
    """A battle in which a threshold check is due, and an event with its entries."""
    hold_an_event(samples)
    player.go("new-battle", fleets=f"{LEAGUE}\n{ENEMY_OF['full-thrust']}")
    player.press("begin")
    player.do("mark", ship="1/Even Hand", box="hull-7", on=True)


def saved(path):
    return yaml.safe_load(path.read_bytes())


@pytest.mark.parametrize(
    ("game", "device"),
    list(zip(GAMES, [PHONE, TABLET, DESKTOP, PHONE, DESKTOP], strict=True)),
    ids=GAMES,
)
def test_a_newcomer_designs_a_ship_builds_a_legal_fleet_and_holds_its_pdf(
    game, device, app, folder, hullbox
):
    page = app(device=device)
    press(page, "New ship", "link")
    press(page, re.compile(games.load(game).title))
    page.get_by_label("Name of the class").fill("Trial")
    press(page, re.compile("A starter"))
    before = saved(folder / "trial.yaml")
    pane(page, "Add")
    page.locator("[data-offer]").first.click()
    pane(settled(page), "Ship")
    if page.locator("#form .finding.bad .fix").count():
        page.locator("#form .finding.bad .fix").first.click()
    expect(page.locator("#verdict")).to_have_text("Legal")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert saved(folder / "trial.yaml") != before

    page.get_by_label("Add to a fleet").click()
    press(page, "A new fleet", "link")
    press(page, "Make the fleet")
    price = float(page.locator("#cost").inner_text().replace(",", ""))
    enter(page, "Limit", str(int(3.5 * price)))
    press(page, re.compile("^Fill"))
    press(page, "Add 2 ships")
    assert hullbox("check", folder / "new-fleet.yaml", "--json").faults == []
    press(page, "Print", "link")
    with pdfplumber.open(downloaded(page, "Download PDF")) as pdf:
        assert "3 ships" in pdf.pages[0].extract_text()
    page.go_back()
    expect(page.get_by_label("Name of the fleet")).to_have_value("New fleet")


def test_quick_presses_all_count_and_stay_on_their_button(samples, app):
    page = app(DESIGNER)
    box = page.get_by_label("Hull: one more").bounding_box()
    for wait in (False, False, True, False, True):
        page.mouse.click(box["x"] + 9, box["y"] + 9)
        if wait:
            settled(page)
    assert (saved(samples / EQUINOX)["hull"], saved(samples / EQUINOX)["mass"]) == (30, 86)
    expect(page.get_by_label("Hull", exact=True)).to_have_value("30")


def test_a_symbol_is_selected_by_a_click_and_placed_by_a_drag(samples, app):
    page = app(DESIGNER)
    spot = page.locator('.spot[data-key="beam-3"]')
    spot.click()
    expect(page.locator("#inspector h2")).to_have_text("Beam 3")
    press(page, "Arc FP", "checkbox")
    assert saved(samples / EQUINOX)["systems"][0] == "beam-3 F FS"
    spot.hover()
    page.mouse.down()
    box = spot.bounding_box()
    page.mouse.move(box["x"] + 70, box["y"] + 120, steps=3)
    page.mouse.up()
    settled(page)
    assert saved(samples / EQUINOX)["places"]["beam-3"][0] > 3


def test_a_group_of_boxes_is_dragged_and_its_boxes_are_ticked(samples, app):
    design, fleet = "hexfire/outer-march/reeve.yaml", "hexfire/outer-march.yaml"
    page = app(f"design?file={design}")
    spot = page.locator('.spot[data-key="drive-starboard"]')
    spot.hover()
    page.mouse.down()
    box = spot.bounding_box()
    page.mouse.move(box["x"] + 40, box["y"] + 60, steps=3)
    page.mouse.up()
    settled(page)
    assert saved(samples / design)["places"]["drive-starboard"][0] > 10
    go(page, f"fleet?file={fleet}&ship=H2")
    for name in ("drive-1", "shield-2-1"):
        tap(settled(page), name)
    assert settled(page)
    assert saved(samples / fleet)["ships"][1]["damage"] == {"drive": 1, "shield-2": 1}


def test_a_ship_is_dragged_down_the_roster(samples, app):
    page = app(f"fleet?file={LEAGUE}")
    page.locator("#ship-0 .grip").drag_to(page.locator("#ship-2 .grip"))
    names = [ship["name"] for ship in settled(page) and saved(samples / LEAGUE)["ships"]]
    assert names[:3] == ["Even Hand", "Second Sight", "High Noon"]


def test_the_keyboard_alone_will_do(samples, app):
    page = app(DESIGNER)
    page.get_by_label("Armour", exact=True).focus()
    page.keyboard.press("ArrowDown")
    settled(page).get_by_label("Search systems").focus()
    page.keyboard.type("needle\n")
    page.get_by_label("Arc FS").press("Space")
    settled(page)
    design = saved(samples / EQUINOX)
    assert (design["armour"], design["systems"][-1]) == (4, "needle-beam FS")
    expect(page.get_by_label("Arc FS")).to_be_focused()
    page.keyboard.press("Control+z")
    assert settled(page) and saved(samples / EQUINOX)["systems"][-1] == "needle-beam F"


def test_bad_input_stays_in_its_field_with_its_message(samples, app):
    page, before = app(DESIGNER), (samples / EQUINOX).read_bytes()
    enter(page, "Mass", "lots")
    expect(page.locator("#key-mass-part [role=alert]")).to_contain_text("should be a number")
    expect(page.locator("#saved")).to_have_text("Not saved")
    assert (samples / EQUINOX).read_bytes() == before
    press(page, "Armour: one less")
    expect(page.get_by_label("Mass", exact=True)).to_have_value("lots")
    press(page, "Put it back")
    expect(page.get_by_label("Mass", exact=True)).to_have_value("86")


def test_a_change_outside_appears_and_leaves_a_half_typed_field_alone(samples, app):
    page, file = app(DESIGNER), samples / EQUINOX
    page.get_by_label("Name of the class").fill("Sols")
    file.write_text(file.read_text().replace("armour: 5", "armour: 2"))
    expect(page.get_by_label("Armour", exact=True)).to_have_value("2")
    page.keyboard.type("tice\n")
    assert settled(page) and (saved(file)["name"], saved(file)["armour"]) == ("Solstice", 2)


def test_the_text_and_the_controls_edit_each_other(samples, app):
    page = app(f"{DESIGNER}&tab=yaml")
    text = page.get_by_label("The file’s text")
    press(page, "Armour: one less")
    expect(text).to_have_value(re.compile("armour: 4"))
    text.fill(text.input_value().replace("thrust: 4", "thrust: [2"))
    expect(page.locator(".editor [role=alert]")).to_contain_text("Line")
    text.fill(text.input_value().replace("[2", "2"))
    expect(page.locator("#key-thrust")).to_have_value("2")
    assert saved(samples / EQUINOX)["thrust"] == 2


def test_a_failed_save_and_a_stopped_server_are_told(samples, app, server, monkeypatch):
    def full(*_):
        raise input_error("cannot-write", "the disk is full.")

    page = app(DESIGNER)
    monkeypatch.setattr(DiskFolder, "commit", full)
    press(page, "Armour: one less")
    expect(page.locator("#key-armour-part")).to_contain_text("The disk is full.")
    expect(page.locator("#saved")).to_have_text("Not saved")
    server.stop()
    expect(page.locator("#trouble")).to_contain_text("Hullbox has stopped")
    enter(page, "Name of the class", "Kept")
    expect(page.get_by_label("Name of the class")).to_have_value("Kept")
    expect(page.locator("#saved")).to_have_text("Not saved")


def test_files_are_chosen_and_a_delete_is_undone_from_its_notice(app, folder):
    page = app()
    page.locator("#files").set_input_files(FLEETS / EQUINOX)
    page.get_by_label("More for Equinox").click()
    press(page, "Delete")
    assert list(folder.iterdir()) == []
    page.locator("#toast").get_by_role("button", name="Undo").click()
    expect(page.get_by_role("link", name="Equinox")).to_be_visible()
    assert (folder / "equinox.yaml").read_bytes() == (FLEETS / EQUINOX).read_bytes()


@pytest.mark.parametrize(
    ("game", "device"),
    list(zip(GAMES, [TABLET, PHONE, DESKTOP, TABLET, DESKTOP], strict=True)),
    ids=GAMES,
)
def test_a_battle_is_fought_and_then_prints_as_it_was_marked(
    game, device, samples, app, hullbox, tmp_path
):
    page = app(device=device)
    for printed, wanted in printed_as_marked(page, game, fight(page, game), hullbox, tmp_path):
        assert printed == wanted


def test_two_devices_keep_each_others_taps_and_a_reload_loses_nothing(battle, app):
    pages = [app(f"{BATTLE}&ship=2/Old Smoke", device) for device in (DESKTOP, TABLET)]
    for page in pages:
        marks_of(page)
    for page, box in zip(pages, ("armour-1", "ftl-1"), strict=True):
        page.locator(f'[data-box="{box}"]').dispatch_event("click")
    for page in pages:
        expect(page.locator(".marked")).to_have_count(2)
    pages[0].reload()
    assert sorted(marks_of(settled(pages[0]))) == ["armour-1", "ftl-1"]
    expect(pages[0].locator("#asking")).to_contain_text("Threshold check")


def test_a_fleets_card_is_marked_by_a_tap_and_by_the_keyboard(samples, app):
    page = app(f"fleet?file={LEAGUE}&ship=M2")
    tap(page, "hull-2")
    page.locator('[data-box="hull-2"]').focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    assert settled(page) and saved(samples / LEAGUE)["ships"][1]["damage"] == {"hull": 3}
    expect(page.locator('[data-box="hull-3"]')).to_be_focused()


def test_ships_are_added_from_one_navy(samples, app):
    page = app(f"fleet?file={LEAGUE}")
    page.get_by_label("Navy").select_option("Samples: Meridian League")
    expect(page.locator("#stock h3")).to_have_text(["Samples: Meridian League"])
    page.get_by_label("Add Sextant").click()
    assert settled(page) and "sextant" in str(saved(samples / LEAGUE)["ships"][-1]).lower()
    expect(page.get_by_label("Navy")).to_have_value("Samples: Meridian League")
    page.get_by_label("Navy").select_option("Every navy")
    expect(page.locator("#stock h3").first).to_have_text("In this fleet")


WITH_SLOW_PARTS = """async () => {
  const main = document.querySelector("script[type=module]").src;
  await (await import(new URL("parts.js", main))).partsLoaded();
  while (document.querySelector("[data-poll]")) await new Promise((next) => setTimeout(next, 50));
}"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, a.button, input, select, summary")]
  .filter((each) => !each.closest(".tile h3") && each.checkVisibility())
  .map((each) => [each, (each.closest("label") ?? each).getBoundingClientRect()])
  .filter(([, box]) => Math.min(box.width, box.height) < 43.5)
  .map(([each, box]) => `${each.id || each.className} ${box.width}x${box.height}`)"""
TOO_WIDE = """() => [...document.querySelectorAll(
    "body, .columns > :not(nav), .page, .topbar, .chip, .button, .segments button")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.className)"""


@at_every_size
def test_every_screen_fits_its_window_and_a_finger(device, battle, app):
    page, faults = app(device=device), {}
    for address in SCREENS:
        go(page, address).evaluate(WITH_SLOW_PARTS)
        wide = page.evaluate(TOO_WIDE)
        small = page.evaluate(SMALL_TARGETS) if device is not DESKTOP else []
        faults |= {address: wide + small[:4]} if wide or small else {}
    assert not faults, str(faults)


@pytest.mark.skipif(not AXE.exists(), reason="make lint installs axe")
@pytest.mark.parametrize(
    ("device", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["light", "dark"]
)
def test_axe_finds_nothing(device, scheme, battle, app):
    page, faults = app(device=device, color_scheme=scheme), []
    page.evaluate(AXE.read_text(encoding="utf-8"))
    for address in SCREENS:
        go(page, address).evaluate(WITH_SLOW_PARTS)
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        faults += [(address, each["id"], each["nodes"][0]["html"][:160]) for each in found]
    assert not faults, str(faults)


def test_a_double_click_takes_one_line_and_the_next_edit_ends_its_notice(samples, app):
    page = app(f"design?file={EQUINOX}")
    lines = page.locator(".line-of").count()
    page.get_by_label("How many Beam 3: one less").dblclick()
    assert settled(page).locator(".line-of").count() == lines - 1
    expect(page.locator("#toast")).to_contain_text("Removed")
    press(page, "Armour: one less")
    expect(page.locator("#toast")).to_be_empty()


def test_someone_who_has_never_seen_yaml_invents_a_weapon_and_its_counter_and_prints_them(
    app, monkeypatch
):
    monkeypatch.setattr(pricing, "_BATTLES", 2)
    page = app("new-rules")
    press(page, "Open the workshop")
    for name, like in (("Chain torpedo", "pulse-torpedo"), ("Grounding rod", "")):
        press(page, "New system")
        page.get_by_label("Its name").fill(name)
        page.get_by_label("Start from").select_option(like)
        press(page, "Make it")
        if like:
            enter(page, "To a ship within", "6")
        else:
            page.get_by_label("From these weapons").select_option(label="Chain torpedo")
        press(settled(page), "Find its fair price")
        expect(page.locator("#price h2")).to_contain_text("It is", timeout=120_000)
        page.get_by_text("Put it on a ship").click()
        press(page, "A new ship" if like else "Chain torpedo ship")
        if like:
            page.go_back()
    press(page, "Fit the hull")
    expect(page.locator("#verdict")).to_have_text("Legal")
    press(page, "Print card", "link")
    with pdfplumber.open(downloaded(page, "Download PDF")) as pdf:
        text = " ".join(each.extract_text() for each in pdf.pages)
    assert "Grounding rod" in text and "leaps" in text and "target." not in text
