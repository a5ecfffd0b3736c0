"""One ftShipBuilder ship as the keys of a Hullbox design."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, TypeVar

from designer import limits
from designer.files.model import within
from designer.files.spelling import flag, number, quoted, sentence, slug, suggestion, whole
from designer.files.tree import Map, Text, as_list, place_in, text_at, tree_at
from designer.findings import Finding, HullboxError, Place, unreadable
from designer.games.full_thrust.ftship import names, notes
from designer.games.full_thrust.ftship.names import Choice, Kind, Quantity
from designer.games.full_thrust.ftship.tracking import TrackedObject
from designer.games.full_thrust.model import COMPASS

T = TypeVar("T")

_ARCS = {name: index for index, name in enumerate(COMPASS.names)}
_DRIVES = ("drive", "ftl")
_ALL_ROUND_AT_CLASS_1 = ("beam", "emp-projector", "transporter", "gravitic-gun", "k-gun")
_NO_RULES = ("id", "uuid", "x", "y")
# What only the other tools draw with. The CPV is worked out anew, as the points are.
_NO_RULES_OF_SHIP = ("layout", "silhouette", "hashseed", "cpv")


class JsonObject(TrackedObject):
    """An object in the file, whose values are converted or refused at their places."""

    def __init__(self, node: object, noun: str, otherwise: Place) -> None:
        super().__init__(node, noun, otherwise)
        self.skip("name", *_NO_RULES)

    def fault(self, key: str, complaint: str) -> HullboxError:
        """The error to raise for a key with a bad value."""
        message = f"{key} of {self.noun} {complaint}"
        message = sentence(message)
        return unreadable("bad-value", message, place_in(self.node, key))

    def value(self, key: str, read: Callable[[Any], T], default: T | None = None) -> T:
        """A key's value as `read` converts it. Without a default, the key is required."""
        if (value := self.get(key)) is None:
            if default is None:
                raise self.fault(key, "is missing. Add it")
            return default
        try:
            return read(value)
        except ValueError as error:
            raise self.fault(key, str(error)) from None

    def word(self, choice: Choice) -> str:
        """The Hullbox word for the value that the file gives to a choice."""
        if True in choice.words:
            return choice.words[self.value(choice.key, flag, default=False)]
        words = {value: word for value, word in choice.words.items() if isinstance(value, str)}
        return self.value(choice.key, lambda value: _among(value, words), "")

    def words(self, key: str, table: Mapping[str, str]) -> list[str]:
        """The Hullbox word for each item of a key's list, once each."""

        def distinct(values: object) -> list[str]:
            return list(dict.fromkeys(_among(value, table) for value in as_list(values)))

        return self.value(key, distinct, [])

    def expect(self, key: str, usual: object) -> None:
        """Count a key as read if it has the value that Hullbox takes for granted."""
        if self.node.get(slug(key)) == usual:
            self.get(key)

    def unread(self) -> Iterator[Finding]:
        """A warning for each key that is set but was never read."""
        for key in self.unread_keys():
            message = (
                f"Hullbox has no rule for {quoted(key)} of {self.noun}, and leaves it out. "
                "Check that the ship is as you meant."
            )
            yield Finding("ignored-key", message, key.place, "warning")


def _among(value: object, table: Mapping[str, T]) -> T:
    for name, meaning in table.items():
        if isinstance(value, str) and slug(name) == slug(value):
            return meaning
    raise ValueError(f"cannot be {quoted(value)}. {suggestion(str(value), table)}")


def _count(value: object) -> int:
    return within(whole(value), 0, limits.SIZE)


def _amount(value: object) -> str:
    within(number(value), 0, limits.SIZE)
    return str(value)


@dataclass
class Translation:
    """One ship turned into a design's keys, less its name, with every fault found on the way."""

    ship: Map
    keys: dict[str, Any] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    _entries: list[JsonObject] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._top = self._entry(self.ship, "the ship")
        self._top.skip(*_NO_RULES_OF_SHIP)
        self._top.skip("points")  # which is compared once the design has been priced

    def translate(self) -> "Translation":
        """Fill in `keys` and `findings` from the ship, and return this translation."""
        self._keep("type", self._top.get("class"))
        self.keys["mass"] = self._top.get("mass")
        self._noting(self._hull)
        self._noting(self._armour)
        for key, usual in (("civilian", "false"), ("flawed", "false"), ("orientation", "alpha")):
            self._keep(key, self._top.get(key), usual)
        systems = [*self._listed("a system", *names.SECTIONS)]
        drives = [each for each in systems if each.node.get("name") in _DRIVES]
        tugs = self._noting(lambda: self._drives(drives)) or []
        fitted = self._systems([each for each in systems if each not in drives])
        text, warnings = notes.fitted(self._top.get("notes"))
        self._keep("notes", text)
        self.findings += warnings
        self._keep("systems", _counted([*fitted, *tugs]))
        self._keep("loadout", _counted(self._loadout()))
        if not any(finding.unreadable for finding in self.findings):
            self.findings += [finding for entry in self._entries for finding in entry.unread()]
        return self

    def _keep(self, key: str, value: object, usual: str = "") -> None:
        # A flag is `true` or `false` in a file, and `yes` or `no` in a tree made from data.
        usual_too = "no" if usual == "false" else usual
        if value not in (None, "", [], usual, usual_too):
            self.keys[key] = value

    def _noting(self, work: Callable[..., T], *arguments: object) -> T | None:
        try:
            return work(*arguments)
        except HullboxError as error:
            self.findings += error.findings
            return None

    def _entry(self, node: object, noun: str) -> JsonObject:
        self._entries.append(JsonObject(node, noun, self.ship.place))
        return self._entries[-1]

    def _listed(self, noun: str, *keys: str) -> Iterator[JsonObject]:
        nodes = [node for key in keys for node in as_list(self._top.get(key))]
        if len(nodes) > limits.SYSTEMS:
            message = f"a ship may have {limits.SYSTEMS:,} systems at most."
            raise unreadable("too-large", message, self.ship.place)
        return filter(None, (self._noting(self._entry, node, noun) for node in nodes))

    def _hull(self) -> None:
        hull = self._entry(self._top.get("hull"), "the hull")
        hull.value("points", whole)
        self.keys["hull"] = hull.get("points")
        self._keep("hull_rows", hull.get("rows"), "4")
        self._keep("stealth", hull.get("stealth"), "0")
        self._keep("streamlining", hull.get("streamlining"))

    def _armour(self) -> None:
        layers = [as_list(layer) for layer in as_list(self._top.get("armour"))]
        place = place_in(self.ship, "armour")
        if any(len(layer) > 2 for layer in layers):
            message = "a layer of armour should be a pair: its normal and regenerating boxes."
            raise unreadable("bad-value", message, place)
        for side, key in enumerate(("armour", "regenerating")):
            boxes = [layer[side] if len(layer) > side else "0" for layer in layers]
            while boxes and boxes[-1] == "0":
                boxes.pop()
            self._keep(key, tree_at(boxes[0] if len(boxes) == 1 else boxes, place))

    def _drives(self, entries: list[JsonObject]) -> list[Text]:
        """Sets the drives' keys. A tug's extra FTL is a system in Hullbox, and is returned."""
        found: dict[str, JsonObject] = {}
        for entry in entries:
            entry.noun = str(entry.node["name"])
            if found.setdefault(entry.noun, entry) is not entry:
                message = f"this ship has a second {quoted(entry.noun)}. Remove one."
                raise unreadable("bad-system", message, entry.place)
            if entry.value("advanced", flag, default=False):
                self.keys[f"advanced_{entry.noun}"] = tree_at(value=True, place=entry.place)
        if drive := found.get("drive"):
            self._keep("thrust", drive.get("thrust"))
        if not (ftl := found.get("ftl")):
            self.keys["ftl"] = False
            return []
        tows = ftl.value("transferMass", _count, 0)
        return [text_at(f"tug tows={tows}", ftl.place)] if tows else []

    def _systems(self, entries: list[JsonObject]) -> list[Text]:
        known = [(entry, kind) for entry in entries if (kind := self._noting(_kind, entry))]
        turrets = self._turrets(known)
        lines = []
        for entry, kind in known:
            words = self._noting(_system, entry, kind) or []
            if kind.feeds_from:
                stores = [each for each, its in known if its.ours == kind.feeds_from]
                words += _feed(entry, stores)
            if entry in turrets:
                words.append(f"turret={turrets[entry]}")
            lines.append(text_at(" ".join(words), entry.place))
        return lines

    def _turrets(self, known: list[tuple[JsonObject, Kind]]) -> dict[JsonObject, int]:
        """The number of the turret that each weapon is in."""
        by_id = {str(entry.get("id")): entry for entry, _ in known}
        mounts: dict[JsonObject, int] = {}
        for count, turret in enumerate((e for e, kind in known if kind.ours == "turret"), start=1):
            turret.get("size")  # only how large it is drawn
            turret.expect("facingArc", turret.get("leftArc"))
            for name in as_list(turret.get("weapons")):
                if str(name) not in by_id:
                    fault = f"this turret holds {quoted(name)}, and no weapon has that id."
                elif mounts.setdefault(by_id[str(name)], count) != count:
                    fault = f"the weapon {quoted(name)} is in an earlier turret, and stays there."
                else:
                    continue
                message = f"{fault} Take it out of this one."
                self.findings.append(Finding("no-weapon", message, turret.place, "warning"))
        return mounts

    def _loadout(self) -> list[Text]:
        wings = [self._noting(_wing, each) for each in self._listed("a wing", "fighters")]
        squadrons = self._listed("a gunboat squadron", "gunboatSquadrons")
        boats = [self._noting(self._squadron, each) for each in squadrons]
        return [line for line in (*wings, *boats) if line]

    def _squadron(self, entry: JsonObject) -> Text:
        entry.get("rack")  # any rack will do
        entry.expect("endurance", "6")
        boats = entry.value("boats", self._boats)
        words = [f"{kind}={count}" for kind, count in boats.items()]
        words += [*entry.words("mods", names.GUNBOAT_MODS), entry.word(names.PROTECTION)]
        if ecm := entry.value("ecm", _count, 0):
            words.append(f"ecm={ecm}")
        return text_at(" ".join(filter(None, ("gunboats", *words))), entry.place)

    def _boats(self, boats: object) -> Counter[str]:
        """How many there are of each type. A boat is an object, or only its type."""
        counts: Counter[str] = Counter()
        for boat in as_list(boats):
            kind = self._entry(boat, "a gunboat").get("type") if isinstance(boat, Map) else boat
            counts[_among(kind, names.GUNBOATS)] += 1
        return counts


def _kind(entry: JsonObject) -> Kind:
    name = entry.value("name", lambda value: value)
    kinds = [kind for kind in names.KINDS if kind.theirs == name]
    if not kinds:
        advice = suggestion(str(name), [*_DRIVES, *(kind.theirs for kind in names.KINDS)])
        message = f"Hullbox knows no ftShipBuilder system called {quoted(name)}. {advice}"
        raise unreadable("unknown-system", message, place_in(entry.node, "name"))
    entry.noun = str(name)
    for key, value in kinds[0].when.items():
        if isinstance(value, bool):
            given = entry.value(key, flag, default=False)
            return next(kind for kind in kinds if kind.when[key] == given)
        table = {str(kind.when[key]): kind for kind in kinds}
        return entry.value(key, lambda value: _among(value, table))  # noqa: B023  # called at once
    return kinds[0]


def _system(entry: JsonObject, kind: Kind) -> list[str]:
    words = [entry.word(key) if isinstance(key, Choice) else _set(entry, key) for key in kind.keys]
    settings = dict(word.partition("=")[::2] for word in words if word)
    size, arcs = settings.pop("size", ""), _arcs(entry, kind)
    if kind.ours == "magazine":
        salvo = next((each for each in names.SALVO_MASS if each in settings), "standard")
        mass = int(settings.pop("salvoes")) * names.SALVO_MASS[salvo]
        settings = {"mass": str(mass)} | settings
    if len(arcs) == len(_ARCS):
        arcs = () if size == "1" and kind.ours in _ALL_ROUND_AT_CLASS_1 else ("all",)
    options = (f"{key}={value}" if value else key for key, value in settings.items())
    return [f"{kind.ours}-{size}" if size else kind.ours, *arcs, *options]


def _set(entry: JsonObject, figure: Quantity) -> str:
    if figure.key == "ratio":
        ratio = entry.value("ratio", _amount, "")
        return f"ratio={ratio}" if ratio else ""
    if entry.noun == "bay":  # the only capacity that need not be whole
        return f"{figure.option}={entry.value(figure.key, _amount)}"
    return f"{figure.option}={entry.value(figure.key, _count, figure.default)}"


def _arcs(entry: JsonObject, kind: Kind) -> tuple[str, ...]:
    """As many as the file says, legal or not: the rules judge them."""
    if kind.arcs == "none":
        return ()
    key = "arc" if entry.get("arc") else "leftArc"
    usual = {"three": 3, "one": 1, "keel": 1}.get(kind.arcs, 0)
    count = entry.value("numArcs", lambda value: within(whole(value), 1, len(_ARCS)), usual)
    if entry.get(key) is None and count in (usual, len(_ARCS)):
        return COMPASS.forward(count)
    first = entry.value(key, lambda value: _among(value, _ARCS))
    if not count:
        raise entry.fault("numArcs", "is missing. Add it")
    return COMPASS.run(first, count)


def _feed(launcher: JsonObject, stores: list[JsonObject]) -> list[str]:
    """The option that names a launcher's magazine: one past the last if it is not aboard."""
    wanted, ids = launcher.get("magazine"), [store.get("id") for store in stores]
    if wanted is None or ids == [wanted]:
        return []
    return [f"magazine={(ids.index(wanted) if wanted in ids else len(ids)) + 1}"]


def _wing(entry: JsonObject) -> Text:
    entry.get("hangar")  # any bay will do
    entry.expect("number", "6")
    entry.expect("skill", "standard")
    kind = entry.value("type", lambda value: _among(value, names.FIGHTERS), "standard")
    words = [] if kind == "standard" else [f"type={kind}"]
    words += entry.words("mods", names.FIGHTER_MODS)
    return text_at(" ".join(("fighters", *words)), entry.place)


def _counted(lines: list[Text]) -> list[Text]:
    """Each run of identical lines as one with a count, in the same order."""
    runs = (list(run) for _, run in groupby(lines))
    return [
        text_at(f"{len(run)}x {run[0]}", run[0].place) if len(run) > 1 else run[0] for run in runs
    ]
