"""Designs and fleets checked, edited and drawn from text: findings' keys, fixes, partial prices."""

import os
from pathlib import Path

import pytest
import yaml

from designer import Document, HullboxError, games

HERON = """\
game: full-thrust  # kept
name: Heron
mass: 20
hull: 6
thrust: 4
systems:
  - fire-control
  - beam-2 FP F FS  # the gun
  - 5x pds
"""
# Basic hull 20, six boxes 12, drive 8, FTL 4, fire control 4, the beam 6, point defence 15.
HERON_COST = 69
FLEET = "game: full-thrust\nname: Picket\nships:\n  - {design: ships/heron.yaml, name: One}\n"
TALON = {
    "game": "talon",
    "name": "T",
    "hull": 7,
    "shields": {"front": 5, "left": 4, "right": 4, "rear": 3},
    "curve": ["2-4-2", "3-2-1"],
}
VECTOR = {"game": "delta-vector", "name": "V", "thrust": 2, "evasion": 3, "defence": 4}
MODULAR = VECTOR | {"chart": "modular", "systems": ["thrusters", "sensors", "hull"]}
GUN = {"name": "Gun", "range": 6, "banks": ["AB"]}
STARMADA = {"game": "starmada", "name": "S", "hull": 4, "engines": 2, "batteries": [GUN]}
GALLEON = {"game": "sky-galleons", "name": "G", "hull": 2, "propulsion": "kite"}
FULL_THRUST = yaml.safe_load(HERON)


def document(data, **more):
    return Document(yaml.safe_dump(data, sort_keys=False), **more)


def fleet_of(**entry):
    ships = [{"design": "Heron"} | entry]
    return {"game": "full-thrust", "name": "F", "designs": [FULL_THRUST], "ships": ships}


def with_system(entry):
    return FULL_THRUST | {"systems": ["fire-control", entry, "5x pds"]}


def test_text_is_checked_edited_and_drawn_with_no_disk(tmp_path, monkeypatch, home):
    monkeypatch.chdir(tmp_path)
    ship = Document(HERON)
    edited = ship.remove("2x pds").add("beam-1").set("thrust", 6).fit()
    assert ship.check().designs[0].cost == HERON_COST
    assert edited.text == HERON.replace("5x pds", "3x pds\n  - beam-1").replace(
        "thrust: 4", "thrust: 6"
    ).replace("mass: 20", "mass: 21")
    assert edited.check().ok
    assert 'data-box="beam-1-1"' in edited.draw()["heron.svg"]
    assert edited.pdf(paper="a4").startswith(b"%PDF")
    assert (os.listdir(tmp_path), os.listdir(home)) == ([], [])


def test_text_gives_what_the_same_file_gives(hullbox, write):
    write("ship.yaml", HERON)
    hullbox("export", "ship.yaml", "-o", ".")
    assert Document(HERON).check().as_json() == hullbox("check", "ship.yaml", "--json").json
    assert Document(HERON).draw()["heron.svg"] == Path("heron.svg").read_text("utf-8")
    hullbox("add", "ship.yaml", "2x beam-1")
    assert Document(HERON).add("2x beam-1").text == Path("ship.yaml").read_text()


def test_a_fleet_finds_its_files_its_rules_and_the_samples():
    club = "kind: rules\ngame: full-thrust\nsystems: {pds: {cost: 1}}\n"
    files = {"ships/heron.yaml": HERON, "club.yaml": club.encode("utf-16")}
    fleet = Document(FLEET, name="picket.yaml", files=files, rules="club.yaml")
    fleet = fleet.add_ship("ships/heron.yaml", count=2).add_ship("sextant").remove_ship("One")
    ships = fleet.set_ship("P2", "damage.hull", 6).check().fleets[0].ships
    assert [(s.id, s.name, s.destroyed) for s in ships] == [
        ("P2", "Heron 1", True),
        ("P3", "Heron 2", False),
        ("P4", "Sextant", False),
    ]
    assert ships[1].cost == HERON_COST - 10


@pytest.mark.parametrize("key", ["design", "rules", "art"])
def test_text_cannot_reach_the_disk(write, tmp_path, monkeypatch, key):
    monkeypatch.chdir(tmp_path)
    secret = write("secret.yaml", HERON)
    for path in (secret, str(tmp_path / secret)):
        data = fleet_of(design=path) if key == "design" else FULL_THRUST | {key: path}
        with pytest.raises(HullboxError, match="missing-file"):
            document(data).draw()


@pytest.mark.parametrize(
    "edit",
    [
        lambda ship: ship.add("beem-1"),
        lambda ship: ship.set("mass", "heavy"),
        lambda ship: ship.set("thurst", 1),
        lambda ship: ship.set(("systems", 9), "pds"),
        lambda ship: ship.set("", 1),
        lambda ship: ship.remove("adfc"),
        lambda ship: ship.add_ship("sextant"),
    ],
)
def test_an_edit_that_is_not_understood_raises(edit):
    with pytest.raises(HullboxError):
        edit(Document(HERON))


FAULTS = [  # a file, the rule that it breaks, the key at fault, and the fix's value
    (with_system("2x beem-2 FP F FS"), "unknown-system", ("systems", 1), "2x beam-2 FP F FS"),
    (with_system("2x beem 1"), "unknown-system", ("systems", 1), "2x beam-1"),
    (
        with_system("sensors-1 turet=0") | {"edition": "continuum"},
        "bad-system",
        ("systems", 1),
        "sensors-1 turret=0",
    ),
    (with_system("alc-2 FP F FS"), "unknown-system", ("systems", 1), "arc-lightning"),
    (with_system("holofield"), "unknown-system", ("systems", 1), "continuum"),
    (with_system("beam-2 AS A"), "bad-arcs", ("systems", 1), "beam-2 FS AS A"),
    (with_system("2x adfc F"), "bad-arcs", ("systems", 1), "2x adfc"),
    (with_system("k-gun-1"), "not-allowed", ("systems", 1), None),
    (FULL_THRUST | {"armour": 3}, "over-mass", ("mass",), 24),
    (FULL_THRUST | {"mass": 40}, "unused-mass", ("mass",), 20),
    (FULL_THRUST | {"hull": 1}, "low-hull", ("hull",), 2),
    (FULL_THRUST | {"hull": "avrage"}, "bad-value", ("hull",), "average"),
    (FULL_THRUST | {"Hull Rows": 9}, "bad-value", ("hull_rows",), 6),
    (FULL_THRUST | {"streamlining": "ful"}, "bad-value", ("streamlining",), "full"),
    (FULL_THRUST | {"armuor": 0}, "unknown-key", ("armuor",), "armour"),
    (FULL_THRUST | {"budget": 50}, "over-budget", ("budget",), HERON_COST),
    (FULL_THRUST | {"stealth": 1}, "not-allowed", ("stealth",), "continuum"),
    (FULL_THRUST | {"faction": "humen"}, "unknown-faction", ("faction",), "human"),
    (FULL_THRUST | {"game": "full-thurst"}, "unknown-game", ("game",), "full-thrust"),
    (TALON | {"hull": "0 0 1c 1 1 2 2"}, "crit-pattern", ("hull",), 7),
    (TALON | {"start_speed": 5}, "power-curve", ("start_speed",), 4),
    (MODULAR | {"thrust": 9}, "too-little-thrust", ("thrust",), 5),
    (MODULAR | {"systems": ["thrusters", "hull"]}, "missing-system", ("systems",), "sensors"),
    (
        MODULAR | {"size": "corvette", "systems": [*MODULAR["systems"], "cannon heavy"]},
        "over-mass",
        ("size",),
        "frigate",
    ),
    (VECTOR | {"size": "friggate"}, "bad-value", ("size",), "frigate"),
    (STARMADA | {"hull": 40}, "bad-hull", ("hull",), 35),
    (STARMADA | {"tech": {"engnes": 1}}, "unknown-key", ("tech", "engnes"), "engines"),
    (
        STARMADA | {"batteries": [GUN | {"traits": ["acurate"]}]},
        "bad-value",
        ("batteries", 0, "traits", 0),
        "accurate",
    ),
    (GALLEON | {"marines": 11}, "too-many-marines", ("marines",), 10),
    (GALLEON | {"bunker": 1}, "unused-key", ("bunker",), None),
    (fleet_of(design="Herron"), "unknown-design", ("ships", 0, "design"), "Heron"),
    (fleet_of(damage={"hull": 9}), "over-damage", ("ships", 0, "damage", "hull"), 6),
    (fleet_of(damage={"hul": 1}), "unknown-track", ("ships", 0, "damage", "hul"), "hull"),
    (fleet_of(damage={"out": ["ftll"]}), "unknown-system", ("ships", 0, "damage", "out", 0), "ftl"),
    (
        fleet_of() | {"designs": [with_system("alc-1")]},
        "unknown-system",
        ("designs", 0, "systems", 1),
        "arc-lightning",
    ),
    (
        fleet_of() | {"designs": [FULL_THRUST | {"armour": 3}]},
        "over-mass",
        ("designs", 0, "mass"),
        24,
    ),
]


@pytest.mark.parametrize(("data", "rule", "key", "value"), FAULTS)
def test_a_finding_has_its_key_and_a_fix_that_mends_it(data, rule, key, value):
    faulty = document(data)
    (finding,) = (each for each in faulty.check().findings if each.rule == rule)
    assert (finding.key, finding.fix.value) == (key, value)
    assert rule not in [each.rule for each in faulty.fix(finding).check().findings]


def test_the_json_has_the_key_and_the_fix(hullbox, write):
    (finding,) = hullbox("check", write("a.yaml", FULL_THRUST | {"armour": 3}), "--json").json[
        "findings"
    ]
    assert finding["key"] == ["mass"]
    assert finding["fix"] == {
        "title": "Raise mass to 24",
        "action": "set",
        "key": ["mass"],
        "value": 24,
    }


def test_a_missing_key_is_named_though_it_has_no_line():
    shields = {"front": 5, "left": 4, "right": 4}
    (finding,) = document(TALON | {"shields": shields}).check().findings
    assert (finding.key, finding.fix) == (("shields", "rear"), None)


def test_a_fix_goes_to_the_file_that_the_finding_names():
    fleet = Document(FLEET, files={"ships/heron.yaml": HERON.replace("beam", "beem")})
    mended = fleet.fix(fleet.check().findings[0])
    assert (mended.text, mended.files) == (FLEET, {"ships/heron.yaml": HERON})


def test_a_sample_and_another_tools_file_get_no_fixes():
    event = {"event.yaml": "kind: rules\ngame: full-thrust\nforbid: [beam]\n"}
    sample = document(fleet_of(design="sextant") | {"designs": []}, files=event, rules="event.yaml")
    foreign = Document('{"name": "X", "mass": 90, "hull": {"points": 1}}', name="x.json")
    for each in (sample, foreign):
        assert {finding.fix for finding in each.check().findings} == {None}


@pytest.mark.parametrize(
    ("whole", "faulty"),
    [
        (FULL_THRUST, {"systems": [*FULL_THRUST["systems"], "beem-1"]}),
        (FULL_THRUST, {"loadout": ["fihters"]}),
        (FULL_THRUST, {"armour": "thick"}),
        (FULL_THRUST, {"armuor": 3}),
        (TALON, {"systems": ["fazer F"]}),
        (TALON, {"curve": [*TALON["curve"], "fast"]}),
        (MODULAR, {"systems": [*MODULAR["systems"], "cannon boxes=9"]}),
        (
            STARMADA,
            {"batteries": [GUN, {"name": "Bad", "range": 3, "banks": ["A"], "traits": ["x"]}]},
        ),
        (STARMADA, {"batteries": [{"name": "Bad", "range": "far", "banks": ["A"]}, GUN]}),
        (GALLEON, {"systems": ["cannon F"]}),
    ],
)
def test_what_can_be_read_is_priced_and_drawn_and_marked_as_incomplete(whole, faulty):
    (expected,) = document(whole).check().designs
    report = document(whole | faulty).check()
    (partial,) = report.designs
    assert (partial.cost, partial.complete, report.ok) == (expected.cost, False, False)
    assert expected.complete
    assert len(report.findings) == 1
    (card,) = document(whole | faulty).draw().values()
    assert "INCOMPLETE" in card


def test_an_incomplete_design_is_shown_and_is_drawn_only_by_force(hullbox, write):
    write("a.yaml", with_system("beem-2 FP F FS"))
    shown = hullbox("show", "a.yaml")
    assert (shown.status, "Total, incomplete" in shown.out) == (2, True)
    assert (hullbox("export", "a.yaml").status, Path("output").exists()) == (2, False)
    assert hullbox("export", "a.yaml", "--force").status == 2
    assert "incomplete" in Path("output/heron.svg").read_text("utf-8")
    for form in ("yaml", "ftship", "html", "text"):  # these could pass for the whole ship
        assert hullbox("export", "a.yaml", "--force", "--to", form, "-o", form).status == 2
        assert not Path(form).exists()


@pytest.mark.parametrize("broken", [{"systems": ["lance F"]}, {"mass": "heavy"}, {"faction": "x"}])
def test_every_ship_stays_on_the_roster_and_an_incomplete_fleet_has_no_total(
    hullbox, write, broken
):
    designs = [FULL_THRUST, FULL_THRUST | {"name": "Odd"} | broken]
    ships = ["Odd", "Heron", {"design": "gone.yaml", "name": "Lost"}]
    write("f.yaml", fleet_of() | {"designs": designs, "ships": ships})
    (fleet,) = hullbox("check", "f.yaml", "--json").json["fleets"]
    assert (fleet["cost"], fleet["complete"]) == (None, False)
    assert [(s["id"], s["name"], s["cost"]) for s in fleet["ships"]] == [
        ("F1", "Odd", None),
        ("F2", "Heron", HERON_COST),
        ("F3", "Lost", None),
    ]
    shown = hullbox("show", "f.yaml").out
    assert ("3 ships · total incomplete" in shown, shown.count("unpriced")) == (True, 2)


@pytest.mark.parametrize("game", games.names())
def test_every_starter_can_be_worked_on_as_text(game):
    ship = Document(games.load(game).starter()).set("name", "Trial").fit()
    example = ship.catalogue()["systems"][0]["example"]
    assert ship.add(example).remove(example).check().designs == ship.check().designs
    assert list(ship.draw(mono=True)) == ["trial.svg"]
