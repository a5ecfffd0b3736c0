"""The house systems that a book and a site list. Each figure here was worked out by hand."""

import re
from pathlib import Path

import pytest

from designer.files.shipped import FLEETS
from designer.layout.frame import column, flatten
from designer.layout.look import Look
from designer.pack.forces import forces_in
from designer.pack.house_systems import house_sections
from designer.reading.inputs import read
from designer.rules.arithmetic_words import arithmetic_words
from designer.views.building_rules import building_rules
from designer.views.house_systems import house_systems
from designer.workspace.workspace import Workspace
from tests.support.ships import ARMED_SLOOP


@pytest.fixture(autouse=True)
def in_the_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def force_of(path):
    reading = read([Path(path)], Workspace())
    return forces_in(reading.inputs)[0]


def listed(path):
    return {system.name: system for system in house_systems(force_of(path).classes)}


def printed(path):
    strips = (column(each.set(400, Look())) for each in house_sections(force_of(path)))
    return " ".join(label.text for _, _, label in flatten(column(strips)).labels)


@pytest.fixture
def with_rules(write):
    return lambda **rules: write(
        "d.yaml", ARMED_SLOOP | {"mass": 60, "rules": [{"name": "Club"} | rules]}
    )


def test_a_navy_with_no_house_rules_lists_nothing():
    assert listed(FLEETS / "full-thrust/meridian-league.yaml") == {}


def test_a_weapon_has_a_price_for_each_size_and_number_of_arcs():
    (driver,) = listed(FLEETS / "talon/drift-clans.yaml").values()
    assert [(price.form, price.arcs, price.cost) for price in driver.prices] == [
        ("Mass driver", "1", 8),
        ("Mass driver", "2", 9),
        ("Mass driver 2", "1", 16),
        ("Mass driver 2", "2", 18),
    ]


def test_a_game_file_lists_only_what_is_carried():
    assert listed(FLEETS / "ironclads/estuary-flotilla/mudlark.yaml").keys() == {"Gun"}


def test_what_no_ship_carries_is_listed_with_its_table_unless_it_is_banned(with_rules):
    spark = {"like": "pulse-torpedo", "fire": {"band": 17, "to_hit": [3, 5], "hit": 4}}
    path = with_rules(
        systems={"spark": spark, "dud": {"cost": 1}, "pds": {"cost": 7}},
        loadout={"ace": {"like": "salvo", "cost": 9}},
        forbid=["dud"],
    )
    assert listed(path).keys() == {"Spark", "Point defence", "Ace"}
    assert listed(path)["Point defence"].prices[0][2:] == (1, 7)
    assert "17 34 Spark 3+ 5+" in printed(path)


def test_a_price_that_goes_by_the_ship_is_put_in_words(with_rules):
    cloak = {"mass": "max(2, ceil(ship.mass / 7))", "cost": "mass * 4", "text": "It hides."}
    system = listed(with_rules(systems={"shroud": cloak}))["Shroud"]
    assert system.prices[0][2:] == (9, 36) and system.rules == [("", "It hides.")]
    assert system.notes[1:] == [
        "Mass = the greater of 2 and (the ship’s mass ÷ 7, rounded up).",
        "Points = its mass × 4.",
    ]


def test_sizes_with_no_end_and_options_are_priced(with_rules):
    pod = {"sizes": "1+", "mass": "5 if size == 1 else size * 3", "cost": "mass + 2 * heavy"}
    system = listed(with_rules(systems={"pod": pod | {"options": {"heavy": False}}}))["Pod"]
    assert ("Pod 2 heavy", "", 6, 8) in system.prices
    assert " ".join(system.notes) == (
        "Its sizes: 1 or more. Above size 4: Mass = its size × 3. "
        "Points = its mass + (2 × (1 if it has the option heavy, or else 0))."
    )


def test_a_faulty_system_that_no_ship_carries_stops_nothing(with_rules):
    assert "Mass = 1 ÷ 0." in printed(with_rules(systems={"dud": {"mass": "1 / 0"}}))


def test_starmada_lists_traits_weapons_and_ratings(write):
    rules = {
        "name": "Club",
        "traits": {"zappy": {"factor": 1.5, "text": "It zaps."}},
        "systems": {"mirror": {"mass": 10, "drat_times": 1.3}},
        "weapons": {"Pop": {"range": 3, "dmg": 2}},
    }
    text = printed(write("d.yaml", {"game": "starmada", "name": "A", "hull": 4, "rules": [rules]}))
    assert "It zaps. It multiplies a weapon’s space by 1.5." in text
    assert "It multiplies the defensive rating by 1.3." in text
    assert "Range 3, ROF 1, ACC 4+, IMP 1, DMG 2. The space of one mount" in text
    assert re.search(r"arcs: \d+( / \d+){5}\.", text)


def test_the_site_has_them(hullbox, tmp_path):
    hullbox("export", FLEETS / "talon/drift-clans.yaml", "--to", "html", "-o", tmp_path)
    page = (tmp_path / "index.html").read_text("utf-8").partition("<h3>House systems</h3>")[2]
    assert "Mass driver 2" in page and '<td class="r">18</td>' in page
    assert "Building under these rules" in page


def building(path):
    return dict(building_rules(force_of(path).classes[0].book))


@pytest.mark.parametrize("path", ["full-thrust/meridian-league.yaml", "talon/terran-watch.yaml"])
def test_a_games_own_rules_for_building_are_not_repeated(path):
    assert building(FLEETS / path) == {}


def test_changed_prices_patterns_bans_and_requirements_are_stated(with_rules):
    path = with_rules(
        structure={"hull": {"cost": "3 * mass"}, "basic": {"cost": 0}},
        patterns={"least_hull": "ship.mass // 5"},
        grades={"weak": 25},
        forbid=["beam-4", "needle-beam"],
        require=[{"that": "ship.thrust < 7", "message": "thrust {ship.thrust} is too much"}],
        require_of_fleet=[{"that": "sum(s.mass for s in ships) < 900", "severity": "warning"}],
    )
    assert building(path) == {
        "Basic hull": "Points = 0.",
        "Hull": "Mass = the ship’s hull. Points = 3 × its own mass.",
        "The fewest hull boxes allowed": "the ship’s mass ÷ 5, rounded down.",
        "Each grade of hull, as a percentage of mass (weak)": "25.",
        "Forbidden": "Beam 4 and Needle beam.",
        "Each design": "It is required that the ship’s thrust is under 7. "
        "“Thrust [the ship’s thrust] is too much.”",
        "Each fleet": "It is recommended that "
        "(the sum of (for each of the ships: that one’s mass)) is under 900.",
    }


def test_the_sample_navies_state_their_rules_for_building():
    brethren = building(FLEETS / "broadsides/salt-brethren.yaml")
    assert brethren["Forbidden"] == "Mortar."
    assert brethren["Masts and sail"].endswith("Crowns = 2 × its own mass.")
    clans = printed(FLEETS / "talon/drift-clans.yaml")
    for words in ("2; the number of hull boxes − 1", "fight broadside on", "only systems allowed"):
        assert words in clans


def test_a_weapon_that_depends_on_its_ship_has_each_classs_figure_and_its_rule(write):
    designs = [
        {"name": crew.title(), "hull": 16, "crew": crew, "systems": ["carronade-2 P"]}
        for crew in ("crack", "seasoned")
    ]
    game = str(FLEETS / "broadsides/broadsides.yaml")
    ships = [{"design": design["name"]} for design in designs]
    text = printed(write("f.yaml", {"game": game, "name": "F", "designs": designs, "ships": ships}))
    assert "Carronades 2 (Crack) 4 2 2+" in text and "Carronades 2 (Seasoned) 4 2 3+" in text
    assert "To hit = 4 − the ship’s skill." in text


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        (
            "ceil(2 * size if size > 3 else size)",
            "((2 × its size) if its size is over 3, or else its size), rounded up",
        ),
        ("floor(max(size, 2.5))", "(the greater of its size and 2.5), rounded down"),
        ("round(size // 2)", "(its size ÷ 2, rounded down), rounded"),
        ("ceil(size / 2)", "its size ÷ 2, rounded up"),
        ("+size", "its size"),
        ("2 * +size", "2 × its size"),
        (
            "sum(n for n in [1, 2] if n < size)",
            "the sum of (for each of (1, 2) where that one is under its size: that one)",
        ),
    ],
)
def test_a_formula_reads_only_one_way(with_rules, formula, words):
    book = force_of(with_rules(systems={"pod": {"sizes": "1+", "mass": formula}})).classes[0].book
    _, pod = book.systems.read("pod-1")
    assert arithmetic_words(pod.rule.mass, book.rules, pod) == words
