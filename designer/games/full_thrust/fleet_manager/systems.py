"""FleetManager's systems, in Hullbox's notation."""

from collections.abc import Mapping, Sequence

from designer.files.spelling import slug
from designer.findings import Finding
from designer.games.full_thrust.fleet_manager.entries import Entry, Setting
from designer.games.full_thrust.fleet_manager.options import Options
from designer.games.full_thrust.fleet_manager.values import Fields
from designer.games.posts import guessed

# Those whose names are not the same with dashes. Any other is looked up in the rules in force.
_NAMES = {
    "sm-launcher": "salvo-launcher",
    "sm-rack": "salvo-rack",
    "sm-magazine": "magazine",
    "cloak": "cloaking-field",
    "mt-missile": "missile",
    "heavy-missile": "missile",
    "tug-drive": "tug",
    "hangar": "fighter-bay",
    "hangar-bay": "fighter-bay",
    "fighter-group": "fighter-bay",
    "fighter-rack": "fighter-bay rack",
    "tender-bay": "craft-bay",
    "kgun": "k-gun",
    "power-generator": "power-generators",
    "enhanced-sensors": "sensors-1",
    "superior-sensors": "sensors-2",
    "ecm": "ecm-1",
    "area-ecm": "ecm-2",
    "weasel-cruiser": "decoy cruiser",
    "weasel-capital": "decoy capital",
    "advanced-screen": "screen advanced",
    "area-screen": "screen area",
    "advanced-area-screen": "screen advanced area",
    "advanced-fire-control": "fire-control advanced",
    "aadfc": "adfc advanced",
    "emp": "emp-projector",
    "gatling": "gatling-battery",
    "twin-particle-array": "particle-array",
    "meson": "meson-projector",
    "grav-gun": "gravitic-gun",
    "boarding-torpedoes": "boarding-torpedo-magazine",
    "plasma-bolt": "plasma-bolt-launcher",
    "am-missile": "antimatter-missile",
    "amsc": "suicide-charge",
    "dcp": "damage-control",
    "troop-berthing": "troops",
    "passenger-berthing": "passengers",
}
_HOLDS = {"cargo": "cargo", "passenger": "passengers", "troop": "troops", "lab": "labs"}
_SPINALS = {"beam": "spinal-beam", "plasma": "spinal-plasma", "psp": "spinal-singularity"}
_SPINAL_SIZES = {"small": "range=short", "medium": "range=medium", "large": "range=long"}
# For each kind that has an amount: its key in FleetManager, and its option in Hullbox.
_AMOUNTS = {
    "boarding-torpedo-magazine": ("count", "torpedoes"),
    "boat-bay": ("mass", "carries"),
    "cargo": ("mass", "mass"),
    "craft-bay": ("capacity", "carries"),
    "jump-gate": ("transfer_mass", "moves"),
    "labs": ("mass", "mass"),
    "magazine": ("capacity", "mass"),
    "minelayer": ("mines", "mines"),
    "passengers": ("mass", "mass"),
    "portal": ("transfer_mass", "moves"),
    "power-generators": ("capacity", "mass"),
    "troops": ("mass", "mass"),
    "tug": ("tow_mass", "tows"),
}
# The key that says how many of Hullbox's systems one entry is. A level of ECM is a system here.
_COUNTS = {
    "damage-control": "count",
    "ecm-1": "level",
    "ecm-2": "level",
    "fighter-bay": "bays",
    "marines": "count",
    "stealth-field": "level",
}
# For each of a system's options, Hullbox's words for each value.
_SETTINGS = {
    "catapult": {"yes": "catapult", "true": "catapult"},
    "flak": {"yes": "flak", "true": "flak"},
    "intensity": {"standard": "", "high": "high-intensity"},
    "load": {"std": "", "er": "er", "lr": "er", "long_range": "er"},
    "no_reroll": {"true": "no-rerolls"},
    "range": {
        "standard": "",
        "short": "range=short",
        "long": "range=long",
        "variable": "range=variable",
    },
    "stages": {"1": "", "2": "two-stage", "3": "two-stage third-stage"},
}


def type_of(system: Fields) -> str:
    """FleetManager's name for a system, with dashes."""
    return slug(system.text("type"))


class SystemReader:
    """Reads one ship's systems. `pulser_modes` has the setting of each pulser, by its uid."""

    def __init__(
        self,
        systems: Sequence[Fields],
        *,
        ruleset: str,
        options: Options,
        pulser_modes: Mapping[str, str],
    ) -> None:
        self._ruleset = ruleset
        self._options = options
        self._pulser_modes = pulser_modes
        self._turrets = [each for each in systems if type_of(each) == "turret"]
        self._magazines = [each for each in systems if type_of(each) == "sm-magazine"]
        self._has_tube = any(type_of(each) == "launch-tube" for each in systems)
        self.remarks: list[Finding] = []

    def entries(self, system: Fields) -> list[Entry]:
        """What one system is in Hullbox, which is nearly always one entry."""
        entry = self._named(system)
        _add_figures(entry)
        entry.words += system.words("arcs")
        for key, meanings in _SETTINGS.items():
            if words := system.choice(key, meanings):
                entry.settings.append(Setting(words, key))
        self._add_links(entry)
        self._add_fleet_options(entry)
        return [entry, *self._tubes_for(entry)]

    def _named(self, system: Fields) -> Entry:
        theirs = type_of(system)
        if theirs == "hold":
            return Entry(system, system.choice("kind", _HOLDS) or "cargo")
        if theirs == "spinal-mount":
            kind = system.choice("kind", _SPINALS) or "spinal-beam"
            return Entry(system, kind, [system.choice("size", _SPINAL_SIZES)])
        if theirs == "beam" and system.text("class").isalpha():
            return Entry(system, f"{system.text('class').lower()}-battery")
        if theirs == "cloak" and self._ruleset == "ftpc":  # whose cloaking field is another system
            return Entry(system, "tuffley-cloak")
        kind, _, words = _NAMES.get(theirs, theirs).partition(" ")
        return Entry(system, kind, words.split())

    def _add_links(self, entry: Entry) -> None:
        """Which turret it is in, which magazine feeds it, and how it is set if it is a pulser."""
        uid = entry.source.text("uid")
        for number in _numbers_listing(uid, self._turrets, "mounts"):
            entry.settings.append(Setting(f"turret={number}", "turret", str(number)))
        feeding = _numbers_listing(uid, self._magazines, "feeds")
        if len(self._magazines) > 1:
            for number in feeding:
                entry.settings.append(Setting(f"magazine={number}", "magazine", str(number)))
        if mode := self._pulser_modes.get(uid):
            entry.settings.append(Setting(f"setting={mode}", "mode", mode))

    def _add_fleet_options(self, entry: Entry) -> None:
        if self._options.hangar_criticals and type_of(entry.source) in ("hangar", "hangar-bay"):
            entry.settings.append(Setting("crit-rules", "pc_hangar_criticals"))
        if self._options.overloaded_torpedoes and entry.kind == "pulse-torpedo":
            is_exempt = entry.asks_for("range=short") or entry.asks_for("range=variable")
            if not is_exempt:
                entry.settings.append(Setting("overload", "pc_overload_torpedoes"))

    def _tubes_for(self, entry: Entry) -> list[Entry]:
        """FleetManager's `hangar` has a tube of its own, and its `hangar_bay` has none.

        Hullbox has one bay, which has its own tube only if the ship has no other.
        """
        system = entry.source
        if type_of(system) == "hangar" and self._has_tube:
            message = f"{system.noun} has its own launch tube, so it is a fighter bay and a tube."
            self.remarks.append(guessed(system.place, message))
            return [Entry(system, "launch-tube", count=entry.count)]
        if type_of(system) == "hangar-bay" and not self._has_tube:
            message = (
                f"{system.noun} has no launch tube, so it is a bay with its own, "
                "which takes 9 mass and not 6. Add a launch-tube to serve them all."
            )
            self.remarks.append(guessed(system.place, message))
        return []


def _add_figures(entry: Entry) -> None:
    """Its count, its amount and its size, as far as its kind has them."""
    system = entry.source
    if entry.kind in _COUNTS:
        entry.count = system.number(_COUNTS[entry.kind]) or 1
    elif entry.kind in _AMOUNTS:
        key, option = _AMOUNTS[entry.kind]
        if amount := system.number(key):
            entry.words.append(f"{option}={amount}")
    elif entry.kind == "screen":
        entry.words.append(f"size={system.number('level') or 1}")
    else:
        key = "class" if system.peek("class") else "level"
        size = system.text(key)
        is_in_its_name = entry.kind == f"{size.lower()}-battery"
        if size and not is_in_its_name:
            entry.words.append(f"size={size}")


def _numbers_listing(uid: str, holders: Sequence[Fields], key: str) -> list[int]:
    """The numbers of the turrets or magazines that list a system under a key."""
    return [number for number, holder in enumerate(holders, start=1) if uid in holder.words(key)]
