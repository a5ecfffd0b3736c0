import pytest

from tests.support.ships import SLOOP, Checked, boxes, drawn, fleet_of, words

CONTINUUM = SLOOP | {"edition": "continuum"}
LIGHTNING = SLOOP | {"rules": ["arc-lightning"]}
KRAVAK, PHALON = (SLOOP | {"faction": name} for name in ("kravak", "phalon"))
SAVASKU = SLOOP | {"faction": "savasku", "thrust": 0, "systems": ["power-generators mass=18"]}

# What each system adds to a ship of mass 100: its mass, and its points.
FLEET_BOOK_PRICES = {
    "beam-1": (1, 3),
    "beam-2 FP F FS": (2, 6),
    "beam-2 all": (3, 9),
    "beam-3 F": (4, 12),
    "beam-3 all": (9, 27),
    "beam-4 F FS": (10, 30),
    "beam-5 FP F FS": (24, 72),
    "graser-1 F": (2, 8),
    "graser-1 all": (4, 16),
    "graser-2 FP F": (12, 48),
    "graser-3 F FS no-rerolls": (30, 90),
    "pulse-torpedo FP F FS": (6, 18),
    "needle-beam F": (2, 6),
    "submunition AS": (1, 3),
    "salvo-rack FP F FS": (4, 12),
    "salvo-rack FP F FS er": (5, 15),
    "missile": (2, 6),
    "nova-cannon": (20, 60),
    "wave-gun": (12, 36),
    "minelayer mines=5": (7, 16),
    "minesweeper": (5, 15),
    "ortillery": (3, 9),
    "fire-control": (1, 4),
    "pds": (1, 3),
    "adfc": (2, 8),
    "screen-1": (5, 15),
    "screen-3": (15, 45),
    "reflex-field": (10, 60),
    "cloaking-field": (10, 100),
    "sensors-2": (2, 30),
    "ecm-2": (3, 30),
    "tug tows=70": (14, 28),
    "fighter-bay": (9, 27),
    "craft-bay carries=7": (11, 33),
    "cargo mass=17": (17, 0),
}
CONTINUUM_PRICES = {
    "beam-2 AP FP": (1, 3),
    "fire-control advanced": (1, 5),
    "sensors-2": (4, 16),
    "screen-1 advanced": (8, 32),
    "screen-1 area": (20, 70),
    "cloaking-device": (1, 50),
    "cloaking-field": (1, 100),
    "holofield": (10, 50),
    "decoy capital": (4, 16),
    "marines": (0, 5),
    "launch-tube catapult": (3, 10),
    "gunboat-rack": (18, 0),
    "passengers capacity=9": (3, 0),
    "troops capacity=9": (3, 0),
    "graser-3 F FS": (10, 30),
    "heavy-graser-2 F high-intensity": (9, 36),
    "phaser-2 all": (6, 20),
    "needle-beam-3 F FS": (12, 36),
    "gatling-battery FS AS": (2.5, 10),
    "pulse-torpedo F FS long": (10, 30),
    "k-gun-1 short": (1.5, 6),
    "k-gun-4 F long": (16, 64),
    "plasma-bolt-launcher-2 F FS": (8, 24),
    "spinal-singularity medium": (16, 80),
    "salvo-rack two-stage": (6, 24),
}
PRICES = [
    *((SLOOP, *each) for each in FLEET_BOOK_PRICES.items()),
    *((CONTINUUM, *each) for each in CONTINUUM_PRICES.items()),
    (LIGHTNING, "alc-3 F FS", (5, 15)),
    (LIGHTNING, "heavy-alc-2 F FS", (12, 60)),
    (KRAVAK, "k-gun-2 F FS", (4, 16)),
    (KRAVAK, "k-gun-5 F", (11, 44)),
    (KRAVAK, "scattergun", (1, 5)),
    (PHALON, "pulser all", (4, 20)),
    (PHALON, "plasma-bolt-launcher-3 FP F FS", (15, 45)),
    (PHALON, "vapour-shroud", (5, 15)),
    (SAVASKU, "stinger FP F FS", (2, 6)),
    (SAVASKU, "screen-node", (5, 15)),
    (SAVASKU, "drone-womb", (3, 9)),
]


@pytest.mark.parametrize(("ship", "system", "price"), PRICES, ids=[each[1] for each in PRICES])
def test_a_system_has_its_published_price(ship, system, price):
    fitted = Checked(ship, systems=[*ship.get("systems", ()), system])
    assert (fitted.errors, fitted.over(Checked(ship))) == (set(), price)


@pytest.mark.parametrize(
    ("changes", "price"),
    [
        ({}, (50, 200)),
        ({"ftl": False}, (40, 180)),
        ({"thrust": 0}, (40, 180)),
        ({"armour": 7}, (57, 214)),
        ({"hull": "strong"}, (60, 220)),
        ({"hull_rows": 3}, (50, 230)),
        ({"hull_rows": 5}, (50, 185)),
        ({"streamlining": "full"}, (70, 240)),
        ({"faction": "kravak"}, (50, 210)),
        ({"faction": "phalon", "armour": [4, 3, 2]}, (59, 232)),
        ({"edition": "continuum", "streamlining": "full"}, (60, 200)),
        ({"edition": "continuum", "armour": 5, "stealth": 2}, (55, 350)),
        ({"edition": "continuum", "regenerating": [3, 2]}, (55, 224)),
        ({"edition": "continuum", "flawed": True, "armour": 1}, (51, 162)),
        # A drive of 6.5 and an FTL of 6.5 go up each on its own, not to even and not as a sum.
        ({"mass": 65, "hull": 20}, (34, 133)),
        # Thrust 6 is 30% rounded once: 10, where six rounded 5% would be 12.
        ({"mass": 34, "hull": 10, "thrust": 6}, (23, 80)),
        ({"mass": 3, "hull": 1, "thrust": 1}, (3, 9)),
    ],
    ids=str,
)
def test_the_structure_is_priced(changes, price):
    ship = Checked(SLOOP, **changes)
    assert (ship.errors, ship.price) == (set(), price)


@pytest.mark.parametrize(("mass", "level", "used"), [(30, 1, 3), (40, 2, 6), (110, 2, 11)])
def test_a_screen_has_a_least_mass_and_is_rounded_once(mass, level, used):
    ship = SLOOP | {"mass": mass, "hull": 12}
    assert Checked(ship, systems=[f"screen-{level}"]).over(Checked(ship)) == (used, used * 3)


@pytest.mark.parametrize(
    ("changes", "rows", "stars"),
    [
        ({"hull": 33}, [9, 8, 8, 8], [7, 14, 21, 28, 33]),
        ({"hull": 33, "civilian": True}, [9, 8, 8, 8], [17, 33]),
        ({"hull": 31, "hull_rows": 3}, [11, 10, 10], [7, 14, 21, 28, 31]),
        ({"mass": 130, "hull": 15}, [4, 4, 4, 3], [3, 6, 9, 12, 13, 14, 15]),
    ],
)
def test_hull_rows_and_crew_stars(changes, rows, stars):
    hull = Checked(SLOOP, **changes)["tracks"]["hull"]
    assert (hull["rows"], hull["marks"]["crew"]) == (rows, stars)


@pytest.mark.parametrize(
    ("systems", "cpv"),
    [([], 200), (["2x fighter-bay"], 185), (["cargo mass=30", "craft-bay carries=4"], 141)],
)
def test_cpv_leaves_out_bays_and_holds(systems, cpv):
    assert Checked(SLOOP, systems=systems)["figures"]["cpv"] == cpv


@pytest.mark.parametrize(
    ("ship", "changes", "rule"),
    [
        (SLOOP, {"armour": 51}, "over-mass"),
        (SLOOP, {"hull": 9}, "low-hull"),
        (SLOOP, {"systems": ["beam-2 F FS"]}, "bad-arcs"),
        (SLOOP, {"systems": ["beam-2 F AS AP"]}, "bad-arcs"),
        (SLOOP, {"systems": ["beam-3"]}, "bad-arcs"),
        (SLOOP, {"systems": ["pulse-torpedo AP FP F FS"]}, "bad-arcs"),
        (SLOOP, {"systems": ["nova-cannon A"]}, "bad-arcs"),
        (SLOOP, {"systems": ["salvo-launcher FP F FS"]}, "no-magazine"),
        (SLOOP, {"systems": ["scattergun"]}, "not-allowed"),
        (SLOOP, {"armour": [2, 2]}, "not-allowed"),
        (KRAVAK, {"systems": ["screen-1"]}, "not-allowed"),
        (KRAVAK, {"systems": ["k-gun-3 F FS"]}, "bad-arcs"),
        (KRAVAK, {"systems": ["fighter-bay"], "loadout": ["fighters torpedo"]}, "not-allowed"),
        (PHALON, {"systems": ["pds"]}, "not-allowed"),
        (CONTINUUM, {"mass": 101, "hull": 10}, "low-hull"),
        (CONTINUUM, {"mass": 59, "flawed": True}, "bad-flaw"),
        (CONTINUUM, {"systems": ["spinal-beam long", "spinal-beam"]}, "too-many-spinals"),
        (CONTINUUM, {"systems": ["3x plasma-bolt-launcher-1 F"]}, "too-many-launchers"),
        (CONTINUUM, {"systems": ["3x marines", "3x damage-control"]}, "too-many-crew"),
        (CONTINUUM, {"systems": ["beam-2 F FP"]}, "bad-arcs"),
    ],
)
def test_a_broken_rule_is_named(ship, changes, rule):
    assert Checked(ship, **changes).errors == {rule}


def test_what_is_odd_but_legal_is_a_warning():
    ship = Checked(SLOOP, mass=104, hull=10, systems=["beam-3 F A"])
    assert (ship.errors, ship.warnings) == (set(), {"unused-mass", "bad-arcs"})


def test_fighters_are_paid_for_on_top():
    wings = ["fighters", "fighters type=torpedo", "fighters attack heavy"]
    ship = Checked(SLOOP, systems=["3x fighter-bay"], loadout=wings)
    assert (ship["cost"], ship["loaded_cost"]) == (281, 281 + 18 + 36 + 36)
    assert Checked(SLOOP, systems=["2x fighter-bay"], loadout=wings).errors == {"over-capacity"}


@pytest.mark.parametrize(
    ("loadout", "errors"),
    [(["2x salvo", "salvo er"], set()), (["salvo", "2x salvo er"], {"over-capacity"})],
)
def test_a_magazine_holds_salvoes_by_mass(loadout, errors):
    systems = ["salvo-launcher FP F FS", "magazine mass=7"]
    assert Checked(SLOOP, systems=systems, loadout=loadout).errors == errors


def test_continuum_prices_depend_on_what_else_is_aboard():
    def added(*systems):
        return Checked(CONTINUUM, systems=systems).over(Checked(CONTINUUM))

    assert added("fighter-bay", "launch-tube") == (6 + 3, 18 + 9)
    assert added("phaser-2 all", "fire-control advanced") == (6 + 1, 36 + 5)
    assert added("turret FP F FS", "2x beam-3 F turret=1") == (2 + 8, 6 + 24)


def test_a_living_ship_has_no_crew_and_no_core_systems():
    assert Checked(SAVASKU)["figures"]["crew"] == 0
    assert "bridge-1" in boxes(drawn(SLOOP)[0])
    assert "bridge-1" not in boxes(drawn(SAVASKU)[0])


def test_a_fleet_pays_for_each_ships_own_loadout():
    carrier = SLOOP | {"systems": ["2x fighter-bay"], "loadout": ["2x fighters"]}
    (fleet,) = Checked(fleet_of(carrier, {}, {"loadout": ["fighters heavy"]})).json["fleets"]
    assert [ship["cost"] for ship in fleet["ships"]] == [254 + 36, 254 + 30]


def test_the_arcing_rule_is_on_the_card():
    (card,) = drawn(LIGHTNING | {"systems": ["alc-2 FP F FS"]})
    assert "arc die" in words(card)
