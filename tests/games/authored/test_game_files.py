"""Games that are files: their prices, cards, damage and odds, their faults, and how they travel."""

import copy
import itertools
import json
import re
from fractions import Fraction
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import designer
from designer.files.shipped import FLEETS
from tests.support.pages import printed
from tests.support.player import Player

BROADSIDES = FLEETS / "broadsides" / "broadsides.yaml"
GAME = {
    "kind": "game",
    "game": "skiffs",
    "name": "Skiffs",
    "currency": "shells",
    "arcs": ["F", "S", "A", "P"],
    "facings": ["fore", "aft"],
    "keys": {
        "size": {"choices": {"small": {"room": 6}, "large": {"room": 12}}, "default": "small"},
        "hull": {"range": "1-12"},
        "plates": {"range": "0-4", "default": 1, "each_facing": True},
        "quick": {"default": False},
    },
    "working": {"weight": "sum(s.size for s in systems)", "tax": "total_cost // 10"},
    "budget": {"unit": "tons", "limit": "ship.size.room"},
    "charges": {
        "hull": {"mass": "ceil(ship.hull / 2)", "cost": "2 * ship.hull + weight"},
        "tax": {"cost": "tax"},
        "plates": {"cost": "3 * ship.plates.fore + ship.plates"},
    },
    "systems": {
        "gun": {
            "sizes": "1-3",
            "arcs": "1-3",
            "mass": "size",
            "cost": "5 * size",
            "fire": {"band": 4, "dice": "size - band", "to_hit": ["2 + target.dodge", 5]},
        },
        "spear": {
            "fire": {"range": 2, "to_hit": 4, "hit": "d3", "pierces": True, "shots": 1, "save": 6}
        },
    },
    "tracks": {
        "plates": {"boxes": "ship.plates", "each_facing": True, "absorbs": True, "recovers": 1},
        "hull": {"boxes": "ship.hull", "destroys": True, "marks": {"critical": [2]}},
        "oars": {"boxes": 1},
    },
    "thresholds": {"holed": {"at": "ship.hull - 1", "text": "Bail {ship.hull * 7} buckets."}},
    "effects": {"fire": {"each_turn": {"marks": "hull"}, "ends_on": 5, "mends": True}},
    "figures": {"dodge": "0 if holed else left.oars + ship.quick"},
    "chart": {
        "die": 3,
        "rows": [
            {"rolls": 1, "marks": "hull"},
            {"rolls": 2, "marks": "oars", "then": "hull"},
            {"rolls": 3, "marks": "gun", "this_side": True},
        ],
    },
    "charts": {
        "critical": {
            "dice": 2,
            "die": 2,
            "rows": [{"rolls": "2-3", "marks": "fire"}, {"rolls": "4+", "roll": "doom"}],
        },
        "doom": {"die": 2, "rows": [{"rolls": 1}, {"rolls": 2, "destroys": True}]},
    },
    "tables": {"tides": {"header": ["Tide", "Drift"], "rows": [["Ebb", "{dodge + 40}"]]}},
    "texts": {"Bailing": "Roll {weight} dice."},
    "write_ins": ["Heading"],
}
SKIFF = {"name": "Skiff", "hull": 4, "plates": [2, 0], "systems": ["gun-2 F", "gun-1 A", "spear"]}


def changed(path, value):
    game = copy.deepcopy(GAME)
    *head, last = path.split(".")
    holder = game
    for step in head:
        holder = holder[int(step) if step.isdecimal() else step]
    holder[last] = value
    return game


@pytest.fixture
def fleet(write):
    write("skiffs.yaml", GAME)
    write("skiff.yaml", {"game": "skiffs.yaml"} | SKIFF)
    ships = [{"design": "skiff.yaml", "name": name} for name in "AB"]
    return write("f.yaml", {"game": "skiffs.yaml", "name": "Fleet", "ships": ships})


def ship_b(hullbox):
    return hullbox("check", "f.yaml", "--json").json["fleets"][0]["ships"][1]


def test_a_design_is_priced_in_the_files_order(fleet, hullbox):
    (design,) = hullbox("check", "skiff.yaml", "--json").json["designs"]
    before_tax = (2 * 4 + 4) + (3 * 2 + 2) + 5 * 3
    assert (design["cost"], design["mass"]) == (before_tax + 3, {"used": 5, "limit": 6})
    assert {name: t["rows"] for name, t in design["tracks"].items()} == {
        "plates-fore": [2],
        "plates-aft": [0],
        "hull": [4],
        "oars": [1],
    }
    hullbox("add", "skiff.yaml", "gun-3 P")
    assert hullbox("check", "skiff.yaml", "--json").faults == ["over-mass"]
    hullbox("fit", "skiff.yaml")
    assert yaml.safe_load(Path("skiff.yaml").read_bytes())["size"] == "large"


@pytest.mark.parametrize(
    ("points", "flags", "damage", "dodge"),
    [
        (2, "", {"plates-fore": 2}, 1),
        (1, "--side aft --dice 1", {"hull": 1}, 1),
        (2, "--side aft --dice 2,2", {"oars": 1, "hull": 1}, 0),
        (1, "--side aft --dice 3", {"out": ["gun-1"]}, 1),
        (3, "--dice 3", {"plates-fore": 2, "out": ["gun-2"]}, 1),
        (2, "--side aft --dice 1,1,1,2", {"hull": 2, "out": ["fire"]}, 1),
        (3, "--side aft --dice 1,1,2,2,1,1", {"hull": 3}, 0),
        (3, "--side aft --dice 1,1,2,2,2", {"hull": 2, "destroyed": True}, 1),
    ],
)
def test_damage_follows_the_file(points, flags, damage, dodge, fleet, hullbox):
    result = hullbox("damage", fleet, "B", points, *flags.split())
    assert (result.status, result.err) == (0, "")
    ship = ship_b(hullbox)
    assert (ship["damage"], ship["figures"]["dodge"]) == (damage, dodge)


def test_a_turn_ends_and_a_battle_ends(fleet, hullbox):
    hullbox("damage", fleet, "B", "--mark", "fire-1,plates-fore-2")
    assert hullbox("repair", fleet, "B", "--end-turn", "--dice", "4").status == 0
    assert ship_b(hullbox)["damage"] == {"plates-fore": 1, "hull": 1, "out": ["fire"]}
    hullbox("repair", fleet, "--after-battle")
    assert ship_b(hullbox)["damage"] == {"plates-fore": 1, "hull": 1}


def test_a_weapon_spends_its_shots(fleet, hullbox):
    attack = "attack", fleet, "B", fleet, "A", "--range", "1", "--with", "spear"
    assert hullbox(*attack, "--dice", "4,6").status == 0
    assert ship_b(hullbox)["damage"] == {"spent": {"spear-shot": 1}}
    assert "has no shots left" in hullbox(*attack).err


def sinking(hull, oars, points):
    """The chance that so many points, past the plates, sink a skiff with this much left."""
    if hull == 0 or points == 0:
        return Fraction(hull == 0)
    doomed = Fraction(1, 4) * Fraction(1, 2) if hull == 3 else 0  # its second box is a critical
    holed = doomed + (1 - doomed) * sinking(hull - 1, oars, points - 1)
    second = sinking(hull, 0, points - 1) if oars else holed
    return (holed + second + sinking(hull, oars, points - 1)) / 3


@pytest.mark.parametrize(("side", "lost"), list(itertools.product(["fore", "aft"], [0, 1, 2])))
def test_the_odds_are_those_of_every_fall_of_the_dice(side, lost, fleet, hullbox):
    hullbox("damage", fleet, "B", "--set", f"hull={lost}")
    gun = {
        n: Fraction(ways) * Fraction(2, 3) ** n / 3 ** (2 - n) for n, ways in enumerate((1, 2, 1))
    }
    spear = {0: Fraction(7, 12), **dict.fromkeys((1, 2, 3), Fraction(5, 36))}
    plates = 2 if side == "fore" else 0
    sunk = sum(
        p * q * sinking(4 - lost, 1, max(hits - plates, 0) + points)
        for (hits, p), (points, q) in itertools.product(gun.items(), spear.items())
    )
    odds = hullbox(
        "attack", fleet, "A", fleet, "B", "--range=2", "--side", side, "--odds", "--json"
    )
    assert odds.json["mean"] == pytest.approx(4 / 3 + 5 / 6, abs=1e-4)
    assert odds.json["destroyed"] == pytest.approx(float(sunk), abs=1e-4)


def test_a_weapon_fires_by_itself(fleet, hullbox):
    odds = "odds", "gun-3", "--game", "skiffs.yaml", "--json"
    assert hullbox(*odds, "--range=4", "--target", "A:dodge=3").json["mean"] == 1
    assert hullbox(*odds, "--range=5").json["mean"] == pytest.approx(2 / 3, abs=1e-4)
    assert "dodge" in hullbox(*odds, "--range=4", "--target", "A:doge=3").err


def test_the_card_has_every_box_and_the_authors_words(fleet, hullbox):
    hullbox("export", "skiff.yaml", "-o", "cards")
    svg = Path("cards/skiff.svg").read_text(encoding="utf-8")
    tracks = {"plates-fore": 2, "hull": 4, "oars": 1, "fire": 1, "spear-shot": 1}
    tracks |= dict.fromkeys(("gun-2", "gun-1", "spear"), 1)
    boxes = [f"{name}-{n + 1}" for name, size in tracks.items() for n in range(size)]
    assert sorted(re.findall('data-box="(.*?)"', svg)) == sorted(boxes)
    text = " ".join(re.findall(">([^<]+)</text>", svg))
    for words in ("shells", "28 buckets", "41", "Roll 4 dice", "Heading", "FORE 2"):
        assert words in text


@given(
    sides=st.integers(1, 8),
    plates=st.integers(0, 4),
    layers=st.integers(1, 3),
    card=st.sampled_from(["auto", "a6"]),
)
def test_any_facings_are_drawn_with_all_their_boxes(sides, plates, layers, card, tmp_path_factory):
    game = changed("facings", list("ABCDEFGH")[:sides])
    game["charges"].pop("plates")
    game["tracks"] |= {f"ward{n}": {"boxes": 2, "each_facing": True} for n in range(layers - 1)}
    folder = tmp_path_factory.mktemp("sides")
    design = SKIFF | {"game": game, "plates": plates}
    (folder / "d.yaml").write_text(yaml.safe_dump(design, sort_keys=False), encoding="utf-8")
    made = designer.export(folder / "d.yaml", folder, card=card).files
    boxes = [
        b for f in made for b in re.findall('data-box="((?:plates|ward).*?)"', f.read_text("utf-8"))
    ]
    assert len(boxes) == len(set(boxes)) == sides * (plates + 2 * (layers - 1))


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("game", "talon", "has already"),
        ("keys.hull", {"about": "WRONG"}, "needs a"),
        ("keys.name", {"range": "1-3"}, "Hullbox uses"),
        ("keys.hull", {"range": "1-3", "default": 9}, "default"),
        ("keys.hull", {"range": "1-3", "text": True}, "is text"),
        ("keys.hull", {"text": True, "default": ["I"]}, "has a default"),
        ("keys.hull", {"default": 7}, '"text: yes"'),
        ("budget.limit", "ship.sise", '"size"'),
        ("working.weight", "tax", '"tax"'),
        ("figures.dodge", "lost.oar", '"oars"'),
        ("figures.dodge", "__import__('os')", "not arithmetic"),
        ("charges.hull.cost", "1 / (ship.hull - ship.hull)", "divides by zero"),
        ("tracks.hull.destroys", False, "destroys"),
        ("tracks.oars.then", "oars", "leads back"),
        ("tracks.oars.boxes", "10 ** 9", "not from 0"),
        ("tracks.gun", {"boxes": 1}, "already the name"),
        ("thresholds.holed.track", "hul", '"hull"'),
        ("chart.rows.0.marks", "keel", "no track"),
        ("chart.die", 4, "no row covers 4"),
        ("charts.doom.rows.0.roll", "critical", "leads back"),
        ("systems.gun.symbol", "circel", '"circle"'),
        ("systems.spear.fire", {"to_hit": 4}, "how far"),
        ("systems.spear.fire.hit", "target.dodje", '"dodge"'),
        ("texts.Bailing", "Roll {wieght}.", '"weight"'),
        ("tables.tides.rows", [["Ebb"]], "different lengths"),
        ("card", ["plan", "weapon"], '"weapons"'),
        ("starter", {"hull": 99}, "from 1 to 12"),
    ],
)
def test_a_fault_is_reported_at_its_line(path, value, words, hullbox, write):
    write("g.yaml", changed(path, value))
    result = hullbox("check", "g.yaml", "--json")
    finding = next(each for each in result.json["findings"] if words in each["message"])
    lines = Path("g.yaml").read_text(encoding="utf-8").splitlines()[: finding["line"]]
    section = next(line for line in reversed(lines) if line[0].isalpha())
    assert (result.status, section.partition(":")[0]) == (2, path.partition(".")[0])


def leaves(data, path=()):
    items = data.items() if isinstance(data, dict) else enumerate(data)
    for key, value in items:
        yield (*path, key)
        if isinstance(value, dict | list):
            yield from leaves(value, (*path, key))


@given(st.data())
def test_no_change_to_a_game_file_gives_a_traceback(tmp_path_factory, data):
    game, folder = copy.deepcopy(GAME), tmp_path_factory.mktemp("odd")
    *head, last = data.draw(st.sampled_from(list(leaves(GAME))))
    holder = game
    for step in head:
        holder = holder[step]
    odd = [
        None,
        "",
        -1,
        0,
        2.5,
        "ship",
        "systems",
        "lost",
        "'word'",
        "[1, 2]",
        [],
        {},
        {"x": 1},
        ["x"],
    ]
    holder[last] = data.draw(st.sampled_from(odd))
    (folder / "d.yaml").write_text(yaml.safe_dump(SKIFF | {"game": game}), encoding="utf-8")
    try:
        assert designer.export(folder / "d.yaml", folder).files
    except designer.HullboxError as error:
        assert all(each.place.line for each in error.findings)


@pytest.mark.parametrize("name", ["skiffs", "skiffs.yaml"])
def test_house_rules_stack_on_it(name, fleet, hullbox, write):
    rules = {"kind": "rules", "game": name, "tracks": {"oars": {"boxes": 3}}}
    write("club.yaml", rules | {"systems": {"spear": {"cost": 100}}})
    assert hullbox("check", "club.yaml").status == 0
    (design,) = hullbox("check", "skiff.yaml", "--rules", "club.yaml", "--json").json["designs"]
    assert (design["cost"], design["figures"]["dodge"]) == (135 + 13, 3)
    write("club.yaml", rules | {"keys": {"hull": {"range": "1-99"}}})
    assert hullbox("check", "skiff.yaml", "--rules", "club.yaml").status == 2


@pytest.mark.parametrize("form", ["yaml", "text"])
def test_a_fleet_travels_and_can_still_fight_at_home(form, fleet, hullbox, write):
    write("club.yaml", {"kind": "rules", "game": "skiffs.yaml", "charges": {"tax": {"cost": 0}}})
    hullbox("set", fleet, "rules=club.yaml")
    hullbox("export", fleet, "--to", form, "-o", "sent")
    if form == "text":
        assert hullbox("import", "sent/f.txt", "-o", "sent").status == 0
    (sent,) = Path("sent").glob("*.yaml")
    assert hullbox("attack", sent, "A", fleet, "B", "--range", "3", "--seed", "1").status == 0
    for name in ("skiffs.yaml", "club.yaml", "skiff.yaml"):
        Path(name).unlink()
    assert hullbox("fleet", "add", sent, "Skiff").status == 0
    assert hullbox("check", sent, "--json").json["fleets"][0]["cost"] == 3 * 35


def test_an_entrant_cannot_bring_another_version_of_the_game(fleet, hullbox, write):
    write("open.yaml", {"kind": "rules", "game": "skiffs.yaml", "strict": True})
    cheap = {"game": changed("systems.gun.cost", 0), "name": "X", "designs": [SKIFF]}
    write("x.yaml", cheap | {"ships": ["Skiff"]})
    assert hullbox("check", "x.yaml", "--rules", "open.yaml", "--json").faults == ["wrong-game"]


@pytest.mark.parametrize("model", ["ironclads", "broadsides", "hexfire"])
def test_a_new_game_starts_a_legal_ship_and_fits_the_schema(model, hullbox):
    assert hullbox("new", "game", "My Game", "--from", model).status == 0
    assert hullbox("new", "my-game.yaml", "First", "-o", "ships/first.yaml").status == 0
    assert hullbox("check", ".", "--json").faults == []
    for command in (["catalogue", "my-game.yaml"], ["odds", "ships/first.yaml"], ["show", "ships"]):
        assert hullbox(*command).status == 0
    schema = json.loads(Path(".hullbox-schema.json").read_bytes())
    game = yaml.safe_load(Path("my-game.yaml").read_bytes())
    checker = jsonschema.Draft202012Validator(schema)
    assert checker.is_valid(game) and not checker.is_valid(game | {"trakcs": {}})


def test_an_author_edits_it_beside_a_card_and_then_plays_it(folder):
    player = Player(folder)
    player.go("new-game")
    page = player.press("start", name="Sail", start="broadsides")
    text = (folder / "sail.yaml").read_text(encoding="utf-8")
    assert "crowns" in page.text and page.having("data-box")
    assert "guineas" in player.do("write-text", value=text.replace("crowns", "guineas")).text
    player.do("write-text", value=text.replace("ship.rate.tons}", "ship.rat}"))
    assert re.match(r"Line \d+: .*rate", player.answer["caution"])
    player.do("write-text", value=text)
    player.go("new-ship", game="sail")
    player.press("start", name="First", start="starter")
    player.press("key-timbers-bow-more")
    player.press("key-rate", value="two-decker")
    assert (player.saved()["timbers"]["bow"], player.saved()["game"]) == (2, "sail.yaml")
    for name in ("Red", "Blue"):
        player.go("new-fleet", game="sail")
        player.press("start", name=name, limit="")
        player.press(player.part("stock")["add-first.yaml"])
    player.go("new-battle", fleets="red.yaml\nblue.yaml")
    player.press("begin")
    player.do("mark", ship="1/First", box="hull-8", on=True)
    assert "the critical chart" in player.page.text


def test_a_shot_knows_the_facing_and_a_row_may_throw_dice(hullbox, fleet, write):
    fire = {"range": "range", "to_hit": "3 + target.plates", "rerolls": "twin", "pierces": True}
    game = changed("systems.spear", {"options": {"range": 9, "twin": True}, "fire": fire})
    game["chart"] = {"rows": [{"rolls": "1+", "marks": "hull", "boxes": "d4"}]}
    game["tracks"]["hull"].pop("marks")
    write("skiffs.yaml", game)
    attack = "attack", fleet, "A", fleet, "B", "--range=9", "--with=spear"
    for side, miss in (("fore", 4 / 6), ("aft", 2 / 6)):
        odds = hullbox(*attack, "--side", side, "--odds", "--json").json
        assert odds["destroyed"] == pytest.approx((1 - miss**2) / 4, abs=1e-4)
    assert hullbox(*attack, "--dice", "4,5,1,3").status == 0
    assert ship_b(hullbox)["damage"] == {"hull": 3}


def mean_of(hullbox, write, fire, *options):
    game = changed("systems.spear", {"fire": fire})
    game["keys"]["target"] = {"range": "1-6", "default": 4}
    write("skiffs.yaml", game)
    result = hullbox("odds", "spear", "--game", "skiffs.yaml", "--json", *options)
    assert result.status == 0, result.out
    return float(re.search(r'"mean": ([\d.]+)', result.out)[1])


@pytest.mark.parametrize(
    ("fire", "distance", "mean"),
    [
        ({"range": 12, "to_hit": "4+"}, 12, Fraction(3, 6)),
        ({"range": '12"', "to_hit": [3, 4, 5]}, 4, Fraction(4, 6)),
        ({"range": 12, "to_hit": "3+/4+/5+"}, 9, Fraction(2, 6)),
        ({"ranges": "6/12/18", "to_hit": "3/4/5"}, 7, Fraction(3, 6)),
        ({"range": 9, "to_hit": "target.target"}, 1, Fraction(1, 6)),
        ({"range": 9, "hit": "d6 - target.target + 2"}, 1, Fraction(1 + 2, 6)),
        ({"range": 9, "to_hit": 4, "hit": "d4 if roll == 6 else 1"}, 1, Fraction(2 + 2.5) / 6),
        ({"range": 9, "to_hit": 4, "hit": "1 if d6 >= 5 else 0", "times": 3}, 1, Fraction(1, 2)),
        ({"range": 9, "die": "d100", "to_hit": 76}, 1, Fraction(1, 4)),
    ],
)
def test_figures_as_a_rulebook_prints_them(hullbox, write, fire, distance, mean):
    seen = mean_of(hullbox, write, fire, "--range", str(distance), "--target", "T:target=6")
    assert seen == pytest.approx(float(mean), abs=1e-3)


@pytest.mark.parametrize(
    ("fire", "advice"),
    [
        ({"range": "6-12"}, "one figure"),
        ({"range": "6/12/18"}, '"ranges"'),
        ({"range": 9, "to_hit": "4-6"}, "least roll"),
        ({"ranges": [3, 6], "to_hit": [2, 3, 4]}, "3 bands"),
        ({"range": 9, "dice": "2d6"}, '"die"'),
        ({"range": 9, "dice": "3 x size"}, "Multiply with *"),
        ({"range": 9, "dice": "2 * hull"}, "ship.hull"),
        ({"range": 9, "hit": "2 * d6 + d8"}, "two kinds of die"),
    ],
)
def test_a_figure_that_would_be_misread_is_refused(hullbox, write, fire, advice):
    result = hullbox("check", write("skiffs.yaml", changed("systems.spear", {"fire": fire})))
    assert (result.status, advice in result.err) == (2, True), result.err


def test_a_die_in_a_hit_is_rolled_only_if_it_matters(hullbox, fleet, write):
    fire = {"range": 9, "dice": 2, "to_hit": 4, "hit": "d4 if roll == 6 else 1", "marks": "hull"}
    game = changed("systems.spear", {"fire": fire | {"pierces": True}})
    game["tracks"]["hull"].pop("marks")
    write("skiffs.yaml", game)
    attack = "attack", fleet, "A", fleet, "B", "--range=9", "--with=spear", "--dice", "4,6,2"
    assert hullbox(*attack).status == 0
    assert ship_b(hullbox)["damage"] == {"hull": 1 + 2}


def test_a_key_may_be_text_or_a_list_and_a_track_so_many_across(hullbox, write, tmp_path):
    game = changed("keys.traits", {"choices": ["agile", "old"], "several": True})
    game["keys"] |= {"yaw": {"default": "I I -"}, "crew": "1-30"}
    game["charges"]["traits"] = {"cost": '1000 if "agile" in ship.traits else 0'}
    game["tracks"]["crew"] = {"boxes": "ship.crew", "across": 10}
    game["texts"] = {"Yaw": "{ship.yaw}"}
    write("skiffs.yaml", game)
    own = {"traits": ["agile"], "yaw": "II I", "crew": 23}
    design = write("skiff.yaml", {"game": "skiffs.yaml"} | SKIFF | own)
    (seen,) = hullbox("check", design, "--json").json["designs"]
    assert (seen["cost"] > 1000, seen["tracks"]["crew"]["rows"]) == (True, [10, 10, 3])
    (card,) = designer.export(design, tmp_path / "out").files
    assert all(text in card.read_text("utf-8") for text in ("II I", "agile"))


@pytest.mark.parametrize("default", ["1", "0", "12", "2.5", "no", "Y", None])
def test_a_text_key_is_text_whatever_its_default_looks_like(write, tmp_path, default):
    game = changed("keys.yaw", {"text": True, "default": default})
    write("skiffs.yaml", game | {"texts": {"Yaw": "({ship.yaw})"}})
    for own, shown in [({}, default or ""), ({"yaw": "II"}, "II")]:
        design = write("skiff.yaml", {"game": "skiffs.yaml"} | SKIFF | own)
        assert f"({shown})" in printed(tmp_path / design, "cards")


def test_a_switch_stays_one_with_the_quotes_that_an_export_gives_it(hullbox, write):
    write("skiffs.yaml", changed("keys.quick", {"default": "no"}))
    design = write("skiff.yaml", {"game": "skiffs.yaml"} | SKIFF | {"quick": "II"})
    assert "should be yes or no" in hullbox("check", design).err


def test_a_burning_ship_is_not_said_to_have_its_fire_out(hullbox, fleet):
    assert hullbox("damage", fleet, "B", "--set", "out=fire").status == 0
    assert "fire" in (roster := hullbox("show", fleet).out)
    assert "fire out" not in roster
