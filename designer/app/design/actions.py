"""The designer's actions on systems and symbols. Those on keys are in `core/key_actions.py`."""

import math
from typing import NamedTuple

from designer.app.core import key_actions
from designer.app.core.context import RequestContext
from designer.app.core.messages import bad_request
from designer.app.core.system_rows import changed_entry, requested_entry
from designer.app.design.screen import current_design
from designer.app.fleet import refits
from designer.edit import designs, fleets, systems
from designer.edit.ship_entries import open_fleet
from designer.edit.systems import SystemLine
from designer.files.document import Document
from designer.files.tree import Map
from designer.fleet.part_names import resolve_name
from designer.fleet.ship import ship_of_design
from designer.games.symbol_positions import placeable_keys
from designer.rules.catalogue import Catalogue
from designer.rules.systems import format_entry
from designer.views.systems import Section

_SNAP_TO_CENTRE = 0.9  # millimetres from the centre line, within which a symbol is put on it


class _SystemList(NamedTuple):
    """A design's systems, or its loadout."""

    document: Document
    section: Section
    catalogue: Catalogue

    def entries(self) -> list[SystemLine]:
        """Return the entries that can be read."""
        return systems.entries_in(self.document.get([self.section]), self.catalogue)

    def with_entry(self, entry: SystemLine) -> Document:
        """Return the document with this entry in place of the one at its position."""
        return systems.change_entries(self.document, self.catalogue, [entry], self.section)


def _requested_list(context: RequestContext) -> _SystemList:
    document = context.open_document()
    section: Section = "loadout" if context.form_text("section", "") == "loadout" else "systems"
    return _SystemList(
        document, section, systems.catalogue_for(document, context.workspace, section)
    )


def _add_and_select(context: RequestContext, old: _SystemList, text: str) -> None:
    new = old._replace(
        document=systems.add_system(old.document, text, context.workspace, old.section)
    )
    _, spec = new.catalogue.read(text)
    context.save_document(f"Added {spec.title}", new.document)
    matching = [entry for entry in new.entries() if entry.spec.same_as(spec)]
    context.update_query(chosen=f"{new.section}.{matching[-1].position}", spot=None)


def _add(context: RequestContext) -> None:
    _add_and_select(context, _requested_list(context), context.form_text("entry"))


def _change(context: RequestContext) -> None:
    """Change a system's count, size, arcs or an option. A count of 0 removes it."""
    system_list = _requested_list(context)
    old = requested_entry(context, system_list.entries())
    # Only these need the design, and any other change must work on one that cannot be priced.
    steps_an_option = "by" in context.form and "name" in context.form
    needs_design = context.form_text("part") == "arc" or steps_an_option
    design = current_design(context) if needs_design else None
    new = changed_entry(context, old, system_list.catalogue, design)
    title = f"Changed {old.spec.title}" if new.number else f"Removed {old.spec.title}"
    context.save_document(title, system_list.with_entry(new))
    if not new.number:
        context.notify(f"{title}.", can_undo=True)
        context.update_query(chosen=None, spot=None, mode=None, pane=None)


def _mirror(context: RequestContext) -> None:
    """Add a system's twin on the other side of the ship."""
    system_list = _requested_list(context)
    entry = requested_entry(context, system_list.entries())
    twin = systems.mirror_entry(entry.spec, system_list.catalogue)
    _add_and_select(context, system_list, format_entry(entry.number, twin))


def _split(context: RequestContext) -> None:
    """Give one of several systems a row of its own, so that it can be changed alone."""
    system_list = _requested_list(context)
    entry = requested_entry(context, system_list.entries())
    document = systems.split_entry(system_list.document, entry, system_list.section)
    context.save_document(f"Split off one {entry.spec.title}", document)
    context.update_query(chosen=f"{system_list.section}.{entry.position + 1}", spot=None)


def _swap(context: RequestContext) -> None:
    system_list = _requested_list(context)
    old = requested_entry(context, system_list.entries())
    _, wanted = system_list.catalogue.read(context.form_text("entry"))
    new = old._replace(spec=systems.swap_entry(old.spec, wanted, system_list.catalogue))
    title = f"Swapped {old.spec.title} for {new.spec.title}"
    context.save_document(title, system_list.with_entry(new))
    context.update_query(spot=None, mode=None)


def _fit_hull(context: RequestContext) -> None:
    document = context.open_document()
    fitted = designs.fit(document, context.workspace)
    if fitted.source.text == document.source.text:
        context.notify("It is already the smallest that holds it all.")
    context.save_document("Fitted the hull", fitted)


def _place_symbol(context: RequestContext) -> None:
    """Pin a symbol where it was dragged to. With no position, unpin it."""
    design = current_design(context)
    document = context.open_document()
    key = context.form_text("key")
    keys = placeable_keys(ship_of_design(design))
    if key not in keys:
        raise bad_request()
    places = document.get(["places"])
    names = list(places) if isinstance(places, Map) else []
    # The file may already have this symbol under another of its names.
    synonyms = [name for name in names if resolve_name(name, keys, design) == key]
    name = synonyms[0] if synonyms else key
    if "x" in context.form:
        position = [_coordinate(context, "x"), _coordinate(context, "y")]
        document = document.set(["places", name], position)
    else:
        document = document.delete(["places"] if names == [name] else ["places", name])
    context.save_document(f"Placed {key}", document)


def _coordinate(context: RequestContext, axis: str) -> str:
    """Return the form's `x` or `y`, to the nearest half millimetre."""
    length = context.form.get(axis)
    if not isinstance(length, int | float) or not math.isfinite(length):
        raise bad_request()
    if axis == "x" and abs(length) < _SNAP_TO_CENTRE:
        return "0"
    return f"{round(length * 2) / 2:g}"


def _unpin_all_symbols(context: RequestContext) -> None:
    document = context.open_document().delete(["places"])
    context.save_document("Let every symbol find its place", document)


def _add_to_fleet(context: RequestContext) -> None:
    """Add a ship of this design to the fleet that the form names."""
    document = context.workspace.open(context.form_file("fleet"))
    opened = open_fleet(document, context.workspace)
    context.save(fleets.add_ships(opened, [fleets.plan_purchase(opened, context.file.as_posix())]))
    context.redirect("fleet", file=document.path.as_posix())


# These change nothing but the design's own document, so a dry run of each can give its card.
DRY_RUN_ACTIONS = {
    **key_actions.ACTIONS,
    "add": _add,
    "change": _change,
    "mirror": _mirror,
    "split": _split,
    "swap": _swap,
    "place": _place_symbol,
    "unplace": _unpin_all_symbols,
}
ACTIONS = {**DRY_RUN_ACTIONS, **refits.ACTIONS, "fit": _fit_hull, "add-to-fleet": _add_to_fleet}
