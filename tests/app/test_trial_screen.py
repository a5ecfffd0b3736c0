"""The trial screen: its sides, its slices, the battle that is watched, and its faults."""

import io
import json
from urllib.parse import parse_qsl

import pdfplumber
import pytest
from playwright.sync_api import expect

from designer.app.core import running_trials
from designer.files.shipped import FLEETS
from tests.support.player import ENEMY_OF, EQUINOX, FLEET_OF, LEAGUE, Player, files_in
from tests.support.serving import enter, go, press, settled

REACH = ENEMY_OF["full-thrust"]
DUEL = {"first": "blue.yaml", "second": "red.yaml", "battles": "12"}
CLASS = """\
game: full-thrust
name: Picket
mass: 20
hull: 6
thrust: 4
systems: [fire-control, beam-2 FP F FS, beam-2 FP F FS]
"""
HOUSE_RULES = "kind: rules\ngame: full-thrust\nname: House\n"


@pytest.fixture
def duel(folder):
    """Two fleets of one small ship each, whose battles are soon over."""
    (folder / "picket.yaml").write_text(CLASS)
    (folder / "house.yaml").write_text(HOUSE_RULES)
    for name in ("Blue", "Red"):
        fleet = f"game: full-thrust\nname: {name}\nrules: house.yaml\nships: [picket.yaml]\n"
        (folder / f"{name.lower()}.yaml").write_text(fleet)
    return folder


@pytest.fixture
def short_slices(monkeypatch):
    """Each slice is one battle, and is summed up at once."""
    monkeypatch.setattr(running_trials, "SLICE_SECONDS", 0)
    monkeypatch.setattr(running_trials, "_FIGHTING_PER_SUMMING_UP", 0)


def is_polling(player):
    return "data-poll" in player.page["progress"]


def poll(player, times=1):
    """Do as the page does: ask for a slice of battles, and then for the screen."""
    for _ in range(times):
        assert player.download(player.page["progress"]["data-poll"]).status == 200
        player.view()
    return player.page


def finish(player):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(running_trials, "SLICE_SECONDS", 1)
        while is_polling(player):
            poll(player)
    return player.page


def drawing(player):
    """The map alone."""
    html = player.answer["html"]
    return html[html.index('<svg class="map"') : html.index('id="turns"')]


def links_in(page):
    addresses = (each["href"].partition("?")[2] for each in page.having("href"))
    return [dict(parse_qsl(address)) for address in addresses]


# Choosing the sides


@pytest.mark.parametrize(("route", "file"), [("fleet", LEAGUE), ("design", EQUINOX)])
def test_a_fleet_and_a_design_lead_to_a_trial_against_another_navy(route, file, samples, player):
    assert {"first": file} in links_in(player.go(route, file=file))
    player.go("trial", first=file)
    assert player.query == {"first": file, "second": REACH, "seed": "1", "battles": "400"}


def test_a_design_stands_for_as_many_as_the_enemys_points_buy(samples, player):
    assert "Equinox × 5" in player.go("trial", first=EQUINOX, second=REACH).text


def test_the_first_enemy_is_of_about_the_same_size(samples, player):
    player.go("trial", first="full-thrust/kravak-hunt.yaml")
    assert 950 <= player.saved(player.query["second"])["limit"] <= 1050


def test_a_small_fleet_meets_one_as_small_or_else_as_many_of_a_class_as_match_it(duel, player):
    player.go("trial", first="blue.yaml")
    assert player.query["second"] == "red.yaml"
    (duel / "blue.yaml").write_text("game: full-thrust\nname: Blue\nships: [equinox, azimuth]")
    player.go("trial", first="blue.yaml")
    assert " × " in player.page.text


def test_an_empty_folder_has_a_trial_of_samples_whose_address_suits_any_machine(player):
    player.go("trial")
    assert player.query["first"].startswith("sample:")
    assert player.query["first"] != player.query["second"]
    assert str(FLEETS) not in player.answer["html"]
    assert is_polling(player)


def test_an_enemy_is_of_the_same_game_and_another_game_brings_its_own(duel, player):
    player.go("trial", **DUEL)
    enemies = {each["second"] for each in links_in(player.part("second-choices")) if each}
    own = {"blue.yaml", "red.yaml", "picket.yaml"}
    assert own | {f"sample:{REACH}", f"sample:{EQUINOX}"} < enemies
    assert all(each.startswith("sample:full-thrust/") for each in enemies - own)
    other_game = {"first": f"sample:{FLEET_OF['talon']}", "seed": "1", "battles": "12"}
    assert other_game in links_in(player.part("first-choices"))


def test_the_samples_of_a_game_file_are_not_offered_once_it_is_changed(samples, player):
    player.go("trial", first="broadsides/salt-brethren.yaml")
    assert "Sample fleets" in player.part("second-choices").text
    game = samples / "broadsides/broadsides.yaml"
    game.write_bytes(game.read_bytes() + b"# my own\n")
    player.view()
    assert "Sample fleets" not in player.part("second-choices").text


# Fighting


@pytest.mark.long
def test_the_answer_is_the_commands_and_no_file_changes(duel, player, hullbox):
    sides = duel / "blue.yaml", duel / "red.yaml"
    for fleet in sides:  # one ship cannot be made fewer, in the search for an even fight
        fleet.write_text(fleet.read_text().replace("picket.yaml", "picket.yaml, picket.yaml"))
    before = files_in(duel)
    player.go("trial", **DUEL | {"battles": "110", "seed": "0"})
    text = finish(player).text
    told = hullbox("trial", *sides, "--battles=110", "--seed=0", "--even").out
    told = " ".join(told.split())
    verdict, _, rest = told.partition(". ")
    summary = rest[: rest.index("turns.")]
    advice = told.partition("For an even fight, ")[2].partition(". ")[0]
    assert f"{verdict} {summary}" in text
    assert f"For an even fight {advice}" in text
    assert "Even at" in text and "Now, " in text
    assert files_in(duel) == before


@pytest.mark.long
@pytest.mark.parametrize("fleet", [*FLEET_OF.values(), "broadsides/salt-brethren.yaml"])
def test_one_slice_gives_an_answer_and_a_map_in_every_game(fleet, samples, player):
    player.go("trial", first=fleet)
    assert not player.has("headline")
    poll(player)
    assert player.has("headline") and player.has("map") and is_polling(player)


def test_it_stops_and_resumes_and_fights_more(duel, player, short_slices):
    player.go("trial", **DUEL)
    poll(player, 3)
    assert "Stopped after 3 battles" in player.press("go").text
    assert not is_polling(player)
    player.press("go")
    assert "from 4 battles so far" in poll(player).text
    assert "Fight 400 more" in finish(player).text
    player.press("go")
    assert player.query["battles"] == "412"
    assert "13 of 412 battles" in poll(player).text


def test_fewer_battles_give_the_answer_of_a_trial_that_had_no_more(duel, player):
    player.go("trial", **DUEL | {"battles": "30"})
    finish(player)
    player.view(battles="12")
    fresh = Player(duel)
    fresh.go("trial", **DUEL)
    assert finish(player).text == finish(fresh).text


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("red.yaml", "[picket.yaml]", "[picket.yaml, picket.yaml]"),
        ("picket.yaml", "hull: 6", "hull: 5"),
        ("house.yaml", "House", "Club"),
    ],
)
def test_an_edit_to_a_fleet_a_class_or_the_rules_begins_afresh(file, old, new, duel, player):
    player.go("trial", **DUEL)
    poll(player)
    text = (duel / file).read_text()
    (duel / file).write_text(text.replace(old, new))
    player.view()
    assert not player.has("headline")
    (duel / file).write_text(text)
    player.view()
    assert player.has("headline")


def test_only_the_last_few_trials_are_kept(duel, player):
    player.go("trial", **DUEL)
    poll(player)
    (duel / "unrelated.yaml").write_text(CLASS)
    player.view(seed="2")
    player.view(seed="1")
    assert player.has("headline")
    for seed in range(2, 12):
        player.view(seed=seed)
    player.view(seed="1")
    assert not player.has("headline")


# Watching


def test_a_battle_that_is_touched_stays_through_more_battles_and_a_restart(
    duel, player, short_slices
):
    player.go("trial", **DUEL)
    poll(player)
    player.press("turn-2")
    before = drawing(player)
    finish(player)
    restarted = Player(duel)
    restarted.go("trial", **player.query)
    poll(restarted)
    assert drawing(player) == drawing(restarted) == before
    assert player.page["turn-2"]["aria-pressed"] == "true"


def played_to_its_end(player):
    player.press("play")
    while "data-then" in player.page["play"]:
        player.view(**json.loads(player.page["play"]["data-then"]))
    return player.page.text


def test_a_win_and_a_loss_are_the_first_sides(duel, player):
    player.go("trial", **DUEL)
    finish(player)
    player.press("watch-win")
    assert "Blue wins, after" in played_to_its_end(player)
    player.press("watch-loss")
    assert "Red wins, after" in played_to_its_end(player)
    player.view(seed="2")
    finish(player)
    assert "Red wins, after" in played_to_its_end(player)


def test_play_goes_from_the_first_turn_to_the_last(duel, player):
    player.go("trial", **DUEL)
    poll(player)
    player.press("play")
    turns = [int(player.query["turn"])]
    while "data-then" in player.page["play"]:
        player.view(**json.loads(player.page["play"]["data-then"]))
        turns.append(int(player.query["turn"]))
    assert turns == list(range(1, turns[-1] + 1))
    assert not player.has(f"turn-{turns[-1] + 1}")


@pytest.mark.parametrize("wrong", [{"battle": "x-1-9-9"}, {"turn": "99"}, {"watch": "rout"}])
def test_a_battle_or_turn_that_there_is_not_gives_way_to_one_that_there_is(wrong, duel, player):
    player.go("trial", **DUEL)
    poll(player)
    player.press("turn-1")
    player.view(**wrong)
    assert player.has("map")


def test_names_stay_text(duel, player):
    name = '<b onclick="x">Blue'
    fleet = {"game": "full-thrust", "name": name}
    ship = {"design": "picket.yaml", "name": name, "id": "<i>"}
    (duel / "blue.yaml").write_text(json.dumps(fleet | {"ships": [ship]}))
    player.go("trial", **DUEL)
    for page in (finish(player), player.part("second-choices")):
        assert name in page.text and not page.having("onclick")


def test_the_report_is_a_pdf_of_the_battles_so_far(duel, player):
    player.go("trial", **DUEL)
    (button,) = poll(player).having("data-download")
    reply = player.download(button["data-download"])
    assert reply.name == "blue-v-red-trial.pdf"
    with pdfplumber.open(io.BytesIO(reply.body)) as pdf:
        assert "Blue" in pdf.pages[0].extract_text()


# Faults


@pytest.mark.parametrize(
    ("files", "query", "message"),
    [
        ({"picket.yaml": CLASS.partition("systems")[0]}, {}, "Blue has no weapon"),
        ({"red.yaml": "game: full-thrust\nname: Red\nships: []"}, {}, "Red has no ship"),
        ({"picket.yaml": "name: ["}, {}, "picket.yaml, line 1. This is not valid YAML"),
        ({}, {"second": "gone.yaml"}, "gone.yaml. This file does not exist"),
        ({}, {"second": "house.yaml"}, "A side is one fleet or one design"),
        ({}, {"second": f"sample:{FLEET_OF['talon']}"}, "Choose two of one game"),
        ({}, {"battles": "999999"}, "may have from 1 to"),
        ({}, {"battles": "lots"}, "The number of battles should be a number"),
        ({}, {"seed": "1.5"}, "The seed should be a whole number"),
    ],
)
def test_a_trial_that_cannot_be_fought_says_why_and_can_be_changed(
    files, query, message, duel, player
):
    for name, text in files.items():
        (duel / name).write_text(text)
    player.go("trial", **DUEL | query)
    assert message in finish(player).text
    assert player.has("battles") and "Sample fleets" in player.part("second-choices").text
    (button,) = player.page.having("data-download")
    assert "disabled" in button
    assert player.download(button["data-download"]).status == 422


# In a browser


def test_the_page_keeps_the_players_place_while_the_battles_come_in(duel, app):
    page = app("fleet?file=blue.yaml")
    press(page, "Trial", "link")
    expect(page.locator("#headline")).to_be_visible(timeout=30_000)
    page.click("#set-up summary")
    enter(page, "Battles", "90000")  # far more than this test waits for

    def slices_go_by():
        for _ in range(3):
            page.wait_for_event("response", lambda response: "trial-slice" in response.url)

    seed = page.get_by_label("Seed")
    seed.press("End")
    seed.press("2")
    slices_go_by()
    expect(seed).to_be_focused()
    expect(seed).to_have_value("12")
    seed.press("Backspace")
    page.click("#turn-2")
    expect(page.locator("#caption")).to_contain_text("Turn 2.")
    battle = page.locator("#map").inner_html()
    page.click("#second summary")
    slices_go_by()
    assert page.locator("#map").inner_html() == battle

    page.locator("#second").get_by_role("link", name="Picket", exact=True).click()
    expect(page.locator("#second summary")).to_contain_text("Picket")
    page.go_back()
    settled(page).reload()
    assert settled(page).locator("#map").inner_html() == battle
    press(page, "Play the battle")
    expect(page.locator("#caption")).to_contain_text("Turn 3.", timeout=30_000)

    press(page, "Stop")
    expect(page.get_by_role("button", name="Resume")).to_be_focused()
    press(page, "Resume")
    slices_go_by()
    go(page, "help")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.wait_for_timeout(1000)
    assert not [url for url in asked if "trial" in url]
