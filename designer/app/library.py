"""The library's screen: the player's sources of published classes, and the classes in them."""

from itertools import groupby
from pathlib import Path

from designer.app.arrivals import sent_files
from designer.app.visit import View, Visit
from designer.edit.shelving import source_at
from designer.files.spelling import plural
from designer.findings import Finding, HullboxError, unreadable
from designer.workspace.addresses import is_address, name_at
from designer.workspace.library import Shelved

_MOST = 300  # classes, before a search is asked for


def show(visit: Visit) -> View:
    """Each source, and the classes that the search finds by navy."""
    library, search = visit.workspace.library, visit.query.get("search", "")
    sources: dict[str, list[Shelved]] = {}
    faults: list[Finding] = []
    for name in library.names():
        try:
            sources[name] = library.source(name)
        except HullboxError as error:
            sources[name] = []
            faults += error.findings
    found = [each for classes in sources.values() for each in classes if each.matches(search)]
    navies = groupby(found[:_MOST], key=lambda each: (each.navy or each.source, each.game))
    context = {
        "sources": sources,
        "navies": [(*navy, list(classes)) for navy, classes in navies],
        "more": len(found[_MOST:]),
        "faults": faults,
    }
    return View("library.html", context, "Library")


def _shelve(visit: Visit, files: dict[Path, bytes]) -> None:
    """Each file is a source, and so is each folder."""
    workspace = visit.workspace.of({str(path): data for path, data in files.items()})
    added = []
    for top in dict.fromkeys(path.parts[0] for path in files if path.parts):
        source = source_at(Path(top), workspace)
        workspace.library.put(source.name, source.classes)
        visit.warnings += source.warnings[:3]
        added.append(f"{plural(len(source.classes), 'class')} from {source.name}")
    visit.refresh()
    visit.tell(f"Added {', '.join(added) or 'nothing'}.")


def _take_address(visit: Visit) -> None:
    if not is_address(address := visit.text("value").strip()):
        raise unreadable("bad-option", "that is not an address. One starts with https://.")
    if visit.memory.download is None:
        message = "a shared app fetches nothing from the web. Save the file, and drop it here."
        raise unreadable("cannot-fetch", message)
    _shelve(visit, {name_at(address): visit.memory.download(address)})


def _remove(visit: Visit) -> None:
    name = visit.workspace.library.remove(visit.text("source"))
    visit.tell(f"Removed {name}. Your fleets keep the classes that they have from it.")


ACTIONS = {
    "take-files": lambda visit: _shelve(visit, dict(sent_files(visit))),
    "take-text": _take_address,
    "remove-source": _remove,
}
