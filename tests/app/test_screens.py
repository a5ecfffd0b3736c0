"""What a player must be able to see and reach, above all on a phone."""

import pytest
import yaml
from playwright.sync_api import expect

from tests.support.player import ENEMY_OF, EQUINOX, EVENT, LEAGUE, hold_an_event
from tests.support.serving import DESKTOP, PHONE, TABLET, enter, go, press, settled, tap

BATTLE = "battle?file=meridian-league-v-cinder-reach.battle.json&ship=1/Even Hand"
# Whether a tap on the middle of an element would reach it.
IS_ON_TOP = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.fixture
def battle(samples, player):
    player.go("new-battle", fleets=f"{LEAGUE}\n{ENEMY_OF['full-thrust']}")
    player.press("begin")
    return player


def is_on_top(locator):
    return locator.evaluate(IS_ON_TOP)


def style(locator, name):
    return locator.evaluate("(element, name) => getComputedStyle(element)[name]", name)


@pytest.mark.parametrize("address", [f"fleet?file={LEAGUE}&ship=M1", BATTLE])
def test_a_clicked_box_has_no_ring_but_the_keyboard_still_shows_its_place(address, battle, app):
    page = app(address)
    tap(page, "hull-2")
    page.mouse.move(0, 0)
    assert style(page.locator("[data-box=hull-2]"), "outlineStyle") == "none"
    page.keyboard.press("ArrowRight")
    assert style(page.locator("[data-box]:focus"), "stroke") == "rgb(29, 91, 208)"


def test_copy_the_letter_keeps_its_colour_under_the_pointer(samples, app):
    hold_an_event(samples)
    page = app(f"event?file={EVENT}")
    page.get_by_label("Letter to East", exact=True).click()
    button = page.get_by_role("button", name="Copy the letter").first
    before = style(button, "backgroundColor")
    button.hover()
    assert style(button, "backgroundColor") == before


def test_a_threshold_check_says_there_is_more_until_its_last_system_is_in_view(battle, app):
    battle.do("mark", ship="1/Even Hand", box="hull-7", on=True)
    page = app(BATTLE, PHONE | {"viewport": {"width": 360, "height": 640}})
    tiles, sign = page.locator(".tiles button"), page.locator(".more-below")
    expect(page.locator("#asking")).to_contain_text(f"each of the {tiles.count()} systems")
    sign.evaluate("element => (element.style.pointerEvents = 'auto')")  # so that it can be found
    assert is_on_top(sign) and not is_on_top(tiles.last)
    page.locator(".tile-room").evaluate("element => element.scrollTo(0, element.scrollHeight)")
    assert is_on_top(tiles.last) and not is_on_top(sign)
    assert is_on_top(page.locator("#checked"))


@pytest.mark.parametrize("device", [PHONE, TABLET], ids=["phone", "tablet"])
def test_a_notice_leaves_next_turn_clear_and_a_tap_only_puts_it_away(device, battle, app):
    page = app(BATTLE, device)
    tap(page, "hull-2")
    press(page, "Undo")
    notice, address = page.locator("#toast"), page.url
    expect(notice).not_to_be_empty()
    over, under = notice.bounding_box(), page.locator(".next-turn").bounding_box()
    assert over["y"] >= under["y"] + under["height"]
    page.touchscreen.tap(over["x"] + 24, over["y"] + over["height"] / 2)
    assert settled(page).locator("#toast").inner_text() == ""
    assert (page.locator("#turn").inner_text(), page.url) == ("Turn 1", address)


@pytest.mark.parametrize("device", [PHONE, TABLET], ids=["phone", "tablet"])
def test_every_number_of_a_curve_has_its_label_where_rows_wrap(device, samples, app):
    page = app("design?file=talon/talon-wing/shrike.yaml", device)
    rows = page.locator("#key-curve-rows")
    labels = rows.locator("small:visible").all_inner_texts()
    assert labels == ["Power", "Speed", "Turn"] * rows.locator(".short").count() != []


@pytest.mark.parametrize("device", [PHONE, TABLET], ids=["phone", "tablet"])
def test_a_batterys_warning_is_in_view_as_it_is_edited(device, samples, app):
    page = app(
        "design?file=starmada/regency-navy/herald.yaml&chosen=batteries.0&pane=chosen", device
    )
    press(page, "Range: one more")
    assert is_on_top(page.locator("#tools").get_by_text("not three equal bands"))


@pytest.mark.parametrize("width", [320, 360, 390, 412])
def test_nothing_covers_the_repairs_heading_and_a_part_can_be_repaired(width, samples, app):
    (samples / LEAGUE).write_text((samples / LEAGUE).read_text() + "funds: 7\n")
    page = app(
        f"fleet?file={LEAGUE}&ship=M1&pane=side",
        PHONE | {"viewport": {"width": width, "height": 740}},
    )
    tap(page, "hull-5")
    press(page, "Repair a part…")
    assert is_on_top(page.locator("#repair-chosen"))
    assert page.locator("#repairs h2").evaluate("h => h.scrollWidth <= h.clientWidth")
    page.get_by_label("Boxes", exact=True).fill("3")
    page.locator("#repair-chosen").click()  # with no Enter first
    expect(page.locator("#repairs")).to_contain_text("hull −2")
    assert yaml.safe_load((samples / LEAGUE).read_text())["funds"] == 1


def test_a_fleets_top_bar_still_fits_a_phone_once_it_says_saved(samples, app):
    page = app(f"fleet?file={LEAGUE}", PHONE)
    enter(page, "Limit", "2000")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert page.locator(".topbar").evaluate("bar => bar.scrollWidth") == 360


@pytest.mark.parametrize(
    ("route", "file"),
    [
        ("game", "broadsides/broadsides.yaml"),
        ("design", EQUINOX),
        ("fleet", LEAGUE),
        ("event", EVENT),
    ],
)
def test_mending_a_broken_file_leaves_the_cursor_where_it_is(route, file, samples, app):
    hold_an_event(samples)
    good = (samples / file).read_text(encoding="utf-8") + "# a long file\n" * 80
    (samples / file).write_text(f"{good}[", encoding="utf-8")
    page = app(f"{route}?file={file}", DESKTOP)
    text = page.get_by_label("The file’s text")
    text.press("Control+End")
    text.press("Backspace")
    expect(page.locator(".finding.bad")).to_have_count(0, timeout=30_000)
    settled(page).keyboard.type("# more")
    assert text.input_value() == f"{good}# more"
    expect(page.locator("#saved")).to_have_text("Saved", timeout=30_000)
    assert (samples / file).read_text(encoding="utf-8") == f"{good}# more"


def test_a_mended_game_file_is_still_scrolled_to_the_cursor(samples, app):
    file = samples / "broadsides/broadsides.yaml"
    file.write_text(file.read_text(encoding="utf-8") + "[", encoding="utf-8")
    page = app("game?file=broadsides/broadsides.yaml")
    text = page.get_by_label("The file’s text")
    text.press("Control+End")
    text.press("Backspace")
    page.wait_for_selector("#bench")
    assert text.evaluate("field => field.scrollTop > field.scrollHeight / 2")


@pytest.mark.parametrize(
    ("address", "file", "label"),
    [("design", EQUINOX, "Name of the class"), ("fleet", LEAGUE, "Name of the fleet")],
)
def test_ctrl_z_in_a_search_undoes_the_typing_and_no_edit(address, file, label, samples, app):
    page = go(app(), f"{address}?file={file}")
    enter(page, label, "Renamed")
    search = page.get_by_role("searchbox")
    search.press_sequentially("b")
    page.wait_for_url("**find=b*")
    settled(page).keyboard.press("Control+z")
    expect(search).to_have_value("")
    settled(page)
    assert yaml.safe_load((samples / file).read_text())["name"] == "Renamed"


def test_print_shows_the_pdf_in_a_new_tab(samples, app):
    page = app(f"print?files={EQUINOX}")
    with page.expect_popup() as popup:
        page.click("#open-pdf")
    popup.value.wait_for_url("blob:**", wait_until="commit")
    assert popup.value.evaluate("document.contentType") == "application/pdf"


def test_print_downloads_the_pdf_if_it_is_allowed_no_tab(samples, app):
    page = app(f"print?files={EQUINOX}")
    page.evaluate("() => { window.open = () => null; }")
    with page.expect_download() as download:
        page.click("#open-pdf")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    expect(page.locator("#toast")).to_contain_text("downloaded")
