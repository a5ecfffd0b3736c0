"""The workshop: a rules file in forms, with its price, its charts and its part of a card."""

import json

import pytest
import yaml

from designer import games
from designer.app.core import running_searches
from designer.searches import pricing
from tests.support.player import GAMES, Player, files_in

CLUB = "club.yaml"
WEAPON_OF = {
    "full-thrust": "pulse-torpedo",
    "talon": "phaser",
    "delta-vector": "pulse-laser",
    "starmada": "traits",
    "sky-galleons": "light-gun",
    "broadsides": "carronade",
}


@pytest.fixture
def author(samples):
    return Player(samples)


def begin(author, game="full-thrust"):
    author.go("new-rules")
    author.do("new-rules", game=game, name="Club")
    assert author.address == f"rules?file={CLUB}"


def invent(author, name, like):
    author.do("new-system", name=name, like=like)


def type_in(author, field, text):
    (control,) = (each for each in author.page.having("data-do") if is_field(each, field))
    return author.try_control(control, value=text)


def is_field(element, name):
    path = json.loads(element.get("data-with", "{}")).get("path", [])
    return element["data-do"] == "set" and "id" in element and path[-1:] == [name]


def mean(hullbox, author, weapon, *more):
    command = "odds", weapon, "--game", "full-thrust", "--rules", author.folder / CLUB, "--json"
    return hullbox(*command, "--range", 6, *more).json["mean"]


def with_a_weapon_and_its_counter(author, game="full-thrust", counter="Rod"):
    begin(author, game)
    invent(author, "Chain torpedo", WEAPON_OF[game])
    weapon = author.query["item"]
    invent(author, counter, "")
    author.press("stops", value=weapon)
    return weapon


def test_what_is_typed_in_the_forms_is_what_an_attack_plays(author, hullbox):
    weapon = with_a_weapon_and_its_counter(author)
    author.view(item=weapon)
    for field, text in [("band", "8"), ("to_hit", "3+ / 4+ / 5+"), ("hit", "4"), ("within", "6")]:
        assert not type_in(author, field, text)
    assert mean(hullbox, author, "chain-torpedo") == pytest.approx(4 * 4 / 6, abs=1e-3)
    assert mean(hullbox, author, "chain-torpedo", "--target", "T:rods=1") == 2
    fire = author.saved()["systems"]["chain-torpedo"]["fire"]
    assert fire["armour"] == "half", "the rest of the way that it fires is the torpedo's"
    assert fire["leaps"] == {"within": 6, "damage": "damage - 1 - target.rods"}
    assert not type_in(author, "within", "")
    assert "leaps" not in author.saved()["systems"]["chain-torpedo"]["fire"]


@pytest.mark.parametrize(
    ("field", "text", "saved", "shown"),
    [
        ("cost", "mass × 4 − 1", "mass * 4 - 1", "mass × 4 − 1"),
        ("cost", "mass x 4", "mass * 4", "mass × 4"),
        ("cost", "max(mass, 2 ** arcs)", "max(mass, 2 ** arcs)", "max(mass, 2 ** arcs)"),
        ("arcs", "1 to 2", "1-2", "1 to 2"),
        ("again", "5+", "face >= 5", "face ≥ 5"),
        ("again", "6", "face == 6", "face == 6"),
        ("to_hit", "2, 4", [2, 4], "2+ / 4+"),
    ],
)
def test_a_field_takes_a_players_notation_and_gives_it_back(author, field, text, saved, shown):
    begin(author)
    invent(author, "Zap", "pulse-torpedo")
    assert not type_in(author, field, text)
    system = author.saved()["systems"]["zap"]
    assert (system | system.get("fire", {}))[field] == saved
    assert [each["value"] for each in author.page.having("data-do") if is_field(each, field)] == [
        shown
    ]


@pytest.mark.long
@pytest.mark.parametrize("game", WEAPON_OF)
def test_entering_any_field_as_it_stands_changes_no_price(author, hullbox, game):
    begin(author, game)
    invent(author, "Zap", WEAPON_OF[game])

    def catalogue():
        found = hullbox(
            "catalogue",
            author.saved()["game"] if game in GAMES else author.folder / author.saved()["game"],
            "--rules",
            author.folder / CLUB,
            "--json",
        )
        return [kind["forms"] for kind in found.json["systems"]]

    before = catalogue()
    for tab in ("", "hulls"):
        author.view(tab=tab)
        fields = [each for each in author.controls("set") if each["tag"] == "input"]
        for field in [each for each in fields if each.get("type") is None][:14]:
            assert not author.try_control(field, value=field["value"]), field["id"]
    assert catalogue() == before


@pytest.mark.parametrize("game", WEAPON_OF)
def test_a_weapon_and_its_counter_can_be_made_seen_and_put_on_a_ship(author, hullbox, game):
    weapon = with_a_weapon_and_its_counter(author, game, counter="Ward")
    with_it, without = author.part("damage").having("aria-label")[0]["aria-label"].split("Without")
    assert with_it.partition(":")[2] != without.partition(":")[2]
    assert "Ward" in author.part("excerpt").text
    assert author.part("symbol-choices").having("data-do")
    author.do("put-on-a-ship", item=weapon)
    ship = author.query["file"]
    author.go("rules", file=CLUB)
    author.do("put-on-a-ship", item="systems.ward", design=ship)
    assert author.saved(ship)["rules"] == [CLUB]
    card = hullbox("export", author.folder / ship, "--force", "-o", author.folder / "out")
    assert card.status in (0, 1) and not any(
        f["rule"].startswith(("unknown", "bad-s"))
        for f in hullbox("check", author.folder / ship, "--json").json["findings"]
    )
    author.go("rules", file=CLUB, tab="hulls")
    assert "Total" in author.part("starter").text
    assert author.part("users").text == "· used by 1 ship"


def test_a_defence_can_stop_one_of_the_games_weapons_and_removing_it_undoes_that(author, hullbox):
    begin(author)
    invent(author, "Rod", "")
    author.press("stops", value="systems.pulse-torpedo")
    usual = mean(hullbox, author, "pulse-torpedo")
    assert mean(hullbox, author, "pulse-torpedo", "--target", "T:rods=1") == pytest.approx(
        usual * 2.5 / 3.5, abs=1e-3
    )
    author.press("remove-system")
    assert "rod" not in json.dumps(author.saved())
    assert mean(hullbox, author, "pulse-torpedo") == usual


def test_a_system_that_a_ship_carries_cannot_be_removed_but_can_be_renamed(author, hullbox):
    begin(author)
    invent(author, "Zap", "beam")
    author.do("put-on-a-ship", item="systems.zap")
    author.go("rules", file=CLUB)
    assert "aboard Zap ship" in author.try_control(author.page["remove-system"])
    author.press("system-title", value="Great zap")
    assert "Great zap" in hullbox("show", author.folder / "zap-ship.yaml").out


@pytest.mark.parametrize(
    ("field", "text", "phrase"),
    [("cost", "mas × 3", "mass"), ("to_hit", "7+", "6"), ("extra_damage", "-target.rods", "rods")],
)
def test_a_bad_value_is_refused_and_changes_nothing(author, field, text, phrase):
    begin(author)
    invent(author, "Zap", "pulse-torpedo")
    before = files_in(author.folder)
    assert phrase in type_in(author, field, text)
    assert files_in(author.folder) == before


@pytest.mark.parametrize("name", ["Beam", "PDS", "", "42"])
def test_a_name_that_would_be_mistaken_is_refused(author, name):
    begin(author)
    assert author.attempt("new-system", name=name, like="beam")


@pytest.mark.parametrize("name", ["Mk 2", "3 pounder", "Zap <b>", "Größe: x, y", "雷", "Class"])
def test_any_other_name_makes_a_system_that_a_ship_can_carry(author, hullbox, name):
    begin(author)
    invent(author, name, "")
    author.press("stops", value="systems.beam")
    author.do("put-on-a-ship", item=author.query["item"])
    assert name in hullbox("show", author.folder / author.query["file"]).out


@pytest.mark.parametrize("file", [CLUB, "talon/drift-clans-rules.yaml"])
def test_every_ban_can_be_set_and_lifted(author, file):
    begin(author)
    author.go("rules", file=file, tab="bans")

    def allowed():
        return {each["id"]: "checked" in each for each in author.controls("ban")}

    start = allowed()
    for switch in [*start][:3] + [*start][-3:] + [each for each in start if not start[each]][:2]:
        author.press(switch, value="no" if start[switch] else "yes")
        assert allowed() == start | {switch: not start[switch]}
        author.press(switch, value="yes" if start[switch] else "no")
        assert allowed() == start


@pytest.mark.parametrize(
    ("field", "text"), [("hit", "4"), ("to_hit", "3+"), ("band", "9"), ("again", "6")]
)
def test_emptying_a_field_leaves_the_file_as_it_was(author, field, text):
    begin(author)
    invent(author, "Zap", "pulse-torpedo")
    for item in ("systems.zap", "systems.pulse-torpedo"):
        author.view(item=item)
        before = author.saved()
        assert not type_in(author, field, text) and author.saved() != before
        assert not type_in(author, field, "") and author.saved() == before


def test_putting_back_a_defence_from_other_rules_leaves_it_working(author):
    with_a_weapon_and_its_counter(author)
    author.go("new-rules")
    author.do("new-rules", game="full-thrust", name="Annex")
    author.do("add-item", path=["extends"], value=CLUB)
    before = author.saved()
    author.view(item="systems.rod")
    assert not type_in(author, "cost", "9")
    author.press("remove-system")
    assert author.saved() == before


@pytest.mark.parametrize(
    "cost", ["mass * 3", "10 + mass", "round(10 + size * 2)", "round((4 + size) + (size) * 2)"]
)
def test_a_new_cost_scales_every_size_in_proportion(author, hullbox, cost):
    begin(author)
    invent(author, "Zap", "beam")
    assert not type_in(author, "cost", cost)

    def costs():
        found = hullbox("catalogue", "full-thrust", "--rules", author.folder / CLUB, "--json").json
        return next(
            [f["cost"] for f in k["forms"]] for k in found["systems"] if k["system"] == "zap"
        )

    before = costs()
    for times in (5, 3):
        author.do("cost", item="systems.zap", cost=times * before[1])
        assert costs() == [times * each for each in before]


def test_a_trait_that_a_battery_has_stays_and_none_is_named_like_arcs(author):
    begin(author, "starmada")
    assert "read as arcs" in author.attempt("new-system", name="Ace", like="traits")
    invent(author, "Arcing", "traits")
    author.do("put-on-a-ship", item="traits.arcing")
    author.go("rules", file=CLUB)
    assert "aboard Arcing ship" in author.try_control(author.page["remove-system"])


def test_a_faction_gets_its_hull_formula_and_its_look(author, hullbox):
    begin(author, "talon")
    author.view(tab="hulls")
    assert not type_in(author, "crit_boxes", "2, max(3, hull − 1)")
    assert not type_in(author, "silhouette", "shell")
    assert author.saved()["patterns"] == {"crit_boxes": [2, "max(3, hull - 1)"]}
    assert not type_in(author, "crit_boxes", "")
    assert author.saved().keys() & {"patterns", "silhouette"} == {"silhouette"}


def finish(author):
    while author.page.having("data-poll"):
        author.download(author.page["searching"]["data-poll"])
        author.view()


@pytest.mark.long
def test_a_fair_price_is_found_in_slices_and_outlasts_the_change_that_it_advises(
    author, hullbox, monkeypatch
):
    monkeypatch.setattr(pricing, "_BATTLES", 2)
    monkeypatch.setattr(running_searches, "SLICE_SECONDS", 0.5)
    begin(author)
    invent(author, "Bargain", "pulse-torpedo")
    assert not type_in(author, "cost", "1")
    author.press("go")
    author.download(author.page["searching"]["data-poll"])
    author.press("go")
    assert "Stopped" in author.page.text and not author.page.having("data-poll")
    author.press("go")
    finish(author)
    assert "It is too cheap" in author.page.text
    fair = json.loads(author.page["go"]["data-with"])["cost"]
    author.press("go")
    assert "It is fairly priced" in author.page.text and f"Now {fair}" in author.page.text
    assert not type_in(author, "hit", "1")
    assert "What is it worth?" in author.page.text


@pytest.mark.parametrize("is_leap_first", [True, False])
def test_a_defence_weakens_a_leap_whichever_was_made_first(author, hullbox, is_leap_first):
    begin(author)
    invent(author, "Chain torpedo", "pulse-torpedo")
    weapon = author.query["item"]
    type_in(author, "hit", "4")
    if is_leap_first:
        type_in(author, "within", "6")
    invent(author, "Rod", "")
    author.press("stops", value=weapon)
    author.view(item=weapon)
    type_in(author, "within", "6")
    rules = "--game", "full-thrust", "--rules", author.folder / CLUB, "--range", 6, "--dice", 6
    fired = hullbox("fire", "chain-torpedo", *rules, "--target", "T", "--near", "E:rods=2")
    assert "leaps to E, for 1" in fired.out


@pytest.mark.parametrize(
    ("field", "text"),
    [("mass", "-1"), ("cost", "-5"), ("cost", "mass/0"), ("band", "0"), ("again", "2+")],
)
def test_a_value_that_could_not_be_priced_or_played_is_refused(author, field, text):
    begin(author)
    invent(author, "Zap", "pulse-torpedo")
    before = files_in(author.folder)
    assert "Nothing was changed" in str(type_in(author, field, text))
    assert files_in(author.folder) == before


@pytest.mark.parametrize(
    ("field", "text", "expected"),
    [
        ("hit", "2d6", 7),
        ("hit", "d6+1", 4.5),
        ("hit", "4 − 1", 3),
        ("again", "5 or 6", 3.5 * 1.5),
        ("again", "5-6", 3.5 * 1.5),
    ],
)
def test_dice_can_be_typed_as_a_rulebook_has_them(author, hullbox, field, text, expected):
    begin(author)
    invent(author, "Zap", "pulse-torpedo")
    assert not type_in(author, field, text)
    assert mean(hullbox, author, "zap") == pytest.approx(expected * 5 / 6, abs=1e-3)


def test_a_new_ship_keeps_to_the_files_bans_and_to_its_size(author, hullbox):
    begin(author)
    author.do("ban", item="systems.beam", value="no")
    invent(author, "Zap", "pulse-torpedo")
    author.do("put-on-a-ship", item="systems.zap")
    assert hullbox("check", author.folder / author.query["file"]).status == 0
    starter = yaml.safe_load(games.load("full-thrust").starter())
    assert author.saved()["mass"] == starter["mass"]


def test_no_two_systems_get_one_name(author):
    with_a_weapon_and_its_counter(author)
    assert author.attempt("set", path=["systems", "rod", "name"], value="chain torpedo")
