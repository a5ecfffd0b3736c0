"""A club's folder for the state machine, and what an onlooker can see in it.

Each ship has a tag in its notes. Hullbox gives notes no meaning, so the tag says which ship is
which whatever happens to names, ids and places.
"""

import contextlib
import io
import json
import re
from pathlib import Path
from typing import NamedTuple

import yaml

from designer.cli import main
from designer.reading.inputs import read
from designer.workspace.workspace import Workspace

ARMOUR = 12  # boxes on each class, which the machine never fills
FILES = {
    "warden.yaml": f"""\
game: full-thrust
name: Warden
mass: 70  # with room to grow
hull: 20
armour: {ARMOUR}
thrust: 4
systems:
  - 2x beam-2 FP F FS
  - fire-control
  - 2x pds
""",
    "classes/picket.yaml": f"""\
game: full-thrust
name: Picket
edition: continuum
rules: [../house.yaml]
mass: 50
hull: 10
armour: {ARMOUR}
thrust: 4
systems: [beam-1, fire-control, 2x pds]
""",
    "blue.yaml": """\
game: full-thrust
name: Blue
funds: 2000
ships:
  - {design: warden.yaml, name: Alder, notes: tag 1}
  - {design: warden.yaml, name: Birch, notes: tag 2}
  - {design: classes/picket.yaml, name: Cedar, notes: tag 3}
""",
    "red.yaml": f"""\
game: full-thrust
name: Red
funds: 300
designs:
  - {{name: Raider, edition: continuum, mass: 60, hull: 14, armour: {ARMOUR}, thrust: 4,
    systems: [beam-1, 2x pds]}}
ships:
  - {{design: warden, name: Wasp, id: R1, notes: tag 4}}
  - {{design: Raider, name: Hornet, id: R2, notes: tag 5}}
  - {{design: Raider, name: Hornet, id: R3, notes: tag 6}}
""",
    "green.yaml": """\
game: full-thrust
name: Green
ships:
  - {design: warden.yaml, name: Midge, notes: tag 7}
  - {design: classes/picket.yaml, notes: tag 8}
  - equinox
""",
    "lancer.yaml": """\
game: starmada
name: Lancer
hull: 6
engines: 4
shields: 2
batteries:
  - {name: Lance, range: 12, banks: [2AB]}
  - {name: Dart, range: 6, banks: [AB]}
""",
    "gold.yaml": """\
game: starmada
name: Gold
funds: 500
ships:
  - {design: lancer.yaml, name: Ingot, notes: tag 9, damage: {out: [Lance AB]}}
""",
    "grey.yaml": """\
game: starmada
name: Grey
ships:
  - {design: lancer.yaml, name: Slate, notes: tag 10, damage: {out: [Dart AB]}}
""",
    "house.yaml": "{kind: rules, game: full-thrust, name: House}\n",
    "open.yaml": "{kind: rules, game: full-thrust, name: Open, limit: 2000, stock: red.yaml}\n",
}
FULL_THRUST_FLEETS = ("blue.yaml", "red.yaml", "green.yaml")
FLEETS = (*FULL_THRUST_FLEETS, "gold.yaml", "grey.yaml")
CLASSES = ("warden.yaml", "classes/picket.yaml")
OPENING_FUNDS = {"blue.yaml": 2000, "red.yaml": 300, "gold.yaml": 500}

_MONEY = re.compile(r"(?:(Gained|Spent)|.* for) ([\d,]+), leaving [\d,]+")


class Seen(NamedTuple):
    """A ship. One whose class is missing has no price."""

    fleet: str
    position: int
    tag: str
    name: str
    id: str
    price: object = None
    armour: int = 0
    hull: int = 0
    out: int = 0
    is_wreck: bool = False
    in_reserve: bool = False
    kills: tuple = ()  # their names

    @property
    def marks(self):
        return self.armour, self.hull, self.out, self.is_wreck


def set_up(folder):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def command(*arguments):
    """Run the command in this process. Gives its status and its output."""
    out = io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(io.StringIO()):
        try:
            main([str(each) for each in arguments])
        except SystemExit as stop:
            return stop.code or 0, out.getvalue()
    raise AssertionError("the command did not exit")


def data_in(file):
    return yaml.load(Path(file).read_bytes(), yaml.CSafeLoader)


def funds_by_log(file):
    """The opening sum, with all that the fleet's log says was gained and spent."""
    total = OPENING_FUNDS[file]
    for entry in data_in(file).get("log") or ():
        if money := _MONEY.fullmatch(entry["text"]):
            amount = int(money[2].replace(",", ""))
            total += amount if money[1] == "Gained" else -amount
    return total


def look_at(file):
    """A fleet's ships, and the rules of its errors."""
    reading = read([file], Workspace())
    entries = data_in(file)["ships"]
    ships = []
    for position, ship in enumerate(reading.fleets[0].roster):
        entry = entries[ship.entry]
        tag = entry.get("notes", "") if isinstance(entry, dict) else ""
        seen = Seen(file, position, tag, ship.name, ship.id)
        if hasattr(ship, "damage"):
            seen = seen._replace(
                price=ship.price,
                armour=ship.damage.on("armour"),
                hull=ship.damage.on("hull"),
                out=len(ship.damage.out),
                is_wreck=ship.destroyed,
                in_reserve=ship.reserve,
                kills=tuple(str(kill.ship) for kill in ship.kills),
            )
        ships.append(seen)
    counted = [ship for ship in ships if ship.price and not (ship.is_wreck or ship.in_reserve)]
    assert reading.fleets[0].cost == sum(ship.price for ship in counted)
    errors = [each for each in reading.findings if each.severity == "error"]
    return ships, {each.rule for each in errors if each.unreadable or each.rule == "over-damage"}


def battle_report(file):
    status, out = command("battle", "show", file, "--json")
    assert status < 2, f"{file} does not open"
    return json.loads(out)


def entry(player, name, ships):
    """A fleet as it is sent in to the event."""
    fleet = {"game": "full-thrust", "name": name, "player": player, "ships": ["Raider"] * ships}
    return yaml.safe_dump(fleet).encode()


def source(navy):
    """A file of classes for the library."""
    design = {"name": f"{navy} Scout", "mass": 10, "hull": 3, "thrust": 8, "systems": ["beam-1"]}
    return yaml.safe_dump({"game": "full-thrust", "name": navy, "designs": [design], "ships": []})


def ship(file, name):
    """The first of a fleet's ships that has this name or id."""
    return next(each for each in look_at(file)[0] if name in (each.name, each.id))


def rewrite(file, old, new):
    """Change a file as an editor would."""
    text = Path(file).read_text("utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new, 1), encoding="utf-8")
