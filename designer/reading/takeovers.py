"""Whether a new file would mend a reference, or change the meaning of one that is sound."""

from contextlib import suppress
from pathlib import Path

from designer.files.spelling import slug
from designer.files.tree import Map, as_list
from designer.findings import HullboxError
from designer.reading.dependants import Dependant
from designer.reading.fleet_classes import FleetClasses
from designer.workspace.workspace import Workspace


def is_missing(path: Path, user: Dependant, workspace: Workspace) -> bool:
    """Whether a file that names this path has nothing by that name: no sample, no stock class."""
    entries = [*as_list(user.node.get("ships")), *as_list(user.node.get("grant"))]
    references = (each.get("design") if isinstance(each, Map) else each for each in entries)
    for reference in references:
        if isinstance(reference, str) and slug(reference) == slug(path.stem):
            with suppress(HullboxError):
                return FleetClasses(user.node, workspace.aside()).design(reference) is None
    return True
