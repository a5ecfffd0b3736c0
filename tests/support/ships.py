"""A legal ship of each game, and a short way to check a variation on one."""

import json
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import designer

SLOOP = {"game": "full-thrust", "name": "Sloop", "mass": 100, "hull": 30, "thrust": 2}
LANCER = {
    "game": "talon",
    "name": "Lancer",
    "hull": 8,
    "shields": {"front": 6, "left": 5, "right": 5, "rear": 3},
    "curve": ["1-4-2", "2-3-2", "3-2-1", "4-1-1"],
    "start_speed": 2,
    "systems": ["phaser-2 F L", "phaser-2 F R", "torpedo F", "battery"],
}
MERLIN = {
    "game": "delta-vector",
    "name": "Merlin",
    "size": "cruiser",
    "chart": "modular",
    "thrust": 3,
    "evasion": 3,
    "defence": 5,
    "systems": ["thrusters", "sensors", "power", "cannon heavy", "torpedo medium"],
}
DRIVER = {"name": "Driver", "range": 9, "rof": 2, "acc": "4+", "imp": 1, "dmg": 2}
BASTION = {
    "game": "starmada",
    "name": "Bastion",
    "hull": 12,
    "engines": 4,
    "shields": 2,
    "batteries": [DRIVER | {"banks": ["2AC", "2BD", "GHI"]}],
}
PETREL = {
    "game": "sky-galleons",
    "name": "Petrel",
    "hull": 4,
    "armour": 2,
    "propulsion": "steam",
    "engine": 4,
    "bunker": 6,
    "marines": 8,
    "systems": ["long-gun-4 F P S", "hotchkiss-3 P", "hotchkiss-3 S", "maxim A"],
}
ARMED_SLOOP = SLOOP | {
    "mass": 40,
    "hull": 13,
    "armour": 3,
    "thrust": 4,
    "systems": ["screen-1", "fire-control", "2x pds", "beam-2 FP F FS", "pulse-torpedo F"],
}
EXAMPLES = {each["game"]: each for each in (ARMED_SLOOP, LANCER, MERLIN, BASTION, PETREL)}


def fleet_of(design, *ships, **keys):
    """A fleet with the design written in place. Each ship is a mapping of its own keys."""
    listed = [{"design": design["name"]} | ship for ship in ships or [{}]]
    return {"game": design["game"], "name": "Patrol", "designs": [design], "ships": listed} | keys


@contextmanager
def saved(content):
    """A file that lasts for one example of a property test."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "ship.yaml"
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        yield path


class Checked:
    """What `check --json` says of one design, with some of its keys changed."""

    def __init__(self, design, **changes):
        with saved(design | changes) as path:
            self.json = designer.check(path).as_json()
        self.findings = self.json["findings"]
        self.errors, self.warnings = (
            {finding["rule"] for finding in self.findings if finding["severity"] == severity}
            for severity in ("error", "warning")
        )

    def __getitem__(self, key):
        assert self.json["designs"], self.findings
        return self.json["designs"][0][key]

    @property
    def price(self):
        return self["mass"]["used"], self["cost"]

    def over(self, other):
        """The mass and cost that this design has beyond another's."""
        return tuple(a - b for a, b in zip(self.price, other.price, strict=True))


def drawn(content, **options):
    """The text of each SVG that a design or fleet exports."""
    with saved(content) as path:
        written = designer.export(path, path.parent / "cards", **options)
        return [file.read_text("utf-8") for file in written.files]


def boxes(svg):
    """Each box's name, and whether it is struck out."""
    elements = ElementTree.fromstring(svg).iterfind(".//*[@data-box]")
    return {each.get("data-box"): "data-struck" in each.attrib for each in elements}


def words(svg):
    return " ".join(each.text for each in ElementTree.fromstring(svg).iterfind(".//{*}text"))
