"""The classes of an import: those that the file holds, and book ships from the library."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from designer.files.spelling import Number, free_name, quoted
from designer.files.tree import Map, tree_at
from designer.findings import Finding, HullboxError, Place, unreadable
from designer.games.foreign import Surroundings
from designer.games.full_thrust.fleet_manager.archive import Archive, require_known_version
from designer.games.full_thrust.fleet_manager.designs import EDITIONS, Translation
from designer.games.full_thrust.fleet_manager.options import Options
from designer.games.full_thrust.fleet_manager.values import Fields, left_out
from designer.games.posts import guessed
from designer.rules.appraisal import Appraisal
from designer.rules.appraising import appraise


class MissingDesignError(HullboxError):
    """A ship's design is not in the file, as when its owner has deleted it."""


class ShipClass(NamedTuple):
    """A design that can be priced. A book ship has no translation."""

    node: Map
    appraisal: Appraisal
    translation: Translation | None


class Classes:
    """Makes designs, and keeps what there is to say of them."""

    def __init__(self, archive: Archive, around: Surroundings) -> None:
        self._archive = archive
        self._around = around
        self._by_id = {str(design.peek("id")): design for design in archive.designs}
        self.remarks: list[Finding] = []
        self.posted: dict[int, Number] = {}

    def from_design(
        self,
        design: Fields,
        *,
        options: Options,
        fleet_navy: str = "",
        own_modes: Mapping[str, str] | None = None,
        taken: Collection[str] = (),
    ) -> ShipClass:
        """Raises HullboxError if it cannot be priced. Its name is not one of the slugs `taken`."""
        require_known_version(design)
        navy = self._archive.faction_of(design)
        if navy == fleet_navy:  # whose notes say so
            navy = ""
        made = Translation(design, self._around, options=options, navy=navy, own_modes=own_modes)
        node, appraisal = self._priced(made.keys, design.place, taken)
        self.remarks += made.remarks
        if made.posted:
            self.posted[id(node)] = made.posted
        return ShipClass(node, appraisal, made)

    def for_ship(
        self,
        ship: Fields,
        *,
        options: Options,
        fleet_navy: str,
        own_modes: Mapping[str, str] | None,
        taken: Collection[str],
    ) -> ShipClass:
        """The class that a ship names. Raises HullboxError if it is not to be had."""
        wanted = ship.text("design_id")
        place = ship.place_of("design_id")
        if wanted in self._by_id:
            return self.from_design(
                self._by_id[wanted],
                options=options,
                fleet_navy=fleet_navy,
                own_modes=own_modes,
                taken=taken,
            )
        if wanted.count(":") != 2:
            raise MissingDesignError(unreadable("unknown-design", _missing(ship), place).findings)
        node, appraisal = self._priced(self._book_ship(wanted, place), place, taken)
        if options.changes_systems or own_modes:
            what = f"the fleet's options and pulser settings for the library's {node['name']}"
            self.remarks.append(left_out(what, place, "Set them on its systems."))
        return ShipClass(node, appraisal, None)

    def _priced(
        self, keys: dict[str, Any], place: Place, taken: Collection[str]
    ) -> tuple[Map, Appraisal]:
        node: Map = tree_at(keys | {"name": free_name(keys["name"], taken)}, place)
        appraisal = appraise(node, self._around.book(node))
        if faults := [finding for finding in appraisal.findings if finding.unreadable]:
            raise HullboxError(faults)
        return node, appraisal

    def _book_ship(self, wanted: str, place: Place) -> dict[str, Any]:
        """The library's keys for an id such as `fb:fb1:nac-furious`."""
        ruleset, _, name = wanted.split(":")
        edition = EDITIONS.get(ruleset) or "fleet-book"
        navy = ""
        if edition != "second-edition" and "-" in name:
            navy, _, name = name.partition("-")
        keys = self._around.shelved("full-thrust", name.replace("-", " ").title(), navy, place)
        own_edition = keys.get("edition") or "fleet-book"
        if own_edition == edition:
            return keys
        if "second-edition" in (edition, own_edition):  # whose ships are nothing like the others
            message = (
                f"the library's {keys['name']} is of another edition than this ship. "
                "Add the right one to the library."
            )
            raise unreadable("unknown-design", message, place)
        message = f"the library's {keys['name']} is under the {own_edition} edition, and stays so."
        self.remarks.append(guessed(place, message))
        return keys


def _missing(ship: Fields) -> str:
    placeholder = ship.child("placeholder")
    if placeholder is not None:
        name = placeholder.text("name") or ship.text("design_id")
        return f"its design, {quoted(name)}, was deleted in FleetManager."
    return (
        f"the design {quoted(ship.text('design_id'))} is not in this file. "
        "Unless it was deleted, export the fleet or a backup from FleetManager, and import that."
    )
