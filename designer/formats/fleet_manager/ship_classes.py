"""Find and price each ship's design: one in the file, or a book ship from the library."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from designer.arithmetic import Number
from designer.files.tree import Map, tree_at
from designer.findings import Finding, HullboxError, Place, input_error
from designer.formats.base import ImportContext
from designer.formats.common import guess_warning, raise_if_unreadable
from designer.formats.fleet_manager.archive import Archive, require_known_version
from designer.formats.fleet_manager.designs import EDITIONS, DesignConverter
from designer.formats.fleet_manager.json_object import JsonObject, left_out_warning
from designer.formats.fleet_manager.options import FleetOptions
from designer.rules.appraisal import Appraisal
from designer.rules.price_design import appraise
from designer.text.spelling import free_name
from designer.text.words import quoted


class MissingDesignError(HullboxError):
    """A ship's design is not in the file, as when its owner has deleted it."""


class ShipClass(NamedTuple):
    """A design that can be priced. A book ship has no converter."""

    node: Map
    appraisal: Appraisal
    converter: DesignConverter | None


class ShipClassBuilder:
    """Builds designs, and collects their warnings and the prices that the file gives them."""

    def __init__(self, archive: Archive, context: ImportContext) -> None:
        self._archive = archive
        self._context = context
        self._by_id = {str(design.peek("id")): design for design in archive.designs}
        self.warnings: list[Finding] = []
        self.posted_prices: dict[int, Number] = {}

    def from_design(
        self,
        design: JsonObject,
        *,
        options: FleetOptions,
        fleet_faction: str = "",
        ship_pulser_modes: Mapping[str, str] | None = None,
        taken: Collection[str] = (),
    ) -> ShipClass:
        """Convert a design, with a name whose slug is not `taken`. Raise HullboxError if faulty."""
        require_known_version(design)
        faction = self._archive.faction_of(design)
        if faction == fleet_faction:  # the fleet's notes already name it
            faction = ""
        converter = DesignConverter(
            design,
            self._context,
            options=options,
            faction=faction,
            ship_pulser_modes=ship_pulser_modes,
        )
        node, appraisal = self._appraise(converter.keys, design.place, taken)
        self.warnings += converter.warnings
        if converter.posted_price:
            self.posted_prices[id(node)] = converter.posted_price
        return ShipClass(node, appraisal, converter)

    def for_ship(
        self,
        ship: JsonObject,
        *,
        options: FleetOptions,
        fleet_faction: str,
        ship_pulser_modes: Mapping[str, str] | None,
        taken: Collection[str],
    ) -> ShipClass:
        """Return the class that a ship names. Raise HullboxError if it is missing or faulty."""
        design_id = ship.text("design_id")
        place = ship.place_of("design_id")
        if design_id in self._by_id:
            return self.from_design(
                self._by_id[design_id],
                options=options,
                fleet_faction=fleet_faction,
                ship_pulser_modes=ship_pulser_modes,
                taken=taken,
            )
        if design_id.count(":") != 2:
            raise MissingDesignError(
                input_error("unknown-design", _missing_design_message(ship), place).findings
            )
        node, appraisal = self._appraise(self._library_keys(design_id, place), place, taken)
        if options.changes_systems or ship_pulser_modes:
            what = f"the fleet's options and pulser settings for the library's {node['name']}"
            self.warnings.append(left_out_warning(what, place, "Set them on its systems."))
        return ShipClass(node, appraisal, None)

    def _appraise(
        self, keys: dict[str, Any], place: Place, taken: Collection[str]
    ) -> tuple[Map, Appraisal]:
        node: Map = tree_at(keys | {"name": free_name(keys["name"], taken)}, place)
        appraisal = appraise(node, self._context.book(node))
        raise_if_unreadable(appraisal.findings)
        return node, appraisal

    def _library_keys(self, design_id: str, place: Place) -> dict[str, Any]:
        """Return the library's keys for an id such as `fb:fb1:nac-furious`."""
        ruleset, _, name = design_id.split(":")
        edition = EDITIONS.get(ruleset) or "fleet-book"
        navy = ""
        if edition != "second-edition" and "-" in name:
            navy, _, name = name.partition("-")
        keys = self._context.shelved("full-thrust", name.replace("-", " ").title(), navy, place)
        own_edition = keys.get("edition") or "fleet-book"
        if own_edition == edition:
            return keys
        if "second-edition" in (edition, own_edition):  # whose ships are nothing like the others
            message = (
                f"the library's {keys['name']} is of another edition than this ship. "
                "Add the right one to the library."
            )
            raise input_error("unknown-design", message, place)
        message = f"the library's {keys['name']} is under the {own_edition} edition, and stays so."
        self.warnings.append(guess_warning(place, message))
        return keys


def _missing_design_message(ship: JsonObject) -> str:
    placeholder = ship.child("placeholder")
    if placeholder is not None:
        name = placeholder.text("name") or ship.text("design_id")
        return f"its design, {quoted(name)}, was deleted in FleetManager."
    return (
        f"the design {quoted(ship.text('design_id'))} is not in this file. "
        "Unless it was deleted, export the fleet or a backup from FleetManager, and import that."
    )
