"""Read ftShipBuilder's ships, fleets, presets and share codes as Hullbox designs and fleets."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count, product
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from designer.files.parsing import parse
from designer.files.source import decode
from designer.files.tree import Items, Map, as_list, place_of, text_at, tree_at
from designer.findings import Finding, HullboxError, Place, input_error
from designer.fleet.default_names import default_prefix
from designer.formats.base import ImportContext, Imported
from designer.formats.common import single_spaced
from designer.formats.ftship import game_viewer, links, names, share_codes
from designer.formats.ftship.designs import DesignConverter
from designer.formats.ftship.json_object import JsonObject
from designer.formats.ftship.names import FLEET_BOOK
from designer.formats.ftship.prices import is_fleet_book_ship, price_differences
from designer.rules.appraisal import Appraisal
from designer.text.parsing import is_number, parse_number
from designer.text.spelling import slug
from designer.text.words import format_value, quoted

# The file does not say whose ship it is, but an alien's weapons tell what hull to draw.
_SILHOUETTE_BY_WEAPON = {"k-gun": "raider", "scattergun": "raider", "pulser": "shell"}
_GAME_KEYS = {"game": "full-thrust", "edition": names.EDITION}


def read(data: bytes, file: str, _: ImportContext) -> Imported | None:
    """Return a file's designs and fleets, or None if it is in another format.

    Raise HullboxError with all of its faults, if it has any.
    """
    try:
        text = decode(data, file).text
        codes = links.find_codes(text, file)
        root = None if codes else parse(text, file)
    except HullboxError:
        return None
    if codes:
        return _Importer(codes[0].place).convert(list(share_codes.unpack_all(codes)))
    importer = _Importer(place_of(root))
    fleets = game_viewer.find_fleets(root)
    if fleets:
        importer.warnings.append(game_viewer.left_out_warning(place_of(root)))
        return importer.convert(fleets)
    members = as_list(root)
    if any(_is_ship(member) or _is_fleet(member) for member in members):
        return importer.convert(members)
    return None


def _is_ship(node: object) -> bool:
    """Return whether this is their ship: ours has no hull `points`, and no `name` on systems."""
    if not isinstance(node, Map):
        return False
    hull, systems = node.get("hull"), as_list(node.get("systems"))
    if isinstance(hull, Map) and "points" in hull:
        return True
    return any(isinstance(system, Map) and system.get("name") == "drive" for system in systems)


def _is_fleet(node: object) -> bool:
    if not isinstance(node, Map) or not isinstance(node.get("ships"), Items):
        return False
    if node["ships"]:
        return any(map(_is_ship, node["ships"]))
    return node.keys() == {"name", "ships"} and node.place.file.lower().endswith(".json")


class _Importer:
    """Converts one file's ships and fleets, and collects every fault."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.file_stem = Path(place.file).stem
        self.faults: list[Finding] = []
        self.warnings: list[Finding] = []
        self.converters: dict[int, DesignConverter] = {}  # by the id() of the design from each
        self.posted_prices: dict[int, int] = {}
        self.used_prefixes: set[str] = set()

    def convert(self, members: Sequence[object]) -> Imported:
        """Return a design for each ship among the members, and a fleet for each fleet."""
        used_names: Counter[str] = Counter()
        nodes = []
        for member in members:
            if isinstance(member, Map) and "ships" in member:
                nodes.append(self._convert_fleet(member))
            else:
                nodes.append(self._convert_ship(member, self.file_stem, used_names, _GAME_KEYS))
        if self.faults:
            raise HullboxError(self.faults)
        return Imported(nodes, self.warnings, self.posted_prices, self.design_warnings)

    def _convert_fleet(self, node: Map) -> Any:
        name = _text_of(node, "name") or self.file_stem
        fleet = JsonObject(node, "the fleet", self.place)
        ships = as_list(fleet.get("ships"))
        self.warnings += fleet.unread_warnings()
        used_names: Counter[str] = Counter()
        converted = [self._convert_ship(ship, "Ship", used_names, game_keys={}) for ship in ships]
        designs = list(filter(None, converted))
        prefix = next(prefix for prefix in _prefixes(name) if prefix not in self.used_prefixes)
        self.used_prefixes.add(prefix)
        keys = {**_GAME_KEYS, "name": name, "designs": designs}
        keys["ships"] = [text_at(design["name"], design.place) for design in designs]
        if prefix != default_prefix(name):
            keys["prefix"] = prefix
        return tree_at(keys, node.place)

    def _convert_ship(
        self, ship: object, default_name: str, used_names: Counter[str], game_keys: dict[str, str]
    ) -> Map | None:
        """Return a ship as a design. If it is not an object, record the fault and return None."""
        if not isinstance(ship, Map):
            message = f"a ship should be an object with keys, not {quoted(ship)}."
            self.faults += input_error("bad-value", message, place_of(ship, self.place)).findings
            return None
        name = _claim_name(
            _text_of(ship, "name") or _text_of(ship, "class") or default_name, used_names
        )
        converter = DesignConverter(ship)
        self.faults += [
            replace(fault, design=name) for fault in converter.findings if fault.unreadable
        ]
        title = text_at(name, place_of(ship.get("name"), ship.place))
        silhouette = _silhouette_keys(converter.keys.get("systems", []))
        keys = {**game_keys, "name": title, **converter.keys, **silhouette}
        node: Map = tree_at(keys, ship.place)
        if re.fullmatch(r"[0-9]{1,9}", str(ship.get("points"))):
            stated = int(ship["points"])
            if is_fleet_book_ship(node, stated):
                node = tree_at(keys | {"edition": FLEET_BOOK}, ship.place)
                self.warnings.append(_fleet_book_note(name, stated, ship.place))
            self.posted_prices[id(node)] = stated
        self.converters[id(node)] = converter
        return node

    def design_warnings(self, appraisal: Appraisal) -> list[Finding]:
        """Return the warnings about an imported design, once it has been priced."""
        converter = self.converters.get(id(appraisal.node))
        if converter is None:
            return []
        findings = [*converter.findings, *_price_warnings(converter.node.get("points"), appraisal)]
        return [replace(finding, design=str(appraisal.design.name)) for finding in findings]


def _fleet_book_note(name: str, points: int, place: Place) -> Finding:
    message = (
        f"{name} fills its mass and costs {points} by the Fleet Books, so it is read as one of "
        "their ships. Continuum's rule book would make its screen lighter and cheaper."
    )
    return Finding("edition", message, place, "note", design=name)


def _silhouette_keys(entries: Sequence[str]) -> dict[str, str]:
    """Return the `silhouette` key that suits a design's weapons, if any does."""
    for weapon, silhouette in _SILHOUETTE_BY_WEAPON.items():
        if any(re.match(rf"(\d+x )?{weapon}", entry) for entry in entries):
            return {"silhouette": silhouette}
    return {}


def _text_of(node: Map, key: str) -> str:
    return single_spaced(node[key]) if isinstance(node.get(key), str) else ""


def _claim_name(wanted: str, used_names: Counter[str]) -> str:
    """Return the name itself the first time, and then `Name (2)` and so on."""
    name = wanted
    while slug(name) in used_names:
        used_names[slug(wanted)] += 1
        name = f"{wanted} ({used_names[slug(wanted)]})"
    used_names[slug(name)] = 1
    return name


def _prefixes(fleet_name: str) -> Iterator[str]:
    """Yield prefixes for a fleet's ids: the usual letter, then that with more letters after it."""
    first = default_prefix(fleet_name)
    yield first
    yield from (first + word[0].upper() for word in fleet_name.split()[1:] if word[0].isalpha())
    for length in count(1):
        yield from (first + "".join(more) for more in product(ascii_uppercase, repeat=length))


def _price_warnings(stated: object, appraisal: Appraisal) -> Iterator[Finding]:
    """Warn if the file's price is not ours, with craft (from version 5.0) or without (before)."""
    with suppress(ValueError):  # what is not a number matches neither price
        if stated is None or appraisal.has_price(parse_number(stated)):
            return
    ours = format_value(appraisal.cost)
    if appraisal.loaded_cost != appraisal.cost:
        ours += f", or {format_value(appraisal.loaded_cost)} with its craft"
    reason = price_differences(appraisal) or "Its ledger gives the working."
    message = (
        f"the file says that {appraisal.design.name} costs "
        f"{stated if is_number(stated) else quoted(stated)}, but the rules make it {ours}. "
        f"Hullbox uses its own figure. {reason}"
    )
    yield Finding("stated-cost", message, place_of(stated, appraisal.node.place), "warning")
