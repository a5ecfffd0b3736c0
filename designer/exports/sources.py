"""Which input file each fleet and ship of a reading came from."""

from collections.abc import Iterable
from pathlib import Path

from designer.fleet.ship import Ship
from designer.pack.forces import Force
from designer.reading.inputs import Reading
from designer.rules.appraisal import Appraisal
from designer.workspace.workspace import StrPath


def input_paths(given: Iterable[StrPath], reading: Reading) -> list[Path]:
    """Return the files and folders that were named, and the files read from those folders."""
    return [*map(Path, given), *(source.path for source in reading.inputs)]


class Sources:
    """Finds the inputs behind an output."""

    def __init__(self, reading: Reading) -> None:
        # A fleet is known by its tree, which its cleaned and published copies share.
        self._of_fleet: dict[int, Path] = {}
        self._of_design: dict[Appraisal, Path] = {}
        for source in reading.inputs:
            self._of_fleet |= {id(fleet.node): source.path for fleet in source.fleets}
            self._of_design |= dict.fromkeys(source.designs, source.path)

    def by_ship(self, forces: Iterable[Force]) -> dict[Ship, list[Path]]:
        """Return each ship's input: its fleet's file, or its design's if that was given alone."""
        paths = {}
        for force in forces:
            for ship in force.ships:
                paths[ship] = self.of_forces(force if force.fleet else Force([ship]))
        return paths

    def of_forces(self, *forces: Force) -> list[Path]:
        """Return every file that gave these forces a fleet or a design."""
        paths = []
        for force in forces:
            if force.fleet:
                paths.append(self._of_fleet[id(force.fleet.node)])
            else:
                paths += [self._of_design[ship.appraisal] for ship in force.ships]
        return paths
