"""FleetManager's designs, fleets, campaigns and backups, as Hullbox designs and fleets."""

from designer.files.tree import Map
from designer.findings import Finding, HullboxError
from designer.games.foreign import Imported, Surroundings
from designer.games.full_thrust.fleet_manager.archive import Archive, left_out_for, open_archive
from designer.games.full_thrust.fleet_manager.classes import Classes, MissingDesignError
from designer.games.full_thrust.fleet_manager.fleets import FleetTranslation
from designer.games.full_thrust.fleet_manager.options import Options
from designer.games.full_thrust.fleet_manager.values import Fields

SUFFIXES = (".ftdesign", ".ftfleet", ".ftcampaign", ".ftbackup")


def read(data: bytes, file: str, around: Surroundings) -> Imported | None:
    """A file's designs and fleets, or None if it is in another format.

    Whatever is not used is named in a remark. Raises HullboxError if there is nothing to give, or
    if a lone fleet has a fault that its player can mend, such as a class that the library lacks.
    """
    archive = open_archive(data, file)
    if archive is None:
        return None
    return _Importer(archive, around).imported()


class _Importer:
    def __init__(self, archive: Archive, around: Surroundings) -> None:
        self._archive = archive
        self._classes = Classes(archive, around)
        self._nodes: list[Map] = []
        self._remarks: list[Finding] = []
        self._errors: list[HullboxError] = []
        self._designs_in_use: set[Fields] = set()

    def imported(self) -> Imported:
        """A node for each fleet, and for each design that no fleet has."""
        archive = self._archive
        for fleet in archive.fleets:
            self._add_fleet(fleet)
        for design in archive.designs:
            if design not in self._designs_in_use:
                self._add_design(design)
        if self._is_refused():
            faults = [fault for error in self._errors for fault in error.findings]
            raise HullboxError(dict.fromkeys(faults))
        unread = [remark for root in archive.roots for remark in root.unread()]
        remarks = [*self._remarks, *self._classes.remarks, *archive.remarks, *unread]
        once_each = list(dict.fromkeys(remarks))
        return Imported(self._nodes, remarks=once_each, posted=self._classes.posted)

    def _add_fleet(self, fleet: Fields) -> None:
        try:
            made = FleetTranslation(fleet, self._classes, self._archive.faction_of(fleet))
        except HullboxError as error:
            self._leave_out(fleet, f"the fleet {fleet.noun}", error)
            return
        for ship, failure in made.failures:
            self._leave_out(ship, f"the ship {ship.noun} of {fleet.noun}", failure)
        if made.failures and not made.ships and not self._archive.is_collection:
            return
        self._nodes.append(made.node)
        self._remarks += made.remarks
        for ship_class in made.classes:
            if ship_class.translation:
                self._designs_in_use.add(ship_class.translation.design)

    def _add_design(self, design: Fields) -> None:
        try:
            self._nodes.append(self._classes.from_design(design, options=Options()).node)
        except HullboxError as error:
            self._leave_out(design, f"the design {design.noun}", error)

    def _leave_out(self, member: Fields, what: str, error: HullboxError) -> None:
        member.skip_all()
        self._errors.append(error)
        self._remarks.append(left_out_for(error, what))

    def _is_refused(self) -> bool:
        if not self._nodes:
            return True
        if self._archive.is_collection or not self._archive.fleets:
            return False
        return any(not isinstance(error, MissingDesignError) for error in self._errors)
