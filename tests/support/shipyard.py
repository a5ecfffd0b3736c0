"""Seeded random legal designs, fitted out from each game's own catalogue."""

from functools import cache
from random import Random

from designer import games
from designer.workspace.workspace import Workspace
from tests.support.ships import Checked

NAMES = ("Io", "Kittiwake", "Žižka’s Reply", "The Long and Patient Pursuit of Unreasonable Ends")


@cache
def catalogue(game, faction=None, edition=None, packs=()):
    return Workspace().rulebooks.book(games.load(game), faction, edition, packs).rules.systems


def entry(game, kind, rule, random):
    """A way to write a system, with a size and adjacent arcs that it may have."""
    size = random.choice(list(rule.sizes) or [1])
    names = games.load(game).compass.names
    count, first = random.choice(list(rule.arcs.at(size)) or [0]), random.randrange(12)
    arcs = [] if rule.default_arcs else [names[(first + n) % len(names)] for n in range(count)]
    needed = [
        key for key, option in rule.options.items() if option.default is None or key == "mass"
    ]
    options = [f"{key}={random.randint(2, 12)}" for key in needed]
    return " ".join([f"{kind}-{size}" if rule.sizes else kind, *arcs, *options])


def _fitted(design, random, tries):
    """The design, with as many of some random systems as it can legally take."""
    game = design["game"]
    kinds = catalogue(game, design.get("faction"), design.get("edition"))
    for kind in random.choices(list(kinds), k=tries):
        system = random.choice(("", "", "2x ")) + entry(game, kind, kinds[kind], random)
        larger = design | {"systems": [*design.get("systems", ()), system]}
        if not Checked(larger).errors:
            design = larger
    return design


def _full_thrust(random, scale):
    mass = 6 + round(274 * scale)
    kind = random.choice(
        [
            {"armour": random.randint(0, mass // 10)},
            {"edition": "continuum", "hull_rows": random.randint(3, 6), "regenerating": mass // 30},
            {"faction": "kravak"},
            {"faction": "phalon", "armour": [mass // 12 + 1, mass // 20]},
            {"faction": "savasku", "thrust": 0, "systems": [f"power-generators mass={mass // 5}"]},
        ]
    )
    hull = random.randint(mass // 8 + 1, mass // 3)
    return {"mass": mass, "hull": hull, "thrust": random.randint(0, 6)} | kind


def _talon(random, scale):
    side, speeds = 1 + round(8 * scale), range(random.randint(3, 6), 0, -1)
    return {
        "faction": random.choice(("terran", "talon")),
        "hull": 2 + round(11 * scale),
        "shields": {
            "front": side + random.randint(0, 3),
            "left": side,
            "right": side,
            "rear": side,
        },
        "curve": [f"{6 - speed}-{speed}-{speed // 2}" for speed in speeds],
    }


def _delta_vector(random, scale):
    design = {
        "size": ("corvette", "frigate", "destroyer", "cruiser", "carrier")[round(4 * scale)],
        "chart": random.choice(("standard", "batteries", "odds-evens", "modular", "modular")),
        "resolution": random.choice(("standard", "margin", "steps")),
        "columns": random.randint(1, 3),
        "thrust": 2,
        "evasion": random.randint(1, 7),
        "defence": random.randint(1, 9),
        "shields": random.randint(0, 4),
    }
    if design["chart"] != "odds-evens":
        design["boxes"] = random.randint(1, 6)
    return design | {"systems": ["thrusters", "sensors", "hull"] * (design["chart"] == "modular")}


def _starmada(random, scale):
    def battery(name):
        arcs = ("AB", "CE", "DF", "G", "GHI2", "ABCDEF")
        banks = [f"{random.randint(1, 3)}{each}" for each in random.sample(arcs, 2)]
        traits = random.sample(("accurate", "fire-linked", "slow"), random.randint(0, 3))
        return {"name": name, "range": 3 * random.randint(1, 4), "traits": traits, "banks": banks}

    return {
        "hull": 3 + round(32 * scale),
        "engines": random.randint(0, 5),
        "shields": random.choice((0, 2, 4, [3, 2, 2, 1])),
        "batteries": [
            battery(name) for name in ("Arc", "Mass driver", "Ion")[: 1 + int(scale * 3)]
        ],
    }


def _sky_galleons(random, scale):
    hull = 1 + round(9 * scale)
    drive = random.choice(
        [
            {"faction": "martian", "propulsion": "galley", "engine": hull * random.randint(1, 5)},
            {"faction": "martian", "propulsion": "kite"},
            {"propulsion": "steam", "engine": random.randint(1, 2 * hull), "bunker": hull},
        ]
    )
    return {
        "hull": hull,
        "armour": random.randint(0, 3),
        "marines": random.randint(0, 5 * hull),
    } | drive


_HULLS = {
    "full-thrust": _full_thrust,
    "talon": _talon,
    "delta-vector": _delta_vector,
    "starmada": _starmada,
    "sky-galleons": _sky_galleons,
}


@cache
def random_design(game, seed):
    """The seeds of each five run from the game's smallest ships to its largest."""
    random = Random(f"{game} {seed}")
    scale = ((seed % 5 + random.random()) / 5) ** 2
    for _ in range(50):
        design = {"game": game, "name": f"{random.choice(NAMES)} {seed}"}
        design |= _HULLS[game](random, scale)
        if not (errors := Checked(design).errors):
            return _fitted(design, random, 3 + round(scale * (40 if "mass" in design else 12)))
    raise AssertionError(f"no legal {game} hull: {errors}")
