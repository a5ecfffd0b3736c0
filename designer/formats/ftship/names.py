"""What ftShipBuilder and Hullbox call each system and option, for reading and for writing."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

EDITION = "continuum"
FLEET_BOOK = "fleet-book"
SECTIONS = ("systems", "weapons", "ordnance")


@dataclass(frozen=True)
class Choice:
    """A key with a few values, and the word that each adds to a Hullbox system, if any."""

    key: str
    words: Mapping[str | bool | None, str]


@dataclass(frozen=True)
class Quantity:
    """A key whose number is a Hullbox option, or the system's size."""

    key: str
    option: str
    default: int | None = None  # None if the file must give it
    minimum: int = 0  # the bounds that they allow, which only the writer checks
    maximum: int | None = None


@dataclass(frozen=True)
class Kind:
    """A kind of system: its name in each program, and how ftShipBuilder's files describe it."""

    theirs: str  # in ftShipBuilder
    ours: str  # in Hullbox
    section: str = "systems"  # the list in their file that it goes in
    keys: tuple[Choice | Quantity, ...] = ()
    when: Mapping[str, str | bool] = field(default_factory=dict)  # tells apart kinds of one name
    arcs: Literal["none", "any", "three", "one", "keel"] = "none"
    magazine: str = ""  # for a launcher, our name for the kind of magazine that feeds it


def _flag(key: str, word: str) -> Choice:
    return Choice(key, {False: "", True: word})


def _weapon(theirs: str, ours: str, *keys: Choice | Quantity) -> Kind:
    return Kind(theirs, ours, "weapons", keys, arcs="any")


def _rack(theirs: str, ours: str, *keys: Choice) -> Kind:
    return Kind(theirs, ours, "ordnance", keys, arcs="three")


def _spinal(theirs: str, ours: str, *keys: Choice) -> Kind:
    return Kind(theirs, ours, "weapons", keys, arcs="keel")


def _bay(theirs: str, ours: str, option: str) -> Kind:
    keys = Quantity("capacity", option, minimum=1), Quantity("ratio", "ratio", default=0)
    return Kind("bay", ours, keys=keys, when={"type": theirs})


_CLASS = Quantity("class", "size", default=1, maximum=6)
_LEVEL = Quantity("level", "size", default=1, maximum=2)
_ADVANCED = _flag("advanced", "advanced")
_INTENSITY = _flag("highIntensity", "high-intensity")
_MISSILES = Choice("modifier", {None: "", "er": "er", "twostage": "two-stage"})
_SHORT_OR_LONG = Choice("modifier", {None: "", "short": "short", "long": "long"})
_SPINAL_RANGE = Choice("range", {"short": "", "medium": "medium", "long": "long"})
_PULSER_RANGE = Choice("range", {None: "", "long": "l", "medium": "m", "short": "c"})

KINDS = (
    Kind("fireControl", "fire-control", keys=(_ADVANCED,)),
    Kind("adfc", "adfc", keys=(_ADVANCED,)),
    Kind("sensors", "sensors", keys=(_flag("advanced", "size=2"),)),
    Kind("ecm", "ecm", keys=(_flag("area", "size=2"),)),
    Kind("screen", "screen", keys=(_LEVEL, _ADVANCED, _flag("area", "area"))),
    Kind("stealthField", "stealth-field"),
    Kind("shroud", "vapour-shroud"),
    Kind("holofield", "holofield"),
    Kind("reflex", "reflex-field"),
    Kind("cloakDevice", "cloaking-device"),
    Kind("cloakField", "cloaking-field"),
    Kind("decoy", "decoy", keys=(Choice("type", {"cruiser": "", "capital": "capital"}),)),
    Kind("suicide", "suicide-charge"),
    Kind("damageControl", "damage-control"),
    Kind("marines", "marines"),
    Kind("hangar", "fighter-bay", keys=(_flag("isRack", "rack"), _flag("critRules", "crit-rules"))),
    Kind("launchTube", "launch-tube", keys=(_flag("catapult", "catapult"),)),
    Kind("gunboatRack", "gunboat-rack"),
    _bay("cargo", "cargo", "capacity"),
    _bay("passenger", "passengers", "capacity"),
    _bay("troop", "troops", "capacity"),
    _bay("boat", "boat-bay", "carries"),
    _bay("tender", "craft-bay", "carries"),
    Kind(
        "magazine",
        "magazine",
        keys=(Quantity("capacity", "salvoes", default=2, minimum=2), _MISSILES),
    ),
    Kind(
        "boardingTorpedoMagazine",
        "boarding-torpedo-magazine",
        keys=(Quantity("capacity", "torpedoes", default=2, minimum=2),),
    ),
    Kind("mineLayer", "minelayer", keys=(Quantity("capacity", "mines", default=2),)),
    Kind("mineSweeper", "minesweeper"),
    Kind("ortillery", "ortillery"),
    Kind("turret", "turret", arcs="any"),
    _weapon("beam", "beam", replace(_CLASS, maximum=4)),
    _weapon("emp", "emp-projector", _CLASS),
    _weapon("transporter", "transporter", _CLASS),
    _weapon("gravitic", "gravitic-gun", replace(_CLASS, maximum=3)),
    Kind("graser", "graser", "weapons", (_CLASS, _INTENSITY), when={"heavy": False}, arcs="any"),
    Kind(
        "graser", "heavy-graser", "weapons", (_CLASS, _INTENSITY), when={"heavy": True}, arcs="any"
    ),
    _weapon("plasmaCannon", "plasma-cannon", _CLASS),
    _weapon("phaser", "phaser", _CLASS),
    _weapon("needle", "needle-beam", _CLASS),
    _weapon("gatling", "gatling-battery"),
    _weapon("particle", "particle-array"),
    _weapon("meson", "meson-projector"),
    _weapon("pulser", "pulser", _PULSER_RANGE),
    _weapon("fusion", "fusion-array"),
    _weapon("torpedoPulse", "pulse-torpedo", _SHORT_OR_LONG),
    _weapon("kgun", "k-gun", _CLASS, _SHORT_OR_LONG),
    _weapon("pbl", "plasma-bolt-launcher", _CLASS),
    _weapon("ads", "ads"),
    _spinal("spinalBeam", "spinal-beam", _SPINAL_RANGE),
    _spinal("spinalPlasma", "spinal-plasma", _SPINAL_RANGE),
    _spinal("spinalSingularity", "spinal-singularity", _SPINAL_RANGE),
    _spinal("spinalNova", "nova-cannon"),
    _spinal("spinalWave", "wave-gun"),
    Kind("pds", "pds", "weapons"),
    Kind("scatterGun", "scattergun", "weapons"),
    Kind("grapeshot", "grapeshot", "weapons"),
    Kind("mkp", "mkp", "weapons", arcs="one"),
    Kind("submunition", "submunition", "weapons", arcs="three"),
    Kind(
        "boardingTorpedoLauncher",
        "boarding-torpedo-launcher",
        "weapons",
        arcs="three",
        magazine="boarding-torpedo-magazine",
    ),
    Kind("salvoLauncher", "salvo-launcher", "ordnance", arcs="three", magazine="magazine"),
    _rack("salvo", "salvo-rack", _MISSILES),
    _rack("missile", "missile", _MISSILES),
    _rack("amt", "antimatter-missile"),
    _rack("rocketPod", "rocket-pod"),
)
BY_OURS = {kind.ours: kind for kind in KINDS}

# The files count a magazine in salvoes and a hold in what it carries. Hullbox can use their mass.
SALVO_MASS = {"standard": 2, "er": 3, "two-stage": 4}
HELD_PER_MASS = {"cargo": 1, "passengers": 4, "troops": 3}

FIGHTERS = {
    "standard": "standard",
    "interceptor": "interceptor",
    "attack": "attack",
    "torpedo": "torpedo",
    "assault": "assault",
    "light": "light",
    "lightInterceptor": "light-interceptor",
    "lightAttack": "light-attack",
    "missile": "missile",
    "multiRole": "multi-role",
    "MKP": "mkp",
    "graser": "graser",
    "plasma": "plasma",
}
THEIR_FIGHTERS = {ours: theirs for theirs, ours in FIGHTERS.items()}
FIGHTER_MODS = {
    "fast": "fast",
    "longRange": "long-range",
    "heavy": "heavy",
    "robot": "robot",
    "ftl": "ftl",
}
GUNBOATS = {
    "beam": "beam",
    "plasma": "plasma",
    "graser": "graser",
    "needle": "needle",
    "pointDefense": "point-defence",
    "pulseTorpedo": "pulse-torpedo",
    "submunition": "submunition",
    "kGun": "k-gun",
    "missile": "missile",
    "rocket": "rocket",
    "ads": "ads",
    "gatling": "gatling",
    "mkp": "mkp",
    "scatterpack": "scatterpack",
    "plasmaBomber": "plasma-bomber",
}
GUNBOAT_ECM = Quantity("ecm", "ecm", default=0, maximum=3)
GUNBOAT_MODS = {"ftl": "ftl"}
PROTECTION = Choice("protection", {None: "", "heavy": "heavy", "screened": "screened"})
