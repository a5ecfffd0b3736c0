"""FleetManager's designs, fleets, campaigns and backups, as Hullbox designs and fleets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

from designer.files.parsing import parse
from designer.files.source import decode
from designer.files.spelling import Number, free_name, quoted, slug
from designer.files.tree import Map, as_list, place_in, tree_at
from designer.files.zips import unzipped
from designer.findings import Finding, HullboxError, Place, unreadable
from designer.fleet.ship import loaded
from designer.games.foreign import Imported, Surroundings
from designer.games.full_thrust.fleet_manager import systems
from designer.games.full_thrust.fleet_manager.damage import Losses
from designer.games.full_thrust.fleet_manager.designs import EDITIONS, Translation, carried
from designer.games.full_thrust.fleet_manager.values import (
    left_out,
    number_in,
    objects_in,
    text_in,
)
from designer.games.full_thrust.model import Vessel
from designer.games.posts import guessed
from designer.rules.appraising import appraise

SUFFIXES = (".ftdesign", ".ftfleet", ".ftcampaign", ".ftbackup")
_NEWEST = 2  # of its versions of the files
_WRECKS = ("destroyed", "hulk")
_NOT_KEPT = {
    "campaign": "the campaign's map, forces and log",
    "portraits": "the portraits",
    "dummy-bogeys": "the dummy markers",
    "gunboat-squadrons": "the gunboats that have no carrier",
}


def read(data: bytes, file: str, around: Surroundings) -> Imported | None:
    """A file's designs and fleets, or None if it is in another format. Raises all its faults."""
    if data.startswith(b"PK\3\4"):
        roots = list(_in_backup(data, file))
    elif b"schema_version" in data or b'"tmf"' in data:
        try:
            roots = [parse(decode(data, file).text, file)]
        except HullboxError:
            return None
    else:
        return None
    return _Importer([root for root in roots if isinstance(root, Map)], around).imported()


def _in_backup(data: bytes, file: str) -> Iterator[object]:
    for name, held in unzipped(file, data):
        folder, _, leaf = f"/{name}".rpartition("/")
        if folder.endswith(("/designs", "/fleets", "/campaigns")) and leaf.endswith(".json"):
            root = parse(decode(held, f"{file}/{name}").text, f"{file}/{name}")
            is_campaign = folder.endswith("/campaigns")
            yield tree_at({"campaign": root}, Place(file)) if is_campaign else root


class _Importer:
    def __init__(self, roots: Sequence[Map], around: Surroundings) -> None:
        self.roots, self.around = roots, around
        self.remarks: list[Finding] = []
        self.faults: list[Finding] = []
        self.posted: dict[int, Number] = {}
        designs = [each for root in roots for each in _members(root, "design", "tmf")]
        self.designs = {text_in(each, "id") or str(id(each)): each for each in designs}
        self.fleets = [each for root in roots for each in _members(root, "fleet", "ships")]

    def imported(self) -> Imported | None:
        """A node for each fleet, and for each design that no fleet has."""
        if not (self.designs or self.fleets):
            return None
        for node in (*self.roots, *self.designs.values(), *self.fleets):
            self._check(node)
        ships = [ship for fleet in self.fleets for ship in objects_in(fleet, "ships")]
        in_use = {text_in(ship, "design_id") for ship in ships}
        nodes = [self._fleet(fleet) for fleet in self.fleets]
        for design in (each for key, each in self.designs.items() if key not in in_use):
            made = Translation(design, self.around)
            nodes.append(self._node(made, made.keys))
        if self.faults:
            raise HullboxError(dict.fromkeys(self.faults))
        return Imported(nodes, remarks=list(dict.fromkeys(self.remarks)), posted=self.posted)

    def _check(self, node: Map) -> None:
        if (version := number_in(node, "schema_version")) > _NEWEST:
            message = (
                f"this is version {version} of FleetManager's files, and Hullbox reads up to "
                f"{_NEWEST}. Upgrade Hullbox."
            )
            raise unreadable("bad-value", message, place_in(node, "schema_version"))
        kept = (key for key in _NOT_KEPT if node.get(key) and node[key] != "0")
        self.remarks += [left_out(_NOT_KEPT[key], place_in(node, key)) for key in kept]

    def _node(self, made: Translation, keys: dict[str, Any]) -> Map:
        node: Map = tree_at(keys, made.design.place)
        self.remarks += made.remarks
        if made.posted:
            self.posted[id(node)] = made.posted
        return node

    def _fleet(self, fleet: Map) -> Map:
        designs: dict[object, tuple[Map, Translation | None]] = {}
        squadrons = {text_in(s, "id"): text_in(s, "name") for s in objects_in(fleet, "squadrons")}
        entries = []
        for ship in objects_in(fleet, "ships"):
            try:
                entry = self._ship(ship, designs)
            except HullboxError as error:
                self.faults += error.findings
                continue
            squadron = squadrons.get(text_in(ship, "squadron")) if len(squadrons) > 1 else ""
            status = text_in(ship, "status")
            notes = (
                squadron,
                status if status in ("docked", "hulk") else "",
                text_in(ship, "location"),
            )
            entry["notes"] = ". ".join(filter(None, (*notes, text_in(ship, "notes"))))
            entries.append(tree_at(_without_empties(entry), ship.place))
        admiral = text_in(fleet, "admiral") and f"Admiral: {text_in(fleet, 'admiral')}."
        log = [
            _without_empties({"date": f"Week {text_in(e, 'week')}", "text": text_in(e, "text")})
            for e in objects_in(fleet, "log")
            if text_in(e, "text")
        ]
        keys = {
            "game": "full-thrust",
            "name": text_in(fleet, "name") or "Fleet",
            "limit": number_in(fleet, "points_limit"),
            "notes": f"{admiral} {text_in(fleet, 'notes')}".strip(),
            "log": log,
            "designs": [node for node, _ in designs.values()],
        }
        node: Map = tree_at(_without_empties(keys) | {"ships": entries}, fleet.place)
        return node

    def _ship(
        self, ship: Map, designs: dict[object, tuple[Map, Translation | None]]
    ) -> dict[str, Any]:
        own = next(iter(objects_in(ship, "loadout")), None)
        # Hullbox sets pulsers in the design, so a ship that sets its own has a design of its own.
        variant = text_in(ship, "design_id"), *sorted(systems.pulser_modes(own).items())
        if variant not in designs:
            taken = {slug(node["name"]) for node, _ in designs.values()}
            designs[variant] = self._design_of(ship, own, taken)
        node, made = designs[variant]
        book, order = self.around.book(node), made.order if made else []
        loadout = own and carried(own, book.loadout, order, self.remarks)
        entry: dict[str, Any] = {
            "design": node["name"],
            "name": text_in(ship, "name"),
            "id": text_in(ship, "table_id"),
            "loadout": loadout,
        }
        design = appraise(node, book)
        vessel = loaded(design, None if loadout is None else book.loadout.fit(loadout)[0])
        usual = own or (made and next(iter(objects_in(made.design, "default_loadout")), None))
        held = systems.carried_in(usual, order) if usual else ()
        holders = [uid for uid, text in held if text.startswith(("fighters", "gunboats"))]
        keys = made.keys_by_uid if made else {}
        holders += [
            uid for uid in keys if keys[uid][0].startswith("fighter-bay") and uid not in holders
        ]
        losses = Losses(cast(Vessel, replace(vessel, name=entry["name"])), keys, holders)
        record = next((losses.record(each) for each in objects_in(ship, "damage")), {})
        self.remarks += losses.remarks
        is_wreck = text_in(ship, "status") in _WRECKS
        return entry | {"damage": record | ({"destroyed": True} if is_wreck else {})}

    def _design_of(
        self, ship: Map, loadout: Map | None, taken: set[str]
    ) -> tuple[Map, Translation | None]:
        wanted, place = text_in(ship, "design_id"), place_in(ship, "design_id")
        if wanted in self.designs:
            made = Translation(self.designs[wanted], self.around, loadout)
            name = free_name(made.keys["name"], taken)
            return self._node(made, made.keys | {"name": name}), made
        if wanted.count(":") != 2:
            message = (
                f"the design {quoted(wanted)} is not in this file. "
                "Export the fleet or a backup from FleetManager, and import that."
            )
            raise unreadable("unknown-design", message, place)
        ruleset, _, name = wanted.split(":")
        is_second = EDITIONS.get(ruleset) == "second-edition"
        navy, _, rest = ("", "", name) if is_second or "-" not in name else name.partition("-")
        keys = self.around.shelved("full-thrust", rest.replace("-", " ").title(), navy, place)
        if is_second != (keys.get("edition") == "second-edition"):
            message = (
                f"the library's {keys['name']} is of another edition than this ship. "
                "Add the right one to the library."
            )
            raise unreadable("unknown-design", message, place)
        if (own := keys.get("edition") or "fleet-book") != (EDITIONS.get(ruleset) or "fleet-book"):
            message = f"the library's {keys['name']} is under the {own} edition, and stays so."
            self.remarks.append(guessed(place, message))
        return tree_at(keys | {"name": free_name(keys["name"], taken)}, place), None


def _members(root: Map, noun: str, mark: str) -> list[Map]:
    """The designs or the fleets in a file. One that has no envelope is known by a key."""
    if mark in root and "ruleset" in root:
        return [root]
    listed = (*as_list(root.get(noun)), *as_list(root.get(f"{noun}s")))
    return [
        each for each in listed if isinstance(each, Map) and (mark in each or "ruleset" in each)
    ]


def _without_empties(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value or (key, value) == ("loadout", [])}
