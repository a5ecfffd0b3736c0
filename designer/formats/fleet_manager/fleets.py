"""Convert one of FleetManager's fleets to a Hullbox fleet."""

from dataclasses import replace
from typing import Any, cast

from designer.files.tree import Map, text_at, tree_at
from designer.findings import Finding, HullboxError
from designer.fleet.ship import ship_of_design
from designer.formats.common import guess_warning, shorten_notes, without_empty
from designer.formats.fleet_manager.archive import label_of, require_known_version
from designer.formats.fleet_manager.damage import DamageConverter
from designer.formats.fleet_manager.json_object import JsonObject
from designer.formats.fleet_manager.loadouts import Loadout, pulser_modes, read_loadout
from designer.formats.fleet_manager.options import read_options
from designer.formats.fleet_manager.ship_classes import ShipClass, ShipClassBuilder
from designer.games.full_thrust.model import Vessel, rule_of
from designer.text.spelling import slug

# Each design has its own race, and Hullbox lets a fleet mix them.
_BOOKKEEPING = ("id", "modified", "campaign_id", "race", "allow_race_mixing")
_STATUSES = {status: status for status in ("ready", "damaged", "docked", "hulk", "destroyed")}
_NOTED_STATUSES = ("docked", "hulk")
_WRECKS = ("destroyed", "hulk")


class FleetConverter:
    """Converts a fleet to `node`. A ship that cannot be built goes in `failures`, with why."""

    def __init__(self, fleet: JsonObject, builder: ShipClassBuilder, faction: str) -> None:
        require_known_version(fleet)
        fleet.skip(*_BOOKKEEPING)
        self._fleet = fleet
        self._builder = builder
        self._faction = faction
        self._options = read_options(fleet)
        self._squadrons = {
            squadron.text("id"): squadron.text("name") for squadron in fleet.children("squadrons")
        }
        self._variants: dict[object, ShipClass] = {}  # by design id and pulser settings
        self.warnings: list[Finding] = []
        self.failures: list[tuple[JsonObject, HullboxError]] = []
        self.ships = self._ships()
        self.node: Map = tree_at(self._keys(), fleet.place)

    @property
    def classes(self) -> list[ShipClass]:
        """The classes of its ships."""
        return list(self._variants.values())

    def _ships(self) -> list[Map]:
        entries = []
        for ship in self._fleet.children("ships"):
            ship.label = label_of(ship)
            try:
                entries.append(tree_at(self._ship(ship), ship.place))
            except HullboxError as error:
                self.failures.append((ship, error))
                ship.skip_all()
        return entries

    def _keys(self) -> dict[str, Any]:
        fleet = self._fleet
        keys = {
            "game": "full-thrust",
            "name": fleet.text("name") or "Fleet",
            "limit": fleet.number("points_limit"),
            "currency": self._currency(),
            "notes": self._notes(),
            "log": self._log(),
            "designs": [ship_class.node for ship_class in self.classes],
        }
        return without_empty(keys) | {"ships": self.ships}

    def _currency(self) -> str:
        if not self._options.combat_value:
            return ""
        for ship_class in self.classes:
            if any(rule_of(system.spec).exempt for system in ship_class.appraisal.systems):
                message = (
                    f"the CPV of {ship_class.node['name']} is not FleetManager's, which counts "
                    "bays, holds and fighters as it does in points."
                )
                self.warnings.append(guess_warning(self._fleet.place_of("options"), message))
        return "cpv"

    def _notes(self) -> object:
        sentences = []
        admiral = self._fleet.text("admiral")
        if admiral:
            sentences.append(f"Admiral: {admiral}.")
        if self._faction:
            sentences.append(f"Faction: {self._faction}.")
        if self.failures:
            names = ", ".join(ship.label for ship, _ in self.failures)
            sentences.append(f"Not imported: {names}.")
        sentences.append(self._fleet.text("notes"))
        text = text_at(" ".join(sentences).strip(), self._fleet.place_of("notes"))
        return shorten_notes(text, self.warnings)

    def _log(self) -> list[dict[str, str]]:
        log = []
        for entry in self._fleet.children("log"):
            week, text = entry.number("week"), entry.text("text")
            if text:
                log.append({"date": f"Week {week}", "text": text})
        return log

    def _ship(self, ship: JsonObject) -> dict[str, Any]:
        ship.skip("uid")
        own_loadout = ship.child("loadout")
        ship_class = self._class_of(ship, own_loadout)
        converter = ship_class.converter  # which a book ship lacks
        keys_by_uid = converter.keys_by_uid if converter else {}
        catalogue = ship_class.appraisal.book.loadout
        status = ship.choice("status", _STATUSES)
        entry = without_empty(
            {
                "design": ship_class.node["name"],
                "name": ship.text("name"),
                "id": ship.text("table_id"),
                "notes": self._ship_notes(ship, status),
            }
        )
        if own_loadout is None:
            loadout = converter.loadout if converter else Loadout([], [])
            vessel = ship_of_design(ship_class.appraisal, None)
        else:
            loadout = read_loadout(own_loadout, catalogue, list(keys_by_uid), self.warnings)
            vessel = ship_of_design(ship_class.appraisal, catalogue.fit(loadout.lines)[0])
            entry["loadout"] = loadout.lines
        record: dict[str, Any] = {}
        damage = ship.child("damage")
        if damage:
            named = cast(Vessel, replace(vessel, name=ship.text("name")))
            damage_converter = DamageConverter(named, keys_by_uid, loadout.holders)
            record = damage_converter.convert(damage)
            self.warnings += damage_converter.warnings
        if status in _WRECKS:
            record["destroyed"] = True
        return entry | without_empty({"damage": record})

    def _class_of(self, ship: JsonObject, own_loadout: JsonObject | None) -> ShipClass:
        """Return a ship's class. Pulsers are set in a design, so each setting has its own."""
        modes = pulser_modes(own_loadout)
        variant = ship.text("design_id"), frozenset(modes.items())
        if variant not in self._variants:
            self._variants[variant] = self._builder.for_ship(
                ship,
                options=self._options,
                fleet_faction=self._faction,
                ship_pulser_modes=modes or None,
                taken={slug(ship_class.node["name"]) for ship_class in self.classes},
            )
        return self._variants[variant]

    def _ship_notes(self, ship: JsonObject, status: str) -> str:
        squadron = ship.text("squadron")
        parts = []
        if len(self._squadrons) > 1:
            parts.append(self._squadrons.get(squadron, ""))
        if status in _NOTED_STATUSES:
            parts.append(status)
        parts += [ship.text("location"), ship.text("notes")]
        return ". ".join(part for part in parts if part)
