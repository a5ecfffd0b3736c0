"""The app's home screen and designer, through its one function, with the files checked on disk."""

import json
import re
from random import Random

import pytest

import designer
from designer import games
from designer.app.core import pictures
from designer.app.core.messages import Request
from designer.files.shipped import FLEETS
from designer.rules.keys import keys_of
from designer.workspace.workspace import Workspace
from tests.support.player import EQUINOX, FLEET_OF, GAMES, LEAGUE, Page, files_in

FACTIONS = [
    (game, faction) for game in GAMES for faction in games.load(game).shipped("faction") or [""]
]
TEXTS = ["", "0", "3", "-1", "2.5", "999999", "4A", "yes", "a, b", "<b>'\"&", "né 😀", "[", "\n"]


def new_ship(player, game, start="starter", **more):
    player.go("new-ship")
    return player.do("new-ship", game=game, start=start, name="Trial", **more)


def faults(path):
    return [each.rule for each in designer.check(path).findings if each.severity != "note"]


def cost(player):
    return float(designer.check(player.folder / "trial.yaml").designs[0].cost)


@pytest.fixture
def equinox(samples, player):
    player.go("design", file=EQUINOX)
    return samples / EQUINOX


def test_the_first_run_offers_every_sample_fleet_and_each_copy_is_whole(player, folder):
    offers = [each for each in player.go("home").having("data-do") if each["tag"] == "button"]
    assert len(offers) == sum("\nships:" in f.read_text("utf-8") for f in FLEETS.glob("*/*.yaml"))
    assert "Meridian League" in player.page.text
    for offer in offers:
        player.go("home")
        player.press(offer)
        assert faults(folder / player.query["file"]) == []


@pytest.mark.parametrize(("game", "faction"), FACTIONS)
def test_every_factions_starter_is_legal_and_its_bare_hull_draws(game, faction, player, folder):
    new_ship(player, game, faction=faction)
    assert faults(folder / "trial.yaml") == []
    page = new_ship(player, game, "bare", faction=faction)
    assert player.query["file"] == "trial-2.yaml"
    aboard = [*player.saved().get("systems", []), *player.saved().get("batteries", [])]
    assert aboard == (["thrusters", "sensors", "power"] if game == "delta-vector" else [])
    assert page.having("data-box")


@pytest.mark.parametrize("game", GAMES)
def test_every_key_that_the_rules_allow_has_a_control(game, player):
    ids = {each["id"] for each in new_ship(player, game).having("id")}
    book, unlisted = Workspace().rulebooks.book(games.load(game)), {"format", "kind", "game"}
    unlisted |= {"systems", "loadout", "places", "bow"}  # which have the palette and the card
    keys = [key.name for key in keys_of(book.game.design, book) if key.allowed]
    for key in set(keys) - unlisted:
        name = key.replace("_", "-")
        assert ids & {f"key-{name}", f"key-{name}-part", f"add-{name}"}, key


@pytest.mark.parametrize("game", GAMES)
def test_all_that_the_palette_offers_can_be_added_at_the_price_that_it_shows(game, player):
    new_ship(player, game)
    before = cost(player)
    palette = player.part("palette")
    shown = re.findall(rf"(-?[\d.,]+) {games.load(game).currency}\b(?!\.)", palette.text)
    for offer, price in list(zip(palette.having("data-offer"), shown, strict=True))[::3]:
        if "loadout" in offer["id"]:
            continue
        player.press(offer)
        after = cost(player)
        assert float(price.replace(",", "")) == pytest.approx(after - before), offer["id"]
        player.press("undo")


def test_an_edit_is_one_splice_that_the_command_can_undo(equinox, player, hullbox):
    equinox.write_text(equinox.read_text().replace("armour: 5", "armour: 5  # thin"))
    before = equinox.read_text()
    player.view()
    player.press("key-armour-less")
    assert equinox.read_text() == before.replace("armour: 5", "armour: 4")
    assert hullbox("undo", equinox).status == 0
    assert equinox.read_text() == before


def test_an_illegal_ship_saves_and_its_fix_mends_it(equinox, player):
    page = player.press("key-hull-more")
    assert player.saved()["hull"] == 26
    assert "Not legal" in page.text and page.having("data-box")
    assert player.part("resize").text == "Raise mass to 87"
    player.press("resize")
    assert (player.saved()["mass"], faults(equinox)) == (87, [])


def test_arcs_mirror_swap_split_and_remove(player):
    new_ship(player, "full-thrust", "bare")
    player.press(player.part("palette")["offer-systems-beam-3-F"])
    player.press("chosen-arc-FP")
    assert player.saved()["systems"] == ["beam-3 FP F"]
    player.press("mirror")
    assert player.saved()["systems"] == ["beam-3 FP F", "beam-3 F FS"]
    player.press("systems-1-more")
    player.press("split")
    player.press("swap")
    player.press(player.part("palette")["offer-systems-pulse-torpedo-F"])
    assert player.saved()["systems"] == ["beam-3 FP F", "beam-3 F FS", "pulse-torpedo F FS"]
    player.press("chosen-remove")
    assert player.saved()["systems"] == ["beam-3 FP F", "beam-3 F FS"]


def test_a_battery_is_added_changed_and_removed(player, folder):
    new_ship(player, "starmada", "bare")
    player.press("add-batteries")
    player.press("key-batteries-0-name", value="Lance")
    player.press("key-batteries-0-range", value="9")
    player.press("key-batteries-0-banks-0-mounts-more")
    player.press("key-batteries-0-banks-0-arc-C")
    (battery,) = player.saved()["batteries"]
    assert (battery["name"], battery["range"], battery["banks"]) == ("Lance", 9, ["2ABC"])
    assert faults(folder / "trial.yaml") == []
    player.do("remove-item", path=["batteries", 0])
    assert not player.saved().get("batteries")


def test_one_shield_and_one_row_of_a_power_curve_change_alone(samples, player):
    player.go("design", file="talon/drift-clans/magpie.yaml")
    player.press("key-shields-rear-more")
    player.press("key-curve-0-turn-less")
    assert player.saved()["shields"] == {"front": 3, "left": 3, "right": 3, "rear": 3}
    assert player.saved()["curve"] == ["1-5-1", "2-4-2", "3-3-1", "3-2-0"]


def test_a_symbol_is_placed_to_half_a_millimetre_and_let_go(equinox, player):
    key = player.page.having("data-place")[0]["data-key"]
    player.do("place", key=key, x=6.26, y=12.1)
    assert player.saved()["places"] == {key: [6.5, 12]}
    player.do("place", key=key)
    assert "places" not in player.saved()


def test_firepower_is_what_odds_gives(equinox, player, hullbox):
    player.view(range="12", against="full-thrust/meridian-league/azimuth.yaml")
    text = player.part("firepower").text
    odds = hullbox("odds", equinox, equinox.with_name("azimuth.yaml"), "--json").json["designs"]
    toughness = [each["toughness_per_point"] * each["cost"] for each in odds]
    assert "Damage to destroy it " + " ".join(f"{each:.1f}" for each in toughness) in text


def test_firepower_has_missiles_apart_and_counts_defences_against_a_rival(equinox, player):
    assert "It has salvo-launcher (3 shots)." in player.part("firepower").text
    player.view(against="full-thrust/cinder-reach/tinder.yaml")
    text = player.part("firepower").text
    assert "Equinox deals to Tinder" in text
    _, taken = text.split("Equinox takes from Tinder")
    assert "Range Guns Limited Turns" in taken
    assert "12.25" not in taken  # a whole salvo, which is more than passes its point defence


def test_a_variant_leaves_the_class_and_its_fleet_as_they_were(equinox, player, samples):
    before = files_in(samples)
    assert "and with it the ships in Meridian League" in player.press("key-armour-less").text
    player.press("variant-1")
    assert (player.saved()["name"], player.saved()["armour"]) == ("Equinox B", 4)
    assert files_in(samples).items() >= before.items()


def test_a_refit_carries_damage_over_and_is_paid_for(equinox, player, samples, hullbox):
    hullbox("set", samples / LEAGUE, "funds=100")
    hullbox("damage", samples / LEAGUE, "Even Hand", "--set", "hull=2")
    player.do("add", entry="pds")
    player.press("key-armour-less")
    bill = int(re.search(r"refit them for (\d+)", player.go("fleet", file=LEAGUE).text)[1])
    assert "a refit?" not in player.press("refit-1").text
    assert (player.saved()["funds"], player.saved()["ships"][1]["damage"]) == (
        100 - bill,
        {"hull": 2},
    )
    assert "a refit?" in player.press("undo").text


def test_a_change_of_looks_is_no_refit(equinox, player):
    assert "Is that a refit?" not in player.press("key-silhouette", value="raider").text


@pytest.mark.parametrize("game", ["full-thrust", "talon", "sky-galleons"])
def test_no_click_on_the_ring_gives_a_weapon_arcs_that_it_may_not_have(game, player, folder):
    new_ship(player, game, "bare")
    random, clicks = Random(1), 0
    for offer in player.part("palette").having("data-offer")[:12:2]:
        player.press(offer)
        for _ in range(3):
            if arcs := player.page.having("aria-checked"):
                player.press(random.choice(arcs))
                clicks += 1
                assert "bad-arcs" not in faults(folder / "trial.yaml")
    assert clicks > 5


@pytest.mark.parametrize(
    "text", ["name: [x", "kind: rules\ngame: no", "kind: words", "kind: theme", "[]", "game: no"]
)
def test_any_file_is_listed_and_opens(text, player, write):
    write("mine/odd.yaml", text)
    assert "odd.yaml" in player.go("home").text + player.go("home", view="rules").text
    assert " ".join(text.split()) in player.go("open", file="odd.yaml").text


def test_a_deleted_class_can_be_brought_back_from_its_fleet(equinox, player):
    before = equinox.read_bytes()
    player.do("delete", file=EQUINOX)
    assert "Bring it back" in player.go("fleet", file=LEAGUE).text
    player.press(player.controls("undo")[-1])
    assert equinox.read_bytes() == before


@pytest.mark.parametrize("text", ["lots", "-4", "1e9", ""])
def test_a_bad_value_is_refused_and_nothing_is_saved(text, equinox, player):
    before = equinox.read_bytes()
    assert "mass" in player.attempt("set", path=["mass"], value=text).lower()
    assert equinox.read_bytes() == before


def test_broken_text_is_saved_with_a_caution_and_then_opens_as_text(equinox, player):
    player.attempt("write-text", value="game: full-thrust\nmass: [\n")
    assert player.answer["caution"].startswith("Line ")
    assert equinox.read_text() == "game: full-thrust\nmass: [\n"
    assert "mass: [" in player.view().text and player.page["text"]["tag"] == "textarea"


def test_a_change_made_outside_is_never_saved_over_unseen(equinox, player):
    equinox.write_text(equinox.read_text() + "notes: mine\n")
    assert "changed outside" in player.attempt("write-text", value="name: gone")
    assert player.saved()["notes"] == "mine"


def test_duplicate_rename_and_delete_can_each_be_undone(samples, player):
    before = files_in(samples)
    player.go("home")
    player.do("duplicate", file=EQUINOX)
    copy = EQUINOX.replace("equinox", "equinox-copy")
    player.do("rename", file=copy, value="Solstice")
    assert player.saved(copy) == player.saved(EQUINOX) | {
        "name": "Solstice",
        "look": "Equinox copy",
    }
    player.do("delete", file=copy)
    assert files_in(samples) == before
    player.press("undo")
    assert player.saved(copy)["name"] == "Solstice"
    player.press("undo")
    player.press("undo")
    assert files_in(samples) == before


def test_a_search_finds_a_fleet_by_one_of_its_ships(samples, player):
    text = player.go("home", search="rhumb line").text
    assert "Meridian League" in text and "Cinder Reach" not in text


def test_a_dropped_file_overwrites_nothing(player, folder):
    ship = (FLEETS / EQUINOX).read_bytes()
    assert not player.drop({"a.yaml": ship})
    assert not player.drop({"a.yaml": ship + b"notes: other\n"})
    assert not player.drop({"a.yaml": ship})
    assert files_in(folder) == {"a.yaml": ship, "a-2.yaml": ship + b"notes: other\n"}
    assert not player.drop({"b.yaml": ship, "b.exe": b"MZ"})
    assert "b.exe" in player.answer["notice"] and len(files_in(folder)) == 3


def test_another_designers_file_arrives_as_one_of_ours(player, folder, tmp_path):
    (theirs,) = designer.export(FLEETS / EQUINOX, tmp_path / "out", to="ftship").files
    player.do("take-text", value=theirs.read_text())
    assert (player.query["file"], player.saved()["mass"]) == ("equinox.yaml", 86)
    assert "not a ship" in player.attempt("take-text", value="hello")


def test_names_and_notes_stay_text_on_every_screen(equinox, player):
    words = "<script>x</script><img src=x onerror=y>\"'"
    for key in ("name", "type", "notes"):
        player.do("set", path=[key], value=words)
    player.go("fleet", file=LEAGUE)
    player.do("set", path=["name"], value=words)
    player.do("set-ship", ship="M2", key="name", value=words)
    player.do("log", text=words)
    screens = [("home", {}), ("design", {"file": EQUINOX}), ("text", {"file": EQUINOX})]
    screens += [("fleet", {"file": LEAGUE, "ship": "M2", "tab": tab}) for tab in ("", "campaign")]
    for route, query in [*screens, ("print", {"files": LEAGUE})]:
        page = player.go(route, **query)
        assert words in page.text
        parts = [each["data-load"] for each in page.having("data-load")]
        for each in [page, *(player.load(part) for part in parts if "meridian-league." in part)]:
            assert not each.having("onerror")
            assert "script" not in {element["tag"] for element in each.elements}


@pytest.mark.long
@pytest.mark.parametrize("screen", ["design", "fleet"])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [1, 2])
def test_whatever_is_pressed_or_typed_is_made_or_refused_and_can_be_undone(
    game, screen, seed, player, folder
):
    random = Random(f"{game} {seed}")
    if screen == "design":
        new_ship(player, game)
    else:
        player.do("copy-sample", sample=str(FLEETS / FLEET_OF[game]))
    start = files_in(folder)
    leaving = ("delete", "duplicate", "add-to-fleet", "edit-class", "write-text", "undo")
    for _ in range(10):
        parts = [each["data-load"] for each in player.page.having("data-load")]
        part = player.load(random.choice(parts)) if parts else Page("")
        controls = [
            each
            for each in [*player.page.elements, *part.elements[:12]]
            if ("data-do" in each or "data-set" in each) and each.get("data-do") not in leaving
        ]
        control, before = random.choice(controls), files_in(folder)
        if "data-set" in control:
            player.press(control)
            continue
        form = json.loads(control.get("data-with", "{}"))
        if control["tag"] in ("input", "textarea", "select", "form"):
            form |= dict.fromkeys(("value", "amount", "text"), random.choice(TEXTS))
        if player.attempt(control["data-do"], **form):
            assert files_in(folder) == before
        assert player.page["verdict"]  # so it has not had to open as text
    while files_in(folder) != start:
        player.do("undo")


@pytest.mark.parametrize(
    ("form", "has_card"),
    [
        ({"do": "step", "path": ["armour"], "by": 1}, True),
        ({"do": "step", "path": ["armour"], "by": 1, "version": "old"}, False),
        ({"do": "set", "path": ["armour"], "value": "lots"}, False),
        ({"do": "delete"}, False),
        ({"do": "add-to-fleet", "fleet": LEAGUE}, False),
    ],
)
def test_a_dry_run_gives_its_card_and_saves_nothing(player, samples, form, has_card):
    player.go("design", file=EQUINOX)
    before, box = files_in(samples), f'data-box="armour-{player.saved()["armour"] + 1}"'
    body = json.dumps({"version": player.version} | form).encode()
    html = json.loads(player.app.respond(Request(f"dry-run?file={EQUINOX}", body)).body)["html"]
    assert (box in html, files_in(samples)) == (has_card, before)
    player.go("design", file=EQUINOX)
    assert box not in player.answer["html"]


@pytest.mark.parametrize(("entry", "words"), [("screen-2", []), ("graser-2 F", ["2"])])
def test_a_systems_icon_has_a_figure_only_if_its_symbol_on_the_card_has(entry, words):
    book = Workspace().rulebooks.book(games.load("full-thrust"))
    assert re.findall(r">([^<>]+)</text>", pictures.symbol(book.systems.read(entry)[1])) == words
