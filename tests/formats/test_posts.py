"""Importing posts. Those in posts/ are made up, in the layouts that players use."""

import io
import sys

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from designer.files import shipped
from tests.conftest import ROOT

POSTS = ROOT / "tests/posts"
HEAD = "Probe class\nMass 100\nHull 30\nThrust 4\nFTL\n"


@pytest.fixture
def imported(hullbox, write, tmp_path):
    """Each file that a post makes, by its name; and what was said."""

    def run(post, *options):
        source = POSTS / post if post.endswith(".txt") else write("post.txt", post)
        result = hullbox("import", source, "-o", "out", "--json", *options)
        assert result.status == 0, result.out
        files = (tmp_path / each["file"] for each in result.json["files"])
        made = (yaml.safe_load(file.read_text("utf-8")) for file in files)
        return {each["name"]: each for each in made}, result

    return run


def said(result, rule):
    return [(f["line"], f["message"]) for f in result.json["findings"] if f["rule"] == rule]


@pytest.mark.parametrize(
    ("line", "systems"),
    [
        ("2 PDS", ["2x pds"]),
        ("x3 PDS", ["3x pds"]),
        ("PDS x 3", ["3x pds"]),
        ("PDS: 4", ["4x pds"]),
        ("PDS (2)", ["2x pds"]),
        ("Two point defense systems", ["2x pds"]),
        ("3 Fire Controls?", ["3x fire-control"]),
        ("2 firecotnrols", ["2x fire-control"]),
        ("C2-3", ["beam-2 FP F FS"]),
        ("2x C3-2", ["beam-3 FP F", "beam-3 F FS"]),
        ("Class 2 (6 arcs)", ["beam-2 F FS AS A AP FP"]),
        ("2 x Class-3 batteries (1 arc)", ["2x beam-3 F"]),
        ("3 Class 1s", ["3x beam-1"]),
        ("Beam 2 AP, FP, F", ["beam-2 AP FP F"]),
        ("2 x B2 (AP/FP/F, F/FS/AS)", ["beam-2 AP FP F", "beam-2 F FS AS"]),
        ("2 Pulse Torps", ["2x pulse-torpedo F"]),
        ("Sup. Sensors", ["sensors-2"]),
        ("Screens: 2", ["screen-2"]),
        ("Level 1 screen", ["screen-1"]),
        ("Screens: none", []),
        ("SML, Magazine (3 salvos)", ["salvo-launcher FP F FS", "magazine mass=6"]),
        ("12 mass cargo", ["cargo mass=12"]),
        ("Weapons: 1 x Needle beam; 2 x SMP", ["needle-beam F", "2x submunition F"]),
        ("Class 3 beam (mass 6, 18 pts)", ["beam-3 FP F FS"]),
        ("PDS      5    15", ["5x pds"]),
        ("2 Std fighter sqdn", ["2x fighter-bay"]),
        ("12 fighters", ["2x fighter-bay"]),
    ],
)
def test_a_line_as_players_write_it(imported, line, systems):
    made, result = imported(HEAD + line)
    assert (made["Probe"].get("systems", []), said(result, "unused")) == (systems, [])


@pytest.mark.parametrize(
    ("lines", "keys"),
    [
        ("TMF: 40\nHits: 18; 5/5/4/4\nMD 4", {"mass": 40, "hull": 18, "thrust": 4}),
        ("Size 40, 12 Hull, Thrust 4/FTL, 3 Armor", {"hull": 12, "thrust": 4, "armour": 3}),
        ("Mass 40\nHull: Weak\nThrust: 2\nNo FTL", {"hull": "weak", "ftl": False}),
        ("Mass 40\nHull 4/4/4\nThrust 2", {"hull": 12, "hull_rows": 3}),
        ("Mass 20\nThrust 4\nFTL\n8 PDS", {"hull": 6}),  # what is left of 20, after 4 + 2 + 8
        ("Mass 20\nHull 6\nThrust 4\n10 PDS", {"ftl": False}),
        ("Hull 6\nThrust 4\nFTL\n8 PDS", {"mass": 20}),
    ],
)
def test_figures_and_what_is_made_of_their_absence(imported, lines, keys):
    design = imported(f"Probe class\n{lines}")[0]["Probe"]
    assert {key: design.get(key) for key in keys} == keys


def test_a_mail_of_two_ships_accounts_for_every_other_line(imported):
    made, result = imported("mail.txt")
    assert [(name, each["mass"], each["type"]) for name, each in made.items()] == [
        ("Dunlin", 24, "Frigate"),
        ("Knot", 32, "DD"),
    ]
    assert [line for line, _ in said(result, "unused")] == [1, 2, 4, 5, 27]
    assert [line for line, _ in said(result, "guessed")] == [22, 23]
    # 24 + 14 for hull + 14 for drive + 4 for FTL + 9 + 6 + 6 + 4
    assert result.json["files"][0]["designs"] == [{"name": "Dunlin", "posted": 80, "cost": 81}]


@pytest.mark.parametrize(
    ("post", "prices"),
    [("table.txt", [475]), ("one-liners.txt", [67, 169]), ("book-style.txt", [183])],
)
def test_other_layouts_come_to_their_sums(imported, post, prices):
    files = imported(post)[1].json["files"]
    assert [each["designs"][0]["cost"] for each in files] == prices


def test_the_rules_are_told_from_the_ship(imported):
    assert imported("old.txt")[0]["Whimbrel"]["edition"] == "second-edition"
    assert imported("alien.txt")[0]["Ko'Ret"]["faction"] == "kravak"
    assert imported(f"{HEAD}2 Phaser 1")[0]["Probe"]["edition"] == "continuum"
    assert "edition" not in imported(f"{HEAD}900 points\n80 PDS")[0]["Probe"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Does anyone know when the club meets? The hull of my 3 ships needs paint.",
        "Mass is at 10 on Sunday.\nBring 2 candles.",
        "Hull: 6",
        b"\x89PNG\r\n\x1a\n\0\0",
    ],
)
def test_text_that_is_no_ship_is_refused(hullbox, write, tmp_path, text):
    result = hullbox("import", write("post.txt", text), "-o", "out")
    assert (result.status, "no ship" in result.err) == (2, True)
    assert not list(tmp_path.glob("out/*"))


def test_standard_input_is_read_and_nothing_is_overwritten(hullbox, monkeypatch, tmp_path):
    for mass in (40, 40, 50):
        post = f"Mass {mass}\nHull 12\nThrust 4\n2 PDS".encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(post)))
        assert hullbox("import", "-").status == 0
    assert sorted(path.name for path in tmp_path.glob("*.yaml")) == ["pasted-2.yaml", "pasted.yaml"]


def test_only_import_guesses(hullbox):
    assert hullbox("check", POSTS / "table.txt").status == 2


def test_older_drake_keeps_what_unity_lacks(imported):
    made, result = imported("drake-old.txt")
    petrel, fulmar = made.values()
    assert petrel["batteries"][1] == {
        "name": "Flak",
        "range": 3,
        "rof": 2,
        "acc": "3+",
        "imp": 1,
        "dmg": 1,
        "traits": ["expendable", "repeating"],
        "banks": ["ABCDEF"],
    }
    assert all(each in petrel["notes"] for each in ("Armor Plating", "Re-Rolls To-Hit Dice"))
    assert (petrel["list_price"], petrel["tracks"]) == (96, {"engines": "6-5-4-3-2"})
    figures = [
        [each[key] for key in ("range", "rof", "acc", "imp", "dmg")] for each in fulmar["batteries"]
    ]
    assert figures == [[15, 1, "5+", 2, 3], [6, 1, "3+", 1, 2]]
    assert "3x carrier" in fulmar["systems"]
    assert [line for line, _ in said(result, "unused")] == [14, 21]


def essentials(hullbox, *paths):
    report = hullbox("check", *paths, "--json").json
    keys = ("name", "cost", "mass", "tracks", "figures", "chart")
    designs = sorted(([each[key] for key in keys] for each in report["designs"]), key=str)
    keys = ("name", "id", "design", "cost", "marked")
    ships = [[each[key] for key in keys] for fleet in report["fleets"] for each in fleet["ships"]]
    return designs, ships


@pytest.mark.parametrize("fleet", shipped.sample_fleets().values(), ids=lambda path: path.stem)
def test_hullboxs_own_text_reads_back(hullbox, imported, tmp_path, fleet):
    hullbox("export", fleet, "--to", "text", "-o", ".")
    _, result = imported((tmp_path / f"{fleet.stem}.txt").read_text("utf-8"))
    assert (result.faults, essentials(hullbox, "out")) == ([], essentials(hullbox, fleet))


def test_own_text_keeps_damage_and_awkward_names_through_a_mail(
    hullbox, write, imported, tmp_path, cruiser
):
    design = cruiser | {"name": "X-class (new), 2", "type": "odd Type", "notes": "a: b, [c"}
    ships = [
        {"design": design["name"], "name": 'No, "Yes" - 3 points', "id": "A 1", "free": True},
        {"design": design["name"], "damage": {"hull": 7, "out": ["pds#2"]}, "notes": "Limping"},
    ]
    write("f.yaml", {"game": "full-thrust", "name": "F", "designs": [design], "ships": ships})
    hullbox("export", "f.yaml", "--to", "text", "-o", ".")
    text = (tmp_path / "f.txt").read_text("utf-8").replace(", 3x", ",\n3x")
    imported("".join(f"> {line}\n" for line in text.splitlines()))
    assert essentials(hullbox, "out") == essentials(hullbox, "f.yaml")


@pytest.mark.parametrize("design", shipped.samples("starmada").values(), ids=lambda path: path.stem)
def test_drake_reads_back(hullbox, imported, tmp_path, design):
    hullbox("export", design, "--to", "drake", "-o", ".")
    made, result = imported((tmp_path / f"{design.stem}.txt").read_text("utf-8"))
    assert (result.faults, essentials(hullbox, "out")) == ([], essentials(hullbox, design))
    assert not {"list_price", "tracks"} & set(*made.values())


LINES = [line for post in sorted(POSTS.iterdir()) for line in post.read_text("utf-8").splitlines()]
SCRAPS = st.sampled_from(LINES) | st.text("0123456789xX ()[]/+-:,;ABCFmass", max_size=20)


@given(st.lists(SCRAPS, max_size=25))
def test_any_jumble_is_imported_or_refused(hullbox, write, lines):
    result = hullbox("import", write("post.txt", "\n".join(lines)), "-o", "out", "--json")
    assert result.status in (0, 2)
    for made in result.json["files"]:
        assert hullbox("check", made["file"]).status in (0, 1)


@pytest.mark.parametrize(
    ("line", "systems"),
    [
        ("Class 2 (front 3 arcs)", ["beam-2 FP F FS"]),
        ("Class 3, forward 180", ["beam-3 FP F FS"]),
        ("Class 2 (aft 3 arcs)", ["beam-2 AS A AP"]),
        ("Class 3 (all but aft)", ["beam-3 AP FP F FS AS"]),
        ("a pulse torpedo (F)", ["pulse-torpedo F"]),
        ("3 Class 3 (1 FP, 2 FS)", ["beam-3 FP", "2x beam-3 FS"]),
        ("2 Class 3 (FP, FS)", ["beam-3 FP", "beam-3 FS"]),
        ("2 Class 3 (F, FS)", ["2x beam-3 F FS"]),
        ("1 extra firecon", ["fire-control"]),
        ("1 PDS, Class 2 (FP,\nF, FS)", ["pds", "beam-2 FP F FS"]),
        ("1 PDS, 2\nfirecons", ["pds", "2x fire-control"]),
    ],
)
def test_arcs_in_words_and_lines_that_a_mailer_broke(imported, line, systems):
    made, _ = imported(f"{HEAD}{line}\n")
    assert made["Probe"]["systems"] == systems


@pytest.mark.parametrize(
    "talk",
    ["I would add a screen, 2 PDS and 1 firecon", "Variant B: drop the armour, 2 PDS, 1 firecon"],
)
def test_talk_of_systems_adds_none(imported, talk):
    made, result = imported(f"{HEAD}1 PDS\n{talk}\n")
    assert made["Probe"]["systems"] == ["pds"]
    assert [line for line, _ in said(result, "unused")] == [7]


def test_a_ship_on_one_line_keeps_the_price_at_its_end(imported):
    _, result = imported("Wren: mass 20, hull 6, thrust 4, FTL, 1 firecon, 1 PDS - 68 pts\n")
    assert "68" in result.out


def test_a_class_under_a_name_gives_the_type(imported):
    made, _ = imported("Name: Wren\nClass: Light Cruiser\nMass 40\nHull 12\nThrust 4\n1 PDS\n")
    assert made["Wren"]["type"] == "Light Cruiser"


def test_drake_with_tech_levels_in_odd_places_and_bare_specials(imported):
    made, _ = imported(
        "(100) Wren\nHull: 3 2 1\nEngines: [TL1] 4 3 2\nShields: 2 2 1\n"
        "Laser [TL-1]: 3/6/9, 1/4+/1/1, Ammo (12)\n[AB]\n\nHyperdrive, Countermeasures\n"
    )
    ship = made["Wren"]
    assert (ship["engines"], ship["tech"]) == (4, {"engines": 1, "weapons": -1})
    assert (ship["batteries"][0]["name"], len(ship["systems"])) == ("Laser", 2)
    assert "Ammo (12)" in ship["notes"]
