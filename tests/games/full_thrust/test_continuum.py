"""Project Continuum's prices and limits. Every figure is worked out from the rule, at mass 100."""

import pytest

BARE = {"game": "full-thrust", "edition": "continuum", "name": "Trial", "mass": 100, "hull": 20}


@pytest.fixture
def check(hullbox, write):
    def run(*systems, **keys):
        design = BARE | {"ftl": False, "systems": list(systems)} | keys
        return hullbox("check", write("a.yaml", design), "--json")

    return run


def errors(result):
    return [f["rule"] for f in result.json["findings"] if f["severity"] == "error"]


def added(result):
    """The mass and points beyond those of the bare hull."""
    assert errors(result) == []
    (design,) = result.json["designs"]
    return design["mass"]["used"] - 20, design["loaded_cost"] - 140


PRICES = {
    "fire-control advanced": (1, 5),
    "adfc advanced": (2, 10),
    "sensors": (2, 8),
    "sensors-2": (4, 16),
    "ecm": (1, 3),
    "ecm-2": (2, 6),
    "screen-2": (10, 30),
    "screen-2 advanced": (16, 64),
    "screen-1 area": (20, 70),
    "screen-1 advanced area": (30, 105),
    "stealth-field": (5, 30),
    "vapour-shroud": (5, 15),
    "holofield": (10, 50),
    "reflex-field": (10, 60),
    "cloaking-device": (1, 50),
    "cloaking-field": (1, 100),
    "decoy": (2, 8),
    "decoy capital": (4, 16),
    "suicide-charge": (1, 5),
    "damage-control; marines": (0, 10),
    "fighter-bay": (9, 27),
    "fighter-bay crit-rules": (9, 18),
    "fighter-bay rack crit-rules": (6, 18),
    "fighter-bay; launch-tube catapult": (9, 28),
    "gunboat-rack": (18, 0),
    "cargo capacity=5": (5, 0),
    "cargo capacity=5 ratio=0.5": (3, 0),
    "passengers capacity=9": (3, 0),
    "troops capacity=9": (3, 0),
    "boat-bay carries=5": (8, 0),
    "craft-bay carries=5": (8, 24),
    "magazine mass=8 two-stage": (8, 24),
    "boarding-torpedo-launcher; boarding-torpedo-magazine torpedoes=3": (5, 15),
    "turret F; beam-4 F turret=1": (10, 30),
    "turret all; beam-4 F turret=1": (12, 36),
    "beam-2 AP FP": (1, 3),
    "emp-projector-2 all": (3, 9),
    "transporter-4 F FS": (10, 30),
    "gravitic-gun-3 F": (4, 12),
    "graser-1 all": (2, 6),
    "graser-3 F FS": (10, 30),
    "plasma-cannon-2 FP F FS": (4, 12),
    "plasma-cannon-4 F": (16, 48),
    "phaser-2 all": (6, 20),
    "phaser-2 all; fire-control advanced": (7, 41),
    "heavy-graser-2 F FS": (12, 36),
    "heavy-graser-3 F high-intensity": (24, 96),
    "needle-beam F FS": (2, 6),
    "needle-beam FP F FS": (3, 9),
    "needle-beam-3 F FS": (12, 36),
    "gatling-battery FS AS": (2.5, 10),
    "particle-array all": (4, 16),
    "meson-projector FP F FS": (3, 12),
    "pulser F": (2, 10),
    "fusion-array F FS": (4, 12),
    "pulse-torpedo FP F FS short": (3, 9),
    "pulse-torpedo F FS long": (10, 30),
    "k-gun-1 short": (1.5, 6),
    "k-gun-3 F short": (3, 12),
    "k-gun-2 F long": (6, 24),
    "plasma-bolt-launcher-3 F FS": (12, 36),
    "spinal-beam": (8, 32),
    "spinal-plasma medium": (16, 64),
    "spinal-singularity long": (32, 160),
    "nova-cannon; wave-gun": (32, 96),
    "ads all": (3, 9),
    "grapeshot; rocket-pod": (2, 7),
    "antimatter-missile": (2, 10),
    "missile er": (3, 9),
    "salvo-rack two-stage": (6, 24),
}


@pytest.mark.parametrize("systems", PRICES)
def test_system_prices(check, systems):
    assert added(check(*systems.split("; "))) == PRICES[systems]


@pytest.mark.parametrize(
    ("keys", "price"),
    [
        ({"hull": 21, "hull_rows": 5}, (1, -8)),
        ({"armour": [2, 1], "regenerating": [1, 1]}, (5, 4 + 4 + 4 + 6)),
        ({"stealth": 2, "armour": 2}, (2, 4 + 88)),
        ({"streamlining": "partial"}, (5, 0)),
        ({"streamlining": "full"}, (10, 0)),
        ({"thrust": 2, "advanced_drive": True}, (10, 30)),
        ({"ftl": True, "advanced_ftl": True, "systems": ["tug tows=11"]}, (13, 39)),
        ({"flawed": True, "armour": 1}, (1, 114 - 140)),
    ],
)
def test_structure_prices(check, keys, price):
    assert added(check(**keys)) == price


@pytest.mark.parametrize(
    ("craft", "points"),
    [
        ("fighters assault", 6),
        ("fighters light robot fast", 18),
        ("fighters light-attack", 24),
        ("fighters multi-role long-range ftl", 42),
        ("fighters mkp heavy", 54),
        ("fighters plasma", 42),
        ("gunboats needle=1 rocket=2 scatterpack=3", 9 + 24 + 45),
        ("gunboats beam=1 ftl screened ecm=2", 9 + 6 + 12 + 6),
    ],
)
def test_craft_prices(check, craft, points):
    assert added(check("fighter-bay", "gunboat-rack", loadout=[craft])) == (27, 27 + points)


def test_cpv_leaves_bays_out_of_the_squared_mass(check):
    result = check("fighter-bay", "launch-tube", "craft-bay carries=4", "cargo capacity=5")
    assert result.json["designs"][0]["figures"]["cpv"] == 40 + 6 + 3 + 18 + 80**2 // 100


@pytest.mark.parametrize(
    ("rule", "legal", "illegal"),
    [
        ("low-hull", {"hull": 10}, {"mass": 101, "hull": 10}),
        ("bad-flaw", {"mass": 60, "flawed": True}, {"mass": 59, "flawed": True}),
    ],
)
def test_hull_limits(check, rule, legal, illegal):
    assert (errors(check(**legal)), errors(check(**illegal))) == ([], [rule])


@pytest.mark.parametrize(
    ("rule", "systems"),
    [
        ("too-many-spinals", ["spinal-beam medium", "nova-cannon"]),
        ("too-many-turrets", ["3x turret F"]),
        ("too-many-launchers", ["2x plasma-bolt-launcher-1 F", "plasma-bolt-launcher-2 F"]),
        ("too-many-crew", ["6x marines"]),
    ],
)
def test_limits_that_rise_with_any_part_of_a_step_in_mass(check, rule, systems):
    assert (errors(check(*systems)), errors(check(*systems, mass=101))) == ([rule], [])


@pytest.mark.parametrize(
    ("parties", "marines", "legal"), [(7, 3, True), (2, 8, True), (8, 1, False), (6, 5, False)]
)
def test_hired_crew_need_berths_of_their_own_kind(check, parties, marines, legal):
    hired = f"{parties}x damage-control", f"{marines}x marines"
    result = check(*hired, "passengers capacity=2", "troops capacity=3")
    assert errors(result) == ([] if legal else ["too-many-crew"])


@pytest.mark.parametrize(
    ("rule", "system", "keys"),
    [
        ("bad-arcs", "beam-2 F FS", {}),
        ("bad-arcs", "gatling-battery A AP", {}),
        ("bad-arcs", "emp-projector-2 FS AS", {}),
        ("bad-arcs", "fusion-array AP FP F FS", {}),
        ("bad-arcs", "spinal-beam A", {}),
        ("no-turret", "beam-3 F turret=1", {}),
        ("no-magazine", "boarding-torpedo-launcher", {}),
        ("not-allowed", "graser-1 all no-rerolls", {}),
        ("not-allowed", "fighter-bay", {"loadout": ["fighters light heavy"]}),
        ("over-capacity", "gunboat-rack", {"loadout": ["gunboats beam=4 ads=3"]}),
        ("over-capacity", "fighter-bay", {"loadout": ["gunboats beam=1"]}),
    ],
)
def test_illegal_fittings(check, rule, system, keys):
    assert errors(check(system, **keys)) == [rule]


def test_gunboats_with_ftl_need_no_rack(check):
    assert errors(check(loadout=["gunboats beam=6 ftl"])) == []


@pytest.mark.parametrize("faction", ["human", "kravak", "phalon"])
def test_every_system_is_open_to_every_faction(check, faction):
    assert errors(check("k-gun-1", "pulser F", "screen-1", "phaser-1 all", faction=faction)) == []
