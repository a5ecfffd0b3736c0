"""Reads and warns about ships whose class has changed since they were paid for."""

from collections.abc import Iterator
from dataclasses import replace

from designer.files.tree import Map, place_of, plain, tree_at
from designer.findings import Finding, HullboxError, Place, errors_among, input_error
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship
from designer.fleet.versions import COSMETIC_KEYS, ClassVersion
from designer.reading.design_comparison import differences
from designer.reading.designs import Inherited, read_design, require_complete
from designer.rules.appraisal import Appraisal
from designer.text.words import join_some, join_words, quoted
from designer.workspace.workspace import Workspace

PENDING_REFIT = "unsettled-refit"
_MAX_DIFFERENCES_LISTED = 3


def earlier_design(keys: Map, looks: Map, workspace: Workspace, inherited: Inherited) -> Appraisal:
    """Appraise a class with the keys that a fleet noted, and its design's current appearance."""
    # Its paths start from the design's file, but it stands at no line there.
    place = Place(looks.place.file, key=looks.place.key)
    data = {key: plain(looks[key]) for key in COSMETIC_KEYS if key in looks} | plain(keys)
    design = require_complete(read_design(tree_at(data, place), workspace, inherited))
    # A fix would edit the class as it now is, and not this one.
    errors = (replace(error, fix=None) for error in errors_among(design.findings))
    return replace(design, findings=tuple(errors))


def unusable_note(paid: ClassVersion, error: HullboxError) -> HullboxError:
    """Return the error for a noted class that cannot be priced, as when its rules are gone."""
    message = (
        f"the class that was paid for as {quoted(paid.reference)} cannot be read: "
        f"{error.findings[0].message} Mend it here, or delete this to take the class as it is."
    )
    return input_error("bad-paid-for", message, place_of(paid.reference))


def pending_refit_warnings(fleet: Fleet) -> Iterator[Finding]:
    """Yield a warning for each class that has changed without its refit being paid for."""
    groups: dict[tuple[Appraisal, Appraisal], list[Ship]] = {}
    for ship in fleet.ships:
        if ship.refit:
            groups.setdefault((ship.appraisal, ship.refit.design), []).append(ship)
    for (old, new), ships in groups.items():
        changes = differences(new, old)[:_MAX_DIFFERENCES_LISTED] if new.complete else []
        how = f" ({join_words(changes, 'and')})" if changes else ""
        stay = "it stays as it was" if len(ships) == 1 else "they stay as they were"
        message = (
            f"the class of {join_some([ship.name for ship in ships])} has changed{how}. "
            f"Until that refit is settled, {stay}."
        )
        yield Finding(PENDING_REFIT, message, ships[0].place, "warning")
