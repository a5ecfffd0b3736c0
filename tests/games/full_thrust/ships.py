"""Ships and shots for Full Thrust's tests. Each shot must take just the dice that it is given."""

import json

import designer
from tests.support.table import Table
from tests.support.worked import keys

BIG = {"mass": 200, "hull": 80, "thrust": 4}  # no attack here finishes one of its rows


def design(*systems, **more):
    return BIG | {"systems": list(systems)} | more


def continuum(*systems, **more):
    return design(*systems, edition="continuum", **more)


def cruiser(*systems, **more):
    """A Continuum ship with rows of three boxes. A check rolls for its systems, then its drive."""
    return continuum(*systems, **{"mass": 60, "hull": 12, "ftl": False} | more)


def living(power, *systems, **more):
    generators = f"power-generators mass={power}"
    return {"faction": "savasku", "mass": 60, "hull": 20} | {
        "systems": [generators, "cortex", *systems],
        **more,
    }


def battle(red, blue=BIG, files=None):
    return Table("full-thrust", {"Red": red}, {"Blue": blue, "Navy": BIG}, files=files)


def continuum_battle(red, blue=None):
    blue = blue or continuum()
    return Table("full-thrust", {"Red": red, "Rose": red}, {"Blue": blue, "Navy": blue})


def ship(name, given):
    """A ship that is in no battle."""
    own = {key: given[key] for key in ("damage", "loadout") if key in given}
    plan = {key: value for key, value in given.items() if key not in own}
    fleet = {
        "game": "full-thrust",
        "name": name,
        "designs": [{"name": "Trial"} | plan],
        "ships": [{"name": name, "design": "Trial"} | own],
    }
    return designer.Document(json.dumps(fleet)).check().fleets[0].ships[0]


def faces(dice):
    return [int(face) for face in str(dice).split()]


def attack(red, blue, distance, dice, **flags):
    return designer.attack(
        ship("Red", red), ship("Blue", blue), distance, dice=faces(dice), **flags
    )


def _aim(weapons, distance, target):
    aim = {"weapons": weapons.split(" + "), "game": "full-thrust", "range": distance}
    return aim | {"target": {"name": "T"} | keys(target)}


def fire(weapons, distance, dice, target="", **flags):
    """`weapons` are joined by a plus sign, and `target` is written as in a file."""
    return designer.fire(**_aim(weapons, distance, target), dice=faces(dice), **flags)


def odds(weapons, distance, target="", **flags):
    return designer.fire_odds(**_aim(weapons, distance, target), **flags)


def said(result, kind):
    """The text of each event of one kind."""
    return [event.text for event in result.events if event.kind == kind]
