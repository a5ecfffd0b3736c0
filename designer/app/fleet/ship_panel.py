"""The fleet screen's panel for one ship: its class, its loadout, and its card to mark."""

from typing import Any

from designer.app.core import pictures
from designer.app.core.context import RequestContext
from designer.app.core.marks import box_counts
from designer.app.core.roster import loadout_entries
from designer.app.core.system_rows import row_for, system_settings
from designer.app.fleet.classes import available_classes, class_reference
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship
from designer.pack.forces import Force
from designer.views.roster import changed_figures
from designer.views.systems import systems_of


def ship_panel(context: RequestContext, fleet: Fleet, ship: Ship | None) -> dict[str, Any]:
    """Return the template's variables. A ship that has no price can only be given a new class."""
    classes = available_classes(context, fleet)
    if ship is None:
        return {"classes": classes}
    book = ship.appraisal.book
    cards, faults = pictures.card_images(ship, Force(fleet.ships, fleet), context.workspace)
    fleets = context.index.files_outside_events("fleet", fleet.game.name)
    return {
        "classes": classes,
        "class": class_reference(ship.appraisal, fleet),
        "fleets": [info for info in fleets if info.file != context.query["file"]],
        "cards": cards,
        "faults": faults,
        "changed": changed_figures(ship),
        "loadout": [
            (row_for(entry, book.loadout), system_settings(entry.spec, book.loadout))
            for entry in loadout_entries(ship)
        ],
        "can_carry": [(kind.forms[0].example, kind.name) for kind in systems_of(book, "loadout")],
        "accounts": list(box_counts(ship)),
    }
