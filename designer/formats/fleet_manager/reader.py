"""Read FleetManager's designs, fleets, campaigns and backups as Hullbox designs and fleets."""

from designer.files.tree import Map
from designer.findings import Finding, HullboxError
from designer.formats.base import ImportContext, Imported
from designer.formats.fleet_manager.archive import Archive, open_archive, skipped_warning
from designer.formats.fleet_manager.fleets import FleetConverter
from designer.formats.fleet_manager.json_object import JsonObject
from designer.formats.fleet_manager.options import FleetOptions
from designer.formats.fleet_manager.ship_classes import MissingDesignError, ShipClassBuilder


def read(data: bytes, file: str, context: ImportContext) -> Imported | None:
    """Return a file's designs and fleets, or None if it is in another format.

    Whatever is not used is named in a warning. Raise HullboxError if there is nothing to give, or
    if a lone fleet has a fault that its player can mend, such as a class that the library lacks.
    """
    archive = open_archive(data, file)
    if archive is None:
        return None
    return _Importer(archive, context).convert()


class _Importer:
    def __init__(self, archive: Archive, context: ImportContext) -> None:
        self._archive = archive
        self._builder = ShipClassBuilder(archive, context)
        self._nodes: list[Map] = []
        self._warnings: list[Finding] = []
        self._faults: list[Finding] = []
        self._has_mendable_fault = False
        self._designs_in_use: set[JsonObject] = set()

    def convert(self) -> Imported:
        """Return a node for each fleet, and for each design that no fleet has."""
        archive = self._archive
        for fleet in archive.fleets:
            self._add_fleet(fleet)
        for design in archive.designs:
            if design not in self._designs_in_use:
                self._add_design(design)
        if self._should_fail():
            raise HullboxError(dict.fromkeys(self._faults))
        warnings = [*self._warnings, *self._builder.warnings, *archive.warnings]
        for root in archive.roots:
            warnings += root.unread_warnings()
        return Imported(self._nodes, list(dict.fromkeys(warnings)), self._builder.posted_prices)

    def _add_fleet(self, fleet: JsonObject) -> None:
        try:
            converter = FleetConverter(fleet, self._builder, self._archive.faction_of(fleet))
        except HullboxError as error:
            self._leave_out(fleet, f"the fleet {fleet.label}", error)
            return
        for ship, failure in converter.failures:
            self._leave_out(ship, f"the ship {ship.label} of {fleet.label}", failure)
        if converter.failures and not converter.ships and not self._archive.is_collection:
            return
        self._nodes.append(converter.node)
        self._warnings += converter.warnings
        for ship_class in converter.classes:
            if ship_class.converter:
                self._designs_in_use.add(ship_class.converter.design)

    def _add_design(self, design: JsonObject) -> None:
        try:
            self._nodes.append(self._builder.from_design(design, options=FleetOptions()).node)
        except HullboxError as error:
            self._leave_out(design, f"the design {design.label}", error)

    def _leave_out(self, member: JsonObject, what: str, error: HullboxError) -> None:
        member.skip_all()
        self._faults += error.findings
        self._has_mendable_fault |= not isinstance(error, MissingDesignError)
        self._warnings.append(skipped_warning(error, what))

    def _should_fail(self) -> bool:
        """Return whether to raise the errors, and not to import the rest with warnings."""
        is_lone_fleet = bool(self._archive.fleets) and not self._archive.is_collection
        return not self._nodes or (is_lone_fleet and self._has_mendable_fault)
