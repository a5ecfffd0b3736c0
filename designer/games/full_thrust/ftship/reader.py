"""ftShipBuilder's ships, fleets, presets and share codes, as Hullbox designs and fleets."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, product
from pathlib import Path
from string import ascii_uppercase
from typing import TypeGuard

from designer.files.parsing import parse
from designer.files.source import decode
from designer.files.spelling import is_number, number, quoted, shown, slug
from designer.files.tree import Items, Map, as_list, place_of, text_at, tree_at
from designer.findings import Finding, HullboxError, Place, unreadable
from designer.fleet.naming import default_prefix
from designer.games.foreign import Imported, Surroundings
from designer.games.full_thrust.ftship import game_viewer, links, names, share
from designer.games.full_thrust.ftship.entries import JsonObject, Translation
from designer.rules.appraisal import Appraisal

_FAMILIES = {"k-gun": "raider", "scattergun": "raider", "pulser": "shell"}
_RULES = {"game": "full-thrust", "edition": names.EDITION}


def read(data: bytes, file: str, _: Surroundings) -> Imported | None:
    """A file's designs and fleets, or None if it is in another format. Raises all its faults."""
    try:
        text = decode(data, file).text
        codes = links.codes_in(text, file)
        root = None if codes else parse(text, file)
    except HullboxError:
        return None
    if codes:
        return _Importer(codes[0].place).imported(list(share.unpacked(codes)))
    if fleets := game_viewer.fleets_in(root):
        importer = _Importer(place_of(root))
        importer.remarks.append(game_viewer.left_out(place_of(root)))
        return importer.imported(fleets)
    members = as_list(root)
    if not any(_is_ship(each) or _is_fleet(each) for each in members):
        return None
    return _Importer(place_of(root)).imported(members)


def _is_ship(node: object) -> TypeGuard[Map]:
    """Whether this is ftShipBuilder's ship: ours has no hull `points`, and no `name` on systems."""
    if not isinstance(node, Map):
        return False
    hull, systems = node.get("hull"), as_list(node.get("systems"))
    if isinstance(hull, Map) and "points" in hull:
        return True
    return any(isinstance(each, Map) and each.get("name") == "drive" for each in systems)


def _is_fleet(node: object) -> TypeGuard[Map]:
    if not isinstance(node, Map) or not isinstance(ships := node.get("ships"), Items):
        return False
    if ships:
        return any(map(_is_ship, ships))
    return node.keys() == {"name", "ships"} and node.place.file.lower().endswith(".json")


class _Importer:
    """Turns one file's ships and fleets into Hullbox's, collecting every fault."""

    def __init__(self, place: Place) -> None:
        self.place, self.stem = place, Path(place.file).stem
        self.faults: list[Finding] = []
        self.remarks: list[Finding] = []
        self.sources: dict[int, Translation] = {}  # by the identity of the design made from each
        self.prefixes: set[str] = set()

    def imported(self, members: Sequence[object]) -> Imported:
        """The design or fleet for each member of the file."""
        taken: Counter[str] = Counter()
        nodes = [
            self._fleet(each)
            if isinstance(each, Map) and "ships" in each
            else self._design(each, self.stem, taken, _RULES)
            for each in members
        ]
        if self.faults:
            raise HullboxError(self.faults)
        stored = {key: source.ship.get("points") for key, source in self.sources.items()}
        posted = {key: int(points) for key, points in stored.items() if _is_price(points)}
        return Imported([node for node in nodes if node], self.review, self.remarks, posted)

    def _fleet(self, fleet: Map) -> Map:
        name, taken = _name(fleet, "name") or self.stem, Counter[str]()
        tracked = JsonObject(fleet, "the fleet", self.place)
        ships = as_list(tracked.get("ships"))
        self.remarks += tracked.unread()
        made = (self._design(ship, "Ship", taken, {}) for ship in ships)
        designs = [design for design in made if design]
        prefix = next(each for each in _prefixes(name) if each not in self.prefixes)
        self.prefixes.add(prefix)
        keys = {**_RULES, "name": name, "designs": designs}
        keys["ships"] = [text_at(design["name"], design.place) for design in designs]
        if prefix != default_prefix(name):
            keys["prefix"] = prefix
        node: Map = tree_at(keys, fleet.place)
        return node

    def _design(
        self, ship: object, otherwise: str, taken: Counter[str], rules: dict[str, str]
    ) -> Map | None:
        if not isinstance(ship, Map):
            message = f"a ship should be an object with keys, not {quoted(ship)}."
            self.faults += unreadable("bad-value", message, place_of(ship, self.place)).findings
            return None
        stem = _name(ship, "name") or _name(ship, "class") or otherwise
        name = _unique(stem, taken)
        source = Translation(ship).translate()
        self.faults += [replace(f, design=name) for f in source.findings if f.unreadable]
        title = text_at(name, place_of(ship.get("name"), ship.place))
        node: Map = tree_at(
            {**rules, "name": title, **source.keys, **_looks(source.keys)}, ship.place
        )
        self.sources[id(node)] = source
        return node

    def review(self, design: Appraisal) -> list[Finding]:
        """The warnings about an imported design, once it has been priced."""
        if (source := self.sources.get(id(design.node))) is None:
            return []
        findings = [*source.findings, *_stated_cost(source.ship.get("points"), design)]
        return [replace(finding, design=str(design.design.name)) for finding in findings]


def _looks(keys: Mapping[str, object]) -> dict[str, str]:
    """The file does not say whose ship it is, but an alien's weapons tell what hull to draw."""
    words = {word for entry in as_list(keys.get("systems")) for word in str(entry).split()[:2]}
    for weapon, family in _FAMILIES.items():
        if any(word.startswith(weapon) for word in words):
            return {"silhouette": family}
    return {}


def _is_price(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and value.isascii() and value.isdecimal() and len(value) < 10


def _name(node: Map, key: str) -> str:
    return " ".join(node[key].split()) if isinstance(node.get(key), str) else ""


def _unique(stem: str, taken: Counter[str]) -> str:
    """The name itself the first time, and then `Name (2)` and so on."""
    name = stem
    while slug(name) in taken:
        taken[slug(stem)] += 1
        name = f"{stem} ({taken[slug(stem)]})"
    taken[slug(name)] = 1
    return name


def _prefixes(name: str) -> Iterator[str]:
    """The usual letter, then that and the initial of a later word, then that and any letters."""
    first = default_prefix(name)
    yield first
    yield from (first + word[0].upper() for word in name.split()[1:] if word[0].isalpha())
    for length in count(1):
        yield from (first + "".join(more) for more in product(ascii_uppercase, repeat=length))


def _stated_cost(stored: object, design: Appraisal) -> Iterator[Finding]:
    """Warn if the file's price is not ours, with craft (from version 5.0) or without (before)."""
    try:
        if stored is None or number(stored) in (design.cost, design.loaded_cost):
            return
    except ValueError:
        pass  # what is not a number matches neither price
    ours = shown(design.cost)
    if design.loaded_cost != design.cost:
        ours += f", or {shown(design.loaded_cost)} with its craft"
    message = (
        f"the file says that {design.design.name} costs "
        f"{stored if is_number(stored) else quoted(stored)}, but the rules make it {ours}. "
        "Hullbox uses its own figure, and its ledger gives the working."
    )
    yield Finding("stated-cost", message, place_of(stored, design.node.place), "warning")
