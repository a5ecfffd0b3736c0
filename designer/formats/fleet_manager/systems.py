"""Convert FleetManager's systems to Hullbox's notation."""

from collections.abc import Mapping, Sequence

from designer.findings import Finding
from designer.formats.common import guess_warning
from designer.formats.fleet_manager.entries import Entry, EntryOption
from designer.formats.fleet_manager.json_object import JsonObject
from designer.formats.fleet_manager.options import FleetOptions
from designer.text.spelling import slug

# Hullbox's names, where they are not FleetManager's with dashes. The rules look up any other.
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
_OPTION_WORDS = {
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


def type_of(system: JsonObject) -> str:
    """Return FleetManager's name for a system, with dashes."""
    return slug(system.text("type"))


class SystemReader:
    """Reads one ship's systems. `pulser_modes` has the setting of each pulser, by its uid."""

    def __init__(
        self,
        systems: Sequence[JsonObject],
        *,
        ruleset: str,
        options: FleetOptions,
        pulser_modes: Mapping[str, str],
        warnings: list[Finding],
    ) -> None:
        self._ruleset = ruleset
        self._fleet_options = options
        self._pulser_modes = pulser_modes
        self._turrets = [system for system in systems if type_of(system) == "turret"]
        self._magazines = [system for system in systems if type_of(system) == "sm-magazine"]
        self._has_tube = any(type_of(system) == "launch-tube" for system in systems)
        self._warnings = warnings

    def entries(self, system: JsonObject) -> list[Entry]:
        """Return the entries for one system. There is nearly always just one."""
        entry = self._base_entry(system)
        _add_numbers(entry)
        entry.words += system.words("arcs")
        for key, meanings in _OPTION_WORDS.items():
            words = system.choice(key, meanings)
            if words:
                entry.options.append(EntryOption(words, key))
        self._drop_useless_flak(entry)
        self._add_links(entry)
        self._add_fleet_options(entry)
        return [entry, *self._extra_launch_tubes(entry)]

    def _base_entry(self, system: JsonObject) -> Entry:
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

    def _drop_useless_flak(self, entry: Entry) -> None:
        """FleetManager lets a class-1 K-gun have flak, for nothing. The rule book does not."""
        if entry.kind == "k-gun" and "size=1" in entry.words and entry.has_option("flak"):
            entry.options = [option for option in entry.options if option.key != "flak"]
            advice = "A class-1 K-gun cannot have it, and its price is the same."
            self._warnings.append(entry.source.key_warning("flak", advice=advice))

    def _add_links(self, entry: Entry) -> None:
        """Add the options that other objects give it: its turret, magazine and pulser setting."""
        uid = entry.source.text("uid")
        for number in _numbers_listing(uid, self._turrets, "mounts"):
            entry.options.append(EntryOption(f"turret={number}", "turret", str(number)))
        feeding = _numbers_listing(uid, self._magazines, "feeds")
        if len(self._magazines) > 1:
            for number in feeding:
                entry.options.append(EntryOption(f"magazine={number}", "magazine", str(number)))
        mode = self._pulser_modes.get(uid)
        if mode:
            entry.options.append(EntryOption(f"setting={mode}", "mode", mode))

    def _add_fleet_options(self, entry: Entry) -> None:
        if self._fleet_options.hangar_criticals and type_of(entry.source) in (
            "hangar",
            "hangar-bay",
        ):
            entry.options.append(EntryOption("crit-rules", "pc_hangar_criticals"))
        is_exempt = entry.has_option("range=short") or entry.has_option("range=variable")
        if (
            self._fleet_options.overloaded_torpedoes
            and entry.kind == "pulse-torpedo"
            and not is_exempt
        ):
            entry.options.append(EntryOption("overload", "pc_overload_torpedoes"))

    def _extra_launch_tubes(self, entry: Entry) -> list[Entry]:
        """Return the launch tubes that a hangar needs, and warn if it cannot be matched.

        FleetManager's `hangar` has a tube of its own, and its `hangar_bay` has none. Hullbox has
        one kind of bay, which has its own tube only if the ship has no other.
        """
        system = entry.source
        if type_of(system) == "hangar" and self._has_tube:
            message = f"{system.label} has its own launch tube, so it is a fighter bay and a tube."
            self._warnings.append(guess_warning(system.place, message))
            return [Entry(system, "launch-tube", count=entry.count)]
        if type_of(system) == "hangar-bay" and not self._has_tube:
            message = (
                f"{system.label} has no launch tube, so it is a bay with its own, "
                "which takes 9 mass and not 6. Add a launch-tube to serve them all."
            )
            self._warnings.append(guess_warning(system.place, message))
        return []


def _add_numbers(entry: Entry) -> None:
    """Add the entry's count, amount or size, whichever its kind has."""
    system = entry.source
    if entry.kind in _COUNTS:
        entry.count = system.number(_COUNTS[entry.kind]) or 1
    elif entry.kind in _AMOUNTS:
        key, option = _AMOUNTS[entry.kind]
        amount = system.number(key)
        if amount:
            entry.words.append(f"{option}={amount}")
    elif entry.kind == "screen":
        entry.words.append(f"size={system.number('level') or 1}")
    else:
        key = "class" if system.peek("class") else "level"
        size = system.text(key)
        is_in_its_name = entry.kind == f"{size.lower()}-battery"
        if size and not is_in_its_name:
            entry.words.append(f"size={size}")


def _numbers_listing(uid: str, holders: Sequence[JsonObject], key: str) -> list[int]:
    """Return the numbers of the turrets or magazines that list a system under a key."""
    return [number for number, holder in enumerate(holders, start=1) if uid in holder.words(key)]
