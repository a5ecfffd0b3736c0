"""What can be done in the designer, beyond setting keys."""

import math

from designer.app import aboard, key_edits, refits
from designer.app.design import opened
from designer.app.messages import misunderstood
from designer.app.visit import Visit
from designer.edit import designs, fleets, systems
from designer.edit.entries import open_fleet
from designer.edit.systems import Entry
from designer.files.document import Document
from designer.files.tree import Map
from designer.fleet.names import own_name
from designer.fleet.ship import loaded
from designer.games.placing import placeable
from designer.rules.catalogue import Catalogue
from designer.rules.systems import written
from designer.views.systems import Section


def _list(visit: Visit) -> tuple[Document, Section, Catalogue, list[Entry]]:
    document = visit.workspace.open(visit.file)
    section: Section = "loadout" if visit.text("section", "") == "loadout" else "systems"
    catalogue = systems.catalogue_for(document, visit.workspace, section)
    return document, section, catalogue, systems.entries_in(document.get([section]), catalogue)


def _added(
    visit: Visit, document: Document, section: Section, catalogue: Catalogue, text: str
) -> None:
    """Save the design with one more of something, and select its line."""
    document, spec = (
        systems.add_system(document, text, visit.workspace, section),
        catalogue.read(text)[1],
    )
    visit.save(f"Added {spec.title}", document)
    like = [
        each
        for each in systems.entries_in(document.get([section]), catalogue)
        if each.spec.same_as(spec)
    ]
    visit.stay(chosen=f"{section}.{like[-1].position}", spot=None)


def _add(visit: Visit) -> None:
    document, section, catalogue, _ = _list(visit)
    _added(visit, document, section, catalogue, visit.text("entry"))


def _change(visit: Visit) -> None:
    document, section, catalogue, entries = _list(visit)
    old = aboard.chosen(visit, entries)
    needs_design = visit.text("part") == "arc" or ("by" in visit.form and "name" in visit.form)
    new = aboard.changed(visit, old, catalogue, opened(visit)[1] if needs_design else None)
    title = f"Changed {old.spec.title}" if new.number else f"Removed {old.spec.title}"
    visit.save(title, systems.change_entries(document, catalogue, [new], section))
    if not new.number:
        visit.tell(f"{title}.", can_undo=True)
        visit.stay(chosen=None, spot=None, mode=None, pane=None)


def _mirror(visit: Visit) -> None:
    document, section, catalogue, entries = _list(visit)
    _, number, spec = aboard.chosen(visit, entries)
    _added(visit, document, section, catalogue, written(number, systems.mirrored(spec, catalogue)))


def _split(visit: Visit) -> None:
    """Give one of several a line of its own, so that it can be changed alone."""
    document, section, _, entries = _list(visit)
    entry = aboard.chosen(visit, entries)
    visit.save(f"Split off one {entry.spec.title}", systems.split_entry(document, entry, section))
    visit.stay(chosen=f"{section}.{entry.position + 1}", spot=None)


def _swap(visit: Visit) -> None:
    document, section, catalogue, entries = _list(visit)
    old = aboard.chosen(visit, entries)
    new = old._replace(
        spec=systems.swapped(old.spec, catalogue.read(visit.text("entry"))[1], catalogue)
    )
    title = f"Swapped {old.spec.title} for {new.spec.title}"
    visit.save(title, systems.change_entries(document, catalogue, [new], section))
    visit.stay(spot=None, mode=None)


def _fit(visit: Visit) -> None:
    document = visit.workspace.open(visit.file)
    fitted = designs.fit(document, visit.workspace)
    if fitted.source.text == document.source.text:
        visit.tell("It is already the smallest that holds it all.")
    visit.save("Fitted the hull", fitted)


def _place(visit: Visit) -> None:
    """Put a symbol where it was dragged; or, with no place given, let it find its own again."""
    (document, design), key = opened(visit), visit.text("key")
    keys, places = placeable(loaded(design)), document.get(["places"])
    if key not in keys:
        raise misunderstood()
    names = list(places) if isinstance(places, Map) else []
    name = next((each for each in names if own_name(each, keys, design) == key), key)
    if "x" in visit.form:
        document = document.set(["places", name], [_half(visit, "x"), _half(visit, "y")])
    else:
        document = document.delete(["places"] if names == [name] else ["places", name])
    visit.save(f"Placed {key}", document)


def _half(visit: Visit, name: str) -> str:
    """A length to the nearest half millimetre. One that is close to the centre line is on it."""
    length = visit.form.get(name)
    if not isinstance(length, int | float) or not math.isfinite(length):
        raise misunderstood()
    return "0" if name == "x" and abs(length) < 0.9 else f"{round(length * 2) / 2 + 0:g}"


def _unplace(visit: Visit) -> None:
    visit.save(
        "Let every symbol find its place",
        visit.workspace.open(visit.file).delete(["places"]),
    )


def _add_to_fleet(visit: Visit) -> None:
    _, design = opened(visit)
    if visit.text("fleet", ""):
        document = visit.workspace.open(visit.path(visit.text("fleet")))
    else:
        path = visit.free_path("New fleet")
        document = fleets.new_fleet(design.game, path, {"name": "New fleet"}, visit.workspace)
    fleet = open_fleet(document, visit.workspace)
    visit.perform(fleets.add_ships(fleet, [fleets.order(fleet, visit.file.as_posix())]))
    visit.go("fleet", file=document.path.as_posix())


# These change the design alone, and only by `Visit.save`, so each can be tried for its card first.
REHEARSED = key_edits.ACTIONS | {
    "add": _add,
    "change": _change,
    "mirror": _mirror,
    "split": _split,
    "swap": _swap,
    "place": _place,
    "unplace": _unplace,
}
ACTIONS = REHEARSED | refits.ACTIONS | {"fit": _fit, "add-to-fleet": _add_to_fleet}
