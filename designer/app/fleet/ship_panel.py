"""The fleet screen's panel for one ship: its class, its loadout, and its card to mark."""

from collections.abc import Iterator
from typing import Any, get_args

from designer.app.core import pictures
from designer.app.core.context import RequestContext
from designer.app.core.roster import loadout_entries
from designer.app.core.system_rows import row_for, system_settings
from designer.app.fleet.classes import available_classes, class_reference
from designer.fleet import boxes
from designer.fleet.damage import Account, Section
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
        "accounts": list(_box_counts(ship)),
    }


def _box_counts(ship: Ship) -> Iterator[tuple[Section, str, int, int]]:
    """Yield the section, name, marked boxes and total boxes of each track, system and store."""
    marks = ship.damage.all_marks()
    for section in get_args(Section):
        for name, size in boxes.box_counts(ship, section).items():
            if size:
                yield section, name, len(marks.get(Account(section, name), ())), size
