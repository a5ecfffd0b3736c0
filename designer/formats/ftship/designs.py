"""Convert one ftShipBuilder ship to the keys of a Hullbox design."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from designer import limits
from designer.files.model import within
from designer.files.tree import Map, Text, as_list, text_at, tree_at
from designer.findings import Finding, HullboxError, input_error
from designer.formats.common import check_system_count, merge_repeats, shorten_notes
from designer.formats.ftship import names
from designer.formats.ftship.json_object import JsonObject, look_up
from designer.formats.ftship.names import Choice, Kind, Quantity
from designer.games.full_thrust.model import COMPASS
from designer.text.parsing import parse_int, parse_number
from designer.text.suggestions import suggestion
from designer.text.words import quoted

_ARC_INDEXES = {name: index for index, name in enumerate(COMPASS.names)}
_USUAL_ARC_COUNTS = {"any": 0, "three": 3, "one": 1, "keel": 1}  # 0 if the file must say
_DRIVES = ("drive", "ftl")
_ALL_ROUND_AT_CLASS_1 = ("beam", "emp-projector", "transporter", "gravitic-gun", "k-gun")


class DesignConverter:
    """Converts a ship to `keys`, which lack only a name, and collects every fault in `findings`."""

    def __init__(self, node: Map) -> None:
        self.node = node
        self.keys: dict[str, Any] = {}
        self.findings: list[Finding] = []
        self._objects: list[JsonObject] = []
        self._ship = self._track(node, "the ship")
        self._ship.skip("layout", "silhouette", "hashseed")  # which only other tools draw with
        self._ship.skip("points", "cpv")  # which Hullbox works out anew
        self._convert()

    def _convert(self) -> None:
        self._set("type", self._ship.get("class"))
        self.keys["mass"] = self._ship.get("mass")
        with self._collecting_faults():
            self._convert_hull()
        with self._collecting_faults():
            self._convert_armour()
        for key in ("civilian", "flawed"):
            # A flag is `false` in a file, and `no` in a tree that was made from data.
            self._set(key, self._ship.get(key), defaults=("false", "no"))
        self._set("orientation", self._ship.get("orientation"), defaults=("alpha",))
        systems = list(self._track_lists("a system", *names.SECTIONS))
        drives = [system for system in systems if system.node.get("name") in _DRIVES]
        tugs = []
        with self._collecting_faults():
            tugs = self._convert_drives(drives)
        entries = self._system_entries([system for system in systems if system not in drives])
        self._set("notes", shorten_notes(self._ship.get("notes"), self.findings))
        self._set("systems", merge_repeats([*entries, *tugs]))
        self._set("loadout", merge_repeats(self._loadout_entries()))
        if not any(finding.unreadable for finding in self.findings):
            for tracked in self._objects:
                self.findings += tracked.unread_warnings()

    def _set(self, key: str, value: object, defaults: tuple[str, ...] = ()) -> None:
        """Set a key of the design, unless the value is empty or is the default."""
        if value not in (None, "", [], *defaults):
            self.keys[key] = value

    @contextmanager
    def _collecting_faults(self) -> Iterator[None]:
        """Record a fault and go on, so that the player sees all of a ship's faults at once."""
        try:
            yield
        except HullboxError as error:
            self.findings += error.findings

    def _track(self, node: object, label: str) -> JsonObject:
        """Wrap an object, so that its unread keys are reported at the end."""
        self._objects.append(JsonObject(node, label, self.node.place))
        return self._objects[-1]

    def _track_lists(self, label: str, *keys: str) -> Iterator[JsonObject]:
        """Yield the objects in some of the ship's lists."""
        nodes = []
        for key in keys:
            nodes += as_list(self._ship.get(key))
        check_system_count(len(nodes), self.node.place)
        for node in nodes:
            with self._collecting_faults():
                yield self._track(node, label)

    def _convert_hull(self) -> None:
        hull = self._track(self._ship.get("hull"), "the hull")
        hull.value("points", parse_int)  # only to check it: the file's own text keeps its place
        self.keys["hull"] = hull.get("points")
        self._set("hull_rows", hull.get("rows"), defaults=("4",))
        self._set("stealth", hull.get("stealth"), defaults=("0",))
        self._set("streamlining", hull.get("streamlining"))

    def _convert_armour(self) -> None:
        layers = [as_list(layer) for layer in as_list(self._ship.get("armour"))]
        place = self._ship.place_of("armour")
        if any(len(layer) > 2 for layer in layers):
            message = "a layer of armour should be a pair: its normal and regenerating boxes."
            raise input_error("bad-value", message, place)
        for index, key in enumerate(("armour", "regenerating")):
            boxes = [layer[index] if len(layer) > index else "0" for layer in layers]
            while boxes and boxes[-1] == "0":
                boxes.pop()
            self._set(key, tree_at(boxes[0] if len(boxes) == 1 else boxes, place))

    def _convert_drives(self, drives: list[JsonObject]) -> list[Text]:
        """Set the drives' keys. Return the entry for a tug, whose extra FTL is a system here."""
        by_name: dict[str, JsonObject] = {}
        for drive in drives:
            drive.label = str(drive.node["name"])
            if by_name.setdefault(drive.label, drive) is not drive:
                message = f"this ship has a second {quoted(drive.label)}. Remove one."
                raise input_error("bad-system", message, drive.place)
            if drive.flag("advanced"):
                self.keys[f"advanced_{drive.label}"] = tree_at(value=True, place=drive.place)
        if "drive" in by_name:
            self._set("thrust", by_name["drive"].get("thrust"))
        if "ftl" not in by_name:
            self.keys["ftl"] = False
            return []
        tows = by_name["ftl"].value("transferMass", _count, default=0)
        return [text_at(f"tug tows={tows}", by_name["ftl"].place)] if tows else []

    def _system_entries(self, systems: list[JsonObject]) -> list[Text]:
        kinds: dict[JsonObject, Kind] = {}
        for system in systems:
            with self._collecting_faults():
                kinds[system] = _find_kind(system)
        turret_numbers = self._turret_numbers(kinds)
        entries = []
        for system, kind in kinds.items():
            words = []
            with self._collecting_faults():
                words = _system_words(system, kind)
            if kind.magazine:
                magazines = [other for other in kinds if kinds[other].ours == kind.magazine]
                words += _magazine_words(system, magazines)
            if system in turret_numbers:
                words.append(f"turret={turret_numbers[system]}")
            entries.append(text_at(" ".join(words), system.place))
        return entries

    def _turret_numbers(self, kinds: dict[JsonObject, Kind]) -> dict[JsonObject, int]:
        """Return the number of the turret that each weapon is in."""
        by_id = {str(system.get("id")): system for system in kinds}
        turrets = [system for system, kind in kinds.items() if kind.ours == "turret"]
        numbers: dict[JsonObject, int] = {}
        for turret_number, turret in enumerate(turrets, start=1):
            turret.skip("size")  # only how large it is drawn
            turret.skip_if("facingArc", turret.get("leftArc"))
            for name in as_list(turret.get("weapons")):
                if str(name) not in by_id:
                    fault = f"this turret holds {quoted(name)}, and no weapon has that id."
                elif numbers.setdefault(by_id[str(name)], turret_number) != turret_number:
                    fault = f"the weapon {quoted(name)} is in an earlier turret, and stays there."
                else:
                    continue
                message = f"{fault} Take it out of this one."
                self.findings.append(Finding("no-weapon", message, turret.place, "warning"))
        return numbers

    def _loadout_entries(self) -> list[Text]:
        entries = []
        for wing in self._track_lists("a wing", "fighters"):
            with self._collecting_faults():
                entries.append(_wing_entry(wing))
        for squadron in self._track_lists("a gunboat squadron", "gunboatSquadrons"):
            with self._collecting_faults():
                entries.append(self._squadron_entry(squadron))
        return entries

    def _squadron_entry(self, squadron: JsonObject) -> Text:
        squadron.skip("rack")  # any rack will do
        squadron.skip_if("endurance", "6")
        boats = squadron.value("boats", self._count_boats)
        words = [f"{boat_type}={count}" for boat_type, count in boats.items()]
        words += [*squadron.choices("mods", names.GUNBOAT_MODS), squadron.word(names.PROTECTION)]
        ecm = squadron.value("ecm", _count, default=0)
        if ecm:
            words.append(f"ecm={ecm}")
        return text_at(" ".join(["gunboats", *filter(None, words)]), squadron.place)

    def _count_boats(self, boats: object) -> Counter[str]:
        """Return how many there are of each type. A boat is an object, or only its type."""
        counts: Counter[str] = Counter()
        for boat in as_list(boats):
            boat_type = (
                self._track(boat, "a gunboat").get("type") if isinstance(boat, Map) else boat
            )
            counts[look_up(boat_type, names.GUNBOATS)] += 1
        return counts


def _count(value: object) -> int:
    return within(parse_int(value), 0, limits.SIZE)


def _amount(value: object) -> str:
    """Check a number that need not be whole, and return it as it was written."""
    within(parse_number(value), 0, limits.SIZE)
    return str(value)


def _find_kind(system: JsonObject) -> Kind:
    """Return the row of `names.KINDS` for a system. Raise HullboxError if there is none."""
    name = system.value("name", lambda value: value)
    kinds = [kind for kind in names.KINDS if kind.theirs == name]
    if not kinds:
        advice = suggestion(str(name), [*_DRIVES, *(kind.theirs for kind in names.KINDS)])
        message = f"Hullbox knows no ftShipBuilder system called {quoted(name)}. {advice}"
        raise input_error("unknown-system", message, system.place_of("name"))
    system.label = str(name)
    if len(kinds) == 1:
        return kinds[0]
    [key] = kinds[0].when
    if isinstance(kinds[0].when[key], bool):
        return next(kind for kind in kinds if kind.when[key] == system.flag(key))
    return system.choice(key, {str(kind.when[key]): kind for kind in kinds})


def _system_words(system: JsonObject, kind: Kind) -> list[str]:
    """Return the words of a system's entry: its name, its arcs and its options."""
    options = {}  # a word such as "advanced" has an empty value
    for key in kind.keys:
        word = system.word(key) if isinstance(key, Choice) else _quantity_word(system, key)
        if word:
            option, _, value = word.partition("=")
            options[option] = value
    size = options.pop("size", "")
    arcs = _read_arcs(system, kind)
    if kind.ours == "magazine":
        salvoes = int(options.pop("salvoes"))
        [salvo_type] = options or ["standard"]  # the only other option that it can have
        options = {"mass": str(salvoes * names.SALVO_MASS[salvo_type])} | options
    if len(arcs) == len(COMPASS.names):
        arcs = () if size == "1" and kind.ours in _ALL_ROUND_AT_CLASS_1 else ("all",)
    option_words = [f"{option}={value}" if value else option for option, value in options.items()]
    return [f"{kind.ours}-{size}" if size else kind.ours, *arcs, *option_words]


def _quantity_word(system: JsonObject, quantity: Quantity) -> str:
    if quantity.key == "ratio":
        ratio = system.value("ratio", _amount, default="")
        return f"ratio={ratio}" if ratio else ""
    if system.label == "bay":  # the only capacity that need not be whole
        return f"{quantity.option}={system.value(quantity.key, _amount)}"
    return f"{quantity.option}={system.value(quantity.key, _count, quantity.default)}"


def _read_arcs(system: JsonObject, kind: Kind) -> tuple[str, ...]:
    """Return as many arcs as the file says, legal or not: the rules judge them."""
    if kind.arcs == "none":
        return ()
    key = "arc" if system.get("arc") else "leftArc"
    usual, most = _USUAL_ARC_COUNTS[kind.arcs], len(COMPASS.names)
    count = system.value("numArcs", lambda value: within(parse_int(value), 1, most), default=usual)
    if system.get(key) is None and count in (usual, most):
        return COMPASS.forward(count)
    first = system.choice(key, _ARC_INDEXES)
    if not count:
        raise system.error("numArcs", "is missing. Add it")
    return COMPASS.run(first, count)


def _magazine_words(launcher: JsonObject, magazines: list[JsonObject]) -> list[str]:
    """Return the option that names a launcher's magazine, if it needs one."""
    wanted = launcher.get("magazine")
    ids = [magazine.get("id") for magazine in magazines]
    if wanted is None or ids == [wanted]:
        return []
    # One that is not aboard gets the number after the last, which the rules then report.
    index = ids.index(wanted) if wanted in ids else len(ids)
    return [f"magazine={index + 1}"]


def _wing_entry(wing: JsonObject) -> Text:
    wing.skip("hangar")  # any bay will do
    wing.skip_if("number", "6")
    wing.skip_if("skill", "standard")
    fighter_type = wing.choice("type", names.FIGHTERS, default="standard")
    name = "fighters" if fighter_type == "standard" else f"fighters type={fighter_type}"
    return text_at(" ".join([name, *wing.choices("mods", names.FIGHTER_MODS)]), wing.place)
